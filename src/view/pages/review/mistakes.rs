//! One costly move: where it was made, what was better, and why.

use super::Reviewed;
use crate::games::review::{self, Misplay};
use crate::games::{Choice, Names, Play, Severity, Unit, chance_shown, decimals_for_gap};
use crate::rules::Entry;
use crate::text::{Block, Line, row, say, words};
use crate::view::figures::amount_shown;

/// After a digit, this makes an emoji of it.
const KEYCAP: &str = "\u{FE0F}\u{20E3}";

/// The position before a misplay, and the move that was made there.
pub(super) fn revisit<'a>(
    game: Reviewed<'a>,
    misplay: &Misplay,
) -> Option<(Box<dyn Play>, &'a str)> {
    let (earlier, later) = game.saved.entries().split_at_checked(misplay.entry)?;
    let Entry::Move(_, text) = later.first()? else { return None };
    Some((review::position(&game.saved.meta.setup, earlier)?, text))
}

/// `number` is its mark on the chart.
pub(super) fn explain(
    game: Reviewed<'_>,
    number: u32,
    misplay: &Misplay,
    names: &Names,
) -> Option<Vec<Block>> {
    let (position, text) = revisit(game, misplay)?;
    let adviser = position.adviser().ok()?;
    let unit = misplay.unit;
    let choices = adviser.choices(unit);
    let made = Choice::of_move(text, &choices, adviser)?;
    let best = choices.into_iter().next()?;

    let severity = Line::from(match misplay.severity {
        Severity::Slip => words::SEVERITY_SLIP,
        Severity::Mistake => words::SEVERITY_MISTAKE,
        Severity::Blunder => words::SEVERITY_BLUNDER,
    });
    let label = row![Line::verbatim(number), KEYCAP, " ", severity.strong()];
    let mut situation = adviser.situation().into_iter();
    let mut lines = vec![Line::dotted([label, situation.next().into()])];
    lines.extend(situation);
    let played = if game.readers_seat() == Some(misplay.seat) {
        made.wording.played.clone()
    } else {
        say!(ReviewChose, name = names.name(misplay.seat), choice = made.wording.label.clone())
    };
    lines.push(row![played, words::SENTENCE_SEPARATOR, better(unit, &best, &made)]);

    let mut blocks: Vec<Block> = lines.into_iter().map(Block::Text).collect();
    blocks.push(Block::Small(adviser.why(unit, &best, &made)));
    if unit == Unit::WinChance {
        blocks.extend(adviser.assumption().map(|assumed| Block::small(assumed.phrase())));
    }
    Some(blocks)
}

/// "Holding was better: 90% to win, not 88%."
fn better(unit: Unit, best: &Choice, made: &Choice) -> Line {
    let better = best.wording.better.clone();
    match unit {
        Unit::WinChance => {
            let decimals = decimals_for_gap(best.worth - made.worth);
            let shown = |choice: &Choice| chance_shown(choice.worth, decimals);
            say!(ReviewBetterChance, better, best = shown(best), made = shown(made))
        }
        Unit::Points => {
            let shown = |choice: &Choice| amount_shown(unit, choice.worth);
            say!(ReviewBetterPoints, better, best = shown(best), made = shown(made))
        }
    }
}
