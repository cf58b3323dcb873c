//! Which front end the host serves.

use crate::rules::DiceSource;

#[derive(Clone, Debug)]
pub enum Venue {
    Discord,
    /// No clocks run here. A list of dice, if given, is used up across games.
    Terminal {
        dice: Option<Vec<u8>>,
    },
}

impl Venue {
    pub(super) fn is_discord(&self) -> bool {
        matches!(self, Self::Discord)
    }

    /// What is left of the list, if there is one.
    pub(super) fn listed_dice(&self) -> Option<DiceSource> {
        let Self::Terminal { dice: Some(dice) } = self else { return None };
        Some(DiceSource::listed(dice.iter().copied()))
    }

    pub(super) fn use_up_dice(&mut self, count: usize) {
        if let Self::Terminal { dice: Some(dice) } = self {
            dice.drain(..count.min(dice.len()));
        }
    }
}
