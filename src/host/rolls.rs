//! `/roll`, and the dice of each one that was rerolled lately.
//!
//! A button's id holds the dice as they were when it was drawn, so a second quick press would
//! undo the first. The dice kept here are believed instead, until every screen has caught up.

use std::collections::HashMap;
use std::time::Duration;

use crate::model::{LooseDice, MessageId, Mistake};
use crate::rules::Face;
use crate::text::Moment;

const KEPT: Duration = Duration::from_secs(10 * 60);

#[derive(Debug, Default)]
pub struct RecentRolls(HashMap<MessageId, (Moment, LooseDice)>);

fn random_face() -> Face {
    Face::ALL[rand::random_range(0..Face::ALL.len())]
}

pub fn roll(count: usize) -> LooseDice {
    LooseDice::new((0..count).map(|_| random_face()).collect())
}

impl RecentRolls {
    /// Rolls one die of a message again. `shown` is what its button says of the dice.
    pub fn reroll(
        &mut self,
        message: Option<MessageId>,
        shown: LooseDice,
        index: u8,
        now: Moment,
    ) -> Result<LooseDice, Mistake> {
        let kept = message.and_then(|message| self.0.get(&message));
        let mut dice = kept.map_or(shown, |(_, dice)| dice.clone());
        dice.reroll(index, random_face()).map_err(|_| Mistake::UnknownButton)?;
        if let Some(message) = message {
            // Old ones are swept out only when the map would otherwise grow.
            if self.0.len() == self.0.capacity() {
                self.0.retain(|_, (at, _)| now - *at < KEPT);
            }
            self.0.insert(message, (now, dice.clone()));
        }
        Ok(dice)
    }
}
