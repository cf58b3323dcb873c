//! Yacht: five dice, two rerolls, and twelve boxes that are each filled once.

mod boxes;
mod flow;
mod hands;
mod lessons;
mod sheet;
mod solver;
mod strategy;
mod table;

pub use crate::games::five_dice::Positions;
pub use flow::{Event, Move, Yacht};
pub use sheet::{BONUS, BONUS_AT, Category, Sheet, Stage};
pub use solver::{Prospects, Solver};

use crate::rules::Game;
