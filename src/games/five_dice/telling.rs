//! The words for a reroll.

use super::Positions;
use crate::games::Names;
use crate::rules::{DiceSet, Seat};
use crate::text::{Line, say};

/// For the terminal, with the dice as they now lie.
pub fn tell_reroll(seat: Seat, rerolled: Positions, dice: &DiceSet, names: &Names) -> Line {
    let count = rerolled.indices().count();
    let dice = dice.clone();
    if names.is_you(seat) {
        say!(ToldPokerYouRerolled, count, dice)
    } else {
        say!(ToldPokerRerolled, name = names.name(seat), count, dice)
    }
}
