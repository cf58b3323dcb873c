//! `/mydata`, `/manage`, and what happens when a server removes the bot.

use std::io::Read;

use serde_json::{Value, json};

use crate::playing::*;
use crate::standin::{Bot, Folder, GUILD, Player, Shown, answer, eventually};

/// Whether the database or its log holds these bytes.
fn on_disk(bot: &Bot, needle: &[u8]) -> bool {
    let read = |name| std::fs::read(bot.folder.path(name)).unwrap_or_default();
    [read("dicehall.db"), read("dicehall.db-wal")]
        .iter()
        .any(|file| file.windows(needle.len()).any(|part| part == needle))
}

#[tokio::test]
async fn export_holds_the_callers_data_and_no_secret() {
    let bot = Bot::fresh().await;
    let [mut ann, bob] = ann_and_bob(&bot.discord);
    beat(&ann, &bob, "pig").await;
    ann.command("guess", json!({ "number": 0 })).await.public();
    let file = ann.run("mydata export").await.private("everything").files.remove(0);
    let server = &serde_json::from_slice::<Value>(&file.1).unwrap()["servers"][0];
    assert_eq!((&server["name"], &server["results"][0]["verdict"]), (&json!("Ann"), &json!("win")));
    assert_eq!(
        (&server["ratings"][0]["rating"], &server["games"][1]["entries"]),
        (&json!(1105), &json!([]))
    );
    assert!(server["games"][0]["entries"][0].is_string() && !server.to_string().contains("Bob"));

    ann.attachment_limit = file.1.len() - 100;
    let (name, zipped) = ann.run("mydata export").await.private("everything").files.remove(0);
    let mut json = String::new();
    flate2::read::GzDecoder::new(zipped.as_slice()).read_to_string(&mut json).unwrap();
    assert!(name.ends_with(".json.gz") && json.contains("\"Ann\""));
}

#[tokio::test]
async fn delete_erases_a_person_to_the_byte_and_leaves_the_rest_whole() {
    let bot = Bot::fresh().await;
    let zed = bot.discord.player(1, "Zebedee Quux");
    let bob = bot.discord.player(2, "Bob");
    beat(&bob, &zed, "pig").await;
    solo(&zed.in_guild(Some(5), 200), "race", json!({})).await;
    // Enough neighbours to split the pages around the row.
    let crowd = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3000)
                 INSERT INTO players (user, guild, name) SELECT 700000000000000000 + 5 * i + 1, 9, 'Crowd' FROM n";
    bot.folder.execute(crowd).await;
    let players = [zed.clone(), bob.clone()];
    let live = advance(&players, duel(&players, "poker", json!({})).await, 4).await;
    let traces = [
        b"Zebedee".to_vec(),
        zed.id.to_be_bytes().to_vec(),
        zed.id.to_le_bytes().to_vec(),
        zed.id.to_string().into(),
    ];
    assert!(on_disk(&bot, &traces[0]) && on_disk(&bot, &traces[1]));

    let question = zed.run("mydata delete").await.private("can't be undone");
    bob.press(&question, "Delete my data").await.private("someone else");
    zed.press(&question, "Delete my data").await.private("deleted");
    eventually("the scrub", async || {
        (!traces.iter().any(|trace| on_disk(&bot, trace))).then_some(())
    })
    .await;
    bot.discord
        .until_shown(&live, "a former player left the game.")
        .await
        .shows("rating 1105 (+105)");
    assert!(!table(&bob, json!({})).await.shows("🥇 Bob 1 win").has("\n2 "));
    let review = bob.command("review", json!({ "game": 1 })).await.public();
    bob.press(&review, "Details").await.private("a former player");
    bob.command("verify", json!({ "game": 1 })).await.public().shows("nobody altered the dice");
    zed.run("stats").await.public().shows("No finished games");
    assert!(!traces.iter().any(|trace| on_disk(&bot, trace)));
}

#[tokio::test]
async fn remove_and_reset_ask_first_and_check_the_permission_again() {
    let bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let cat = bot.discord.player(3, "Cat");
    let elsewhere = bob.in_guild(Some(5), 200);
    beat(&ann, &bob, "pig").await;
    solo(&elsewhere, "race", json!({})).await;
    cat.run("manage reset").await.private("Manage Server");
    cat.moderator()
        .command("manage remove", json!({ "name": "Nobody" }))
        .await
        .private("hasn't played");
    cat.moderator()
        .command("manage remove", json!({ "player": ann.user() }))
        .await
        .private("Take Ann off");

    let question = cat
        .moderator()
        .command("manage remove", json!({ "name": "ＢOB" }))
        .await
        .private("Take Bob off");
    cat.press(&question, "Remove").await.private("Manage Server");
    table(&cat, json!({})).await.shows("Bob");
    cat.moderator().press(&question, "Remove").await.private("is off");
    assert!(!table(&cat, json!({})).await.shows("Ann").has("Bob"));

    let question = cat.moderator().run("manage reset").await.private("can't be undone");
    cat.press(&question, "Reset").await.private("Manage Server");
    cat.moderator().press(&question, "Reset").await.private("afresh");
    table(&cat, json!({ "by": "rating" })).await.shows("Nobody's here yet");
    table(&elsewhere, json!({})).await.shows(" Bob ");
}

#[tokio::test]
async fn a_servers_data_goes_thirty_days_after_removal_but_not_after_an_outage() {
    const REMOVED: &str = "SELECT count(*) FROM guilds WHERE removed_at IS NOT NULL";
    let mut bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Zebedee");
    solo(&ann, "race", json!({})).await;
    bot.discord
        .world()
        .dispatch("GUILD_DELETE", json!({ "id": GUILD.to_string(), "unavailable": true }));
    ann.run("board").await.private("No game");
    assert_eq!(bot.folder.count(REMOVED).await, 0);

    bot.discord.world().dispatch("GUILD_DELETE", json!({ "id": GUILD.to_string() }));
    bot.discord.world().guilds.clear();
    ann.run("board").await.private("No game");
    assert_eq!(bot.folder.count(REMOVED).await, 1);
    let days_pass =
        |days: u64| format!("UPDATE guilds SET removed_at = removed_at - {}", days * 86_400_000);
    bot.folder.execute(&days_pass(29)).await;
    bot.crash_and_restart().await;
    bot.until_logged("is connected").await;
    table(&ann, json!({})).await.shows("Zebedee");

    bot.folder.execute(&days_pass(1)).await;
    bot.crash_and_restart().await;
    eventually("the purge", async || (!on_disk(&bot, b"Zebedee")).then_some(())).await;
    let rows = "SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM entries) + (SELECT count(*) FROM results)";
    assert_eq!(bot.folder.count(rows).await, 0);
}

#[tokio::test]
async fn a_removal_while_the_bot_was_down_is_noticed_and_a_return_cancels_it() {
    let mut bot = Bot::fresh().await;
    solo(&bot.discord.player(1, "Ann"), "race", json!({})).await;
    for (guilds, removed) in [(vec![], 1), (vec![GUILD], 0)] {
        bot.discord.world().guilds = guilds;
        bot.crash_and_restart().await;
        let marked = async || bot.folder.count("SELECT count(removed_at) FROM guilds").await;
        eventually("the mark", async || (marked().await == removed).then_some(())).await;
    }
}

#[tokio::test]
async fn an_erasure_that_a_long_read_holds_up_is_completed_afterwards() {
    let bot = Bot::fresh().await;
    let zed = bot.discord.player(1, "Zebedee");
    solo(&zed, "race", json!({})).await;
    let mut reader = bot.folder.database().await;
    sqlx::raw_sql("BEGIN; SELECT * FROM games").execute(&mut reader).await.unwrap();
    zed.press(&zed.run("mydata delete").await.shown(), "Delete my data").await.private("deleted");
    solo(&bot.discord.player(2, "Bob"), "race", json!({})).await;
    sqlx::raw_sql("COMMIT").execute(&mut reader).await.unwrap();
    eventually("the scrub", async || (!on_disk(&bot, b"Zebedee")).then_some(())).await;
}

#[tokio::test]
async fn erasure_takes_a_direct_messages_channel_and_ends_its_game() {
    const CHANNEL: u64 = 1_234_567_890_123_456_789;
    let bot = Bot::fresh().await;
    let zed = bot.discord.player(1, "Zed").in_guild(None, CHANNEL);
    solo(&zed, "race", json!({})).await;
    let board = zed.command("guess", json!({ "number": 0 })).await.public();
    assert!(on_disk(&bot, &CHANNEL.to_be_bytes()));
    zed.press(&zed.run("mydata delete").await.shown(), "Delete my data").await;
    bot.discord.until_shown(&board, "stopped").await;
    eventually("the scrub", async || (!on_disk(&bot, &CHANNEL.to_be_bytes())).then_some(())).await;
    solo(&zed, "race", json!({})).await;
    zed.run("verify").await.public();
}

#[tokio::test]
async fn a_rematch_pressed_as_someone_is_erased_does_not_store_them_again() {
    let bot = Bot::fresh().await;
    for channel in 1..=10 {
        let [zed, bob] =
            [(1, "Zebedee"), (2, "Bob")].map(|(n, name)| bot.discord.player(n, name).at(channel));
        let board = beat(&bob, &zed, "poker").await;
        let board = bot
            .discord
            .until("the end", |world| {
                world.messages.get(&board.id).filter(|m| m.is_over()).cloned()
            })
            .await;
        let question = zed.run("mydata delete").await.shown();
        let sent = [bob.send_press(&board, "Rematch"), zed.send_press(&question, "Delete my data")];
        futures_util::future::join_all(sent.map(answer)).await;
        assert_eq!(
            bot.folder.count("SELECT count(*) FROM players WHERE name LIKE 'Zebedee%'").await,
            0
        );
    }
}

#[tokio::test]
async fn a_server_with_the_commands_but_not_the_bot_is_told_how_to_add_it_and_never_purged() {
    let mut bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann").in_guild(Some(5), 200);
    let board = ann.run("race").await.public();
    let told = |world: &crate::standin::World| {
        world.messages.values().find(|m| m.markup().contains("oauth2/authorize")).cloned()
    };
    assert!(bot.discord.until("the invite link", told).await.private);
    bot.crash_and_restart().await;
    finish(&[ann], board).await;
    assert_eq!(bot.folder.count("SELECT count(removed_at) FROM guilds").await, 0);
}

#[tokio::test]
async fn one_person_has_one_export_under_way() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let sent: Vec<_> =
        (0..30).map(|_| answer(ann.send_command("mydata export", json!({})))).collect();
    let replies = futures_util::future::join_all(sent).await;
    assert!(replies.into_iter().any(|reply| reply.shown().has("already on its way")));
    ann.run("mydata export").await.private("everything");
}

/// A finished game, a running one, a tournament and a run, with the numbers 1 to 4.
async fn one_of_each(player: &Player, rival: &Player) -> [Shown; 5] {
    let finished = solo(player, "poker", json!({ "rounds": 1 })).await;
    let running = player.command("pig", json!({ "practice": true })).await.public();
    let lobby = player.run("tournament").await.public();
    let heat = player.play(&rival.play(&lobby, "Join").await, "Start").await;
    let run = player.press(&heat, "Play").await.shown();
    [finished, running, heat, run, player.run("stats").await.public()]
}

#[tokio::test]
async fn a_button_of_a_lost_game_does_nothing_to_the_game_that_has_its_number() {
    let mut lost = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&lost.discord);
    let old_messages = one_of_each(&ann, &bob).await;
    lost.kill().await;
    let bot = Bot::start(&lost.discord, &Folder::new(), &[]).await;
    one_of_each(&bob, &ann).await;
    let entries = bot.folder.count("SELECT count(*) FROM entries").await;

    for message in &old_messages {
        let menu_values = message.menu_items().into_iter().map(|(_, label, value)| (label, value));
        let ids = message
            .buttons()
            .into_iter()
            .chain(menu_values)
            .filter_map(|(_, id)| id.split_once('~'));
        let ids: Vec<_> = ids.collect();
        assert!(!ids.is_empty(), "{}", message.text());
        for (number, rest) in ids {
            // As it is drawn, and as it was before ids had a stamp.
            for id in [format!("{number}~{rest}"), format!("{number}{}", &rest[8..])] {
                answer(bob.send_id(message, &id)).await.private("no longer have");
            }
        }
    }
    assert_eq!(bot.folder.count("SELECT count(*) FROM entries").await, entries);
}

#[tokio::test]
async fn a_reset_that_a_crash_cuts_short_is_finished_and_spares_what_came_after_it() {
    let mut bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    solo(&ann, "race", json!({})).await;
    solo(&ann.in_guild(Some(5), 200), "race", json!({})).await;
    let daily = ann.run("daily").await.public();
    crate::daily::play(&bot, &ann, &daily, "1").await;
    bot.kill().await;
    // Enough for several steps of each kind, and the mark of a reset that began before Ann played,
    // and while one old tournament and one old day were still open.
    bot.folder
        .execute(&format!(
            "CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS
                 (SELECT 100 UNION ALL SELECT i + 1 FROM n WHERE i < 5000) SELECT i FROM n;
             INSERT INTO results (guild, kind, player, game, ended_at, place, between_people, points, rounds, feats)
             SELECT {GUILD}, 'pig', 1, i, 0, 1, 0, 0, 0, 0 FROM n;
             INSERT INTO contests (id, guild, channel, kind, format, status, secret, heat, asleep, opened_at, is_open)
             SELECT i, {GUILD}, 1, 'pig', '', '', x'', 1, 0, 0, 0 FROM n;
             UPDATE contests SET closed_at = 2 WHERE id = 100;
             INSERT INTO entrants (contest, player, first_heat, runs, won) SELECT i, 1, 1, '[]', 0 FROM n;
             INSERT INTO days SELECT i, {GUILD}, NULL, i, 0, 0, 1 + (i = 100), 0, 0, 0, 1, NULL FROM n;
             INSERT INTO day_players SELECT i, 1, '[]', '', 0, 0, 1, 0, 0, NULL FROM n;
             UPDATE guilds SET reset_at = 1 WHERE id = {GUILD}"
        ))
        .await;
    let bot = Bot::start(&bot.discord, &bot.folder, &[]).await;
    let count = async |rows: &str| bot.folder.count(&format!("SELECT count(*) FROM {rows}")).await;
    eventually("the reset", async || (count("guilds WHERE reset_at").await == 0).then_some(()))
        .await;
    assert_eq!(
        [count("results").await, count("contests").await, count("entrants").await],
        [2, 1, 1]
    );
    assert_eq!([count("days").await, count("day_players").await], [2, 2]);
}
