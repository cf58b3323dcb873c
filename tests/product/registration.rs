//! Registering the commands and uploading the dice, when Discord makes that hard.

use std::time::Duration;

use serde_json::json;

use crate::playing::*;
use crate::standin::{Bot, Discord, Effect, Folder, GUILD};

const DAILY_LIMIT: Effect = Effect::Fail(400, 30034);

/// A stand-in that has the commands of an older version, and the list that it should have.
async fn with_older_commands() -> (Discord, Vec<serde_json::Value>) {
    let mut bot = Bot::fresh().await;
    bot.kill().await;
    let discord = bot.discord.clone();
    let current = discord.world().commands[&None].clone();
    discord.world().commands.get_mut(&None).unwrap()[0]["description_localizations"]["de"] =
        json!("Alt");
    (discord, current)
}

#[tokio::test]
async fn an_unchanged_list_is_not_sent_and_its_commands_can_still_be_mentioned() {
    for guild in [String::new(), GUILD.to_string()] {
        let discord = Discord::start().await;
        let env = [("DISCORD_GUILD_ID", guild.as_str())];
        Bot::start(&discord, &Folder::new(), &env).await.kill().await;
        let _bot = Bot::start(&discord, &Folder::new(), &env).await;
        assert_eq!(discord.world().requests_to("PUT").len(), 1);
        // The stand-in numbers commands from 1, in the order of the list.
        let list = discord.world().commands[&guild.parse().ok()].clone();
        let id = 1 + list.iter().position(|command| command["name"] == "help").unwrap();
        discord.player(1, "Ann").run("board").await.private(&format!("</help:{id}>"));
    }
}

#[tokio::test]
async fn a_bot_whose_commands_exist_connects_however_long_the_update_must_wait() {
    for (route, effect) in [
        ("PUT", Effect::Limit(Duration::from_secs(600))),
        ("PUT", DAILY_LIMIT),
        ("/commands", Effect::Limit(Duration::from_secs(600))),
    ] {
        let (discord, _) = with_older_commands().await;
        discord.world().inject(route, effect, usize::MAX);
        let bot = Bot::start(&discord, &Folder::new(), &[]).await;
        assert!(bot.log().contains("could not be brought up to date"), "{}", bot.log());
        discord.player(1, "Ann").run("roll").await.public();
    }
}

#[tokio::test]
async fn the_commands_and_the_dice_are_tried_again_behind_the_games() {
    let (discord, current) = with_older_commands().await;
    discord.world().inject("PUT", DAILY_LIMIT, 1);
    discord.world().inject("/emojis", Effect::Fail(403, 50001), 1);
    let bot = Bot::start(&discord, &Folder::new(), &[]).await;
    bot.until_logged("The commands are up to date").await;
    assert!(discord.world().commands[&None] == current);
    bot.until_logged("The dice pictures are uploaded").await;
    assert!(discord.player(1, "Ann").run("roll").await.public().markup().contains("<:die"));
}

#[tokio::test]
async fn a_refusal_stops_a_bot_that_has_no_commands() {
    let discord = Discord::start().await;
    discord.world().inject("PUT", DAILY_LIMIT, 1);
    with_token(&discord, &Folder::new(), "serve", &[]).await.exits(1, "30034");
}
