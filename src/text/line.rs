//! A line of a message, in no language and no markup yet.

use std::borrow::Cow;

use super::words::{self, Phrase};
use super::{Moment, Name, Number};
use crate::rules::{DiceSet, Face};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Line {
    #[default]
    Empty,
    /// A message and its arguments.
    Words(Phrase, Vec<(&'static str, Line)>),
    /// Punctuation, emojis and ids: never a word, and never what a user wrote.
    Symbols(Cow<'static, str>),
    Number(Number),
    Name(Name),
    /// Written `1 4` where there are no pictures.
    Dice(Vec<Face>),
    /// Written `{1, 4}` where there are no pictures.
    Set(DiceSet),
    /// A moment ahead, such as "in 3 minutes".
    Time(Moment),
    Link(Link),
    Mention(Mention),
    /// A slash command, which can be tapped where that is possible.
    Command(Cow<'static, str>),
    /// In fixed width. It must hold no backtick.
    Code(Cow<'static, str>),
    Strong(Box<Line>),
    /// Side by side.
    Row(Vec<Line>),
}

/// Where a message is, by Discord's ids. A direct message has no server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub server: Option<u64>,
    pub channel: u64,
    pub message: u64,
}

/// Something that Discord shows by its name, given its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mention {
    Channel(u64),
    Role(u64),
    Everyone,
}

macro_rules! lines_from {
    ($($part:ident: $type:ty => $line:expr;)*) => {$(
        impl From<$type> for Line {
            fn from($part: $type) -> Self {
                $line
            }
        }
    )*};
}

lines_from! {
    phrase: Phrase => Self::Words(phrase, Vec::new());
    symbols: &'static str => Self::Symbols(symbols.into());
    number: Number => Self::Number(number);
    name: &Name => Self::Name(name.clone());
    dice: &DiceSet => Self::Dice(dice.faces().to_vec());
    dice: DiceSet => Self::from(&dice);
    moment: Moment => Self::Time(moment);
    link: Link => Self::Link(link);
    mention: Mention => Self::Mention(mention);
    line: Option<Line> => line.unwrap_or_default();
}

/// Puts names, figures and symbols side by side. A sentence is never made this way.
macro_rules! row {
    ($($part:expr),* $(,)?) => {
        $crate::text::Line::Row(vec![$($crate::text::Line::from($part)),*])
    };
}
pub(crate) use row;

impl Line {
    pub fn join(parts: impl IntoIterator<Item = Self>, between: impl Into<Self>) -> Self {
        let between = between.into();
        let parts = parts.into_iter().filter(|part| *part != Self::Empty);
        let joined: Vec<Self> = parts.flat_map(|part| [between.clone(), part]).skip(1).collect();
        if joined.is_empty() { Self::Empty } else { Self::Row(joined) }
    }

    /// Facts that share a line.
    pub fn dotted(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::join(parts, " · ")
    }

    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::join(items, words::LIST_SEPARATOR)
    }

    /// An id or a hash, which is the same in every language.
    pub fn verbatim(id: impl ToString) -> Self {
        Self::Symbols(id.to_string().into())
    }

    pub fn number(number: impl Into<Number>) -> Self {
        Self::Number(number.into())
    }

    pub fn code(code: impl Into<Cow<'static, str>>) -> Self {
        Self::Code(code.into())
    }

    #[must_use]
    pub fn strong(self) -> Self {
        Self::Strong(Box::new(self))
    }

    #[must_use]
    pub fn strong_if(self, wanted: bool) -> Self {
        if wanted { self.strong() } else { self }
    }
}
