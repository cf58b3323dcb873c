//! Poker dice: five dice, two rerolls, and the best hand you can make.

mod controls;
mod duel;
mod flow;
mod hands;
mod lessons;
mod solver;
mod strategy;
mod view;

pub use crate::games::five_dice::Positions;
pub use duel::{DuelSolver, Odds};
pub use flow::{Event, Move, Poker};
pub use solver::{best_mean, turn_mean};

use super::{
    Best, Capacity, GameOption, GameOptionKind, Per, Ranking, RunSpec, Spec, play, puzzle,
};
use crate::rules::Game;
use crate::text::{say, words};

pub(super) static SPEC: Spec = Spec {
    name: "poker",
    title: words::POKER,
    summary: words::POKER_SUMMARY,
    rules: words::POKER_RULES,
    terms: |options| {
        say!(Rounds, count = options.number("rounds", 0..=u32::MAX).unwrap_or_default())
    },
    rules_version: *Poker::RULES.end(),
    capacity: Capacity::UpTo(flow::MOST_SEATS),
    options: &[GameOption::new(
        "rounds",
        GameOptionKind::Range(1, flow::MOST_ROUNDS as i64),
        words::OPTION_POKER_ROUNDS,
    )],
    defaults: |options, _| options.or("rounds", 3),
    start: play::start::<Poker>,
    prepare: strategy::prepare,
    ranking: Ranking::Points(Per::Round),
    rated: true,
    run: Some(RunSpec::short(words::RUN_POKER_RULES, |names, points| {
        say!(RunPokerMoment, names, points)
    })),
    solved_seats: Some(flow::MOST_SEATS),
    puzzle: Some(|seed| puzzle::make::<Poker>(&SPEC, seed)),
    feats: None,
    best: Best::Highest(|best| say!(PokerBest, points = best)),
};
