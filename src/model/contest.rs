//! A daily challenge or a tournament: many people's runs on the same dice.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Clock, Fingerprint, GameId, GameRef, MessageId, Mistake, Person, Place, UserId, Wait, Zone,
};
use crate::games::run::RunResult;
use crate::games::skill::accuracy;
use crate::games::{self, Spec};
use crate::rules::{Closing, DiceSource, Secret};
use crate::text::{Language, Moment};

pub const MOST_ENTRANTS: usize = 100;
const HEAT_TIME: Duration = Duration::from_secs(3 * 60);
const DAILY_GAMES: [&str; 4] = ["poker", "pig", "poker", "quispe"];
/// The day before day 1.
const DAY_ZERO: jiff::civil::Date = jiff::civil::date(2025, 12, 31);

/// This and the next two are stored as JSON, so their names never change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Daily { day: i64, closes_at: i64 },
    Tournament { heats: u32 },
}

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
    /// The days in a row on which they finished the daily, before this one.
    pub streak: u32,
}

/// An entrant's line in the standings.
#[derive(Clone, Copy, Debug)]
pub struct Ranked<'a> {
    pub entrant: &'a Entrant,
    /// Level entrants share one.
    pub rank: usize,
    /// A daily's accuracy in thousandths, if there is one, or a tournament's points in halves.
    pub merit: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Contest {
    pub id: GameId,
    /// Where its newest message is.
    pub place: Place,
    pub spec: &'static Spec,
    pub format: Format,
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
    /// A tournament's. A daily closes at a fixed time instead.
    pub clock: Option<Clock>,
}

pub fn day_number(zone: &Zone, now: Moment) -> i64 {
    zone.date(now).duration_since(DAY_ZERO).as_hours() / 24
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

impl Contest {
    pub fn tournament(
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
            format: Format::Tournament { heats },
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

    /// Today's daily, which closes when the day ends in `zone`, whatever is set later. If a change
    /// of zone has brought back the day `last_played`, it is the next one's.
    pub fn daily(
        id: GameId,
        place: Place,
        zone: &Zone,
        last_played: Option<i64>,
        secret: Secret,
        now: Moment,
    ) -> Option<Self> {
        let day = last_played.map_or(i64::MIN, |last| last + 1).max(day_number(zone, now));
        let next_day =
            DAY_ZERO.checked_add(jiff::SignedDuration::from_hours(24 * (day + 1))).ok()?;
        let closes_at = zone.start_of(next_day).0;
        let spec = games::find(DAILY_GAMES[day.rem_euclid(DAILY_GAMES.len() as i64) as usize])?;
        Some(Self {
            format: Format::Daily { day, closes_at },
            heat: 1,
            ..Self::tournament(id, place, spec, 1, secret, now)
        })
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

    pub fn day(&self) -> Option<i64> {
        if let Format::Daily { day, .. } = self.format { Some(day) } else { None }
    }

    pub fn heats(&self) -> u32 {
        if let Format::Tournament { heats } = self.format { heats } else { 1 }
    }

    /// When it next needs attention.
    pub fn alarm(&self) -> Option<Moment> {
        match self.format {
            _ if !self.is_open() => None,
            Format::Daily { closes_at, .. } => Some(Moment(closes_at)),
            Format::Tournament { .. } => self.clock?.alarm(),
        }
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
        self.clock = self.day().is_none().then_some(clock);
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

    pub fn dice(&self) -> DiceSource {
        DiceSource::committed(self.secret, &self.heat_salt())
    }

    pub fn entrant(&self, user: UserId) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.person.id == user)
    }

    pub fn entrant_mut(&mut self, user: UserId) -> Option<&mut Entrant> {
        self.entrants.iter_mut().find(|entrant| entrant.person.id == user)
    }

    /// A latecomer to a tournament begins with its next heat.
    pub fn join(&mut self, person: &Person, streak: u32) -> Result<(), Mistake> {
        let first_heat = if self.day().is_some() { 1 } else { self.heat + 1 };
        if self.entrant(person.id).is_some() {
            return Err(Mistake::AlreadySeated);
        } else if self.day().is_none() && self.entrants.len() >= MOST_ENTRANTS {
            return Err(Mistake::TournamentFull);
        } else if first_heat > self.heats() {
            return Err(Mistake::AlreadyStarted);
        }
        self.entrants.push(Entrant {
            person: person.clone(),
            first_heat,
            runs: Vec::new(),
            streak,
        });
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

    /// Best first. A daily lists only runs that are over, and those with no accuracy last.
    pub fn standings(&self) -> Vec<Ranked<'_>> {
        let ranked = |entrant, merit| Ranked { entrant, rank: 0, merit };
        let entrants = self.entrants.iter();
        let mut standings: Vec<Ranked<'_>> = if self.day().is_some() {
            entrants.filter_map(|each| Some(ranked(each, each.result(1)?.accuracy()))).collect()
        } else {
            entrants
                .zip(self.half_points())
                .map(|(each, total)| ranked(each, Some(total)))
                .collect()
        };
        standings.sort_by_key(|ranked| std::cmp::Reverse(ranked.merit));
        for index in 0..standings.len() {
            let level =
                standings[..index].last().filter(|above| above.merit == standings[index].merit);
            standings[index].rank = level.map_or(index + 1, |above| above.rank);
        }
        standings
    }

    /// All who rank first, once it is finished, if they had anyone to beat.
    pub fn winners(&self) -> Vec<&Entrant> {
        if self.status != Status::Finished {
            return Vec::new();
        }
        let finishers = self.entrants.iter().filter(|entrant| entrant.has_finished(1)).count();
        let has_won = |ranked: &Ranked<'_>| match self.format {
            Format::Daily { .. } => {
                finishers >= 2 && ranked.merit.is_some() && ranked.entrant.has_finished(1)
            }
            Format::Tournament { .. } => ranked.merit > Some(0),
        };
        self.standings()
            .into_iter()
            .filter(|ranked| ranked.rank == 1 && has_won(ranked))
            .map(|ranked| ranked.entrant)
            .collect()
    }

    /// The best accuracy among those who finished every run, and who had it.
    pub fn most_accurate(&self) -> Option<(u32, Vec<&Entrant>)> {
        let overall = |entrant: &Entrant| {
            let results = || entrant.runs.iter().filter_map(|run| run.result.as_ref());
            if !(1..=self.heats()).all(|heat| entrant.has_finished(heat)) {
                return None;
            }
            accuracy(
                results().map(|result| result.cost).sum(),
                results().map(|result| result.stake).sum(),
            )
        };
        let best = self.entrants.iter().filter_map(overall).max()?;
        Some((
            best,
            self.entrants.iter().filter(|entrant| overall(entrant) == Some(best)).collect(),
        ))
    }
}
