//! A game or a tournament, as whatever keeps its clock and its board sees it.

use std::time::Duration;

use super::tournament::{Entrant, Tournament};
use super::{
    BoardState, Clock, Fingerprint, GameId, GuildSettings, MessageId, Pace, Person, Place, Reach,
    Refusal, Session, SessionKind, TableSummary, UserId, Version, Wait,
};
use crate::rules::{Closing, Illegal};
use crate::text::Language;

#[derive(Clone, Debug)]
pub enum Activity {
    Game(Box<Session>),
    Tournament(Box<Tournament>),
}

impl Activity {
    pub fn session(&self) -> Option<&Session> {
        if let Self::Game(session) = self { Some(session) } else { None }
    }

    pub fn tournament(&self) -> Option<&Tournament> {
        if let Self::Tournament(tournament) = self { Some(tournament) } else { None }
    }

    pub fn number(&self) -> GameId {
        match self {
            Self::Game(session) => session.meta.id,
            Self::Tournament(tournament) => tournament.id.number(),
        }
    }

    pub fn place(&self) -> Place {
        match self {
            Self::Game(session) => session.meta.place,
            Self::Tournament(tournament) => tournament.place,
        }
    }

    pub fn pace(&self) -> Pace {
        self.session().map_or(Pace::Live, |session| session.meta.pace)
    }

    pub fn language(&self) -> Language {
        match self {
            Self::Game(session) => session.meta.language,
            Self::Tournament(tournament) => tournament.language,
        }
    }

    pub fn fingerprint(&self) -> Fingerprint {
        match self {
            Self::Game(session) => session.meta.fingerprint(),
            Self::Tournament(tournament) => tournament.fingerprint(),
        }
    }

    pub fn summary(&self) -> TableSummary {
        match self {
            Self::Game(session) => session.summary(),
            Self::Tournament(tournament) => tournament.summary(),
        }
    }

    pub fn is_live(&self) -> bool {
        match self {
            Self::Game(session) => session.is_live(),
            Self::Tournament(tournament) => tournament.is_live(),
        }
    }

    /// Whether it has a clock, and a board that is kept current. A run has neither.
    pub fn has_board(&self) -> bool {
        self.session().is_none_or(|session| !matches!(session.meta.kind, SessionKind::Run(_)))
    }

    pub fn is_visible_to(&self, user: UserId) -> bool {
        self.session().is_none_or(|session| session.meta.is_visible_to(user))
    }

    pub fn reach(&self) -> Reach {
        self.session().map_or(Reach::Channel, |session| session.meta.reach())
    }

    pub fn board(&self) -> BoardState {
        match self {
            Self::Game(session) => session.meta.board,
            Self::Tournament(tournament) => tournament.board,
        }
    }

    pub fn board_mut(&mut self) -> &mut BoardState {
        match self {
            Self::Game(session) => &mut session.meta.board,
            Self::Tournament(tournament) => &mut tournament.board,
        }
    }

    /// Its clock starts afresh whenever this changes.
    pub fn clock_version(&self) -> Version {
        match self {
            Self::Game(session) => session.clock_version(),
            Self::Tournament(tournament) => Version(tournament.heat),
        }
    }

    /// What the clock is for, unless it is over.
    pub fn wait(&self) -> Option<Wait> {
        match self {
            Self::Game(session) => session.wait(),
            Self::Tournament(tournament) => tournament.wait(),
        }
    }

    /// The length of a [`Wait::Turn`].
    pub fn turn_time(&self, settings: &GuildSettings) -> Duration {
        match self {
            Self::Game(_) => settings.turn_time,
            Self::Tournament(tournament) => tournament.heat_time(),
        }
    }

    pub fn clock(&self) -> Option<Clock> {
        match self {
            Self::Game(session) => session.clock,
            Self::Tournament(tournament) => tournament.clock,
        }
    }

    pub fn clock_mut(&mut self) -> &mut Option<Clock> {
        match self {
            Self::Game(session) => &mut session.clock,
            Self::Tournament(tournament) => &mut tournament.clock,
        }
    }

    /// Does nothing if there is no clock.
    pub fn adjust_clock(&mut self, adjust: impl FnOnce(&mut Clock)) {
        if let Some(clock) = self.clock_mut() {
            adjust(clock);
        }
    }

    /// The one person to remind of the clock, if anyone.
    pub fn keeping_others_waiting(&self) -> Option<&Person> {
        match self {
            Self::Game(session) => session.keeping_others_waiting(),
            Self::Tournament(tournament) => tournament.keeping_others_waiting(),
        }
    }

    /// The player or entrant `user`, by the name that they have here.
    pub fn person(&self, user: UserId) -> Option<&Person> {
        match self {
            Self::Game(session) => session.meta.people().find(|person| person.id == user),
            Self::Tournament(tournament) => Some(&tournament.entrant(user)?.person),
        }
    }

    /// Whether `user` has taken a seat or entered, and is still playing.
    pub fn is_played_by(&self, user: UserId) -> bool {
        let is_in = match self {
            Self::Game(session) => session.seats(user),
            Self::Tournament(tournament) => {
                tournament.entrant(user).is_some_and(Entrant::has_stayed)
            }
        };
        is_in && self.is_live()
    }

    /// Whether it waits for `user` to move, to answer an invitation, or to play a heat.
    pub fn waits_for(&self, user: UserId) -> bool {
        let is_awaited = match self {
            Self::Game(session) => session
                .mover()
                .into_iter()
                .chain(session.meta.undecided())
                .any(|person| person.id == user),
            Self::Tournament(tournament) => {
                tournament.heat > 0 && tournament.awaited().any(|entrant| entrant.person.id == user)
            }
        };
        is_awaited && self.is_live()
    }

    pub fn rename(&mut self, person: &Person) {
        match self {
            Self::Game(session) => session.meta.rename(person),
            Self::Tournament(tournament) => tournament.rename(person),
        }
    }

    /// Notes a message that shows its board.
    pub fn shown_in(&mut self, message: Option<MessageId>) -> Result<(), Refusal> {
        match self {
            Self::Game(session) => session.shown_in(message)?,
            Self::Tournament(tournament) => tournament.shown_in(message),
        }
        Ok(())
    }

    /// Ends it with no result.
    pub fn close(&mut self, closing: Closing) -> Result<(), Illegal> {
        match self {
            Self::Game(session) => session.close(closing),
            Self::Tournament(tournament) => tournament.close(closing),
        }
    }
}

impl From<Session> for Activity {
    fn from(session: Session) -> Self {
        Self::Game(Box::new(session))
    }
}

impl From<Tournament> for Activity {
    fn from(tournament: Tournament) -> Self {
        Self::Tournament(Box::new(tournament))
    }
}
