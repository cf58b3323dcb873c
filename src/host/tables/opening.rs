//! New games and rematches.

use super::{presses, seating, typed};
use crate::games::{Capacity, Spec};
use crate::host::live::{LiveGames, Staged};
use crate::host::{Caller, Notice, Response};
use crate::model::{
    Against, GameId, GameMeta, Lineup, Lobby, Mistake, Opening, Pace, Phase, Refusal, Session,
    SessionKind,
};
use crate::rules::{Dice, Options, Secret, Setup};
use crate::text::words;
use crate::view::View;

/// A game that is about to open.
struct NewGame {
    spec: &'static Spec,
    setup: Setup,
    pace: Pace,
    lineup: Lineup,
    /// The game that it is a rematch of.
    previous: Option<GameId>,
}

pub fn open(live: &mut LiveGames, caller: &Caller, opening: Opening, secret: Secret) -> Staged {
    let Opening { spec, setup, against, pace, first_move } = opening;
    if caller.place.is_direct() && matches!(against, Against::Opponent(_)) {
        return Err(Mistake::NobodyElseHere.into());
    }
    if let Some(typed) = &first_move
        && typed.alone
        && let Some(game) = game_to_move_in(live, caller, spec)?
    {
        return typed::move_off_board(live, caller, game, &typed.text);
    }
    let lineup = Lineup::for_opening(&caller.person, &against);
    let game = NewGame { spec, setup, pace, lineup, previous: None };
    let mut session = new_session(live, caller, game, secret)?;
    if let Some(typed) = first_move {
        session.make_move(&caller.person, &typed.text)?;
    }
    Ok(Response::Post(live.add(session)))
}

/// Opens a game as its bare command would. It takes the place of another against the Computer in which
/// nothing has happened, so that a newcomer can look at one game after another.
pub fn try_game(
    live: &mut LiveGames,
    caller: &Caller,
    spec: &'static Spec,
    secret: Secret,
) -> Staged {
    let user = caller.person.id;
    let gives_way = |session: &&Session| {
        session.spec != spec
            && session.meta.pace == Pace::Live
            && session.seats(user)
            && session.is_unplayed_against_computer()
    };
    let unplayed =
        live.games_in(caller.place.channel).find(gives_way).map(|session| session.meta.id);
    if !spec.is_open_to_anyone()
        && let Some(game) = unplayed
    {
        live.edit(game, |session| session.quit(user))?;
        live.notify(Notice::Paint(game));
    }
    open(live, caller, Opening::new(spec, Against::usual(spec), Options::default()), secret)
}

/// The running game that a move typed with its command is for. With none, the move opens one.
fn game_to_move_in(
    live: &LiveGames,
    caller: &Caller,
    spec: &Spec,
) -> Result<Option<GameId>, Refusal> {
    let channel = caller.place.channel;
    if let Some(running) = seating::game_of(live, caller, spec) {
        return Ok(Some(running.meta.id));
    }
    match spec.capacity {
        Capacity::Open { just_ended, .. } if live.open_game_just_ended(channel) => {
            Err(Mistake::JustEnded(just_ended).into())
        }
        Capacity::Open { .. } | Capacity::UpTo(_) => Ok(None),
    }
}

pub fn rematch(
    live: &mut LiveGames,
    caller: &Caller,
    previous: &Session,
    secret: Secret,
) -> Staged {
    // Two people who press Rematch together both mean yes.
    if let Some((game, lobby)) = offered_rematch(live, caller, previous.meta.id) {
        presses::press_in_lobby(live, caller, game, lobby.consent())?;
        live.notify(Notice::Paint(game));
        return Ok(Response::private(View::remark(words::REMATCH_ACCEPTED)));
    }
    let (lineup, series) = match previous.spec.capacity {
        Capacity::Open { .. } => (Lineup::for_opening(&caller.person, &Against::Anyone), None),
        Capacity::UpTo(most) => {
            (Lineup::for_rematch(&caller.person, previous, most)?, Some(previous.meta.id))
        }
    };
    let game = NewGame {
        spec: previous.spec,
        setup: Setup { rules: previous.spec.rules_version, ..Setup::clone(&previous.meta.setup) },
        pace: previous.meta.pace,
        lineup,
        previous: series,
    };
    let session = new_session(live, caller, game, secret)?;
    Ok(Response::Post(live.add(session)))
}

fn offered_rematch(live: &LiveGames, caller: &Caller, previous: GameId) -> Option<(GameId, Lobby)> {
    live.games_in(caller.place.channel).find_map(|session| match session.phase() {
        Phase::Lobby(lobby) if session.meta.previous == Some(previous) => {
            Some((session.meta.id, *lobby))
        }
        _ => None,
    })
}

fn new_session(
    live: &mut LiveGames,
    caller: &Caller,
    NewGame { spec, mut setup, pace, mut lineup, previous }: NewGame,
    secret: Secret,
) -> Result<Session, Refusal> {
    live.cooldowns.check(&caller.person, &mut lineup, live.now())?;
    let kind = match pace {
        Pace::Live => seating::may_open(live, caller, spec, &lineup)?,
        Pace::Slow => {
            seating::may_open_slow(live, caller)?;
            SessionKind::Table
        }
    };
    // A seed that was typed for this game outranks the terminal's list of dice.
    let listed = if matches!(setup.dice, Dice::Seed(_)) { None } else { live.venue.listed_dice() };
    if listed.is_some() {
        setup.dice = Dice::Listed;
        setup.practice = true;
    }
    let meta =
        GameMeta::new(live.take_id(), caller.place, setup, secret, &caller.person, lineup.players);
    let language = if kind == SessionKind::Private {
        caller.language
    } else {
        caller.shared_language(&live.guilds.settings(caller.place.guild()))
    };
    let meta = GameMeta { kind, pace, previous, language, ..meta };
    let session = Session::open(spec, meta, lineup.lobby, listed)?;
    live.cooldowns.note_opened(&caller.person, &session);
    Ok(session)
}
