//! Puzzles: positions from games between best players, picked because they are hard.

mod search;
mod stored;
#[cfg(test)]
mod tests;

pub use search::{Puzzling, make};
pub use stored::Puzzle;
