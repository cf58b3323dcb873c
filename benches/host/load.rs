//! What a move costs, and what happens when there are too many.

use std::time::{Duration, Instant};

use serde_json::json;
use tokio::time::sleep;

use crate::driver::*;
use crate::standin::Bot;
use crate::{baseline, floor};

const RATE: u32 = 500;
/// Bots take short turns, so that a busy moment on the machine does not fall on one alone.
const TURN: Duration = Duration::from_secs(3);
const TURNS: u32 = 10;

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

async fn yardstick(call: &str, env: &[(&str, &str)]) -> Bot {
    let discord = stand_in().await;
    let folder = folder();
    let mut command = folder.command(std::env::current_exe().unwrap());
    Bot::spawn_command(&discord, &folder, command.arg(call), env).connected().await
}

/// Opens a game against each perfect Computer, which has its table solved first.
async fn solve_every_table(bot: &Bot) {
    let mut games = Vec::from(["yacht", "quispe", "poker"].map(|game| (game, json!({}))));
    for variant in ["two-dice", "one-die"] {
        games.extend(
            [100, 50].map(|target| ("pig", json!({ "variant": variant, "target": target }))),
        );
    }
    for (channel, (game, mut options)) in (1_000_000..).zip(games) {
        options["computer"] = json!("perfect");
        bot.discord.player(channel, "Ann").at(channel).command(game, options).await.public();
    }
}

pub async fn against_baseline() {
    let bots = [
        dicehall(&[]).await,
        yardstick(baseline::CALL, &[]).await,
        yardstick(baseline::CALL, &[("ONE_THREAD", "1")]).await,
        yardstick(floor::CALL, &[]).await,
    ];
    sleep(Duration::from_secs(2)).await;
    println!("idle: {:.1} MB resident", resident(&bots[0]));
    solve_every_table(&bots[0]).await;
    let mut runs = Vec::new();
    for bot in &bots {
        runs.push((bot, pig_in_progress(bot, 500).await, Metered::default()));
    }
    for _ in 0..TURNS {
        for (bot, channels, total) in &mut runs {
            total.add(meter(bot, pace(channels, RATE, TURN)).await);
        }
    }
    let own = &runs[0].2;
    for (name, (.., run)) in
        ["Dicehall", "baseline", "baseline on one thread", "floor"].iter().zip(&runs)
    {
        println!(
            "{name}: CPU per move {:.0?} (Dicehall takes {:.2}x), p99 {:.1?} ({:.1}x), {:.3} requests \
             per move, {} moves, {} new games, {} refused or unanswered",
            run.cpu_per_move(),
            ratio(own.cpu_per_move(), run.cpu_per_move()),
            run.tally.percentile(99),
            ratio(own.tally.percentile(99), run.tally.percentile(99)),
            run.requests_per_move(),
            run.tally.waits.len(),
            run.tally.starts,
            run.tally.refused + run.tally.unanswered,
        );
    }
    println!(
        "under load, with every table solved: {:.1} MB resident at the peak",
        peak_resident(&bots[0])
    );
}

/// The CPU per move of two tables, which take turns.
async fn compare(mut tables: [(&Bot, Vec<Channel>); 2]) {
    let mut totals = [Metered::default(), Metered::default()];
    for _ in 0..TURNS {
        for ((bot, channels), total) in tables.iter_mut().zip(&mut totals) {
            total.add(meter(bot, pace(channels, RATE, TURN)).await);
        }
    }
    let [first, second] = totals.map(|total| total.cpu_per_move());
    println!("CPU per move {first:.0?} and {second:.0?}: {:.2}x", ratio(second, first));
}

pub async fn tournament() {
    let tables = dicehall(&[]).await;
    let tournaments = dicehall(&[]).await;
    let seated = pig_in_progress(&tables, 500).await;
    let mut entrants = channels(&tournaments.discord, "pig", 500);
    for field in entrants.chunks_mut(100) {
        start_tournament(field).await;
    }
    rush(&mut entrants, |_| 20).await;
    println!("Pig at 500 tables, and in 5 tournaments of 100");
    compare([(&tables, seated), (&tournaments, entrants)]).await;
}

pub async fn languages() {
    let english = dicehall(&[]).await;
    let russian = dicehall(&[]).await;
    let mut both = [(&english, "en-GB"), (&russian, "ru")].map(|(bot, locale)| {
        let mut channels = channels(&bot.discord, "pig", 500);
        channels.iter_mut().for_each(|channel| channel.player.locale = locale);
        (bot, channels)
    });
    for (_, channels) in &mut both {
        rush(channels, |index| 1 + index % 60).await;
    }
    sleep(Duration::from_secs(1)).await;
    println!("Pig in English, and in Russian");
    compare(both).await;
}

/// Pig in `count` channels, on a bot that has just been killed and started again.
async fn resumed(count: u64) -> (Bot, Vec<Channel>) {
    let mut bot = dicehall(&[]).await;
    let mut channels = channels(&bot.discord, "pig", count);
    rush(&mut channels, |index| 1 + index % 40).await;
    let peak = peak_resident(&bot);
    bot.kill().await;
    let entries = "SELECT count(*) FROM entries JOIN games ON game = id WHERE state = 'live'";
    let entries = bot.folder.count(entries).await;
    let started = Instant::now();
    let bot = Bot::start(&bot.discord, &bot.folder, &[]).await;
    let took = started.elapsed();
    println!("{count} games: {peak:.1} MB at the peak; {entries} entries resumed in {took:.0?}");
    rush(&mut channels[..1], |_| 200).await;
    (bot, channels)
}

pub async fn many_live_games() {
    let ((few, in_few), (many, in_many)) = (resumed(1000).await, resumed(10_000).await);
    compare([(&few, in_few), (&many, in_many)]).await;
    println!("10000 games since the restart: {:.1} MB at the peak", peak_resident(&many));
}

pub async fn long_game() {
    let bot = dicehall(&[]).await;
    let mut short = channels(&bot.discord, "quispe", 100);
    let mut long = short.split_off(50);
    // A round is two presses, and the comparison plays 150 rounds.
    rush(&mut short, |_| 2 * (100 - 75)).await;
    rush(&mut long, |_| 2 * (1000 - 75)).await;
    println!("open-ended Quispe around round 100, and around round 1000");
    compare([(&bot, short), (&bot, long)]).await;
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
    let tally = pace(&mut pig_in_progress(&bot, 500).await, RATE, 5 * TURN).await;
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
        let before = cpu(rustix::process::getpid());
        let started = Instant::now();
        let tally = pace(&mut channels, rate, Duration::from_secs(8)).await;
        let stand_in = ratio(cpu(rustix::process::getpid()) - before, started.elapsed());
        let per_second = |count: usize| count / 8;
        println!(
            "offered {rate}/s: {}/s played with p99 {:.0?}, {}/s refused, {}/s unanswered, peak {:.0} MB, stand-in {:.0}% busy",
            per_second(tally.waits.len() + tally.starts),
            tally.percentile(99),
            per_second(tally.refused),
            per_second(tally.unanswered),
            peak_resident(&bot),
            100.0 * stand_in,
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
    let games = bot.folder.count("SELECT count(*) FROM games").await;
    let bytes = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    println!("{games} games, at {} bytes each on disk", bot.folder.count(bytes).await / games);
}
