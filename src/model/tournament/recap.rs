//! What is worth telling of a heat that has closed.

use super::{Entrant, Tournament, standings};
use crate::games::run::RunResult;

#[derive(Clone, Debug)]
pub struct HeatRecap<'a> {
    pub winners: Option<Highest<'a>>,
    pub best_round: Option<Highest<'a>>,
    pub climb: Option<Climb<'a>>,
}

/// A figure above 0, and everyone who reached it.
#[derive(Clone, Debug)]
pub struct Highest<'a> {
    pub figure: i64,
    pub entrants: Vec<&'a Entrant>,
}

/// The most places that anyone gained by playing the heat.
#[derive(Clone, Copy, Debug)]
pub struct Climb<'a> {
    pub entrant: &'a Entrant,
    pub from: usize,
    pub to: usize,
}

impl<'a> HeatRecap<'a> {
    pub fn of(tournament: &'a Tournament, heat: u32) -> Self {
        Self {
            winners: highest(tournament, heat, |result| Some(result.score)),
            best_round: highest(tournament, heat, |result| result.best_round),
            climb: if heat > 1 { climb(tournament, heat) } else { None },
        }
    }
}

fn highest(
    tournament: &Tournament,
    heat: u32,
    figure: fn(&RunResult) -> Option<i64>,
) -> Option<Highest<'_>> {
    let of = |entrant: &Entrant| figure(entrant.result(heat)?);
    let best = tournament.entrants.iter().filter_map(of).max().filter(|&best| best > 0)?;
    let entrants = tournament.entrants.iter().filter(|entrant| of(entrant) == Some(best));
    Some(Highest { figure: best, entrants: entrants.collect() })
}

fn climb(tournament: &Tournament, heat: u32) -> Option<Climb<'_>> {
    let before = standings::after(tournament, heat - 1);
    let mut climbs = Vec::new();
    for now in standings::after(tournament, heat) {
        let entrant = now.entrant;
        let then = before.iter().find(|then| then.entrant.person.id == entrant.person.id)?;
        if now.place < then.place && entrant.result(heat).is_some() {
            climbs.push(Climb { entrant, from: then.place, to: now.place });
        }
    }
    // Of equal climbs, the one that ends highest.
    climbs.into_iter().rev().max_by_key(|climb| climb.from - climb.to)
}
