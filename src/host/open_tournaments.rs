//! The tournaments that are open, staged as the live games are. Pure.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::model::tournament::Tournament;
use crate::model::{Clock, GameId};
use crate::store::tournaments::TournamentChange;
use crate::text::Moment;

#[derive(Debug, Default)]
pub struct OpenTournaments {
    tournaments: HashMap<GameId, Tournament>,
    alarms: BTreeSet<(Moment, GameId)>,
    /// Each staged tournament as the database has it.
    before: BTreeMap<GameId, Option<Tournament>>,
}

impl OpenTournaments {
    /// One that is open, or that closed in this batch.
    pub fn get(&self, id: GameId) -> Option<&Tournament> {
        self.tournaments.get(&id)
    }

    pub fn ids_where(&self, wanted: impl Fn(&Tournament) -> bool) -> Vec<GameId> {
        self.tournaments
            .values()
            .filter(|tournament| tournament.is_open() && wanted(tournament))
            .map(|tournament| tournament.id)
            .collect()
    }

    pub fn next_alarm(&self) -> Option<(Moment, GameId)> {
        self.alarms.first().copied()
    }

    pub fn resume(&mut self, tournament: Tournament) {
        self.put(tournament.id, Some(tournament));
    }

    pub fn stage(&mut self, tournament: Tournament) {
        let id = tournament.id;
        let before = self.put(id, Some(tournament));
        self.before.entry(id).or_insert(before);
    }

    pub fn adjust_clocks(&mut self, adjust: impl Fn(&mut Clock)) {
        for tournament in self.tournaments.values_mut() {
            tournament.adjust_clock(&adjust);
        }
        self.alarms = self
            .tournaments
            .values()
            .filter_map(|tournament| Some((tournament.alarm()?, tournament.id)))
            .collect();
    }

    pub fn changes(&self) -> Vec<TournamentChange<'_>> {
        self.before
            .iter()
            .filter_map(|(&id, before)| {
                Some(TournamentChange { before: before.as_ref(), after: self.get(id)? })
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
            if self.get(id).is_some_and(|tournament| !tournament.is_open()) {
                self.put(id, None);
            }
        }
    }

    fn put(&mut self, id: GameId, tournament: Option<Tournament>) -> Option<Tournament> {
        let old = self.tournaments.remove(&id);
        if let Some(alarm) = old.as_ref().and_then(Tournament::alarm) {
            self.alarms.remove(&(alarm, id));
        }
        if let Some(tournament) = tournament {
            self.alarms.extend(tournament.alarm().map(|alarm| (alarm, id)));
            self.tournaments.insert(id, tournament);
        }
        old
    }
}
