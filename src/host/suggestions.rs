//! Values to offer while an option is typed.

use super::{Caller, HostHandle, Suggested};
use crate::games::Spec;
use crate::model::{GameId, Mistake, Refusal, Zone};
use crate::requests::commands::{OptionValue, Suggestion};
use crate::store::{people, stats};
use crate::text::Line;
use crate::text::unicode::{ascii_digits, fold};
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
    Ok(match wanted {
        Suggestion::FinishedGames => {
            let recent =
                stats::recent_games(&host.reader, caller.place.guild, caller.person.id).await?;
            games(recent.iter().map(|game| (game.id, game.spec, pages::recent_game(game))), &typed)
        }
        Suggestion::LiveGames => {
            let caller = caller.clone();
            let tables = host
                .apply(move |live| Ok(super::tables::seating::summaries(live, &caller)))
                .await?;
            games(
                tables.iter().map(|table| (table.game, table.spec, pages::table_label(table))),
                &typed,
            )
        }
        Suggestion::Zones => {
            let fitting =
                Zone::names().filter(|name| fold(name).contains(&typed.replace(' ', "_")));
            fitting
                .take(MOST)
                .map(|name| Suggested {
                    label: Line::verbatim(&name),
                    value: OptionValue::Word(name),
                })
                .collect()
        }
        Suggestion::Names => {
            let guild = caller
                .place
                .guild
                .filter(|_| caller.rights.manage_server)
                .ok_or(Mistake::NotManager)?;
            let found = people::named(&host.reader, guild, MOST, |name| {
                ascii_digits(name).contains(&typed)
            })
            .await?;
            // The value is the id, since two people can share a name.
            let names = view::people::distinct(&found).into_iter().zip(&found);
            names
                .map(|(label, person)| Suggested {
                    label,
                    value: OptionValue::Word(person.id.to_string()),
                })
                .collect()
        }
    })
}
