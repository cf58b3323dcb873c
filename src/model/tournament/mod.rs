//! A tournament: many people's runs on the same dice.

mod entrant;
pub mod standings;
mod state;

pub use entrant::{Entrant, Presence, Run};
pub use state::{MOST_ENTRANTS, Status, StopRight, Tournament};
