//! Keeps each game's board showing its newest state. `writer` decides, and `painter` sends.

mod access;
mod messages;
mod paint;
mod painter;
mod reminders;
#[cfg(test)]
mod tests;
mod writer;

pub use self::access::MissingAccess;
pub use self::paint::Paint;
pub use self::painter::Boards;
pub use self::reminders::Reminders;
