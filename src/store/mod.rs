//! All SQL. One [`Store`] writes, and any number of [`Reader`]s read beside it.

mod backups;
mod columns;
pub mod competitions;
mod copies;
pub mod daily;
mod deletion;
mod error;
pub mod export;
mod file;
mod file_owner;
pub mod groups;
pub mod guilds;
mod health;
pub mod leaderboard;
pub mod load;
mod open;
pub mod people;
pub mod puzzles;
mod ratings;
pub mod registrations;
mod restore;
mod results;
pub mod save;
mod save_game;
mod stage;
pub mod stats;
#[cfg(test)]
mod tests;
pub mod tournaments;
mod writes;

pub use backups::{Backups, Contents, backup};
pub use deletion::{guild_to_purge, unfinished_resets};
pub use error::StoreError;
pub use file::{Reader, Store, check};
pub use health::{Health, HealthFile, Unwell, health};
pub use load::Found;
pub use ratings::RatingChange;
pub use restore::{receive, restore};
pub use results::Analysis;
pub use save::Batch;
pub use save_game::Change;
pub use writes::Write;
