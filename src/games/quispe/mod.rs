//! Quispe: two dice each, one reroll, and 1000 points for a 1 and a 2.

mod flow;
mod strategy;
mod view;

pub use flow::{Event, Move, Quispe};
pub use strategy::{Prospects, prospects, round_mean};

use super::{Best, Capacity, Company, Ranking, Spec, Unit, play};
use crate::model::commands::{OptionKind, OptionSpec};
use crate::rules::Game;

pub(super) static SPEC: Spec = Spec {
    name: "quispe",
    title: "Quispe",
    summary: "Two dice, one reroll, and 1000 points for a 1 and a 2",
    rules: &[
        "Each round throws two dice for everyone. Then each in turn rerolls one die, or keeps both.",
        "A 1 and a 2 is a Quispe and scores 1000. A double scores 100 times its face.",
        "Anything else reads as a number, first die first: 6 1 is 61, and 1 6 is 16.",
        "The highest total wins. Against the Computer you stop when you like, unless you set rounds.",
    ],
    rules_version: *Quispe::RULES.end(),
    capacity: Capacity::UpTo(flow::MOST_SEATS),
    options: &[OptionSpec::new(
        "rounds",
        OptionKind::Range(1, flow::MOST_ROUNDS as i64),
        "How many rounds (5 between people, open-ended against the Computer)",
    )],
    defaults: |options, company| match company {
        Company::Computer => options.or("rounds", flow::OPEN_ENDED),
        Company::People => options.or("rounds", 5),
    },
    start: play::start::<Quispe>,
    prepare: |_| {},
    ranking: Ranking::Points { par: 145.06 },
    rated: true,
    skill: Some(Unit::Points),
    feats: Some(("Quispe", "Quispes")),
    best: Best::Highest("best round"),
};
