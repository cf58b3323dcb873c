//! A turn of five dice and two rerolls, whatever the dice then score.

mod controls;
mod cup;
mod holds;
mod positions;
mod telling;
mod turn;

pub use controls::Holding;
pub use cup::Cup;
pub use holds::HOLD_COUNT;
pub use positions::{DICE, Positions, REROLLS};
pub use telling::{tell_reroll, wording};
pub use turn::{Turn, hands, opening_worth};
