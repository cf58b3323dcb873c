//! SIGKILL at random moments while every game is played, live and slow, beside a daily, puzzles and a
//! tournament.
//! `DICEHALL_KILLS` sets how many times.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use dicehall::rules::{DiceSource, Throw};
use serde_json::json;
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};

use crate::playing::*;
use crate::puzzles::answers;
use crate::standin::{Bot, Discord, Player, Reply, Shown, answer};

const CHANNELS: u64 = 50;
const GAMES: [&str; 5] = ["pig", "quispe", "poker", "race", "yacht"];

/// The game and version that a board's buttons name.
fn position(board: &Shown) -> (i64, i64) {
    let fields: Vec<&str> =
        board.buttons()[0].1.split(':').filter(|&field| field != "run").collect();
    let (game, _stamp) = fields[1].split_once('~').unwrap();
    (game.parse().unwrap(), fields[2].parse().unwrap())
}

/// Plays on whatever the channel shows, until told to stop. Gives every board that it saw.
async fn keep_playing(discord: Discord, player: Player, stop: Arc<AtomicBool>) -> Vec<(i64, i64)> {
    let mut seen = Vec::new();
    while !stop.load(Ordering::Relaxed) {
        let board = discord.board_in(player.channel);
        seen.extend(board.as_ref().map(position));
        let sent = match board.filter(|board| !board.is_over()) {
            Some(board) => player.send_press(&board, plain_move(&board)),
            None => player.send_command(GAMES[player.channel as usize % GAMES.len()], json!({})),
        };
        // A game that was saved but never posted holds the channel until `/board` shows it.
        if let Ok(Ok(reply)) = timeout(Duration::from_millis(400), sent).await
            && reply.message.is_some_and(|message| message.private)
        {
            drop(
                timeout(Duration::from_millis(400), player.send_command("board", json!({}))).await,
            );
        }
        sleep(Duration::from_millis(20)).await;
    }
    seen.dedup();
    seen
}

/// As `keep_playing`, in one slow duel after another.
async fn keep_duelling(
    discord: Discord,
    players: [Player; 2],
    stop: Arc<AtomicBool>,
) -> Vec<(i64, i64)> {
    let [challenger, opponent] = &players;
    let game = GAMES[challenger.channel as usize % GAMES.len()];
    let mut seen = Vec::new();
    while !stop.load(Ordering::Relaxed) {
        let board = discord.board_in(challenger.channel);
        seen.extend(board.as_ref().map(position));
        let sent = match board.filter(|board| !board.is_over()) {
            Some(board) if board.button("Accept").is_some() => {
                opponent.send_press(&board, "Accept")
            }
            Some(board) => mover(&players, &board).send_press(&board, plain_move(&board)),
            None => challenger
                .send_command(game, json!({ "opponent": opponent.user(), "pace": "slow" })),
        };
        drop(timeout(Duration::from_millis(400), sent).await);
        sleep(Duration::from_millis(20)).await;
    }
    // A channel holds several slow games, so a late challenge can land below a newer one.
    seen.sort_by_key(|&(game, _)| game);
    seen.dedup();
    seen
}

/// As `keep_playing`, in each run that a tournament's message offers.
async fn keep_running(
    discord: Discord,
    player: Player,
    public: Shown,
    pause: Duration,
    stop: Arc<AtomicBool>,
) -> Vec<(i64, i64)> {
    let mut seen = Vec::new();
    let mut board = None::<Shown>;
    while !stop.load(Ordering::Relaxed) {
        let public = discord.current(&public);
        let sent = match (&board, public.verb("play")) {
            (Some(board), _) => player.send_press(board, plain_move(board)),
            (None, Some(play)) => player.send_id(&public, play),
            (None, None) => break,
        };
        let reply = timeout(Duration::from_millis(400), sent).await.ok().and_then(Result::ok);
        board = reply.and_then(|reply| reply.message).filter(|board| {
            board.buttons().first().is_some_and(|(_, id)| id.starts_with("d1:run:"))
        });
        seen.extend(board.as_ref().map(position));
        sleep(pause).await;
    }
    seen.dedup();
    seen
}

/// Answers the puzzles that `ask` gets until told to stop. Gives how many verdicts it saw.
async fn keep_answering(
    player: Player,
    ask: impl Fn(&Player) -> oneshot::Receiver<Reply>,
    pause: Duration,
    stop: Arc<AtomicBool>,
) -> usize {
    let mut verdicts = 0;
    let soon = async |sent| timeout(Duration::from_secs(2), sent).await.ok().and_then(Result::ok);
    while !stop.load(Ordering::Relaxed) {
        let reply: Option<Reply> = soon(ask(&player)).await;
        if let Some(puzzle) = reply.and_then(|reply| reply.message)
            && let Some(id) = answers(&puzzle).first()
        {
            let verdict = soon(player.send_id(&puzzle, id)).await.and_then(|reply| reply.message);
            verdicts += usize::from(verdict.is_some_and(|verdict| verdict.has("✅")));
        }
        sleep(pause).await;
    }
    verdicts
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn no_shown_move_is_lost_and_no_result_counts_twice() {
    let kills = std::env::var("DICEHALL_KILLS").map_or(8, |kills| kills.parse().unwrap());
    let mut bot = Bot::fresh().await;
    let discord = bot.discord.clone();
    let stop = Arc::new(AtomicBool::new(false));
    let players: Vec<Player> = (1..=CHANNELS).map(|n| discord.player(n, "Ann").at(n)).collect();
    let entrants: Vec<Player> = (101..=110).map(|n| discord.player(n, "Bob").at(100)).collect();
    let opener = &entrants[0];
    let daily = entrants[0].run("daily").await.public();
    let mut tournament = opener.command("tournament", json!({ "rounds": 10 })).await.public();
    for entrant in &entrants[1..] {
        tournament = entrant.play(&tournament, "Join").await;
    }
    let tournament = opener.play(&tournament, "Start").await;
    let mut playing: Vec<_> = players
        .iter()
        .map(|p| tokio::spawn(keep_playing(discord.clone(), p.clone(), stop.clone())))
        .collect();
    for channel in 201..=210 {
        let players = [(channel, "Cy"), (channel + 10, "Dee")]
            .map(|(number, name)| discord.player(number, name).at(channel));
        playing.push(tokio::spawn(keep_duelling(discord.clone(), players, stop.clone())));
    }
    // Paced so that both last through most of the kills.
    let pause = |each: u64| Duration::from_millis(each * kills as u64);
    let mut answering = Vec::new();
    for entrant in &entrants {
        let running = keep_running(
            discord.clone(),
            entrant.clone(),
            tournament.clone(),
            pause(4),
            stop.clone(),
        );
        playing.push(tokio::spawn(running));
        let daily = daily.clone();
        let play = move |player: &Player| player.send_press(&daily, "Play");
        answering.push(tokio::spawn(keep_answering(
            entrant.clone(),
            play,
            pause(30),
            stop.clone(),
        )));
    }
    let puzzle = |player: &Player| player.send_command("puzzle", json!({ "game": "pig" }));
    let puzzler = discord.player(300, "Eve");
    // One before the kills, since a busy machine may solve Pig too slowly between them.
    let first = answer(puzzle(&puzzler)).await.shown();
    answer(puzzler.send_id(&first, answers(&first)[0])).await;
    let puzzling = tokio::spawn(keep_answering(puzzler, puzzle, Duration::ZERO, stop.clone()));
    for tick in DiceSource::seeded(6).throw(Throw { count: kills, sides: 200 }).unwrap() {
        sleep(Duration::from_millis(200 + 4 * u64::from(tick))).await;
        bot.crash_and_restart().await;
    }
    stop.store(true, Ordering::Relaxed);
    let seen: Vec<Vec<(i64, i64)>> = futures_util::future::try_join_all(playing).await.unwrap();

    let mut database = bot.folder.database().await;
    for boards in &seen {
        // A lost move would show as a board that went back, or as entries missing at the end.
        assert!(boards.is_sorted(), "{boards:?}");
        for game in boards.chunk_by(|a, b| a.0 == b.0).filter_map(<[_]>::last) {
            let saved =
                sqlx::query_scalar("SELECT count(*) FROM entries WHERE game = ?").bind(game.0);
            assert!(game.1 <= saved.fetch_one(&mut database).await.unwrap());
        }
    }
    for player in &players {
        let board = player.run("board").await.shown();
        if !board.private {
            finish(std::slice::from_ref(player), board).await;
        }
    }
    let question = opener.run("stop").await.shown();
    if question.button("End now").is_some() {
        opener.press(&question, "End now").await;
    }
    discord.until_shown(&tournament, "Tournament champion").await;
    for (entrant, verdicts) in entrants.iter().zip(answering) {
        let saved = format!(
            "SELECT coalesce(max(length(marks)), 0) FROM day_players JOIN players ON id = player WHERE user = {}",
            entrant.id
        );
        assert!(verdicts.await.unwrap() as i64 <= bot.folder.count(&saved).await);
    }
    let verdicts = 1 + puzzling.await.unwrap() as i64;
    let puzzles = bot.folder.count("SELECT coalesce(sum(answered), 0) FROM puzzle_records").await;
    assert!(verdicts <= puzzles);
    let runs = bot.folder.count("SELECT count(*) FROM games WHERE contest IS NOT NULL").await;
    let results =
        "SELECT count(*) FROM entrants, json_each(runs) WHERE value ->> 'result' IS NOT NULL";
    assert!(runs >= 10 && bot.folder.count(results).await == runs);

    let games = bot.folder.count("SELECT count(*) FROM games WHERE NOT is_slow").await - runs;
    let duels =
        bot.folder.count("SELECT count(*) FROM games WHERE is_slow AND state = 'ended'").await;
    assert_eq!(bot.folder.count("SELECT count(*) FROM games WHERE state = 'set aside'").await, 0);
    let played = sqlx::query_scalar::<_, i64>(
        "SELECT DISTINCT game FROM entries JOIN games ON id = game
         WHERE entry LIKE 'dice%' AND (state = 'ended' OR NOT is_slow)",
    );
    for game in played.fetch_all(&mut database).await.unwrap() {
        players[0]
            .command("verify", json!({ "game": game }))
            .await
            .public()
            .shows("nobody altered the dice");
    }
    assert!(games > CHANNELS as i64 && duels > 0);
    assert_eq!(bot.folder.count("SELECT count(*) FROM results").await, games + 2 * duels);
    assert_eq!(bot.folder.count("SELECT count(DISTINCT game) FROM results").await, games + duels);
    assert_eq!(
        bot.folder
            .count("SELECT count(*) FROM pragma_integrity_check WHERE integrity_check <> 'ok'")
            .await,
        0
    );
    println!(
        "{kills} kills, {games} live games, {duels} slow duels, {runs} runs, {puzzles} puzzles, {} boards seen",
        seen.concat().len()
    );
}
