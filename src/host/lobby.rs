//! Filling the seats: lobbies, challenges and rematches. Pure.

use super::Refusal;
use super::session::Session;
use crate::games::{self, Capacity};
use crate::model::commands::Against;
use crate::model::{Gathering, Identity, MessageId, Person, Player, Stage, Verb};
use crate::rules::{Closing, Dice, Illegal, Role, Seat};

/// Who sits down at a new game, and what it must wait for before it starts.
#[derive(Debug)]
pub struct Lineup {
    pub players: Vec<Player>,
    pub gathering: Gathering,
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
        let gathering = match against {
            Against::Lobby(size) => Gathering::Lobby(*size),
            _ => Gathering::Invitation,
        };
        Self { players, gathering }
    }

    /// The same players, one seat round, with the series brought up to date.
    pub fn for_rematch(asker: &Person, previous: &Session) -> Result<Self, Refusal> {
        if matches!(previous.spec.capacity, Capacity::Open(_)) {
            return Ok(Self::for_opening(asker, &Against::Anyone));
        }
        let askers = previous.meta.seat_of(asker.id).ok_or(Refusal::Spectator)?;
        let carry_over = |((seat, player), series): ((Seat, &Player), u32)| {
            let identity = if seat == askers {
                Identity::Person(asker.clone())
            } else {
                player.identity.clone()
            };
            Player {
                agreed: seat == askers || identity == Identity::Computer,
                series,
                ..Player::new(identity)
            }
        };
        let mut players: Vec<Player> =
            previous.meta.seated().zip(previous.series()).map(carry_over).collect();
        players.rotate_left(1);
        players.retain(|player| player.identity != Identity::Former);
        if players.len() < 2 {
            return Err(Refusal::NobodyToRematch);
        }
        Ok(Self { players, gathering: Gathering::Invitation })
    }
}

impl Session {
    /// Each seat's wins in this run of rematches, this game included once it is won.
    pub fn series(&self) -> Vec<u32> {
        let winner =
            self.outcome().and_then(|outcome| outcome.winner().map(|standing| standing.seat));
        self.meta
            .seated()
            .map(|(seat, player)| player.series + u32::from(winner == Some(seat)))
            .collect()
    }

    /// Answers a button of a lobby or an invitation.
    pub fn gather(&mut self, person: &Person, verb: &Verb) -> Result<(), Refusal> {
        let seat = self.meta.seat_of(person.id);
        let Stage::Gathering(gathering) = self.meta.stage else {
            return Err(match (verb, seat) {
                (Verb::Join, Some(_)) => Refusal::AlreadySeated,
                _ => Refusal::AlreadyStarted,
            });
        };
        let (is_opener, players) = (self.meta.is_opener(person.id), &mut self.meta.players);
        match (gathering, verb, seat) {
            (Gathering::Lobby(_), Verb::Join, Some(_)) => return Err(Refusal::AlreadySeated),
            (Gathering::Lobby(_), Verb::Join, None) => {
                players.push(Player::new(Identity::Person(person.clone())))
            }
            (Gathering::Lobby(_), Verb::Leave, _) => return self.quit(person.id),
            (Gathering::Lobby(_), Verb::Start | Verb::AddComputer, _) if !is_opener => {
                return Err(Refusal::NotOpener);
            }
            (Gathering::Lobby(_), Verb::AddComputer, _) => {
                players.push(Player::new(Identity::Computer))
            }
            (Gathering::Lobby(_), Verb::Start, _) if players.len() < 2 => {
                return Err(Refusal::TooFewSeats);
            }
            (Gathering::Lobby(_), Verb::Start, _) => return self.start(),
            (Gathering::Invitation, Verb::Accept | Verb::Decline, None) => {
                return Err(Refusal::NotInvited);
            }
            (Gathering::Invitation, Verb::Decline, _) => return self.quit(person.id),
            (Gathering::Invitation, Verb::Accept, Some(_)) => self.agree(person)?,
            _ => return Err(Refusal::UnknownButton),
        }
        self.start_if_ready()
    }

    pub fn agree(&mut self, person: &Person) -> Result<(), Refusal> {
        let seat = self.meta.seat_of(person.id).ok_or(Refusal::NotInvited)?;
        let had_agreed = std::mem::replace(&mut self.meta.players[seat.index()].agreed, true);
        if had_agreed { Err(Refusal::AlreadyAgreed) } else { Ok(()) }
    }

    /// Notes the board's message. A rematch that everyone agreed to meanwhile now has its salt.
    pub fn shown_in(&mut self, message: Option<MessageId>) -> Result<(), Refusal> {
        self.meta.message = self.meta.message.max(message);
        if self.meta.message.is_some() { self.start_if_ready() } else { Ok(()) }
    }

    pub(super) fn withdraw(&mut self, gathering: Gathering, seat: Seat) -> Result<(), Illegal> {
        if gathering == Gathering::Invitation {
            return self.close(Closing::CalledOff);
        }
        self.meta.players.remove(seat.index());
        // Chairs are in the order of joining, so the first person is the opener or their heir.
        let heir = self.meta.people().next().cloned();
        self.meta.opener = heir;
        if self.meta.opener.is_none() { self.close(Closing::CalledOff) } else { Ok(()) }
    }

    pub fn start_if_ready(&mut self) -> Result<(), Refusal> {
        let ready = match self.meta.stage {
            Stage::Gathering(Gathering::Lobby(size)) => self.meta.players.len() >= size,
            Stage::Gathering(Gathering::Invitation) => {
                self.meta.players.iter().all(|player| player.agreed)
            }
            Stage::Started | Stage::Closed(_) => false,
        };
        if ready { self.start() } else { Ok(()) }
    }

    fn start(&mut self) -> Result<(), Refusal> {
        let first = self.first_seat();
        let meta = &mut self.meta;
        meta.players.rotate_left(first);
        let role = |player: &Player| {
            if player.identity == Identity::Computer { Role::Computer } else { Role::Person }
        };
        meta.setup.seats = meta.players.iter().map(role).collect();
        meta.stage = Stage::Started;
        self.play = Some(games::start(&meta.setup).map_err(|_| Refusal::SetAside)?);
        Ok(self.settle()?)
    }

    fn first_seat(&self) -> usize {
        let meta = &self.meta;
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
}
