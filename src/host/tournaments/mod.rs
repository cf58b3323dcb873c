//! Tournaments. Their clocks and boards are kept as a game's are, so only their own rules are here.

mod heats;
mod presses;
mod runs;
mod serve;

pub use heats::{erase, note_review, time_out, unreviewed_runs};
pub use presses::stop;
#[cfg(test)]
pub use presses::{open, press};
#[cfg(test)]
pub use runs::tap;
pub use serve::{serve_command, serve_press, serve_tap};
