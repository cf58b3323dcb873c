//! The options that a game adds to its command.

use crate::text::Phrase;

#[derive(Clone, Copy, Debug)]
pub struct GameOption {
    pub name: &'static str,
    pub kind: GameOptionKind,
    pub about: Phrase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameOptionKind {
    Flag,
    /// A whole number from the first to the second.
    Range(i64, i64),
    Numbers(&'static [i64]),
    /// Each word, with what it is called in other languages.
    Words(&'static [(&'static str, Phrase)]),
    /// A positive number that changes how the casual Computer plays, which makes a game practice.
    Handicap,
    /// A number that is a move in a game open to anyone, and no part of its set-up.
    Move,
}

impl GameOption {
    pub const fn new(name: &'static str, kind: GameOptionKind, about: Phrase) -> Self {
        Self { name, kind, about }
    }
}
