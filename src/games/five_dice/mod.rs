//! A turn of five dice and two rerolls, whatever the dice then score.

mod cup;
mod holds;
mod positions;
mod turn;

pub use cup::Cup;
pub use holds::HOLD_COUNT;
pub use positions::{DICE, Positions, REROLLS};
pub use turn::{Turn, hands, opening_worth};
