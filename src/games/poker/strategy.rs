//! What each move in poker dice is worth, and how the casual Computer plays.

use std::ops::RangeInclusive;

use super::solver::{SCORES, chance_of, solve_turn, turn_mean};
use super::{DuelSolver, Move, Poker};
use crate::games::duel::SOLVED_ROUNDS;
use crate::games::five_dice::{Positions, REROLLS};
use crate::games::goal::Goal;
use crate::games::puzzle::Puzzling;
use crate::games::scoreboard::{Scoreboard, each_turn};
use crate::games::{Solved, Unit};
use crate::rules::scoring::{self, Category, FaceCounts};
use crate::rules::{DiceSet, Face, Game, Options, Seat};

pub(super) fn prepare(_: &Options) {
    turn_mean(REROLLS);
    chance_of(Goal::reach(0));
    DuelSolver::shared();
}

/// Keeps a made hand, or else the most common face; the higher one on a tie.
pub(super) fn casual_move(hand: Option<&DiceSet>) -> Move {
    let Some(dice) = hand else { return Move::Roll };
    let counts = FaceCounts::of(dice.faces());
    if counts.hand().category != Category::Singles {
        return Move::Keep;
    }
    let common = Face::ALL.into_iter().max_by_key(|&face| counts.count(face));
    let others = (0..).zip(dice.faces()).filter(|&(_, &face)| Some(face) != common);
    Positions::of(others.map(|(index, _)| index)).map_or(Move::Keep, Move::Reroll)
}

impl Poker {
    pub(super) fn scoreboard(&self) -> Option<Scoreboard> {
        let in_hand = scoring::poker(&self.cup.dice).score.into();
        Scoreboard::of(self, &self.turns, self.rounds - self.round, in_hand, each_turn(SCORES))
    }

    /// What each score of this turn is worth to the mover, if that is known in `unit`.
    pub(super) fn worth_of_scores(&self, unit: Unit) -> Option<Box<dyn Fn(i64) -> f64>> {
        if unit == Unit::Points {
            let other_rounds = self.mean_total(self.turns.current(), 0);
            return Some(Box::new(move |score| other_rounds + score as f64));
        }
        let scoreboard = self.scoreboard()?;
        if let Some(rival) = scoreboard.duel() {
            let solver = DuelSolver::shared();
            let chance =
                solver.chance_by_score(scoreboard.rounds_after, rival.is_to_move, rival.lead)?;
            Some(Box::new(chance))
        } else {
            Some(Box::new(scoreboard.chance_by_score(|_, goal| chance_of(goal))?))
        }
    }

    /// The dice that `chosen` holds, and the rerolls that it leaves.
    pub(super) fn hold(&self, chosen: Move) -> (Vec<Face>, u8) {
        match chosen {
            Move::Roll => (Vec::new(), REROLLS),
            Move::Reroll(positions) => self.cup.after(positions),
            Move::Keep => (self.cup.dice.faces().to_vec(), 0),
        }
    }

    /// A seat's total after the later rounds, and `turns` more, each at the best mean.
    fn mean_total(&self, seat: Seat, turns: u32) -> f64 {
        let to_come = self.rounds - self.round + turns;
        self.tally(seat).score as f64 + f64::from(to_come) * turn_mean(REROLLS)
    }

    fn weigh_by(&self, worth: impl Fn(i64) -> f64) -> Vec<f64> {
        let turn = solve_turn(worth);
        let weigh = |chosen| {
            let (held, rerolls) = self.hold(chosen);
            turn.worth(&held, rerolls)
        };
        self.choices().into_iter().map(weigh).collect()
    }

    fn movers_worth(&self) -> f64 {
        let Some(worth) = self.worth_of_scores(self.unit()) else { return 0.0 };
        self.cup.worth(&solve_turn(worth))
    }
}

impl Solved for Poker {
    fn unit(&self) -> Unit {
        let is_solved_duel = self.scored.len() == 2 && self.rounds <= SOLVED_ROUNDS;
        if is_solved_duel { Unit::WinChance } else { Unit::Points }
    }

    fn worth(&self, seat: Seat) -> f64 {
        let mover = self.turns.current();
        if self.is_over || !self.turns.playing().contains(&seat) {
            self.tally(seat).score as f64
        } else if seat == mover {
            self.movers_worth()
        } else if self.unit() == Unit::WinChance {
            1.0 - self.movers_worth()
        } else {
            self.mean_total(seat, u32::from(seat > mover))
        }
    }

    fn choices(&self) -> Vec<Move> {
        if self.hand().is_some() { self.moves() } else { Vec::new() }
    }

    fn weigh(&self, unit: Unit) -> Option<Vec<f64>> {
        Some(self.weigh_by(self.worth_of_scores(unit)?))
    }

    fn throws(chosen: Move) -> bool {
        chosen != Move::Keep
    }

    fn is_about_points(&self) -> bool {
        self.scoreboard().is_none_or(|scoreboard| scoreboard.is_about_points())
    }

    fn chances_of_staying_in(&self) -> Option<Vec<f64>> {
        let scoreboard = self.scoreboard().filter(|board| board.is_lost_by(*SCORES.start()))?;
        Some(self.weigh_by(|score| f64::from(!scoreboard.is_lost_by(score))))
    }
}

impl Puzzling for Poker {
    const ANSWERS: usize = 4;
    const LEAD: RangeInclusive<f64> = 0.01..=0.1;
    /// The last turn of three rounds. Before it, traps are too rare to be found at once.
    const STAGES: RangeInclusive<u8> = 6..=6;

    /// The turn of a duel, from 1.
    fn stage(&self) -> u32 {
        2 * self.round - 1 + u32::from(self.turns.current().0)
    }

    /// The mean score.
    fn by_rule_of_thumb(&self) -> Vec<f64> {
        self.weigh(Unit::Points).unwrap_or_default()
    }
}
