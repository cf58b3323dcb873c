//! The buttons of poker dice: tap the dice to hold them, and then Reroll or Keep all.

use super::Move;
use crate::games::five_dice::{Cup, DICE, Holding, Positions};
use crate::games::{BadTap, Draft, Tap, Tapped, move_button};
use crate::rules::DiceSet;
use crate::text::{Controls, Style, words};

/// Older boards have `Tap::Pick` for each die to reroll, and this word on Reroll.
const REROLL_THE_PICKED: &str = "reroll";

pub(super) fn rows(cup: &Cup, shown: &DiceSet, draft: Draft) -> Vec<Controls<Tap>> {
    let holding = Holding::new(cup, draft);
    // Greyed out after a tap, so that nobody takes it for "keep these and throw the rest".
    let keep = move_button(words::BUTTON_KEEP_ALL, Style::Plain, Move::Keep)
        .enabled(cup.hand().is_some() && !holding.is_choosing_a_reroll());
    vec![holding.dice_row(shown), Controls::Buttons(vec![holding.throw_button(Move::Roll), keep])]
}

pub(super) fn tap(cup: &Cup, tap: &Tap, draft: Draft) -> Result<Tapped<Move>, BadTap> {
    let holding = Holding::new(cup, draft);
    match tap {
        // This press was sent before the hold showed, and greyed Keep out. The hold stands.
        Tap::Move(_) if holding.is_choosing_a_reroll() => Ok(Tapped::Nothing),
        Tap::Move(text) => Ok(Tapped::Move(text.parse()?)),
        Tap::Pick(index) if cup.hand().is_some() && *index < DICE => {
            Ok(Tapped::Draft(draft.toggled(*index)))
        }
        Tap::UsePicks(word) if word == REROLL_THE_PICKED => {
            let picked = Positions::of((0..DICE).filter(|&index| draft.has(index)))?;
            Ok(Tapped::Move(Move::Reroll(picked)))
        }
        _ => holding.tap(tap, Move::Reroll),
    }
}
