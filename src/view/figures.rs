//! Figures that several kinds of message show.

use std::time::Duration;

use crate::games::{Choice, Unit, chance_shown};
use crate::model::GameId;
use crate::text::{Line, Number, row, say};

/// A length of time in its largest whole unit.
pub fn duration(time: Duration) -> Line {
    match time.as_secs() {
        seconds if seconds % 3600 == 0 => say!(Hours, count = seconds / 3600),
        seconds if seconds % 60 == 0 && seconds > 60 => say!(Minutes, count = seconds / 60),
        count => say!(Seconds, count),
    }
}

/// "#12".
pub fn game_number(game: GameId) -> Line {
    row!["#", Line::verbatim(game)]
}

/// A medal, or the place as a number.
pub fn place(place: usize) -> Line {
    ["🥇", "🥈", "🥉"].get(place.wrapping_sub(1)).map_or(Line::number(place), |&medal| medal.into())
}

/// In a table, where a high place can be had with nothing, and that earns no medal.
pub fn place_in_table(rank: usize, has_scored: bool) -> Line {
    if has_scored { place(rank) } else { Line::number(rank) }
}

/// An amount as it is shown. Win chance is in percentage points.
pub fn scaled(unit: Unit, amount: f64, decimals: usize) -> Number {
    Number::rounded(if unit == Unit::WinChance { amount * 100.0 } else { amount }, decimals)
}

/// "52.0%" or "88.6".
pub fn amount_shown(unit: Unit, amount: f64) -> Line {
    match unit {
        Unit::WinChance => chance_shown(amount, 1),
        Unit::Points => scaled(unit, amount, 1).into(),
    }
}

/// "+12% of a win" or "−12 pts".
pub fn change_shown(unit: Unit, amount: f64, decimals: usize) -> Line {
    let number = scaled(unit, amount, decimals).signed();
    match unit {
        Unit::WinChance => say!(ChanceChange, number),
        Unit::Points => say!(PointsChange, number),
    }
}

/// "Hold: 52.0% to win".
pub fn choice_with_worth(unit: Unit, choice: &Choice) -> Line {
    let worth = amount_shown(unit, choice.worth);
    let choice = choice.wording.label.clone();
    match unit {
        Unit::WinChance => say!(HintChance, choice, chance = worth),
        Unit::Points => say!(HintPoints, choice, points = worth),
    }
}

/// An accuracy in whole percent. It rounds down, so that 100% means that nothing was lost.
pub fn accuracy(thousandths: u32) -> Line {
    say!(Percent, number = thousandths / 10)
}

/// "91% accuracy".
pub fn named_accuracy(thousandths: u32) -> Line {
    say!(Accuracy, accuracy = accuracy(thousandths))
}

pub fn percent(thousandths: u32) -> Line {
    say!(
        Percent,
        number = Number::rounded(
            f64::from(thousandths) / 10.0,
            usize::from(!thousandths.is_multiple_of(1000))
        )
    )
}
