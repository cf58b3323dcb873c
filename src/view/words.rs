//! Every message for players, as `build.rs` makes it from `locales/`: a constant where it has no
//! arguments, and a struct where it has.

use intl_pluralrules::PluralCategory;

use super::{Line, Link, Number};
use crate::model::Moment;
use crate::rules::DiceSet;

/// Which message is meant, in any language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(pub(super) u16);

/// One language's messages, by [`Phrase`].
pub(super) type Catalogue = &'static [&'static [Part]];

pub(super) enum Part {
    Text(&'static str),
    Argument(usize),
    Command(&'static str),
    /// The first variant whose key fits this argument.
    Select(usize, &'static [(Key, &'static [Part])]),
}

pub(super) enum Key {
    Exactly(i64),
    Plural(PluralCategory),
    Default,
}

/// A message with its arguments: `say!(PigBust, lost)`, or `say!(PigBust, lost = 21)`.
macro_rules! say {
    ($message:ident, $($argument:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::view::Line::from($crate::view::words::$message {
            $($argument: $crate::view::say!(@ $argument $($value)?).into()),+
        })
    };
    (@ $argument:ident) => { $argument };
    (@ $argument:ident $value:expr) => { $value };
}
pub(crate) use say;

include!(concat!(env!("OUT_DIR"), "/words.rs"));
