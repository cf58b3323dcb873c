//! The way into the loop.

use std::collections::HashSet;
use std::sync::Arc;

use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{Mutex, Notify, mpsc, oneshot};
use tokio::time::Instant;
use tracing::error;

use super::live::{LiveGames, Staged};
use super::rolls::RecentRolls;
use super::{Caller, Event, KeyedLock, Response, WallClock, draw, tables};
use crate::model::daily::Owner;
use crate::model::{Fault, GameRef, GuildId, Refusal, UserId};
use crate::store::{Reader, StoreError, Write};
use crate::text::Moment;

/// Runs on the loop, and gives what is to run once its batch is saved or undone.
pub(super) type Job = Box<dyn FnOnce(&mut LiveGames) -> AfterCommit + Send>;
pub(super) type AfterCommit = Box<dyn FnOnce(Result<&LiveGames, &StoreError>) + Send>;

pub(super) enum Queued {
    Job(Job),
    Event(Event),
    ReceivedUntil(Option<Instant>),
    /// Finishes what is queued, and takes no more.
    Close,
}

/// What the loop makes of a request about something that may have ended.
pub(super) enum Lookup<T> {
    Here(T),
    /// The loop does not have it, so the database is the place to look.
    Elsewhere,
}

#[derive(Clone, Debug)]
pub struct HostHandle {
    pub(super) queue: mpsc::Sender<Queued>,
    pub(super) reader: Reader,
    pub(super) clock: WallClock,
    /// Notified when a game ends.
    pub(super) finished: Arc<Notify>,
    /// Notified when a server sets when its daily is posted.
    pub(super) scheduled: Arc<Notify>,
    pub(super) rolls: Arc<Mutex<RecentRolls>>,
    pub(super) exports: Arc<Exports>,
    /// Reads that grow with a server take turns, so that it holds one of the readers at most.
    pub(super) long_reads: Arc<KeyedLock<Option<GuildId>>>,
    /// So that a day opens once, and a person shares it once.
    pub(super) daily_turns: Arc<KeyedLock<Owner>>,
    /// Deletions take turns, so that a move waits for one at most.
    pub(super) deleting: Arc<Mutex<()>>,
}

/// An export can be slow, so they take turns and leave the other readers free.
#[derive(Debug, Default)]
pub(super) struct Exports {
    pub running: Mutex<()>,
    pub waiting: Mutex<HashSet<UserId>>,
}

impl HostHandle {
    pub fn now(&self) -> Moment {
        self.clock.now()
    }

    /// Passes on an event, waiting for room in the queue.
    pub async fn report(&self, event: Event) {
        self.send(Queued::Event(event)).await;
    }

    /// Says up to when every press has been passed on. `None` stops the clocks, for an outage.
    pub async fn set_received_until(&self, instant: Option<Instant>) {
        self.send(Queued::ReceivedUntil(instant)).await;
    }

    /// Saves something that changes nothing, to see that a move could be saved.
    pub async fn try_saving(&self) -> Result<(), Refusal> {
        self.write(Write::Probe).await
    }

    /// Lets the loop finish what it has accepted, and end.
    pub async fn close(&self) {
        self.reader.close().await;
        self.send(Queued::Close).await;
    }

    /// Does what a caller asks of a game, and draws the answer once that is saved.
    pub(super) async fn play(
        &self,
        caller: &Caller,
        request: impl FnOnce(&mut LiveGames, &Caller) -> Staged + Send + 'static,
    ) -> Result<Response, Refusal> {
        let caller = caller.clone();
        let apply = move |live: &mut LiveGames| {
            tables::note_caller(live, &caller);
            request(live, &caller).inspect(|answer| tables::note_answer(live, &caller, answer))
        };
        self.run(apply, draw::response).await
    }

    /// As [`HostHandle::play`], if the loop has what the request is about.
    pub(super) async fn play_if(
        &self,
        caller: &Caller,
        is_here: impl FnOnce(&LiveGames, &Caller) -> bool + Send + 'static,
        request: impl FnOnce(&mut LiveGames, &Caller) -> Staged + Send + 'static,
    ) -> Result<Lookup<Response>, Refusal> {
        let caller = caller.clone();
        let apply = move |live: &mut LiveGames| {
            tables::note_caller(live, &caller);
            if is_here(live, &caller) {
                let answer = request(live, &caller)?;
                tables::note_answer(live, &caller, &answer);
                Ok(Lookup::Here(answer))
            } else {
                Ok(Lookup::Elsewhere)
            }
        };
        let finish = |live: &LiveGames, staged| match staged {
            Lookup::Here(response) => draw::response(live, response).map(Lookup::Here),
            Lookup::Elsewhere => Ok(Lookup::Elsewhere),
        };
        self.run(apply, finish).await
    }

    /// As [`HostHandle::play`], if the game or the tournament that drew the caller's button is running.
    pub(super) async fn play_in(
        &self,
        caller: &Caller,
        game: GameRef,
        request: impl FnOnce(&mut LiveGames, &Caller) -> Staged + Send + 'static,
    ) -> Result<Lookup<Response>, Refusal> {
        self.play_if(caller, move |live, caller| live.has_game_of_button(game, caller), request)
            .await
    }

    /// As [`HostHandle::apply`], for what depends on the caller and is answered with no board.
    pub(super) async fn ask<T: Send + 'static>(
        &self,
        caller: &Caller,
        question: impl FnOnce(&mut LiveGames, &Caller) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let caller = caller.clone();
        self.apply(move |live| question(live, &caller)).await
    }

    /// Runs `apply` on the loop, and gives its result once its changes are saved.
    pub(super) async fn apply<T: Send + 'static>(
        &self,
        apply: impl FnOnce(&mut LiveGames) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.run(apply, |_, applied| Ok(applied)).await
    }

    pub(super) async fn write(&self, write: impl Into<Write>) -> Result<(), Refusal> {
        let write = write.into();
        self.apply(|live| {
            live.write(write);
            Ok(())
        })
        .await
    }

    /// The job is queued at the first poll, so requests keep the order in which they start.
    async fn run<T: Send + 'static, U: Send + 'static>(
        &self,
        apply: impl FnOnce(&mut LiveGames) -> Result<T, Refusal> + Send + 'static,
        finish: fn(&LiveGames, T) -> Result<U, Refusal>,
    ) -> Result<U, Refusal> {
        let (answer, answered) = oneshot::channel();
        let job: Job = Box::new(move |live| {
            let applied = apply(live);
            Box::new(move |committed| {
                // The caller may have given up waiting.
                let _ = answer.send(match committed {
                    Ok(live) => applied.and_then(|applied| finish(live, applied)),
                    Err(error) => Err(Fault::NotSaved(error.trouble()).into()),
                });
            })
        });
        self.queue.try_send(Queued::Job(job)).map_err(|error| match error {
            TrySendError::Full(_) => Fault::Overloaded,
            TrySendError::Closed(_) => Fault::ShuttingDown,
        })?;
        answered.await.unwrap_or(Err(Fault::ShuttingDown.into()))
    }

    async fn send(&self, queued: Queued) {
        // This fails only once the loop has ended, when nothing matters to it any more.
        let _ = self.queue.send(queued).await;
    }
}

/// Runs slow work on another thread.
pub(super) async fn off_loop<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Refusal> {
    tokio::task::spawn_blocking(work).await.map_err(|error| {
        if error.is_cancelled() {
            return Fault::ShuttingDown.into();
        }
        error!("A worker failed: {error}");
        Fault::Crashed.into()
    })
}
