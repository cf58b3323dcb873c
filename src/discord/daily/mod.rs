//! The daily on Discord: its public messages, and what happens by the calendar.

mod calendar;
mod post;
mod standings;

pub use calendar::Calendar;
pub use standings::DayMessages;
