//! Slow games and `/games`. Their clocks are tested in the host, where days can pass.

use serde_json::json;

use crate::playing::*;
use crate::standin::{Bot, Effect, GUILD, Player, Shown, World, eventually};

fn pings(world: &World) -> Vec<Shown> {
    world.messages.values().filter(|it| it.has("It's your turn in")).cloned().collect()
}

pub async fn ping_for(bot: &Bot, player: &Player) -> Shown {
    let mention = format!("<@{}>", player.id);
    let is_theirs = |ping: &Shown| {
        ping.channel == player.channel && ping.has(&mention) && ping.body["embeds"][0].is_null()
    };
    let found = |world: &World| world.messages.values().rev().find(|it| is_theirs(it)).cloned();
    bot.discord.until("a ping", found).await
}

#[tokio::test]
async fn the_mover_gets_one_ping_whatever_crashes_and_it_goes_when_they_move() {
    let mut bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let options = json!({ "opponent": bob.user(), "pace": "slow", "seed": 3 });
    let challenge = ann.command("yacht", options).await.public();
    bot.discord.world().inject("POST /channels", Effect::Hang, usize::MAX);
    let board = bob.play(challenge.shows("a day for each turn"), "Accept").await;
    board.shows("A day per turn");
    bot.discord.until("a try", |world| world.requests_to("POST /channels").pop()).await;
    bot.kill().await;
    bot.discord.world().faults.clear();
    bot = Bot::start(&bot.discord, &bot.folder, &[]).await;

    let ping = ping_for(&bot, &ann).await;
    ping.shows("It's your turn in Yacht").shows(&format!("/{GUILD}/100/{}", board.id));
    assert_eq!(ping.body["allowed_mentions"]["users"], json!([ann.id.to_string()]));
    let noted = "SELECT count(pinged) FROM games";
    eventually("its note", async || (bot.folder.count(noted).await == 1).then_some(())).await;
    bot.skip_days(3).await;
    bot.discord.world().expire_tokens();

    let board = advance(&[ann, bob.clone()], board, 2).await;
    let next = ping_for(&bot, &bob).await;
    bot.discord.until("one ping", |world| (pings(world) == [next.clone()]).then_some(())).await;
    assert_eq!(bot.discord.world().requests_to("POST /channels").len(), 3);
    bob.play(&board, "Roll").await;
    bot.discord.until("no ping", |world| pings(world).is_empty().then_some(())).await;
}

#[tokio::test]
async fn a_slow_game_takes_no_table_is_ranked_and_its_rematch_is_slow() {
    let bot = Bot::fresh().await;
    let players = ann_and_bob(&bot.discord);
    let [ann, bob] = &players;
    ann.moderator().command("manage tables", json!({ "count": 1 })).await;
    let slow = duel(&players, "poker", json!({ "pace": "slow", "rounds": 1 })).await;
    let challenge = ann.command("pig", json!({ "opponent": bob.user() })).await.public();
    bob.run("stop").await.private("Which game");
    bob.play(&challenge, "Accept").await.shows("60 seconds per move");
    for command in ["board", "stop"] {
        let which = bob.run(command).await.private("Which game");
        assert_eq!(which.menu_items().len(), 2);
        assert!(which.menu_items()[0].1.starts_with("#1 · Poker dice · slow · "));
    }
    let over = finish(&players, slow).await;
    assert_eq!(bot.folder.count("SELECT count(*) FROM ratings").await, 2);
    ann.press(&over, "Rematch").await.public().shows("Slow game");
    run("play --name Ann pig pace:slow", "").await.exits(1, "no turn timer");
}

#[tokio::test]
async fn games_lists_ones_own_here_or_in_the_direct_message_everywhere() {
    let bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    ann.run("games").await.private("no games running");
    let sent = ann.command("pig", json!({ "opponent": bob.user(), "pace": "slow" })).await.public();
    bob.at(2).command("race", json!({ "opponent": ann.user(), "pace": "slow" })).await;
    ann.at(3).run("tournament").await;
    ann.in_guild(Some(77), 77).run("poker").await;
    ann.on_own_account(None, 78).run("yacht").await;
    bob.at(4).run("quispe").await;
    let known = "SELECT count(message) FROM games";
    eventually("links", async || (bot.folder.count(known).await == 5).then_some(())).await;

    let games_in = |list: &Shown| -> Vec<String> {
        let markup = list.markup();
        let titles = markup.lines().filter_map(|line| line.strip_prefix("**")?.split_once("**"));
        titles.map(|(title, _)| title.to_owned()).collect()
    };
    let here = ann.run("games").await.private("Waiting for you\nRace · Bob");
    assert_eq!(games_in(&here), ["Race", "Tournament", "Pig"]);
    here.shows(&format!("/{GUILD}/100/{}", sent.id));
    let all = ann.in_guild(None, 50).run("games").await.private("/@me/78/");
    assert_eq!(games_in(&all), ["Poker dice", "Yacht", "Race", "Tournament", "Pig"]);
    assert_eq!(games_in(&ann.on_own_account(None, 78).run("games").await.shown()), ["Yacht"]);
    ann.on_own_account(None, 79).run("games").await.private("no games running");
}
