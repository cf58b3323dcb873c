//! The token that comes with an interaction.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

/// A minute short of the 15 that Discord gives.
const LIFE: Duration = Duration::from_secs(14 * 60);

/// It edits the interaction's message and sends more, even in a channel that the bot cannot see.
///
/// It has no `Debug`, so that it cannot reach a log.
#[derive(Clone, PartialEq, Eq)]
pub struct InteractionToken {
    pub secret: Arc<str>,
    pub issued: Instant,
}

impl InteractionToken {
    pub fn is_alive(&self) -> bool {
        self.issued.elapsed() < LIFE
    }
}
