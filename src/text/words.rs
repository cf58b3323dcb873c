//! Every message for players, as `build.rs` makes it from `locales/`: a constant where it has no
//! arguments, and a struct where it has.

use intl_pluralrules::PluralCategory;

use super::{Line, Link, Moment, Number};
use crate::rules::DiceSet;

/// Which message is meant, in any language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(pub(super) u16);

/// One language's messages. Its tables hold offsets, not references: the loader would have to
/// write each reference, and so bring every language into memory.
pub(super) struct Catalogue {
    text: &'static str,
    parts: &'static [Part],
    variants: &'static [(Key, Span)],
    /// The parts of each [`Phrase`].
    pub messages: &'static [Span],
}

/// A start and an end in one of a catalogue's tables.
#[derive(Clone, Copy)]
pub(super) struct Span(u32, u32);

impl Catalogue {
    pub fn text(&self, Span(start, end): Span) -> &str {
        &self.text[start as usize..end as usize]
    }

    pub fn parts(&self, Span(start, end): Span) -> &[Part] {
        &self.parts[start as usize..end as usize]
    }

    /// Each key, with its parts.
    pub fn variants(&self, Span(start, end): Span) -> &[(Key, Span)] {
        &self.variants[start as usize..end as usize]
    }
}

pub(super) enum Part {
    Text(Span),
    Argument(u8),
    Command(Span),
    /// The first of these variants whose key fits this argument.
    Select(u8, Span),
}

pub(super) enum Key {
    Exactly(i64),
    Plural(PluralCategory),
    Default,
}

/// A message with its arguments: `say!(PigBust, lost)`, or `say!(PigBust, lost = 21)`.
macro_rules! say {
    ($message:ident, $($argument:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::text::Line::from($crate::text::words::$message {
            $($argument: $crate::text::say!(@ $argument $($value)?).into()),+
        })
    };
    (@ $argument:ident) => { $argument };
    (@ $argument:ident $value:expr) => { $value };
}
pub(crate) use say;

include!(concat!(env!("OUT_DIR"), "/words.rs"));
