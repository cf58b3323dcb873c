//! Moves that are typed: into a form, with a game's command, or in the terminal.

use crate::games::{Tap, Tapped};
use crate::host::live::{LiveGames, Staged};
use crate::host::{Caller, Notice, Response};
use crate::model::{GameId, Mistake, Refusal};
use crate::rules::Illegal;
use crate::view::board::{audience, last_move};

pub fn submit(live: &mut LiveGames, caller: &Caller, game: GameId, typed: &str) -> Staged {
    let session = live.session(game)?;
    let play = session.play().ok_or(Mistake::UnknownButton)?;
    let Tapped::Form(_) = play.tap(&Tap::Form, session.meta.draft)? else {
        return Err(Mistake::UnknownButton.into());
    };
    let text = play.key(typed)?;
    if caller.message != session.meta.board.message {
        return move_off_board(live, caller, game, &text);
    }
    make_move(live, caller, game, &text)?;
    Ok(Response::Update(game))
}

/// A move that was not made on the board is answered in words, and the board is repainted.
pub(super) fn move_off_board(
    live: &mut LiveGames,
    caller: &Caller,
    game: GameId,
    text: &str,
) -> Staged {
    make_move(live, caller, game, text)?;
    live.notify(Notice::Paint(game));
    let session = live.session(game)?;
    Ok(Response::Message(last_move(session), audience(session)))
}

/// A key at the prompt of the terminal's one game.
pub fn key(live: &mut LiveGames, caller: &Caller, typed: &str) -> Staged {
    let session = live.games_in(caller.place.channel).next().ok_or(Mistake::NoGame)?;
    let game = session.meta.id;
    let text = session.play().ok_or(Illegal::NoSuchMove)?.key(typed)?;
    make_move(live, caller, game, &text)?;
    Ok(Response::Update(game))
}

fn make_move(
    live: &mut LiveGames,
    caller: &Caller,
    game: GameId,
    text: &str,
) -> Result<(), Refusal> {
    live.edit(game, |session| session.make_move(&caller.person, text))?;
    let session = live.session(game)?;
    // In the terminal nobody else can be typing at the same time.
    if session.spec.is_open_to_anyone() && !session.is_live() && !caller.place.is_terminal() {
        live.note_open_game_ended(caller.place.channel);
    }
    Ok(())
}
