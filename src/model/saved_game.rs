//! A game as it is stored, before it is replayed.

use super::{GameMeta, Phase, SavedClock};
use crate::rules::Entry;

#[derive(Clone, Debug)]
pub struct SavedGame {
    pub meta: GameMeta,
    pub phase: Phase<Vec<Entry>>,
    pub clock: SavedClock,
}

impl SavedGame {
    pub fn entries(&self) -> &[Entry] {
        if let Phase::Started(entries) = &self.phase { entries } else { &[] }
    }
}
