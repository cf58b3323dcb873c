//! Guess the Number: anyone in the channel may try, and the finder wins.

mod flow;
mod view;

pub use flow::{Answer, Event, Guess, Move};

use super::{Best, Capacity, GameOption, GameOptionKind, Ranking, Spec, play};
use crate::rules::Game;
use crate::text::{say, words};

pub(super) static SPEC: Spec = Spec {
    name: "guess",
    title: words::GUESS,
    summary: words::GUESS_SUMMARY,
    rules: words::GUESS_RULES,
    terms: |_| crate::text::Line::Empty,
    rules_version: *Guess::RULES.end(),
    capacity: Capacity::Open {
        already_running: words::REFUSAL_GUESS_RUNNING,
        just_ended: words::REFUSAL_JUST_FOUND,
    },
    options: &[
        GameOption::new("number", GameOptionKind::Move, words::OPTION_NUMBER),
        GameOption::new("hints", GameOptionKind::Flag, words::OPTION_HINTS),
    ],
    defaults: |options, _| options.or("hints", true),
    start: play::start::<Guess>,
    prepare: |_| {},
    ranking: Ranking::Wins,
    rated: true,
    run: None,
    solved_seats: None,
    puzzle: None,
    feats: None,
    best: Best::Lowest(|best| say!(GuessBest, count = best)),
};
