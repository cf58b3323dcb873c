//! The sessions in memory, indexed by channel and by alarm, with what a batch has changed. Pure.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::model::{ChannelId, Clock, GameId, Session, SessionKind};
use crate::store::Change;
use crate::text::Moment;

#[derive(Debug, Default)]
pub struct Sessions {
    /// Boxed, so that the map's spare room costs little.
    all: HashMap<GameId, Box<Session>>,
    channels: BTreeSet<(ChannelId, GameId)>,
    alarms: BTreeSet<(Moment, GameId)>,
    /// Each staged game as the database has it. In id order, an ending precedes the next opening.
    before: BTreeMap<GameId, Option<Box<Session>>>,
}

fn alarm_of(session: &Session) -> Option<(Moment, GameId)> {
    Some((session.clock?.alarm()?, session.meta.id))
}

impl Sessions {
    pub fn get(&self, game: GameId) -> Option<&Session> {
        self.all.get(&game).map(Box::as_ref)
    }

    /// For a change that needs no saving, and moves neither the game's channel nor its clock.
    pub fn get_mut(&mut self, game: GameId) -> Option<&mut Session> {
        self.all.get_mut(&game).map(Box::as_mut)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Session> {
        self.all.values().map(Box::as_ref)
    }

    /// The live games in a channel, oldest first.
    pub fn in_channel(&self, channel: ChannelId) -> impl Iterator<Item = &Session> + Clone {
        let games = self.channels.range((channel, GameId(0))..=(channel, GameId(u64::MAX)));
        games.filter_map(|&(_, game)| self.get(game))
    }

    pub fn is_in_channel(&self, channel: ChannelId, game: GameId) -> bool {
        self.channels.contains(&(channel, game))
    }

    pub fn next_alarm(&self) -> Option<(Moment, GameId)> {
        self.alarms.first().copied()
    }

    pub fn adjust_clocks(&mut self, adjust: impl Fn(&mut Clock)) {
        for session in self.all.values_mut() {
            session.adjust_clock(&adjust);
        }
        self.alarms = self.iter().filter_map(alarm_of).collect();
    }

    /// Takes in a game as the database has it.
    pub fn resume(&mut self, session: Session) {
        self.put(session.meta.id, Some(Box::new(session)));
    }

    /// Replaces a game, or with `None` removes it, in a way that [`Sessions::undo`] takes back.
    pub fn stage(&mut self, game: GameId, session: Option<Session>) {
        let before = self.put(game, session.map(Box::new));
        self.before.entry(game).or_insert(before);
    }

    pub fn changes(&self) -> impl Iterator<Item = Change<'_>> {
        self.before.iter().filter_map(|(&game, before)| {
            Some(Change { before: before.as_deref(), after: self.get(game)? })
        })
    }

    pub fn undo(&mut self) {
        for (game, before) in std::mem::take(&mut self.before) {
            self.put(game, before);
        }
    }

    /// The commit succeeded. Takes out the games that ended in it, and gives them.
    pub fn keep(&mut self) -> Vec<Session> {
        let mut ended = Vec::new();
        for game in std::mem::take(&mut self.before).into_keys() {
            match self.get_mut(game) {
                Some(session) if session.is_live() => session.mark_saved(),
                _ => ended.extend(self.put(game, None).map(|session| *session)),
            }
        }
        ended
    }

    fn put(&mut self, game: GameId, session: Option<Box<Session>>) -> Option<Box<Session>> {
        let old = self.all.remove(&game);
        if let Some(old) = &old {
            self.channels.remove(&(old.meta.place.channel, game));
            if let Some(alarm) = alarm_of(old) {
                self.alarms.remove(&alarm);
            }
        }
        if let Some(session) = session {
            if session.is_live() && session.meta.kind == SessionKind::Table {
                self.channels.insert((session.meta.place.channel, game));
            }
            self.alarms.extend(alarm_of(&session));
            self.all.insert(game, session);
        }
        old
    }
}
