//! Leaderboards and stats on a large database, timed from the command to its answer.

use std::time::Duration;

use serde_json::{Value, json};

use crate::driver::*;
use crate::standin::{Bot, GUILD, Player};

/// Pig results, all of this week: `own` in the measured server, and `others` elsewhere.
/// One result in ten is the caller's, and one in ten their rival's.
async fn filled(own: u32, others: u32, players: u32) -> Bot {
    let mut bot = Bot::start(&stand_in().await, &folder(), &[]).await;
    bot.kill().await;
    let [ann, bob] = [1, 2].map(|n| bot.discord.player(n, "").id);
    let now = bot.folder.now();
    let sql = format!(
        "{} INSERT INTO players SELECT i, CASE i WHEN 1 THEN {ann} WHEN 2 THEN {bob} ELSE i END, {GUILD}, 'Player ' || i FROM n;
         INSERT INTO ratings SELECT guild, 'pig', id, 25, 5, 900 + abs(random() % 500) FROM players;
         {} INSERT INTO results
         SELECT iif(i <= {own}, {GUILD}, i % 900 + 1), 'pig',
                iif(i % 10 < 2, i % 10 + 1, 3 + (i / 10 * 8 + i % 10) % ({players} - 2)), i / 2, {now} * 1000, 1 + i % 2,
                iif(random() % 2, 'win', 'loss'), 1, 80, 0, 0, 30, 20, abs(random() % 100) / 500.0, 0, 0.5, 'chance', 0, 0 FROM n;",
        count_to(players),
        count_to(own + others),
    );
    bot.folder.execute(&sql).await;
    Bot::start(&bot.discord, &bot.folder, &[]).await
}

async fn median(player: &Player, command: &str, options: Value) -> Duration {
    let mut waits = Vec::new();
    for _ in 0..7 {
        let reply = player.command(command, options.clone()).await;
        waits.push(reply.took);
        reply.public().shows("Pig");
    }
    Tally { waits, ..Tally::default() }.percentile(50)
}

/// What ten erasures at once add to other people's moves, among 300,000 players.
pub async fn erasure() {
    let bot = filled(300_000, 0, 300_000).await;
    let mut playing = channels(&bot.discord, "race", 50);
    let erased: Vec<Player> =
        (101..=110).map(|n| bot.discord.player(n, "Zed").at(1000 + n)).collect();
    let mut questions = Vec::new();
    for player in &erased {
        player.play(&player.run("race").await.public(), "Roll").await;
        questions.push(player.run("mydata delete").await.shown());
    }
    let quiet = pace(&mut playing, 200, Duration::from_secs(4)).await;
    let erasing = async {
        tokio::time::sleep(Duration::from_secs(1)).await;
        let presses = erased
            .iter()
            .zip(&questions)
            .map(|(player, question)| player.press(question, "Delete my data"));
        futures_util::future::join_all(presses)
            .await
            .into_iter()
            .for_each(|reply| _ = reply.private("deleted"));
    };
    let (beside, ()) = tokio::join!(pace(&mut playing, 200, Duration::from_secs(4)), erasing);
    println!(
        "the slowest move takes {:.1?} beside ten erasures, and {:.1?} without",
        beside.percentile(100),
        quiet.percentile(100)
    );
}

pub async fn run() {
    let mut totals = Vec::new();
    for (own, others, players) in [
        (10_000, 90_000, 1000),
        (100_000, 0, 10_000),
        (100_000, 900_000, 10_000),
        (100_000, 900_000, 80_000),
    ] {
        let bot = filled(own, others, players).await;
        let [ann, bob] = [1, 2].map(|n| bot.discord.player(n, &format!("Player {n}")));
        let mut pages = vec![median(&ann, "leaderboard", json!({})).await];
        for options in [
            json!({ "game": "pig", "period": "week" }),
            json!({ "game": "pig", "by": "rating" }),
            json!({ "game": "pig", "by": "skill" }),
        ] {
            pages.push(median(&ann, "leaderboard", options).await);
        }
        for period in ["today", "last-week", "last-month"] {
            let reply = ann.command("leaderboard", json!({ "period": period })).await;
            pages.push(reply.took);
        }
        let first = ann.command("leaderboard", json!({ "game": "pig" })).await.public();
        let last_page = format!("d1:page:pig:all:wins:{}", players / 10 - 1);
        pages.push(crate::standin::answer(ann.send_id(&first, &last_page)).await.took);
        let stats = median(&ann, "stats", json!({ "player": bob.user() })).await;

        let mut playing = channels(&bot.discord, "race", 50);
        let quiet = pace(&mut playing, 100, Duration::from_secs(3)).await;
        let reading = async {
            loop {
                ann.at(900).run("leaderboard").await;
            }
        };
        let beside = tokio::select! {
            tally = pace(&mut playing, 100, Duration::from_secs(3)) => tally,
            never = reading => never,
        };
        println!(
            "{} results, {own} of them here among {players} players: bare, week, rating, skill, today, last week, last month and last page {pages:.0?}, \
             /stats {stats:.0?}; a move's p99 is {:.1?} beside constant reading and {:.1?} without",
            own + others,
            beside.percentile(99),
            quiet.percentile(99),
        );
        totals.push(pages[..4].iter().sum::<Duration>());
    }
    println!(
        "900,000 results in other servers make a page {:.2}x as slow",
        totals[2].as_secs_f64() / totals[1].as_secs_f64()
    );
}
