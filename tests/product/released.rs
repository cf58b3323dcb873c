//! What a release stored must open whole in every later one.
//!
//! Each folder under `tests/fixtures` was written by one format and is never edited. For a new
//! format, run the ignored test below with `DICEHALL_FIXTURE` naming a new folder.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::playing::*;
use crate::standin::{Bot, Discord, Folder, Player, Shown};

const GAMES: [&str; 5] = ["pig", "quispe", "poker", "race", "guess"];

async fn start(players: &[Player; 2], game: &str) -> Shown {
    match game {
        "guess" => players[1].command(game, json!({ "number": 0 })).await.public(),
        _ => advance(players, duel(players, game, json!({})).await, 3).await,
    }
}

async fn play_out(players: &[Player; 2], mut board: Shown) -> Shown {
    if board.button("Join").is_some() {
        board = players[1].play(&board, "Join").await;
    }
    if board.button("Guess").is_some() {
        find_number(&players[0], board).await
    } else {
        finish(players, board).await
    }
}

/// The figures on every table, without the words around them.
async fn standings(player: &Player) -> Vec<String> {
    let mut rows = Vec::new();
    for by in ["wins", "points", "rating", "skill"] {
        let text = table(player, json!({ "by": by })).await.text();
        let is_figure = |word: &&str| {
            ["Ann", "Bob"].contains(word) || word.contains(|c: char| c.is_ascii_digit())
        };
        let figures = |row: &str| row.split(' ').filter(is_figure).collect::<Vec<_>>().join(" ");
        rows.extend(text.lines().filter(|line| line.starts_with('#')).map(figures));
    }
    rows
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
    let priced =
        async || (bot.folder.count("SELECT sum(unpriced) FROM games").await == 0).then_some(());
    crate::standin::eventually("prices", priced).await;
    let boards: Value = boards
        .iter()
        .map(|board| json!({ "id": board.id, "channel": board.channel, "body": board.body }))
        .collect();
    let discord = json!({ "boards": boards, "standings": standings(&everyone[0]).await });
    fs::write(fixture.join("discord.json"), format!("{discord:#}\n")).unwrap();
    run_with(&bot.folder, &["backup", "copy.db"], &[], b"").await.exits(0, "Copied");
    fs::write(fixture.join("dicehall.db"), fs::read(bot.folder.path("copy.db")).unwrap()).unwrap();
}

#[tokio::test]
async fn every_released_database_and_export_still_opens() {
    let fixtures =
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")).unwrap();
    for fixture in fixtures.map(|folder| folder.unwrap().path()) {
        let (discord, folder) = (Discord::start().await, Folder::new());
        for game in GAMES {
            let export = fixture.join(format!("{game}.json"));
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
            body: old["body"].clone(),
            ..Shown::default()
        };
        let boards: Vec<Shown> = then["boards"].as_array().unwrap().iter().map(board).collect();
        boards.iter().for_each(|board| discord.world().restore(board.clone()));

        let _bot = Bot::start(&discord, &folder, &[]).await;
        let everyone = ann_and_bob(&discord);
        assert_eq!(json!(standings(&everyone[0]).await), then["standings"]);
        for board in boards {
            let players = everyone.clone().map(|player| player.at(board.channel));
            play_out(&players, board).await;
            players[0].run("verify").await.public().shows("nobody altered the dice");
        }
        let stats = everyone[0].run("stats").await.public();
        assert_eq!(stats.shows("Race · 3 games").text().matches(" · 2 games").count(), 4);
    }
}
