//! What each move in Quispe is worth.

use std::ops::RangeInclusive;

use super::flow::{Phase, score};
use super::solver::{Prospects, SCORES, prospects, round_mean};
use super::{DuelSolver, Move, Quispe};
use crate::games::duel::SOLVED_ROUNDS;
use crate::games::goal::Goal;
use crate::games::puzzle::Puzzling;
use crate::games::scoreboard::{Scoreboard, each_turn};
use crate::games::{Solved, Unit};
use crate::rules::{Face, Game, Options, Seat};

/// Even for an open-ended game, which Play with friends turns into a match.
pub(super) fn prepare(_: &Options) {
    DuelSolver::shared();
}

fn worth_after(prospects: Prospects, chosen: Move) -> f64 {
    match chosen {
        Move::RerollFirst => prospects.reroll_first,
        Move::RerollSecond => prospects.reroll_second,
        _ => prospects.keep,
    }
}

impl Quispe {
    /// The dice that `seat` has thrown and not yet scored.
    pub(super) fn pair(&self, seat: Seat) -> Option<[Face; 2]> {
        self.hand(seat)?.faces().try_into().ok()
    }

    /// `None` in a run or an open-ended game, where nobody has to be beaten.
    pub(super) fn scoreboard(&self) -> Option<Scoreboard> {
        let in_hand = self.hand(self.turns.current()).map_or(0, score).into();
        Scoreboard::of(self, &self.turns, self.rounds? - self.round, in_hand, each_turn(SCORES))
    }

    /// What each score of this roll is worth to the mover, if that is known in `unit`.
    pub(super) fn worth_of_scores(&self, unit: Unit) -> Option<Box<dyn Fn(i64) -> f64 + '_>> {
        if unit == Unit::Points {
            let other_rounds = self.mean_without_hand(self.turns.current());
            return Some(Box::new(move |score| other_rounds + score as f64));
        }
        let scoreboard = self.scoreboard()?;
        if let Some(rival) = scoreboard.duel() {
            let solver = DuelSolver::shared();
            let rival_dice = self.pair(rival.seat);
            Some(Box::new(solver.chance_by_score(
                scoreboard.rounds_after,
                rival.lead,
                rival_dice,
            )?))
        } else {
            Some(Box::new(scoreboard.chance_by_score(|seat, goal| self.chance_of(seat, goal))?))
        }
    }

    /// The best chance of a goal with the dice in a seat's hand.
    fn chance_of(&self, seat: Seat, goal: Goal) -> f64 {
        let prospects = |dice| Prospects::of(dice, |score| goal.worth(score));
        self.pair(seat).map_or(0.0, |dice| prospects(dice).best())
    }

    fn weigh_by(&self, worth: impl Fn(i64) -> f64) -> Option<Vec<f64>> {
        let prospects = Prospects::of(self.pair(self.turns.current())?, worth);
        Some(self.choices().into_iter().map(|chosen| worth_after(prospects, chosen)).collect())
    }

    /// `None` between rounds, when nobody has dice in hand.
    fn movers_worth(&self) -> Option<f64> {
        let dice = self.pair(self.turns.current())?;
        let prospects = Prospects::of(dice, self.worth_of_scores(self.unit())?);
        Some(match self.phase {
            Phase::Rerolling(0) => prospects.reroll_first,
            Phase::Rerolling(_) => prospects.reroll_second,
            _ => prospects.best(),
        })
    }

    fn rounds_unthrown(&self) -> u32 {
        self.rounds.map_or(0, |rounds| rounds - self.round)
            + u32::from(self.phase == Phase::Throwing)
    }

    fn mean_without_hand(&self, seat: Seat) -> f64 {
        self.tally(seat).score as f64 + f64::from(self.rounds_unthrown()) * round_mean()
    }

    fn mean_total(&self, seat: Seat) -> f64 {
        if seat == self.turns.current()
            && let Some(worth) = self.movers_worth()
        {
            return worth;
        }
        let in_hand = self.pair(seat).map(|[first, second]| prospects(first, second).best());
        self.mean_without_hand(seat) + in_hand.unwrap_or(0.0)
    }

    fn win_chance(&self, seat: Seat) -> f64 {
        // Between rounds the first seat is on turn.
        let movers = self.movers_worth().or_else(|| {
            DuelSolver::shared().before_a_round(self.rounds_unthrown(), self.scoreboard()?.lead())
        });
        let movers = movers.unwrap_or(0.0);
        if seat == self.turns.current() { movers } else { 1.0 - movers }
    }
}

impl Solved for Quispe {
    const SLIP_IN_POINTS: f64 = 10.0;

    fn unit(&self) -> Unit {
        let is_short = self.rounds.is_some_and(|rounds| rounds <= SOLVED_ROUNDS);
        if self.cards.len() == 2 && is_short { Unit::WinChance } else { Unit::Points }
    }

    fn worth(&self, seat: Seat) -> f64 {
        if self.phase == Phase::Over || !self.turns.playing().contains(&seat) {
            return self.tally(seat).score as f64;
        }
        match self.unit() {
            Unit::WinChance => self.win_chance(seat),
            Unit::Points => self.mean_total(seat),
        }
    }

    /// Continuing and stopping cost nothing, so counting them would only flatter skill.
    fn choices(&self) -> Vec<Move> {
        if self.phase == Phase::Deciding { self.moves() } else { Vec::new() }
    }

    fn weigh(&self, unit: Unit) -> Option<Vec<f64>> {
        self.weigh_by(self.worth_of_scores(unit)?)
    }

    fn throws(chosen: Move) -> bool {
        chosen != Move::Keep
    }

    fn is_about_points(&self) -> bool {
        self.scoreboard().is_none_or(|scoreboard| scoreboard.is_about_points())
    }

    fn chances_of_staying_in(&self) -> Option<Vec<f64>> {
        let scoreboard = self.scoreboard().filter(|board| board.is_lost_by(*SCORES.start()))?;
        self.weigh_by(|score| f64::from(!scoreboard.is_lost_by(score)))
    }
}

impl Puzzling for Quispe {
    const ANSWERS: usize = 3;
    const LEAD: RangeInclusive<f64> = 0.01..=0.1;
    /// Of five rounds. Earlier ones lack traps that call for a reroll, and the last lacks close calls.
    const STAGES: RangeInclusive<u8> = 3..=4;
    const STOPS_ONE_IN: Option<u8> = Some(3);

    fn stage(&self) -> u32 {
        self.round
    }

    /// The mean score.
    fn by_rule_of_thumb(&self) -> Vec<f64> {
        self.weigh(Unit::Points).unwrap_or_default()
    }
}
