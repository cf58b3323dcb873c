//! Everything about a game besides its phase: where it is, who plays, and its secret.

use std::sync::Arc;

use strum::FromRepr;

use super::rating::Rated;
use super::{
    BoardState, Fingerprint, GameId, GameRef, Pace, Person, Pings, Place, Reach, TournamentId,
    UserId,
};
use crate::games::Draft;
use crate::rules::{Outcome, Seat, Secret, Setup, Standing};
use crate::text::Language;

#[derive(Clone, Debug, PartialEq)]
pub struct GameMeta {
    pub id: GameId,
    pub kind: SessionKind,
    pub place: Place,
    pub pace: Pace,
    /// Shared with the copy of the game that each move makes.
    pub setup: Arc<Setup>,
    pub secret: Secret,
    /// Mixed into the secret. It is the id that the board had at the first die.
    pub salt: Option<String>,
    pub board: BoardState,
    /// Only a slow game has any.
    pub pings: Pings,
    /// What the mover has picked towards their next move.
    pub draft: Draft,
    pub opener: Option<Person>,
    /// The game that this is a rematch of.
    pub previous: Option<GameId>,
    /// How often Play with friends has begun it again. Each makes the earlier buttons stale.
    pub restarts: u32,
    /// The board keeps this language, whoever presses it.
    pub language: Language,
    /// In seat order once the game has started.
    pub players: Vec<Player>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SessionKind {
    /// A game in a channel, with a public board and a clock.
    Table,
    /// A game that only its opener sees. It has a clock, and takes none of the channel's tables.
    Private,
    /// One entrant's heat. Its board is private, and the tournament has the clock.
    Run(TournamentId),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub identity: Identity,
    pub attendance: Attendance,
    /// Wins in the earlier games of a run of rematches.
    pub series: u32,
    pub rated: Option<Rated>,
}

/// The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
#[repr(u8)]
pub enum Attendance {
    /// The game waits for them to agree.
    Invited = 0,
    Seated = 1,
    /// A rematch keeps their place and their wins, but does not wait for them.
    Absent = 2,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Identity {
    Person(Person),
    Computer,
    /// Someone who deleted their data.
    Former,
}

impl Player {
    pub fn new(identity: Identity) -> Self {
        Self { identity, attendance: Attendance::Seated, series: 0, rated: None }
    }

    pub fn seated(person: &Person) -> Self {
        Self::new(Identity::Person(person.clone()))
    }

    pub fn person(&self) -> Option<&Person> {
        match &self.identity {
            Identity::Person(person) => Some(person),
            Identity::Computer | Identity::Former => None,
        }
    }
}

impl GameMeta {
    pub fn new(
        id: GameId,
        place: Place,
        setup: Setup,
        secret: Secret,
        opener: &Person,
        players: Vec<Player>,
    ) -> Self {
        Self {
            id,
            kind: SessionKind::Table,
            place,
            pace: Pace::Live,
            setup: Arc::new(setup),
            secret,
            salt: None,
            board: BoardState::default(),
            pings: Pings::default(),
            draft: Draft::default(),
            opener: Some(opener.clone()),
            previous: None,
            restarts: 0,
            language: Language::ENGLISH,
            players,
        }
    }

    /// How this game's buttons name it.
    pub fn reference(&self) -> GameRef {
        GameRef::new(self.id, &self.secret)
    }

    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::new(&self.secret, self.salt.as_deref(), self.board.message)
    }

    pub fn is_private(&self) -> bool {
        self.kind == SessionKind::Private
    }

    pub fn is_visible_to(&self, user: UserId) -> bool {
        match self.kind {
            SessionKind::Table => true,
            SessionKind::Private => self.is_opener(user),
            SessionKind::Run(_) => false,
        }
    }

    pub fn reach(&self) -> Reach {
        if self.is_private() || self.place.is_group() { Reach::Token } else { Reach::Channel }
    }

    pub fn seated(&self) -> impl Iterator<Item = (Seat, &Player)> {
        Seat::first(self.players.len()).zip(&self.players)
    }

    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.players.iter().filter_map(Player::person)
    }

    pub fn person_at(&self, seat: Seat) -> Option<&Person> {
        self.players.get(seat.index())?.person()
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        self.players.get(seat.index()).is_some_and(|player| player.identity == Identity::Computer)
    }

    pub fn has_computer(&self) -> bool {
        self.players.iter().any(|player| player.identity == Identity::Computer)
    }

    /// The standings of people, those who have since been erased included.
    pub fn people_in<'a>(&self, outcome: &'a Outcome) -> Vec<&'a Standing> {
        outcome.standings.iter().filter(|standing| !self.is_computer(standing.seat)).collect()
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        let theirs = |player: &Player| player.person().is_some_and(|person| person.id == user);
        self.seated().find(|(_, player)| theirs(player)).map(|(seat, _)| seat)
    }

    /// Those who are invited and have yet to agree.
    pub fn undecided(&self) -> impl Iterator<Item = &Person> {
        self.players
            .iter()
            .filter(|player| player.attendance == Attendance::Invited)
            .filter_map(Player::person)
    }

    /// Those who have taken their seats.
    pub fn present(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.attendance == Attendance::Seated)
    }

    pub fn is_present(&self, user: UserId) -> bool {
        self.present().filter_map(Player::person).any(|person| person.id == user)
    }

    pub fn rename(&mut self, person: &Person) {
        if let Some(seat) = self.seat_of(person.id) {
            self.players[seat.index()].identity = Identity::Person(person.clone());
        }
    }

    pub fn is_opener(&self, user: UserId) -> bool {
        self.opener.as_ref().is_some_and(|opener| opener.id == user)
    }
}
