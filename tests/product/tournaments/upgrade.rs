//! Tournaments as database formats 6 and 13 stored them, with the messages that were then on Discord.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::*;
use crate::playing::table;
use crate::standin::{Discord, Folder};

/// It is run with `DICEHALL_BINARY` naming a build of the format wanted.
///
/// Channel 1 has a finished tournament, 2 a lobby, and 3 the second of two heats, which Ann has
/// finished and Bob has begun. All play alike, except that Cy comes last in channel 1.
#[tokio::test]
#[ignore = "writes a fixture"]
async fn write_tournaments_fixture() {
    let fixture = PathBuf::from(std::env::var_os("DICEHALL_FIXTURE").unwrap());
    std::fs::create_dir(&fixture).unwrap();
    let bot = Bot::fresh().await;
    let players = |channel| three(&bot).map(|player| player.at(channel));

    let [ann, bob, cy] = players(1);
    let finished = started(&players(1), "poker", 1).await;
    let kept = score(&whole_run(&ann, &finished).await);
    whole_run(&bob, &finished).await;
    let mut board = cy.press(&finished, "Play").await.shown();
    while !board.has("Your score") {
        let verb = ["picked:rest", "picked:reroll", "pick:0", "roll"]
            .into_iter()
            .find(|verb| board.verb(verb).is_some());
        board = cy.tap(&board, verb.unwrap()).await.shown();
    }
    assert!(score(&board) < kept, "the dice favoured Cy, so run this again");
    let finished = bot.discord.until_shown(&finished, "champion").await;

    let [ann, bob, _] = players(2);
    let lobby = bob.play(&ann.run("tournament").await.public(), "Join").await;

    let [ann, bob, _] = players(3);
    let heat = started(&players(3)[..2], "poker", 2).await;
    whole_run(&ann, &heat).await;
    whole_run(&bob, &heat).await;
    let heat = bot.discord.until_shown(&heat, "Heat 2 of 2").await;
    whole_run(&ann, &heat).await;
    let run = play_run(&bob, bob.press(&heat, "Play").await.shown(), 3).await.pop().unwrap();

    let saved = |message: Shown| json!({ "id": message.id, "channel": message.channel, "private": message.private, "body": *message.body });
    let messages = Value::from([finished, lobby, heat, run].map(saved));
    std::fs::write(fixture.join("discord.json"), format!("{messages:#}\n")).unwrap();
    crate::playing::run_with(&bot.folder, &["backup", "copy.db"], &[], b"")
        .await
        .exits(0, "Copied");
    std::fs::copy(bot.folder.path("copy.db"), fixture.join("dicehall.db")).unwrap();
}

/// Plays on in a fixture's tournaments. Gives their leaderboard as it was, and the end of channel 3's.
async fn carry_on(fixture: &str) -> [Shown; 2] {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(fixture);
    let folder = Folder::new();
    // Later than anything in a fixture, which begins at the same time as every folder.
    folder.skip_seconds(60);
    std::fs::copy(fixture.join("dicehall.db"), folder.path("dicehall.db")).unwrap();
    let messages = &std::fs::read_to_string(fixture.join("discord.json")).unwrap();
    let discord = Discord::start().await;
    let restore = |saved: Value| {
        let message = Shown {
            id: saved["id"].as_u64().unwrap(),
            channel: saved["channel"].as_u64().unwrap(),
            private: saved["private"] == true,
            body: saved["body"].clone().into(),
            files: Vec::new(),
        };
        discord.world().restore(message.clone());
        message
    };
    let [finished, lobby, heat, run] =
        serde_json::from_str::<[Value; 4]>(messages).unwrap().map(restore);
    let bot = Bot::start(&discord, &folder, &[]).await;
    let players = |channel| three(&bot).map(|player| player.at(channel));

    let [ann, _, cy] = players(1);
    let leaderboard = table(&ann, json!({ "game": "tournament" })).await;
    assert!(!leaderboard.has("Cy"));
    cy.press(&finished, "My place").await.private("Your place: 3 of 3");
    let proof = cy.command("verify", json!({ "game": number(&finished) })).await.public();
    proof.shows("nobody altered");

    let [ann, bob, cy] = players(2);
    cy.press(&lobby, "Join").await;
    bob.press(&lobby, "Leave").await;
    ann.press(&lobby, "Stop").await.private("Call off");
    ann.press(&lobby, "Start").await;
    bot.discord.until_shown(&lobby, "Finished: 0 of 2").await;

    let [ann, bob, _] = players(3);
    ann.press(&heat, "Play").await.private("Waiting for the others");
    play_run(&bob, run, 100).await.pop().unwrap().shows("Your score");
    let end = bot.discord.until_shown(&heat, "Tournament champion").await;
    bob.press(&end, "Review").await.private("Heat 2 · score");
    [leaderboard, end]
}

#[tokio::test]
async fn those_of_format_6_carry_on_with_their_old_buttons_and_a_shared_win_stands() {
    let [leaderboard, end] = carry_on("v2-tournaments").await;
    leaderboard.shows("🥇 Ann 1 win · 1 podium").shows("🥇 Bob 1 win · 1 podium");
    // A run that began before times were kept counts as a whole heat, so Ann began first and wins.
    end.shows("champion: Ann");
}

#[tokio::test]
async fn those_of_format_13_carry_on_with_their_honours_and_their_times() {
    let [leaderboard, end] = carry_on("v5-tournaments").await;
    leaderboard.shows("Bob 1 win · 1 podium").shows("Ann 0 wins · 1 podium");
    // Bob's last run began before the restart.
    end.shows("champion: Ann").shows("faster");
}
