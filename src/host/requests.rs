//! What people ask of the live games. Pure.

use std::time::Duration;

use super::live::{Due, LiveGames, Venue};
use super::lobby::Lineup;
use super::session::Session;
use super::{Caller, Refusal, Response};
use crate::games::{Capacity, Play, Spec};
use crate::model::commands::Opening;
use crate::model::{Action, GameId, GameMeta, Person, Picks, Stage, Verb, Version};
use crate::rules::{Closing, Dice, Illegal, Secret, Setup};
use crate::store::Write;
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
    Response(Box<Response>),
    /// A position for the host to price, away from the loop.
    Hint(Box<dyn Play>),
    /// The game is not here, so the host must look in the database.
    NotLive,
    Done,
}

impl From<Response> for Reply {
    fn from(answer: Response) -> Self {
        Self::Response(Box::new(answer))
    }
}

impl LiveGames {
    pub fn ask(&mut self, caller: &Caller, ask: Ask) -> Result<Reply, Refusal> {
        self.greet(caller)?;
        let running = self.in_channel(caller.place.channel).map(|session| session.meta.id);
        match ask {
            Ask::Open(opening, secret) => self.open(caller, *opening, secret),
            Ask::Rematch(previous, secret) => self.rematch(caller, &previous, secret),
            Ask::Press(game, ..) | Ask::Submit(game, _) if running != Some(game) => {
                Ok(Reply::NotLive)
            }
            Ask::Press(game, version, verb) => self.press(caller, game, version, &verb),
            Ask::Submit(game, text) => {
                if !self.live(game)?.is_open_to_anyone() {
                    return Err(Refusal::UnknownButton);
                }
                self.edit(game, |session| session.make_move(&caller.person, &text))?;
                if caller.message == self.live(game)?.meta.message {
                    return Ok(Reply::Update(game));
                }
                self.tell_beside(game)
            }
            Ask::Key(typed) => {
                let game = running.ok_or(Refusal::NoGame)?;
                let text =
                    self.live(game)?.play.as_ref().ok_or(Illegal::NoSuchMove)?.key(&typed)?;
                self.edit(game, |session| session.make_move(&caller.person, &text))?;
                Ok(Reply::Update(game))
            }
            Ask::Board => running.map(Reply::Post).ok_or(Refusal::NoGame),
            Ask::Stop => self.stop(caller, running.ok_or(Refusal::NoGame)?),
            Ask::TurnTime(_) if matches!(self.venue, Venue::Terminal { .. }) => {
                Err(Refusal::NoClocks)
            }
            Ask::TurnTime(time) => {
                let guild = caller.place.guild.ok_or(Refusal::NotInServer)?;
                self.writes.extend(time.map(|time| Write::TurnTime(guild, time)));
                Ok(Response::Private(pages::turn_time(time.unwrap_or(self.turn_time(Some(guild)))))
                    .into())
            }
        }
    }

    fn live(&self, game: GameId) -> Result<&Session, Refusal> {
        self.session(game).ok_or(Refusal::NoGame)
    }

    /// Any request shows that its channel is open, and brings the asker's newest name.
    fn greet(&mut self, caller: &Caller) -> Result<(), Refusal> {
        let Some(Session { meta, .. }) = self.in_channel(caller.place.channel) else {
            return Ok(());
        };
        let renamed =
            meta.people().any(|seated| seated.id == caller.person.id && *seated != caller.person);
        if !renamed && meta.asleep.is_none() {
            return Ok(());
        }
        self.edit(meta.id, |session| {
            session.meta.asleep = None;
            session.rename(&caller.person);
            Ok(())
        })
    }

    fn open(
        &mut self,
        caller: &Caller,
        opening: Opening,
        secret: Secret,
    ) -> Result<Reply, Refusal> {
        let Opening { spec, setup, against, first_move } = opening;
        if let Some(running) = self.in_channel(caller.place.channel) {
            let game = running.meta.id;
            let Some(typed) = first_move.filter(|typed| typed.alone && running.spec == spec) else {
                return Err(channel_taken(running));
            };
            self.edit(game, |session| session.make_move(&caller.person, &typed.text))?;
            return self.tell_beside(game);
        }
        let mut session =
            self.lay(caller, spec, setup, Lineup::for_opening(&caller.person, &against), secret);
        session.start_if_ready()?;
        if let Some(typed) = first_move {
            session.make_move(&caller.person, &typed.text)?;
        }
        Ok(self.post(session))
    }

    fn rematch(
        &mut self,
        caller: &Caller,
        previous: &Session,
        secret: Secret,
    ) -> Result<Reply, Refusal> {
        if let Some(running) = self.in_channel(caller.place.channel) {
            // Two people who press Rematch together both mean yes.
            if running.meta.previous != Some(previous.meta.id) || running.play.is_some() {
                return Err(channel_taken(running));
            }
            let game = running.meta.id;
            self.edit(game, |session| {
                session.agree(&caller.person).and_then(|()| session.shown_in(None))
            })?;
            self.due.push(Due::Paint(game));
            return Ok(Response::Private(View::remark("You accepted the rematch.")).into());
        }
        let (spec, setup) = (previous.spec, previous.meta.setup.clone());
        let mut session =
            self.lay(caller, spec, setup, Lineup::for_rematch(&caller.person, previous)?, secret);
        session.meta.previous =
            Some(previous.meta.id).filter(|_| matches!(spec.capacity, Capacity::UpTo(_)));
        session.start_if_ready()?;
        Ok(self.post(session))
    }

    fn lay(
        &mut self,
        caller: &Caller,
        spec: &'static Spec,
        mut setup: Setup,
        lineup: Lineup,
        secret: Secret,
    ) -> Session {
        let listed = self.listed_dice().filter(|_| !matches!(setup.dice, Dice::Seed(_)));
        if listed.is_some() {
            (setup.dice, setup.practice) = (Dice::Listed, true);
        }
        let meta = GameMeta {
            id: self.take_id(),
            place: caller.place,
            stage: Stage::Gathering(lineup.gathering),
            setup,
            secret,
            salt: None,
            message: None,
            reminder: None,
            picks: Picks::default(),
            asleep: None,
            opener: Some(caller.person.clone()),
            previous: None,
            players: lineup.players,
        };
        Session { source: listed, ..Session::new(spec, meta) }
    }

    fn post(&mut self, mut session: Session) -> Reply {
        let game = session.meta.id;
        self.wind(&mut session);
        self.stage(session);
        Reply::Post(game)
    }

    /// Answers a move that was not made on the board, and repaints the board.
    fn tell_beside(&mut self, game: GameId) -> Result<Reply, Refusal> {
        self.due.push(Due::Paint(game));
        Ok(Response::Public(self.live(game)?.last_move()).into())
    }

    fn press(
        &mut self,
        caller: &Caller,
        game: GameId,
        version: Version,
        verb: &Verb,
    ) -> Result<Reply, Refusal> {
        let person = &caller.person;
        // Forfeit is the one button that is not on the board.
        if *verb == Verb::Forfeit {
            self.edit(game, |session| session.quit(person.id))?;
            self.due.push(Due::Paint(game));
            return Ok(Response::Replace(View::remark("You left the game.")).into());
        }
        let board = self.live(game)?.meta.message;
        if caller.message < board {
            return Ok(Response::Replace(self.live(game)?.board(0).moved(board)).into());
        }
        if caller.message > board {
            self.edit(game, |session| session.shown_in(caller.message))?;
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
                let Capacity::Open(form) = session.spec.capacity else {
                    return Err(Refusal::UnknownButton);
                };
                let action = Action::Game { game, version, verb: Verb::Form };
                return Ok(
                    Response::Form { action, title: session.spec.title, label: form.label }.into()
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
                return Ok(Response::Private(question.with_row(buttons)).into());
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

    fn stop(&mut self, caller: &Caller, game: GameId) -> Result<Reply, Refusal> {
        let (session, user) = (self.live(game)?, caller.person.id);
        let takes_turns = session.play.is_some() && !session.is_open_to_anyone();
        let seated = session.meta.seat_of(user).is_some();
        // Whoever has a seat, or had one, would be voiding their own loss.
        let may_void = (caller.rights.manage_messages && !seated)
            || (!takes_turns && session.meta.is_opener(user));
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
        Ok(Response::Public(View::remark(say![&caller.person.name, outcome])).into())
    }
}

fn move_or_pick(session: &mut Session, person: &Person, verb: &Verb) -> Result<(), Refusal> {
    let picks = session.meta.picks;
    match verb {
        Verb::Move(text) => session.make_move(person, text),
        Verb::WithPicks(word) => {
            let positions: String =
                picks.indices().map(|index| format!(" {}", index + 1)).collect();
            session.make_move(person, &format!("{word}{positions}"))
        }
        // A pick is no move: it leaves the version alone, so that quick taps all count.
        Verb::Pick(index) if session.offers(verb) => {
            session.meta.picks = picks.toggled(*index);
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
        board: running.meta.message.map(|message| (running.meta.place, message)),
        deadline: running.clock.map(|clock| clock.deadline),
    }
}
