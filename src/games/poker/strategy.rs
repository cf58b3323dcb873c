use super::solver::{solve_turn, turn_mean};
use super::{Move, Poker};
use crate::games::five_dice::{Positions, REROLLS};
use crate::games::{Solved, Unit};
use crate::rules::scoring::{Category, FaceCounts};
use crate::rules::{Face, Game, Seat};
use crate::text::{Line, say, words};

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
        if self.is_over || !self.turns.playing().contains(&seat) {
            return banked;
        }
        let this_round = if seat < self.turns.current() {
            0.0
        } else if seat == self.turns.current() {
            self.cup.worth(&solve_turn(|score| score as f64))
        } else {
            turn_mean(REROLLS)
        };
        banked + this_round + f64::from(self.rounds - self.round) * turn_mean(REROLLS)
    }

    fn choices(&self) -> Vec<Move> {
        if self.hand().is_some() { self.moves() } else { Vec::new() }
    }

    fn situation(&self) -> Line {
        say!(
            PokerSituation,
            round = self.round,
            dice = self.cup.dice.clone(),
            count = self.cup.rerolls_left
        )
    }

    fn label(&self, chosen: Move) -> Line {
        let Move::Reroll(positions) = chosen else { return words::POKER_KEEP_ALL.into() };
        let held = positions.held(&self.cup.dice);
        let thrown = positions.thrown(&self.cup.dice);
        if held.is_empty() {
            words::POKER_REROLL_ALL.into()
        } else {
            say!(PokerRerollSome, dice = thrown)
        }
    }

    /// A label names faces, and the prompt takes positions.
    fn keys(&self, chosen: Move) -> Option<String> {
        let Move::Reroll(positions) = chosen else { return None };
        Some(positions.indices().map(|index| (index + 1).to_string()).collect::<Vec<_>>().join(" "))
    }
}
