//! The full account behind a review, whose parts add up to each seat's result.

use super::{Reviewed, review};
use crate::games::review::Ledger;
use crate::games::{Names, Unit};
use crate::text::{Block, Line, row, say, words};
use crate::view::figures::{amount_shown, change_shown, named_accuracy, scaled};
use crate::view::{View, people};

pub fn review_details(game: Reviewed<'_>) -> View {
    let Ok(analysed) = game.analyse() else { return review(game) };
    let names = people::seats(&game.session.meta, game.play);
    let mut blocks: Vec<Block> =
        analysed.ledgers.iter().flat_map(|ledger| account(ledger, analysed.unit, &names)).collect();
    blocks.push(Block::small(words::REVIEW_EXPLAINED));
    if analysed.ledgers.iter().any(|ledger| is_worth_showing(analysed.unit, ledger.ungraded)) {
        blocks.push(Block::small(words::REVIEW_LATE_MOVES));
    }
    View::page(game.title(), blocks)
}

fn is_worth_showing(unit: Unit, amount: f64) -> bool {
    scaled(unit, amount, 1).value.abs() >= 0.05
}

fn account(ledger: &Ledger, unit: Unit, names: &Names) -> [Block; 3] {
    let change = |amount| match unit {
        Unit::WinChance => say!(PercentChange, number = scaled(unit, amount, 1).signed()),
        Unit::Points => change_shown(unit, amount, 1),
    };
    let shown = |amount| is_worth_showing(unit, amount).then(|| change(amount));
    let parts = [
        Some(say!(ReviewLuck, amount = change(ledger.luck))),
        shown(-ledger.graded.cost).map(|amount| say!(ReviewCost, amount)),
        shown(ledger.ungraded).map(|amount| say!(ReviewUngraded, amount)),
        shown(ledger.gifts).map(|amount| say!(ReviewGifts, amount)),
        shown(ledger.clock).map(|amount| say!(ReviewClock, amount)),
        shown(ledger.leaving).map(|amount| say!(ReviewLeaving, amount)),
    ];
    let opening = amount_shown(unit, ledger.opening);
    let result = amount_shown(unit, ledger.result);
    let summary = match unit {
        Unit::WinChance => say!(ReviewChanceWent, opening, result),
        Unit::Points => say!(ReviewPointsWent, opening, result),
    };
    let name = row![names.colour(ledger.seat), " ", names.name(ledger.seat).strong()];
    let skill = ledger.graded.accuracy().map(named_accuracy);
    [
        Block::Text(Line::dotted([name, skill.into()])),
        Block::Text(summary),
        Block::Small(Line::dotted(parts.into_iter().flatten())),
    ]
}
