use super::flow::Phase;
use super::solver::{prospects, round_mean};
use super::{DuelSolver, Move, Quispe};
use crate::games::{Solved, Unit};
use crate::rules::{DiceSet, Game, Options, Seat};
use crate::text::{Line, say, words};

/// Even for an open-ended game, which Play with friends turns into a match.
pub(super) fn prepare(_: &Options) {
    DuelSolver::shared();
}

impl Quispe {
    fn hand_worth(&self, seat: Seat) -> f64 {
        let Some(&[first, second]) = self.hand(seat).map(DiceSet::faces) else { return 0.0 };
        let prospects = prospects(first, second);
        match self.phase {
            Phase::Rerolling(0) if seat == self.turns.current() => prospects.reroll_first,
            Phase::Rerolling(_) if seat == self.turns.current() => prospects.reroll_second,
            _ => prospects.best(),
        }
    }
}

impl Solved<Move> for Quispe {
    fn unit(&self) -> Unit {
        Unit::Points
    }

    fn worth(&self, seat: Seat) -> f64 {
        let playing = self.phase != Phase::Over && self.turns.playing().contains(&seat);
        let unthrown = self.rounds.map_or(0, |rounds| rounds - self.round)
            + u32::from(self.phase == Phase::Throwing);
        let ahead = if playing { f64::from(unthrown) * round_mean() } else { 0.0 };
        self.tally(seat).score as f64 + self.hand_worth(seat) + ahead
    }

    /// Continuing and stopping cost nothing, so counting them would only flatter skill.
    fn choices(&self) -> Vec<Move> {
        if self.phase == Phase::Deciding { self.moves() } else { Vec::new() }
    }

    fn situation(&self) -> Line {
        let dice = self.cards[self.turns.current().index()].dice.clone();
        say!(QuispeSituation, round = self.round, dice)
    }

    fn label(&self, chosen: Move) -> Line {
        Line::from(match chosen {
            Move::RerollFirst => words::QUISPE_REROLL_FIRST,
            Move::RerollSecond => words::QUISPE_REROLL_SECOND,
            _ => words::QUISPE_KEEP_BOTH,
        })
    }
}
