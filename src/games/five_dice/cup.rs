//! The dice of one turn, from its first throw to its last.

use super::{DICE, Positions, REROLLS, Turn};
use crate::rules::{DiceSet, Face, Illegal, Mover, Seat, Step, Throw};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    ToThrow,
    Throwing,
    Deciding,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cup {
    phase: Phase,
    /// Before a turn's first throw, these are still the last turn's.
    pub dice: DiceSet,
    pub rerolls_left: u8,
    /// The dice that were last thrown again in this turn, or are in the air.
    pub last_reroll: Option<Positions>,
}

impl Cup {
    pub fn new() -> Self {
        let dice = DiceSet::new(DICE.into());
        Self { phase: Phase::ToThrow, dice, rerolls_left: REROLLS, last_reroll: None }
    }

    /// Gets ready for the next turn.
    pub fn pass(&mut self) {
        self.phase = Phase::ToThrow;
        self.rerolls_left = REROLLS;
        self.last_reroll = None;
    }

    /// The dice that lie waiting for a decision.
    pub fn hand(&self) -> Option<&DiceSet> {
        (self.phase == Phase::Deciding).then_some(&self.dice)
    }

    pub fn is_to_throw(&self) -> bool {
        self.phase == Phase::ToThrow
    }

    pub fn step(&self, mover: Seat) -> Step {
        if self.phase == Phase::Throwing {
            let count = self.last_reroll.map_or(DICE.into(), |thrown| thrown.indices().count());
            Step::Roll(Throw::dice(count))
        } else {
            Step::Decide(Mover::Seat(mover))
        }
    }

    /// Every reroll that is open now.
    pub fn rerolls(&self) -> Vec<Positions> {
        let can_reroll = self.phase == Phase::Deciding && self.rerolls_left > 0;
        if can_reroll { Positions::every_choice().collect() } else { Vec::new() }
    }

    pub fn throw(&mut self) -> Result<(), Illegal> {
        if self.phase != Phase::ToThrow {
            return Err(Illegal::AlreadyRolled);
        }
        self.phase = Phase::Throwing;
        Ok(())
    }

    pub fn reroll(&mut self, positions: Positions) -> Result<(), Illegal> {
        self.hand().ok_or(Illegal::NotRolled)?;
        self.rerolls_left = self.rerolls_left.checked_sub(1).ok_or(Illegal::NoRerollsLeft)?;
        self.last_reroll = Some(positions);
        self.phase = Phase::Throwing;
        Ok(())
    }

    /// Takes the dice that [`Cup::step`] asked for.
    pub fn land(&mut self, thrown: DiceSet) -> Result<(), Illegal> {
        match self.last_reroll {
            Some(positions) => {
                for (index, &face) in positions.indices().zip(thrown.faces()) {
                    self.dice.roll(index, face).map_err(|_| Illegal::WrongDice)?;
                }
            }
            None => self.dice = thrown,
        }
        self.phase = Phase::Deciding;
        Ok(())
    }

    /// What the rest of the turn is worth.
    pub fn worth(&self, turn: &Turn) -> f64 {
        match (self.phase, self.last_reroll) {
            (Phase::Deciding, _) => turn.worth(self.dice.faces(), self.rerolls_left),
            (_, Some(thrown)) => turn.worth(&thrown.held(&self.dice), self.rerolls_left),
            (_, None) => turn.opening(),
        }
    }

    /// The dice that a reroll would hold, and the rerolls that it would leave.
    pub fn after(&self, reroll: Positions) -> (Vec<Face>, u8) {
        (reroll.held(&self.dice), self.rerolls_left.saturating_sub(1))
    }
}
