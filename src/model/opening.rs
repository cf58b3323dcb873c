//! What someone asks for when they open a game.

use crate::games::Spec;
use crate::model::Person;
use crate::rules::Setup;

/// A request for a new game.
#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    pub spec: &'static Spec,
    /// With no seats yet.
    pub setup: Setup,
    pub against: Against,
    pub first_move: Option<FirstMove>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Against {
    Computer,
    Opponent(Person),
    /// A lobby of this many seats.
    Lobby(usize),
    Anyone,
}

/// A move typed with a game's command.
#[derive(Clone, Debug, PartialEq)]
pub struct FirstMove {
    pub text: String,
    /// Whether it came with no other option, and so may go to a game that is already running.
    pub alone: bool,
}
