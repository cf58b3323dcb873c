//! What happens to the live games without anyone asking: clocks, and news from Discord. Pure.

use std::time::Duration;

use super::clock::Wait;
use super::live::{Due, LiveGames};
use super::session::Session;
use super::{Notice, Reminder};
use crate::model::{ChannelId, GameId, GuildId, MessageId, Sleep, UserId, Version};
use crate::rules::Closing;
use crate::store::Write;

/// A shorter outage leaves the deadlines on the boards close enough.
const WORTH_REPAINTING: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A game's board is now this message.
    Posted(GameId, MessageId),
    /// A reminder went out as this message.
    Reminded(Reminder, MessageId),
    ChannelDeleted(ChannelId),
    /// A thread was archived or locked, or opened again.
    Thread {
        channel: ChannelId,
        shut: Option<Sleep>,
    },
    GuildRemoved(GuildId),
    /// Leaves every game, and deletes the person everywhere.
    Erase(UserId),
    Write(Write),
}

impl LiveGames {
    pub fn hear(&mut self, event: Event) {
        match event {
            Event::Posted(game, message) => {
                let stage = |live: &Self| live.session(game).map(|session| session.meta.stage);
                let before = stage(self);
                self.amend(game, |session| _ = session.shown_in(Some(message)));
                self.due.extend((stage(self) != before).then_some(Due::Paint(game)));
            }
            Event::Reminded(reminder, message) => self.reminded(reminder, message),
            Event::ChannelDeleted(channel) => {
                if let Some(session) = self.in_channel(channel) {
                    self.abandon(session.meta.id);
                }
            }
            Event::Thread { channel, shut } => {
                if let Some(session) = self.in_channel(channel).filter(|s| s.meta.asleep != shut) {
                    let game = session.meta.id;
                    self.amend(game, |session| session.meta.asleep = shut);
                    self.due.extend(shut.is_none().then_some(Due::Paint(game)));
                }
            }
            Event::GuildRemoved(guild) => {
                for game in self.games_where(|session| session.meta.place.guild == Some(guild)) {
                    self.abandon(game);
                }
                self.writes.push(Write::GuildRemoved(guild));
            }
            Event::Erase(user) => {
                let theirs = |s: &Session| s.meta.seat_of(user).is_some() || s.meta.is_opener(user);
                for game in self.games_where(theirs) {
                    self.amend(game, |session| session.erase(user));
                    self.due.push(Due::Paint(game));
                }
                self.writes.push(Write::Erase(user));
            }
            Event::Write(write) => self.writes.push(write),
        }
    }

    /// A change that cannot be refused. News of a game that is gone means nothing.
    fn amend(&mut self, game: GameId, change: impl FnOnce(&mut Session)) {
        let amended = self.edit(game, |session| {
            change(session);
            Ok(())
        });
        drop(amended);
    }

    fn abandon(&mut self, game: GameId) {
        if self.session(game).is_some_and(Session::is_live) {
            self.amend(game, |session| _ = session.close(Closing::ChannelGone));
            self.notify(Notice::Forget(game));
        }
    }

    fn reminded(&mut self, reminder: Reminder, message: MessageId) {
        let current: Option<Version> = self.session(reminder.game).map(|session| session.version);
        if current == Some(reminder.version) {
            self.amend(reminder.game, |session| session.meta.reminder = Some(message));
        } else {
            self.notify(Notice::Unremind(reminder.place.channel, message));
        }
    }

    /// Lets the clocks run, and corrects the deadlines that people are racing against.
    pub fn start_clocks(&mut self) {
        let first = !std::mem::replace(&mut self.clocks_have_run, true);
        if self.restart_clocks().is_some_and(|stood| first || stood >= WORTH_REPAINTING) {
            let racing = self.games_where(|session| session.wait() == Some(Wait::Turn));
            self.due.extend(racing.into_iter().map(Due::Paint));
        }
    }

    /// Serves up to `most` of the clocks that are due.
    pub fn ring(&mut self, most: usize) {
        for _ in 0..most {
            let Some((_, game)) = self.next_alarm().filter(|&(at, _)| at <= self.now) else {
                return;
            };
            match self.session(game).and_then(|session| session.clock) {
                Some(clock) if clock.deadline <= self.now => self.time_out(game, clock.wait),
                _ => self.half_time(game),
            }
        }
    }

    fn time_out(&mut self, game: GameId, wait: Wait) {
        // A board that never reached the channel has no salt, and nobody could have moved on it.
        let unseen = self.session(game).is_some_and(|session| session.meta.message.is_none());
        if unseen || self.edit(game, |session| Ok(session.time_out(wait)?)).is_err() {
            return self.abandon(game);
        }
        self.due.push(Due::Paint(game));
    }

    fn half_time(&mut self, game: GameId) {
        // Silence may mean that the board was deleted. Painting it finds out, and posts it again.
        self.due.push(Due::Paint(game));
        let unreminded = |s: &&Session| s.wait() == Some(Wait::Turn) && s.meta.reminder.is_none();
        let reminder = self.session(game).filter(unreminded).and_then(|session| {
            Some(Reminder {
                game,
                version: session.version,
                place: session.meta.place,
                board: session.meta.message,
                user: session.mover()?.id,
                deadline: session.clock?.deadline,
            })
        });
        if let Some(reminder) = reminder {
            self.notify(Notice::Remind(reminder));
        }
        self.amend(game, |session| {
            session.clock.iter_mut().for_each(|clock| clock.half_time = None)
        });
    }
}
