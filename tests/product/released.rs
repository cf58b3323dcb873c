//! What a release stored must open whole in every later one.
//!
//! Each folder under `tests/fixtures` was written by one format and is never edited. For a new
//! format, run `write_fixture` below with `DICEHALL_FIXTURE` naming a new folder.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::playing::*;
use crate::standin::{Bot, Discord, Folder, Player, Shown};

const GAMES: [&str; 6] = ["pig", "quispe", "poker", "race", "guess", "yacht"];

async fn start(players: &[Player; 2], game: &str) -> Shown {
    match game {
        "guess" => players[1].command(game, json!({ "number": 0, "hints": true })).await.public(),
        _ => advance(players, duel(players, game, json!({})).await, 3).await,
    }
}

async fn play_out(players: &[Player; 2], mut board: Shown) -> Shown {
    if board.button("Join").is_some() {
        board = players[1].play(&board, "Join").await;
    }
    if board.button("Guess").is_some() {
        let reply = guess(&players[0], &board, "0").await;
        board = players[0].caught_up(&board, reply).await;
        find_number(&players[0], board).await
    } else {
        // An old board does not say whose turn it is as a new one does, and a stale press repaints it.
        let (game, _) = board.buttons()[0].1[3..].split_once(':').unwrap();
        let stale = crate::standin::answer(
            players[0].send_id(&board, &format!("d1:{game}:9999:move:roll")),
        )
        .await;
        finish(players, players[0].caught_up(&board, stale).await).await
    }
}

/// Each player's games, wins, points and rating mean, as the database has them.
async fn records(folder: &Folder) -> Vec<String> {
    let query = "SELECT concat_ws(' ', kind, rtrim(name), count(*), sum(verdict = 'win'), sum(points), sum(rounds), mean)
                 FROM results JOIN players ON id = player LEFT JOIN ratings USING (kind, player) GROUP BY kind, player";
    sqlx::query_scalar(query).fetch_all(&mut folder.database().await).await.unwrap()
}

#[tokio::test]
#[ignore = "writes a fixture"]
async fn write_fixture() {
    let fixture = PathBuf::from(std::env::var_os("DICEHALL_FIXTURE").unwrap());
    fs::create_dir(&fixture).unwrap();
    let bot = Bot::fresh().await;
    let everyone = ann_and_bob(&bot.discord);
    let mut boards = vec![everyone[0].command("race", json!({ "players": 2 })).await.public()];
    for (channel, game) in (1..).zip(GAMES) {
        let players = everyone.clone().map(|player| player.at(channel));
        play_out(&players, start(&players, game).await).await;
        fs::write(
            fixture.join(format!("{game}.json")),
            &players[0].run("verify").await.public().files[0].1,
        )
        .unwrap();
        boards.push(start(&players, game).await);
    }
    let slow = everyone.clone().map(|player| player.at(8));
    boards.push(advance(&slow, duel(&slow, "race", json!({ "pace": "slow" })).await, 3).await);
    solo(&everyone[1].on_own_account(Some(4242), 300), "race", json!({})).await;
    // A server's settings, a day that Ann has finished, its post, a puzzle, and a tournament's lobby.
    let ann = everyone[0].at(9);
    ann.moderator().command("manage timezone", json!({ "zone": "Europe/Berlin" })).await;
    ann.moderator().command("manage language", json!({ "language": "en-US" })).await;
    let daily = ann.run("daily").await.public();
    crate::daily::play(&bot, &ann, &daily, "11011").await;
    ann.moderator().command("manage daily", json!({ "hour": 23 })).await;
    let puzzle = ann.command("puzzle", json!({ "game": "pig" })).await.shown();
    crate::puzzles::answer(&ann, &puzzle, "hold", true).await;
    ann.run("tournament").await.public();
    let priced =
        async || (bot.folder.count("SELECT sum(unpriced) FROM games").await == 0).then_some(());
    crate::standin::eventually("prices", priced).await;
    let boards: Value = boards
        .iter()
        .map(|board| json!({ "id": board.id, "channel": board.channel, "body": *board.body }))
        .collect();
    let discord = json!({ "boards": boards });
    fs::write(fixture.join("discord.json"), format!("{discord:#}\n")).unwrap();
    run_with(&bot.folder, &["backup", "copy.db"], &[], b"").await.exits(0, "Copied");
    fs::write(fixture.join("dicehall.db"), fs::read(bot.folder.path("copy.db")).unwrap()).unwrap();
}

#[tokio::test]
async fn every_released_database_and_export_still_opens() {
    let fixtures =
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")).unwrap();
    let fixtures = fixtures.map(|folder| folder.unwrap().path());
    // Those have tests of their own.
    for fixture in fixtures.filter(|fixture| !fixture.to_string_lossy().ends_with("-tournaments")) {
        let discord = Discord::start().await;
        let folder = Folder::new();
        // Yacht came with the fourth format.
        let exports = GAMES.map(|game| fixture.join(format!("{game}.json")));
        let exports: Vec<_> = exports.into_iter().filter(|export| export.exists()).collect();
        assert!(exports.len() >= 5);
        for export in &exports {
            run_with(&folder, &["verify", export.to_str().unwrap()], &[], b"")
                .await
                .exits(0, "verifies");
        }
        fs::copy(fixture.join("dicehall.db"), folder.path("dicehall.db")).unwrap();
        let then: Value =
            serde_json::from_slice(&fs::read(fixture.join("discord.json")).unwrap()).unwrap();
        let board = |old: &Value| Shown {
            id: old["id"].as_u64().unwrap(),
            channel: old["channel"].as_u64().unwrap(),
            body: old["body"].clone().into(),
            ..Shown::default()
        };
        let boards: Vec<Shown> = then["boards"].as_array().unwrap().iter().map(board).collect();
        boards.iter().for_each(|board| discord.world().restore(board.clone()));

        let before = records(&folder).await;
        let _bot = Bot::start(&discord, &folder, &[]).await;
        let everyone = ann_and_bob(&discord);
        assert!(before.len() >= 10 && records(&folder).await == before);
        table(&everyone[0], json!({ "game": "pig", "by": "rating" }))
            .await
            .shows(" 1105 ")
            .shows(" 895 ");

        let analysed = async || {
            let duels = "SELECT count(*) FROM results WHERE stake > 0 AND unit = 'chance'";
            (folder.count(duels).await >= 6).then_some(())
        };
        crate::standin::eventually("accuracy for the old games", analysed).await;
        for board in boards {
            let players = everyone.clone().map(|player| player.at(board.channel));
            play_out(&players, board).await;
            players[0].run("verify").await.public().shows("nobody altered the dice");
        }
        let stats = everyone[0].run("stats").await.public();
        // Every format but the first has a day that Ann finished.
        let days = usize::from(!fixture.ends_with("v1"));
        assert_eq!(stats.text().matches("Daily · won 0 of 1").count(), days);
        // Puzzles and the daily's post came with Yacht.
        if exports.len() == GAMES.len() {
            stats.shows("Puzzles · ");
            everyone[0].moderator().run("manage overview").await.private("23:00");
        }
        assert_eq!(stats.text().matches(" won").count(), exports.len() + days);
        assert_eq!(stats.text().matches("% accuracy").count(), exports.len() - 2);
    }
}

/// The first fixture has neither, so they are written here as that format had them.
#[tokio::test]
async fn a_rematch_and_a_direct_message_of_the_first_format_carry_on() {
    let discord = Discord::start().await;
    let folder = Folder::new();
    fs::write(folder.path("dicehall.db"), include_bytes!("../fixtures/v1/dicehall.db")).unwrap();
    folder
        .execute(
            r#"UPDATE games SET stage = '{"gathering":"invitation"}', previous = 8 WHERE id = 1;
            INSERT INTO seats VALUES (1, 1, 0, 3, 0, 1, NULL);
            INSERT INTO players SELECT 9, user, 0, name FROM players WHERE id = 1;
            INSERT INTO games SELECT 20, 0, 51, state, stage,
                json_set(setup, '$.seats', json('["person", "computer"]')), secret, NULL, 77, NULL,
                0, 0, 9, NULL, NULL, 0 FROM games WHERE id = 3;
            INSERT INTO seats VALUES (20, 0, 0, 9, 1, 0, NULL), (20, 1, 1, NULL, 1, 0, NULL)"#,
        )
        .await;
    let _bot = Bot::start(&discord, &folder, &[]).await;
    let players = ann_and_bob(&discord);

    let offer = players[0].run("board").await.public();
    let accepted = players[1].play(offer.shows("rematch"), "Accept").await;
    finish(&players, accepted).await.shows("Series");

    let alone = [players[0].in_guild(None, 51)];
    finish(&alone, alone[0].run("board").await.public()).await.shows("#20");
    alone[0].run("verify").await.public().shows("nobody altered the dice");
}
