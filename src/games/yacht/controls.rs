//! The controls of Yacht: the dice to hold, Reroll, and a menu of the open boxes.

use super::boxes::{name, takes};
use super::sheet::BONUS;
use super::{Category, Move, Yacht};
use crate::games::five_dice::Holding;
use crate::games::{Draft, Tap};
use crate::text::{Controls, Line, Menu, MenuItem, say, words};

pub(super) fn rows(yacht: &Yacht, draft: Draft) -> Vec<Controls<Tap>> {
    let holding = Holding::new(&yacht.cup, draft);
    let item = |(category, gain)| {
        MenuItem::new(offer(yacht, category, gain), Tap::of(Move::Score(category)))
            .about(takes(category))
    };
    let boxes = Menu::new(words::YACHT_MENU, yacht.offers().into_iter().map(item));
    vec![
        holding.dice_row(&yacht.cup.dice),
        Controls::Buttons(vec![holding.throw_button(Move::Roll)]),
        Controls::Menu(boxes.enabled(yacht.hand().is_some())),
    ]
}

/// A zero reads differently from a score, and not only in its figure.
fn offer(yacht: &Yacht, category: Category, gain: u32) -> Line {
    let name = name(category);
    match category.score(&yacht.cup.dice) {
        0 => say!(YachtOfferZero, name),
        points if gain > points => say!(YachtOfferBonus, name, points, bonus = BONUS),
        points => say!(YachtOffer, name, points = say!(Points, count = points)),
    }
}
