//! A puzzle as it is stored: the game up to its position, and the answers on offer.

use serde::{Deserialize, Serialize};

use crate::games::{Play, Question, review};
use crate::rules::{Entry, Setup};

/// It is stored as JSON, so its names never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub(super) setup: Setup,
    pub(super) entries: Vec<Entry>,
    /// Each move's stored text, with the best one first.
    pub(super) answers: Vec<String>,
}

impl Puzzle {
    pub fn game(&self) -> &str {
        &self.setup.game
    }

    /// `None` if the record is damaged.
    pub fn position(&self) -> Option<Box<dyn Play>> {
        review::position(&self.setup, &self.entries)
    }

    /// `None` if `answer` is not on offer.
    pub fn is_right(&self, answer: &str) -> Option<bool> {
        self.answers.iter().position(|offered| offered == answer).map(|place| place == 0)
    }

    /// The answers with their figures. It may have to solve the game first.
    pub fn question(&self, position: &dyn Play) -> Option<Question> {
        Question::among(position.adviser().ok()?, &self.answers)
    }
}
