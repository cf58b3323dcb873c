//! The race: one die a turn, and the first to the end of the track wins.

mod flow;
mod view;

pub use flow::{Event, Move, Race, TRACK};

use super::{Best, Capacity, Ranking, Spec, play};
use crate::rules::Game;
use crate::text::{say, words};

pub(super) static SPEC: Spec = Spec {
    name: "race",
    title: words::RACE,
    summary: words::RACE_SUMMARY,
    rules: words::RACE_RULES,
    terms: |_| words::RACE_TERMS.into(),
    rules_version: *Race::RULES.end(),
    capacity: Capacity::UpTo(flow::MOST_SEATS),
    options: &[],
    defaults: |options, _| options,
    start: play::start::<Race>,
    prepare: |_| {},
    ranking: Ranking::Wins,
    rated: false,
    run: None,
    solved_seats: None,
    puzzle: None,
    feats: None,
    best: Best::Highest(|best| say!(RaceBest, points = best)),
};
