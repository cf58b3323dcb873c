//! All the live games. Pure, given the time.
//!
//! Changes are staged: [`LiveGames::changes`] lists them for the store, and then either
//! [`LiveGames::keep`] or [`LiveGames::undo`] follows.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::time::Duration;

use super::clock::{Clock, DEFAULT_TURN_TIME};
use super::session::Session;
use super::{Board, Notice, Refusal};
use crate::model::{ChannelId, GameId, GuildId, Moment};
use crate::rules::DiceSource;
use crate::store::{Change, RatingChange, Write};

#[derive(Clone, Debug)]
pub enum Venue {
    Discord,
    /// No clocks run here. A list of dice, if given, is used up across games.
    Terminal {
        dice: Option<Vec<u8>>,
    },
}

/// A notice whose board is drawn after the commit, when ratings are known.
#[derive(Clone, Debug)]
pub enum Due {
    Paint(GameId),
    Ready(Notice),
}

#[derive(Debug)]
pub struct LiveGames {
    pub(super) venue: Venue,
    pub(super) now: Moment,
    sessions: HashMap<GameId, Box<Session>>,
    channels: HashMap<ChannelId, GameId>,
    alarms: BTreeSet<(Moment, GameId)>,
    /// Each staged game as the database has it. In id order, an ending precedes the next opening.
    before: BTreeMap<GameId, Option<Box<Session>>>,
    pub(super) writes: Vec<Write>,
    pub(super) due: Vec<Due>,
    next_id: GameId,
    turn_times: HashMap<GuildId, Duration>,
    /// Since when the clocks have stood still. They do until the first [`LiveGames::start_clocks`].
    stopped: Option<Moment>,
    pub(super) clocks_have_run: bool,
    stamp: u64,
}

impl LiveGames {
    pub fn new(
        venue: Venue,
        next_id: GameId,
        turn_times: HashMap<GuildId, Duration>,
        now: Moment,
    ) -> Self {
        Self {
            venue,
            now,
            sessions: HashMap::new(),
            channels: HashMap::new(),
            alarms: BTreeSet::new(),
            before: BTreeMap::new(),
            writes: Vec::new(),
            due: Vec::new(),
            next_id,
            turn_times,
            stopped: Some(now),
            clocks_have_run: false,
            stamp: 0,
        }
    }

    /// Takes in a game from the database, with a fresh clock.
    pub fn resume(&mut self, mut session: Session) {
        self.wind(&mut session);
        self.put(session.meta.id, Some(Box::new(session)));
    }

    pub(super) fn session(&self, game: GameId) -> Option<&Session> {
        self.sessions.get(&game).map(Box::as_ref)
    }

    /// The live game in a channel.
    pub(super) fn in_channel(&self, channel: ChannelId) -> Option<&Session> {
        self.session(*self.channels.get(&channel)?)
    }

    pub(super) fn games_where(&self, wanted: impl Fn(&Session) -> bool) -> Vec<GameId> {
        self.sessions
            .values()
            .filter(|session| wanted(session))
            .map(|session| session.meta.id)
            .collect()
    }

    pub(super) fn take_id(&mut self) -> GameId {
        let id = self.next_id;
        self.next_id.0 += 1;
        id
    }

    pub(super) fn turn_time(&self, guild: Option<GuildId>) -> Duration {
        guild.and_then(|guild| self.turn_times.get(&guild)).copied().unwrap_or(DEFAULT_TURN_TIME)
    }

    pub(super) fn listed_dice(&self) -> Option<DiceSource> {
        let Venue::Terminal { dice: Some(dice) } = &self.venue else { return None };
        Some(DiceSource::listed(dice.iter().copied()))
    }

    /// Changes a copy of a game, and stages the copy only if `change` succeeds.
    pub(super) fn edit(
        &mut self,
        game: GameId,
        change: impl FnOnce(&mut Session) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let mut session = self.session(game).ok_or(Refusal::NoGame)?.clone();
        let waited_for = (session.version, session.wait());
        change(&mut session)?;
        if waited_for != (session.version, session.wait()) {
            self.wind(&mut session);
            if let Some(reminder) = session.meta.reminder.take() {
                self.notify(Notice::Unremind(session.meta.place.channel, reminder));
            }
        }
        self.stage(session);
        Ok(())
    }

    pub(super) fn wind(&self, session: &mut Session) {
        let wait = session.wait().filter(|_| matches!(self.venue, Venue::Discord));
        let turn_time = self.turn_time(session.meta.place.guild);
        session.clock = wait.map(|wait| Clock::start(wait, turn_time, self.now));
    }

    pub(super) fn stage(&mut self, session: Session) {
        let game = session.meta.id;
        let before = self.put(game, Some(Box::new(session)));
        self.before.entry(game).or_insert(before);
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.due.push(Due::Ready(notice));
    }

    /// The only place where the indexes change.
    fn put(&mut self, game: GameId, session: Option<Box<Session>>) -> Option<Box<Session>> {
        let old = self.sessions.remove(&game);
        if let Some(old) = &old {
            if self.channels.get(&old.meta.place.channel) == Some(&game) {
                self.channels.remove(&old.meta.place.channel);
            }
            if let Some(clock) = old.clock {
                self.alarms.remove(&(clock.alarm(), game));
            }
        }
        if let Some(session) = session {
            if session.is_live() {
                self.channels.insert(session.meta.place.channel, game);
            }
            self.alarms.extend(session.clock.map(|clock| (clock.alarm(), game)));
            self.sessions.insert(game, session);
        }
        old
    }

    /// The earliest clock, unless they are stopped.
    pub fn next_alarm(&self) -> Option<(Moment, GameId)> {
        self.alarms.first().copied().filter(|_| self.stopped.is_none())
    }

    pub fn stop_clocks(&mut self, since: Moment) {
        self.stopped.get_or_insert(since);
    }

    /// Gives every game back the time for which the clocks stood, and says how long that was.
    pub(super) fn restart_clocks(&mut self) -> Option<Duration> {
        let (stopped, now) = (self.stopped.take()?, self.now);
        self.alarms.clear();
        for session in self.sessions.values_mut() {
            session.clock = session.clock.map(|clock| clock.restarted(stopped, now));
            self.alarms.extend(session.clock.map(|clock| (clock.alarm(), session.meta.id)));
        }
        Some(now - stopped)
    }

    pub fn changes(&self) -> (Vec<Change<'_>>, &[Write]) {
        let mut changes = Vec::new();
        for (game, before) in &self.before {
            changes.extend(self.session(*game).map(|session| Change {
                before: before.as_ref().map(|before| &before.meta),
                meta: &session.meta,
                saved_entries: before.as_ref().map_or(0, |before| before.version.0),
                entries: &session.unsaved,
                finish: session.finish(),
            }));
        }
        (changes, &self.writes)
    }

    /// The commit failed: everything is as it was before the batch.
    pub fn undo(&mut self) {
        for (game, before) in std::mem::take(&mut self.before) {
            self.put(game, before);
        }
        self.writes.clear();
        self.due.clear();
    }

    /// The commit succeeded. `answer` may draw boards before finished games are let go.
    pub fn keep<T>(
        &mut self,
        ratings: &[RatingChange],
        answer: impl FnOnce(&Self) -> T,
    ) -> (Vec<Notice>, T) {
        self.stamp += 1;
        for rating in ratings {
            let session = self.sessions.get_mut(&rating.game);
            if let Some(player) =
                session.and_then(|session| session.meta.players.get_mut(rating.seat.index()))
            {
                player.rating_change = Some(rating.change);
            }
        }
        for write in self.writes.drain(..) {
            match write {
                Write::TurnTime(guild, time) => self.turn_times.insert(guild, time),
                Write::Purge(guild) => self.turn_times.remove(&guild),
                _ => None,
            };
        }
        let due = std::mem::take(&mut self.due).into_iter();
        let notices = due.filter_map(|due| match due {
            Due::Paint(game) => self.board(game).map(Box::new).map(Notice::Paint),
            Due::Ready(notice) => Some(notice),
        });
        let shown = (notices.collect(), answer(self));
        for game in std::mem::take(&mut self.before).into_keys() {
            self.let_go_or_clear(game);
        }
        shown
    }

    fn let_go_or_clear(&mut self, game: GameId) {
        let Some(session) = self.sessions.get_mut(&game) else { return };
        session.unsaved = Vec::new();
        if session.is_live() {
            return;
        }
        let used = session.play.as_ref().map_or(0, |play| play.roster().dice_thrown());
        if let Venue::Terminal { dice: Some(dice) } = &mut self.venue
            && session.source.is_some()
        {
            dice.drain(..used.min(dice.len()));
        }
        self.put(game, None);
    }

    pub fn board(&self, game: GameId) -> Option<Board> {
        self.session(game).map(|session| session.board(self.stamp))
    }
}
