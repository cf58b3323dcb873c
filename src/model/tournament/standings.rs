//! How a tournament's entrants rank. No two share a place.

use std::cmp::Reverse;
use std::time::Duration;

use super::{Entrant, Presence, Tournament};
use crate::games::skill::accuracy;
use crate::text::Moment;

const PODIUM: usize = 3;

/// An entrant's line in the standings.
#[derive(Clone, Copy, Debug)]
pub struct Ranked<'a> {
    pub entrant: &'a Entrant,
    /// From 1.
    pub place: usize,
    pub half_points: u32,
    /// The sum of their runs' scores, or `None` if they have no run that counts.
    pub score: Option<i64>,
    pub time: Duration,
}

/// Best first, on the heats that count so far.
pub fn standings(tournament: &Tournament) -> Vec<Ranked<'_>> {
    after(tournament, tournament.heats_scored())
}

/// Best first, on the first `heats` alone.
pub fn after(tournament: &Tournament, heats: u32) -> Vec<Ranked<'_>> {
    let sorted: Vec<Vec<i64>> = (1..=heats).map(|heat| sorted_scores(tournament, heat)).collect();
    let mut standings = Vec::new();
    for entrant in &tournament.entrants {
        let scores = (1..=heats).filter_map(|heat| Some(entrant.result(heat)?.score));
        let earned =
            |(heat, all): (u32, &Vec<i64>)| Some(half_points(entrant.result(heat)?.score, all));
        standings.push(Ranked {
            entrant,
            place: 0,
            half_points: (1..).zip(&sorted).filter_map(earned).sum(),
            score: scores.reduce(|total, score| total + score),
            time: (1..=heats).map(|heat| time_taken(tournament, entrant, heat)).sum(),
        });
    }
    standings.sort_by_key(|ranked| {
        let entrant = ranked.entrant;
        (
            entrant.presence == Presence::Stopped,
            entrant.presence == Presence::Left,
            Reverse(ranked.half_points),
            Reverse(ranked.score),
            ranked.time,
            // Runs are numbered as they begin, so the last tie goes to whoever began first.
            entrant.runs.first().map(|run| run.game),
            entrant.person.id,
        )
    });
    for (place, ranked) in (1..).zip(&mut standings) {
        ranked.place = place;
    }
    standings
}

fn sorted_scores(tournament: &Tournament, heat: u32) -> Vec<i64> {
    let results = tournament.entrants.iter().filter_map(|entrant| entrant.result(heat));
    let mut scores: Vec<i64> = results.map(|result| result.score).collect();
    scores.sort_unstable();
    scores
}

/// Two for each score that `own` beats, and one for each other that is level. `sorted` includes it.
fn half_points(own: i64, sorted: &[i64]) -> u32 {
    let beaten = sorted.partition_point(|&score| score < own);
    let level = sorted.partition_point(|&score| score <= own) - beaten - 1;
    (2 * beaten + level) as u32
}

/// From Play to the last move. A run that was not finished took the whole heat.
fn time_taken(tournament: &Tournament, entrant: &Entrant, heat: u32) -> Duration {
    let run = entrant.run(heat).filter(|_| entrant.has_finished(heat));
    let taken = run.and_then(|run| Some(Moment(run.ended_at?) - Moment(run.began_at?)));
    taken.unwrap_or(Duration::MAX).min(tournament.heat_time())
}

/// Once it has a result: the first, if they played, stayed and had anyone to beat.
pub fn champion<'a>(tournament: &Tournament, standings: &[Ranked<'a>]) -> Option<&'a Entrant> {
    let (first, others) = standings.split_first()?;
    let is_rival =
        |other: &Ranked<'_>| other.score.is_some() || other.entrant.presence == Presence::Stopped;
    let has_won = tournament.has_result()
        && first.entrant.has_stayed()
        && first.score.is_some()
        && others.iter().any(is_rival);
    has_won.then_some(first.entrant)
}

/// The champion, and whoever else is in the first three, stayed, and has points.
pub fn is_on_podium(ranked: &Ranked<'_>, champion: Option<&Entrant>) -> bool {
    champion.is_some_and(|champion| champion.person.id == ranked.entrant.person.id)
        || (ranked.place <= PODIUM && ranked.entrant.has_stayed() && ranked.half_points > 0)
}

/// The best accuracy among those who finished every heat that counts, and who had it.
pub fn most_accurate(tournament: &Tournament) -> Option<(u32, Vec<&Entrant>)> {
    let overall = |entrant: &Entrant| {
        let mut cost = 0.0;
        let mut stake = 0.0;
        for heat in 1..=tournament.heats_scored() {
            // Only a finished run is reviewed.
            let review = entrant.result(heat)?.review.as_ref()?;
            cost += review.cost;
            stake += review.stake;
        }
        accuracy(cost, stake)
    };
    let entrants = &tournament.entrants;
    let best = entrants.iter().filter_map(overall).max()?;
    Some((best, entrants.iter().filter(|entrant| overall(entrant) == Some(best)).collect()))
}
