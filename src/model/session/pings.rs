//! When a slow game tells its mover that it is waiting.

use std::time::Duration;

use super::Session;
use crate::model::clock::LAST_CALL;
use crate::model::{Ping, UserId, Version};
use crate::text::Moment;

/// Someone who played this recently is taken to be still watching.
const STILL_PLAYING: Duration = Duration::from_secs(2 * 60);

impl Session {
    /// The mover's next ping, and from when it is due.
    pub fn next_ping(&self, now: Moment) -> Option<(Ping, Moment)> {
        let last_call = self.clock?.deadline - LAST_CALL;
        let (ping, due) = match self.meta.pinged {
            None if now < last_call => (Ping::Turn, now),
            None | Some(Ping::Turn) => (Ping::LastCall, last_call),
            Some(Ping::LastCall) => return None,
        };
        let last_played = self.last_played.get(&self.mover()?.id);
        Some((ping, last_played.map_or(due, |&at| due.max(at + STILL_PLAYING))))
    }

    /// Notes that the board answered a press or a command of this player's.
    pub fn note_playing(&mut self, user: UserId, now: Moment) {
        if self.mover().is_some_and(|mover| mover.id == user) {
            self.meta.pinged = self.meta.pinged.max(Some(Ping::Turn));
        }
        // Whoever has only accepted may have gone again.
        if self.progress().is_some_and(|progress| progress.version() > Version(0)) {
            self.last_played.insert(user, now);
        }
    }
}
