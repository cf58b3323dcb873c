//! `/leaderboard`. A line a row, whose bold figure is the one that it is sorted by.

mod competitions;
mod games;
mod parts;

pub use competitions::competition_leaderboard;
pub use games::leaderboard;
