//! All the live games. Pure, given the time.
//!
//! Changes are staged: [`LiveGames::changes`] lists them for the store. If the commit fails,
//! [`LiveGames::undo`] follows. If it succeeds, [`LiveGames::saved`] does, and once the boards are
//! drawn, [`LiveGames::drop_ended`].

use std::collections::HashMap;
use std::time::Duration;

use super::absences::Absences;
use super::open_tournaments::OpenTournaments;
use super::sessions::Sessions;
use super::{Notice, Response};
use crate::model::{
    ChannelId, Clock, GameId, GuildId, GuildSettings, Mistake, Refusal, SavedGame, Session,
    SessionKind, Sleep, Wait,
};
use crate::rules::{Dice, DiceSource};
use crate::store::daily::DailyWrite;
use crate::store::{Batch, RatingChange, Write};
use crate::text::Moment;

/// A shorter outage leaves the deadlines on the boards close enough.
const WORTH_REPAINTING: Duration = Duration::from_secs(5);
/// A move that is typed this soon after a game open to anyone has ended was meant for that game.
const JUST_NOW: Duration = Duration::from_secs(10);

/// What a request comes to, before its batch is saved.
pub type Staged = Result<Response<GameId>, Refusal>;

#[derive(Clone, Debug)]
pub enum Venue {
    Discord,
    /// No clocks run here. A list of dice, if given, is used up across games.
    Terminal {
        dice: Option<Vec<u8>>,
    },
}

#[derive(Clone, Copy, Debug)]
enum Clocks {
    NotStarted(Moment),
    Running,
    StoppedSince(Moment),
}

#[derive(Debug)]
pub struct LiveGames {
    pub tournaments: OpenTournaments,
    pub absences: Absences,
    venue: Venue,
    now: Moment,
    clocks: Clocks,
    next_id: GameId,
    /// The first game that this process opened.
    first_id: GameId,
    guilds: HashMap<GuildId, GuildSettings>,
    /// When a game open to anyone was last won in a channel, for a short while.
    open_games_ended: HashMap<ChannelId, Moment>,
    sessions: Sessions,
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
            tournaments: OpenTournaments::default(),
            absences: Absences::default(),
            sessions: Sessions::default(),
            venue,
            now,
            clocks: Clocks::NotStarted(now),
            next_id,
            first_id: next_id,
            guilds,
            open_games_ended: HashMap::new(),
            writes: Vec::new(),
            notices: Vec::new(),
            revision: 0,
            erasures: 0,
        }
    }

    /// Takes in a game from the database. Only a long wait keeps the time that it had left.
    pub fn resume(&mut self, mut session: Session, saved: &SavedGame) {
        self.restart_clock(&mut session);
        session.adjust_clock(|clock| clock.kept = saved.time_kept);
        if let Some(left) = saved.time_left {
            session.adjust_clock(|clock| *clock = clock.with_time_left(left, self.now));
        }
        self.sessions.resume(session);
    }

    /// A game that is live, or that ended in this batch.
    pub fn session(&self, game: GameId) -> Result<&Session, Mistake> {
        self.sessions.get(game).ok_or(Mistake::NoGame)
    }

    /// The live games in a channel, oldest first.
    pub fn in_channel(&self, channel: ChannelId) -> impl Iterator<Item = &Session> + Clone {
        self.sessions.in_channel(channel)
    }

    /// A game's buttons work only while it runs, and only in its own channel.
    pub fn is_running_in(&self, channel: ChannelId, game: GameId) -> bool {
        self.sessions.is_in_channel(channel, game)
    }

    pub fn ids_in(&self, channel: ChannelId) -> Vec<GameId> {
        self.in_channel(channel).map(|session| session.meta.id).collect()
    }

    pub fn open_game_just_ended(&self, channel: ChannelId) -> bool {
        self.open_games_ended.get(&channel).is_some_and(|&at| self.now - at < JUST_NOW)
    }

    pub fn note_open_game_ended(&mut self, channel: ChannelId) {
        self.open_games_ended.retain(|_, at| self.now - *at < JUST_NOW);
        self.open_games_ended.insert(channel, self.now);
    }

    pub fn games_where(&self, wanted: impl Fn(&Session) -> bool) -> Vec<GameId> {
        self.sessions
            .iter()
            .filter(|session| wanted(session))
            .map(|session| session.meta.id)
            .collect()
    }

    pub fn take_id(&mut self) -> GameId {
        let id = self.next_id;
        self.next_id.0 += 1;
        id
    }

    pub fn listed_dice(&self) -> Option<DiceSource> {
        let Venue::Terminal { dice: Some(dice) } = &self.venue else { return None };
        Some(DiceSource::listed(dice.iter().copied()))
    }

    /// Stages a new game, and starts its clock.
    pub fn add(&mut self, mut session: Session) -> GameId {
        let game = session.meta.id;
        self.restart_clock(&mut session);
        self.sessions.stage(game, Some(session));
        game
    }

    /// Changes a copy of a game, and stages the copy only if `change` succeeds.
    pub fn edit<E: Into<Refusal>>(
        &mut self,
        game: GameId,
        change: impl FnOnce(&mut Session) -> Result<(), E>,
    ) -> Result<(), Refusal> {
        let mut session = self.session(game)?.clone();
        let version_before = session.version();
        let wait_before = session.wait();
        let clock_before = session.clock;
        change(&mut session).map_err(Into::into)?;
        if session.version() != version_before {
            self.restart_clock(&mut session);
        } else if session.wait() != wait_before {
            self.restart_clock(&mut session);
            // A mover whose board could not be painted may never have seen that it was their turn.
            if session.meta.board.asleep != Some(Sleep::Unseen)
                && let Some(before) = clock_before
            {
                session.adjust_clock(|clock| clock.carry_on_from(before, self.clock_time()));
            }
        }
        // A reminder goes once the clock that it warned of has been set again.
        let is_outdated = session.clock.is_none_or(|clock| {
            clock.wait == Wait::Asleep || (clock.warning.is_some() && session.clock != clock_before)
        });
        if is_outdated && let Some(reminder) = session.meta.board.reminder.take() {
            self.notify(Notice::Unremind(session.meta.place.channel, reminder));
        }
        self.sessions.stage(game, Some(session));
        Ok(())
    }

    /// A change that cannot be refused. It does nothing to a game that is gone.
    pub fn update(&mut self, game: GameId, change: impl FnOnce(&mut Session)) {
        let _ = self.edit(game, |session| {
            change(session);
            Ok::<(), Refusal>(())
        });
    }

    /// Gives up on a game that cannot go on, and frees its channel.
    pub fn set_aside(&mut self, game: GameId) {
        self.sessions.stage(game, None);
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
        self.now
    }

    pub fn set_time(&mut self, now: Moment) {
        self.now = now;
    }

    pub fn has_clocks(&self) -> bool {
        matches!(self.venue, Venue::Discord)
    }

    pub fn settings(&self, guild: Option<GuildId>) -> GuildSettings {
        guild.and_then(|guild| self.guilds.get(&guild)).cloned().unwrap_or_default()
    }

    /// The servers of which the bot is a member.
    pub fn joined_guilds(&self) -> impl Iterator<Item = GuildId> {
        self.guilds.iter().filter(|(_, settings)| settings.joined).map(|(&guild, _)| guild)
    }

    /// Starts the clock afresh. One that was held stays so, since its board is still behind.
    fn restart_clock(&self, session: &mut Session) {
        if !self.has_clocks() || session.meta.kind != SessionKind::Table {
            return;
        }
        let turn_time = self.settings(session.meta.place.guild).turn_time;
        let was_held = session.clock.is_some_and(Clock::is_held);
        session.clock = session.wait().map(|wait| Clock::start(wait, turn_time, self.now));
        if was_held {
            session.adjust_clock(|clock| clock.hold(self.now));
        }
    }

    /// The machine's clock was set forward by this many milliseconds, or back. Waits keep their length.
    pub fn shift_time(&mut self, by: i64) {
        self.now.0 += by;
        if let Clocks::NotStarted(since) | Clocks::StoppedSince(since) = &mut self.clocks {
            since.0 += by;
        }
        self.open_games_ended.clear();
        self.absences.shift_time(by);
        self.adjust_clocks(|clock| clock.shift(by));
    }

    /// The clock of a game or a tournament.
    pub fn clock_of(&self, id: GameId) -> Option<Clock> {
        match self.tournaments.get(id) {
            Some(tournament) => tournament.clock,
            None => self.sessions.get(id)?.clock,
        }
    }

    pub fn adjust_clock_of(&mut self, id: GameId, adjust: impl FnOnce(&mut Clock)) {
        match self.tournaments.get(id).cloned() {
            Some(mut tournament) => {
                tournament.adjust_clock(adjust);
                self.tournaments.stage(tournament);
            }
            None => self.update(id, |session| session.adjust_clock(adjust)),
        }
    }

    /// When Discord lost sight of the server of a game or a tournament, if it has.
    pub fn absent_since(&self, id: GameId) -> Option<Moment> {
        let place = match self.tournaments.get(id) {
            Some(tournament) => Some(tournament.place),
            None => self.sessions.get(id).map(|session| session.meta.place),
        };
        self.absences.since(place?.guild?)
    }

    fn adjust_clocks(&mut self, adjust: impl Fn(&mut Clock)) {
        self.tournaments.adjust_clocks(&adjust);
        self.sessions.adjust_clocks(&adjust);
    }

    /// The moment that the clocks have reached, which is earlier than now while they are stopped.
    pub fn clock_time(&self) -> Moment {
        match self.clocks {
            Clocks::Running => self.now,
            Clocks::NotStarted(since) | Clocks::StoppedSince(since) => since,
        }
    }

    /// Saves what is left of the long waits, so that a restart does not begin them again.
    pub fn save_times_left(&mut self) {
        let until = self.clock_time();
        let left =
            |session: &Session| Some((session.meta.id, session.clock?.long_time_left(until)?));
        let times: Vec<_> = self.sessions.iter().filter_map(left).collect();
        if !times.is_empty() {
            self.write(Write::TimesLeft(times));
        }
    }

    /// The write that says that the bot is up. A day throughout which it was not costs no streak,
    /// but the terminal is there on any day that it is wanted.
    pub fn uptime(&self) -> Option<Write> {
        matches!(self.venue, Venue::Discord).then(|| DailyWrite::Up.into())
    }

    pub fn note_up(&mut self) {
        self.writes.extend(self.uptime());
    }

    /// When the earliest clock needs attention, unless they are stopped.
    pub fn next_alarm(&self) -> Option<Moment> {
        Some(self.first_alarm()?.0)
    }

    fn first_alarm(&self) -> Option<(Moment, GameId)> {
        let Clocks::Running = self.clocks else { return None };
        [self.sessions.next_alarm(), self.tournaments.next_alarm()].into_iter().flatten().min()
    }

    /// The game or tournament whose clock has needed attention for longest, if it did by `then`.
    pub fn due_by(&self, then: Moment) -> Option<GameId> {
        self.first_alarm().filter(|&(at, _)| at <= then.min(self.now)).map(|(_, id)| id)
    }

    pub fn stop_clocks(&mut self) {
        if matches!(self.clocks, Clocks::Running) {
            self.clocks = Clocks::StoppedSince(self.now);
        }
    }

    /// Gives back the time for which the clocks stood, and repaints the boards that show a turn's.
    pub fn start_clocks(&mut self) {
        let (stopped, should_repaint) = match self.clocks {
            Clocks::Running => return,
            Clocks::NotStarted(since) => (since, true),
            Clocks::StoppedSince(since) => (since, self.now - since >= WORTH_REPAINTING),
        };
        self.clocks = Clocks::Running;
        let now = self.now;
        self.adjust_clocks(|clock| *clock = clock.restarted(stopped, now));
        if should_repaint {
            let games = self.games_where(|session| session.wait() == Some(Wait::Turn));
            let tournaments = self.tournaments.ids_where(|tournament| {
                tournament.clock.is_some_and(|clock| clock.wait == Wait::Turn)
            });
            self.notices.extend(games.into_iter().chain(tournaments).map(Notice::Paint));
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

    /// The games that this batch has changed.
    pub fn staged(&self) -> impl Iterator<Item = &Session> {
        self.sessions.changes().map(|change| change.after)
    }

    pub fn changes(&self) -> Batch<'_> {
        let games = self.sessions.changes().collect();
        Batch { tournaments: self.tournaments.changes(), games, writes: &self.writes }
    }

    /// The commit failed: everything is as it was before the batch.
    pub fn undo(&mut self) {
        self.sessions.undo();
        self.tournaments.undo();
        self.writes.clear();
        self.notices.clear();
    }

    /// The commit succeeded, and gave these new ratings. Gives the batch's notices.
    pub fn saved(&mut self, ratings: &[RatingChange]) -> Vec<Notice<GameId>> {
        self.revision += 1;
        for rating in ratings {
            if let Some(session) = self.sessions.get_mut(rating.game)
                && let Some(player) = session.meta.players.get_mut(rating.seat.index())
            {
                player.rated = Some(rating.rated);
            }
        }
        for write in std::mem::take(&mut self.writes) {
            self.remember(write);
        }
        std::mem::take(&mut self.notices)
    }

    /// Keeps what is held in memory in step with a write that was saved.
    fn remember(&mut self, write: Write) {
        match write {
            Write::Setting(guild, setting) => self.guilds.entry(guild).or_default().set(setting),
            Write::GuildJoined(guild) => self.guilds.entry(guild).or_default().joined = true,
            Write::GuildRemoved(guild) => self.guilds.entry(guild).or_default().joined = false,
            Write::Purge(guild) if !self.settings(Some(guild)).joined => {
                self.guilds.remove(&guild);
            }
            Write::Erase(_) => self.erasures += 1,
            _ => {}
        }
    }

    /// Lets go of what ended in the saved batch.
    pub fn drop_ended(&mut self) {
        self.tournaments.keep();
        for session in self.sessions.keep() {
            // The terminal's list of dice carries on into the next game.
            if let Venue::Terminal { dice: Some(dice) } = &mut self.venue
                && session.meta.setup.dice == Dice::Listed
                && session.meta.id >= self.first_id
            {
                dice.drain(..session.dice_thrown().min(dice.len()));
            }
        }
    }
}
