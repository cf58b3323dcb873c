//! Playing from one's own account. The stand-in fails any test in which the bot calls such a
//! place's channel.

use serde_json::{Value, json};

use crate::daily;
use crate::playing::*;
use crate::private::finish_privately;
use crate::standin::{Bot, Discord, Effect, Folder, Install, Player, Shown, TOKEN, eventually};

const FOREIGN: Option<u64> = Some(4242);

fn three(bot: &Bot, guild: Option<u64>) -> [Player; 3] {
    let player = |(number, name)| bot.discord.player(number, name).on_own_account(guild, 300);
    [(1, "Ann"), (2, "Bob"), (3, "Cy")].map(player)
}

async fn started(players: &[Player; 3], game: &str, mut options: Value) -> Shown {
    options["players"] = json!(3);
    let lobby = players[0].command(game, options).await.public();
    players[2].play(&players[1].play(&lobby, "Join").await, "Join").await
}

async fn until(bot: &Bot, sql: &str) {
    eventually(sql, async || (bot.folder.count(sql).await == 1).then_some(())).await;
}

#[tokio::test]
async fn three_people_finish_a_game_across_a_kill_and_a_dead_token() {
    for guild in [None, FOREIGN] {
        let mut bot = Bot::fresh().await;
        let players = three(&bot, guild);
        let board =
            advance(&players, started(&players, "poker", json!({ "rounds": 2 })).await, 3).await;
        bot.crash_and_restart().await;
        until(&bot, "SELECT asleep = 3 FROM games").await;
        let waiting = players.iter().find(|it| it.id != mover(&players, &board).id).unwrap();
        let reply = waiting.press(&board, plain_move(&board)).await;
        let board = advance(&players, waiting.caught_up(&board, reply).await, 3).await;
        assert_eq!(bot.folder.count("SELECT asleep FROM games").await, 0);

        // The move is saved, and neither its answer nor any earlier token can show it.
        bot.discord.world().expire_tokens();
        bot.discord.world().inject("/callback", Effect::Fail(404, 10062), 1);
        drop(mover(&players, &board).send_press(&board, plain_move(&board)));
        until(&bot, "SELECT asleep = 3 FROM games").await;
        let shown = players[2].play(&board, plain_move(&board)).await;
        let over = finish(&players, shown).await;

        players[1].press(&over, "Verify").await.private("nobody altered the dice");
        players[1].run("stats").await.public().shows("Poker dice");
        players[0]
            .command("stats", json!({ "player": players[1].user() }))
            .await
            .private("your own");
        players[0].at(301).command("review", json!({ "game": 1 })).await.private("no such");
        players[2].press(&over, "Rematch").await.public().shows("Rematch?");
        assert_eq!(bot.folder.count(MISSES).await, 0);
        let of_a_server = "SELECT (SELECT count(*) FROM results WHERE guild <> 0)
            + (SELECT count(*) FROM ratings) + (SELECT count(*) FROM guilds WHERE id = 4242)";
        assert_eq!(bot.folder.count(of_a_server).await, 0);
        assert!(bot.discord.world().requests_to("POST /webhooks").is_empty(), "nobody is nagged");
    }
}

/// It takes a minute, since a group cannot set its clock.
#[tokio::test]
async fn the_clock_runs_by_token_even_when_the_follow_ups_are_used_up() {
    let bot = Bot::fresh().await;
    let exhausted = three(&bot, None).map(|player| player.at(301));
    let silent = started(&exhausted, "race", json!({})).await;
    for interaction in bot.discord.world().interactions.values_mut() {
        interaction.follow_ups_left = Some(0);
    }
    let board = started(&three(&bot, FOREIGN), "race", json!({})).await;
    let reminders = |world: &crate::standin::World| -> Vec<Shown> {
        world.messages.values().filter(|it| it.has("It's your turn!")).cloned().collect()
    };
    let reminder = bot.discord.until("a reminder", |world| reminders(world).pop()).await;
    reminder.shows(&format!("/4242/300/{}", board.id));
    for board in [silent, board] {
        bot.discord.until_shown(&board, "Time ran out for").await;
    }
    bot.discord.until("its removal", |world| reminders(world).is_empty().then_some(())).await;
}

#[tokio::test]
async fn a_slow_game_is_refused_and_the_daily_is_each_players_own() {
    let bot = Bot::fresh().await;
    let [mut ann, bob, _] = three(&bot, FOREIGN);
    ann.alter = |event| event["member"]["nick"] = json!("Nickname");
    ann.command("pig", json!({ "pace": "slow" })).await.private("needs a server that has added me");
    assert!(!ann.run("help").await.shown().has("tournament"));
    ann.run("daily").await.private("1 of 5");
    let in_direct_message = bot.discord.player(1, "Ann").in_guild(None, 50);
    let own_day = in_direct_message.run("daily").await.public();
    daily::play(&bot, &in_direct_message, &own_day, "11011").await;
    let result = ann.run("daily").await.private("4/5");
    let shared = ann.press(&result, "Share").await.public();
    bob.press(shared.shows("Ann"), "Play").await.private("1 of 5");
    assert_eq!(bot.folder.count("SELECT count(*) FROM days WHERE guild = 0").await, 2);
}

#[tokio::test]
async fn where_answers_are_forced_private_only_the_computer_can_be_played() {
    let bot = Bot::fresh().await;
    let [mut ann, bob, cy] = three(&bot, FOREIGN);
    let public = duel(&[bob.clone(), cy], "pig", json!({})).await;
    ann.install = Install::OwnAndPrivate;
    for options in [
        json!({ "opponent": bob.user() }),
        json!({ "opponent": bob.user() }),
        json!({ "players": 3 }),
    ] {
        let lobby = ann.command("race", options).await.shown();
        assert!(bot.discord.until_shown(&lobby, "nobody could join").await.buttons().is_empty());
    }
    let copy = ann.run("board").await.shown();
    bot.discord.until_shown(&copy, "stays where it is").await.shows(&format!("/300/{}", public.id));
    assert!(!bot.discord.current(&public).has("moved"));

    let board = ann.run("race").await.shown();
    finish_privately(&ann, bot.discord.until_shown(&board, "Private").await).await;
}

#[tokio::test]
async fn one_persons_deletion_takes_only_them_out() {
    let mut bot = Bot::fresh().await;
    let players = three(&bot, None);
    let board = advance(&players, started(&players, "race", json!({})).await, 3).await;
    let question = players[0].run("mydata delete").await.shown();
    players[0].press(&question, question.buttons()[0].0).await;
    let board = bot.discord.until_shown(&board, "former player").await;
    bot.crash_and_restart().await;
    let over = finish(&players[1..], board).await;
    players[1].press(&over, "Verify").await.private("nobody altered the dice");
}

#[tokio::test]
async fn games_expire_after_thirty_days_and_with_them_whoever_is_known_from_nowhere_else() {
    let mut bot = Bot::fresh().await;
    let players = three(&bot, FOREIGN);
    solo(&bot.discord.player(1, "Ann").in_guild(None, 50), "race", json!({})).await;
    finish(&players, started(&players, "race", json!({})).await).await;
    players[2].run("daily").await;
    let stored = "SELECT concat_ws(' ', (SELECT count(*) FROM games), (SELECT count(*) FROM results),
        (SELECT count(*) FROM days), (SELECT group_concat(rtrim(name)) FROM players WHERE user > 0))";
    bot.skip_days(29).await;
    players[1].run("puzzle").await;
    assert!(bot.folder.text(stored).await.starts_with("2 4 1 Ann,"));
    for (days, left) in [(2, "1 1 0 Ann,Bob"), (29, "1 1 0 Ann")] {
        bot.skip_days(days).await;
        eventually(left, async || (bot.folder.text(stored).await == left).then_some(())).await;
    }
}

#[tokio::test]
async fn setup_turns_the_install_on_and_the_next_start_registers_its_commands() {
    let discord = Discord::start().await;
    let folder = Folder::new();
    discord.world().allows_user_install = false;
    let is_for_people = |command: &Value| {
        command["integration_types"] == json!([0, 1]) && command["contexts"] == json!([0, 1, 2])
    };
    Bot::start(&discord, &folder, &[]).await.kill().await;
    assert!(!discord.world().commands[&None].iter().any(is_for_people));
    with_token(&discord, &folder, "doctor", &[]).await.exits(0, "nobody can play in groups");

    let link = "integration_type=1&scope=applications.commands";
    let env = [("DISCORD_API_URL", discord.url.as_str())];
    run_with(&folder, &["setup"], &env, format!("{TOKEN}\ny\n").as_bytes()).await.exits(0, link);
    assert!(discord.world().install_scopes.contains(&"bot"));
    with_token(&discord, &folder, "doctor", &[]).await.exits(0, "lacks commands");
    Bot::start(&discord, &folder, &[]).await.kill().await;
    with_token(&discord, &folder, "doctor", &[]).await.exits(0, link);
    let registered = discord.world().commands[&None].clone();
    let (for_people, for_servers): (Vec<_>, Vec<_>) =
        registered.into_iter().partition(is_for_people);
    // A new game adds to these.
    let expected = "pig yacht poker quispe race guess daily puzzle roll games board stop stats review verify help mydata";
    for name in expected.split(' ') {
        assert!(for_people.iter().any(|command| command["name"] == name), "/{name} is missing");
    }
    let mut names: Vec<_> = for_servers.iter().map(|it| it["name"].as_str().unwrap()).collect();
    names.sort_unstable();
    assert_eq!(names, ["leaderboard", "manage", "tournament"]);
}
