//! Two-seat poker dice, solved exactly by win chance.
//!
//! Only start-of-turn chances are kept. Any other position is one pass over the holds away.

use std::sync::LazyLock;

use super::solver::{SCORES, solve_turn, whole_turn};
use crate::games::duel::{ChanceByLead, SOLVED_ROUNDS};
use crate::games::five_dice::{DICE, Positions, REROLLS};
use crate::rules::{DiceSet, Seat};

/// The mover's chance of winning after each kind of move, if both seats then play perfectly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    /// After scoring the hand.
    pub keep: f64,
    /// After the best reroll.
    pub best_reroll: f64,
}

/// Perfect play for two seats, in matches of up to ten rounds. A draw is half a win.
#[derive(Clone, Debug)]
pub struct DuelSolver {
    /// The chance of the seat whose turn begins, by the turns that the match has left.
    starts: Vec<ChanceByLead>,
}

impl DuelSolver {
    /// The solver, solved at most once per process.
    pub fn shared() -> &'static Self {
        static SOLVED: LazyLock<DuelSolver> = LazyLock::new(DuelSolver::solve);
        &SOLVED
    }

    /// Solves the game afresh.
    pub fn solve() -> Self {
        let mut starts = vec![ChanceByLead::at_the_end()];
        for turns in 0..2 * SOLVED_ROUNDS as usize {
            let scored = starts[turns].clone().mirrored();
            starts.push(scored.earlier(*SCORES.end(), |lead| {
                whole_turn(|score| scored.eight_from(lead + score))
            }));
        }
        Self { starts }
    }

    /// The bytes that the table takes.
    pub fn size(&self) -> usize {
        self.starts.iter().map(ChanceByLead::size).sum()
    }

    /// The first seat's chance in a match of this many rounds, or `None` past ten.
    pub fn first_seat_chance(&self, rounds: u32) -> Option<f64> {
        Some(self.starts.get((rounds as usize).checked_mul(2)?)?.at(0))
    }

    /// The chances of the mover, who sits in seat 0 or 1 and is `lead` points ahead.
    ///
    /// `None` unless there are five dice, one or two rerolls, and fewer than ten rounds after this.
    pub fn odds(
        &self,
        rounds_after: u32,
        seat: Seat,
        lead: i64,
        dice: &DiceSet,
        rerolls: u8,
    ) -> Option<Odds> {
        if seat > Seat(1) || dice.count() != usize::from(DICE) || !(1..=REROLLS).contains(&rerolls)
        {
            return None;
        }
        let turn = solve_turn(self.chance_by_score(rounds_after, seat == Seat(0), lead)?);
        let rerolled = |positions: Positions| turn.worth(&positions.held(dice), rerolls - 1);
        Some(Odds {
            keep: turn.worth(dice.faces(), 0),
            best_reroll: Positions::every_choice().map(rerolled).fold(0.0, f64::max),
        })
    }

    /// The mover's chance after each score that this turn may make.
    pub(super) fn chance_by_score(
        &self,
        rounds_after: u32,
        moves_first: bool,
        lead: i64,
    ) -> Option<impl Fn(i64) -> f64> {
        if rounds_after >= SOLVED_ROUNDS {
            return None;
        }
        let rival = &self.starts[2 * rounds_after as usize + usize::from(moves_first)];
        Some(move |score| 1.0 - rival.at(lead.saturating_add(score).saturating_neg()))
    }
}
