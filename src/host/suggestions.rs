//! Values to offer while an option is typed.

use super::tables::seating;
use super::{Caller, HostHandle, Suggested};
use crate::games::Spec;
use crate::model::{GameId, Mistake, Refusal, zone_search};
use crate::requests::commands::{OptionValue, Suggestion};
use crate::store::{people, stats};
use crate::text::unicode::{ascii_digits, fold};
use crate::text::{Line, Moment};
use crate::view::{self, pages};

/// Discord's limit.
const MOST: usize = 25;

/// Those whose number or name begins as `typed` does.
fn games<'a>(all: impl Iterator<Item = (GameId, &'a Spec, Line)>, typed: &str) -> Vec<Suggested> {
    all.filter(|(id, spec, _)| id.to_string().starts_with(typed) || spec.name.starts_with(typed))
        .take(MOST)
        .map(|(id, _, label)| Suggested { label, value: OptionValue::Number(id.0.cast_signed()) })
        .collect()
}

pub async fn suggest(
    host: &HostHandle,
    caller: &Caller,
    wanted: Suggestion,
    typed: &str,
) -> Result<Vec<Suggested>, Refusal> {
    let typed = fold(&ascii_digits(typed.trim().trim_start_matches('#')));
    match wanted {
        Suggestion::FinishedGames => finished_games(host, caller, &typed).await,
        Suggestion::LiveGames => live_games(host, caller.clone(), &typed).await,
        Suggestion::Zones => Ok(zones(&typed, host.clock.now())),
        Suggestion::Names => names(host, caller, &typed).await,
    }
}

async fn finished_games(
    host: &HostHandle,
    caller: &Caller,
    typed: &str,
) -> Result<Vec<Suggested>, Refusal> {
    let recent = stats::recent_games(&host.reader, caller.place.guild, caller.person.id).await?;
    Ok(games(recent.iter().map(|game| (game.id, game.spec, pages::recent_game(game))), typed))
}

async fn live_games(
    host: &HostHandle,
    caller: Caller,
    typed: &str,
) -> Result<Vec<Suggested>, Refusal> {
    let tables = host.apply(move |live| Ok(seating::summaries(live, &caller))).await?;
    Ok(games(tables.iter().map(|table| (table.game, table.spec, pages::table_label(table))), typed))
}

fn zones(typed: &str, now: Moment) -> Vec<Suggested> {
    let suggested =
        |name| Suggested { label: Line::verbatim(&name), value: OptionValue::Word(name) };
    zone_search::suggest(typed, now).into_iter().take(MOST).map(suggested).collect()
}

async fn names(host: &HostHandle, caller: &Caller, typed: &str) -> Result<Vec<Suggested>, Refusal> {
    let guild = match caller.place.guild {
        Some(guild) if caller.rights.manage_server => guild,
        _ => return Err(Mistake::NotManager.into()),
    };
    let is_match = |name: &str| ascii_digits(name).contains(typed);
    let found = people::named(&host.reader, guild, MOST, is_match).await?;
    // The value is the id, since two people can share a name.
    let values = found.iter().map(|person| OptionValue::Word(person.id.to_string()));
    let labels = view::people::distinct(&found).into_iter();
    Ok(labels.zip(values).map(|(label, value)| Suggested { label, value }).collect())
}
