//! One player's answers on one day.

use std::fmt;

/// The game of each of a day's puzzles.
pub const GAMES: [&str; 5] = ["pig", "quispe", "poker", "yacht", "yacht"];
pub const PUZZLES: usize = GAMES.len();

/// Whether each answer so far was right.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks(pub Vec<bool>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    /// Each move's stored text.
    pub answers: Vec<String>,
    pub marks: Marks,
    /// The days in a row, once this one is finished.
    pub streak: Option<u32>,
    pub has_shared: bool,
}

impl Marks {
    /// From the stored form, `10110`.
    pub fn read(text: &str) -> Self {
        Self(text.chars().take(PUZZLES).map(|mark| mark == '1').collect())
    }

    pub fn answered(&self) -> usize {
        self.0.len()
    }

    pub fn is_finished(&self) -> bool {
        self.answered() >= PUZZLES
    }

    pub fn score(&self) -> usize {
        self.0.iter().filter(|&&is_right| is_right).count()
    }

    /// In thousandths of all the day's puzzles, so that stopping early gains nothing.
    pub fn share_right(&self) -> u32 {
        (1000 * self.score() / PUZZLES) as u32
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&is_right| u8::from(is_right).fmt(f))
    }
}
