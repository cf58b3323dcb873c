//! Puzzles: positions from games between best players, picked because they are hard.

mod search;
mod stored;

pub use search::{Puzzling, make};
pub use stored::Puzzle;
