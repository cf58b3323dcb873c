//! All the live games and tournaments. Pure, given the time.
//!
//! Changes are staged: [`LiveGames::changes`] lists them for the store. If the commit fails,
//! [`LiveGames::undo`] follows. If it succeeds, [`LiveGames::saved`] does, and once the boards are
//! drawn, [`LiveGames::drop_ended`].

use std::collections::HashMap;
use std::time::Duration;

use super::absences::Absences;
use super::activities::Activities;
use super::cooldowns::Cooldowns;
use super::guilds::Guilds;
use super::timekeeper::Timekeeper;
use super::{Caller, Notice, Response, Venue};
use crate::model::tournament::Tournament;
use crate::model::{
    Activity, ChannelId, Clock, GameId, GameRef, GuildId, GuildSettings, Mistake, Pace, Refusal,
    SavedClock, Session, TournamentId, Wait,
};
use crate::rules::Dice;
use crate::store::daily::DailyWrite;
use crate::store::tournaments::TournamentChange;
use crate::store::{Batch, Change, RatingChange, Write};
use crate::text::Moment;

/// A move that is typed this soon after a game open to anyone has ended was meant for that game.
const JUST_NOW: Duration = Duration::from_secs(10);

/// What a request comes to, before its batch is saved.
pub type Staged = Result<Response<GameId>, Refusal>;

#[derive(Debug)]
pub struct LiveGames {
    pub absences: Absences,
    pub cooldowns: Cooldowns,
    pub guilds: Guilds,
    pub venue: Venue,
    timekeeper: Timekeeper,
    next_id: GameId,
    /// The first game that this process opened.
    first_id: GameId,
    /// When a game open to anyone was last won in a channel, for a short while.
    open_games_ended: HashMap<ChannelId, Moment>,
    activities: Activities,
    writes: Vec<Write>,
    notices: Vec<Notice<GameId>>,
    /// Counts the commits, so that boards can be put in order.
    revision: u64,
    erasures: u64,
}

impl LiveGames {
    pub fn new(
        venue: Venue,
        next_id: GameId,
        guilds: HashMap<GuildId, GuildSettings>,
        now: Moment,
    ) -> Self {
        Self {
            absences: Absences::default(),
            cooldowns: Cooldowns::default(),
            activities: Activities::default(),
            venue,
            timekeeper: Timekeeper::new(now),
            next_id,
            first_id: next_id,
            guilds: Guilds(guilds),
            open_games_ended: HashMap::new(),
            writes: Vec::new(),
            notices: Vec::new(),
            revision: 0,
            erasures: 0,
        }
    }

    /// Takes one in from the database.
    pub fn resume(&mut self, activity: impl Into<Activity>, saved: SavedClock) {
        let mut activity = activity.into();
        self.start_clock(&mut activity);
        activity.adjust_clock(|clock| clock.resume(saved, self.now()));
        self.activities.resume(activity);
    }

    /// A game or a tournament that is live, or that ended in this batch.
    pub fn activity(&self, id: GameId) -> Result<&Activity, Mistake> {
        self.activities.get(id).ok_or(Mistake::NoGame)
    }

    pub fn session(&self, game: GameId) -> Result<&Session, Mistake> {
        self.activity(game)?.session().ok_or(Mistake::NoGame)
    }

    pub fn tournament(&self, id: TournamentId) -> Result<&Tournament, Mistake> {
        self.activity(id.number())?.tournament().ok_or(Mistake::NoGame)
    }

    pub fn activities(&self) -> impl Iterator<Item = &Activity> {
        self.activities.iter()
    }

    /// A channel's running games and its tournament, oldest first.
    pub fn in_channel(&self, channel: ChannelId) -> impl Iterator<Item = &Activity> + Clone {
        self.activities.in_channel(channel)
    }

    pub fn games_in(&self, channel: ChannelId) -> impl Iterator<Item = &Session> + Clone {
        self.in_channel(channel).filter_map(Activity::session)
    }

    /// A channel has one at most.
    pub fn tournament_in(&self, channel: ChannelId) -> Option<&Tournament> {
        self.in_channel(channel).find_map(Activity::tournament)
    }

    /// Whether the game or the tournament that drew the caller's button is running in their channel.
    pub fn has_game_of_button(&self, game: GameRef, caller: &Caller) -> bool {
        self.in_channel(caller.place.channel).any(|activity| {
            activity.number() == game.id && game.is_of(activity.fingerprint(), caller.message)
        })
    }

    pub fn ids_in(&self, channel: ChannelId) -> Vec<GameId> {
        self.in_channel(channel).map(Activity::number).collect()
    }

    pub fn open_game_just_ended(&self, channel: ChannelId) -> bool {
        self.open_games_ended.get(&channel).is_some_and(|&at| self.now() - at < JUST_NOW)
    }

    pub fn note_open_game_ended(&mut self, channel: ChannelId) {
        let now = self.now();
        self.open_games_ended.retain(|_, at| now - *at < JUST_NOW);
        self.open_games_ended.insert(channel, now);
    }

    pub fn ids_where(&self, wanted: impl Fn(&Activity) -> bool) -> Vec<GameId> {
        self.activities().filter(|activity| wanted(activity)).map(Activity::number).collect()
    }

    pub fn take_id(&mut self) -> GameId {
        let id = self.next_id;
        self.next_id.0 += 1;
        id
    }

    /// Stages a new one, and starts its clock.
    pub fn add(&mut self, activity: impl Into<Activity>) -> GameId {
        let mut activity = activity.into();
        let id = activity.number();
        self.start_clock(&mut activity);
        self.activities.stage(id, Some(activity));
        id
    }

    /// Changes a copy, and stages the copy only if `change` succeeds.
    pub fn edit_activity<E: Into<Refusal>>(
        &mut self,
        id: GameId,
        change: impl FnOnce(&mut Activity) -> Result<(), E>,
    ) -> Result<(), Refusal> {
        let before = self.activities.get(id).ok_or(Mistake::NoGame)?;
        let mut activity = before.clone();
        change(&mut activity).map_err(Into::into)?;
        self.timekeeper.follow_change(
            before,
            &mut activity,
            &self.guilds.settings(before.place().guild()),
        );
        if let (Some(before), Some(after)) = (before.session(), activity.session()) {
            self.cooldowns.note_change(before, after, self.timekeeper.now());
        }
        if is_reminder_outdated(before, &activity)
            && let Some(reminder) = activity.board_mut().reminder.take()
        {
            self.notify(Notice::Unremind(activity.place(), reminder));
        }
        self.activities.stage(id, Some(activity));
        Ok(())
    }

    pub fn edit<E: Into<Refusal>>(
        &mut self,
        game: GameId,
        change: impl FnOnce(&mut Session) -> Result<(), E>,
    ) -> Result<(), Refusal> {
        self.edit_activity(game, |activity| match activity {
            Activity::Game(session) => change(session).map_err(Into::<Refusal>::into),
            Activity::Tournament(_) => Err(Mistake::NoGame.into()),
        })
    }

    /// A change that cannot be refused. It does nothing to one that is gone.
    pub fn update_activity(&mut self, id: GameId, change: impl FnOnce(&mut Activity)) {
        let _ = self.edit_activity(id, |activity| {
            change(activity);
            Ok::<(), Refusal>(())
        });
    }

    pub fn update(&mut self, game: GameId, change: impl FnOnce(&mut Session)) {
        self.update_activity(game, |activity| {
            if let Activity::Game(session) = activity {
                change(session);
            }
        });
    }

    pub fn update_tournament(&mut self, id: TournamentId, change: impl FnOnce(&mut Tournament)) {
        self.update_activity(id.number(), |activity| {
            if let Activity::Tournament(tournament) = activity {
                change(tournament);
            }
        });
    }

    pub fn adjust_clock(&mut self, id: GameId, adjust: impl FnOnce(&mut Clock)) {
        self.update_activity(id, |activity| activity.adjust_clock(adjust));
    }

    /// Gives up on a game that cannot go on, and frees its channel.
    pub fn set_aside(&mut self, game: GameId) {
        self.activities.stage(game, None);
        self.write(Write::SetAside(game));
        self.notify(Notice::Forget(game));
    }

    pub fn write(&mut self, write: Write) {
        self.writes.push(write);
    }

    /// The notice goes out after the commit.
    pub fn notify(&mut self, notice: Notice<GameId>) {
        self.notices.push(notice);
    }

    pub fn now(&self) -> Moment {
        self.timekeeper.now()
    }

    pub fn set_time(&mut self, now: Moment) {
        self.timekeeper.set_time(now);
    }

    fn start_clock(&self, activity: &mut Activity) {
        self.timekeeper.restart(activity, &self.guilds.settings(activity.place().guild()));
    }

    /// The machine's clock was set forward by this many milliseconds, or back. Waits keep their length.
    pub fn shift_time(&mut self, by: i64) {
        self.timekeeper.shift_time(by);
        self.open_games_ended.clear();
        self.absences.shift_time(by);
        self.cooldowns.shift_time(by);
        self.activities.adjust_clocks(|clock| clock.shift(by));
    }

    /// Saves what is left of the long waits, so that a restart does not begin them again.
    pub fn save_times_left(&mut self) {
        let until = self.timekeeper.reached();
        let left = |activity: &Activity| {
            Some((activity.number(), activity.clock()?.long_time_left(until)?))
        };
        let times: Vec<_> = self.activities.iter().filter_map(left).collect();
        if !times.is_empty() {
            self.write(Write::TimesLeft(times));
        }
    }

    /// The write that says that the bot is up. A day throughout which it was not costs no streak,
    /// but the terminal is there on any day that it is wanted.
    pub fn uptime(&self) -> Option<Write> {
        self.venue.is_discord().then(|| DailyWrite::Up.into())
    }

    pub fn note_up(&mut self) {
        self.writes.extend(self.uptime());
    }

    /// When the earliest clock needs attention, unless they are stopped.
    pub fn next_alarm(&self) -> Option<Moment> {
        Some(self.first_alarm()?.0)
    }

    fn first_alarm(&self) -> Option<(Moment, GameId)> {
        if self.timekeeper.is_running() { self.activities.next_alarm() } else { None }
    }

    /// The game or tournament whose clock has needed attention for longest, if it did by `then`.
    pub fn due_by(&self, then: Moment) -> Option<GameId> {
        self.first_alarm().filter(|&(at, _)| at <= then.min(self.now())).map(|(_, id)| id)
    }

    pub fn stop_clocks(&mut self) {
        self.timekeeper.stop();
    }

    /// Gives back the time for which the clocks stood, and repaints the boards that others are
    /// waiting on.
    pub fn start_clocks(&mut self) {
        let Some(pause) = self.timekeeper.start() else { return };
        let now = self.now();
        self.activities.adjust_clocks(|clock| *clock = clock.restarted(pause.since, now));
        if pause.outdates_boards {
            let ticking = self.ids_where(|activity| {
                activity.clock().is_some_and(|clock| matches!(clock.wait, Wait::Turn | Wait::Lobby))
                    && activity.board().message.is_some()
            });
            self.notices.extend(ticking.into_iter().map(Notice::Paint));
        }
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// How many erasures are saved. What was read while this was lower may hold an erased person.
    pub fn erasures(&self) -> u64 {
        self.erasures
    }

    /// An erasure ends its batch, so that nothing which comes after it is erased too.
    pub fn is_batch_closed(&self) -> bool {
        matches!(self.writes.last(), Some(Write::Erase(_)))
    }

    /// Those that this batch has changed.
    pub fn staged(&self) -> impl Iterator<Item = &Activity> {
        self.activities.changes().map(|(_, after)| after)
    }

    pub fn changes(&self) -> Batch<'_> {
        let mut batch = Batch { writes: &self.writes, ..Batch::default() };
        for (before, after) in self.activities.changes() {
            match after {
                Activity::Game(after) => {
                    batch.games.push(Change { before: before.and_then(Activity::session), after });
                }
                Activity::Tournament(after) => {
                    let before = before.and_then(Activity::tournament);
                    batch.tournaments.push(TournamentChange { before, after });
                }
            }
        }
        batch
    }

    /// The commit failed: everything is as it was before the batch.
    pub fn undo(&mut self) {
        self.activities.undo();
        self.cooldowns.undo();
        self.writes.clear();
        self.notices.clear();
    }

    /// The commit succeeded, and gave these new ratings. Gives the batch's notices.
    pub fn saved(&mut self, ratings: &[RatingChange]) -> Vec<Notice<GameId>> {
        self.revision += 1;
        self.cooldowns.keep();
        for rating in ratings {
            if let Some(session) = self.activities.session_mut(rating.game)
                && let Some(player) = session.meta.players.get_mut(rating.seat.index())
            {
                player.rated = Some(rating.rated);
            }
        }
        for write in std::mem::take(&mut self.writes) {
            self.erasures += u64::from(matches!(write, Write::Erase(_)));
            self.guilds.note_saved(write);
        }
        std::mem::take(&mut self.notices)
    }

    /// Lets go of what ended in the saved batch.
    pub fn drop_ended(&mut self) {
        for session in self.activities.keep().iter().filter_map(Activity::session) {
            // A game that was resumed threw the dice of an earlier list.
            if session.meta.setup.dice == Dice::Listed && session.meta.id >= self.first_id {
                self.venue.use_up_dice(session.dice_thrown());
            }
        }
    }
}

/// A reminder goes once the clock that it warned of has been set again.
fn is_reminder_outdated(before: &Activity, after: &Activity) -> bool {
    let Some(clock) = after.clock() else { return true };
    match clock.pace {
        _ if clock.wait == Wait::Asleep => true,
        Pace::Live => clock.warning.is_some() && Some(clock) != before.clock(),
        Pace::Slow => after.clock_version() != before.clock_version(),
    }
}
