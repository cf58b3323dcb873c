use super::flow::Phase;
use super::{Move, Odds, Pig, Solver};
use crate::games::{Solved, Unit};
use crate::rules::{Game, Level, Seat, Setup};
use crate::view::{Line, say, words};

pub(super) fn prepare(setup: &Setup) {
    if let Ok(pig) = Pig::start(setup) {
        Solver::shared(pig.variant, pig.target);
    }
}

impl Pig {
    /// The best score among the others still playing.
    fn leading_rival(&self) -> u32 {
        let rivals = self.turns.playing().iter().filter(|&&seat| seat != self.turns.current());
        rivals.map(|&seat| self.score(seat)).max().unwrap_or(0)
    }

    /// With more than two seats, these are the odds against the leader alone.
    fn odds(&self) -> Odds {
        let score = self.score(self.turns.current());
        let solver = Solver::shared(self.variant, self.target);
        solver.odds_in_play(score, self.leading_rival(), self.turn_total())
    }

    pub(super) fn holding_wins(&self) -> bool {
        self.score(self.turns.current()).saturating_add(self.turn_total()) >= self.target.points()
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
        Unit::WinChance
    }

    fn worth(&self, seat: Seat) -> f64 {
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
        say!(PigSituation, score, rival = self.leading_rival(), total = self.turn_total())
    }

    fn label(&self, chosen: Move) -> Line {
        if chosen == Move::Roll { words::BUTTON_ROLL.into() } else { words::BUTTON_HOLD.into() }
    }
}
