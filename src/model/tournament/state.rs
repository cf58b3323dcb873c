//! A tournament, from its lobby to its end.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Entrant, Honour, Presence, Run, awards};
use crate::games::RunGame;
use crate::games::run::RunResult;
use crate::model::{
    BoardState, Clock, Fingerprint, GameId, GameRef, MessageId, Mistake, Person, Place,
    SummaryKind, TableSummary, TournamentId, UserId, Wait,
};
use crate::rules::{Closing, Illegal, Secret};
use crate::text::{Language, Moment};

pub const MOST_ENTRANTS: usize = 100;

/// It is stored as JSON, so its names never change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Open,
    Finished,
    /// It ended in mid-heat, on the standings so far.
    CutShort,
    /// It ended with no result.
    Closed(Closing),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopRight {
    /// It has not begun.
    CallOff,
    EndInLastPlace,
    EndOrVoid,
}

/// What a tournament announces in a new message, since an edit notifies nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    HeatOpened(u32),
    Ended,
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
    /// Whether Discord has yet to show its latest milestone. If so, a restart announces it again.
    pub owes_announcement: bool,
    pub opener: Option<Person>,
    pub opened_at: Moment,
    /// Its public messages'.
    pub language: Language,
    pub entrants: Vec<Entrant>,
    /// `None` once it is over.
    pub clock: Option<Clock>,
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
            owes_announcement: false,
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
            names: self.opener.iter().map(|opener| opener.name.clone()).collect(),
        }
    }

    pub fn is_open(&self) -> bool {
        self.status == Status::Open
    }

    pub fn has_result(&self) -> bool {
        matches!(self.status, Status::Finished | Status::CutShort)
    }

    /// After its last heat it stays live, and sealed, until every finished run has its review.
    pub fn is_live(&self) -> bool {
        self.is_open() || (self.has_result() && self.unreviewed().next().is_some())
    }

    /// The finished runs that have no review yet.
    pub fn unreviewed(&self) -> impl Iterator<Item = GameId> {
        let runs = self.entrants.iter().flat_map(|entrant| &entrant.runs);
        runs.filter(|run| run.result.as_ref().is_some_and(RunResult::awaits_review))
            .map(|run| run.game)
    }

    /// The latest, unless it is in its lobby or waits for reviews.
    pub fn milestone(&self) -> Option<Milestone> {
        if !self.is_live() {
            Some(Milestone::Ended)
        } else if self.is_open() && self.heat > 0 {
            Some(Milestone::HeatOpened(self.heat))
        } else {
            None
        }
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

    /// What `user` may do by stopping it. Whoever has entered would be voiding their own loss.
    pub fn stop_right(&self, user: UserId, is_moderator: bool) -> Result<StopRight, Mistake> {
        if !self.is_open() {
            Err(Illegal::Over.into())
        } else if !is_moderator && !self.is_opener(user) {
            Err(Mistake::MayNotStopTournament)
        } else if self.heat == 0 {
            Ok(StopRight::CallOff)
        } else if self.entrant(user).is_some() {
            Ok(StopRight::EndInLastPlace)
        } else {
            Ok(StopRight::EndOrVoid)
        }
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
    pub fn add_run(&mut self, user: UserId, game: GameId, now: Moment) {
        let run = Run {
            heat: self.heat,
            game,
            result: None,
            half_points: None,
            began_at: Some(now),
            ended_at: None,
        };
        if let Some(entrant) = self.entrant_mut(user) {
            entrant.runs.push(run);
        }
    }

    pub fn run(&self, game: GameId) -> Option<&Run> {
        let mut runs = self.entrants.iter().flat_map(|entrant| &entrant.runs);
        runs.find(|run| run.game == game)
    }

    pub fn run_mut(&mut self, game: GameId) -> Option<&mut Run> {
        let mut runs = self.entrants.iter_mut().flat_map(|entrant| &mut entrant.runs);
        runs.find(|run| run.game == game)
    }

    /// The runs that are still being played.
    pub fn unscored(&self) -> Vec<GameId> {
        let runs = self.entrants.iter().flat_map(|entrant| &entrant.runs);
        runs.filter(|run| run.result.is_none()).map(|run| run.game).collect()
    }

    /// Those whom the open heat is still waiting for.
    pub fn awaited(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(|entrant| {
            entrant.presence == Presence::Playing
                && entrant.first_heat <= self.heat
                && entrant.result(self.heat).is_none()
        })
    }

    /// Those who have a score in this heat.
    pub fn scored_in(&self, heat: u32) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(move |entrant| entrant.result(heat).is_some())
    }

    pub fn count_staying(&self) -> usize {
        self.entrants.iter().filter(|entrant| entrant.has_stayed()).count()
    }

    /// Whether the open heat can close before its time. One that nobody has played yet stays open
    /// for those who are away.
    pub fn is_heat_played(&self) -> bool {
        self.is_open()
            && self.heat > 0
            && self.awaited().next().is_none()
            && (self.scored_in(self.heat).next().is_some() || self.count_staying() == 0)
    }

    /// Nobody is made to play on alone.
    pub fn is_last_heat(&self) -> bool {
        self.heat >= self.heats || self.count_staying() < 2
    }

    /// Whoever could have played the heat before and did not is away.
    pub fn open_next_heat(&mut self) {
        for entrant in &mut self.entrants {
            let has_missed = entrant.first_heat <= self.heat && entrant.run(self.heat).is_none();
            if has_missed && entrant.presence == Presence::Playing {
                entrant.presence = Presence::Away;
            }
        }
        self.heat += 1;
        awards::points(self);
    }

    pub fn end(&mut self, status: Status) {
        self.status = status;
        if self.has_result() {
            awards::points(self);
            awards::honours(self);
        }
    }

    /// One at most, except in the oldest tournaments, where level entrants shared the win.
    pub fn champions(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(|entrant| entrant.honour == Some(Honour::Champion))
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
        self.entrants.push(Entrant {
            person: person.clone(),
            first_heat,
            presence: Presence::Playing,
            runs: Vec::new(),
            honour: None,
        });
        if let Some(clock) = &mut self.clock
            && clock.wait == Wait::Lobby
        {
            clock.extend();
        }
    }

    pub fn set_presence(&mut self, user: UserId, presence: Presence) {
        if let Some(entrant) = self.entrant_mut(user) {
            entrant.presence = presence;
        }
    }

    pub fn may_leave(&self, user: UserId) -> Result<(), Mistake> {
        let entrant = self.entrant(user).ok_or(Mistake::Spectator)?;
        if !self.is_open() {
            Err(Illegal::Over.into())
        } else if !entrant.has_stayed() {
            Err(Mistake::AlreadyLeft)
        } else if self.is_last_heat() && entrant.result(self.heat).is_some() {
            // It could only cost them their place.
            Err(Mistake::NothingLeftToPlay)
        } else {
            Ok(())
        }
    }

    /// Whether one more departure would leave someone with nobody to play.
    pub fn is_down_to_two(&self) -> bool {
        self.heat > 0 && self.count_staying() == 2
    }

    /// Once a heat has begun their runs stay, so that nobody else loses points.
    pub fn leave(&mut self, user: UserId) {
        if self.heat == 0 {
            return self.remove(user);
        }
        self.set_presence(user, Presence::Left);
        self.replace_opener(user);
    }

    /// Takes them out, with their runs.
    pub fn remove(&mut self, user: UserId) {
        self.entrants.retain(|entrant| entrant.person.id != user);
        self.replace_opener(user);
    }

    /// If the one who has gone was the opener, someone who is playing takes over.
    fn replace_opener(&mut self, gone: UserId) {
        if self.is_opener(gone) {
            let staying = self.entrants.iter().filter(|entrant| entrant.has_stayed());
            let heir = staying.min_by_key(|entrant| entrant.presence == Presence::Away);
            self.opener = heir.map(|heir| heir.person.clone());
        }
    }

    /// The heats that count. A heat that was cut short counts only if it is the first, so that
    /// stopping early does not void the tournament.
    pub fn heats_scored(&self) -> u32 {
        let closed = self.heat.saturating_sub(1);
        match self.status {
            Status::Finished => self.heat,
            Status::CutShort => closed.max(1),
            Status::Open | Status::Closed(_) => closed,
        }
    }
}
