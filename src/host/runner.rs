//! The one loop: take what is queued, apply it, commit once, and only then answer.
//!
//! Nothing slow runs here: no HTTP, no solving, and no reading of tables.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use tokio::sync::{Notify, mpsc, oneshot};
use tokio::task::JoinHandle;
use tracing::{error, info, warn};

use super::live::{LiveGames, Venue};
use super::requests::{Ask, Reply};
use super::session::Session;
use super::{Caller, Event, HostHandle, Notice, Refusal, Response};
use crate::model::Moment;
use crate::rules::Level;
use crate::store::{DamagedGame, Store, StoreError, Write};

/// Past this many waiting requests, new ones are refused.
const QUEUE: usize = 1024;
const BATCH: usize = 256;
/// The loop wakes at least this often, to retry the disk and to notice a suspended machine.
const TICK: Duration = Duration::from_secs(2);
const SUSPENDED: Duration = Duration::from_secs(10);
const PURGE_EVERY: Duration = Duration::from_secs(60 * 60);

pub fn now() -> Moment {
    Moment(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

pub(super) type Replier = oneshot::Sender<Result<Reply, Refusal>>;

#[derive(Debug)]
pub(super) enum Job {
    Ask(Box<Caller>, Ask, Replier),
    Hear(Event, Option<Replier>),
    /// Whether Discord can be reached. Clocks run only while it can.
    Reachable(bool),
    /// Finishes what is queued, and takes no more.
    Close,
}

/// A running host.
#[derive(Debug)]
pub struct Host {
    pub host: HostHandle,
    /// Holds at most a few for each live game.
    pub notices: mpsc::UnboundedReceiver<Notice>,
    /// Ends after [`HostHandle::close`].
    pub running: JoinHandle<()>,
}

impl Host {
    /// Resumes the live games, setting aside any that cannot be read, and starts the loop.
    pub async fn start(mut store: Store, venue: Venue) -> Result<Self, StoreError> {
        let mut live =
            LiveGames::new(venue, store.next_game_id().await?, store.turn_times().await?, now());
        let mut unreadable = Vec::new();
        store
            .each_live_game(|game, saved| {
                let session = saved.and_then(|saved| Session::resume(&saved));
                match session.and_then(still_live) {
                    Ok(session) => {
                        if session.meta.setup.computer == Level::Perfect {
                            (session.spec.prepare)(&session.meta.setup);
                        }
                        live.resume(session);
                    }
                    Err(DamagedGame(why)) => {
                        warn!("Game {game} cannot be read, so it is set aside and its channel is free: {why}");
                        unreadable.push(Write::SetAside(game));
                    }
                }
            })
            .await?;
        store.commit(&[], &unreadable, now()).await?;

        let (jobs, queue) = mpsc::channel(QUEUE);
        let (notify, notices) = mpsc::unbounded_channel();
        let finished = Arc::new(Notify::new());
        let host = HostHandle { jobs, reader: store.reader(), finished: finished.clone() };
        let runner = Runner {
            live,
            store,
            notify,
            finished,
            reachable: false,
            disk_error: None,
            next_purge: now(),
        };
        Ok(Self { host, notices, running: tokio::spawn(runner.run(queue)) })
    }
}

fn still_live(session: Session) -> Result<Session, DamagedGame> {
    if session.is_live() {
        Ok(session)
    } else {
        Err(DamagedGame("it is over, yet marked as live".into()))
    }
}

struct Runner {
    live: LiveGames,
    store: Store,
    notify: mpsc::UnboundedSender<Notice>,
    finished: Arc<Notify>,
    reachable: bool,
    /// Why the last write failed. Nobody can move until one succeeds, so the clocks wait.
    disk_error: Option<StoreError>,
    next_purge: Moment,
}

impl Runner {
    async fn run(mut self, mut queue: mpsc::Receiver<Job>) {
        // News is not lost with a failed commit: it is heard again with the next one.
        let mut unheard = Vec::new();
        loop {
            let nap = self.live.next_alarm().map_or(TICK, |(at, _)| TICK.min(at - now()));
            let mut next = match tokio::time::timeout(nap, queue.recv()).await {
                Ok(None) => break,
                Ok(job) => job,
                Err(_) => None,
            };
            self.advance_time();
            unheard.iter().cloned().for_each(|event| self.live.hear(event));
            let (mut replies, mut taken) = (Vec::new(), 0);
            while let Some(job) = next {
                // Whatever came after an erasure must not be erased with it.
                let ends_batch = matches!(job, Job::Hear(Event::Erase(_), _));
                match job {
                    Job::Ask(caller, ask, replier) => {
                        replies.push((replier, self.live.ask(&caller, ask)))
                    }
                    Job::Hear(event, replier) => {
                        unheard.extend(
                            (replier.is_none() && unheard.len() < QUEUE).then(|| event.clone()),
                        );
                        self.live.hear(event);
                        replies.extend(replier.map(|replier| (replier, Ok(Reply::Done))));
                    }
                    Job::Reachable(reachable) => self.reachable = reachable,
                    Job::Close => queue.close(),
                }
                taken += 1;
                next = if ends_batch || taken == BATCH { None } else { queue.try_recv().ok() };
            }
            self.tend().await;
            if self.commit(replies).await {
                unheard.clear();
            }
            self.store.retry_scrub().await;
        }
        self.store.close().await;
    }

    fn advance_time(&mut self) {
        let (before, now) = (self.live.now, now());
        if now - before > SUSPENDED {
            self.live.stop_clocks(before);
        }
        self.live.now = now;
    }

    fn set_clocks(&mut self) {
        if self.reachable && self.disk_error.is_none() {
            self.live.start_clocks();
        } else {
            self.live.stop_clocks(self.live.now);
        }
    }

    /// Runs after the queued presses, so that a press beats a clock that is due with it.
    async fn tend(&mut self) {
        self.set_clocks();
        self.live.ring(BATCH);
        let now = self.live.now;
        if self.disk_error.is_some() {
            self.live.hear(Event::Write(Write::Probe));
        } else if self.reachable && now >= self.next_purge {
            let guild = self.store.guild_to_purge(now).await.ok().flatten();
            self.next_purge = now + if guild.is_some() { Duration::ZERO } else { PURGE_EVERY };
            guild.into_iter().for_each(|guild| self.live.hear(Event::Write(Write::Purge(guild))));
            self.store.delete_old_copies();
        }
    }

    async fn commit(&mut self, replies: Vec<(Replier, Result<Reply, Refusal>)>) -> bool {
        let (changes, writes) = self.live.changes();
        let finishes = changes.iter().any(|change| change.finish.is_some());
        let ratings = match self.store.commit(&changes, writes, self.live.now).await {
            Ok(ratings) => ratings,
            Err(error) => {
                self.live.undo();
                for (replier, _) in replies {
                    drop(replier.send(Err(Refusal::NotSaved(error.clone()))));
                }
                if self.disk_error.replace(error.clone()).is_none() {
                    error!("Moves are refused and clocks are stopped, because {error}.");
                }
                self.set_clocks();
                return false;
            }
        };
        if self.disk_error.take().is_some() {
            info!("The database can be written again, and play resumes.");
        }
        let (notices, replies) = self.live.keep(&ratings, |live| {
            let drawn = |(replier, reply): (Replier, Result<Reply, Refusal>)| {
                (replier, reply.and_then(|reply| draw(live, reply)))
            };
            replies.into_iter().map(drawn).collect::<Vec<_>>()
        });
        // A send fails only when the front end has gone, and then there is nobody to tell.
        notices.into_iter().for_each(|notice| drop(self.notify.send(notice)));
        replies.into_iter().for_each(|(replier, reply)| drop(replier.send(reply)));
        if finishes {
            self.finished.notify_one();
        }
        true
    }
}

pub(super) fn draw(live: &LiveGames, reply: Reply) -> Result<Reply, Refusal> {
    let board = |game| live.board(game).ok_or(Refusal::NoGame);
    Ok(match reply {
        Reply::Post(game) => Response::Post(board(game)?).into(),
        Reply::Update(game) => Response::Update(board(game)?).into(),
        other => other,
    })
}
