//! A game as it is stored, before it is replayed.

use std::time::Duration;

use super::{GameMeta, Phase};
use crate::rules::Entry;

#[derive(Clone, Debug)]
pub struct SavedGame {
    pub meta: GameMeta,
    pub phase: Phase<Vec<Entry>>,
    /// What was left of a long wait. A short one starts afresh.
    pub time_left: Option<Duration>,
    /// What its clock had [kept](super::Clock::kept) when its thread was closed.
    pub time_kept: Option<Duration>,
}

impl SavedGame {
    pub fn entries(&self) -> &[Entry] {
        if let Phase::Started(entries) = &self.phase { entries } else { &[] }
    }
}
