//! What people ask of the live games. Pure.

use super::live::LiveGames;
use super::{Caller, Form, Notice, Response, contests, seating};
use crate::games::{Capacity, Play, Spec, Tap, Tapped};
use crate::model::{
    Against, GameId, GameMeta, GuildId, GuildSetting, GuildSettings, Lineup, Lobby, Opening, Phase,
    Refusal, Session, Sleep, Version,
};
use crate::requests::{Action, Verb};
use crate::rules::{Closing, Dice, Illegal, Secret, Setup};
use crate::store::Write;
use crate::text::unicode::ascii_digits;
use crate::text::{say, words};
use crate::view::board::{board, last_move};
use crate::view::{View, pages};

/// What a request comes to, before its batch is saved.
pub type Staged = Result<Response<GameId>, Refusal>;

/// Whether a game still sleeps, given that this caller could reach it.
fn sleep_after(caller: &Caller, asleep: Option<Sleep>) -> Option<Sleep> {
    // Only a moderator can act in a locked thread, so theirs is no sign that it is open.
    let is_moderator = caller.rights.manage_threads || caller.rights.manage_messages;
    let is_locked = caller.locked.unwrap_or(is_moderator && asleep == Some(Sleep::Locked));
    is_locked.then_some(Sleep::Locked)
}

/// A request shows whether its channel is open, and brings the caller's newest name.
pub fn note_caller(live: &mut LiveGames, caller: &Caller) -> Result<(), Refusal> {
    live.ids_in(caller.place.channel)
        .into_iter()
        .try_for_each(|game| note_caller_at(live, caller, game))
}

fn note_caller_at(live: &mut LiveGames, caller: &Caller, game: GameId) -> Result<(), Refusal> {
    let meta = &live.session(game)?.meta;
    let renamed =
        meta.people().any(|seated| seated.id == caller.person.id && *seated != caller.person);
    let (was_asleep, asleep) = (meta.asleep, sleep_after(caller, meta.asleep));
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

/// A button works only in its game's own channel.
fn named<'a>(live: &'a LiveGames, caller: &Caller, game: GameId) -> Result<&'a Session, Refusal> {
    live.in_channel(caller.place.channel)
        .find(|session| session.meta.id == game)
        .ok_or(Refusal::NotLive)
}

pub fn open(live: &mut LiveGames, caller: &Caller, opening: Opening, secret: Secret) -> Staged {
    let Opening { spec, setup, against, first_move } = opening;
    if let Some(typed) = first_move.as_ref().filter(|typed| typed.alone) {
        let running = live.in_channel(caller.place.channel).find(|session| session.spec == spec);
        if let Some(game) = running.map(|session| session.meta.id) {
            guess(live, caller, game, &typed.text)?;
            return tell_beside(live, game);
        }
        if let Capacity::Open { just_ended, .. } = spec.capacity
            && live.had_find_just_now(caller.place.channel)
        {
            return Err(Refusal::JustEnded(just_ended));
        }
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
    if previous.meta.contest.is_some() {
        return Err(Refusal::AlreadyPlayed);
    }
    // Two people who press Rematch together both mean yes.
    let offered = live.in_channel(caller.place.channel).find_map(|session| match session.phase() {
        Phase::Lobby(lobby) if session.meta.previous == Some(previous.meta.id) => {
            Some((session.meta.id, *lobby))
        }
        _ => None,
    });
    if let Some((game, lobby)) = offered {
        press_in_lobby(
            live,
            caller,
            game,
            if lobby == Lobby::Invitation { &Verb::Accept } else { &Verb::Join },
        )?;
        live.notify(Notice::Paint(game));
        return Ok(Response::Private(View::remark(words::REMATCH_ACCEPTED)));
    }
    let (lineup, series) = match previous.spec.capacity {
        Capacity::Open { .. } => (Lineup::for_opening(&caller.person, &Against::Anyone), None),
        Capacity::UpTo(most) => {
            (Lineup::for_rematch(&caller.person, previous, most)?, Some(previous.meta.id))
        }
    };
    let setup = Setup::clone(&previous.meta.setup);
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
    seating::may_open(live, caller, spec, &lineup)?;
    setup.rules = spec.rules_version;
    let listed = live.listed_dice().filter(|_| !matches!(setup.dice, Dice::Seed(_)));
    if listed.is_some() {
        (setup.dice, setup.practice) = (Dice::Listed, true);
    }
    let meta =
        GameMeta::new(live.take_id(), caller.place, setup, secret, &caller.person, lineup.players);
    let language = caller.shared_language(&live.settings(caller.place.guild));
    Session::open(spec, GameMeta { previous, language, ..meta }, lineup.lobby, listed)
}

/// `/board` and `/stop` mean a tournament by its number, or where no game is beside it.
fn tournament_meant(live: &LiveGames, caller: &Caller, named: Option<GameId>) -> Option<GameId> {
    let is_alone = live.in_channel(caller.place.channel).next().is_none();
    contests::tournament_in(live, caller.place)
        .filter(|&id| named.map_or(is_alone, |named| named == id))
}

pub fn show_board(live: &mut LiveGames, caller: &Caller, named: Option<GameId>) -> Staged {
    if let Some(id) = tournament_meant(live, caller, named) {
        return Ok(Response::Post(id));
    }
    Ok(match seating::meant(live, caller, named)? {
        Some(game) => Response::Post(game),
        None => Response::Private(pages::which_table(
            &seating::summaries(live, caller),
            Verb::ShowFromList,
        )),
    })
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
    let session = live.in_channel(caller.place.channel).next().ok_or(Refusal::NoGame)?;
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
    // These are not on the board, so the message pressed says nothing of where that is.
    match verb {
        Verb::ShowFromList => return Ok(Response::Post(game)),
        Verb::StopFromList => return stop(live, caller, Some(game)),
        Verb::Forfeit => {
            live.edit(game, |session| session.quit(person.id))?;
            live.notify(Notice::Paint(game));
            return Ok(Response::Replace(View::remark(words::YOU_LEFT)));
        }
        Verb::JoinFromList => {
            press_in_lobby(live, caller, game, &Verb::Join)?;
            live.notify(Notice::Paint(game));
            return Ok(Response::Replace(pages::joined(&live.session(game)?.summary())));
        }
        Verb::Rematch | Verb::Review | Verb::Details | Verb::Verify => {
            return Err(Refusal::StillRunning);
        }
        _ => {}
    }
    if caller.message < session.meta.message {
        return Ok(Response::Replace(board(session, 0).moved(session.meta.message)));
    }
    if caller.message > session.meta.message {
        live.edit(game, |session| session.shown_in(caller.message))?;
    }
    let session = live.session(game)?;
    match verb {
        // The game has begun again since this board was drawn.
        _ if version.0 < session.meta.restarts => {}
        Verb::Friends if session.meta.seat_of(person.id).is_none() => {
            return Err(Refusal::Stranger(session.spec));
        }
        Verb::Friends if session.offers_friends() => live.update(game, Session::open_to_friends),
        Verb::Friends => {}
        Verb::Tap(tapped) => return tap(live, caller, game, version, tapped),
        Verb::Quit if session.quitting_loses() => {
            session.seat(person.id)?;
            let forfeit = Action::Game { game, version, verb: Verb::Forfeit };
            return Ok(Response::Private(pages::confirm_forfeit(forfeit)));
        }
        Verb::Quit => live.edit(game, |session| session.quit(person.id))?,
        _ => press_in_lobby(live, caller, game, verb)?,
    }
    Ok(Response::Update(game))
}

fn press_in_lobby(
    live: &mut LiveGames,
    caller: &Caller,
    game: GameId,
    verb: &Verb,
) -> Result<(), Refusal> {
    if matches!(verb, Verb::Join | Verb::Accept) {
        seating::may_sit(live, caller, Some(game))?;
    }
    let last_table =
        seating::is_at_last_table(live, caller).then(|| seating::summaries(live, caller));
    let pressed = live.edit(game, |session| {
        session.press_in_lobby(&caller.person, verb)?;
        let starts_alone = matches!(verb, Verb::Start | Verb::AddComputer)
            && session.play().is_some()
            && session.meta.people().count() == 1;
        last_table.filter(|_| starts_alone).map(Refusal::LastTable).map_or(Ok(()), Err)
    });
    // The board may have missed the change that this press repeats.
    if matches!(
        pressed,
        Err(Refusal::AlreadyAgreed | Refusal::AlreadySeated | Refusal::AlreadyStarted)
    ) {
        live.notify(Notice::Paint(game));
    }
    pressed
}

pub fn tap(
    live: &mut LiveGames,
    caller: &Caller,
    game: GameId,
    version: Version,
    tap: &Tap,
) -> Staged {
    let session = live.session(game)?;
    match session.read_tap(caller.person.id, version, tap)? {
        Tapped::Move(text) => {
            live.edit(game, |session| session.make_move(&caller.person, &text))?
        }
        Tapped::Draft(draft) => live.update(game, |session| session.meta.draft = draft),
        Tapped::Form(label) => {
            let action = Action::Game { game, version, verb: Verb::Tap(Tap::Form) };
            return Ok(Response::Form(Form { action, title: session.spec.title, label }));
        }
        Tapped::Nothing => {}
    }
    Ok(Response::Update(game))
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

pub fn stop(live: &mut LiveGames, caller: &Caller, named: Option<GameId>) -> Staged {
    if let Some(id) = tournament_meant(live, caller, named) {
        return contests::stop(live, caller, id);
    }
    let Some(game) = seating::meant(live, caller, named)? else {
        return Ok(Response::Private(pages::which_table(
            &seating::summaries(live, caller),
            Verb::StopFromList,
        )));
    };
    let (session, user) = (live.session(game)?, caller.person.id);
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

/// Changes a setting if one is given, and gives them all.
pub fn configure(
    live: &mut LiveGames,
    guild: GuildId,
    setting: Option<GuildSetting>,
) -> Result<GuildSettings, Refusal> {
    let mut settings = live.settings(Some(guild));
    match setting {
        Some(GuildSetting::TurnTime(_) | GuildSetting::Tables(_)) if !live.has_clocks() => {
            return Err(Refusal::NoClocks);
        }
        Some(setting) => {
            settings.set(setting.clone());
            live.write(Write::Setting(guild, setting));
        }
        None => {}
    }
    Ok(settings)
}
