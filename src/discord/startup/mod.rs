//! What the bot asks of Discord before it connects, and what `setup` and `doctor` ask.

mod application;
mod background;
mod comparison;
mod definitions;
pub mod doctor;
pub mod emojis;
mod error;
pub mod install;
mod register;
mod start;

pub use self::application::{AddApp, UserInstall};
pub use self::start::{Started, start_when_reachable};
