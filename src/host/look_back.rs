//! `/review` and `/verify`, of a game or of a tournament.

use super::{Caller, HostHandle, ended};
use crate::model::tournament::{Tournament, standings};
use crate::model::{GameId, Mistake, Refusal, TournamentId};
use crate::requests::EndedVerb;
use crate::store::{load, tournaments};
use crate::text::Language;
use crate::view::{View, pages, tournament as view};

/// What a number leads to.
enum Subject {
    Game(GameId),
    /// Several runs, to choose from.
    Runs(Box<View>),
}

/// Of the game or the tournament with this number, or else of the channel's last.
pub async fn review(
    host: &HostHandle,
    caller: &Caller,
    number: Option<GameId>,
    language: Language,
) -> Result<View, Refusal> {
    match subject(host, caller, number, EndedVerb::Review).await? {
        Subject::Runs(list) => Ok(*list),
        Subject::Game(game) => {
            let game = ended::find(host, caller, game).await?;
            ended::review(game, caller, language, pages::review).await
        }
    }
}

pub async fn proof(
    host: &HostHandle,
    caller: &Caller,
    number: Option<GameId>,
) -> Result<View, Refusal> {
    match subject(host, caller, number, EndedVerb::Verify).await? {
        Subject::Runs(list) => Ok(*list),
        Subject::Game(game) => ended::proof(ended::find(host, caller, game).await?).await,
    }
}

async fn subject(
    host: &HostHandle,
    caller: &Caller,
    number: Option<GameId>,
    verb: EndedVerb,
) -> Result<Subject, Refusal> {
    let number = match number {
        Some(number) => number,
        None => load::last_number(&host.reader, caller.place, caller.person.id)
            .await?
            .ok_or(Mistake::UnknownGame)?,
    };
    let id = TournamentId::numbered(number);
    match tournaments::find(&host.reader, caller.place.guild(), id).await? {
        Some(tournament) => Ok(runs_in(&tournament, caller, verb)?),
        None => Ok(Subject::Game(number)),
    }
}

/// The caller's, or for an onlooker the leader's.
fn runs_in(tournament: &Tournament, caller: &Caller, verb: EndedVerb) -> Result<Subject, Mistake> {
    if tournament.is_live() {
        return Err(Mistake::Sealed);
    }
    let ranked = standings::standings(tournament).into_iter().map(|ranked| ranked.entrant);
    let mut candidates = tournament.entrant(caller.person.id).into_iter().chain(ranked);
    let entrant =
        candidates.find(|entrant| !entrant.runs.is_empty()).ok_or(Mistake::NothingPlayed)?;
    Ok(match entrant.runs.as_slice() {
        [only] => Subject::Game(only.game),
        _ => Subject::Runs(Box::new(view::run_list(tournament, entrant, verb))),
    })
}
