use super::flow::{Phase, variant_and_target};
use super::run::{roll_mean, run_mean};
use super::{Move, Odds, Pig, Solver};
use crate::games::{Solved, Unit};
use crate::rules::{Game, Level, Options, RUN_ROUNDS, Seat};
use crate::text::{Line, say, words};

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

    /// The mean final score of a run after holding, and after rolling.
    fn run_means(&self, turn: u32) -> (f64, f64) {
        let later = RUN_ROUNDS - turn;
        let score = self.score(Seat(0));
        let in_hand = self.turn_total();
        (run_mean(later, score + in_hand), roll_mean(later, score, in_hand))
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
                    let odds = self.odds();
                    odds.hold >= odds.roll
                }
            };
        if holds { Move::Hold } else { Move::Roll }
    }
}

impl Solved<Move> for Pig {
    fn unit(&self) -> Unit {
        if self.run_turn.is_some() { Unit::Points } else { Unit::WinChance }
    }

    fn worth(&self, seat: Seat) -> f64 {
        if let Some((hold, roll)) = self.run_turn.map(|turn| self.run_means(turn)) {
            return match self.phase {
                Phase::Over => self.score(seat).into(),
                Phase::Deciding if self.turn_total() > 0 => roll.max(hold),
                Phase::Deciding | Phase::Rolling => roll,
            };
        }
        let mover = match self.phase {
            Phase::Over => 1.0,
            Phase::Deciding if self.turn_total() > 0 => {
                let odds = self.odds();
                odds.roll.max(odds.hold)
            }
            Phase::Deciding | Phase::Rolling => self.odds().roll,
        };
        if seat == self.turns.current() { mover } else { 1.0 - mover }
    }

    fn choices(&self) -> Vec<Move> {
        if self.turn_total() == 0 { Vec::new() } else { self.moves() }
    }

    fn situation(&self) -> Line {
        let score = self.score(self.turns.current());
        if let Some(round) = self.run_turn {
            return Line::dotted([
                say!(RoundOpen, round),
                crate::text::row![Line::number(score), " +", Line::number(self.turn_total())],
            ]);
        }
        say!(PigSituation, score, rival = self.leading_rival(), total = self.turn_total())
    }

    fn label(&self, chosen: Move) -> Line {
        if chosen == Move::Roll { words::BUTTON_ROLL.into() } else { words::BUTTON_HOLD.into() }
    }
}
