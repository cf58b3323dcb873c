//! What people ask of the live games. Pure.

use std::time::Duration;

use super::live::LiveGames;
use super::{Caller, Form, Notice, Response};
use crate::games::{Capacity, Play, Spec};
use crate::model::commands::{Against, Opening};
use crate::model::text::ascii_digits;
use crate::model::{
    Action, GameId, GameMeta, GuildId, Lineup, Person, Picks, Refusal, Session, Sleep, Verb,
    Version,
};
use crate::rules::{Closing, Dice, Illegal, Secret, Setup};
use crate::store::Write;
use crate::view::board::{board, last_move};
use crate::view::{View, pages, say, words};

/// What a request comes to, before its batch is saved.
type Staged = Result<Response<GameId>, Refusal>;

/// Whether a game still sleeps, given that this caller could reach it.
fn sleep_after(caller: &Caller, asleep: Option<Sleep>) -> Option<Sleep> {
    // Only a moderator can act in a locked thread, so theirs is no sign that it is open.
    let is_moderator = caller.rights.manage_threads || caller.rights.manage_messages;
    let is_locked = caller.locked.unwrap_or(is_moderator && asleep == Some(Sleep::Locked));
    is_locked.then_some(Sleep::Locked)
}

/// A request shows whether its channel is open, and brings the caller's newest name.
pub fn greet(live: &mut LiveGames, caller: &Caller) -> Result<(), Refusal> {
    let Some(Session { meta, .. }) = live.in_channel(caller.place.channel) else { return Ok(()) };
    let renamed =
        meta.people().any(|seated| seated.id == caller.person.id && *seated != caller.person);
    let (game, was_asleep, asleep) = (meta.id, meta.asleep, sleep_after(caller, meta.asleep));
    if !renamed && asleep == was_asleep {
        return Ok(());
    }
    if was_asleep == Some(Sleep::Unseen) {
        live.notify(Notice::Woken(game));
    }
    live.edit(game, |session| {
        session.meta.asleep = asleep;
        session.meta.rename(&caller.person);
        Ok(())
    })
}

fn running<'a>(live: &'a LiveGames, caller: &Caller) -> Result<&'a Session, Refusal> {
    live.in_channel(caller.place.channel).ok_or(Refusal::NoGame)
}

/// A button works only in its game's own channel.
fn named<'a>(live: &'a LiveGames, caller: &Caller, game: GameId) -> Result<&'a Session, Refusal> {
    live.in_channel(caller.place.channel)
        .filter(|session| session.meta.id == game)
        .ok_or(Refusal::NotLive)
}

pub fn open(live: &mut LiveGames, caller: &Caller, opening: Opening, secret: Secret) -> Staged {
    let Opening { spec, setup, against, first_move } = opening;
    if let Some(running) = live.in_channel(caller.place.channel) {
        let game = running.meta.id;
        let Some(typed) = first_move.filter(|typed| typed.alone && running.spec == spec) else {
            return Err(channel_taken(running));
        };
        guess(live, caller, game, &typed.text)?;
        return tell_beside(live, game);
    }
    if first_move.as_ref().is_some_and(|typed| typed.alone)
        && live.had_find_just_now(caller.place.channel)
    {
        return Err(Refusal::JustFound);
    }
    let lineup = Lineup::for_opening(&caller.person, &against);
    let mut session = new_session(live, caller, spec, setup, lineup, secret, None)?;
    if let Some(typed) = first_move {
        session.make_move(&caller.person, &typed.text)?;
    }
    Ok(Response::Post(live.add(session)))
}

pub fn rematch(
    live: &mut LiveGames,
    caller: &Caller,
    previous: &Session,
    secret: Secret,
) -> Staged {
    if let Some(running) = live.in_channel(caller.place.channel) {
        // Two people who press Rematch together both mean yes.
        if running.meta.previous != Some(previous.meta.id) || running.play().is_some() {
            return Err(channel_taken(running));
        }
        let game = running.meta.id;
        live.edit(game, |session| session.agree(&caller.person))?;
        live.notify(Notice::Paint(game));
        return Ok(Response::Private(View::remark(words::REMATCH_ACCEPTED)));
    }
    let (lineup, series) = match previous.spec.capacity {
        Capacity::Open(_) => (Lineup::for_opening(&caller.person, &Against::Anyone), None),
        Capacity::UpTo(_) => (
            Lineup::for_rematch(&caller.person, &previous.meta, &previous.series())?,
            Some(previous.meta.id),
        ),
    };
    let setup = previous.meta.setup.clone();
    let session = new_session(live, caller, previous.spec, setup, lineup, secret, series)?;
    Ok(Response::Post(live.add(session)))
}

fn new_session(
    live: &mut LiveGames,
    caller: &Caller,
    spec: &'static Spec,
    mut setup: Setup,
    lineup: Lineup,
    secret: Secret,
    previous: Option<GameId>,
) -> Result<Session, Refusal> {
    setup.rules = spec.rules_version;
    let listed = live.listed_dice().filter(|_| !matches!(setup.dice, Dice::Seed(_)));
    if listed.is_some() {
        (setup.dice, setup.practice) = (Dice::Listed, true);
    }
    let meta = GameMeta {
        id: live.take_id(),
        place: caller.place,
        setup,
        secret,
        salt: None,
        message: None,
        reminder: None,
        picks: Picks::default(),
        asleep: None,
        opener: Some(caller.person.clone()),
        previous,
        players: lineup.players,
    };
    Session::open(spec, meta, lineup.lobby, listed)
}

pub fn show_board(live: &mut LiveGames, caller: &Caller) -> Staged {
    Ok(Response::Post(running(live, caller)?.meta.id))
}

/// A move typed into a game's form.
pub fn submit(live: &mut LiveGames, caller: &Caller, game: GameId, text: &str) -> Staged {
    let session = named(live, caller, game)?;
    if !session.is_open_to_anyone() {
        return Err(Refusal::UnknownButton);
    }
    let is_on_board = caller.message == session.meta.message;
    guess(live, caller, game, &ascii_digits(text))?;
    if is_on_board { Ok(Response::Update(game)) } else { tell_beside(live, game) }
}

/// A move in a game that is open to anyone.
fn guess(live: &mut LiveGames, caller: &Caller, game: GameId, text: &str) -> Result<(), Refusal> {
    live.edit(game, |session| session.make_move(&caller.person, text))?;
    if live.has_clocks() && !live.session(game)?.is_live() {
        live.note_find(caller.place.channel);
    }
    Ok(())
}

/// A move typed in the terminal.
pub fn key(live: &mut LiveGames, caller: &Caller, typed: &str) -> Staged {
    let session = running(live, caller)?;
    let (game, text) =
        (session.meta.id, session.play().ok_or(Illegal::NoSuchMove)?.key(&ascii_digits(typed))?);
    live.edit(game, |session| session.make_move(&caller.person, &text))?;
    Ok(Response::Update(game))
}

/// Answers a move that was not made on the board, and repaints the board.
fn tell_beside(live: &mut LiveGames, game: GameId) -> Staged {
    live.notify(Notice::Paint(game));
    Ok(Response::Public(last_move(live.session(game)?)))
}

pub fn press(
    live: &mut LiveGames,
    caller: &Caller,
    game: GameId,
    version: Version,
    verb: &Verb,
) -> Staged {
    let (person, session) = (&caller.person, named(live, caller, game)?);
    // Forfeit is the one button that is not on the board.
    if *verb == Verb::Forfeit {
        live.edit(game, |session| session.quit(person.id))?;
        live.notify(Notice::Paint(game));
        return Ok(Response::Replace(View::remark(words::YOU_LEFT)));
    }
    if caller.message < session.meta.message {
        return Ok(Response::Replace(board(session, 0).moved(session.meta.message)));
    }
    if caller.message > session.meta.message {
        live.edit(game, |session| session.shown_in(caller.message))?;
    }
    let session = live.session(game)?;
    match verb {
        Verb::Move(_) | Verb::Pick(_) | Verb::RerollPicked => {
            let seat = session.seat(person.id)?;
            if version == session.version() {
                session.admit(seat)?;
                live.edit(game, |session| move_or_pick(session, person, verb))?;
            }
        }
        Verb::Form => {
            let Capacity::Open(form) = session.spec.capacity else {
                return Err(Refusal::UnknownButton);
            };
            let action = Action::Game { game, version, verb: Verb::Form };
            return Ok(Response::Form(Form { action, title: session.spec.title, label: form }));
        }
        Verb::Quit if quitting_loses(session) => {
            session.seat(person.id)?;
            let forfeit = Action::Game { game, version, verb: Verb::Forfeit };
            return Ok(Response::Private(pages::confirm_forfeit(forfeit)));
        }
        Verb::Quit => live.edit(game, |session| session.quit(person.id))?,
        Verb::Rematch | Verb::Review | Verb::Details | Verb::Verify => {
            return Err(Refusal::StillRunning);
        }
        _ => {
            use Refusal::{AlreadyAgreed, AlreadySeated, AlreadyStarted};
            let pressed = live.edit(game, |session| session.press_in_lobby(person, verb));
            // The board may have missed the change that this press repeats.
            if matches!(pressed, Err(AlreadyAgreed | AlreadySeated | AlreadyStarted)) {
                live.notify(Notice::Paint(game));
            }
            pressed?;
        }
    }
    Ok(Response::Update(game))
}

fn move_or_pick(session: &mut Session, person: &Person, verb: &Verb) -> Result<(), Refusal> {
    let (picks, play) = (session.meta.picks, session.play().ok_or(Illegal::NotNow)?);

    match verb {
        // Keep is greyed out by a pick, so this press crossed with one and must not discard it.
        Verb::Move(_) if picks != Picks::default() => Ok(()),
        Verb::Move(text) => session.make_move(person, text),
        Verb::RerollPicked => session.make_move(person, &play.reroll(picks)?),
        // A pick is no move: it leaves the version alone, so that quick taps all count.
        Verb::Pick(index) if play.can_pick(*index) => {
            session.meta.picks = picks.toggled(*index);
            Ok(())
        }
        _ => Err(Refusal::UnknownButton),
    }
}

fn quitting_loses(session: &Session) -> bool {
    session.dice_thrown() > 0 && session.play().is_some_and(|play| !play.is_open_ended())
}

/// A copy of the position, to be solved away from the loop.
pub fn position_for_hint(
    live: &LiveGames,
    caller: &Caller,
    game: GameId,
) -> Result<Box<dyn Play>, Refusal> {
    let session = named(live, caller, game)?;
    let play = session.admit(session.seat(caller.person.id)?)?;
    if session.offers_hint() { Ok(play.boxed_clone()) } else { Err(Refusal::NoHint) }
}

pub fn stop(live: &mut LiveGames, caller: &Caller) -> Staged {
    let (session, user) = (running(live, caller)?, caller.person.id);
    let game = session.meta.id;
    let takes_turns = session.play().is_some() && !session.is_open_to_anyone();
    let seated = session.meta.seat_of(user).is_some();
    // Whoever has a seat, or had one, would be voiding their own loss.
    let may_void = (caller.rights.manage_messages && !seated)
        || (!takes_turns && session.meta.is_opener(user));
    let outcome = if may_void {
        live.edit(game, |session| Ok(session.close(Closing::Stopped)?))?;
        say!(StoppedGame, name = &caller.person.name)
    } else if seated && !session.is_open_to_anyone() {
        live.edit(game, |session| session.quit(user))?;
        say!(LeftGame, name = &caller.person.name)
    } else {
        return Err(Refusal::MayNotStop);
    };
    live.notify(Notice::Paint(game));
    Ok(Response::Public(View::remark(outcome)))
}

/// Sets the server's turn time if one is given, and tells it.
pub fn turn_time(
    live: &mut LiveGames,
    guild: GuildId,
    time: Option<Duration>,
) -> Result<Duration, Refusal> {
    if !live.has_clocks() {
        return Err(Refusal::NoClocks);
    }
    let Some(time) = time else { return Ok(live.settings(Some(guild)).turn_time) };
    live.write(Write::TurnTime(guild, time));
    Ok(time)
}

fn channel_taken(running: &Session) -> Refusal {
    Refusal::ChannelTaken {
        spec: running.spec,
        board: running.meta.message.map(|message| (running.meta.place, message)),
    }
}
