//! Luck and skill are derived from finished games, away from the loop that saves them.

use std::time::Duration;

use futures_util::future::try_join_all;
use tracing::warn;

use super::handle::off_loop;
use super::{Desk, Event, Refusal};
use crate::games::review::Review;
use crate::rules::Seat;
use crate::store::{Chore, Price, Saved};

/// Games that end within this time are priced, and saved, together.
const GATHER: Duration = Duration::from_millis(250);
const RETRY: Duration = Duration::from_secs(30);

fn prices(saved: &Saved) -> Vec<(Seat, Price)> {
    let Ok(review) = Review::of(&saved.sheet.setup, &saved.entries) else { return Vec::new() };
    let people =
        review.ledgers.iter().filter(|ledger| saved.sheet.person_at(ledger.seat).is_some());
    people.map(|l| (l.seat, Price { decisions: l.decisions, cost: l.cost, luck: l.luck })).collect()
}

impl Desk {
    /// Prices every finished game that lacks its figures. One that cannot be read gets none.
    pub async fn price_finished_games(&self) -> Result<(), Refusal> {
        loop {
            let games = self.reader.unpriced_games().await?;
            if games.is_empty() {
                return Ok(());
            }
            let chores: Vec<Chore> = off_loop(|| {
                let chore = |(game, saved): (_, Result<Saved, _>)| {
                    Chore::Prices(game, saved.as_ref().map(prices).unwrap_or_default())
                };
                games.into_iter().map(chore).collect()
            })
            .await?;
            try_join_all(chores.into_iter().map(|chore| self.save(Event::Chore(chore)))).await?;
        }
    }

    /// Catches up, and then prices games as they finish.
    pub async fn keep_pricing(self) {
        loop {
            match self.price_finished_games().await {
                Ok(()) => self.finished.notified().await,
                Err(Refusal::ShuttingDown) => return,
                Err(refusal) => {
                    warn!("Finished games could not be priced yet: {refusal:?}");
                    tokio::time::sleep(RETRY).await;
                }
            }
            tokio::time::sleep(GATHER).await;
        }
    }
}
