//! On the loop a board is only its game's id. It is drawn here, once its batch is saved. Pure.

use super::live::LiveGames;
use super::{Notice, Response};
use crate::model::{Activity, GameId, Mistake, Refusal};
use crate::view::board::Board;
use crate::view::board::transcript::transcript;
use crate::view::{self, View};

pub fn response(live: &LiveGames, response: Response<GameId>) -> Result<Response, Refusal> {
    Ok(match response {
        Response::Post(game) => Response::Post(board(live, game)?),
        Response::Update(game) => Response::Update(board(live, game)?),
        Response::Message(view, audience) => Response::Message(view, audience),
        Response::Replace(view) => Response::Replace(view),
        Response::Standings(day, view) => Response::Standings(day, view),
        Response::Form(form) => Response::Form(form),
    })
}

/// `None` for a run, whose board is not kept current, and for a game that has since been set aside.
pub fn notice(live: &LiveGames, notice: Notice<GameId>) -> Option<Notice> {
    Some(match notice {
        Notice::Paint(game) => Notice::Paint(Box::new(board(live, game).ok()?)),
        Notice::Forget(game) => Notice::Forget(game),
        Notice::Standings(day) => Notice::Standings(day),
        Notice::Probe => Notice::Probe,
        Notice::Announce(announcement) => Notice::Announce(announcement),
        Notice::Woken(game) => Notice::Woken(game),
        Notice::Remind(reminder) => Notice::Remind(reminder),
        Notice::Unremind(place, message) => Notice::Unremind(place, message),
    })
}

/// What is left on an older message of a board. It shows nothing that needs saving.
pub fn moved(live: &LiveGames, id: GameId) -> Result<View, Refusal> {
    let board = board(live, id)?;
    Ok(board.moved(board.message))
}

fn board(live: &LiveGames, id: GameId) -> Result<Board, Refusal> {
    let activity = live.activity(id)?;
    if !activity.has_board() {
        return Err(Mistake::NoGame.into());
    }
    let session = match activity {
        Activity::Game(session) => session,
        Activity::Tournament(tournament) => {
            return Ok(view::tournament::board(tournament, live.revision()));
        }
    };
    let mut board = view::board::board(session, live.revision());
    // The terminal tells a game line by line, in place of showing its board.
    if session.meta.place.is_terminal() {
        board.transcript = transcript(session).map(Box::new);
    }
    Ok(board)
}
