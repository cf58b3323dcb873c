//! What the owner is told of messages that did not get through.

use tracing::warn;

use super::RestError;
use super::throttle::Throttle;
use crate::model::GameId;

#[derive(Default)]
pub struct Warnings {
    late: Throttle,
    rejected: Throttle,
    uploads: Throttle,
    blocked: Throttle,
}

impl Warnings {
    pub fn late_answer(&self) {
        if let Some(count) = self.late.count() {
            warn!(
                "Answers are too late for Discord's three seconds ({count} since this was last said), so players see them fail. Check this machine's load, disk and network."
            );
        }
    }

    /// Says nothing of a failure that a sound bot meets, such as a deleted message.
    pub fn failed_message(&self, error: &RestError) {
        if error.is_unexpected()
            && let Some(count) = self.rejected.count()
        {
            warn!("A message was rejected ({count} since this was last said). {error}.");
        }
    }

    pub fn blocked_board(&self, game: GameId) {
        if let Some(count) = self.blocked.count() {
            warn!(
                "AutoMod blocks the board of game {game} even with initials for names ({count} since this was last said)."
            );
        }
    }

    pub fn failed_upload(&self, error: &RestError) {
        if let Some(count) = self.uploads.count() {
            warn!(
                "An answer goes without its file ({count} since this was last said), since the upload failed: {error}."
            );
        }
    }
}
