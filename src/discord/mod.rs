//! The Discord front end, and the only user of serenity.

mod admission;
mod announcements;
mod boards;
mod bot;
mod daily;
mod flood;
mod gateway;
mod health;
mod lock;
mod memberships;
mod notices;
mod rest;
mod serve;
mod startup;

#[cfg(any(test, fuzzing))]
pub use gateway::interaction::Payload;
pub use serve::serve;
pub use startup::doctor::{BotState, Finding, examine};
pub use startup::install::Installation;
pub use startup::{AddApp, UserInstall};
