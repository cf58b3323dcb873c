//! The race: one die a turn, and the first to the end of the track wins.

mod flow;
mod view;

pub use flow::{Event, Move, Race, TRACK};

use super::{Best, Capacity, Ranking, Spec, play};
use crate::rules::Game;

pub(super) static SPEC: Spec = Spec {
    name: "race",
    title: "Race",
    summary: "One die a turn, and the first to the end of the track wins",
    rules: &[
        "Roll one die and move that many boxes. The number on the box you land on joins your score.",
        "The first to reach or pass End wins. Scores do not decide it.",
        "If nobody is there after six turns each, it is a draw.",
    ],
    rules_version: *Race::RULES.end(),
    capacity: Capacity::UpTo(flow::MOST_SEATS),
    options: &[],
    defaults: |options, _| options,
    start: play::start::<Race>,
    prepare: |_| {},
    ranking: Ranking::Wins,
    rated: false,
    skill: None,
    feats: None,
    best: Best::Highest("best score"),
};
