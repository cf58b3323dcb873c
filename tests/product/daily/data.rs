//! Names, erasure, removal and export.

use serde_json::{Value, json};

use super::{finish_today, play};
use crate::playing::*;
use crate::puzzles::answer;
use crate::standin::{Bot, GUILD, Player, World, eventually};

async fn rows(bot: &Bot) -> [i64; 7] {
    let mut counts = [0; 7];
    let tables = "days day_players day_removals day_messages daily_posts puzzles puzzle_records";
    for (count, table) in counts.iter_mut().zip(tables.split(' ')) {
        *count = bot.folder.count(&format!("SELECT count(*) FROM {table}")).await;
    }
    counts
}

async fn answer_a_puzzle(player: &Player) {
    let puzzle = player.command("puzzle", json!({ "game": "pig" })).await.shown();
    answer(player, &puzzle, "hold", true).await;
}

async fn remove(manager: &Player, player: &Player) {
    let manager = manager.moderator();
    let question = manager.command("manage remove", json!({ "player": player.user() })).await;
    manager.press(&question.shown(), "Remove").await.private("is off");
}

#[tokio::test]
async fn a_removed_player_leaves_the_standings_and_cannot_win_the_day_back() {
    let mut bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let cy = bot.discord.player(3, "Cy");
    let daily = ann.run("daily").await.public();
    for (player, marks) in [(&ann, "11110"), (&bob, "11100"), (&cy, "11111")] {
        play(&bot, player, &daily, marks).await;
    }
    remove(&ann, &cy).await;
    assert!(!bot.discord.until_shown(&daily, "🥇 Ann").await.has("Cy"));
    cy.press(&daily, "Play").await.private("took you off");

    bot.skip_days(1).await;
    cy.press(&daily, "Play").await.private("puzzle 1 of 5");
    ann.press(&daily, "Yesterday").await.private("🏆 Ann");
    remove(&bob, &ann).await;
    assert!(!bob.press(&daily, "Yesterday").await.shown().has("Bob"), "the winners are stored");
}

#[tokio::test]
async fn standings_have_the_newest_names_whoever_is_erased() {
    let bot = Bot::fresh().await;
    let [ann, mut bob] = ann_and_bob(&bot.discord);
    let daily = ann.run("daily").await.public();
    for player in [&ann, &bob] {
        play(&bot, player, &daily, "11111").await;
    }
    let lobby = ann.run("tournament").await.public();
    bob.play(&lobby, "Join").await;
    bob.name = "Robert".into();
    bob.run("daily").await.public().shows("Robert");

    ann.press(&ann.run("mydata delete").await.shown(), "Delete my data").await;
    let is_without_ann = |world: &World| {
        let now = &world.messages[&daily.id];
        (now.has("Robert") && !now.has("Ann")).then_some(())
    };
    bot.discord.until("the standings", is_without_ann).await;
    table(&ann, json!({ "game": "daily" })).await.shows("Robert");
}

#[tokio::test]
async fn export_has_all_that_erasure_then_takes() {
    let bot = Bot::fresh().await;
    let [ann, _] = ann_and_bob(&bot.discord);
    let elsewhere = ann.in_guild(Some(5), 200);
    for player in [&ann, &ann.in_guild(None, 51), &elsewhere] {
        finish_today(&bot, player).await;
        answer_a_puzzle(player).await;
    }
    remove(&elsewhere, &elsewhere).await;
    let file = ann.run("mydata export").await.shown().files.remove(0).1;
    let export: Value = serde_json::from_slice(&file).unwrap();
    let [server, direct, removed] = &export["servers"].as_array().unwrap()[..] else { panic!() };
    for part in [server, direct] {
        assert_eq!(
            (&part["days"][0]["day"], &part["days"][0]["marks"]),
            (&json!(434), &json!("11011"))
        );
        assert_eq!(
            (&part["puzzles"][0]["answer"], &part["puzzle_records"][0]["answered"]),
            (&json!("hold"), &json!(1))
        );
    }
    assert_eq!((&direct["direct_messages"], &server["own_days"]), (&json!(["51"]), &json!([])));
    assert_eq!(direct["own_days"][0]["messages"].as_array().unwrap().len(), 1);
    assert_eq!((&removed["days"], &removed["days_removed_from"]), (&json!([]), &json!([434])));
    assert_eq!(rows(&bot).await, [3, 2, 1, 3, 0, 2, 2]);

    ann.press(&ann.run("mydata delete").await.shown(), "Delete my data").await;
    assert_eq!(rows(&bot).await, [2, 0, 0, 2, 0, 0, 0]);
}

#[tokio::test]
async fn a_reset_spares_only_the_open_day_and_a_server_that_has_gone_loses_everything() {
    let mut bot = Bot::fresh().await;
    let [ann, _] = ann_and_bob(&bot.discord);
    let manager = ann.moderator();
    finish_today(&bot, &ann).await;
    bot.skip_days(1).await;
    finish_today(&bot, &ann).await;
    answer_a_puzzle(&ann).await;
    manager.command("manage daily", json!({ "hour": 23 })).await;
    manager.press(&manager.run("manage reset").await.shown(), "Reset").await.private("afresh");
    assert_eq!(rows(&bot).await, [1, 1, 0, 1, 1, 1, 0]);

    answer_a_puzzle(&ann).await;
    bot.discord.world().dispatch("GUILD_DELETE", json!({ "id": GUILD.to_string() }));
    bot.discord.world().guilds.clear();
    ann.run("board").await.private("No game");
    bot.skip_days(31).await;
    eventually("the purge", async || (rows(&bot).await == [0; 7]).then_some(())).await;
}

#[tokio::test]
async fn a_button_of_a_lost_day_answers_nothing_in_the_day_that_takes_its_place() {
    let mut lost = Bot::fresh().await;
    let [ann, _] = ann_and_bob(&lost.discord);
    let daily = ann.run("daily").await.public();
    let puzzle = play(&lost, &ann, &daily, "").await;
    lost.kill().await;
    let bot = Bot::start(&lost.discord, &crate::standin::Folder::new(), &[]).await;
    ann.press(&daily, "Play").await.private("puzzle 1 of 5");
    answer(&ann, &puzzle, "hold", true).await.shows("has closed");
    assert_eq!(bot.folder.count("SELECT count(*) FROM day_players").await, 0);
}
