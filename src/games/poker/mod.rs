//! Poker dice: five dice, two rerolls, and the best hand you can make.

mod flow;
mod solver;
mod strategy;
mod view;

pub use flow::{Event, Move, Poker, Positions};
pub use solver::{best_mean, turn_mean};

use super::{Best, Capacity, Ranking, Spec, Unit, play};
use crate::model::commands::{OptionKind, OptionSpec};
use crate::rules::Game;

pub(super) static SPEC: Spec = Spec {
    name: "poker",
    title: "Poker dice",
    summary: "Five dice, two rerolls, and the best hand you can make",
    rules: &[
        "Throw five dice, then reroll any of them up to twice. Your best hand is scored.",
        "Five of a kind 50, straight 45, four of a kind 40, full house 35, three of a kind 30.",
        "Anything less scores the largest sum of one face: a pair of 4s is 8.",
        "The highest total after the last round wins.",
    ],
    rules_version: *Poker::RULES.end(),
    capacity: Capacity::UpTo(flow::MOST_SEATS),
    options: &[OptionSpec::new(
        "rounds",
        OptionKind::Range(1, flow::MOST_ROUNDS as i64),
        "How many rounds (3)",
    )],
    defaults: |options, _| options.or("rounds", 3),
    start: play::start::<Poker>,
    prepare: |_| _ = turn_mean(flow::REROLLS),
    ranking: Ranking::Points { par: 14.35 },
    rated: true,
    skill: Some(Unit::Points),
    feats: None,
    best: Best::Highest("best hand"),
};
