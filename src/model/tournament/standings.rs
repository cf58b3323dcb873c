//! How a tournament's entrants rank. No two share a place.

use std::cmp::Reverse;
use std::time::Duration;

use super::{Entrant, Presence, Tournament};
use crate::games::skill::accuracy;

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
    let mut standings = Vec::new();
    for entrant in &tournament.entrants {
        let scores = (1..=heats).filter_map(|heat| Some(entrant.result(heat)?.score));
        standings.push(Ranked {
            entrant,
            place: 0,
            half_points: (1..=heats).filter_map(|heat| entrant.run(heat)?.half_points).sum(),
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

/// From Play to the last move. A run that was not finished took the whole heat.
fn time_taken(tournament: &Tournament, entrant: &Entrant, heat: u32) -> Duration {
    let run = entrant.run(heat).filter(|_| entrant.has_finished(heat));
    let taken = run.and_then(|run| Some(run.ended_at? - run.began_at?));
    taken.unwrap_or(Duration::MAX).min(tournament.heat_time())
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
    let best = entrants.iter().filter_map(overall).max().filter(|&best| best > 0)?;
    Some((best, entrants.iter().filter(|entrant| overall(entrant) == Some(best)).collect()))
}
