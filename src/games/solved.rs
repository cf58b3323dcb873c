//! What a solved game tells of a position.

use crate::rules::Seat;
use crate::text::Line;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// From 0 to 1.
    WinChance,
    Points,
}

/// A position with a known worth. Hints, reviews and skill all derive from this.
pub trait Solved<M> {
    fn unit(&self) -> Unit;

    /// What `seat` can expect from here if everyone plays best.
    fn worth(&self, seat: Seat) -> f64;

    /// The moves that the mover chooses between; none if this is no decision.
    fn choices(&self) -> Vec<M>;

    /// Where a decision was made: "11–42 with 7 in hand".
    fn situation(&self) -> Line;

    /// What a move is called. Moves that come to the same thing have the same label.
    fn label(&self, chosen: M) -> Line;

    /// What to type for a move in the terminal, where its label would mislead.
    fn keys(&self, _chosen: M) -> Option<String> {
        None
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub text: String,
    pub label: Line,
    pub keys: Option<String>,
    pub worth: f64,
}
