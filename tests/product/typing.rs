//! Options as people really type them, and as their clients really send them.

use serde_json::json;

use crate::playing::*;
use crate::standin::Bot;

#[tokio::test]
async fn a_zone_is_an_offset_or_a_city_and_the_answer_shows_its_time() {
    let mut bot = Bot::fresh().await;
    let manager = bot.discord.player(1, "Ann").moderator();
    let set = async |zone: &str| manager.command("manage timezone", json!({ "zone": zone })).await;
    // Every test begins at 09:00 UTC.
    set("Zürich").await.private("`Europe/Zurich`, where it's now 10:0");
    for (label, value) in manager.typing("manage timezone", "zone", "GMT+2").await {
        assert_eq!(value, label);
        set(&label).await.private("where it's now 11:0");
    }
    assert_eq!(manager.typing("manage timezone", "zone", "EST").await[0].0, "America/New_York");

    set("GMT+2").await;
    bot.crash_and_restart().await;
    manager.run("manage overview").await.private("`UTC+02:00`, where it's now 11:0");
}

#[tokio::test]
async fn a_player_is_found_without_accents_and_by_every_label_that_is_suggested() {
    let bot = Bot::fresh().await;
    let long = "A name of the full 32 characters";
    let names = ["İpek", "Sam", "sam", "Zoë", "Zoe", "\u{2800}", "Computer", "שלום", long, long];
    for (number, name) in (1..).zip(names) {
        bot.discord.player(number, name).at(number).run("race").await.public();
    }
    let manager = bot.discord.player(99, "Ann").moderator();
    let remove = async |name: &str| manager.command("manage remove", json!({ "name": name })).await;
    assert_eq!(manager.typing("manage remove", "name", "ipek").await[0].0, "İpek");
    remove("ipek").await.private("Take İpek off");
    remove("ZOË").await.private("Take Zoë off");
    assert!(remove("Sam").await.shown().buttons().is_empty());

    let suggested = manager.typing("manage remove", "name", "").await;
    assert_eq!(suggested.len(), names.len());
    for (label, id) in suggested {
        let id = id.as_str().unwrap();
        assert!(remove(&label).await.shown().verb(id).is_some(), "{label}");
    }
}

#[tokio::test]
async fn a_game_is_found_by_its_label() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Änn");
    solo(&ann, "poker", json!({ "rounds": 1 })).await;
    ann.run("race").await.public();
    for (command, typed, number) in
        [("review", "poker d", "#1"), ("verify", "#1", "#1"), ("board", "ann", "#2")]
    {
        let (label, _) = ann.typing(command, "game", typed).await.remove(0);
        ann.command(command, json!({ "game": label })).await.public().shows(number);
    }
    ann.command("review", json!({ "game": "Pig" })).await.private("whole number");
}

#[tokio::test]
async fn a_direct_message_has_no_challenge_and_a_lobby_only_for_computers() {
    let bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let ann = ann.in_guild(None, 51);
    ann.command("pig", json!({ "opponent": bob.user() })).await.private("channel of a server");
    assert_eq!(bot.folder.count("SELECT count(*) FROM players WHERE id > 0").await, 0);

    let lobby = ann.command("race", json!({ "players": 2 })).await.public();
    assert!(lobby.shows("Only Computers can join").button("Join").is_none());
    let board = ann.play(&lobby, "Add Computer").await;
    finish(&[ann], board).await;
}
