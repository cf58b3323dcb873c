//! Presses that concern a game which is running in the caller's channel.

use super::{arrival, commands, seating};
use crate::games::{Tap, Tapped};
use crate::host::live::{LiveGames, Staged};
use crate::host::{Caller, Form, Notice, Response, buttons};
use crate::model::{GameId, LobbyVerb, Mistake, Refusal, Session, Version};
use crate::requests::{Action, BoardVerb, PromptVerb, Verb};
use crate::text::words;
use crate::view::{View, pages};

/// A press on the game's board, as it was drawn at `version`.
pub fn press(
    live: &mut LiveGames,
    caller: &Caller,
    game: GameId,
    version: Version,
    verb: &BoardVerb,
) -> Staged {
    if let Some(moved) = buttons::note_pressed(live, caller, game)? {
        return Ok(Response::Replace(moved));
    }
    if live.session(game)?.has_restarted_since(version) {
        return Ok(Response::Update(game));
    }
    let is_behind = arrival::awaits_a_token(live.activity(game)?);
    let answer = match verb {
        BoardVerb::Tap(tapped) => tap(live, caller, game, version, tapped),
        BoardVerb::Lobby(verb) => press_in_lobby(live, caller, game, *verb),
        BoardVerb::Quit => quit(live, caller, game),
        BoardVerb::Friends => open_to_friends(live, caller, game),
    };
    match answer {
        // Showing the board starts its clock again, so anyone's press is better spent on that.
        Err(Refusal::Mistake(
            Mistake::OutOfTurn(_) | Mistake::Stranger(_) | Mistake::AlreadyLeft,
        )) if is_behind => Ok(Response::Update(game)),
        answer => answer,
    }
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
            let action = Action::on_board(session, Tap::Form);
            return Ok(Response::Form(Form { action, title: session.spec.title, label }));
        }
        Tapped::Nothing => {}
    }
    Ok(Response::Update(game))
}

pub(super) fn press_in_lobby(
    live: &mut LiveGames,
    caller: &Caller,
    game: GameId,
    verb: LobbyVerb,
) -> Staged {
    if matches!(verb, LobbyVerb::Join | LobbyVerb::Accept) {
        seating::may_join(live, caller, game)?;
    }
    let may_start_alone = seating::may_start_alone(live, caller, game);
    let pressed = live.edit(game, |session| {
        session.press_in_lobby(&caller.person, verb)?;
        let starts_alone = matches!(verb, LobbyVerb::Start | LobbyVerb::AddComputer)
            && session.play().is_some()
            && session.meta.people().count() == 1;
        if starts_alone {
            may_start_alone?;
        }
        Ok::<(), Refusal>(())
    });
    // Someone who presses again may be looking at a board that missed their first press.
    if matches!(
        pressed,
        Err(Refusal::Mistake(
            Mistake::AlreadyAgreed | Mistake::AlreadySeated | Mistake::AlreadyStarted
        ))
    ) {
        live.notify(Notice::Paint(game));
    }
    pressed?;
    Ok(Response::Update(game))
}

/// Asks first, if leaving would be a loss.
fn quit(live: &mut LiveGames, caller: &Caller, game: GameId) -> Staged {
    let session = live.session(game)?;
    if session.quitting_loses() {
        session.seat(caller.person.id)?;
        let forfeit = Action::on_board(session, Verb::Prompt(PromptVerb::Forfeit));
        return Ok(Response::private(pages::confirm_forfeit(forfeit)));
    }
    live.edit(game, |session| session.quit(caller.person.id))?;
    Ok(Response::Update(game))
}

fn open_to_friends(live: &mut LiveGames, caller: &Caller, game: GameId) -> Staged {
    let session = live.session(game)?;
    if session.meta.seat_of(caller.person.id).is_none() {
        return Err(Mistake::Stranger(session.spec).into());
    }
    if session.offers_friends() {
        live.update(game, Session::open_to_friends);
    }
    Ok(Response::Update(game))
}

/// A press in a private message about the game, so its board is repainted separately.
pub fn answer_prompt(
    live: &mut LiveGames,
    caller: &Caller,
    game: GameId,
    verb: PromptVerb,
) -> Staged {
    match verb {
        PromptVerb::Show => Ok(Response::Post(game)),
        PromptVerb::Stop => commands::stop_game(live, caller, game),
        PromptVerb::Forfeit => {
            live.edit(game, |session| session.quit(caller.person.id))?;
            live.notify(Notice::Paint(game));
            Ok(Response::Replace(View::remark(words::YOU_LEFT)))
        }
        PromptVerb::Join => {
            press_in_lobby(live, caller, game, LobbyVerb::Join)?;
            live.notify(Notice::Paint(game));
            Ok(Response::Replace(pages::joined(&live.session(game)?.summary())))
        }
    }
}
