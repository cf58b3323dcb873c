//! Starting the host from what the database holds.

use std::sync::Arc;

use tokio::sync::{Notify, mpsc};
use tokio::task::JoinHandle;
use tracing::warn;

use super::live::LiveGames;
use super::runner::{QUEUE, Runner};
use super::venue::Venue;
use super::{HostHandle, Notice, WallClock, data};
use crate::model::{DamagedGame, Fault, Place, Refusal, SavedGame, Session};
use crate::rules::Level;
use crate::store::tournaments::SavedTournament;
use crate::store::{Batch, Store, StoreError, Write, guilds, load, save, tournaments};
use crate::text::Moment;

/// A running host.
#[derive(Debug)]
pub struct Host {
    pub handle: HostHandle,
    /// Holds at most a few for each live game.
    pub notices: mpsc::UnboundedReceiver<Notice>,
    /// Ends after [`HostHandle::close`].
    pub running: JoinHandle<()>,
}

impl Host {
    pub async fn start(
        mut store: Store,
        venue: Venue,
        clock: WallClock,
    ) -> Result<Self, StoreError> {
        let (live, owed) = resume_all(&mut store, venue, clock.now()).await?;
        let (queue, queued) = mpsc::channel(QUEUE);
        let (notify, notices) = mpsc::unbounded_channel();
        for notice in owed {
            // This cannot fail, since `notices` is still here.
            let _ = notify.send(notice);
        }
        let finished = Arc::new(Notify::new());
        let handle = HostHandle {
            queue,
            reader: store.reader(),
            clock,
            finished: finished.clone(),
            scheduled: Arc::default(),
            rolls: Arc::default(),
            exports: Arc::default(),
            long_reads: Arc::default(),
            daily_turns: Arc::default(),
            deleting: Arc::default(),
        };
        tokio::spawn(resume_resets(handle.clone()));
        let runner = Runner::new(live, store, clock, notify, finished);
        Ok(Self { handle, notices, running: tokio::spawn(runner.run(queued)) })
    }
}

async fn resume_resets(host: HostHandle) {
    match data::resume_resets(&host).await {
        Ok(()) | Err(Refusal::Fault(Fault::ShuttingDown)) => {}
        Err(why) => warn!("A reset could not be finished, and goes on at the next start: {why:?}"),
    }
}

/// Resumes the live games and open tournaments, and sets aside any that cannot be read. Also
/// gives what a crash kept from being shown.
pub(super) async fn resume_all(
    store: &mut Store,
    venue: Venue,
    now: Moment,
) -> Result<(LiveGames, Vec<Notice>), StoreError> {
    let next_id = load::next_game_id(store).await?;
    let settings = guilds::all_settings(store).await?;
    let mut live = LiveGames::new(venue, next_id, settings, now);
    let mut writes = Vec::from_iter(live.uptime());
    load::each_live_game(store, |game, saved| {
        if let Err(DamagedGame(why)) = saved.and_then(|saved| resume(&mut live, &saved)) {
            warn!("Game {game} cannot be read, so it is set aside and its channel is free: {why}");
            writes.push(Write::SetAside(game));
        }
    })
    .await?;
    let mut owed = Vec::new();
    for (id, tournament) in tournaments::unfinished(store).await? {
        match tournament {
            Ok(SavedTournament { tournament, clock }) => {
                if live.venue.is_discord() {
                    owed.extend(super::tournaments::owed(&tournament).into_iter().flatten());
                }
                if tournament.is_live() {
                    live.resume(tournament, clock);
                }
            }
            Err(DamagedGame(why)) => {
                warn!("Tournament {id} cannot be read, so it is closed: {why}");
                writes.push(Write::SetAside(id.number()));
            }
        }
    }
    save::commit(store, &Batch { writes: &writes, ..Batch::default() }, now).await?;
    Ok((live, owed))
}

fn resume(live: &mut LiveGames, saved: &SavedGame) -> Result<(), DamagedGame> {
    let mut session = Session::resume(saved)?;
    // The terminal's games are stored as a server's.
    if !live.venue.is_discord() {
        session.meta.place = Place::TERMINAL;
    }
    if !session.is_live() {
        return Err(DamagedGame("it is over, yet marked as live".into()));
    }
    // Solved now, so that the loop never waits for it.
    if session.meta.setup.computer == Level::Perfect {
        (session.spec.prepare)(&session.meta.setup.options);
    }
    live.resume(session, saved.clock);
    Ok(())
}
