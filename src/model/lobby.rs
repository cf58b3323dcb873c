//! Filling the seats: lobbies, challenges and rematches.

use super::{Against, Attendance, GameMeta, Identity, Person, Player, Refusal, Session};
use crate::requests::Verb;
use crate::rules::{Dice, Seat};

/// What a game waits for before it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lobby {
    /// Anyone may join, up to this many seats.
    Open(usize),
    /// A challenge or a rematch of two: the seats are set, and each person must agree.
    Invitation,
    /// A larger rematch: places are kept, and newcomers may fill the rest of this many seats.
    Rematch(usize),
}

/// What becomes of a lobby after a change to its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    Wait,
    Start,
    CallOff,
}

/// Who sits down at a new game, and what it must wait for.
#[derive(Debug)]
pub struct Lineup {
    pub players: Vec<Player>,
    pub lobby: Lobby,
}

impl Lineup {
    pub fn for_opening(opener: &Person, against: &Against) -> Self {
        let player = |person: &Person| Player::new(Identity::Person(person.clone()));
        let players = match against {
            Against::Computer => vec![player(opener), Player::new(Identity::Computer)],
            Against::Opponent(person) => {
                vec![player(opener), Player { attendance: Attendance::Invited, ..player(person) }]
            }
            Against::Lobby(_) => vec![player(opener)],
            Against::Anyone => Vec::new(),
        };
        let lobby = match against {
            Against::Lobby(size) => Lobby::Open(*size),
            _ => Lobby::Invitation,
        };
        Self { players, lobby }
    }

    /// The players of `previous`, one seat round, with the series brought up to date.
    pub fn for_rematch(
        asker: &Person,
        previous: &Session,
        most_seats: usize,
    ) -> Result<Self, Refusal> {
        let askers = previous.meta.seat_of(asker.id).ok_or(Refusal::Spectator)?;
        let lobby = if previous.meta.players.len() > 2 {
            Lobby::Rematch(most_seats)
        } else {
            Lobby::Invitation
        };
        let mut players = Vec::new();
        for ((seat, player), series) in previous.meta.seated().zip(previous.series()) {
            let identity = if seat == askers {
                Identity::Person(asker.clone())
            } else {
                player.identity.clone()
            };
            let had_left = previous.play().is_some_and(|play| !play.roster().is_playing(seat));
            let attendance = match identity {
                Identity::Person(_) if seat != askers && had_left && lobby != Lobby::Invitation => {
                    Attendance::Absent
                }
                Identity::Person(_) if seat != askers => Attendance::Invited,
                _ => Attendance::Seated,
            };
            players.push(Player { attendance, series, ..Player::new(identity) });
        }
        players.rotate_left(1);
        players.retain(|player| player.identity != Identity::Former);
        if players.len() < 2 {
            return Err(Refusal::NobodyToRematch);
        }
        Ok(Self { players, lobby })
    }

    pub fn is_against_computer(&self) -> bool {
        let people = self
            .players
            .iter()
            .filter(|player| player.person().is_some() && player.attendance != Attendance::Absent);
        !matches!(self.lobby, Lobby::Open(_))
            && people.count() == 1
            && self.players.iter().any(|player| player.person().is_none())
    }
}

impl Lobby {
    /// Whether someone who was not invited could join.
    pub fn has_room(self, meta: &GameMeta) -> bool {
        matches!(self, Self::Open(size) | Self::Rematch(size) if meta.players.len() < size)
    }

    /// Answers one of the lobby's buttons.
    pub(super) fn press(
        self,
        meta: &mut GameMeta,
        person: &Person,
        verb: &Verb,
    ) -> Result<Next, Refusal> {
        let (seat, is_opener) = (meta.seat_of(person.id), meta.is_opener(person.id));
        let is_seated =
            seat.is_some_and(|seat| meta.players[seat.index()].attendance == Attendance::Seated);
        match (self == Self::Invitation, verb, seat) {
            (true, Verb::Accept | Verb::Decline, None) => return Err(Refusal::NotInvited),
            (true, Verb::Accept, _) if is_seated => return Err(Refusal::AlreadyAgreed),
            (false, Verb::Join, _) if is_seated => return Err(Refusal::AlreadySeated),
            (true, Verb::Accept, Some(seat)) | (false, Verb::Join, Some(seat)) => {
                meta.players[seat.index()].attendance = Attendance::Seated
            }
            (true, Verb::Decline, Some(seat)) | (false, Verb::Leave, Some(seat)) => {
                return Ok(self.withdraw(meta, seat));
            }
            (false, Verb::Leave, None) => return Err(Refusal::Spectator),
            (false, Verb::Start | Verb::AddComputer, _) if !is_opener => {
                return Err(Refusal::NotOpener);
            }
            (false, Verb::Join | Verb::AddComputer, _) if !self.has_room(meta) => {
                return Err(Refusal::PlacesKept);
            }
            (false, Verb::Join, None) => {
                meta.players.push(Player::new(Identity::Person(person.clone())))
            }
            (false, Verb::AddComputer, _) => meta.players.push(Player::new(Identity::Computer)),
            (false, Verb::Start, _) if meta.present().count() < 2 => {
                return Err(Refusal::TooFewSeats);
            }
            (false, Verb::Start, _) => return Ok(Next::Start),
            _ => return Err(Refusal::UnknownButton),
        }
        Ok(self.next(meta))
    }

    pub(super) fn withdraw(self, meta: &mut GameMeta, seat: Seat) -> Next {
        match self {
            Self::Invitation => {
                // Whoever called it off is the one left as not agreeing, so that the board can say who.
                meta.players.iter_mut().for_each(|player| player.attendance = Attendance::Seated);
                meta.players[seat.index()].attendance = Attendance::Invited;
                return Next::CallOff;
            }
            Self::Open(_) => _ = meta.players.remove(seat.index()),
            Self::Rematch(_) => meta.players[seat.index()].attendance = Attendance::Absent,
        }
        let present: Vec<&Person> = meta.present().filter_map(Player::person).collect();
        // If the opener has gone, the person in the first seat takes over.
        meta.opener = present
            .iter()
            .find(|person| meta.is_opener(person.id))
            .or(present.first())
            .map(|&person| person.clone());
        if meta.opener.is_none() { Next::CallOff } else { self.next(meta) }
    }

    pub(super) fn next(self, meta: &GameMeta) -> Next {
        let is_ready = match self {
            Self::Open(size) => meta.players.len() >= size,
            Self::Invitation => meta.undecided().next().is_none(),
            Self::Rematch(_) => meta.undecided().next().is_none() && meta.present().count() >= 2,
        };
        if is_ready { Next::Start } else { Next::Wait }
    }
}

/// Which of the players goes first.
pub(super) fn first_player(meta: &GameMeta) -> usize {
    if meta.people().count() < 2 {
        return meta.players.iter().position(|player| player.person().is_some()).unwrap_or(0);
    }
    // A rematch is rotated already, and chosen dice are meant to give the same game each time.
    if meta.previous.is_some() || meta.setup.dice != Dice::Committed {
        return 0;
    }
    // No message id is spelled like this salt, so the draw tells nothing of the dice.
    usize::from(meta.secret.die("first seat", 0, meta.players.len() as u8) - 1)
}
