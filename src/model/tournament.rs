//! A tournament: many people's runs on the same dice.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    BoardState, Clock, Fingerprint, GameId, GameRef, MessageId, Mistake, Person, Place,
    SummaryKind, TableSummary, TournamentId, UserId, Wait,
};
use crate::games::RunGame;
use crate::games::run::RunResult;
use crate::games::skill::accuracy;
use crate::rules::{Closing, Illegal, Secret};
use crate::text::{Language, Moment};

pub const MOST_ENTRANTS: usize = 100;

/// This and [`Run`] are stored as JSON, so their names never change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Open,
    Finished,
    Closed(Closing),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub heat: u32,
    pub game: u64,
    /// `None` while it is being played.
    pub result: Option<RunResult>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub person: Person,
    pub first_heat: u32,
    pub runs: Vec<Run>,
}

/// An entrant's line in the standings.
#[derive(Clone, Copy, Debug)]
pub struct Ranked<'a> {
    pub entrant: &'a Entrant,
    /// Level entrants share one.
    pub rank: usize,
    pub half_points: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    pub id: TournamentId,
    pub place: Place,
    pub game: RunGame,
    pub heats: u32,
    pub status: Status,
    pub secret: Secret,
    /// The id of its first message.
    pub salt: Option<String>,
    pub board: BoardState,
    /// From 1, and 0 while a tournament waits to start.
    pub heat: u32,
    pub opener: Option<Person>,
    pub opened_at: Moment,
    /// Its public messages'.
    pub language: Language,
    pub entrants: Vec<Entrant>,
    /// `None` once it is over.
    pub clock: Option<Clock>,
}

impl Entrant {
    pub fn run(&self, heat: u32) -> Option<&Run> {
        self.runs.iter().find(|run| run.heat == heat)
    }

    pub fn result(&self, heat: u32) -> Option<&RunResult> {
        self.run(heat)?.result.as_ref()
    }

    pub fn has_finished(&self, heat: u32) -> bool {
        self.result(heat).is_some_and(|result| result.is_finished)
    }
}

impl Tournament {
    pub fn new(
        id: TournamentId,
        place: Place,
        game: RunGame,
        heats: u32,
        secret: Secret,
        now: Moment,
    ) -> Self {
        Self {
            id,
            place,
            game,
            heats,
            status: Status::Open,
            secret,
            salt: None,
            board: BoardState::default(),
            heat: 0,
            opener: None,
            opened_at: now,
            language: Language::ENGLISH,
            entrants: Vec::new(),
            clock: None,
        }
    }

    /// As its buttons name it.
    pub fn reference(&self) -> GameRef {
        GameRef::new(self.id.number(), &self.secret)
    }

    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::new(&self.secret, self.salt.as_deref(), self.board.message)
    }

    pub fn summary(&self) -> TableSummary {
        TableSummary {
            game: self.reference(),
            kind: SummaryKind::Tournament,
            spec: self.game.spec,
            board: self.board.message.map(|message| (self.place, message)),
            opener: self.opener.as_ref().map(|opener| opener.name.clone()),
        }
    }

    pub fn is_open(&self) -> bool {
        self.status == Status::Open
    }

    /// After its last heat it stays live, and sealed, until every finished run has its review.
    pub fn is_live(&self) -> bool {
        match self.status {
            Status::Open => true,
            Status::Finished => self.unreviewed().next().is_some(),
            Status::Closed(_) => false,
        }
    }

    /// The finished runs that have no review yet.
    pub fn unreviewed(&self) -> impl Iterator<Item = GameId> {
        let runs = self.entrants.iter().flat_map(|entrant| &entrant.runs);
        runs.filter(|run| run.result.as_ref().is_some_and(RunResult::awaits_review))
            .map(|run| GameId(run.game))
    }

    /// What the clock is for, unless play is over.
    pub fn wait(&self) -> Option<Wait> {
        if !self.is_open() {
            None
        } else if self.heat == 0 {
            Some(Wait::Lobby)
        } else if self.board.asleep.is_some() {
            Some(Wait::Asleep)
        } else {
            Some(Wait::Turn)
        }
    }

    pub fn heat_time(&self) -> Duration {
        self.game.run.heat_time
    }

    /// The opener of a lobby that could start.
    pub fn keeping_others_waiting(&self) -> Option<&Person> {
        if self.heat == 0 && self.entrants.len() >= 2 { self.opener.as_ref() } else { None }
    }

    pub fn is_opener(&self, user: UserId) -> bool {
        self.opener.as_ref().is_some_and(|opener| opener.id == user)
    }

    /// Ends it with no result.
    pub fn close(&mut self, closing: Closing) -> Result<(), Illegal> {
        if !self.is_live() {
            return Err(Illegal::Over);
        }
        self.status = Status::Closed(closing);
        Ok(())
    }

    /// Notes a message of its own. The first one fixes the salt, before any die.
    pub fn shown_in(&mut self, message: Option<MessageId>) {
        self.salt.get_or_insert_with(|| message.map(|id| id.to_string()).unwrap_or_default());
        self.board.message = self.board.message.max(message);
    }

    /// The salt of this heat's runs, to which each round adds its own number.
    pub fn heat_salt(&self) -> String {
        format!("{}:{}", self.salt.as_deref().unwrap_or_default(), self.heat)
    }

    pub fn entrant(&self, user: UserId) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.person.id == user)
    }

    pub fn entrant_mut(&mut self, user: UserId) -> Option<&mut Entrant> {
        self.entrants.iter_mut().find(|entrant| entrant.person.id == user)
    }

    pub fn rename(&mut self, person: &Person) {
        if let Some(entrant) = self.entrant_mut(person.id) {
            entrant.person = person.clone();
        }
    }

    /// Notes that `user` has begun the open heat.
    pub fn add_run(&mut self, user: UserId, game: GameId) {
        let heat = self.heat;
        if let Some(entrant) = self.entrant_mut(user) {
            entrant.runs.push(Run { heat, game: game.0, result: None });
        }
    }

    /// The run with this number, and whose it is.
    pub fn run(&self, game: GameId) -> Option<(&Entrant, &Run)> {
        self.entrants.iter().find_map(|entrant| {
            Some((entrant, entrant.runs.iter().find(|run| run.game == game.0)?))
        })
    }

    pub fn run_mut(&mut self, game: GameId) -> Option<&mut Run> {
        let mut runs = self.entrants.iter_mut().flat_map(|entrant| &mut entrant.runs);
        runs.find(|run| run.game == game.0)
    }

    /// The runs that are still being played.
    pub fn unscored(&self) -> Vec<GameId> {
        let runs = self.entrants.iter().flat_map(|entrant| &entrant.runs);
        runs.filter(|run| run.result.is_none()).map(|run| GameId(run.game)).collect()
    }

    /// Whether the open heat has nobody left to wait for.
    pub fn is_heat_played(&self) -> bool {
        self.is_open()
            && self.heat > 0
            && self.field().all(|entrant| entrant.result(self.heat).is_some())
    }

    /// Checks that `user` may join.
    pub fn admit(&self, user: UserId) -> Result<(), Mistake> {
        if self.entrant(user).is_some() {
            Err(Mistake::AlreadySeated)
        } else if self.entrants.len() >= MOST_ENTRANTS {
            Err(Mistake::TournamentFull)
        } else if self.heat >= self.heats {
            Err(Mistake::AlreadyStarted)
        } else {
            Ok(())
        }
    }

    /// A latecomer begins with the next heat.
    pub fn join(&mut self, person: &Person) {
        let first_heat = self.heat + 1;
        self.entrants.push(Entrant { person: person.clone(), first_heat, runs: Vec::new() });
        if let Some(clock) = &mut self.clock
            && clock.wait == Wait::Lobby
        {
            clock.extend();
        }
    }

    /// If the opener goes, the next entrant takes over.
    pub fn remove(&mut self, user: UserId) {
        self.entrants.retain(|entrant| entrant.person.id != user);
        if self.is_opener(user) {
            self.opener = self.entrants.first().map(|heir| heir.person.clone());
        }
    }

    /// Those who may play the heat that is open.
    pub fn field(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(|entrant| entrant.first_heat <= self.heat)
    }

    /// The heats whose scores may be shown.
    pub fn heats_closed(&self) -> u32 {
        if self.status == Status::Finished { self.heat } else { self.heat.saturating_sub(1) }
    }

    /// Each entrant's: two for each run beaten in a closed heat, and one for each that was level.
    fn half_points(&self) -> Vec<u32> {
        let mut totals = vec![0; self.entrants.len()];
        for heat in 1..=self.heats_closed() {
            let scores: Vec<_> =
                self.entrants.iter().map(|entrant| Some(entrant.result(heat)?.score)).collect();
            for (total, score) in totals.iter_mut().zip(&scores) {
                let Some(score) = score else { continue };
                let against = |other| u32::from(other < score) + u32::from(other <= score);
                // Less the one for being level with themselves.
                *total += scores.iter().flatten().map(against).sum::<u32>() - 1;
            }
        }
        totals
    }

    /// Best first.
    pub fn standings(&self) -> Vec<Ranked<'_>> {
        let ranked = |(entrant, half_points)| Ranked { entrant, rank: 0, half_points };
        let mut standings: Vec<Ranked<'_>> =
            self.entrants.iter().zip(self.half_points()).map(ranked).collect();
        standings.sort_by_key(|ranked| std::cmp::Reverse(ranked.half_points));
        for index in 0..standings.len() {
            let level = standings[..index]
                .last()
                .filter(|above| above.half_points == standings[index].half_points);
            standings[index].rank = level.map_or(index + 1, |above| above.rank);
        }
        standings
    }

    /// All who rank first, once it is finished, if they had anyone to beat.
    pub fn winners(&self) -> Vec<&Entrant> {
        if self.status != Status::Finished {
            return Vec::new();
        }
        self.standings()
            .into_iter()
            .filter(|ranked| ranked.rank == 1 && ranked.half_points > 0)
            .map(|ranked| ranked.entrant)
            .collect()
    }

    /// The best accuracy among those who finished every run, and who had it.
    pub fn most_accurate(&self) -> Option<(u32, Vec<&Entrant>)> {
        let overall = |entrant: &Entrant| {
            let reviews =
                || entrant.runs.iter().filter_map(|run| run.result.as_ref()?.review.as_ref());
            if !(1..=self.heats).all(|heat| entrant.has_finished(heat)) {
                return None;
            }
            accuracy(
                reviews().map(|review| review.cost).sum(),
                reviews().map(|review| review.stake).sum(),
            )
        };
        let best = self.entrants.iter().filter_map(overall).max()?;
        Some((
            best,
            self.entrants.iter().filter(|entrant| overall(entrant) == Some(best)).collect(),
        ))
    }
}
