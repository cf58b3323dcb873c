//! What the owner's log says of saved play: servers that come and go, and an hourly count. It names
//! no person.

use std::time::Duration;

use tokio::time::Instant;
use tracing::info;

use crate::model::GuildId;
use crate::rules::Entry;
use crate::store::daily::DailyWrite;
use crate::store::puzzles::PuzzleWrite;
use crate::store::{Batch, Write};

const BETWEEN_COUNTS: Duration = Duration::from_secs(60 * 60);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Count {
    opened: usize,
    ended: usize,
    moves: usize,
    answers: usize,
}

pub struct Journal {
    count: Count,
    since: Instant,
}

impl Journal {
    pub fn new() -> Self {
        Self { count: Count::default(), since: Instant::now() }
    }

    pub fn note_saved(&mut self, batch: &Batch<'_>) {
        for change in &batch.games {
            let entries =
                change.after.progress().into_iter().flat_map(|progress| progress.unsaved());
            self.count.opened += usize::from(change.before.is_none());
            self.count.ended += usize::from(!change.after.is_live());
            self.count.moves +=
                entries.filter(|(_, entry)| matches!(entry, Entry::Move(..))).count();
        }
        for write in batch.writes {
            match write {
                Write::GuildJoined(GuildId(id)) => info!("Joined server {id}."),
                Write::GuildRemoved(GuildId(id)) => {
                    info!("Left server {id}. Its data is kept for 30 days.")
                }
                Write::Puzzle(.., PuzzleWrite::Answer { .. }) => self.count.answers += 1,
                Write::Daily(write) if matches!(**write, DailyWrite::Answer(_)) => {
                    self.count.answers += 1
                }
                _ => {}
            }
        }
        if let Some(Count { opened, ended, moves, answers }) = self.take_count() {
            info!(
                "In the last hour: games opened {opened}, games ended {ended}, moves {moves}, puzzles answered {answers}."
            );
        }
    }

    /// Once an hour, unless nobody played.
    fn take_count(&mut self) -> Option<Count> {
        if self.since.elapsed() < BETWEEN_COUNTS {
            return None;
        }
        let Self { count, .. } = std::mem::replace(self, Self::new());
        (count != Count::default()).then_some(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::tests::any_session;
    use crate::store::Change;

    #[tokio::test(start_paused = true)]
    async fn play_is_counted_once_an_hour_and_a_quiet_hour_says_nothing() {
        let mut session = any_session();
        let person = session.mover().unwrap().clone();
        session.make_move(&person, "roll").unwrap();
        let mut journal = Journal::new();
        let games = vec![Change { before: None, after: &session }];
        journal.note_saved(&Batch { games, ..Batch::default() });
        assert_eq!(journal.take_count(), None);
        tokio::time::advance(BETWEEN_COUNTS).await;
        assert_eq!(journal.take_count(), Some(Count { opened: 1, moves: 1, ..Count::default() }));
        tokio::time::advance(BETWEEN_COUNTS).await;
        assert_eq!(journal.take_count(), None);
    }
}
