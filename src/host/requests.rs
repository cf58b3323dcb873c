//! What people ask of the live games. Pure.

use std::time::Duration;

use super::live::{Due, Hall, Venue};
use super::lobby::Seats;
use super::session::Session;
use super::{Answer, Refusal, Visit};
use crate::games::{Play, Seating, Spec};
use crate::model::commands::Opening;
use crate::model::{Action, GameId, Person, Picks, Sheet, Stage, Verb, Version};
use crate::rules::{Closing, Dice, Illegal, Secret, Setup};
use crate::store::Chore;
use crate::view::{Button, Style, View, pages, say};

#[derive(Debug)]
pub enum Ask {
    Open(Box<Opening>, Secret),
    Rematch(Box<Session>, Secret),
    Press(GameId, Version, Verb),
    Submit(GameId, String),
    Key(String),
    Board,
    Stop,
    /// Sets the server's turn time, or only tells it.
    TurnTime(Option<Duration>),
}

/// An answer in the making. Boards are drawn once the batch is saved.
#[derive(Debug)]
pub enum Reply {
    Post(GameId),
    Update(GameId),
    Answer(Box<Answer>),
    /// A position for the desk to price, away from the loop.
    Hint(Box<dyn Play>),
    /// The game is not here, so the desk must look in the database.
    NotLive,
    Done,
}

impl From<Answer> for Reply {
    fn from(answer: Answer) -> Self {
        Self::Answer(Box::new(answer))
    }
}

impl Hall {
    pub fn ask(&mut self, visit: &Visit, ask: Ask) -> Result<Reply, Refusal> {
        self.greet(visit)?;
        let running = self.in_channel(visit.place.channel).map(|session| session.sheet.id);
        match ask {
            Ask::Open(opening, secret) => self.open(visit, *opening, secret),
            Ask::Rematch(previous, secret) => self.rematch(visit, &previous, secret),
            Ask::Press(game, ..) | Ask::Submit(game, _) if running != Some(game) => {
                Ok(Reply::NotLive)
            }
            Ask::Press(game, version, verb) => self.press(visit, game, version, &verb),
            Ask::Submit(game, text) => {
                if !self.live(game)?.is_open_to_anyone() {
                    return Err(Refusal::UnknownButton);
                }
                self.edit(game, |session| session.make_move(&visit.person, &text))?;
                if visit.message == self.live(game)?.sheet.message {
                    return Ok(Reply::Update(game));
                }
                self.tell_beside(game)
            }
            Ask::Key(typed) => {
                let game = running.ok_or(Refusal::NoGame)?;
                let text =
                    self.live(game)?.play.as_ref().ok_or(Illegal::NoSuchMove)?.key(&typed)?;
                self.edit(game, |session| session.make_move(&visit.person, &text))?;
                Ok(Reply::Update(game))
            }
            Ask::Board => running.map(Reply::Post).ok_or(Refusal::NoGame),
            Ask::Stop => self.stop(visit, running.ok_or(Refusal::NoGame)?),
            Ask::TurnTime(_) if matches!(self.venue, Venue::Terminal { .. }) => {
                Err(Refusal::NoClocks)
            }
            Ask::TurnTime(time) => {
                let guild = visit.place.guild.ok_or(Refusal::NotInServer)?;
                self.chores.extend(time.map(|time| Chore::TurnTime(guild, time)));
                Ok(Answer::Private(pages::turn_time(time.unwrap_or(self.turn_time(Some(guild)))))
                    .into())
            }
        }
    }

    fn live(&self, game: GameId) -> Result<&Session, Refusal> {
        self.session(game).ok_or(Refusal::NoGame)
    }

    /// Any request shows that its channel is open, and brings the asker's newest name.
    fn greet(&mut self, visit: &Visit) -> Result<(), Refusal> {
        let Some(Session { sheet, .. }) = self.in_channel(visit.place.channel) else {
            return Ok(());
        };
        let renamed =
            sheet.people().any(|seated| seated.id == visit.person.id && *seated != visit.person);
        if !renamed && sheet.asleep.is_none() {
            return Ok(());
        }
        self.edit(sheet.id, |session| {
            session.sheet.asleep = None;
            session.rename(&visit.person);
            Ok(())
        })
    }

    fn open(&mut self, visit: &Visit, opening: Opening, secret: Secret) -> Result<Reply, Refusal> {
        let Opening { spec, setup, against, first_move } = opening;
        if let Some(running) = self.in_channel(visit.place.channel) {
            let game = running.sheet.id;
            let Some(typed) = first_move.filter(|typed| typed.alone && running.spec == spec) else {
                return Err(channel_taken(running));
            };
            self.edit(game, |session| session.make_move(&visit.person, &typed.text))?;
            return self.tell_beside(game);
        }
        let mut session =
            self.lay(visit, spec, setup, Seats::for_opening(&visit.person, &against), secret);
        session.start_if_ready()?;
        if let Some(typed) = first_move {
            session.make_move(&visit.person, &typed.text)?;
        }
        Ok(self.post(session))
    }

    fn rematch(
        &mut self,
        visit: &Visit,
        previous: &Session,
        secret: Secret,
    ) -> Result<Reply, Refusal> {
        if let Some(running) = self.in_channel(visit.place.channel) {
            // Two people who press Rematch together both mean yes.
            if running.sheet.previous != Some(previous.sheet.id) || running.play.is_some() {
                return Err(channel_taken(running));
            }
            let game = running.sheet.id;
            self.edit(game, |session| {
                session.agree(&visit.person).and_then(|()| session.shown_in(None))
            })?;
            self.due.push(Due::Paint(game));
            return Ok(Answer::Private(View::remark("You accepted the rematch.")).into());
        }
        let (spec, setup) = (previous.spec, previous.sheet.setup.clone());
        let mut session =
            self.lay(visit, spec, setup, Seats::for_rematch(&visit.person, previous)?, secret);
        session.sheet.previous =
            Some(previous.sheet.id).filter(|_| matches!(spec.seating, Seating::UpTo(_)));
        session.start_if_ready()?;
        Ok(self.post(session))
    }

    fn lay(
        &mut self,
        visit: &Visit,
        spec: &'static Spec,
        mut setup: Setup,
        seats: Seats,
        secret: Secret,
    ) -> Session {
        let listed = self.listed_dice().filter(|_| !matches!(setup.dice, Dice::Seed(_)));
        if listed.is_some() {
            (setup.dice, setup.practice) = (Dice::Listed, true);
        }
        let sheet = Sheet {
            id: self.take_id(),
            place: visit.place,
            stage: Stage::Gathering(seats.gathering),
            setup,
            secret,
            salt: None,
            message: None,
            reminder: None,
            picks: Picks::default(),
            asleep: None,
            opener: Some(visit.person.clone()),
            previous: None,
            chairs: seats.chairs,
        };
        Session { source: listed, ..Session::new(spec, sheet) }
    }

    fn post(&mut self, mut session: Session) -> Reply {
        let game = session.sheet.id;
        self.wind(&mut session);
        self.stage(session);
        Reply::Post(game)
    }

    /// Answers a move that was not made on the board, and repaints the board.
    fn tell_beside(&mut self, game: GameId) -> Result<Reply, Refusal> {
        self.due.push(Due::Paint(game));
        Ok(Answer::Public(self.live(game)?.last_move()).into())
    }

    fn press(
        &mut self,
        visit: &Visit,
        game: GameId,
        version: Version,
        verb: &Verb,
    ) -> Result<Reply, Refusal> {
        let person = &visit.person;
        // Forfeit is the one button that is not on the board.
        if *verb == Verb::Forfeit {
            self.edit(game, |session| session.quit(person.id))?;
            self.due.push(Due::Paint(game));
            return Ok(Answer::Replace(View::remark("You left the game.")).into());
        }
        let board = self.live(game)?.sheet.message;
        if visit.message < board {
            return Ok(Answer::Replace(self.live(game)?.board(0).moved(board)).into());
        }
        if visit.message > board {
            self.edit(game, |session| session.shown_in(visit.message))?;
        }
        let session = self.live(game)?;
        match verb {
            Verb::Move(_) | Verb::Pick(_) | Verb::WithPicks(_) => {
                let seat = session.seat(person.id)?;
                if version == session.version {
                    session.admit(seat)?;
                    self.edit(game, |session| move_or_pick(session, person, verb))?;
                }
            }
            Verb::Form => {
                let Seating::Open(form) = session.spec.seating else {
                    return Err(Refusal::UnknownButton);
                };
                let action = Action::Game { game, version, verb: Verb::Form };
                return Ok(
                    Answer::Form { action, title: session.spec.title, label: form.label }.into()
                );
            }
            Verb::Hint => {
                let play = session.admit(session.seat(person.id)?)?;
                return if session.offers_hint() {
                    Ok(Reply::Hint(play.boxed_clone()))
                } else {
                    Err(Refusal::NoHint)
                };
            }
            Verb::Quit if quitting_loses(session) => {
                session.seat(person.id)?;
                let forfeit = Action::Game { game, version, verb: Verb::Forfeit };
                let question = View::remark("Leaving now counts as a loss. Are you sure?");
                let buttons =
                    vec![Button::new("Forfeit", Style::Danger, forfeit), pages::cancel("Play on")];
                return Ok(Answer::Private(question.with_row(buttons)).into());
            }
            Verb::Quit => self.edit(game, |session| session.quit(person.id))?,
            Verb::Rematch | Verb::Review => return Err(Refusal::StillRunning),
            _ => {
                self.edit(game, |session| session.gather(person, verb)).inspect_err(|refusal| {
                    use Refusal::{AlreadyAgreed, AlreadySeated, AlreadyStarted};
                    // The board may have missed the change that this press repeats.
                    if matches!(refusal, AlreadyAgreed | AlreadySeated | AlreadyStarted) {
                        self.due.push(Due::Paint(game));
                    }
                })?
            }
        }
        Ok(Reply::Update(game))
    }

    fn stop(&mut self, visit: &Visit, game: GameId) -> Result<Reply, Refusal> {
        let (session, user) = (self.live(game)?, visit.person.id);
        let takes_turns = session.play.is_some() && !session.is_open_to_anyone();
        let seated = session.sheet.seat_of(user).is_some();
        // Whoever has a seat, or had one, would be voiding their own loss.
        let may_void = (visit.rights.manage_messages && !seated)
            || (!takes_turns && session.sheet.is_opener(user));
        let outcome = if may_void {
            self.edit(game, |session| Ok(session.close(Closing::Stopped)?))?;
            " stopped the game. It has no result."
        } else if seated && !session.is_open_to_anyone() {
            self.edit(game, |session| session.quit(user))?;
            " left the game."
        } else {
            return Err(Refusal::MayNotStop);
        };
        self.due.push(Due::Paint(game));
        Ok(Answer::Public(View::remark(say![&visit.person.name, outcome])).into())
    }
}

fn move_or_pick(session: &mut Session, person: &Person, verb: &Verb) -> Result<(), Refusal> {
    let picks = session.sheet.picks;
    match verb {
        Verb::Move(text) => session.make_move(person, text),
        Verb::WithPicks(word) => {
            let positions: String =
                picks.indices().map(|index| format!(" {}", index + 1)).collect();
            session.make_move(person, &format!("{word}{positions}"))
        }
        // A pick is no move: it leaves the version alone, so that quick taps all count.
        Verb::Pick(index) if session.offers(verb) => {
            session.sheet.picks = picks.toggled(*index);
            Ok(())
        }
        _ => Err(Refusal::UnknownButton),
    }
}

fn quitting_loses(session: &Session) -> bool {
    session
        .play
        .as_ref()
        .is_some_and(|play| play.roster().dice_thrown() > 0 && !play.is_open_ended())
}

fn channel_taken(running: &Session) -> Refusal {
    Refusal::ChannelTaken {
        title: running.spec.title,
        board: running.sheet.message.map(|message| (running.sheet.place, message)),
        deadline: running.clock.map(|clock| clock.deadline),
    }
}
