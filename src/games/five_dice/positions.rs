use std::fmt;
use std::str::FromStr;

use crate::rules::{DiceSet, Face, Illegal};

pub const DICE: u8 = 5;
pub const REROLLS: u8 = 2;

/// At least one of the five dice. Written as positions from 1: `1 3 4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Positions(u8);

impl Positions {
    const ALL: Self = Self((1 << DICE) - 1);

    /// The dice at these indices, counted from 0.
    pub fn of(indices: impl IntoIterator<Item = u8>) -> Result<Self, Illegal> {
        let add = |mask: u8, index| match index {
            0..DICE => Ok(mask | 1 << index),
            _ => Err(Illegal::NoSuchDie(DICE)),
        };
        match indices.into_iter().try_fold(0, add)? {
            0 => Err(Illegal::NothingPicked),
            mask => Ok(Self(mask)),
        }
    }

    /// The indices, counted from 0.
    pub fn indices(self) -> impl Iterator<Item = usize> {
        (0..DICE.into()).filter(move |index| self.0 & 1 << index != 0)
    }

    pub(crate) fn every_choice() -> impl Iterator<Item = Self> {
        (1..=Self::ALL.0).map(Self)
    }

    pub(crate) fn has(self, index: u8) -> bool {
        self.0 & 1 << index != 0
    }

    /// The faces that are thrown again, lowest first.
    pub(crate) fn thrown(self, dice: &DiceSet) -> Vec<Face> {
        faces_where(dice, |index| self.has(index))
    }

    /// The faces that stay, lowest first.
    pub(crate) fn held(self, dice: &DiceSet) -> Vec<Face> {
        faces_where(dice, |index| !self.has(index))
    }
}

fn faces_where(dice: &DiceSet, is_wanted: impl Fn(u8) -> bool) -> Vec<Face> {
    let wanted = (0..DICE).zip(dice.faces()).filter(|&(index, _)| is_wanted(index));
    let mut faces: Vec<Face> = wanted.map(|(_, &face)| face).collect();
    faces.sort();
    faces
}

/// `1 3 4`, as it is typed and stored.
impl fmt::Display for Positions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let positions: Vec<String> = self.indices().map(|index| (index + 1).to_string()).collect();
        f.write_str(&positions.join(" "))
    }
}

impl FromStr for Positions {
    type Err = Illegal;

    /// Spaces and commas between the digits are optional.
    fn from_str(text: &str) -> Result<Self, Illegal> {
        let digits = text.chars().filter(|&c| c != ',' && !c.is_whitespace());
        let index = |c: char| c.to_digit(10).map(|position| (position as u8).wrapping_sub(1));
        Self::of(digits.map(index).collect::<Option<Vec<u8>>>().ok_or(Illegal::NoSuchMove)?)
    }
}
