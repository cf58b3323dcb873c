//! All the live games. Pure, given the time.
//!
//! Changes are staged: [`LiveGames::changes`] lists them for the store, and then either
//! [`LiveGames::keep`] or [`LiveGames::undo`] follows.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::time::Duration;

use super::open_contests::OpenContests;
use super::{Notice, Response};
use crate::model::{
    ChannelId, Clock, GameId, GuildId, GuildSettings, Mistake, Refusal, Session, Wait,
};
use crate::rules::{Dice, DiceSource};
use crate::store::{Batch, Change, RatingChange, Write};
use crate::text::Moment;
use crate::view::board::transcript::transcript;
use crate::view::board::{Board, board};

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
    pub contests: OpenContests,
    venue: Venue,
    now: Moment,
    clocks: Clocks,
    next_id: GameId,
    /// The first game that this process opened.
    first_id: GameId,
    guilds: HashMap<GuildId, GuildSettings>,
    /// When a game open to anyone was last won in a channel, for a short while.
    open_games_ended: HashMap<ChannelId, Moment>,
    sessions: HashMap<GameId, Box<Session>>,
    channels: BTreeSet<(ChannelId, GameId)>,
    alarms: BTreeSet<(Moment, GameId)>,
    /// Each staged game as the database has it. In id order, an ending precedes the next opening.
    before: BTreeMap<GameId, Option<Box<Session>>>,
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
            contests: OpenContests::default(),
            venue,
            now,
            clocks: Clocks::NotStarted(now),
            next_id,
            first_id: next_id,
            guilds,
            open_games_ended: HashMap::new(),
            sessions: HashMap::new(),
            channels: BTreeSet::new(),
            alarms: BTreeSet::new(),
            before: BTreeMap::new(),
            writes: Vec::new(),
            notices: Vec::new(),
            revision: 0,
            erasures: 0,
        }
    }

    /// Takes in a game from the database. Only a long wait keeps the time that it had left.
    pub fn resume(&mut self, mut session: Session, time_left: Option<Duration>) {
        self.restart_clock(&mut session);
        if let (Some(clock), Some(left)) = (&mut session.clock, time_left) {
            *clock = clock.with_time_left(left, self.now);
        }
        self.put(session.meta.id, Some(Box::new(session)));
    }

    /// A game that is live, or that ended in this batch.
    pub fn session(&self, game: GameId) -> Result<&Session, Mistake> {
        self.sessions.get(&game).map(Box::as_ref).ok_or(Mistake::NoGame)
    }

    /// The live games in a channel, oldest first.
    pub fn in_channel(&self, channel: ChannelId) -> impl Iterator<Item = &Session> + Clone {
        let games = self.channels.range((channel, GameId(0))..=(channel, GameId(u64::MAX)));
        games.filter_map(|&(_, game)| self.session(game).ok())
    }

    /// A game's buttons work only while it runs, and only in its own channel.
    pub fn is_running_in(&self, channel: ChannelId, game: GameId) -> bool {
        self.channels.contains(&(channel, game))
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
            .values()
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
        self.stage(game, Some(session));
        game
    }

    /// Changes a copy of a game, and stages the copy only if `change` succeeds.
    pub fn edit<E: Into<Refusal>>(
        &mut self,
        game: GameId,
        change: impl FnOnce(&mut Session) -> Result<(), E>,
    ) -> Result<(), Refusal> {
        let mut session = self.session(game)?.clone();
        let (waited_for, clock_before) = ((session.version(), session.wait()), session.clock);
        change(&mut session).map_err(Into::into)?;
        if waited_for != (session.version(), session.wait()) {
            self.restart_clock(&mut session);
        }
        // A reminder goes once the clock that it warned of has been set again.
        let is_outdated = session.clock.is_none_or(|clock| {
            clock.wait == Wait::Asleep || (clock.warning.is_some() && session.clock != clock_before)
        });
        if let Some(reminder) = session.meta.reminder.take_if(|_| is_outdated) {
            self.notify(Notice::Unremind(session.meta.place.channel, reminder));
        }
        self.stage(game, Some(session));
        Ok(())
    }

    /// A change that cannot be refused.
    pub fn update(&mut self, game: GameId, change: impl FnOnce(&mut Session)) {
        // News of a game that is gone means nothing.
        let _ = self.edit(game, |session| {
            change(session);
            Ok::<(), Refusal>(())
        });
    }

    /// Gives up on a game that cannot go on, and frees its channel.
    pub fn set_aside(&mut self, game: GameId) {
        self.stage(game, None);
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

    fn stage(&mut self, game: GameId, session: Option<Session>) {
        let before = self.put(game, session.map(Box::new));
        self.before.entry(game).or_insert(before);
    }

    /// The only place where the indexes change.
    fn put(&mut self, game: GameId, session: Option<Box<Session>>) -> Option<Box<Session>> {
        let old = self.sessions.remove(&game);
        if let Some(old) = &old {
            self.channels.remove(&(old.meta.place.channel, game));
            if let Some(alarm) = old.clock.and_then(Clock::alarm) {
                self.alarms.remove(&(alarm, game));
            }
        }
        if let Some(session) = session {
            // A run takes no table, except in the terminal.
            if session.is_live() && (session.meta.contest.is_none() || !self.has_clocks()) {
                self.channels.insert((session.meta.place.channel, game));
            }
            self.alarms.extend(session.clock.and_then(Clock::alarm).map(|alarm| (alarm, game)));
            self.sessions.insert(game, session);
        }
        old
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
        let (turn_time, was_held) = (
            self.settings(session.meta.place.guild).turn_time,
            session.clock.is_some_and(Clock::is_held),
        );
        let wait = session.wait().filter(|_| self.has_clocks() && session.meta.contest.is_none());
        session.clock = wait.map(|wait| Clock::start(wait, turn_time, self.now));
        if let Some(clock) = session.clock.as_mut().filter(|_| was_held) {
            clock.hold(self.now);
        }
    }

    /// The machine's clock was set forward by this many milliseconds, or back. Waits keep their length.
    pub fn shift_time(&mut self, by: i64) {
        self.now.0 += by;
        if let Clocks::NotStarted(since) | Clocks::StoppedSince(since) = &mut self.clocks {
            since.0 += by;
        }
        self.open_games_ended.clear();
        self.adjust_clocks(|clock| clock.shift(by));
    }

    fn adjust_clocks(&mut self, adjust: impl Fn(&mut Clock)) {
        self.contests.adjust_clocks(&adjust);
        self.alarms.clear();
        for (&game, session) in &mut self.sessions {
            session.clock.iter_mut().for_each(&adjust);
            self.alarms.extend(session.clock.and_then(Clock::alarm).map(|alarm| (alarm, game)));
        }
    }

    /// Saves what is left of the long waits, so that a restart does not begin them again.
    pub fn save_times_left(&mut self) {
        let until = match self.clocks {
            Clocks::Running => self.now,
            Clocks::NotStarted(since) | Clocks::StoppedSince(since) => since,
        };
        let left =
            |game: GameId, session: &Session| Some((game, session.clock?.long_time_left(until)?));
        let times: Vec<_> =
            self.sessions.iter().filter_map(|(&game, session)| left(game, session)).collect();
        if !times.is_empty() {
            self.write(Write::TimesLeft(times));
        }
    }

    /// When the earliest clock needs attention, unless they are stopped.
    pub fn next_alarm(&self) -> Option<Moment> {
        Some(self.first_alarm()?.0)
    }

    fn first_alarm(&self) -> Option<(Moment, GameId)> {
        let first =
            self.alarms.first().copied().into_iter().chain(self.contests.next_alarm()).min();
        first.filter(|_| matches!(self.clocks, Clocks::Running))
    }

    /// The game or contest whose clock has needed attention for longest, if it did by `then`.
    pub fn due_by(&self, then: Moment) -> Option<GameId> {
        self.first_alarm().filter(|&(at, _)| at <= then.min(self.now)).map(|(_, id)| id)
    }

    pub fn stop_clocks(&mut self) {
        if matches!(self.clocks, Clocks::Running) {
            self.clocks = Clocks::StoppedSince(self.now);
        }
    }

    /// Gives back the time for which the clocks stood, and corrects the boards of those racing one.
    pub fn start_clocks(&mut self) {
        let (stopped, repaint) = match std::mem::replace(&mut self.clocks, Clocks::Running) {
            Clocks::Running => return,
            Clocks::NotStarted(since) => (since, true),
            Clocks::StoppedSince(since) => (since, self.now - since >= WORTH_REPAINTING),
        };
        let now = self.now;
        self.adjust_clocks(|clock| *clock = clock.restarted(stopped, now));
        let mut racing = self.games_where(|session| repaint && session.wait() == Some(Wait::Turn));
        racing.extend(self.contests.ids_where(|contest| {
            repaint && contest.clock.is_some_and(|clock| clock.wait == Wait::Turn)
        }));
        self.notices.extend(racing.into_iter().map(Notice::Paint));
    }

    /// How many erasures are saved. What was read while this was lower may hold an erased person.
    pub fn erasures(&self) -> u64 {
        self.erasures
    }

    /// Whatever comes after an erasure must not be erased with it.
    pub fn is_batch_closed(&self) -> bool {
        matches!(self.writes.last(), Some(Write::Erase(_)))
    }

    /// The games that this batch has changed.
    pub fn staged(&self) -> impl Iterator<Item = &Session> {
        self.before.keys().filter_map(|&game| self.session(game).ok())
    }

    pub fn changes(&self) -> Batch<'_> {
        let changes = self.before.iter().filter_map(|(&game, before)| {
            Some(Change { before: before.as_deref(), after: self.session(game).ok()? })
        });
        Batch { contests: self.contests.changes(), games: changes.collect(), writes: &self.writes }
    }

    /// The commit failed: everything is as it was before the batch.
    pub fn undo(&mut self) {
        for (game, before) in std::mem::take(&mut self.before) {
            self.put(game, before);
        }
        self.contests.undo();
        self.writes.clear();
        self.notices.clear();
    }

    /// The commit succeeded. `answer` may draw boards before finished games are let go.
    pub fn keep(&mut self, ratings: &[RatingChange], answer: impl FnOnce(&Self)) -> Vec<Notice> {
        self.revision += 1;
        for rating in ratings {
            let session = self.sessions.get_mut(&rating.game);
            if let Some(player) = session.and_then(|s| s.meta.players.get_mut(rating.seat.index()))
            {
                player.rated = Some(rating.rated);
            }
        }
        for write in self.writes.drain(..) {
            match write {
                Write::Setting(guild, setting) => {
                    self.guilds.entry(guild).or_default().set(setting)
                }
                Write::GuildJoined(guild) => self.guilds.entry(guild).or_default().joined = true,
                Write::GuildRemoved(guild) => self.guilds.entry(guild).or_default().joined = false,
                Write::Purge(guild)
                    if !self.guilds.get(&guild).is_some_and(|settings| settings.joined) =>
                {
                    _ = self.guilds.remove(&guild)
                }
                Write::Erase(_) => self.erasures += 1,
                _ => {}
            }
        }
        let notices = std::mem::take(&mut self.notices).into_iter();
        let notices = notices.filter_map(|notice| self.draw_notice(notice)).collect();
        answer(self);
        self.contests.keep();
        for game in std::mem::take(&mut self.before).into_keys() {
            self.release_if_over(game);
        }
        notices
    }

    /// Lets go of a saved game if it is over.
    fn release_if_over(&mut self, game: GameId) {
        let Some(session) = self.sessions.get_mut(&game) else { return };
        if session.is_live() {
            return session.mark_saved();
        }
        if let Venue::Terminal { dice: Some(dice) } = &mut self.venue
            && session.meta.setup.dice == Dice::Listed
            && game >= self.first_id
        {
            dice.drain(..session.dice_thrown().min(dice.len()));
        }
        self.put(game, None);
    }

    fn board(&self, game: GameId) -> Result<Board, Refusal> {
        if let Some(contest) = self.contests.get(game) {
            return Ok(crate::view::contest::board(contest, self.revision));
        }
        let session = self.session(game)?;
        let mut board = board(session, self.revision);
        if !self.has_clocks() {
            board.transcript = transcript(session).map(Box::new);
        }
        Ok(board)
    }

    pub fn draw(&self, response: Response<GameId>) -> Result<Response, Refusal> {
        Ok(match response {
            Response::Post(game) => Response::Post(self.board(game)?),
            Response::Update(game) => Response::Update(self.board(game)?),
            Response::Message(view, audience) => Response::Message(view, audience),
            Response::Replace(view) => Response::Replace(view),
            Response::Form(form) => Response::Form(form),
        })
    }

    fn draw_notice(&self, notice: Notice<GameId>) -> Option<Notice> {
        Some(match notice {
            Notice::Paint(game) => Notice::Paint(Box::new(self.board(game).ok()?)),
            Notice::Forget(game) => Notice::Forget(game),
            Notice::Probe => Notice::Probe,
            Notice::Ping(ping) => Notice::Ping(ping),
            Notice::Woken(game) => Notice::Woken(game),
            Notice::Remind(reminder) => Notice::Remind(reminder),
            Notice::Unremind(channel, message) => Notice::Unremind(channel, message),
        })
    }
}
