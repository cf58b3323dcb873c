//! Pig: roll as often as you dare, and hold before a 1 takes it all.

mod flow;
mod lessons;
mod recap;
mod run;
mod solver;
mod strategy;
mod view;

pub use flow::{Event, Move, Pig, Target, Variant};
pub use run::run_mean;
pub use solver::{ImpossiblePosition, Odds, Solver};

use super::{Best, Capacity, GameOption, GameOptionKind, Ranking, RunSpec, Spec, play, puzzle};
use crate::rules::Game;
use crate::text::{say, words};

pub(super) static SPEC: Spec = Spec {
    name: "pig",
    title: words::PIG,
    summary: words::PIG_SUMMARY,
    rules: words::PIG_RULES,
    terms: view::terms,
    rules_version: *Pig::RULES.end(),
    capacity: Capacity::UpTo(flow::MOST_SEATS),
    options: &[
        GameOption::new("limit", GameOptionKind::Handicap, words::OPTION_LIMIT),
        GameOption::new(
            "variant",
            GameOptionKind::Words(&[
                ("two-dice", words::CHOICE_TWO_DICE),
                ("one-die", words::CHOICE_ONE_DIE),
            ]),
            words::OPTION_VARIANT,
        ),
        GameOption::new("target", GameOptionKind::Numbers(&[100, 50]), words::OPTION_TARGET),
    ],
    defaults: |options, _| options.or("limit", 15).or("variant", "two-dice").or("target", 100),
    start: play::start::<Pig>,
    prepare: strategy::prepare,
    ranking: Ranking::Wins,
    rated: true,
    run: Some(RunSpec::short(words::RUN_PIG_RULES, |names, points| {
        say!(RunPigMoment, names, points)
    })),
    solved_seats: Some(2),
    puzzle: Some(|seed| puzzle::make::<Pig>(&SPEC, seed)),
    feats: None,
    best: Best::Highest(|best| say!(PigBest, points = best)),
};
