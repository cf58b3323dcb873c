//! What a player would call a hand.

use crate::rules::scoring::{self, Category, FaceCounts};
use crate::rules::{DiceSet, Face};
use crate::text::{Line, say, words};

/// "Full house: 35 pts".
pub(super) fn valued(dice: &DiceSet) -> Line {
    say!(PokerHandPoints, hand = name_of(dice), points = scoring::poker(dice).score)
}

fn name_of(dice: &DiceSet) -> Line {
    Line::from(match scoring::poker(dice).category {
        Category::FiveOfAKind => words::POKER_FIVE,
        Category::Straight => words::POKER_STRAIGHT,
        Category::FourOfAKind => words::POKER_FOUR,
        Category::FullHouse => words::POKER_FULL_HOUSE,
        Category::ThreeOfAKind => words::POKER_THREE,
        Category::Singles => return name_of_singles(dice),
    })
}

/// Only one face scores, and a high die can beat a low pair.
fn name_of_singles(dice: &DiceSet) -> Line {
    let counts = FaceCounts::of(dice.faces());
    let pairs: Vec<u8> =
        Face::ALL.into_iter().filter(|&face| counts.count(face) == 2).map(Face::pips).collect();
    let high = dice.faces().iter().map(|face| face.pips()).max().unwrap_or(0);
    match pairs[..] {
        [] => say!(PokerNoPair, high),
        [face] if 2 * face >= high => say!(PokerPair, face),
        [face] => say!(PokerLowPair, face, high),
        [.., face] if 2 * face >= high => say!(PokerTwoPairs, face),
        [..] => say!(PokerLowPairs, high),
    }
}
