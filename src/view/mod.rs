//! What a message says and offers, with no markup. Each front end renders it its own way.

pub mod board;
pub mod chart;
pub mod pages;

use std::borrow::Cow;

use crate::model::{Action, MessageId, Moment, Name, Place, UserId};
use crate::rules::{DiceSet, Face};

#[derive(Clone, Debug, PartialEq)]
pub enum Span {
    /// The project's own words. Anything a user wrote goes in [`Span::Name`].
    Text(Cow<'static, str>),
    Strong(String),
    Name(Name),
    /// Written `1 4`.
    Dice(Vec<Face>),
    /// Written `{1, 4}`.
    Set(DiceSet),
    /// A moment ahead, such as "in 3 minutes".
    Time(Moment),
    Link(Place, MessageId),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    pub spans: Vec<Span>,
    /// Repeats what a board shows anyway, so only a scrolling terminal needs it.
    pub recap: bool,
}

/// Builds a [`Line`] from words, names, dice and other lines.
macro_rules! say {
    ($($part:expr),* $(,)?) => { $crate::view::Line::default()$(.and($part))* };
}
pub(crate) use say;

impl Line {
    #[must_use]
    pub fn and(mut self, part: impl Into<Self>) -> Self {
        self.spans.extend(part.into().spans);
        self
    }

    /// Adds `part` only when `wanted`.
    #[must_use]
    pub fn and_if(self, wanted: bool, part: impl Into<Self>) -> Self {
        if wanted { self.and(part) } else { self }
    }

    #[must_use]
    pub fn recap(self) -> Self {
        Self { recap: true, ..self }
    }

    pub fn join(parts: impl IntoIterator<Item = Self>, between: &'static str) -> Self {
        parts.into_iter().reduce(|line, part| line.and(between).and(part)).unwrap_or_default()
    }
}

impl From<Span> for Line {
    fn from(span: Span) -> Self {
        Self { spans: vec![span], recap: false }
    }
}

impl From<&'static str> for Line {
    fn from(text: &'static str) -> Self {
        Span::Text(text.into()).into()
    }
}

impl From<String> for Line {
    fn from(text: String) -> Self {
        Span::Text(text.into()).into()
    }
}

impl From<&Name> for Line {
    fn from(name: &Name) -> Self {
        Span::Name(name.clone()).into()
    }
}

impl From<&DiceSet> for Line {
    fn from(dice: &DiceSet) -> Self {
        Span::Dice(dice.faces().to_vec()).into()
    }
}

pub fn strong(text: impl ToString) -> Span {
    Span::Strong(text.to_string())
}

/// "1 4".
pub fn digits(faces: &[Face]) -> String {
    faces.iter().map(Face::to_string).collect::<Vec<_>>().join(" ")
}

/// "1 try", "4 tries".
pub fn counted(count: impl TryInto<u64>, one: &str, many: &str) -> String {
    let count = count.try_into().unwrap_or(0);
    format!("{count} {}", if count == 1 { one } else { many })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Main,
    Plain,
    Chosen,
    Danger,
}

/// Something to press. Games offer a [`Verb`](crate::model::Verb); the host makes it an [`Action`].
#[derive(Clone, Debug, PartialEq)]
pub struct Button<A = Action> {
    pub label: String,
    pub style: Style,
    pub enabled: bool,
    pub action: A,
}

impl<A> Button<A> {
    pub fn new(label: impl Into<String>, style: Style, action: A) -> Self {
        Self { label: label.into(), style, enabled: true, action }
    }

    #[must_use]
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Neutral,
    Waiting,
    Playing,
    Finished,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Attachment {
    /// A PNG, with what it shows in words and as a text figure.
    Picture {
        png: Vec<u8>,
        description: String,
        figure: Vec<String>,
    },
    Document {
        name: String,
        json: String,
    },
}

/// One message. The parts are shown in this order; a view with no title is a plain remark.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    pub title: String,
    pub tone: Tone,
    /// How things stand.
    pub body: Vec<Line>,
    /// Fixed-width lines, never holding a user's text.
    pub figure: Vec<String>,
    /// What just happened, oldest first. The oldest may be cut to fit.
    pub story: Vec<Line>,
    /// What happens next.
    pub status: Vec<Line>,
    pub footer: String,
    pub rows: Vec<Vec<Button>>,
    /// Who is notified when the message is first posted.
    pub notify: Vec<UserId>,
    pub attachment: Option<Attachment>,
}

impl View {
    pub fn remark(line: impl Into<Line>) -> Self {
        Self { body: vec![line.into()], ..Self::default() }
    }

    pub fn page(title: impl Into<String>, body: Vec<Line>) -> Self {
        Self { title: title.into(), body, ..Self::default() }
    }

    #[must_use]
    pub fn with_row(mut self, row: Vec<Button>) -> Self {
        self.rows.push(row);
        self
    }
}
