//! One game in a channel: who sits where, its position, and its dice. Pure.

use super::Refusal;
use super::clock::Clock;
use crate::games::{self, Play, Seating, Spec};
use crate::model::{Chair, Name, Occupant, Person, Picks, Sheet, Stage, UserId, Version};
use crate::rules::{
    Closing, Dice, DiceSource, Ending, Entry, Illegal, Mover, Outcome, Seat, Step, Throw,
};
use crate::store::{Finish, Saved, Unreadable};

#[derive(Clone, Debug)]
pub struct Session {
    pub spec: &'static Spec,
    pub sheet: Sheet,
    /// `None` until the game starts.
    pub play: Option<Box<dyn Play>>,
    /// `None` until the first die, which fixes the salt.
    pub source: Option<DiceSource>,
    pub version: Version,
    /// The newest entries, which the next commit saves. Older ones are only in the database.
    pub unsaved: Vec<Entry>,
    pub clock: Option<Clock>,
}

impl Session {
    pub fn new(spec: &'static Spec, sheet: Sheet) -> Self {
        Self {
            spec,
            sheet,
            play: None,
            source: None,
            version: Version(0),
            unsaved: Vec::new(),
            clock: None,
        }
    }

    /// Replays a saved game. No strategy, clock or generator decides anything here.
    pub fn resume(saved: &Saved) -> Result<Self, Unreadable> {
        let setup = &saved.sheet.setup;
        let spec = games::find(&setup.game).ok_or(crate::rules::BadSetup::UnknownGame)?;
        let mut session = Self::new(spec, saved.sheet.clone());
        if saved.sheet.stage != Stage::Started {
            return Ok(session);
        }
        let mut play = games::start(setup)?;
        for entry in &saved.entries {
            if let (Step::Roll(throw), Entry::Dice(_)) = (play.step(), entry) {
                session.source().skip(throw);
            }
            play.apply(entry)?;
            session.version.0 += 1;
        }
        let waits_for_person = match play.step() {
            Step::Roll(_) => false,
            step => !step.on_turn().is_some_and(|seat| play.roster().is_computer(seat)),
        };
        if !waits_for_person || play.roster().seats().count() != saved.sheet.chairs.len() {
            return Err(Unreadable("entries or seats are missing".into()));
        }
        session.play = Some(play);
        Ok(session)
    }

    pub fn step(&self) -> Option<Step> {
        self.play.as_ref().map(|play| play.step())
    }

    pub fn is_live(&self) -> bool {
        !matches!(self.sheet.stage, Stage::Closed(_)) && self.step() != Some(Step::Over)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let mut outcome = self.play.as_ref()?.outcome()?;
        // Where anyone may join, an erased seat could be the finder's own earlier self.
        if matches!(self.spec.seating, Seating::Open(_)) && self.sheet.people().count() < 2 {
            outcome.standings.iter_mut().for_each(|standing| standing.verdict = None);
        }
        Some(outcome)
    }

    pub fn finish(&self) -> Option<Finish> {
        let counts = |outcome: &Outcome| {
            !self.sheet.setup.practice && !matches!(outcome.ending, Ending::Closed(_))
        };
        (!self.is_live()).then(|| Finish {
            outcome: self.outcome().filter(counts),
            rated: self.spec.rated,
            priced: self.play.as_ref().is_some_and(|play| play.unit().is_ok()),
        })
    }

    /// The person whom the game is waiting for.
    pub fn mover(&self) -> Option<&Person> {
        self.sheet.person_at(self.step()?.on_turn()?)
    }

    pub fn is_open_to_anyone(&self) -> bool {
        self.step() == Some(Step::Decide(Mover::Anyone))
    }

    /// What each seat is called.
    pub fn names(&self) -> Vec<Name> {
        let mut computers = 0;
        let name = |chair: &Chair| match &chair.occupant {
            Occupant::Person(person) => person.name.clone(),
            Occupant::Former => Name::new("a former player"),
            Occupant::Computer => {
                computers += 1;
                Name::new(&if computers == 1 {
                    "Computer".into()
                } else {
                    format!("Computer {computers}")
                })
            }
        };
        self.sheet.chairs.iter().map(name).collect()
    }

    /// The seat in which `user` is still playing.
    pub fn seat(&self, user: UserId) -> Result<Seat, Refusal> {
        let seat = self.sheet.seat_of(user).ok_or(Refusal::Spectator)?;
        match &self.play {
            Some(play) if !play.roster().is_playing(seat) => Err(Refusal::AlreadyLeft),
            _ => Ok(seat),
        }
    }

    /// Checks that the game waits for this seat.
    pub fn admit(&self, seat: Seat) -> Result<&dyn Play, Refusal> {
        let play = self.play.as_deref().ok_or(Illegal::NotNow)?;
        match (play.step().admit(seat), self.mover()) {
            (Ok(()), _) => Ok(play),
            (Err(Illegal::OutOfTurn), Some(mover)) => Err(Refusal::OutOfTurn(mover.name.clone())),
            (Err(illegal), _) => Err(illegal.into()),
        }
    }

    /// Makes a person's move. In a game open to anyone, a newcomer takes a seat by it.
    pub fn make_move(&mut self, person: &Person, text: &str) -> Result<(), Refusal> {
        if self.is_open_to_anyone() && self.sheet.seat_of(person.id).is_none() {
            self.sheet.chairs.push(Chair::new(Occupant::Person(person.clone())));
            self.enter(Entry::Join(self.sheet.seat_of(person.id).ok_or(Illegal::NoRoom)?))?;
        }
        let seat = self.seat(person.id)?;
        let text = self.admit(seat)?.spell(text)?;
        Ok(self.enter(Entry::Move(seat, text))?)
    }

    /// Ends the game with no result, started or not.
    pub fn close(&mut self, closing: Closing) -> Result<(), Illegal> {
        if self.play.is_some() {
            return self.record(Entry::Close(closing));
        }
        self.sheet.stage = Stage::Closed(closing);
        Ok(())
    }

    /// Records an entry and everything that follows from it.
    pub fn enter(&mut self, entry: Entry) -> Result<(), Illegal> {
        self.record(entry)?;
        self.settle()
    }

    /// Throws dice and plays the Computer, until a person must decide or the game is over.
    pub fn settle(&mut self) -> Result<(), Illegal> {
        while let Some(play) = &self.play {
            let entry = match play.step() {
                Step::Roll(throw) => self.throw(throw),
                Step::Decide(Mover::Seat(seat)) if play.roster().is_computer(seat) => Entry::Move(
                    seat,
                    play.computer_move(self.sheet.setup.computer).ok_or(Illegal::NotNow)?,
                ),
                Step::Decide(_) | Step::Over => break,
            };
            self.record(entry)?;
        }
        Ok(())
    }

    fn record(&mut self, entry: Entry) -> Result<(), Illegal> {
        self.play.as_mut().ok_or(Illegal::NotNow)?.apply(&entry)?;
        self.unsaved.push(entry);
        self.version.0 += 1;
        self.sheet.picks = Picks::default();
        Ok(())
    }

    fn throw(&mut self, throw: Throw) -> Entry {
        self.source().throw(throw).map_or(Entry::Close(Closing::OutOfDice), Entry::Dice)
    }

    fn source(&mut self) -> &mut DiceSource {
        let Sheet { salt, message, setup, secret, .. } = &mut self.sheet;
        let salt = salt.get_or_insert_with(|| message.map(|id| id.to_string()).unwrap_or_default());
        self.source.get_or_insert_with(|| match setup.dice {
            Dice::Committed => DiceSource::committed(*secret, salt),
            Dice::Seed(seed) => DiceSource::seeded(seed),
            // A list is not saved, so a resumed game has none left.
            Dice::Listed => DiceSource::listed([]),
        })
    }

    pub fn rename(&mut self, person: &Person) {
        for chair in &mut self.sheet.chairs {
            if chair.person().is_some_and(|seated| seated.id == person.id) {
                chair.occupant = Occupant::Person(person.clone());
            }
        }
    }

    /// Leaves as Quit would, at any stage.
    pub fn quit(&mut self, user: UserId) -> Result<(), Refusal> {
        let seat = self.seat(user)?;
        match self.sheet.stage {
            Stage::Gathering(gathering) => Ok(self.withdraw(gathering, seat)?),
            Stage::Started | Stage::Closed(_) => Ok(self.enter(Entry::Leave(seat))?),
        }
    }

    /// Leaves the game if possible, and in any case takes the name off it.
    pub fn erase(&mut self, user: UserId) {
        if self.is_live() {
            // Refused for whoever has left already, and in a game with no turns to leave.
            drop(self.quit(user));
        }
        self.sheet.opener.take_if(|opener| opener.id == user);
        if let Some(seat) = self.sheet.seat_of(user) {
            self.sheet.chairs[seat.index()].occupant = Occupant::Former;
        }
    }
}
