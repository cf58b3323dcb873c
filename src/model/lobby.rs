//! Filling the seats: lobbies, challenges and rematches.

use super::commands::Against;
use super::{GameMeta, Identity, Person, Player, Refusal, Verb};
use crate::rules::{Dice, Seat};

/// What a game waits for before it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lobby {
    /// Anyone may join, up to this many seats.
    Open(usize),
    /// A challenge or a rematch: the seats are set, and each person must agree.
    Invitation,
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
                vec![player(opener), Player { agreed: false, ..player(person) }]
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

    /// The players of `previous`, one seat round, with their wins in the `series`.
    pub fn for_rematch(
        asker: &Person,
        previous: &GameMeta,
        series: &[u32],
    ) -> Result<Self, Refusal> {
        let askers = previous.seat_of(asker.id).ok_or(Refusal::Spectator)?;
        let mut players = Vec::new();
        for ((seat, player), &series) in previous.seated().zip(series) {
            let identity = if seat == askers {
                Identity::Person(asker.clone())
            } else {
                player.identity.clone()
            };
            let agreed = seat == askers || identity == Identity::Computer;
            players.push(Player { agreed, series, ..Player::new(identity) });
        }
        players.rotate_left(1);
        players.retain(|player| player.identity != Identity::Former);
        if players.len() < 2 {
            return Err(Refusal::NobodyToRematch);
        }
        Ok(Self { players, lobby: Lobby::Invitation })
    }
}

impl Lobby {
    /// Answers one of the lobby's buttons.
    pub(super) fn press(
        self,
        meta: &mut GameMeta,
        person: &Person,
        verb: &Verb,
    ) -> Result<Next, Refusal> {
        let (seat, is_opener) = (meta.seat_of(person.id), meta.is_opener(person.id));
        let players = &mut meta.players;
        match (self, verb, seat) {
            (Self::Open(_), Verb::Join, Some(_)) => return Err(Refusal::AlreadySeated),
            (Self::Open(_), Verb::Join, None) => {
                players.push(Player::new(Identity::Person(person.clone())))
            }
            (Self::Open(_), Verb::Leave, None) => return Err(Refusal::Spectator),
            (Self::Open(_), Verb::Start | Verb::AddComputer, _) if !is_opener => {
                return Err(Refusal::NotOpener);
            }
            (Self::Open(_), Verb::AddComputer, _) => players.push(Player::new(Identity::Computer)),
            (Self::Open(_), Verb::Start, _) if players.len() < 2 => {
                return Err(Refusal::TooFewSeats);
            }
            (Self::Open(_), Verb::Start, _) => return Ok(Next::Start),
            (Self::Open(_), Verb::Leave, Some(seat))
            | (Self::Invitation, Verb::Decline, Some(seat)) => {
                return Ok(self.withdraw(meta, seat));
            }
            (Self::Invitation, Verb::Accept | Verb::Decline, None) => {
                return Err(Refusal::NotInvited);
            }
            (Self::Invitation, Verb::Accept, Some(seat)) => {
                if std::mem::replace(&mut players[seat.index()].agreed, true) {
                    return Err(Refusal::AlreadyAgreed);
                }
            }
            _ => return Err(Refusal::UnknownButton),
        }
        Ok(self.next(meta))
    }

    pub(super) fn withdraw(self, meta: &mut GameMeta, seat: Seat) -> Next {
        if self == Self::Invitation {
            // Whoever called it off is the one left as not agreeing, so that the board can say who.
            (0..)
                .zip(&mut meta.players)
                .for_each(|(index, player)| player.agreed = index != seat.index());
            return Next::CallOff;
        }
        meta.players.remove(seat.index());
        // Players are in the order of joining, so the first person is the opener or their heir.
        let heir = meta.people().next().cloned();
        meta.opener = heir;
        if meta.opener.is_none() { Next::CallOff } else { Next::Wait }
    }

    pub(super) fn next(self, meta: &GameMeta) -> Next {
        let is_full = match self {
            Self::Open(size) => meta.players.len() >= size,
            Self::Invitation => meta.players.iter().all(|player| player.agreed),
        };
        if is_full { Next::Start } else { Next::Wait }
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
