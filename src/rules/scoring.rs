//! What a throw is worth in Quispe and in poker dice.

use std::fmt;

use super::{DiceSet, Face};

/// The score of a 1 and a 2, the roll that Quispe is named for.
pub const QUISPE: u32 = 1000;

/// Scores a Quispe roll. Order counts: 6 1 is 61 and 1 6 is 16.
pub fn quispe(first: Face, second: Face) -> u32 {
    match (u32::from(first.pips()), u32::from(second.pips())) {
        (1, 2) | (2, 1) => QUISPE,
        (first, second) if first == second => 100 * first,
        (first, second) => 10 * first + second,
    }
}

/// The kinds of poker dice hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    /// 50 points.
    FiveOfAKind,
    /// 1–5 or 2–6: 45 points.
    Straight,
    /// 40 points.
    FourOfAKind,
    /// 35 points.
    FullHouse,
    /// 30 points.
    ThreeOfAKind,
    /// The largest sum of one face.
    Singles,
}

/// The best category of five poker dice, and its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    /// What the dice make.
    pub category: Category,
    /// What that scores.
    pub score: u32,
}

/// Scores a hand of five poker dice.
pub fn poker(dice: &DiceSet) -> Hand {
    FaceCounts::of(dice.faces()).hand()
}

/// How many dice show each face: a hand without its order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct FaceCounts([u8; 6]);

impl FaceCounts {
    pub(crate) fn of<'a>(faces: impl IntoIterator<Item = &'a Face>) -> Self {
        faces.into_iter().fold(Self::default(), |counts, &face| counts.with(face))
    }

    pub(crate) fn with(mut self, face: Face) -> Self {
        let count = &mut self.0[usize::from(face.pips() - 1)];
        *count = count.saturating_add(1);
        self
    }

    pub(crate) fn count(self, face: Face) -> u8 {
        self.0[usize::from(face.pips() - 1)]
    }

    #[cfg(test)]
    pub(crate) fn faces(self) -> Vec<Face> {
        let alike = |face| std::iter::repeat_n(face, self.count(face).into());
        Face::ALL.into_iter().flat_map(alike).collect()
    }

    pub(crate) fn hand(self) -> Hand {
        let has = |alike| self.0.contains(&alike);
        let (category, score) = match self.0 {
            _ if has(5) => (Category::FiveOfAKind, 50),
            [1, 1, 1, 1, 1, 0] | [0, 1, 1, 1, 1, 1] => (Category::Straight, 45),
            _ if has(4) => (Category::FourOfAKind, 40),
            _ if has(3) && has(2) => (Category::FullHouse, 35),
            _ if has(3) => (Category::ThreeOfAKind, 30),
            counts => {
                let sums = (1..).zip(counts).map(|(pips, count)| pips * u32::from(count));
                (Category::Singles, sums.max().unwrap_or(0))
            }
        };
        Hand { category, score }
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::FiveOfAKind => "Five of a kind",
            Self::Straight => "Straight",
            Self::FourOfAKind => "Four of a kind",
            Self::FullHouse => "Full house",
            Self::ThreeOfAKind => "Three of a kind",
            Self::Singles => "Singles",
        })
    }
}
