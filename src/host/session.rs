//! One game in a channel: who sits where, its position, and its dice. Pure.

use super::Refusal;
use super::clock::Clock;
use crate::games::{self, Capacity, Play, Spec};
use crate::model::{GameMeta, Identity, Name, Person, Picks, Player, Stage, UserId, Version};
use crate::rules::{
    Closing, Dice, DiceSource, Ending, Entry, Illegal, Mover, Outcome, Seat, Step, Throw,
};
use crate::store::{DamagedGame, Finish, SavedGame};

#[derive(Clone, Debug)]
pub struct Session {
    pub spec: &'static Spec,
    pub meta: GameMeta,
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
    pub fn new(spec: &'static Spec, meta: GameMeta) -> Self {
        Self {
            spec,
            meta,
            play: None,
            source: None,
            version: Version(0),
            unsaved: Vec::new(),
            clock: None,
        }
    }

    /// Replays a saved game. No strategy, clock or generator decides anything here.
    pub fn resume(saved: &SavedGame) -> Result<Self, DamagedGame> {
        let setup = &saved.meta.setup;
        let spec = games::find(&setup.game).ok_or(crate::rules::BadSetup::UnknownGame)?;
        let mut session = Self::new(spec, saved.meta.clone());
        if saved.meta.stage != Stage::Started {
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
        if !waits_for_person || play.roster().seats().count() != saved.meta.players.len() {
            return Err(DamagedGame("entries or seats are missing".into()));
        }
        session.play = Some(play);
        Ok(session)
    }

    pub fn step(&self) -> Option<Step> {
        self.play.as_ref().map(|play| play.step())
    }

    pub fn is_live(&self) -> bool {
        !matches!(self.meta.stage, Stage::Closed(_)) && self.step() != Some(Step::Over)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let mut outcome = self.play.as_ref()?.outcome()?;
        // Where anyone may join, an erased seat could be the finder's own earlier self.
        if matches!(self.spec.capacity, Capacity::Open(_)) && self.meta.people().count() < 2 {
            outcome.standings.iter_mut().for_each(|standing| standing.verdict = None);
        }
        Some(outcome)
    }

    pub fn finish(&self) -> Option<Finish> {
        let counts = |outcome: &Outcome| {
            !self.meta.setup.practice && !matches!(outcome.ending, Ending::Closed(_))
        };
        (!self.is_live()).then(|| Finish {
            outcome: self.outcome().filter(counts),
            rated: self.spec.rated,
            solved: self.play.as_ref().is_some_and(|play| play.unit().is_ok()),
        })
    }

    /// The person whom the game is waiting for.
    pub fn mover(&self) -> Option<&Person> {
        self.meta.person_at(self.step()?.on_turn()?)
    }

    pub fn is_open_to_anyone(&self) -> bool {
        self.step() == Some(Step::Decide(Mover::Anyone))
    }

    /// What each seat is called.
    pub fn names(&self) -> Vec<Name> {
        let mut computers = 0;
        let name = |player: &Player| match &player.identity {
            Identity::Person(person) => person.name.clone(),
            Identity::Former => Name::new("a former player"),
            Identity::Computer => {
                computers += 1;
                Name::new(&if computers == 1 {
                    "Computer".into()
                } else {
                    format!("Computer {computers}")
                })
            }
        };
        self.meta.players.iter().map(name).collect()
    }

    /// The seat in which `user` is still playing.
    pub fn seat(&self, user: UserId) -> Result<Seat, Refusal> {
        let seat = self.meta.seat_of(user).ok_or(Refusal::Spectator)?;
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
        if self.is_open_to_anyone() && self.meta.seat_of(person.id).is_none() {
            self.meta.players.push(Player::new(Identity::Person(person.clone())));
            self.enter(Entry::Join(self.meta.seat_of(person.id).ok_or(Illegal::NoRoom)?))?;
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
        self.meta.stage = Stage::Closed(closing);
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
                    play.computer_move(self.meta.setup.computer).ok_or(Illegal::NotNow)?,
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
        self.meta.picks = Picks::default();
        Ok(())
    }

    fn throw(&mut self, throw: Throw) -> Entry {
        self.source().throw(throw).map_or(Entry::Close(Closing::OutOfDice), Entry::Dice)
    }

    fn source(&mut self) -> &mut DiceSource {
        let GameMeta { salt, message, setup, secret, .. } = &mut self.meta;
        let salt = salt.get_or_insert_with(|| message.map(|id| id.to_string()).unwrap_or_default());
        self.source.get_or_insert_with(|| match setup.dice {
            Dice::Committed => DiceSource::committed(*secret, salt),
            Dice::Seed(seed) => DiceSource::seeded(seed),
            // A list is not saved, so a resumed game has none left.
            Dice::Listed => DiceSource::listed([]),
        })
    }

    pub fn rename(&mut self, person: &Person) {
        for player in &mut self.meta.players {
            if player.person().is_some_and(|seated| seated.id == person.id) {
                player.identity = Identity::Person(person.clone());
            }
        }
    }

    /// Leaves as Quit would, at any stage.
    pub fn quit(&mut self, user: UserId) -> Result<(), Refusal> {
        let seat = self.seat(user)?;
        match self.meta.stage {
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
        self.meta.opener.take_if(|opener| opener.id == user);
        if let Some(seat) = self.meta.seat_of(user) {
            self.meta.players[seat.index()].identity = Identity::Former;
        }
    }
}
