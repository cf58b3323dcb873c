//! What someone asks for when they open a game.

use super::{Pace, Person};
use crate::games::{Opponents, Spec};
use crate::rules::{Options, Setup};

/// A request for a new game.
#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    pub spec: &'static Spec,
    /// With no seats yet.
    pub setup: Setup,
    pub against: Against,
    pub pace: Pace,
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

impl Opening {
    /// A ranked game, with the defaults for whatever `options` leaves out.
    pub fn new(spec: &'static Spec, against: Against, options: Options) -> Self {
        let opponents =
            if against == Against::Computer { Opponents::Computer } else { Opponents::People };
        let setup = spec.setup(options, opponents, Vec::new());
        Self { spec, setup, against, pace: Pace::Live, first_move: None }
    }
}

impl Against {
    /// Whom a game's bare command plays against.
    pub fn usual(spec: &Spec) -> Self {
        if spec.is_open_to_anyone() { Self::Anyone } else { Self::Computer }
    }
}
