//! The rules, solvers and verification behind Dicehall, a Discord bot for dice games.
//!
//! - [`rules`]: dice, scoring, where dice come from, and the [`Game`](rules::Game) trait.
//! - [`games`]: the games themselves, with their solvers.
//! - [`verify`]: reading and checking an exported game.
//!
//! A game asks for dice and never makes them, so the same rules serve play, replay and solving:
//!
//! ```
//! use dicehall::games::pig::{Move, Pig, Solver, Target, Variant};
//! use dicehall::rules::{Game, Options, Role, Seat, Setup};
//!
//! let options = Options::default().or("variant", "two-dice").or("target", 50).or("limit", 15);
//! let mut pig = Pig::start(&Setup::new("pig", options, vec![Role::Person; 2]))?;
//! pig.play(Seat(0), Move::Roll)?;
//! pig.roll(&[3, 4])?;
//! assert_eq!(pig.turn_total(), 7);
//!
//! let odds = Solver::shared(Variant::TwoDice, Target::Fifty).odds(0, 0, pig.turn_total())?;
//! assert!(odds.roll > odds.hold);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(
    missing_docs,
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    clippy::print_stdout
)]

pub mod games;
pub mod rules;
pub mod verify;

mod cli;
mod config;
mod discord;
mod host;
mod model;
mod requests;
mod store;
mod terminal;
mod text;
mod view;

#[doc(hidden)]
pub use cli::run;

#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzzing;

#[cfg(test)]
mod seeded {
    use proptest::test_runner::{Config, RngSeed};

    /// The same cases on every run, so that a failure is never a fluke.
    pub fn config(cases: u32) -> Config {
        Config {
            cases,
            rng_seed: RngSeed::Fixed(6),
            failure_persistence: None,
            ..Config::default()
        }
    }
}
