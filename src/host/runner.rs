//! The one loop: take what is queued, apply it, commit once, and only then answer.
//!
//! Nothing slow runs here: no HTTP, no solving, and no reading of tables.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Notify, mpsc};
use tokio::task::JoinHandle;
use tokio::time::Instant;
use tracing::{error, info, warn};

use super::handle::{AfterCommit, Queued};
use super::live::{LiveGames, Venue};
use super::time::ClockReading;
use super::{Event, HostHandle, Notice, WallClock, events};
use crate::model::{DamagedGame, SavedGame, Session};
use crate::rules::Level;
use crate::store::{Store, StoreError, Write, guild_to_purge, load, save};
use crate::text::Moment;

/// Past this many waiting requests, new ones are refused.
const QUEUE: usize = 1024;
const BATCH: usize = 256;
/// A sync is the dearest part of a move. On Discord, presses that come this soon after one wait
/// out the rest of the time, and share the next.
const BETWEEN_SYNCS: Duration = Duration::from_millis(4);
/// The loop wakes at least this often, to retry the disk and to notice a suspended machine.
const TICK: Duration = Duration::from_secs(2);
const SUSPENDED: Duration = Duration::from_secs(10);
/// Discord takes 120 frames a minute on a socket.
const BETWEEN_PROBES: Duration = Duration::from_secs(1);
const UPKEEP_EVERY: Duration = Duration::from_secs(10 * 60);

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
    /// Resumes the live games, setting aside any that cannot be read, and starts the loop.
    pub async fn start(
        mut store: Store,
        venue: Venue,
        clock: WallClock,
    ) -> Result<Self, StoreError> {
        let (next_id, turn_times) = (
            load::next_game_id(&mut store).await?,
            crate::store::guilds::all_settings(&mut store).await?,
        );
        let (mut live, mut damaged) =
            (LiveGames::new(venue, next_id, turn_times, clock.now()), Vec::new());
        load::each_live_game(&mut store, |game, saved| match saved.and_then(resume) {
            Ok((session, time_left)) => live.resume(session, time_left),
            Err(DamagedGame(why)) => {
                warn!(
                    "Game {game} cannot be read, so it is set aside and its channel is free: {why}"
                );
                damaged.push(Write::SetAside(game));
            }
        })
        .await?;
        for (id, contest) in crate::store::contests::open_contests(&mut store).await? {
            match contest {
                Ok(mut contest) => {
                    contest.restart_clock(clock.now());
                    live.contests.resume(contest);
                }
                Err(DamagedGame(why)) => {
                    warn!("Contest {id} cannot be read, so it is closed: {why}");
                    damaged.push(Write::SetAside(id));
                }
            }
        }
        save::commit(
            &mut store,
            &save::Batch { writes: &damaged, ..Default::default() },
            clock.now(),
        )
        .await?;

        let (queue, queued) = mpsc::channel(QUEUE);
        let (notify, notices) = mpsc::unbounded_channel();
        let finished = Arc::new(Notify::new());
        let handle = HostHandle {
            queue,
            reader: store.reader(),
            clock,
            finished: finished.clone(),
            rolls: Arc::default(),
            exports: Arc::default(),
            erasing: Arc::default(),
        };
        let runner = Runner {
            live,
            store,
            notify,
            finished,
            unsaved_events: Vec::new(),
            received_until: None,
            clock,
            time: ClockReading::take(clock),
            next_probe: Instant::now(),
            disk_failed: false,
            next_upkeep: Instant::now(),
        };
        Ok(Self { handle, notices, running: tokio::spawn(runner.run(queued)) })
    }
}

fn resume(saved: SavedGame) -> Result<(Session, Option<Duration>), DamagedGame> {
    let session = Session::resume(&saved)?;
    if !session.is_live() {
        return Err(DamagedGame("it is over, yet marked as live".into()));
    }
    if session.meta.setup.computer == Level::Perfect {
        (session.spec.prepare)(&session.meta.setup);
    }
    Ok((session, saved.time_left))
}

struct Runner {
    live: LiveGames,
    store: Store,
    notify: mpsc::UnboundedSender<Notice>,
    finished: Arc<Notify>,
    /// News is not lost with a failed commit: it is heard again with the next one.
    unsaved_events: Vec<Event>,
    /// `None` while Discord is out of reach.
    received_until: Option<Instant>,
    clock: WallClock,
    /// When this batch began.
    time: ClockReading,
    next_probe: Instant,
    /// Nobody can move until a write succeeds again, so the clocks wait.
    disk_failed: bool,
    next_upkeep: Instant,
}

impl Runner {
    async fn run(mut self, mut queue: mpsc::Receiver<Queued>) {
        loop {
            let mut next = match tokio::time::timeout(self.time_until_work(), queue.recv()).await {
                Ok(None) => break,
                Ok(queued) => queued,
                Err(_) => None,
            };
            self.advance_time();
            for event in self.unsaved_events.clone() {
                events::apply(&mut self.live, event);
            }
            let (mut answers, mut taken) = (Vec::new(), 0);
            while let Some(queued) = next {
                match queued {
                    Queued::Job(job) => answers.push(job(&mut self.live)),
                    Queued::Event(event) => self.apply_event(event),
                    Queued::ReceivedUntil(moment) => self.set_received_until(moment),
                    Queued::Close => {
                        queue.close();
                        self.live.save_times_left();
                    }
                }
                taken += 1;
                let is_full = taken == BATCH || self.live.is_batch_closed();
                next = if is_full { None } else { queue.try_recv().ok() };
            }
            super::contests::collect_results(&mut self.live);
            // After the queued presses, so that a press beats a clock that is due with it.
            self.run_due_clocks();
            self.do_upkeep().await;
            let should_rest = self.live.has_clocks() && self.live.staged().next().is_some();
            self.commit(answers).await;
            self.store.retry_emptying_wal().await;
            if should_rest {
                tokio::time::sleep_until(self.time.instant + BETWEEN_SYNCS).await;
            }
        }
        self.store.close().await;
    }

    fn time_until_work(&self) -> Duration {
        // A purge goes on in small steps, with room for play between them.
        let is_purging = self.received_until.is_some()
            && !self.disk_failed
            && self.next_upkeep <= self.time.instant;
        let tick = if is_purging { Duration::from_millis(50) } else { TICK };
        match self.live.next_alarm() {
            Some(at) if Some(at) <= self.received_moment() => Duration::ZERO,
            Some(at) => tick.min((at - self.clock.now()).max(self.next_probe - Instant::now())),
            None => tick,
        }
    }

    fn received_moment(&self) -> Option<Moment> {
        self.received_until.map(|instant| self.time.moment_at(instant))
    }

    fn set_received_until(&mut self, moment: Option<Instant>) {
        self.received_until = moment;
        // Even an outage that ends within this batch may have swallowed a press.
        if moment.is_none() {
            self.live.stop_clocks();
        }
    }

    fn advance_time(&mut self) {
        let (before, time) = (self.time, ClockReading::take(self.clock));
        let step = time.step_since(before);
        // A machine that slept may show it on either clock.
        if (time.moment - before.moment).max(time.instant - before.instant) > SUSPENDED {
            self.live.stop_clocks();
        }
        if let Some(step) = step {
            self.live.shift_time(step);
        }
        self.live.set_time(time.moment);
        self.time = time;
    }

    fn apply_event(&mut self, event: Event) {
        if self.unsaved_events.len() < QUEUE {
            self.unsaved_events.push(event.clone());
        }
        events::apply(&mut self.live, event);
    }

    fn run_due_clocks(&mut self) {
        let Some(received_until) = self.received_moment().filter(|_| !self.disk_failed) else {
            return self.live.stop_clocks();
        };
        self.live.start_clocks();
        for (game, why) in events::run_due_clocks(&mut self.live, received_until, BATCH) {
            error!("Game {game} is set aside, because its rules refused the clock: {why:?}");
        }
        if self.time.instant >= self.next_probe && self.live.due_by(self.time.moment).is_some() {
            self.next_probe = self.time.instant + BETWEEN_PROBES;
            self.live.notify(Notice::Probe);
        }
    }

    async fn do_upkeep(&mut self) {
        let now = self.live.now();
        if self.disk_failed {
            self.live.write(Write::Probe);
        } else if self.received_until.is_some() && self.time.instant >= self.next_upkeep {
            match guild_to_purge(&mut self.store, now).await {
                Ok(Some(guild)) => return self.live.write(Write::Purge(guild)),
                Ok(None) => self.store.delete_old_copies(),
                Err(error) => warn!("Old servers' data could not be looked for, because {error}."),
            }
            self.live.save_times_left();
            self.next_upkeep = self.time.instant + UPKEEP_EVERY;
        }
    }

    async fn commit(&mut self, answers: Vec<AfterCommit>) {
        let batch = self.live.changes();
        let ends_a_game = batch.games.iter().any(|change| !change.after.is_live());
        let ratings = match save::commit(&mut self.store, &batch, self.live.now()).await {
            Ok(ratings) => ratings,
            Err(error) => {
                self.live.undo();
                self.live.stop_clocks();
                answers.into_iter().for_each(|answer| answer(Err(&error)));
                if !std::mem::replace(&mut self.disk_failed, true) {
                    error!("Moves are refused and clocks are stopped, because {error}.");
                }
                return;
            }
        };
        if std::mem::take(&mut self.disk_failed) {
            info!("The database can be written again, and play resumes.");
        }
        self.unsaved_events.clear();
        let answer_all = |live: &LiveGames| answers.into_iter().for_each(|answer| answer(Ok(live)));
        for notice in self.live.keep(&ratings, answer_all) {
            // This fails only when the front end has gone, and then there is nobody to tell.
            let _ = self.notify.send(notice);
        }
        if ends_a_game {
            self.finished.notify_one();
        }
    }
}
