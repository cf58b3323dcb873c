//! The words for a reroll.

use super::Positions;
use crate::games::{Names, Wording};
use crate::rules::{DiceSet, Seat};
use crate::text::{Line, say, words};

/// For a review or a hint.
pub fn wording(rerolled: Positions, dice: &DiceSet) -> Wording {
    let held = rerolled.held(dice);
    if held.is_empty() {
        return Wording {
            label: words::HOLD_LABEL_NONE.into(),
            played: words::HOLD_PLAYED_NONE.into(),
            better: words::HOLD_BETTER_NONE.into(),
            button: None,
        };
    }
    Wording {
        label: say!(HoldLabel, held = held.clone(), thrown = rerolled.thrown(dice)),
        played: say!(HoldPlayed, held = held.clone()),
        better: say!(HoldBetter, held),
        button: None,
    }
}

/// For the terminal, with the dice as they now lie.
pub fn tell_reroll(seat: Seat, rerolled: Positions, dice: &DiceSet, names: &Names) -> Line {
    let count = rerolled.indices().count();
    let dice = dice.clone();
    if names.is_you(seat) {
        say!(ToldYouRerolled, count, dice)
    } else {
        say!(ToldRerolled, name = names.name(seat), count, dice)
    }
}
