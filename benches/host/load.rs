//! What a move costs, and what happens when there are too many.

use std::time::{Duration, Instant};

use tokio::time::sleep;

use crate::baseline;
use crate::driver::*;
use crate::standin::Bot;

const RATE: u32 = 500;
const SPELL: Duration = Duration::from_secs(15);

fn ratio(of: Duration, to: Duration) -> f64 {
    of.as_secs_f64() / to.as_secs_f64()
}

async fn dicehall(env: &[(&str, &str)]) -> Bot {
    Bot::start(&stand_in().await, &folder(), env).await
}

/// Games at every stage, some of them finished, so that the solver's table is built.
async fn pig_in_progress(bot: &Bot, count: u64) -> Vec<Channel> {
    let mut channels = channels(&bot.discord, "pig", count);
    rush(&mut channels, |index| if index < 500 { 1 + index % 60 } else { 1 + index % 8 }).await;
    sleep(Duration::from_secs(1)).await;
    channels
}

pub async fn against_baseline() {
    let (discord, folder) = (stand_in().await, folder());
    let mut command = folder.command(std::env::current_exe().unwrap());
    let baseline =
        Bot::spawn_command(&discord, &folder, command.arg(baseline::CALL), &[]).connected().await;
    let bot = dicehall(&[]).await;
    sleep(Duration::from_secs(2)).await;
    println!("idle: {:.1} MB resident", resident(&bot));
    let (mut theirs, mut ours) =
        (pig_in_progress(&baseline, 500).await, pig_in_progress(&bot, 500).await);
    // The two take turns, so that a busy moment on the machine does not fall on one alone.
    for _ in 0..3 {
        let base = meter(&baseline, pace(&mut theirs, RATE, SPELL)).await;
        let own = meter(&bot, pace(&mut ours, RATE, SPELL)).await;
        let (base_p99, own_p99) = (base.tally.percentile(99), own.tally.percentile(99));
        println!(
            "CPU per move {:.0?} against {:.0?}: {:.2}x | p99 {own_p99:.1?} against {base_p99:.1?}: {:.1}x | \
             {:.3} requests per move | {} moves, {} new games, {} refused or unanswered | {:.1} MB",
            own.cpu_per_move,
            base.cpu_per_move,
            ratio(own.cpu_per_move, base.cpu_per_move),
            ratio(own_p99, base_p99),
            own.requests_per_move,
            own.tally.waits.len(),
            own.tally.starts,
            own.tally.refused + own.tally.unanswered,
            resident(&bot),
        );
    }
    println!("peak: {:.1} MB resident", peak_resident(&bot));
}

pub async fn many_live_games() {
    let mut costs = Vec::new();
    for count in [1000, 10_000] {
        let mut bot = dicehall(&[]).await;
        let mut channels = channels(&bot.discord, "pig", count);
        rush(&mut channels, |index| 1 + index % 40).await;
        let before = peak_resident(&bot);
        bot.kill().await;
        let entries = bot
            .folder
            .count("SELECT count(*) FROM entries JOIN games ON game = id WHERE state = 'live'")
            .await;
        let started = Instant::now();
        let bot = Bot::start(&bot.discord, &bot.folder, &[]).await;
        let resumed = started.elapsed();
        rush(&mut channels[..1], |_| 200).await;
        sleep(Duration::from_secs(1)).await;
        costs.push(meter(&bot, pace(&mut channels, RATE, 2 * SPELL)).await.cpu_per_move);
        println!(
            "{count} games, {entries} entries: connected {resumed:.2?} after start, peak {:.1} MB, CPU per move {:.0?}",
            before.max(peak_resident(&bot)),
            costs[costs.len() - 1],
        );
    }
    println!("CPU per move at 10,000 games is {:.2}x that at 1,000", ratio(costs[1], costs[0]));
}

pub async fn long_game() {
    let bot = dicehall(&[]).await;
    let mut channels = channels(&bot.discord, "quispe", 50);
    let mut costs = Vec::new();
    // A round is two presses, and each metered spell is 75 rounds.
    for (skipped, around) in [(62, 100), (825, 1000)] {
        rush(&mut channels, |_| 2 * skipped).await;
        costs.push(meter(&bot, pace(&mut channels, RATE, SPELL)).await.cpu_per_move);
        println!("around round {around}: CPU per move {:.0?}", costs[costs.len() - 1]);
    }
    println!("ten times as long a game: {:.2}x", ratio(costs[1], costs[0]));
}

pub async fn slow_disk() {
    let shim = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("slow_sync.so");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/host/slow_sync.c");
    assert!(
        std::process::Command::new("cc")
            .args(["-shared", "-fPIC", source, "-o"])
            .arg(&shim)
            .status()
            .unwrap()
            .success()
    );
    let bot = dicehall(&[("LD_PRELOAD", shim.to_str().unwrap())]).await;
    let tally = pace(&mut pig_in_progress(&bot, 500).await, RATE, SPELL).await;
    println!(
        "20 ms a sync: {} moves answered in {:.0?} at the least, {:.0?} at the median and {:.0?} at the most; {} refused or unanswered",
        tally.waits.len(),
        tally.percentile(0),
        tally.percentile(50),
        tally.percentile(100),
        tally.refused + tally.unanswered,
    );
}

pub async fn saturation() {
    let bot = dicehall(&[]).await;
    let mut channels = pig_in_progress(&bot, 10_000).await;
    for rate in [1000, 2000, 3000, 4000, 5000, 6000, 8000, RATE] {
        let tally = pace(&mut channels, rate, Duration::from_secs(8)).await;
        let per_second = |count: usize| count / 8;
        println!(
            "offered {rate}/s: {}/s played with p99 {:.0?}, {}/s refused, {}/s unanswered, peak {:.0} MB",
            per_second(tally.waits.len() + tally.starts),
            tally.percentile(99),
            per_second(tally.refused),
            per_second(tally.unanswered),
            peak_resident(&bot),
        );
    }
}

pub async fn million() {
    let bot = dicehall(&[]).await;
    let mut channels = pig_in_progress(&bot, 500).await;
    let mut sizes = Vec::new();
    for _ in 0..10 {
        let tally = rush(&mut channels, |_| 200).await;
        assert_eq!(tally.waits.len() + tally.starts, 100_000);
        sizes.push(resident(&bot));
    }
    println!(
        "MB resident after each 100,000 interactions: {sizes:.1?}; last over first {:.2}x",
        sizes[9] / sizes[0]
    );
}
