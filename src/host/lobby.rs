//! Filling the seats: lobbies, challenges and rematches. Pure.

use super::Refusal;
use super::session::Session;
use crate::games::{self, Seating};
use crate::model::commands::Against;
use crate::model::{Chair, Gathering, MessageId, Occupant, Person, Stage, Verb};
use crate::rules::{Closing, Dice, Illegal, Role, Seat};

/// Who sits down at a new game, and what it must wait for before it starts.
#[derive(Debug)]
pub struct Seats {
    pub chairs: Vec<Chair>,
    pub gathering: Gathering,
}

impl Seats {
    pub fn for_opening(opener: &Person, against: &Against) -> Self {
        let chair = |person: &Person| Chair::new(Occupant::Person(person.clone()));
        let chairs = match against {
            Against::Computer => vec![chair(opener), Chair::new(Occupant::Computer)],
            Against::Opponent(person) => {
                vec![chair(opener), Chair { agreed: false, ..chair(person) }]
            }
            Against::Lobby(_) => vec![chair(opener)],
            Against::Anyone => Vec::new(),
        };
        let gathering = match against {
            Against::Lobby(size) => Gathering::Lobby(*size),
            _ => Gathering::Invitation,
        };
        Self { chairs, gathering }
    }

    /// The same players, one seat round, with the series brought up to date.
    pub fn for_rematch(asker: &Person, previous: &Session) -> Result<Self, Refusal> {
        if matches!(previous.spec.seating, Seating::Open(_)) {
            return Ok(Self::for_opening(asker, &Against::Anyone));
        }
        let askers = previous.sheet.seat_of(asker.id).ok_or(Refusal::Spectator)?;
        let carry_over = |((seat, chair), series): ((Seat, &Chair), u32)| {
            let occupant = if seat == askers {
                Occupant::Person(asker.clone())
            } else {
                chair.occupant.clone()
            };
            Chair {
                agreed: seat == askers || occupant == Occupant::Computer,
                series,
                ..Chair::new(occupant)
            }
        };
        let mut chairs: Vec<Chair> =
            previous.sheet.seated().zip(previous.series()).map(carry_over).collect();
        chairs.rotate_left(1);
        chairs.retain(|chair| chair.occupant != Occupant::Former);
        if chairs.len() < 2 {
            return Err(Refusal::NobodyToRematch);
        }
        Ok(Self { chairs, gathering: Gathering::Invitation })
    }
}

impl Session {
    /// Each seat's wins in this run of rematches, this game included once it is won.
    pub fn series(&self) -> Vec<u32> {
        let winner =
            self.outcome().and_then(|outcome| outcome.winner().map(|standing| standing.seat));
        self.sheet
            .seated()
            .map(|(seat, chair)| chair.series + u32::from(winner == Some(seat)))
            .collect()
    }

    /// Answers a button of a lobby or an invitation.
    pub fn gather(&mut self, person: &Person, verb: &Verb) -> Result<(), Refusal> {
        let seat = self.sheet.seat_of(person.id);
        let Stage::Gathering(gathering) = self.sheet.stage else {
            return Err(match (verb, seat) {
                (Verb::Join, Some(_)) => Refusal::AlreadySeated,
                _ => Refusal::AlreadyStarted,
            });
        };
        let (is_opener, chairs) = (self.sheet.is_opener(person.id), &mut self.sheet.chairs);
        match (gathering, verb, seat) {
            (Gathering::Lobby(_), Verb::Join, Some(_)) => return Err(Refusal::AlreadySeated),
            (Gathering::Lobby(_), Verb::Join, None) => {
                chairs.push(Chair::new(Occupant::Person(person.clone())))
            }
            (Gathering::Lobby(_), Verb::Leave, _) => return self.quit(person.id),
            (Gathering::Lobby(_), Verb::Start | Verb::AddComputer, _) if !is_opener => {
                return Err(Refusal::NotOpener);
            }
            (Gathering::Lobby(_), Verb::AddComputer, _) => {
                chairs.push(Chair::new(Occupant::Computer))
            }
            (Gathering::Lobby(_), Verb::Start, _) if chairs.len() < 2 => {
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
        let seat = self.sheet.seat_of(person.id).ok_or(Refusal::NotInvited)?;
        let had_agreed = std::mem::replace(&mut self.sheet.chairs[seat.index()].agreed, true);
        if had_agreed { Err(Refusal::AlreadyAgreed) } else { Ok(()) }
    }

    /// Notes the board's message. A rematch that everyone agreed to meanwhile now has its salt.
    pub fn shown_in(&mut self, message: Option<MessageId>) -> Result<(), Refusal> {
        self.sheet.message = self.sheet.message.max(message);
        if self.sheet.message.is_some() { self.start_if_ready() } else { Ok(()) }
    }

    pub(super) fn withdraw(&mut self, gathering: Gathering, seat: Seat) -> Result<(), Illegal> {
        if gathering == Gathering::Invitation {
            return self.close(Closing::CalledOff);
        }
        self.sheet.chairs.remove(seat.index());
        // Chairs are in the order of joining, so the first person is the opener or their heir.
        let heir = self.sheet.people().next().cloned();
        self.sheet.opener = heir;
        if self.sheet.opener.is_none() { self.close(Closing::CalledOff) } else { Ok(()) }
    }

    pub fn start_if_ready(&mut self) -> Result<(), Refusal> {
        let ready = match self.sheet.stage {
            Stage::Gathering(Gathering::Lobby(size)) => self.sheet.chairs.len() >= size,
            Stage::Gathering(Gathering::Invitation) => {
                self.sheet.chairs.iter().all(|chair| chair.agreed)
            }
            Stage::Started | Stage::Closed(_) => false,
        };
        if ready { self.start() } else { Ok(()) }
    }

    fn start(&mut self) -> Result<(), Refusal> {
        let first = self.first_seat();
        let sheet = &mut self.sheet;
        sheet.chairs.rotate_left(first);
        let role = |chair: &Chair| {
            if chair.occupant == Occupant::Computer { Role::Computer } else { Role::Person }
        };
        sheet.setup.seats = sheet.chairs.iter().map(role).collect();
        sheet.stage = Stage::Started;
        self.play = Some(games::start(&sheet.setup).map_err(|_| Refusal::SetAside)?);
        Ok(self.settle()?)
    }

    fn first_seat(&self) -> usize {
        let sheet = &self.sheet;
        if sheet.people().count() < 2 {
            return sheet.chairs.iter().position(|chair| chair.person().is_some()).unwrap_or(0);
        }
        // A rematch is rotated already, and chosen dice are meant to give the same game each time.
        if sheet.previous.is_some() || sheet.setup.dice != Dice::Committed {
            return 0;
        }
        // No message id is spelled like this salt, so the draw tells nothing of the dice.
        usize::from(sheet.secret.die("first seat", 0, sheet.chairs.len() as u8) - 1)
    }
}
