//! `/roll`.

use crate::model::{LooseDice, Person};
use crate::requests::Action;
use crate::rules::Face;
use crate::text::{Block, Button, Line, Style, say, words};
use crate::view::View;

/// More dice than this would not fit one large line on a phone.
const MOST_LARGE: usize = 8;
const BUTTONS_PER_ROW: usize = 5;

pub fn roll(owner: &Person, loose: &LooseDice) -> View {
    let dice = &loose.dice;
    let size = if dice.count() <= MOST_LARGE { Block::Headline } else { Block::Heading };
    let mut blocks = vec![
        Block::Text(say!(RollRolled, name = &owner.name)),
        size(Line::Set(dice.clone())),
        Block::Text(say!(RollTotal, total = dice.total())),
    ];
    let rerolled = (0..).take(dice.count()).filter(|&index| loose.is_rerolled(index));
    let positions: Vec<Line> = rerolled.map(|index| Line::number(index + 1)).collect();
    if !positions.is_empty() {
        blocks.push(Block::Text(say!(RollRerolled, positions = Line::list(positions))));
    }
    blocks.push(Block::Tip(words::ROLL_TIP.into()));

    let button = |(index, &face): (u8, &Face)| {
        let style = if loose.is_rerolled(index) { Style::Main } else { Style::Plain };
        let action = Action::Reroll { owner: owner.id, dice: loose.clone(), index };
        Button::new(Line::Empty, style, action).with_die(face)
    };
    let buttons: Vec<_> = (0..).zip(dice.faces()).map(button).collect();
    let mut view = View::page(Line::Empty, blocks);
    for row in buttons.chunks(BUTTONS_PER_ROW) {
        view = view.with_buttons(row.to_vec());
    }
    view
}
