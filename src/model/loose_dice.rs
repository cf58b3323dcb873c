//! The dice of a `/roll`, which belong to no game.

use crate::rules::{DiceSet, Face, NoSuchDie};

pub const MOST_LOOSE_DICE: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LooseDice {
    pub dice: DiceSet,
    /// A bit for each die that has been rolled again.
    pub rerolled: u32,
}

impl LooseDice {
    pub fn new(faces: Vec<Face>) -> Self {
        Self { dice: faces.into(), rerolled: 0 }
    }

    pub fn reroll(&mut self, index: u8, face: Face) -> Result<(), NoSuchDie> {
        self.dice.roll(index.into(), face)?;
        self.rerolled |= 1 << index;
        Ok(())
    }

    pub fn is_rerolled(&self, index: u8) -> bool {
        self.rerolled & (1 << index) != 0
    }
}
