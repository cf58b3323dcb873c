//! A game's phase as its `stage` column spells it. The spelling is stored, so it never changes.

use serde::{Deserialize, Serialize};

use crate::model::{Lobby, Phase};
use crate::rules::{Closing, Entry};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Stage {
    Gathering(Gathering),
    Started,
    Closed(Closing),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Gathering {
    Lobby(usize),
    Invitation,
    Rematch(usize),
}

impl Stage {
    pub fn of(phase: &Phase) -> Self {
        match *phase {
            Phase::Lobby(Lobby::Open(size)) => Self::Gathering(Gathering::Lobby(size)),
            Phase::Lobby(Lobby::Invitation) => Self::Gathering(Gathering::Invitation),
            Phase::Lobby(Lobby::Rematch(size)) => Self::Gathering(Gathering::Rematch(size)),
            Phase::Started(_) => Self::Started,
            Phase::Closed(closing) => Self::Closed(closing),
        }
    }

    pub fn with(self, entries: Vec<Entry>) -> Phase<Vec<Entry>> {
        match self {
            Self::Gathering(Gathering::Lobby(size)) => Phase::Lobby(Lobby::Open(size)),
            Self::Gathering(Gathering::Invitation) => Phase::Lobby(Lobby::Invitation),
            Self::Gathering(Gathering::Rematch(size)) => Phase::Lobby(Lobby::Rematch(size)),
            Self::Started => Phase::Started(entries),
            Self::Closed(closing) => Phase::Closed(closing),
        }
    }
}
