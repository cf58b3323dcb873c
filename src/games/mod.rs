//! The games. Each is a folder with its flow, its view and its strategy, and all are pure.

mod advice;
mod duel;
// What docs/adding-a-game.md starts from.
#[cfg(test)]
mod example;
mod five_dice;
mod goal;
mod grade;
pub mod guess;
mod hosted;
mod names;
mod options;
pub mod pig;
mod play;
pub mod poker;
mod puzzle;
mod question;
pub mod quispe;
pub mod race;
mod ranked;
mod reasons;
pub(crate) mod review;
pub(crate) mod run;
mod scoreboard;
pub(crate) mod skill;
mod solved;
mod spec;
mod taps;
#[cfg(test)]
mod tests;
mod worth;
pub mod yacht;

pub(crate) use advice::{Adviser, Choice};
pub(crate) use grade::{Grade, Leaning, Severity};
pub(crate) use hosted::{Hosted, Layout};
pub(crate) use names::Names;
pub(crate) use options::{GameOption, GameOptionKind};
pub(crate) use play::Play;
pub(crate) use puzzle::Puzzle;
pub(crate) use question::Question;
pub(crate) use ranked::best_move;
pub(crate) use run::RunGame;
pub(crate) use solved::{Explained, Solved, Unit, Wording, chance_shown, decimals_for_gap};
pub(crate) use spec::{Best, Capacity, Opponents, Per, Ranking, RunSpec, Spec};
pub(crate) use taps::{BadTap, Draft, Tap, Tapped, move_button};

use crate::rules::{BadSetup, Setup};

/// Commands, help, the terminal and the shared tests all read this list. The best games come first.
pub(crate) static ALL: &[&Spec] = &[
    &pig::SPEC,
    &yacht::SPEC,
    &poker::SPEC,
    &quispe::SPEC,
    &guess::SPEC,
    &race::SPEC,
    #[cfg(test)]
    &example::SPEC,
];

pub(crate) fn find(name: &str) -> Option<&'static Spec> {
    ALL.iter().copied().find(|spec| spec.name == name)
}

pub(crate) fn with_runs() -> impl Iterator<Item = RunGame> {
    ALL.iter().copied().filter_map(RunGame::of)
}

pub(crate) fn with_puzzles() -> impl Iterator<Item = &'static Spec> {
    ALL.iter().copied().filter(|spec| spec.puzzle.is_some())
}

/// The game that `setup` names, before its first entry.
pub(crate) fn start(setup: &Setup) -> Result<Box<dyn Play>, BadSetup> {
    (find(&setup.game).ok_or(BadSetup::UnknownGame)?.start)(setup)
}
