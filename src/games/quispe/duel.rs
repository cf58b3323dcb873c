//! Two-seat Quispe, solved exactly by win chance.
//!
//! Only start-of-round chances are kept. Any other position is at most two rerolls away.

use std::sync::LazyLock;

use super::solver::{Prospects, SCORES, after_the_throw, before_the_throw};
use crate::games::duel::{ChanceByLead, SOLVED_ROUNDS};
use crate::rules::Face;

/// Perfect play for two seats, in matches of up to ten rounds. A draw is half a win.
#[derive(Clone, Debug)]
pub struct DuelSolver {
    /// The first seat's chance before a round is thrown, by the rounds that the match has left.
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
        for rounds in 0..SOLVED_ROUNDS as usize {
            starts.push(a_round_earlier(&starts[rounds]));
        }
        Self { starts }
    }

    /// The bytes that the table takes.
    pub fn size(&self) -> usize {
        self.starts.iter().map(ChanceByLead::size).sum()
    }

    /// The first seat's chance in a match of this many rounds, or `None` past ten.
    pub fn first_seat_chance(&self, rounds: u32) -> Option<f64> {
        self.before_a_round(rounds, 0)
    }

    /// The chances of the mover, who is `lead` points ahead. `rival_dice` are those of a rival who
    /// is still to move in this round.
    ///
    /// `None` unless there are fewer than ten rounds after this one.
    pub fn odds(
        &self,
        rounds_after: u32,
        lead: i64,
        dice: [Face; 2],
        rival_dice: Option<[Face; 2]>,
    ) -> Option<Prospects> {
        Some(Prospects::of(dice, self.chance_by_score(rounds_after, lead, rival_dice)?))
    }

    /// The first seat's chance with this lead, and this many rounds still to be thrown.
    pub(super) fn before_a_round(&self, rounds: u32, lead: i64) -> Option<f64> {
        Some(self.starts.get(rounds as usize)?.at(lead))
    }

    /// The mover's chance after each score that this roll may make.
    pub(super) fn chance_by_score(
        &self,
        rounds_after: u32,
        lead: i64,
        rival_dice: Option<[Face; 2]>,
    ) -> Option<impl Fn(i64) -> f64> {
        if rounds_after >= SOLVED_ROUNDS {
            return None;
        }
        let next = &self.starts[rounds_after as usize];
        Some(move |score| {
            let lead = lead.saturating_add(score);
            match rival_dice {
                Some(dice) => before_the_reply(next, lead, dice),
                None => 1.0 - next.at(lead.saturating_neg()),
            }
        })
    }
}

/// The first seat's chance once it has scored, while the second has these dice to play.
fn before_the_reply(next: &ChanceByLead, lead: i64, dice: [Face; 2]) -> f64 {
    1.0 - after_the_throw(dice, |score| 1.0 - next.at(lead.saturating_sub(score)))
}

/// Backwards through the round: the second seat's reply, and before it the first seat's roll.
fn a_round_earlier(next: &ChanceByLead) -> ChanceByLead {
    let swing = *SCORES.end();
    let rivals_next = next.clone().mirrored();
    let against = |rival_dice| {
        let reply =
            |lead| after_the_throw(rival_dice, |score| rivals_next.eight_from(lead + score));
        let scored = rivals_next.earlier(swing, reply).mirrored();
        next.earlier(swing, |lead| before_the_throw(|score| scored.eight_from(lead + score)))
    };
    let rolls = Face::ALL.into_iter().flat_map(|first| Face::ALL.map(|second| [first, second]));
    ChanceByLead::mean(rolls.map(against))
}
