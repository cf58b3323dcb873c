//! The daily on Discord: its public messages, and what happens by the calendar.

mod standings;

pub use standings::DayMessages;
