//! Runs the games for any front end.
//!
//! [`serve`] routes each request. What changes a game is queued for the one loop in `runner`, which
//! applies it to the pure `LiveGames`, commits, and only then answers. The rest is read from the
//! database.

mod absences;
mod activities;
pub mod analysis;
mod buttons;
mod caller;
mod clocks;
mod cooldowns;
pub mod daily;
mod data;
mod dispatch;
mod draw;
mod ended;
mod events;
mod glances;
mod guilds;
mod handle;
mod journal;
mod keyed_lock;
mod live;
mod look_back;
mod puzzles;
mod reads;
mod reminders;
mod response;
mod rolls;
mod runner;
mod secrets;
mod start;
mod suggestions;
mod tables;
#[cfg(test)]
mod tests;
mod time;
mod timekeeper;
mod tournaments;
mod venue;

pub use caller::{Caller, Rights};
pub use dispatch::serve;
pub use events::Event;
pub use handle::HostHandle;
pub use keyed_lock::{KeyedGuard, KeyedLock};
pub use reads::shared_language;
pub use response::{Announcement, Form, Notice, Reminder, ReminderKind, Response, Suggested};
pub use start::Host;
pub use suggestions::suggest;
pub use time::WallClock;
pub use venue::Venue;
