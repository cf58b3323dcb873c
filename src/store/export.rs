//! Everything held on one person, as JSON. Ids are strings, since JSON numbers lose their last digits.

use futures_util::TryStreamExt;
use serde_json::json;
use sqlx::SqliteConnection;
use tokio::task::coop::consume_budget;

use super::columns::NO_GUILD;
use super::people::{self, Membership};
use super::{Reader, StoreError};
use crate::model::UserId;

/// Each list in a server's part, and what gives its items for the player ?1 in the server ?2.
pub(super) const LISTS: [(&str, &str); 12] = [
    (
        "ratings",
        "SELECT json_object('game', kind, 'rating', shown, 'mean', mean, 'uncertainty', uncertainty)
         FROM ratings WHERE player = ?1 AND guild = ?2",
    ),
    (
        "results",
        "SELECT json_object(
             'number', game, 'game', kind, 'ended_at', ended_at, 'place', place,
             'verdict', verdict, 'between_people', json(iif(between_people, 'true', 'false')),
             'points', points, 'rounds', rounds, 'feats', feats, 'best', best,
             'decisions', decisions, 'unit', unit, 'cost', cost, 'stake', stake, 'luck', luck,
             'cautious', cautious, 'bold', bold)
         FROM results WHERE player = ?1 AND guild = ?2",
    ),
    (
        "contests",
        "SELECT json_object(
             'number', id, 'game', kind,
             'first_heat', first_heat,
             'presence', json_array('playing', 'away', 'left', 'stopped it') ->> presence,
             'won', json(iif(won, 'true', 'false')), 'podium', json(iif(podium, 'true', 'false')),
             'runs', json(iif(is_open, NULL, runs)))
         FROM entrants CROSS JOIN contests ON id = contest WHERE player = ?1 AND guild = ?2",
    ),
    (
        "days",
        "SELECT json_object(
             'day', number, 'answers', json(answers), 'marks', marks, 'answered_at', answered_at,
             'share_right', share, 'streak', streak, 'won', json(iif(won, 'true', 'false')),
             'shared', json(iif(has_shared, 'true', 'false')), 'run', json(run))
         FROM day_players CROSS JOIN days ON id = day WHERE player = ?1 AND guild = ?2",
    ),
    (
        "days_removed_from",
        "SELECT json_quote(number) FROM day_removals CROSS JOIN days ON id = day
         WHERE player = ?1 AND guild = ?2",
    ),
    (
        "own_days",
        "SELECT json_object(
             'day', number, 'opened_at', opened_at,
             'messages', json((
                 SELECT json_group_array(CAST(message AS TEXT)) FROM day_messages WHERE day = id)))
         FROM days WHERE owner = ?1 AND guild = ?2",
    ),
    (
        "direct_messages",
        "SELECT json_quote(CAST(channel AS TEXT)) FROM direct_channels WHERE player = ?1 AND ?2 = 0",
    ),
    ("last_seen_in_groups", "SELECT json_quote(seen_at) FROM group_players WHERE player = ?1 AND ?2 = 0"),
    (
        "puzzle_records",
        "SELECT json_object('answered', answered, 'solved', solved, 'run', run, 'best_run', best_run)
         FROM puzzle_records WHERE player = ?1 AND guild = ?2",
    ),
    // A puzzle's answers are stored best first, so they are left out.
    (
        "puzzles",
        "SELECT json_object('setup', puzzle -> 'setup', 'entries', puzzle -> 'entries', 'answer', answer)
         FROM puzzles WHERE player = ?1 AND guild = ?2",
    ),
    ("opened", "SELECT json_quote(id) FROM games WHERE opener = ?1 AND guild = ?2"),
    // A game's entries are left out while it runs, since they may hold its secret number, and while
    // it is sealed.
    (
        "games",
        "SELECT json_object(
             'number', g.id, 'channel', CAST(channel_id AS TEXT), 'state', state,
             'ended_at', ended_at, 'seat', seat, 'series_wins', series,
             'rating_change', rating_change, 'mean', mean, 'uncertainty', uncertainty,
             'setup', json(iif(json_valid(setup), setup, NULL)),
             'entries', json(iif(shown_state = 'ended', g.entries, '[]')))
         FROM seats CROSS JOIN saved_games AS g ON g.id = game WHERE player = ?1 AND guild = ?2",
    ),
];

/// Written row by row, since SQLite would hold a nested document several times over.
pub async fn export(reader: &Reader, user: UserId) -> Result<String, StoreError> {
    // In one transaction, so that a game which ends meanwhile is in every list or in none.
    let mut snapshot = reader.0.begin().await?;
    let mut json = format!(r#"{{"format":1,"user":"{user}","servers":["#);
    for membership in people::memberships(&mut snapshot, user).await? {
        begin_item(&mut json);
        write_server(&mut json, &mut snapshot, membership).await?;
    }
    json.push_str("]}");
    Ok(json)
}

async fn write_server(
    json: &mut String,
    connection: &mut SqliteConnection,
    Membership { id: player, guild }: Membership,
) -> Result<(), StoreError> {
    let server = json!((guild != NO_GUILD).then(|| guild.to_string()));
    let name = json!(people::person(connection, player).await?.name.as_str());
    json.push_str(&format!(r#"{{"server":{server},"name":{name}"#));
    for (list, statement) in LISTS {
        json.push_str(&format!(r#","{list}":["#));
        let query = sqlx::query_scalar::<_, String>(statement).bind(player).bind(guild);
        let mut items = query.fetch(&mut *connection);
        while let Some(item) = items.try_next().await? {
            begin_item(json);
            json.push_str(&item);
            consume_budget().await;
        }
        json.push(']');
    }
    json.push('}');
    Ok(())
}

fn begin_item(json: &mut String) {
    if !json.ends_with('[') {
        json.push(',');
    }
}
