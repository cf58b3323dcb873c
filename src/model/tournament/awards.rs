//! The points that a heat gives when it closes, and the honours that the end gives.

use super::standings::{Ranked, standings};
use super::{Honour, Presence, Tournament};
use crate::model::UserId;

const PODIUM: usize = 3;

/// Gives points to each run that counts and has none yet.
pub fn points(tournament: &mut Tournament) {
    for heat in 1..=tournament.heats_scored() {
        let results = tournament.entrants.iter().filter_map(|entrant| entrant.result(heat));
        let mut scores: Vec<i64> = results.map(|result| result.score).collect();
        scores.sort_unstable();
        for run in tournament.entrants.iter_mut().flat_map(|entrant| &mut entrant.runs) {
            if run.heat == heat
                && let Some(result) = &run.result
            {
                run.half_points.get_or_insert(half_points(result.score, &scores));
            }
        }
    }
}

/// Two for each score that `own` beats, and one for each other that is level. `sorted` includes it.
fn half_points(own: i64, sorted: &[i64]) -> u32 {
    let beaten = sorted.partition_point(|&score| score < own);
    let level = sorted.partition_point(|&score| score <= own) - beaten - 1;
    (2 * beaten + level) as u32
}

pub(super) fn honours(tournament: &mut Tournament) {
    let standings = standings(tournament);
    let earned =
        |ranked: &Ranked<'_>| Some((ranked.entrant.person.id, honour(ranked, &standings)?));
    let honours: Vec<(UserId, Honour)> = standings.iter().take(PODIUM).filter_map(earned).collect();
    for (user, honour) in honours {
        if let Some(entrant) = tournament.entrant_mut(user) {
            entrant.honour = Some(honour);
        }
    }
}

/// For one of the first three. The champion must have played, and had someone to beat.
fn honour(ranked: &Ranked<'_>, standings: &[Ranked<'_>]) -> Option<Honour> {
    let is_rival =
        |other: &Ranked<'_>| other.score.is_some() || other.entrant.presence == Presence::Stopped;
    if !ranked.entrant.has_stayed() {
        None
    } else if ranked.place == 1 && ranked.score.is_some() && standings[1..].iter().any(is_rival) {
        Some(Honour::Champion)
    } else if ranked.half_points > 0 {
        Some(Honour::Podium)
    } else {
        None
    }
}
