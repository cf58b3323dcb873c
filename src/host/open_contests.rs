//! The tournaments that are open, staged as the live games are. Pure.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::model::contest::Contest;
use crate::model::{Clock, GameId};
use crate::store::contests::ContestChange;
use crate::text::Moment;

#[derive(Debug, Default)]
pub struct OpenContests {
    contests: HashMap<GameId, Contest>,
    alarms: BTreeSet<(Moment, GameId)>,
    /// Each staged contest as the database has it.
    before: BTreeMap<GameId, Option<Contest>>,
}

impl OpenContests {
    /// One that is open, or that closed in this batch.
    pub fn get(&self, id: GameId) -> Option<&Contest> {
        self.contests.get(&id)
    }

    pub fn ids_where(&self, wanted: impl Fn(&Contest) -> bool) -> Vec<GameId> {
        self.contests
            .values()
            .filter(|contest| contest.is_open() && wanted(contest))
            .map(|contest| contest.id)
            .collect()
    }

    pub fn next_alarm(&self) -> Option<(Moment, GameId)> {
        self.alarms.first().copied()
    }

    pub fn resume(&mut self, contest: Contest) {
        self.put(contest.id, Some(contest));
    }

    pub fn stage(&mut self, contest: Contest) {
        let id = contest.id;
        let before = self.put(id, Some(contest));
        self.before.entry(id).or_insert(before);
    }

    pub fn adjust_clocks(&mut self, adjust: impl Fn(&mut Clock)) {
        for contest in self.contests.values_mut() {
            contest.adjust_clock(&adjust);
        }
        self.alarms = self
            .contests
            .values()
            .filter_map(|contest| Some((contest.alarm()?, contest.id)))
            .collect();
    }

    pub fn changes(&self) -> Vec<ContestChange<'_>> {
        self.before
            .iter()
            .filter_map(|(&id, before)| {
                Some(ContestChange { before: before.as_ref(), after: self.get(id)? })
            })
            .collect()
    }

    pub fn undo(&mut self) {
        for (id, before) in std::mem::take(&mut self.before) {
            self.put(id, before);
        }
    }

    /// The commit succeeded, so those that closed can go.
    pub fn keep(&mut self) {
        for id in std::mem::take(&mut self.before).into_keys() {
            if self.get(id).is_some_and(|contest| !contest.is_open()) {
                self.put(id, None);
            }
        }
    }

    fn put(&mut self, id: GameId, contest: Option<Contest>) -> Option<Contest> {
        let old = self.contests.remove(&id);
        if let Some(alarm) = old.as_ref().and_then(Contest::alarm) {
            self.alarms.remove(&(alarm, id));
        }
        if let Some(contest) = contest {
            self.alarms.extend(contest.alarm().map(|alarm| (alarm, id)));
            self.contests.insert(id, contest);
        }
        old
    }
}
