//! The games and tournaments in memory, indexed by channel and by alarm, with what a batch has
//! changed. Pure.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::model::{Activity, ChannelId, Clock, GameId, Session};
use crate::text::Moment;

#[derive(Debug, Default)]
pub struct Activities {
    all: HashMap<GameId, Activity>,
    channels: BTreeSet<(ChannelId, GameId)>,
    alarms: BTreeSet<(Moment, GameId)>,
    /// Each staged one as the database has it. In id order, an ending precedes the next opening.
    before: BTreeMap<GameId, Option<Activity>>,
}

fn alarm_of(activity: &Activity) -> Option<(Moment, GameId)> {
    Some((activity.clock()?.alarm()?, activity.number()))
}

impl Activities {
    pub fn get(&self, id: GameId) -> Option<&Activity> {
        self.all.get(&id)
    }

    /// For a change that needs no saving, and moves neither the game's channel nor its clock.
    pub fn session_mut(&mut self, game: GameId) -> Option<&mut Session> {
        if let Activity::Game(session) = self.all.get_mut(&game)? { Some(session) } else { None }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Activity> {
        self.all.values()
    }

    /// Those that are live and have a board in the channel, oldest first.
    pub fn in_channel(&self, channel: ChannelId) -> impl Iterator<Item = &Activity> + Clone {
        let ids = self.channels.range((channel, GameId(0))..=(channel, GameId(u64::MAX)));
        ids.filter_map(|&(_, id)| self.get(id))
    }

    pub fn next_alarm(&self) -> Option<(Moment, GameId)> {
        self.alarms.first().copied()
    }

    pub fn adjust_clocks(&mut self, adjust: impl Fn(&mut Clock)) {
        for activity in self.all.values_mut() {
            activity.adjust_clock(&adjust);
        }
        self.alarms = self.iter().filter_map(alarm_of).collect();
    }

    /// Takes one in as the database has it.
    pub fn resume(&mut self, activity: Activity) {
        self.put(activity.number(), Some(activity));
    }

    /// Replaces one, or with `None` removes it, in a way that [`Activities::undo`] takes back.
    pub fn stage(&mut self, id: GameId, activity: Option<Activity>) {
        let before = self.put(id, activity);
        self.before.entry(id).or_insert(before);
    }

    /// Each staged one, before the batch and now.
    pub fn changes(&self) -> impl Iterator<Item = (Option<&Activity>, &Activity)> {
        self.before.iter().filter_map(|(&id, before)| Some((before.as_ref(), self.get(id)?)))
    }

    pub fn undo(&mut self) {
        for (id, before) in std::mem::take(&mut self.before) {
            self.put(id, before);
        }
    }

    /// The commit succeeded. Takes out those that ended in it, and gives them.
    pub fn keep(&mut self) -> Vec<Activity> {
        let mut ended = Vec::new();
        for id in std::mem::take(&mut self.before).into_keys() {
            if !self.get(id).is_some_and(Activity::is_live) {
                ended.extend(self.put(id, None));
            } else if let Some(session) = self.session_mut(id) {
                session.mark_saved();
            }
        }
        ended
    }

    fn put(&mut self, id: GameId, activity: Option<Activity>) -> Option<Activity> {
        let old = self.all.remove(&id);
        if let Some(old) = &old {
            self.channels.remove(&(old.place().channel, id));
            if let Some(alarm) = alarm_of(old) {
                self.alarms.remove(&alarm);
            }
        }
        if let Some(activity) = activity {
            if activity.is_live() && activity.has_board() {
                self.channels.insert((activity.place().channel, id));
            }
            self.alarms.extend(alarm_of(&activity));
            self.all.insert(id, activity);
        }
        old
    }
}
