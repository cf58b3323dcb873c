//! What people ask of the games in a channel. Pure, and run on the loop.

mod arrival;
mod commands;
mod opening;
mod presses;
pub mod seating;
mod typed;

pub use arrival::{note_answer, note_caller};
pub use commands::{configure, own_games, show_board, stop};
pub use opening::{open, rematch, try_game};
pub use presses::{answer_prompt, press, tap};
pub use typed::{key, submit};
