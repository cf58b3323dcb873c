use std::ops::RangeInclusive;

use super::flow::{Phase, variant_and_target};
use super::run::{roll_mean, run_mean};
use super::{Move, Odds, Pig, Solver};
use crate::games::puzzle::Puzzling;
use crate::games::{Solved, Unit};
use crate::rules::{Game, Level, Options, RUN_ROUNDS, Seat};

pub(super) fn prepare(options: &Options) {
    if let Ok((variant, target)) = variant_and_target(options) {
        Solver::shared(variant, target);
    }
}

impl Pig {
    /// The best score among the others still playing.
    pub(super) fn leading_rival(&self) -> u32 {
        let rivals = self.turns.playing().iter().filter(|&&seat| seat != self.turns.current());
        rivals.map(|&seat| self.score(seat)).max().unwrap_or(0)
    }

    /// With more than two seats, these are the odds against the leader alone.
    fn odds(&self) -> Odds {
        let score = self.score(self.turns.current());
        let solver = Solver::shared(self.variant, self.target);
        solver.odds_in_play(score, self.leading_rival(), self.turn_total())
    }

    /// What each move is worth: the chance of winning, or in a run the mean final score.
    fn worths(&self) -> Odds {
        let Some(turn) = self.run_turn else { return self.odds() };
        let later = RUN_ROUNDS - turn;
        let score = self.score(Seat(0));
        let in_hand = self.turn_total();
        Odds { roll: roll_mean(later, score, in_hand), hold: run_mean(later, score + in_hand) }
    }

    pub(super) fn holding_wins(&self) -> bool {
        self.run_turn.is_none()
            && self.score(self.turns.current()).saturating_add(self.turn_total())
                >= self.target.points()
    }

    pub(super) fn choose(&self, level: Level) -> Move {
        let holds = self.turn_total() > 0
            && match level {
                Level::Casual => self.turn_total() >= self.limit || self.holding_wins(),
                Level::Perfect => {
                    let Odds { roll, hold } = self.worths();
                    hold >= roll
                }
            };
        if holds { Move::Hold } else { Move::Roll }
    }
}

impl Solved for Pig {
    fn unit(&self) -> Unit {
        if self.run_turn.is_some() { Unit::Points } else { Unit::WinChance }
    }

    fn worth(&self, seat: Seat) -> f64 {
        let Odds { roll, hold } = self.worths();
        let movers = match self.phase {
            Phase::Over if self.run_turn.is_some() => self.score(seat).into(),
            Phase::Over => 1.0,
            Phase::Deciding if self.turn_total() > 0 => roll.max(hold),
            Phase::Deciding | Phase::Rolling => roll,
        };
        if seat == self.turns.current() { movers } else { 1.0 - movers }
    }

    fn choices(&self) -> Vec<Move> {
        if self.turn_total() == 0 { Vec::new() } else { self.moves() }
    }

    fn weigh(&self, unit: Unit) -> Option<Vec<f64>> {
        if unit != self.unit() {
            return None;
        }
        let Odds { roll, hold } = self.worths();
        let worth = |chosen| if chosen == Move::Roll { roll } else { hold };
        Some(self.choices().into_iter().map(worth).collect())
    }

    fn throws(chosen: Move) -> bool {
        chosen == Move::Roll
    }
}

impl Puzzling for Pig {
    const ANSWERS: usize = 2;
    /// Wider leads fall to a one-line rule.
    const LEAD: RangeInclusive<f64> = 0.002..=0.01;
    /// So do the opening and the very end.
    const STAGES: RangeInclusive<u8> = 1..=2;
    const STOPS_ONE_IN: Option<u8> = Some(2);

    /// The lower score, in quarters of the target.
    fn stage(&self) -> u32 {
        4 * self.score(self.turns.current()).min(self.leading_rival()) / self.target.points()
    }

    fn by_rule_of_thumb(&self) -> Vec<f64> {
        let holds = self.turn_total() >= 20 || self.holding_wins();
        let figure = |chosen| f64::from(holds == (chosen == Move::Hold));
        self.choices().into_iter().map(figure).collect()
    }
}
