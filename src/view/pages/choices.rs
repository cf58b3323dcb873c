//! What the words that an option takes are called in a list of choices.

use super::leaderboard::{order_name, period_name};
use crate::games;
use crate::requests::commands::Worded;
use crate::text::{Phrase, words};

pub fn choice_name(word: &str) -> Option<Phrase> {
    match word {
        "auto" => Some(words::CHOICE_AUTO),
        "casual" => Some(words::CHOICE_CASUAL),
        "perfect" => Some(words::CHOICE_PERFECT),
        "two-dice" => Some(words::CHOICE_TWO_DICE),
        "one-die" => Some(words::CHOICE_ONE_DIE),
        "daily" => Some(words::DAILY),
        _ => games::find(word)
            .map(|spec| spec.title)
            .or_else(|| Worded::named(word).map(period_name))
            .or_else(|| Worded::named(word).map(|by| order_name(Some(by)))),
    }
}
