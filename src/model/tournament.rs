//! A tournament: many people's runs on the same dice.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Clock, Fingerprint, GameId, GameRef, MessageId, Mistake, Person, Place, UserId, Wait};
use crate::games::Spec;
use crate::games::run::RunResult;
use crate::games::skill::accuracy;
use crate::rules::{Closing, Secret};
use crate::text::{Language, Moment};

pub const MOST_ENTRANTS: usize = 100;
const HEAT_TIME: Duration = Duration::from_secs(3 * 60);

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
    pub id: GameId,
    /// Where its newest message is.
    pub place: Place,
    pub spec: &'static Spec,
    pub heats: u32,
    pub status: Status,
    pub secret: Secret,
    /// The id of its first message.
    pub salt: Option<String>,
    pub message: Option<MessageId>,
    /// From 1, and 0 while a tournament waits to start.
    pub heat: u32,
    /// A tournament whose message cannot be written is paused.
    pub is_asleep: bool,
    pub opener: Option<Person>,
    pub opened_at: Moment,
    /// Its public messages'.
    pub language: Language,
    pub entrants: Vec<Entrant>,
    /// `None` until it is started, since it is not stored.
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
        id: GameId,
        place: Place,
        spec: &'static Spec,
        heats: u32,
        secret: Secret,
        now: Moment,
    ) -> Self {
        Self {
            id,
            place,
            spec,
            heats,
            status: Status::Open,
            secret,
            salt: None,
            message: None,
            heat: 0,
            is_asleep: false,
            opener: None,
            opened_at: now,
            language: Language::ENGLISH,
            entrants: Vec::new(),
            clock: None,
        }
    }

    /// As its buttons name it.
    pub fn reference(&self) -> GameRef {
        GameRef::new(self.id, &self.secret)
    }

    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::new(&self.secret, self.salt.as_deref(), self.message)
    }

    pub fn is_open(&self) -> bool {
        self.status == Status::Open
    }

    /// The finished runs that have no review yet. It cannot finish until they have.
    pub fn unreviewed(&self) -> impl Iterator<Item = GameId> {
        let runs = self.entrants.iter().flat_map(|entrant| &entrant.runs);
        runs.filter(|run| run.result.as_ref().is_some_and(RunResult::awaits_review))
            .map(|run| GameId(run.game))
    }

    /// When it next needs attention.
    pub fn alarm(&self) -> Option<Moment> {
        if !self.is_open() || self.unreviewed().next().is_some() {
            return None;
        }
        self.clock?.alarm()
    }

    /// Does nothing if there is no clock.
    pub fn adjust_clock(&mut self, adjust: impl FnOnce(&mut Clock)) {
        if let Some(clock) = &mut self.clock {
            adjust(clock);
        }
    }

    /// Starts a tournament's clock afresh. One that was held stays so.
    pub fn restart_clock(&mut self, now: Moment) {
        let wait = if self.heat == 0 { Wait::Lobby } else { Wait::Turn };
        let was_held = self.clock.is_some_and(Clock::is_held);
        let mut clock = Clock::start(
            if self.is_asleep && self.heat > 0 { Wait::Asleep } else { wait },
            HEAT_TIME,
            now,
        );
        if wait != Wait::Lobby {
            clock.warning = None;
        }
        if was_held {
            clock.hold(now);
        }
        self.clock = Some(clock);
    }

    /// Pauses a tournament or lets it go on. Its heat keeps the time that it had left.
    pub fn set_asleep(&mut self, is_asleep: bool, now: Moment) {
        self.adjust_clock(|clock| clock.release(now));
        if self.is_asleep != is_asleep {
            self.is_asleep = is_asleep;
            let before = self.clock;
            self.restart_clock(now);
            if let Some(before) = before {
                self.adjust_clock(|clock| clock.carry_on_from(before, now));
            }
        }
    }

    /// Notes a message of its own. The first one fixes the salt, before any die.
    pub fn shown_in(&mut self, message: Option<MessageId>) {
        self.salt.get_or_insert_with(|| message.map(|id| id.to_string()).unwrap_or_default());
        self.message = self.message.max(message);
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

    /// A latecomer to a tournament begins with its next heat.
    pub fn join(&mut self, person: &Person) -> Result<(), Mistake> {
        let first_heat = self.heat + 1;
        if self.entrant(person.id).is_some() {
            return Err(Mistake::AlreadySeated);
        } else if self.entrants.len() >= MOST_ENTRANTS {
            return Err(Mistake::TournamentFull);
        } else if first_heat > self.heats {
            return Err(Mistake::AlreadyStarted);
        }
        self.entrants.push(Entrant { person: person.clone(), first_heat, runs: Vec::new() });
        Ok(())
    }

    /// If the opener goes, the next entrant takes over.
    pub fn remove(&mut self, user: UserId) {
        self.entrants.retain(|entrant| entrant.person.id != user);
        if self.opener.as_ref().is_some_and(|opener| opener.id == user) {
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
