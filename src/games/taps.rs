//! A game's own controls, and what a tap on one comes to. The host only carries these.

use crate::rules::Illegal;
use crate::text::{Button, Phrase, Style};

/// What one of a game's buttons, or an item of its menu, stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tap {
    /// A whole move, in its stored text.
    Move(String),
    /// Adds the die at this index to the draft, or takes it out.
    Pick(u8),
    /// Holds the die at this index, or lets it go.
    Hold(u8),
    /// Makes a move out of the draft. The word tells which, where there are several.
    UsePicks(String),
    /// Asks for a move to be typed.
    Form,
}

/// What a tap comes to, in a game whose moves are `M`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tapped<M> {
    Move(M),
    /// The draft is now this. That is no move, so quick taps all count.
    Draft(Draft),
    /// A form with this label. What is typed there is read as the terminal's keys are.
    Form(Phrase),
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadTap {
    Illegal(Illegal),
    /// The game draws no such control.
    Unknown,
}

/// A move that is being put together: a bit for each die picked so far.
///
/// It is saved with its game, and emptied by the next entry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Draft(pub u32);

impl Tap {
    pub fn of(chosen: impl ToString) -> Self {
        Self::Move(chosen.to_string())
    }
}

pub fn move_button(label: Phrase, style: Style, chosen: impl ToString) -> Button<Tap> {
    Button::new(label, style, Tap::of(chosen))
}

impl<M: ToString> Tapped<M> {
    /// The same, with a move as its stored text.
    pub(super) fn spelled(self) -> Tapped<String> {
        match self {
            Self::Move(chosen) => Tapped::Move(chosen.to_string()),
            Self::Draft(draft) => Tapped::Draft(draft),
            Self::Form(label) => Tapped::Form(label),
            Self::Nothing => Tapped::Nothing,
        }
    }
}

impl From<Illegal> for BadTap {
    fn from(illegal: Illegal) -> Self {
        Self::Illegal(illegal)
    }
}

impl Draft {
    fn bit(index: u8) -> u32 {
        1_u32.checked_shl(index.into()).unwrap_or(0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has(self, index: u8) -> bool {
        self.0 & Self::bit(index) != 0
    }

    #[must_use]
    pub fn toggled(self, index: u8) -> Self {
        Self(self.0 ^ Self::bit(index))
    }
}
