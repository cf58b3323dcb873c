//! Tournaments. Their clocks and boards are kept as a game's are, so only their own rules are here.

mod announcing;
mod heats;
pub(super) mod presses;
pub(super) mod runs;
mod serve;
pub(super) mod stopping;

pub use announcing::{announced, owed};
pub use heats::{erase, note_review, time_out, unreviewed_runs};
pub use serve::{serve_command, serve_press, serve_rematch, serve_tap};
