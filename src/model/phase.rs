//! How far a game has come. `P` is what a started one holds: its play, or only its entries.

use super::{Lobby, Progress};
use crate::rules::Closing;

#[derive(Clone, Debug, PartialEq)]
pub enum Phase<P = Progress> {
    Lobby(Lobby),
    /// In play, or over. The entries tell which.
    Started(P),
    /// It never started.
    Closed(Closing),
}
