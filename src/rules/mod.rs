//! What every game shares: dice, scoring, where dice come from, and the record.
//!
//! Nothing here reads a clock, a disk or a random generator.

mod dice;
mod fair;
mod game;
mod outcome;
mod playthrough;
mod record;
pub mod scoring;
mod setup;
mod source;
mod turns;

pub use dice::{BadFace, DiceSet, Face, NoSuchDie};
pub use fair::{Commitment, Secret};
pub use game::{Game, Illegal, Mover, Seat, Step, Tally, Throw};
pub use outcome::{Ending, Outcome, Standing, Verdict};
pub use playthrough::{Beat, Departure, Playthrough, Roster};
pub use record::{BadEntry, Closing, Entry};
pub use setup::{BadSetup, Dice, Level, Options, RULES_VERSION, RUN_ROUNDS, Role, Setting, Setup};
pub use source::{DiceSource, OutOfDice};
pub(crate) use turns::Turns;
