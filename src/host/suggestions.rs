//! Values to offer while an option is typed.

use super::{Caller, HostHandle, Suggested};
use crate::model::commands::{Given, Suggestion};
use crate::model::text::{ascii_digits, fold};
use crate::model::{Refusal, Zone};
use crate::store::{people, stats};
use crate::view::{self, pages};

/// Discord's limit.
const MOST: usize = 25;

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
            let fitting = recent.iter().filter(|game| {
                game.id.to_string().starts_with(&typed) || game.spec.name.starts_with(&typed)
            });
            fitting
                .take(MOST)
                .map(|game| Suggested {
                    label: pages::recent_game(game),
                    value: Given::Number(game.id.0.cast_signed()),
                })
                .collect()
        }
        Suggestion::LiveGames => {
            let caller = caller.clone();
            let tables =
                host.apply(move |live| Ok(super::seating::summaries(live, &caller))).await?;
            let fitting = tables.iter().filter(|table| {
                table.game.to_string().starts_with(&typed) || table.spec.name.starts_with(&typed)
            });
            fitting
                .take(MOST)
                .map(|table| Suggested {
                    label: pages::table_label(table),
                    value: Given::Number(table.game.0.cast_signed()),
                })
                .collect()
        }
        Suggestion::Zones => {
            let fitting =
                Zone::names().filter(|name| fold(name).contains(&typed.replace(' ', "_")));
            fitting
                .take(MOST)
                .map(|name| Suggested {
                    label: view::Line::verbatim(&name),
                    value: Given::Word(name),
                })
                .collect()
        }
        Suggestion::Names => {
            let guild = caller
                .place
                .guild
                .filter(|_| caller.rights.manage_server)
                .ok_or(Refusal::NotManager)?;
            let found = people::named(&host.reader, guild, MOST, |name| {
                ascii_digits(name).contains(&typed)
            })
            .await?;
            // The value is the id, since two people can share a name.
            let names = view::people::distinct(&found).into_iter().zip(&found);
            names
                .map(|(label, person)| Suggested {
                    label,
                    value: Given::Word(person.id.to_string()),
                })
                .collect()
        }
    })
}
