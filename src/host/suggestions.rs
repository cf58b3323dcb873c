//! Values to offer while an option is typed.

use super::tables::seating;
use super::{Caller, HostHandle, Suggested};
use crate::games::Spec;
use crate::model::{GameId, Mistake, Refusal, TypedName, zone_search};
use crate::requests::commands::{OptionValue, Suggestion};
use crate::store::{people, stats};
use crate::text::unicode::search_key;
use crate::text::{Language, Line, Markup, Moment, Plain};
use crate::view::{self, pages};

/// Discord's limit.
const MOST: usize = 25;

/// Those whose command, or some part of whose label, begins as `typed` does.
fn games<'a>(
    all: impl Iterator<Item = (GameId, &'a Spec, Line)>,
    typed: &str,
    language: Language,
) -> Vec<Suggested> {
    let typed = search_key(typed.trim().trim_start_matches('#'));
    let is_meant = |(_, spec, label): &(GameId, &Spec, Line)| {
        let label = search_key(&Plain(language).render(label));
        spec.name.starts_with(&typed)
            || label.trim_start_matches('#').starts_with(&typed)
            || label.split(" · ").any(|part| part.starts_with(&typed))
    };
    all.filter(is_meant)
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
    match wanted {
        Suggestion::FinishedGames => finished_games(host, caller, typed).await,
        Suggestion::LiveGames => live_games(host, caller, typed).await,
        Suggestion::Zones => Ok(zones(typed, host.clock.now())),
        Suggestion::Names => names(host, caller, typed).await,
    }
}

async fn finished_games(
    host: &HostHandle,
    caller: &Caller,
    typed: &str,
) -> Result<Vec<Suggested>, Refusal> {
    let recent = stats::recent_games(&host.reader, caller.place, caller.person.id).await?;
    Ok(games(
        recent.iter().map(|recent| (recent.game.id, recent.spec, pages::recent_game(recent))),
        typed,
        caller.language,
    ))
}

async fn live_games(
    host: &HostHandle,
    caller: &Caller,
    typed: &str,
) -> Result<Vec<Suggested>, Refusal> {
    let tables = host.ask(caller, |live, caller| Ok(seating::running(live, caller))).await?;
    Ok(games(
        tables.iter().map(|table| (table.game.id, table.spec, pages::table_label(table))),
        typed,
        caller.language,
    ))
}

fn zones(typed: &str, now: Moment) -> Vec<Suggested> {
    let suggested =
        |name| Suggested { label: Line::verbatim(&name), value: OptionValue::Word(name) };
    zone_search::suggest(typed, now).into_iter().take(MOST).map(suggested).collect()
}

async fn names(host: &HostHandle, caller: &Caller, typed: &str) -> Result<Vec<Suggested>, Refusal> {
    let guild = match caller.place.guild() {
        Some(guild) if caller.rights.manage_server => guild,
        _ => return Err(Mistake::NotManager.into()),
    };
    let _guard = host.long_reads.lock(Some(guild)).await;
    let typed = TypedName::new(typed);
    let found = people::named(&host.reader, guild, MOST, |person| typed.suggests(person)).await?;
    // The value is the id, since two people can share a name.
    let values = found.iter().map(|person| OptionValue::Word(person.id.to_string()));
    let labels = view::people::distinct(&found).into_iter();
    Ok(labels.zip(values).map(|(label, value)| Suggested { label, value }).collect())
}
