//! A hint, in practice.

use crate::games::{Play, Unit};
use crate::text::{Block, Line, say, words};
use crate::view::View;
use crate::view::figures::choice_with_worth;

const MOST_HINTS: usize = 6;

pub fn hint(play: &dyn Play) -> View {
    let adviser = match play.adviser() {
        Ok(adviser) => adviser,
        Err(why) => return View::remark(why),
    };
    let unit = adviser.best_unit();
    let mut choices = adviser.choices(unit);
    // A chance of 0% speaks for itself, but a sure loss can have the most points.
    let losses = if unit == Unit::Points { adviser.needless_losses() } else { Vec::new() };
    choices.retain(|choice| !losses.contains(&choice.text));
    let mut view = View::default();
    if let Some(best) = choices.first() {
        view.blocks.push(Block::Subheading(say!(HintBest, choice = best.wording.label.clone())));
        if let Some(keys) = &best.keys {
            view.in_terminal.push(Block::Text(say!(HintKeys, keys = Line::verbatim(keys))));
        }
    }
    for choice in choices.iter().take(MOST_HINTS) {
        view.blocks.push(Block::Text(choice_with_worth(unit, choice)));
    }
    if unit == Unit::WinChance {
        view.blocks.extend(adviser.assumption().map(|assumed| Block::small(assumed.phrase())));
    } else if !losses.is_empty() {
        view.blocks.push(Block::small(words::HINT_NO_SURE_LOSSES));
    }
    view
}
