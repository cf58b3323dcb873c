//! Every message for players, as `build.rs` makes it from `locales/en`: a constant where it has no
//! arguments, and a struct where it has.

use super::{Line, Link, Moment, Number};
use crate::rules::DiceSet;

/// A message's key, which is the same in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Phrase(pub(super) &'static str);

fn argument(name: &'static str, value: impl Into<Line>) -> (&'static str, Line) {
    (name, value.into())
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
#[cfg(test)]
include!(concat!(env!("OUT_DIR"), "/example_words.rs"));
