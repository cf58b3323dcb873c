//! One sheet of Yacht, solved exactly for its mean score.
//!
//! Only start-of-turn means are kept. Any other position is one pass over the holds away.

use std::sync::LazyLock;

use super::hands::solve_turn;
use super::sheet::{Category, Stage};
use super::table::Table;
use crate::games::five_dice::{DICE, Positions, REROLLS};
use crate::rules::DiceSet;

/// The points still to come after each kind of move, those of this turn and the bonus included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospects {
    /// After scoring the dice in the best box.
    pub best_box: f64,
    /// After the best reroll, if one is left.
    pub best_reroll: Option<f64>,
}

/// The play that scores most on one sheet, on average.
#[derive(Clone, Debug)]
pub struct Solver {
    table: Table,
}

impl Solver {
    /// The solver, solved at most once per process.
    pub fn shared() -> &'static Self {
        static SOLVED: LazyLock<Solver> = LazyLock::new(Solver::solve);
        &SOLVED
    }

    /// Solves the game afresh.
    pub fn solve() -> Self {
        Self { table: Table::solve() }
    }

    /// The bytes that the table takes.
    pub fn size(&self) -> usize {
        self.table.size()
    }

    /// The points still to come, before a turn's first throw.
    pub fn to_come(&self, stage: Stage) -> f64 {
        self.table.to_come(stage)
    }

    /// `None` unless there are five dice, at most two rerolls, and an open box.
    pub fn prospects(&self, stage: Stage, dice: &DiceSet, rerolls: u8) -> Option<Prospects> {
        if dice.count() != usize::from(DICE) || rerolls > REROLLS {
            return None;
        }
        let worth = |category, score| self.after_scoring(stage, category, score);
        let boxes = stage.open().map(|category| worth(category, category.score(dice)));
        let best_box = boxes.reduce(f64::max)?;
        let best_reroll = rerolls.checked_sub(1).map(|left| {
            let turn = solve_turn(stage, worth);
            let rerolled = |positions: Positions| turn.worth(&positions.held(dice), left);
            Positions::every_choice().map(rerolled).fold(0.0, f64::max)
        });
        Some(Prospects { best_box, best_reroll })
    }

    /// The points still to come if `score` goes into this box, itself included.
    pub(super) fn after_scoring(&self, stage: Stage, category: Category, score: u32) -> f64 {
        self.table.after_scoring(stage, category, score)
    }
}
