//! `/games`, `/board`, `/stop` and a server's settings.

use super::seating;
use crate::host::live::{LiveGames, Staged};
use crate::host::tournaments::stopping;
use crate::host::{Caller, Notice, Response};
use crate::model::{Activity, GameId, GuildSetting, GuildSettings, Mistake, Refusal};
use crate::requests::PromptVerb;
use crate::rules::Closing;
use crate::store::Write;
use crate::text::say;
use crate::view::{View, board, pages};

/// The caller's games in this server, or from their direct message everywhere.
pub fn own_games(live: &LiveGames, caller: &Caller) -> View {
    let user = caller.person.id;
    let is_theirs = |activity: &&Activity| {
        activity.is_visible_to(user)
            && caller.place.may_list(activity.place())
            && (activity.is_played_by(user) || activity.waits_for(user))
    };
    let mut theirs: Vec<&Activity> = live.activities().filter(is_theirs).collect();
    theirs.sort_by_key(|activity| {
        (!activity.waits_for(user), activity.clock().map(|clock| clock.deadline), activity.number())
    });
    pages::own_games(&theirs, user)
}

pub fn show_board(live: &mut LiveGames, caller: &Caller, named: Option<GameId>) -> Staged {
    match seating::meant(live, caller, named)? {
        Some(game) => Ok(Response::Post(game)),
        None => ask_which(live, caller, PromptVerb::Show),
    }
}

pub fn stop(live: &mut LiveGames, caller: &Caller, named: Option<GameId>) -> Staged {
    match seating::meant(live, caller, named)? {
        Some(game) => stop_game(live, caller, game),
        None => ask_which(live, caller, PromptVerb::Stop),
    }
}

/// Voids the game for someone who may, and takes a player out of it.
pub(super) fn stop_game(live: &mut LiveGames, caller: &Caller, game: GameId) -> Staged {
    let session = match live.activity(game)? {
        Activity::Game(session) => session,
        Activity::Tournament(tournament) => return stopping::stop(live, caller, tournament.id),
    };
    let audience = board::audience(session);
    let user = caller.person.id;
    let takes_turns = session.play().is_some() && !session.is_open_to_anyone();
    let has_seat = session.meta.seat_of(user).is_some();
    // Whoever has a seat, or had one, would be voiding their own loss.
    let may_void = (caller.rights.manage_messages && !has_seat)
        || (!takes_turns && session.meta.is_opener(user));
    let outcome = if may_void {
        live.edit(game, |session| session.close(Closing::Stopped))?;
        say!(StoppedGame, name = &caller.person.name)
    } else if has_seat && !session.is_open_to_anyone() {
        live.edit(game, |session| session.quit(user))?;
        say!(LeftGame, name = &caller.person.name)
    } else {
        return Err(Mistake::MayNotStop.into());
    };
    live.notify(Notice::Paint(game));
    Ok(Response::Message(View::remark(outcome), audience))
}

fn ask_which(live: &LiveGames, caller: &Caller, verb: PromptVerb) -> Staged {
    Ok(Response::private(pages::which_table(&seating::running(live, caller), verb)))
}

/// Changes a setting if one is given, and gives them all.
pub fn configure(
    live: &mut LiveGames,
    caller: &Caller,
    setting: Option<GuildSetting>,
) -> Result<GuildSettings, Refusal> {
    let guild = caller.managed_guild()?;
    let mut settings = live.guilds.settings(Some(guild));
    match setting {
        Some(GuildSetting::TurnTime(_) | GuildSetting::Tables(_)) if caller.place.is_terminal() => {
            return Err(Mistake::NoClocks.into());
        }
        Some(setting) => {
            settings.set(setting.clone());
            live.write(Write::Setting(guild, setting));
        }
        None => {}
    }
    Ok(settings)
}
