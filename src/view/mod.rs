//! What a message says and offers, in no language and no markup. Each front end renders it its
//! own way. Only the Fluent files hold words.

pub mod board;
pub mod chart;
pub mod contest;
mod language;
mod line;
pub mod lobby;
pub mod pages;
pub mod people;
mod render;
pub mod transcript;
pub mod words;

use std::time::Duration;

pub use language::Language;
pub(crate) use line::row;
pub use line::{Line, Link, Number};
pub use render::{Markup, Plain, digits};
pub use words::Phrase;
pub(crate) use words::say;

use crate::model::{Action, UserId};
use crate::rules::Face;

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// The one large thing on a board.
    Headline(Line),
    Heading(Line),
    Subheading(Line),
    Text(Line),
    Small(Line),
    /// Small print about Discord's own controls, which the terminal leaves out.
    Tip(Line),
}

impl Block {
    pub fn text(line: impl Into<Line>) -> Self {
        Self::Text(line.into())
    }

    pub fn small(line: impl Into<Line>) -> Self {
        Self::Small(line.into())
    }

    pub fn line(&self) -> &Line {
        let (Self::Headline(line)
        | Self::Heading(line)
        | Self::Subheading(line)
        | Self::Text(line)
        | Self::Small(line)
        | Self::Tip(line)) = self;
        line
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Main,
    Plain,
    Chosen,
    Danger,
}

/// Something to press. Games offer a [`Verb`](crate::model::Verb); a board makes it an [`Action`].
#[derive(Clone, Debug, PartialEq)]
pub struct Button<A = Action> {
    pub label: Line,
    /// Shown as a picture, or else as a digit after the label.
    pub die: Option<Face>,
    pub style: Style,
    pub enabled: bool,
    pub action: A,
}

impl<A> Button<A> {
    pub fn new(label: impl Into<Line>, style: Style, action: A) -> Self {
        Self { label: label.into(), die: None, style, enabled: true, action }
    }

    #[must_use]
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    #[must_use]
    pub fn with_die(self, face: Face) -> Self {
        Self { die: Some(face), ..self }
    }

    pub fn map<B>(self, change: impl FnOnce(A) -> B) -> Button<B> {
        let Self { label, die, style, enabled, action } = self;
        Button { label, die, style, enabled, action: change(action) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct MenuItem {
    pub label: Line,
    pub action: Action,
    pub is_current: bool,
}

/// One row under a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Controls {
    Buttons(Vec<Button>),
    /// The phrase shows while no item is current.
    Menu(Phrase, Vec<MenuItem>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Neutral,
    Waiting,
    Playing,
    Won,
    Lost,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Attachment {
    /// A PNG, with what it shows in words and as a text figure.
    Picture {
        png: Vec<u8>,
        description: Line,
        figure: Vec<Line>,
    },
    Document {
        name: String,
        json: String,
    },
}

/// One message. With no title it is plain text, and not an embed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    pub title: Line,
    pub tone: Tone,
    pub blocks: Vec<Block>,
    /// What the terminal adds, since it has no menus or buttons.
    pub in_terminal: Vec<Block>,
    pub footer: Line,
    pub controls: Vec<Controls>,
    /// Who is notified when the message is first posted.
    pub notify: Vec<UserId>,
    pub attachment: Option<Attachment>,
}

impl View {
    pub fn remark(line: impl Into<Line>) -> Self {
        Self::page(Line::Empty, vec![Block::text(line)])
    }

    pub fn page(title: impl Into<Line>, blocks: Vec<Block>) -> Self {
        Self { title: title.into(), blocks, ..Self::default() }
    }

    /// Adds a row, unless it is empty.
    #[must_use]
    pub fn with_buttons(mut self, buttons: Vec<Button>) -> Self {
        if !buttons.is_empty() {
            self.controls.push(Controls::Buttons(buttons));
        }
        self
    }

    #[must_use]
    pub fn with_menu(mut self, placeholder: Phrase, items: Vec<MenuItem>) -> Self {
        if !items.is_empty() {
            self.controls.push(Controls::Menu(placeholder, items));
        }
        self
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.controls.iter().flat_map(|row| {
            if let Controls::Buttons(buttons) = row { buttons.as_slice() } else { &[] }
        })
    }
}

/// A length of time in its largest whole unit.
pub fn duration(time: Duration) -> Line {
    match time.as_secs() {
        seconds if seconds % 3600 == 0 => say!(Hours, count = seconds / 3600),
        seconds if seconds % 60 == 0 && seconds > 60 => say!(Minutes, count = seconds / 60),
        count => say!(Seconds, count),
    }
}

/// A medal, or the place as a number.
pub fn place(place: usize) -> Line {
    ["🥇", "🥈", "🥉"].get(place.wrapping_sub(1)).map_or(Line::number(place), |&medal| medal.into())
}
