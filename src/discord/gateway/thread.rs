//! What Discord says of a thread, in events and in interactions.

use serde::Deserialize;

use crate::model::Sleep;

#[derive(Deserialize)]
pub struct ThreadState {
    archived: Option<bool>,
    pub locked: Option<bool>,
}

impl ThreadState {
    /// Why a game in the thread must wait, if it must.
    pub fn sleep(&self) -> Option<Sleep> {
        match (self.locked, self.archived) {
            (Some(true), _) => Some(Sleep::Locked),
            (_, Some(true)) => Some(Sleep::Archived),
            _ => None,
        }
    }
}
