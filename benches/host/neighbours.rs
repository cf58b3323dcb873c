//! What one very large server, or one very keen player, costs everyone else.
//!
//! These answers are deferred, so the stand-in is the thorough one, which keeps their tokens.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use tokio::time::{Instant, sleep};

use crate::driver::*;
use crate::standin::{Bot, Discord, GUILD, Player, answer, eventually};

const PLAYERS: u32 = 2000;
const DAYS: u32 = 365;
const CROWD: u32 = 20_000;
const ANSWERS: &str = r#"["hold","keep","reroll 1 2","reroll 3 4 5","score fours"]"#;
const LONGEST_WAIT: Duration = Duration::from_millis(250);
const EXPORTED_GAMES: u32 = 20_000;

/// A server in which everyone has played the daily on every day of a year.
async fn a_year_of_dailies() -> Bot {
    let mut bot = Bot::start(&Discord::start().await, &folder(), &[]).await;
    bot.kill().await;
    let now = bot.folder.now();
    let sql = format!(
        "{} INSERT INTO players SELECT i, i, {GUILD}, 'Player ' || i FROM n;
         {} INSERT INTO days SELECT i, {GUILD}, NULL, i, ({now} - i * 86400) * 1000, 0, 0, 0, 0, 0, 1, NULL FROM n;
         INSERT INTO day_players
         SELECT days.id, players.id, '{ANSWERS}', '11011', 0, abs(random() % 6) * 200, 1, random() % 30 = 0, 0, NULL
         FROM days CROSS JOIN players WHERE players.id > 0;",
        count_to(PLAYERS),
        count_to(DAYS),
    );
    bot.folder.execute(&sql).await;
    Bot::start(&bot.discord, &bot.folder, &[]).await
}

/// How long `work` took, and the slowest answer that `neighbour` got meanwhile, to commands that
/// write and commands that read.
async fn beside(neighbour: &Player, work: impl Future<Output = ()>) -> (Duration, Duration) {
    let began = Instant::now();
    let mut slowest = Duration::ZERO;
    let asking = async {
        for command in ["race", "leaderboard", "stop", "stats"].into_iter().cycle() {
            slowest = slowest.max(neighbour.run(command).await.took);
            sleep(Duration::from_millis(5)).await;
        }
    };
    tokio::select! {
        () = work => {}
        () = asking => {}
    }
    let took = began.elapsed();
    // Its last game may still be open.
    neighbour.run("stop").await;
    (took, slowest)
}

pub async fn large_server() {
    let bot = a_year_of_dailies().await;
    let manager = bot.discord.player(1, "Ann").moderator();
    let neighbour = bot.discord.player(2, "Bob").in_guild(Some(5), 500);
    let (_, quiet) = beside(&neighbour, sleep(Duration::from_secs(3))).await;
    println!("another server's slowest answer is {quiet:.0?} when this one is quiet");

    let reading = async {
        let readers: Vec<Player> = (1..=10).map(|channel| manager.at(channel)).collect();
        let pages =
            readers.iter().map(|reader| reader.command("leaderboard", json!({ "game": "daily" })));
        for page in join_all(pages).await {
            page.public().shows("Player");
        }
    };
    let (took, slowest) = beside(&neighbour, reading).await;
    println!(
        "{slowest:.0?} beside ten daily leaderboards of {PLAYERS} players and {DAYS} days, which take {took:.1?}"
    );

    let question = manager.run("manage reset").await.shown();
    let resetting = async {
        answer(manager.send_press(&question, "Reset")).await;
        bot.discord.until_shown(&question, "afresh").await;
    };
    let (took, slowest) = beside(&neighbour, resetting).await;
    assert_eq!(bot.folder.count("SELECT count(*) FROM day_players").await, 0);
    println!("{slowest:.0?} beside their reset, which takes {took:.1?}");
}

/// One day that a crowd has played, and that all of them are about to win.
pub async fn large_day() {
    let mut bot = Bot::start(&Discord::start().await, &folder(), &[]).await;
    let daily = bot.discord.player(1, "Ann").run("daily").await.public();
    // The message is stored only after it is sent.
    let stored =
        async || (bot.folder.count("SELECT count(*) FROM day_messages").await == 1).then_some(());
    eventually("the day's message", stored).await;
    bot.kill().await;
    let sql = format!(
        "{} INSERT INTO players SELECT i, 700000000000000000 + i * 7919, {GUILD}, printf('%-128s', 'Player ' || i) FROM n;
         INSERT INTO day_players
         SELECT days.id, players.id, '{ANSWERS}', '11011', players.id, 800, 1, 0, 0, NULL
         FROM days CROSS JOIN players WHERE players.id > 0;",
        count_to(CROWD),
    );
    bot.folder.execute(&sql).await;
    // The day closes a little after the erasures.
    bot.folder.skip_seconds(86_400 - bot.folder.now() % 86_400 - 15);
    let bot = Bot::start(&bot.discord, &bot.folder, &[]).await;
    let neighbour = bot.discord.player(2, "Bob").in_guild(Some(5), 500);
    let (_, quiet) = beside(&neighbour, sleep(Duration::from_secs(3))).await;
    println!("another server's slowest answer is {quiet:.0?} when this one is quiet");

    let erasing = async {
        for number in 10..20 {
            let player = bot.discord.player(number, "Zed");
            player.press(&player.run("mydata delete").await.shown(), "Delete my data").await;
        }
    };
    let (took, slowest) = beside(&neighbour, erasing).await;
    assert_eq!(bot.folder.count("SELECT count(closed_at) FROM days").await, 0);
    println!(
        "{slowest:.0?} beside ten erasures from an open day of {CROWD} players, which take {took:.1?}"
    );

    assert!(slowest <= LONGEST_WAIT);

    let closing = async { drop(bot.discord.until_shown(&daily, "has closed").await) };
    let (_, slowest) = beside(&neighbour, closing).await;
    assert_eq!(bot.folder.count("SELECT sum(won) FROM day_players").await, i64::from(CROWD) - 10);
    println!("{slowest:.0?} beside its close");
    assert!(slowest <= LONGEST_WAIT);
}

/// One real game of Pig, copied.
pub async fn export() {
    let mut bot = Bot::start(&Discord::start().await, &folder(), &[]).await;
    let mut ann = bot.discord.player(1, "Ann");
    let mut board = ann.run("pig").await.public();
    while !board.is_over() {
        board =
            ann.play(&board, if board.button("Hold").is_some() { "Hold" } else { "Roll" }).await;
    }
    let analysed =
        async || (bot.folder.count("SELECT sum(unpriced) FROM games").await == 0).then_some(());
    eventually("the analysis", analysed).await;
    bot.kill().await;
    let copies = ["games", "seats", "entries", "results"].map(|table| {
        let id = if table == "games" { "id" } else { "game" };
        format!(
            "CREATE TEMP TABLE copies AS {} SELECT {table}.*, i FROM n CROSS JOIN {table} WHERE i > 1;
             UPDATE copies SET {id} = i; ALTER TABLE copies DROP COLUMN i;
             INSERT INTO {table} SELECT * FROM copies; DROP TABLE copies;",
            count_to(EXPORTED_GAMES)
        )
    });
    bot.folder.execute(&copies.concat()).await;

    let mut size = 0.0;
    for (how, limit) in [("whole", 500 << 20), ("compressed", 10 << 20)] {
        ann.attachment_limit = limit;
        bot = Bot::start(&bot.discord, &bot.folder, &[]).await;
        ann.run("help").await;
        let before = resident(&bot);
        let exporting = async {
            let (_, file) = ann.run("mydata export").await.shown().files.remove(0);
            size = f64::max(size, file.len() as f64 / 1e6);
        };
        let neighbour = bot.discord.player(2, "Bob").in_guild(Some(5), 500);
        let (_, slowest) = beside(&neighbour, exporting).await;
        let times = (peak_resident(&bot) - before) / size;
        println!(
            "{EXPORTED_GAMES} games are {size:.0} MB, and take {times:.1}x that in memory when sent {how}; \
             another server's slowest answer is {slowest:.0?}"
        );
        bot.kill().await;
    }
}
