//! Luck and skill are derived from finished games, away from the loop that saves them.

use std::time::Duration;

use futures_util::future::try_join_all;
use tracing::warn;

use super::handle::off_loop;
use super::{Event, HostHandle, Refusal};
use crate::games::review::Review;
use crate::rules::Seat;
use crate::store::{Analysis, SavedGame, Write};

/// Games that end within this time are solved, and saved, together.
const GATHER: Duration = Duration::from_millis(250);
const RETRY: Duration = Duration::from_secs(30);

fn analyses(saved: &SavedGame) -> Vec<(Seat, Analysis)> {
    let Ok(review) = Review::of(&saved.meta.setup, &saved.entries) else { return Vec::new() };
    let people = review.ledgers.iter().filter(|ledger| saved.meta.person_at(ledger.seat).is_some());
    people
        .map(|l| (l.seat, Analysis { decisions: l.decisions, cost: l.cost, luck: l.luck }))
        .collect()
}

impl HostHandle {
    /// Analysed every finished game that lacks its figures. One that cannot be read gets none.
    pub async fn analyse_finished_games(&self) -> Result<(), Refusal> {
        loop {
            let games = self.reader.unanalysed_games().await?;
            if games.is_empty() {
                return Ok(());
            }
            let writes: Vec<Write> = off_loop(|| {
                let write = |(game, saved): (_, Result<SavedGame, _>)| {
                    Write::Analysed(game, saved.as_ref().map(analyses).unwrap_or_default())
                };
                games.into_iter().map(write).collect()
            })
            .await?;
            try_join_all(writes.into_iter().map(|write| self.save(Event::Write(write)))).await?;
        }
    }

    /// Catches up, and then analyses games as they finish.
    pub async fn keep_analysing(self) {
        loop {
            match self.analyse_finished_games().await {
                Ok(()) => self.finished.notified().await,
                Err(Refusal::ShuttingDown) => return,
                Err(refusal) => {
                    warn!("Finished games could not be analysed yet: {refusal:?}");
                    tokio::time::sleep(RETRY).await;
                }
            }
            tokio::time::sleep(GATHER).await;
        }
    }
}
