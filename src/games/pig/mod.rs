//! Pig: roll as often as you dare, and hold before a 1 takes it all.

mod flow;
mod solver;
mod strategy;
mod view;

pub use flow::{Event, Move, Pig, Target, Variant};
pub use solver::{ImpossiblePosition, Odds, Solver};

use super::{Best, Capacity, Ranking, Spec, Unit, play};
use crate::model::commands::{OptionKind, OptionSpec};
use crate::rules::Game;

pub(super) static SPEC: Spec = Spec {
    name: "pig",
    title: "Pig",
    summary: "Roll as often as you dare, and hold before a 1 takes it all",
    rules: &[
        "On your turn, roll two dice as often as you dare. Their sum joins your turn total.",
        "One 1 loses the turn total. Two 1s lose your whole score too. Either ends your turn.",
        "Hold to bank the turn total. The first to bank the target wins.",
        "In one-die Pig you roll a single die, and a 1 loses only the turn total.",
    ],
    rules_version: *Pig::RULES.end(),
    capacity: Capacity::UpTo(flow::MOST_SEATS),
    options: &[
        OptionSpec::new(
            "limit",
            OptionKind::Handicap,
            "The turn total at which the casual Computer holds (15). Makes the game practice",
        ),
        OptionSpec::new(
            "variant",
            OptionKind::Words(&["two-dice", "one-die"]),
            "How many dice (two)",
        ),
        OptionSpec::new("target", OptionKind::Numbers(&[100, 50]), "The score that wins (100)"),
    ],
    defaults: |options, _| options.or("limit", 15).or("variant", "two-dice").or("target", 100),
    start: play::start::<Pig>,
    prepare: strategy::prepare,
    ranking: Ranking::Wins,
    rated: true,
    skill: Some(Unit::WinChance),
    feats: None,
    best: Best::Highest("best turn"),
};
