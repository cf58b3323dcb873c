//! The Discord front end, and the only user of serenity.

mod admission;
mod boards;
mod bot;
mod flood;
mod gateway;
mod memberships;
mod notices;
mod page_turns;
mod rest;
mod serve;
mod startup;

use std::sync::{Mutex, MutexGuard, PoisonError};

#[cfg(any(test, fuzzing))]
pub use gateway::interaction::Payload;
pub use serve::serve;
pub use startup::doctor::{Finding, examine};
pub use startup::install::Installation;

/// No guard is held across an await or a step that could leave the data half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
