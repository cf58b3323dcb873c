//! A hint, in practice.

use crate::games::{Play, Unit};
use crate::text::{Block, Line, say};
use crate::view::View;
use crate::view::figures::choice_with_worth;

const MOST_HINTS: usize = 6;

pub fn hint(play: &dyn Play) -> View {
    let adviser = match play.adviser() {
        Ok(adviser) => adviser,
        Err(why) => return View::remark(why),
    };
    let unit = adviser.best_unit();
    let choices = adviser.choices(unit);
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
    }
    view
}
