//! The turns that a Pig board looks back on.

use super::{Event, Pig};
use crate::games::Names;
use crate::rules::{DiceSet, Seat};
use crate::text::{Line, Number, row, say, words};

/// More than this and a turn would not fit on one line of a phone.
const DICE_IN_A_LINE: usize = 6;

/// As much of one seat's turn as has happened since a person last acted.
pub(super) struct Turn {
    pub seat: Seat,
    throws: Vec<DiceSet>,
    result: TurnResult,
}

enum TurnResult {
    /// The turn goes on.
    Gained,
    Held(u32),
    Bust(u32),
    Wiped,
    Passed,
}

pub(super) fn turns(story: &[&Event]) -> Vec<Turn> {
    let ends_a_turn = |event: &&Event| matches!(event, Event::Scores(_));
    story.split(ends_a_turn).filter_map(Turn::of).collect()
}

impl Turn {
    /// `None` if no seat did anything in these events.
    fn of(events: &[&Event]) -> Option<Self> {
        let mut mover = None;
        let mut throws = Vec::new();
        let mut result = TurnResult::Gained;
        for event in events {
            match **event {
                Event::Rolled(seat, ref dice) => {
                    mover = Some(seat);
                    throws.push(dice.clone());
                }
                Event::Held(seat, points) => {
                    mover = Some(seat);
                    result = TurnResult::Held(points);
                }
                Event::Passed(seat) => {
                    mover = Some(seat);
                    result = TurnResult::Passed;
                }
                Event::Bust(lost) => result = TurnResult::Bust(lost),
                Event::Wiped(_) => result = TurnResult::Wiped,
                Event::Gained(_) | Event::Scores(_) | Event::Turn(_) => {}
            }
        }
        Some(Self { seat: mover?, throws, result })
    }

    /// The last throw, and what came of it.
    pub fn headline(&self, pig: &Pig) -> Line {
        let dice = self.throws.last().cloned().unwrap_or(DiceSet::new(0));
        match self.result {
            TurnResult::Gained => row![&dice, " ", Number::from(dice.total()).signed()],
            TurnResult::Bust(lost) => say!(PigBust, dice, lost),
            TurnResult::Wiped => say!(PigWiped, dice, lost = pig.lost_to_two_ones(self.seat)),
            TurnResult::Held(points) => say!(PigBanked, points),
            TurnResult::Passed => words::PIG_PASSED.into(),
        }
    }

    /// How the turn ended, if it has.
    pub fn recap(&self, names: &Names) -> Option<Line> {
        self.ending(names.name(self.seat))
    }

    /// The same with its last few throws, for a turn that nobody watched.
    pub fn recap_with_dice(&self, names: &Names) -> Option<Line> {
        let fitting = DICE_IN_A_LINE / self.throws.first().map_or(1, DiceSet::count);
        let skipped = self.throws.len().saturating_sub(fitting);
        let throws =
            Line::join(self.throws[skipped..].iter().map(Line::from), words::THROW_SEPARATOR);
        let gap = if skipped > 0 { " …" } else { " " };
        self.ending(row![names.name(self.seat), gap, throws])
    }

    fn ending(&self, name: Line) -> Option<Line> {
        match self.result {
            TurnResult::Held(points) => Some(say!(PigRecapBanked, name, points)),
            TurnResult::Bust(_) => Some(say!(PigRecapBust, name)),
            TurnResult::Wiped => Some(say!(PigRecapWiped, name)),
            TurnResult::Gained | TurnResult::Passed => None,
        }
    }
}
