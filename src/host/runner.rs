//! The one loop: take what is queued, apply it, commit once, and only then answer.
//!
//! Every game waits while it runs, so it makes no HTTP request and reads no leaderboard.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Notify, mpsc};
use tokio::time::Instant;
use tracing::{error, info, warn};

use super::absences::GRACE;
use super::handle::{AfterCommit, Queued};
use super::journal::Journal;
use super::live::LiveGames;
use super::time::ClockReading;
use super::{Event, Notice, WallClock, clocks, draw, events};
use crate::store::{RatingChange, Store, StoreError, Write, groups, guild_to_purge, save};
use crate::text::Moment;

/// Past this many waiting requests, new ones are refused.
pub const QUEUE: usize = 1024;
const BATCH: usize = 256;
/// A sync is the costliest part of a move. On Discord, presses that come this soon after one wait
/// out the rest of the time, and share the next.
const BETWEEN_SYNCS: Duration = Duration::from_millis(10);
/// The loop wakes at least this often, to retry the disk and to notice a suspended machine.
const TICK: Duration = Duration::from_secs(2);
const SUSPENDED: Duration = Duration::from_secs(10);
/// Discord takes 120 frames a minute on a socket.
const BETWEEN_PROBES: Duration = Duration::from_secs(1);
/// A purge goes on in small steps, with room for play between them.
const BETWEEN_PURGE_STEPS: Duration = Duration::from_millis(50);
const UPKEEP_EVERY: Duration = Duration::from_secs(10 * 60);

pub struct Runner {
    live: LiveGames,
    store: Store,
    notify: mpsc::UnboundedSender<Notice>,
    finished: Arc<Notify>,
    /// A failed commit undoes these, so they are applied again with the next batch.
    unsaved_events: Vec<Event>,
    /// Every press made before this has been queued. `None` while Discord is out of reach.
    received_until: Option<Instant>,
    clock: WallClock,
    /// When this batch began.
    time: ClockReading,
    next_probe: Instant,
    /// Nobody can move until a write succeeds again, so the clocks wait.
    disk_failed: bool,
    next_upkeep: Instant,
    journal: Journal,
}

impl Runner {
    pub fn new(
        live: LiveGames,
        store: Store,
        clock: WallClock,
        notify: mpsc::UnboundedSender<Notice>,
        finished: Arc<Notify>,
    ) -> Self {
        Self {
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
            journal: Journal::new(),
        }
    }

    pub async fn run(mut self, mut queue: mpsc::Receiver<Queued>) {
        loop {
            let first = match tokio::time::timeout(self.time_until_work(), queue.recv()).await {
                Ok(Some(queued)) => Some(queued),
                Ok(None) => break,
                Err(_nothing_came) => None,
            };
            self.advance_time();
            for event in self.unsaved_events.clone() {
                events::apply(&mut self.live, event);
            }
            let answers = self.apply_batch(first, &mut queue);
            // After the queued presses, so that a press beats a clock that is due with it.
            self.run_due_clocks();
            self.do_upkeep().await;
            let should_rest = self.live.venue.is_discord() && self.live.staged().next().is_some();
            self.commit(answers).await;
            self.store.retry_emptying_wal().await;
            if should_rest {
                tokio::time::sleep_until(self.time.instant + BETWEEN_SYNCS).await;
            }
        }
        self.store.close().await;
    }

    /// Applies `first` and whatever is waiting behind it. Gives the answers, for after the commit.
    fn apply_batch(
        &mut self,
        mut first: Option<Queued>,
        queue: &mut mpsc::Receiver<Queued>,
    ) -> Vec<AfterCommit> {
        let mut answers = Vec::new();
        for _ in 0..BATCH {
            let Some(queued) = first.take().or_else(|| queue.try_recv().ok()) else { break };
            match queued {
                Queued::Job(job) => answers.push(job(&mut self.live)),
                Queued::Event(event) => self.apply_event(event),
                Queued::ReceivedUntil(moment) => self.set_received_until(moment),
                Queued::Close => {
                    queue.close();
                    self.live.save_times_left();
                }
            }
            if self.live.is_batch_closed() {
                break;
            }
        }
        answers
    }

    fn time_until_work(&self) -> Duration {
        let is_purging = self.received_until.is_some()
            && !self.disk_failed
            && self.next_upkeep <= self.time.instant;
        let tick = if is_purging { BETWEEN_PURGE_STEPS } else { TICK };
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
        let before = self.time;
        let time = ClockReading::take(self.clock);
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
        let is_list = matches!(event, Event::GuildsListed(..));
        events::apply(&mut self.live, event);
        if is_list && let count @ 1.. = self.live.absences.count_unlisted() {
            warn!(
                "Discord left out {count} of the bot's servers. Their clocks wait, and their games close unless Discord announces them within {GRACE:?}."
            );
        }
    }

    fn run_due_clocks(&mut self) {
        let received_until = match self.received_moment() {
            Some(moment) if !self.disk_failed => moment,
            _ => return self.live.stop_clocks(),
        };
        self.live.start_clocks();
        for guild in self.live.absences.overdue(received_until) {
            info!("Server {guild} has removed the bot, so its games close with no result.");
            self.apply_event(Event::GuildRemoved(guild));
        }
        for (game, why) in clocks::run_due(&mut self.live, received_until, BATCH) {
            error!("Game {game} is set aside, because its rules refused the clock: {why:?}");
        }
        if self.time.instant >= self.next_probe && self.is_anything_due() {
            self.next_probe = self.time.instant + BETWEEN_PROBES;
            self.live.notify(Notice::Probe);
        }
    }

    /// A clock, or the end of a server's grace.
    fn is_anything_due(&self) -> bool {
        let now = self.time.moment;
        self.live.due_by(now).is_some() || !self.live.absences.overdue(now).is_empty()
    }

    async fn do_upkeep(&mut self) {
        let now = self.live.now();
        if self.disk_failed {
            self.live.write(Write::Probe);
        } else if self.received_until.is_some() && self.time.instant >= self.next_upkeep {
            match self.next_deletion(now).await {
                Ok(Some(step)) => return self.live.write(step),
                Ok(None) => self.store.delete_old_copies(),
                Err(error) => warn!("Old data could not be looked for, because {error}."),
            }
            self.live.save_times_left();
            self.live.note_up();
            self.next_upkeep = self.time.instant + UPKEEP_EVERY;
        }
    }

    /// The next step in deleting what has been kept for long enough.
    async fn next_deletion(&mut self, now: Moment) -> Result<Option<Write>, StoreError> {
        if let Some(guild) = guild_to_purge(&mut self.store, now).await? {
            return Ok(Some(Write::Purge(guild)));
        }
        Ok(groups::has_expired_data(&mut self.store, now).await?.then_some(Write::Expire))
    }

    async fn commit(&mut self, answers: Vec<AfterCommit>) {
        let batch = self.live.changes();
        match save::commit(&mut self.store, &batch, self.live.now()).await {
            Ok(ratings) => {
                // In the terminal the log would come between the player's own lines.
                if self.live.venue.is_discord() {
                    self.journal.note_saved(&batch);
                }
                self.announce(answers, &ratings);
            }
            Err(error) => self.refuse(answers, &error),
        }
    }

    fn announce(&mut self, answers: Vec<AfterCommit>, ratings: &[RatingChange]) {
        if self.disk_failed {
            self.disk_failed = false;
            info!("The database can be written again, and play resumes.");
        }
        self.unsaved_events.clear();
        let notices = self.live.saved(ratings);
        for answer in answers {
            answer(Ok(&self.live));
        }
        for notice in notices.into_iter().filter_map(|notice| draw::notice(&self.live, notice)) {
            // This fails only when the front end has gone, and then there is nobody to tell.
            let _ = self.notify.send(notice);
        }
        if self.live.staged().any(|activity| !activity.is_live()) {
            self.finished.notify_one();
        }
        self.live.drop_ended();
    }

    fn refuse(&mut self, answers: Vec<AfterCommit>, error: &StoreError) {
        self.live.undo();
        self.live.stop_clocks();
        for answer in answers {
            answer(Err(error));
        }
        if !self.disk_failed {
            self.disk_failed = true;
            error!("Moves are refused and clocks are stopped, because {error}.");
        }
    }
}
