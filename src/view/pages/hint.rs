//! A hint, in practice.

use crate::games::{Choice, Play, Unit};
use crate::text::{Block, Line, say};
use crate::view::View;
use crate::view::figures::amount_shown;

const MOST_HINTS: usize = 6;

pub fn hint(play: &dyn Play) -> View {
    let unit = play.unit().unwrap_or(Unit::Points);
    let mut choices: Vec<Choice> = Vec::new();
    for choice in play.choices() {
        // Equal dice make moves that read the same.
        if choices.iter().all(|listed| listed.label != choice.label) {
            choices.push(choice);
        }
    }
    let mut view = View::default();
    if let Some(best) = choices.first() {
        view.blocks.push(Block::Subheading(say!(HintBest, choice = best.label.clone())));
        if let Some(keys) = &best.keys {
            view.in_terminal.push(Block::Text(say!(HintKeys, keys = Line::verbatim(keys))));
        }
    }
    for Choice { label: choice, worth, .. } in choices.into_iter().take(MOST_HINTS) {
        view.blocks.push(Block::Text(match unit {
            Unit::WinChance => say!(HintChance, choice, chance = amount_shown(unit, worth)),
            Unit::Points => say!(HintPoints, choice, points = amount_shown(unit, worth)),
        }));
    }
    view
}
