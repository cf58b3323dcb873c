//! A tournament: many people's runs on the same dice.

pub mod awards;
mod entrant;
mod recap;
pub mod standings;
mod state;
#[cfg(test)]
mod tests;

pub use entrant::{Entrant, Honour, Presence, Run};
pub use recap::HeatRecap;
pub use state::{MOST_ENTRANTS, Milestone, Status, StopRight, Tournament};
