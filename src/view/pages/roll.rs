//! `/roll`: loose dice that belong to no game. `draw` picks a number in a range.

use std::ops::Range;

use crate::model::{Action, Person, Picks};
use crate::rules::{DiceSet, Face};
use crate::view::{Button, Span, Style, View, counted, say, strong};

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
    let button = |(index, face): (u8, &Face)| {
        let mark = if rerolled.has(index) { " ↻" } else { "" };
        let action = Action::Reroll { owner: owner.id, dice: dice.clone(), rerolled, index };
        Button::new(format!("{face}{mark}"), Style::Plain, action)
    };
    let buttons: Vec<Button> = (0..).zip(dice.faces()).map(button).collect();
    let mut body = vec![
        say![&owner.name, " rolled ", Span::Set(dice.clone())],
        say!["Total: ", strong(dice.total())],
    ];
    let positions: Vec<String> =
        rerolled.indices().map(|index| format!("die {}", index + 1)).collect();
    body.extend(
        (!positions.is_empty()).then(|| say![format!("↻ Rerolled: {}", positions.join(", "))]),
    );
    View {
        rows: buttons.chunks(BUTTONS_PER_ROW).map(<[Button]>::to_vec).collect(),
        footer: "Whoever rolled can pick a die to roll it again.".into(),
        ..View::page(counted(dice.count(), "die", "dice"), body)
    }
}
