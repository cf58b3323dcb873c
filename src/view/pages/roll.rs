//! `/roll`: loose dice that belong to no game. `draw` picks a number in a range.

use std::ops::Range;

use crate::model::Person;
use crate::requests::{Action, Picks};
use crate::rules::{DiceSet, Face};
use crate::text::{Block, Button, Line, Style, say, words};
use crate::view::View;

/// More dice than this would not fit one large line on a phone.
const MOST_LARGE: usize = 8;

const BUTTONS_PER_ROW: usize = 5;

fn face(draw: impl Fn(Range<usize>) -> usize) -> Face {
    Face::ALL[draw(0..Face::ALL.len())]
}

pub fn roll(owner: &Person, count: usize, draw: impl Fn(Range<usize>) -> usize) -> View {
    let faces: Vec<Face> = (0..count).map(|_| face(&draw)).collect();
    page(owner, &faces.into(), Picks::default())
}

/// `None` if the set has no such die.
pub fn reroll(
    owner: &Person,
    dice: &mut DiceSet,
    rerolled: &mut Picks,
    index: u8,
    draw: impl Fn(Range<usize>) -> usize,
) -> Option<View> {
    dice.roll(index.into(), face(draw)).ok()?;
    *rerolled = rerolled.with(index);
    Some(page(owner, dice, *rerolled))
}

fn page(owner: &Person, dice: &DiceSet, rerolled: Picks) -> View {
    let button = |(index, &face): (u8, &Face)| {
        let action = Action::Reroll { owner: owner.id, dice: dice.clone(), rerolled, index };
        Button::new(
            Line::Empty,
            if rerolled.has(index) { Style::Main } else { Style::Plain },
            action,
        )
        .with_die(face)
    };
    let size = if dice.count() <= MOST_LARGE { Block::Headline } else { Block::Heading };
    let mut blocks = vec![
        Block::Text(say!(RollRolled, name = &owner.name)),
        size(Line::Set(dice.clone())),
        Block::Text(say!(RollTotal, total = dice.total())),
    ];
    if rerolled != Picks::default() {
        blocks.push(Block::Text(say!(
            RollRerolled,
            positions = Line::list(rerolled.indices().map(|index| Line::number(index + 1)))
        )));
    }
    blocks.push(Block::Tip(words::ROLL_TIP.into()));
    let buttons: Vec<Button<Action>> = (0..).zip(dice.faces()).map(button).collect();
    buttons
        .chunks(BUTTONS_PER_ROW)
        .map(<[Button<Action>]>::to_vec)
        .fold(View::page(Line::Empty, blocks), View::with_buttons)
}
