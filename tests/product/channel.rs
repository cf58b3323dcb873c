//! Several tables in one channel, and getting in by tapping.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use tokio::time::{sleep, timeout};

use crate::playing::*;
use crate::standin::{Bot, Effect, Player, Shown, answer};

const LIVE: &str = "SELECT count(*) FROM games WHERE state = 'live'";

fn people(bot: &Bot, count: u64) -> Vec<Player> {
    (1..=count).map(|n| bot.discord.player(n, &format!("P{n:02}"))).collect()
}

async fn lobby(opener: &Player, game: &str, seats: usize) -> Shown {
    opener.command(game, json!({ "players": seats })).await.public()
}

#[tokio::test]
async fn a_channel_holds_five_games_and_keeps_its_last_table_for_people() {
    let bot = Bot::fresh().await;
    let p = people(&bot, 7);
    let started = join_all(p.iter().map(|player| player.run("pig"))).await;
    assert_eq!(started.into_iter().filter(|reply| reply.clone().shown().private).count(), 3);
    for player in &p[4..] {
        player.run("stop").await.private("left the game");
    }
    let open = lobby(&p[4], "race", 2).await;
    p[4].press(&open, "Add Computer").await.private("kept for people");
    let full = p[5].run("guess").await.private("start a game in a thread");
    full.shows("#1 · Pig · P01").shows(&format!("/100/{}", open.id));
    p[0].press(&full, "Join #8").await.private("already in a game");
    p[5].press(&full, "Join #8").await.private("You're in");
    bot.discord.until_shown(&open, "turn 1 of 6").await;
    assert_eq!(bot.folder.count(LIVE).await, 5);
}

#[tokio::test]
async fn a_limit_of_one_is_one_game_of_any_kind_and_bad_settings_change_nothing() {
    let mut bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let manager = ann.moderator();
    manager.command("manage tables", json!({ "count": 26 })).await.private("from 1 to 25");
    manager
        .command("manage timezone", json!({ "zone": "Mars/Olympus" }))
        .await
        .private("no such time zone");
    assert_eq!(manager.typing("manage timezone", "zone", "new y").await[0].1, "America/New_York");
    manager.command("manage timezone", json!({ "zone": "asia/tokyo" })).await.private("Asia/Tokyo");
    manager.command("manage tables", json!({ "count": 1 })).await.private("channel: 1");
    bot.crash_and_restart().await;
    ann.play(&ann.run("race").await.public(), "Roll").await;
    bob.run("guess").await.private("as many games");
    bob.run("manage overview").await.private("Manage Server");
    manager
        .run("manage overview")
        .await
        .private("Asia/Tokyo")
        .shows("Last 7 days: games 1 · players 1");
}

#[tokio::test]
async fn a_person_sits_at_one_table_and_a_challenge_holds_only_its_challenger() {
    let bot = Bot::fresh().await;
    let p = people(&bot, 4);
    let lobbies = [lobby(&p[0], "pig", 8).await, lobby(&p[1], "pig", 8).await];
    let joins = join_all(lobbies.iter().map(|lobby| p[2].press(lobby, "Join"))).await;
    assert_eq!(
        joins.into_iter().filter(|reply| reply.clone().shown().has("already in a game")).count(),
        1
    );
    p[2].run("stop").await.public();

    let challenge = p[2].command("race", json!({ "opponent": p[3].user() })).await.public();
    let own = p[3].play(&p[3].run("race").await.public(), "Roll").await;
    p[3].press(&challenge, "Accept").await.private("would be a forfeit").shows(&own.id.to_string());
    p[3].run("guess").await.public();
    p[0].run("guess").await.private("already running");
}

#[tokio::test]
async fn board_and_stop_mean_ones_own_game_or_ask_which() {
    let bot = Bot::fresh().await;
    let p = people(&bot, 3);
    p[0].run("pig").await.public();
    p[2].run("board").await.public().shows("Pig");
    let race = p[1].run("race").await.public();
    p[2].at(7).run("race").await.public();
    p[0].run("board").await.public().shows("Pig");
    p[2].choose(&p[2].run("board").await.private("Which game"), "#1").await.public().shows("Pig");
    assert_eq!(p[2].typing("stop", "game", "").await.len(), 2);
    p[2].moderator()
        .command("stop", json!({ "game": 3 }))
        .await
        .private("No game with that number");

    let which = p[2].moderator().run("stop").await.private("Which game");
    p[2].choose(&which, "#2").await.private("Manage Messages");
    assert_eq!(bot.folder.count(LIVE).await, 3);
    p[2].moderator().choose(&which, "#2").await.public().shows("stopped");
    bot.discord.until_shown(&race, "no result").await;
    assert_eq!(bot.folder.count(LIVE).await, 2);
}

#[tokio::test]
async fn play_with_friends_makes_a_lobby_of_the_same_message_and_secret() {
    let mut bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    assert!(ann.in_guild(None, 9).run("pig").await.public().button("Play with friends").is_none());
    for (channel, options, rounds) in [(1, json!({}), "of 5"), (2, json!({ "rounds": 2 }), "of 2")]
    {
        let [ann, bob] = [ann.at(channel), bob.at(channel)];
        let alone = ann.command("quispe", options).await.public();
        let lobby = ann.play(&alone, "Play with friends").await;
        assert_eq!((lobby.shows("1 of 8").id, lobby.hash()), (alone.id, alone.hash()));
        let board = ann.play(&bob.play(&lobby, "Join").await, "Start").await;
        bot.crash_and_restart().await;
        for label in ["Roll", "Quit", "Play with friends"] {
            ann.press(&alone, label).await;
        }
        assert_eq!(bot.discord.current(&board).buttons(), board.buttons());
        assert!(!finish(&[ann.clone(), bob], board).await.shows(rounds).has("Computer"));
        ann.run("verify").await.public().shows("nobody altered the dice");
    }
    let board = ann.play(&ann.run("race").await.public(), "Roll").await;
    assert!(board.button("Play with friends").is_none());
    let offer = bob.press(&board, "Roll").await.private("not playing");
    bob.press(&offer, "Start my own game").await.public().shows("🔵 Bob");
}

#[tokio::test]
async fn a_rematch_of_three_or_more_is_a_lobby_with_places_kept() {
    let bot = Bot::fresh().await;
    let p = people(&bot, 6);
    let mut board =
        p[0].command("poker", json!({ "players": 4, "rounds": 1, "seed": 1 })).await.public();
    for player in &p[1..4] {
        board = player.play(&board, "Join").await;
    }
    let board = p[0].play(&board, "Roll").await;
    p[3].run("stop").await.public();
    let finished = finish(&p, bot.discord.until_shown(&board, "· left").await).await;
    let series = finished.text().split_once("🥇 ").unwrap().1[..3].to_owned() + " 1";

    let rematch = p[0].press(&finished, "Rematch").await.public();
    assert_eq!(
        rematch.body["allowed_mentions"]["users"],
        json!([p[1].id.to_string(), p[2].id.to_string()])
    );
    rematch.shows("⏳ P02\n⏳ P03\n✅ P01").shows("1 of 8").shows(&series);
    p[4].play(&rematch, "Join").await.shows("✅ P05");
    p[1].press(&finished, "Rematch").await.private("You accepted");
    p[2].press(&rematch, "Join").await;
    let second = bot.discord.until_shown(&rematch, "round 1 of 1").await;
    assert!(mover(&p, second.shows(&series)).id == p[1].id && !second.has("P04"));
}

#[tokio::test]
async fn the_periods_and_their_champions_follow_when_games_ended() {
    let mut bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    beat(&ann, &bob, "pig").await;
    bot.skip_days(7).await;
    beat(&bob, &ann, "poker").await;
    for (period, champion) in [("today", "Bob"), ("last-week", "Ann"), ("all", "Ann, Bob")] {
        table(&ann, json!({ "period": period }))
            .await
            .shows(&format!("👑 {champion} · 1 win over people"));
    }
    assert!(!table(&ann, json!({ "period": "last-month" })).await.has("Poker"));
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn twenty_people_at_five_tables_all_finish_on_their_own_boards_through_a_crash() {
    let mut bot = Bot::fresh().await;
    let everyone = people(&bot, 20);
    let discord = bot.discord.clone();
    for tenths in 0..200 {
        discord.world().inject(
            "/callback",
            Effect::Delay(Duration::from_millis(tenths * 37 % 90)),
            1,
        );
    }
    let play = async |(table, game): (&[Player], &str)| {
        let first = lobby(&table[0], game, 4).await;
        join_all(table[1..].iter().map(|player| answer(player.send_press(&first, "Join")))).await;
        let mut board = discord.until_shown(&first, "per move").await;
        while !board.is_over() {
            drop(
                timeout(
                    Duration::from_millis(500),
                    mover(table, &board).send_press(&board, plain_move(&board)),
                )
                .await,
            );
            sleep(Duration::from_millis(20)).await;
            board = discord.current(&first);
        }
        assert!(
            everyone.iter().all(|player| board.has(&player.name)
                == table.iter().any(|seated| seated.id == player.id))
        );
        board
    };
    let crash = async {
        let begun = async || {
            (bot.folder.count("SELECT count(DISTINCT game) FROM entries").await == 5).then_some(())
        };
        crate::standin::eventually("five games", begun).await;
        bot.crash_and_restart().await;
    };
    let (boards, ()) = tokio::join!(
        join_all(everyone.chunks(4).zip(["pig", "quispe", "poker", "race", "poker"]).map(play)),
        crash
    );
    for board in boards {
        everyone[0].press(&board, "Verify").await.private("nobody altered the dice");
    }
    assert_eq!(bot.folder.count("SELECT count(DISTINCT player) FROM results").await, 20);
}
