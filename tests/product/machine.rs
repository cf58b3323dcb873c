//! What the machine can do to the bot.

use std::time::Duration;

use rustix::process::Signal;
use serde_json::json;

use crate::playing::*;
use crate::standin::{Bot, Effect, Shown, World, answer};

const ENTRIES: &str = "SELECT count(*) FROM entries";

#[tokio::test]
async fn a_locked_database_refuses_moves_stops_clocks_and_recovers() {
    let bot = bot_with_clock(3).await;
    let players = ann_and_bob(&bot.discord);
    let board = duel(&players, "race", json!({})).await;
    let mut rival = bot.folder.database().await;
    sqlx::query("BEGIN IMMEDIATE").execute(&mut rival).await.unwrap();
    mover(&players, &board).press(&board, "Roll").await.private("locked by another program");
    players[0].at(101).run("pig").await.private("Nothing changed");
    table(&players[0], json!({})).await;
    // While the database is locked no clock runs, so there is no sign to wait for.
    tokio::time::sleep(Duration::from_secs(3)).await;
    sqlx::query("ROLLBACK").execute(&mut rival).await.unwrap();

    assert_eq!(bot.folder.count(ENTRIES).await, 0);
    players[0].at(101).run("board").await.private("No game");
    finish(&players, board).await;
    assert_eq!(
        bot.folder.count("SELECT count(*) FROM entries WHERE entry LIKE 'timeout%'").await,
        0
    );
    players[0].run("verify").await.public().shows("nobody altered the dice");
}

/// A limit on file size makes writes fail as a full disk does, with no need to mount one.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_refuses_moves_whole_and_recovers() {
    use rustix::process::{Resource, Rlimit, prlimit};

    let bot = Bot::ignoring("XFSZ").await;
    let folder = &bot.folder;
    let ann = bot.discord.player(1, "Ann");
    let board =
        ann.play(&ann.command("poker", json!({ "rounds": 1 })).await.public(), "Roll").await;
    let limit = |current| {
        prlimit(Some(bot.pid()), Resource::Fsize, Rlimit { current, maximum: None }).unwrap()
    };

    // Room for part of the finishing transaction, but not for all of it.
    limit(Some(std::fs::metadata(folder.path("dicehall.db-wal")).unwrap().len() + 5000));
    for _ in 0..2 {
        ann.press(&board, "Keep all").await.private("the disk is full");
    }
    assert_eq!(
        (folder.count(ENTRIES).await, folder.count("SELECT count(*) FROM results").await),
        (2, 0)
    );
    limit(None);
    assert!(ann.play(&board, "Keep all").await.is_over());
    ann.run("verify").await.public().shows("nobody altered the dice");
    table(&ann, json!({})).await.shows(" · 1 round");
}

#[tokio::test]
async fn a_corrupt_game_is_set_aside_and_the_rest_go_on() {
    let mut bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let damage = [
        "UPDATE entries SET entry = 'gibberish' WHERE game = 1 AND n = 1",
        "UPDATE entries SET entry = 'dice 9' WHERE game = 2 AND n = 1",
        "DELETE FROM entries WHERE game = 3 AND n > 0",
        "UPDATE games SET setup = '{' WHERE id = 4",
        "UPDATE games SET secret = x'00' WHERE id = 5",
        "DELETE FROM seats WHERE game = 6",
        "UPDATE entries SET n = 4 WHERE game = 7 AND n = 3",
        "SELECT 'game 8 is sound'",
    ];
    let mut boards = Vec::new();
    for channel in 1..=damage.len() as u64 {
        boards
            .push(ann.at(channel).play(&ann.at(channel).run("race").await.public(), "Roll").await);
    }
    bot.folder.execute(&damage.join(";")).await;
    bot.crash_and_restart().await;
    let sound = boards.pop().unwrap();
    finish(&[ann.at(sound.channel)], sound).await;
    for board in boards {
        assert!(bot.log().contains(&format!("Game {} cannot be read", board.channel)));
        ann.at(board.channel).press(&board, "Roll").await.private("record is damaged");
        ann.at(board.channel).run("pig").await.public();
    }
}

#[tokio::test]
async fn a_second_serve_on_the_same_database_refuses_to_start() {
    let bot = Bot::fresh().await;
    std::os::unix::fs::symlink("dicehall.db", bot.folder.path("link.db")).unwrap();
    for path in ["dicehall.db", "link.db"] {
        let mut second = Bot::spawn(&bot.discord, &bot.folder, &[("DICEHALL_DB", path)]);
        assert!(
            !second.exit().await.success() && second.log().contains("another Dicehall is using it")
        );
    }
    assert_eq!(bot.discord.world().identifies.len(), 1);
}

#[tokio::test]
async fn a_signal_finishes_accepted_moves_and_exits_even_with_a_request_hanging() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let mut bot = Bot::fresh().await;
        let ann = bot.discord.player(1, "Ann");
        let board = ann.run("race").await.public();
        ann.at(101).command("guess", json!({ "seed": 99 })).await.public();
        bot.discord.world().inject("/callback", Effect::Delay(Duration::from_millis(500)), 1);
        bot.discord.world().inject("PATCH", Effect::Hang, usize::MAX);
        let press = ann.send_press(&board, "Roll");
        bot.discord
            .until("the answer to start", |world| (world.faults[0].times == 0).then_some(()))
            .await;
        ann.at(101).command("guess", json!({ "number": 1 })).await;
        assert!(bot.signal(signal).await.success());
        answer(press).await.public().shows("turn 2 of 6");
    }
}

async fn freeze_until_answers_are_late(bot: &Bot) {
    rustix::process::kill_process(bot.pid(), Signal::STOP).unwrap();
    tokio::time::sleep(2 * SECOND).await;
    rustix::process::kill_process(bot.pid(), Signal::CONT).unwrap();
}

/// The bot is frozen for two seconds while three requests wait on a locked database.
#[tokio::test]
async fn a_late_answer_is_deferred_and_keeps_its_privacy() {
    let bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let board = ann.run("race").await.public();
    let mut rival = bot.folder.database().await;
    sqlx::query("BEGIN IMMEDIATE").execute(&mut rival).await.unwrap();
    let started = ann.at(1).send_command("pig", json!({}));
    let refused = ann.at(2).send_command("board", json!({}));
    let pressed = ann.send_press(&board, "Roll");
    // Help needs no database, so its answer shows that the three before it are waiting. SQLite
    // counts only its own sleeps, so the lock outlasts a machine that stands still.
    bob.run("help").await;
    freeze_until_answers_are_late(&bot).await;
    assert_eq!(answer(pressed).await.kind, 6);
    let [started, refused] = [answer(started).await, answer(refused).await];
    assert_eq!((started.kind, refused.kind), (5, 5));
    sqlx::query("ROLLBACK").execute(&mut rival).await.unwrap();

    bot.discord.until_shown(&board, "turn 2 of 6").await;
    let filled = bot.discord.until_shown(&started.public(), "first to 100").await;
    ann.at(1).play(&filled, "Roll").await;
    let told = |world: &World| world.messages.values().find(|m| m.has("No game")).cloned();
    assert!(bot.discord.until("the refusal", told).await.private);
    assert!(!bot.discord.world().messages.contains_key(&refused.public().id));
}

#[tokio::test]
async fn a_deferred_board_that_is_refused_leaves_no_placeholder() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let mut rival = bot.folder.database().await;
    sqlx::query("BEGIN IMMEDIATE").execute(&mut rival).await.unwrap();
    let started = ann.send_command("pig", json!({}));
    ann.run("help").await;
    freeze_until_answers_are_late(&bot).await;
    let placeholder = answer(started).await.public().id;
    bot.discord.world().inject("PATCH /webhooks", Effect::Fail(400, 50035), 1);
    sqlx::query("ROLLBACK").execute(&mut rival).await.unwrap();

    let is_gone = |world: &World| (!world.messages.contains_key(&placeholder)).then_some(());
    bot.discord.until("the placeholder to go", is_gone).await;
    let is_board = |message: &&Shown| message.has("first to 100");
    let board = bot.discord.world().messages.values().find(is_board).cloned().unwrap();
    ann.play(&board, "Roll").await;
}

#[tokio::test]
async fn a_failed_read_reaches_the_operators_log() {
    let bot = Bot::fresh().await;
    bot.folder.execute("DROP TABLE ratings").await;
    bot.discord.player(1, "Ann").run("leaderboard").await.private("couldn't look that up");
    assert!(bot.log().contains("no such table: ratings"));
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_huge_file_is_refused_within_a_little_memory() {
    let folder = crate::standin::Folder::new();
    let capped = async |call: &str| {
        let mut shell = folder.command("/bin/sh");
        let output = shell
            .args(["-c", &format!("ulimit -d 150000; exec \"$0\" {call}")])
            .arg(crate::standin::binary())
            .output()
            .await
            .unwrap();
        Ran { code: output.status.code(), text: String::from_utf8(output.stderr).unwrap() }
    };
    let names: String = (0..1_300_000).map(|n| format!("\"{n}\":1,")).collect();
    for (options, why) in [
        (
            format!("\"limit\":[{}[]]", "[[]],".repeat(3_000_000)),
            "a flag, a whole number or a word",
        ),
        (names + "\"a\":1", "too many options"),
    ] {
        std::fs::write(
            folder.path("game.json"),
            format!(r#"{{"format":1,"setup":{{"options":{{{options}}}}}}}"#),
        )
        .unwrap();
        capped("verify game.json").await.exits(2, why);
    }
    std::os::unix::fs::symlink("/dev/zero", folder.path(".env")).unwrap();
    capped("doctor").await.exits(1, "larger than 1 MB");
}
