//! Filling the seats: lobbies, challenges and rematches.

use strum::{Display, EnumString};

use super::{Attendance, GameMeta, Identity, Mistake, Person, Player};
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

/// What a lobby's buttons ask for. The words are in button ids, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum LobbyVerb {
    Join,
    Leave,
    Start,
    #[strum(serialize = "computer")]
    AddComputer,
    Accept,
    Decline,
}

/// What becomes of a lobby after a change to its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    Wait,
    Start,
    CallOff,
}

impl Lobby {
    /// Whether someone who was not invited could join.
    pub fn has_room(self, meta: &GameMeta) -> bool {
        match self {
            Self::Open(size) | Self::Rematch(size) => meta.players.len() < size,
            Self::Invitation => false,
        }
    }

    /// The button with which someone who is invited says yes.
    pub fn consent(self) -> LobbyVerb {
        if self == Self::Invitation { LobbyVerb::Accept } else { LobbyVerb::Join }
    }

    pub(super) fn press(
        self,
        meta: &mut GameMeta,
        person: &Person,
        verb: LobbyVerb,
    ) -> Result<Next, Mistake> {
        match self {
            Self::Invitation => self.answer_invitation(meta, person, verb),
            Self::Open(_) | Self::Rematch(_) => self.press_at_table(meta, person, verb),
        }
    }

    fn answer_invitation(
        self,
        meta: &mut GameMeta,
        person: &Person,
        verb: LobbyVerb,
    ) -> Result<Next, Mistake> {
        let seat = meta.seat_of(person.id).ok_or(Mistake::NotInvited);
        match verb {
            LobbyVerb::Accept if meta.is_present(person.id) => Err(Mistake::AlreadyAgreed),
            LobbyVerb::Accept => {
                meta.players[seat?.index()].attendance = Attendance::Seated;
                Ok(self.next(meta))
            }
            LobbyVerb::Decline => Ok(self.withdraw(meta, seat?)),
            LobbyVerb::Join | LobbyVerb::Leave | LobbyVerb::Start | LobbyVerb::AddComputer => {
                Err(Mistake::UnknownButton)
            }
        }
    }

    fn press_at_table(
        self,
        meta: &mut GameMeta,
        person: &Person,
        verb: LobbyVerb,
    ) -> Result<Next, Mistake> {
        match verb {
            LobbyVerb::Join => self.join(meta, person),
            LobbyVerb::Leave => {
                let seat = meta.seat_of(person.id).ok_or(Mistake::Spectator)?;
                Ok(self.withdraw(meta, seat))
            }
            LobbyVerb::Start | LobbyVerb::AddComputer if !meta.is_opener(person.id) => {
                Err(Mistake::NotOpener)
            }
            LobbyVerb::Start if meta.present().count() < 2 => Err(Mistake::TooFewSeats),
            LobbyVerb::Start => Ok(Next::Start),
            LobbyVerb::AddComputer => self.add(meta, Player::new(Identity::Computer)),
            LobbyVerb::Accept | LobbyVerb::Decline => Err(Mistake::UnknownButton),
        }
    }

    fn join(self, meta: &mut GameMeta, person: &Person) -> Result<Next, Mistake> {
        if meta.is_present(person.id) {
            return Err(Mistake::AlreadySeated);
        }
        let Some(kept_place) = meta.seat_of(person.id) else {
            return self.add(meta, Player::seated(person));
        };
        meta.players[kept_place.index()].attendance = Attendance::Seated;
        Ok(self.next(meta))
    }

    fn add(self, meta: &mut GameMeta, player: Player) -> Result<Next, Mistake> {
        if !self.has_room(meta) {
            return Err(Mistake::PlacesKept);
        }
        meta.players.push(player);
        Ok(self.next(meta))
    }

    pub(super) fn withdraw(self, meta: &mut GameMeta, seat: Seat) -> Next {
        match self {
            Self::Invitation => {
                // The board names whoever has not agreed as the one who called it off.
                for player in &mut meta.players {
                    player.attendance = Attendance::Seated;
                }
                meta.players[seat.index()].attendance = Attendance::Invited;
                return Next::CallOff;
            }
            Self::Open(_) => {
                meta.players.remove(seat.index());
            }
            Self::Rematch(_) => meta.players[seat.index()].attendance = Attendance::Absent,
        }
        // If the opener has gone, the first person still here takes over.
        let people: Vec<Person> = meta.present().filter_map(Player::person).cloned().collect();
        meta.opener =
            people.iter().find(|person| meta.is_opener(person.id)).or(people.first()).cloned();
        if meta.opener.is_none() { Next::CallOff } else { self.next(meta) }
    }

    pub(super) fn next(self, meta: &GameMeta) -> Next {
        let all_have_agreed = meta.undecided().next().is_none();
        let is_ready = match self {
            Self::Open(size) => meta.players.len() >= size,
            Self::Invitation => all_have_agreed,
            Self::Rematch(_) => all_have_agreed && meta.present().count() >= 2,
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
