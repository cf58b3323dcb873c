//! The daily. It is played from the database, so a day of any size costs the loop a row at a time.

pub mod attempts;
pub mod days;
pub mod messages;
pub mod misdated;
pub mod outages;
pub mod posts;
pub mod standings;
mod writes;

pub use writes::DailyWrite;
