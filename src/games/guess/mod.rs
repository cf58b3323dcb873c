//! Guess the Number: anyone in the channel may try, and the finder wins.

mod flow;
mod view;

pub use flow::{Answer, Event, Guess, Move};

use super::{Best, Capacity, Ranking, Spec, TypedMove, play};
use crate::model::commands::{OptionKind, OptionSpec};
use crate::rules::Game;

pub(super) static SPEC: Spec = Spec {
    name: "guess",
    title: "Guess the Number",
    summary: "Find the secret number from 1 to 200 before anyone else",
    rules: &[
        "There is a secret number from 1 to 200. Anyone may guess, at any time.",
        "A miss is told to go higher or lower, unless hints are off.",
        "The finder wins. The leaderboard counts it only if someone else guessed too.",
    ],
    rules_version: *Guess::RULES.end(),
    capacity: Capacity::Open(TypedMove { label: "Your guess, from 1 to 200" }),
    options: &[
        OptionSpec::new("number", OptionKind::Move, "Your guess"),
        OptionSpec::new("hints", OptionKind::Flag, "Say higher or lower after a miss (on)"),
    ],
    defaults: |options, _| options.or("hints", true),
    start: play::start::<Guess>,
    prepare: |_| {},
    ranking: Ranking::Wins,
    rated: true,
    skill: None,
    feats: None,
    best: Best::Lowest("fewest tries"),
};
