//! The buttons of poker dice: tap the dice to pick them, and then Reroll.

use super::{Move, Poker, Positions};
use crate::games::{BadTap, Draft, Tap, Tapped, move_button};
use crate::rules::{DiceSet, Face};
use crate::text::{Button, Controls, Line, Style, words};

const REROLL: &str = "reroll";

/// The dice are there before they are thrown too, so that the other buttons hold still.
pub(super) fn rows(poker: &Poker, shown: &DiceSet, draft: Draft) -> Vec<Controls<Tap>> {
    let is_thrown = poker.hand().is_some();
    let die = |(index, &face): (u8, &Face)| {
        let style = if draft.has(index) { Style::Main } else { Style::Plain };
        Button::new(Line::Empty, style, Tap::Pick(index)).with_die(face).enabled(is_thrown)
    };
    let dice = (0..).zip(shown.faces()).map(die).collect();
    let throw = if is_thrown {
        Button::new(words::BUTTON_REROLL, Style::Main, Tap::UsePicks(REROLL.into()))
            .enabled(!draft.is_empty())
    } else {
        move_button(words::BUTTON_ROLL, Style::Main, Move::Roll)
    };
    let keep = move_button(words::BUTTON_KEEP, Style::Chosen, Move::Keep)
        .enabled(is_thrown && draft.is_empty());
    vec![Controls::Buttons(dice), Controls::Buttons(vec![throw, keep])]
}

pub(super) fn tap(poker: &Poker, tap: &Tap, draft: Draft) -> Result<Tapped<Move>, BadTap> {
    let dice_in_hand = poker.hand().map_or(0, DiceSet::count);
    match tap {
        // A pick greys Keep out, so this press was sent before the pick showed. The pick stands.
        Tap::Move(_) if !draft.is_empty() => Ok(Tapped::Nothing),
        Tap::Move(text) => Ok(Tapped::Move(text.parse()?)),
        Tap::Pick(index) if usize::from(*index) < dice_in_hand => {
            Ok(Tapped::Draft(draft.toggled(*index)))
        }
        Tap::UsePicks(word) if word == REROLL => {
            Ok(Tapped::Move(Move::Reroll(Positions::of(draft.indices())?)))
        }
        Tap::Pick(_) | Tap::UsePicks(_) | Tap::Form => Err(BadTap::Unknown),
    }
}
