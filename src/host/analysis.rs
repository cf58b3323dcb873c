//! Luck and skill are derived from finished games, away from the loop that saves them.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use futures_util::future::try_join_all;
use tracing::{error, warn};

use super::handle::off_loop;
use super::{HostHandle, tournaments};
use crate::games::review::{Ledger, Review};
use crate::games::run::RunReview;
use crate::model::{DamagedGame, Fault, GameId, Refusal, SavedGame};
use crate::rules::Seat;
use crate::store::{Analysis, Write, load};

/// Games that end within this time are analysed, and saved, together.
const GATHER: Duration = Duration::from_millis(250);
const RETRY: Duration = Duration::from_secs(30);

fn analyse(saved: &SavedGame) -> Vec<(Seat, Analysis)> {
    let Ok(review) = Review::of(&saved.meta.setup, saved.entries()) else { return Vec::new() };
    let people = review.ledgers.iter().filter(|ledger| saved.meta.person_at(ledger.seat).is_some());
    let unit = review.unit;
    let figures = |&Ledger { seat, graded, luck, .. }| (seat, Analysis { unit, graded, luck });
    people.map(figures).collect()
}

/// A game that cannot be analysed gets no figures, so that it never holds up the others.
fn figures_of<T: Default>(
    game: GameId,
    saved: Result<SavedGame, DamagedGame>,
    analyse: fn(&SavedGame) -> T,
) -> T {
    let analysed = saved.and_then(|saved| {
        catch_unwind(AssertUnwindSafe(|| analyse(&saved)))
            .map_err(|_| DamagedGame("its analysis failed".into()))
    });
    if let Err(DamagedGame(why)) = &analysed {
        error!("Game {game} gets no figures for luck and skill: {why}.");
    }
    analysed.unwrap_or_default()
}

async fn review_run(host: &HostHandle, run: GameId) -> Result<RunReview, Refusal> {
    let saved = load::run(&host.reader, run).await?;
    let review = |saved: &SavedGame| RunReview::of(&saved.meta.setup, saved.entries());
    off_loop(move || figures_of(run, saved, review)).await
}

/// Reviews the finished runs that open tournaments are waiting for.
async fn review_runs(host: &HostHandle) -> Result<(), Refusal> {
    let mut reviews = Vec::new();
    for (tournament, run) in host.apply(|live| Ok(tournaments::unreviewed_runs(live))).await? {
        reviews.push((tournament, run, review_run(host, run).await?));
    }
    if reviews.is_empty() {
        return Ok(());
    }
    host.apply(|live| {
        for (tournament, run, review) in reviews {
            tournaments::note_review(live, tournament, run, review);
        }
        Ok(())
    })
    .await
}

/// Analyses every finished game that lacks its figures.
pub async fn catch_up(host: &HostHandle) -> Result<(), Refusal> {
    loop {
        // Before each batch, so that no tournament waits behind an upgrade's old games.
        review_runs(host).await?;
        let games = load::unanalysed_games(&host.reader).await?;
        if games.is_empty() {
            return Ok(());
        }
        let write = |(game, saved)| Write::Analysed(game, figures_of(game, saved, analyse));
        let writes: Vec<Write> = off_loop(move || games.into_iter().map(write).collect()).await?;
        try_join_all(writes.into_iter().map(|write| host.write(write))).await?;
    }
}

/// Catches up, and then analyses games as they finish.
pub async fn keep_up(host: HostHandle) {
    loop {
        match catch_up(&host).await {
            Ok(()) => host.finished.notified().await,
            Err(Refusal::Fault(Fault::ShuttingDown)) => return,
            Err(refusal) => {
                warn!("Finished games could not be analysed yet: {refusal:?}");
                tokio::time::sleep(RETRY).await;
            }
        }
        tokio::time::sleep(GATHER).await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Phase;

    #[tokio::test]
    async fn a_panic_is_no_shutdown_and_costs_only_its_own_game_its_figures() {
        assert_eq!(off_loop::<()>(|| panic!("a bug")).await, Err(Fault::Crashed.into()));
        let saved = SavedGame {
            meta: crate::host::tests::any_meta(),
            phase: Phase::Started(Vec::new()),
            clock: Default::default(),
        };
        let figures: Vec<(Seat, Analysis)> = figures_of(GameId(1), Ok(saved), |_| panic!("a bug"));
        assert_eq!(figures, []);
    }
}
