//! A running game or tournament, as a list shows it.

use super::{GameRef, MessageId, Place};
use crate::games::Spec;
use crate::text::Name;

#[derive(Clone, Debug, PartialEq)]
pub struct TableSummary {
    pub game: GameRef,
    pub kind: SummaryKind,
    pub spec: &'static Spec,
    pub board: Option<(Place, MessageId)>,
    /// Its opener, or all the people of a slow game, since one person may have opened several.
    pub names: Vec<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SummaryKind {
    /// A lobby that anyone can still join.
    OpenLobby,
    Game,
    SlowGame,
    PrivateGame,
    Tournament,
}
