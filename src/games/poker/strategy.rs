use super::flow::{Phase, REROLLS};
use super::solver::{best_mean, hold_mean, turn_mean};
use super::{Move, Poker, Positions};
use crate::games::{Solved, Unit, Wording};
use crate::rules::scoring::{Category, FaceCounts};
use crate::rules::{Face, Game, Seat};
use crate::view::digits;

impl Poker {
    /// Keeps a made hand, or else the most common face; the higher one on a tie.
    pub(super) fn casual_move(&self) -> Move {
        let Some(dice) = self.hand() else { return Move::Roll };
        let counts = FaceCounts::of(dice.faces());
        if counts.hand().category != Category::Singles {
            return Move::Keep;
        }
        let common = Face::ALL.into_iter().max_by_key(|&face| counts.count(face));
        let others = (0..).zip(dice.faces()).filter(|&(_, &face)| Some(face) != common);
        Positions::of(others.map(|(index, _)| index)).map_or(Move::Keep, Move::Reroll)
    }
}

impl Solved<Move> for Poker {
    fn unit(&self) -> Unit {
        Unit::Points
    }

    fn worth(&self, seat: Seat) -> f64 {
        let banked = self.tally(seat).score as f64;
        if self.phase == Phase::Over || !self.turns.playing().contains(&seat) {
            return banked;
        }
        let this_round = match self.phase {
            _ if seat < self.turns.current() => 0.0,
            Phase::Deciding if seat == self.turns.current() => {
                best_mean(&self.dice, self.rerolls_left)
            }
            Phase::Rerolling(positions) if seat == self.turns.current() => {
                hold_mean(&positions.split(self.dice.faces()).1, self.rerolls_left)
            }
            _ => turn_mean(REROLLS),
        };
        banked + this_round + f64::from(self.rounds - self.round) * turn_mean(REROLLS)
    }

    fn choices(&self) -> Vec<Move> {
        if self.hand().is_some() { self.moves() } else { Vec::new() }
    }

    fn situation(&self) -> String {
        let rerolls = if self.rerolls_left == 1 { "one reroll" } else { "two rerolls" };
        format!("In round {} with {} and {rerolls} left", self.round, digits(self.dice.faces()))
    }

    fn wording(&self, chosen: Move) -> Wording {
        match chosen {
            Move::Roll => Wording::new("rolled", "Rolling"),
            Move::Keep => Wording::new("kept all five", "Keeping all five"),
            Move::Reroll(positions) => {
                let (mut thrown, held) = positions.split(self.dice.faces());
                thrown.sort();
                let which = match held.len() {
                    0 => "all five".to_owned(),
                    _ => format!("the {}", digits(&thrown)),
                };
                Wording::new(format!("rerolled {which}"), format!("Rerolling {which}"))
            }
        }
    }
}
