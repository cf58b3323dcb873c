use std::hint::black_box;
use std::time::{Duration, Instant};

use dicehall::games::pig::{Solver, Target, Variant};
use dicehall::games::{poker, quispe, yacht};
use dicehall::rules::{DiceSet, Face, Seat};

use serde_json::json;

use crate::driver::folder;
use crate::standin::{Bot, Discord, Player, Shown};

pub async fn run() {
    pig();
    duels();
    yacht();
    yacht_through_the_bot().await;
}

fn yacht() {
    const LOOKUPS: u32 = 1000;
    let started = Instant::now();
    let solver = yacht::Solver::solve();
    let solved = started.elapsed();
    let dice = DiceSet::showing(&[2, 4, 4, 5, 6]).unwrap();
    let started = Instant::now();
    // With every box open a lookup has most to weigh.
    (0..LOOKUPS).for_each(|_| _ = black_box(solver.prospects(yacht::Stage::default(), &dice, 2)));
    let lookup = started.elapsed() / LOOKUPS;
    println!("Yacht: solved in {solved:.0?}, {} kB, {lookup:.1?} a lookup", solver.size() / 1000);
}

/// The median time from a press to its whole answer.
async fn median(player: &Player, board: &Shown, verb: &str) -> Duration {
    let mut times = Vec::new();
    for _ in 0..21 {
        let started = Instant::now();
        player.tap(board, verb).await;
        times.push(started.elapsed());
    }
    times.sort();
    times[times.len() / 2]
}

/// Rules is the same trip with nothing to solve.
async fn yacht_through_the_bot() {
    let bot = Bot::start(&Discord::start().await, &folder(), &[]).await;
    let ann = bot.discord.player(1, "Ann");
    for seats in [2, 8] {
        let options = json!({ "seed": 1, "computer": "perfect", "players": seats });
        let mut board = ann.command("yacht", options).await.public();
        for _ in 1..seats {
            board = ann.caught_up(&board, ann.tap(&board, "computer").await).await;
        }
        board = ann.play(&board, "Roll").await;
        let rules = median(&ann, &board, "rules:yacht").await;
        let hint = median(&ann, &board, "hint").await;
        while !board.is_over() {
            let label = if board.button("Reroll").is_some() { "Reroll" } else { "box" };
            board = ann.play(&board, label).await;
        }
        let review = median(&ann, &board, "review").await;
        // The same analysis, with no chart to upload.
        let details = median(&ann, &ann.tap(&board, "review").await.shown(), "details").await;
        println!(
            "Yacht, {seats} seats: Rules {rules:.1?}, a hint {hint:.1?}, a review's details {details:.1?}, with its chart {review:.1?}"
        );
    }
}

/// The whole trip, which also saves and draws the puzzle. The first of each game solves its table.
pub async fn puzzles() {
    const EACH: usize = 1000;
    let bot = Bot::start(&Discord::start().await, &folder(), &[]).await;
    let ann = bot.discord.player(1, "Ann");
    for game in ["pig", "quispe", "poker", "yacht"] {
        let ask = async || ann.command("puzzle", json!({ "game": game })).await;
        let rules = median(&ann, &ask().await.shown(), &format!("rules:{game}")).await;
        let mut times = Vec::new();
        for _ in 0..EACH {
            times.push(ask().await.took);
        }
        times.sort();
        let [middle, slow, slowest] =
            [EACH / 2, EACH * 99 / 100, EACH - 1].map(|place| times[place]);
        println!(
            "{game}: median {middle:.1?}, 99th percentile {slow:.1?}, slowest {slowest:.1?}; Rules {rules:.1?}"
        );
    }
}

fn duels() {
    const LOOKUPS: u32 = 1000;
    let report = |game: &str, solved, size: usize, look_up: &dyn Fn(i64)| {
        let started = Instant::now();
        (0..LOOKUPS).for_each(|n| look_up(i64::from(n % 100) - 50));
        let lookup = started.elapsed() / LOOKUPS;
        println!("{game}: solved in {solved:.0?}, {} kB, {lookup:.1?} a lookup", size / 1000);
    };

    let started = Instant::now();
    let solver = quispe::DuelSolver::solve();
    let dice = [Face::ALL[1], Face::ALL[4]];
    report("Quispe duel", started.elapsed(), solver.size(), &|lead| {
        black_box(solver.odds(4, lead, dice, Some(dice)));
    });

    let started = Instant::now();
    let solver = poker::DuelSolver::solve();
    let dice = DiceSet::showing(&[2, 4, 4, 5, 6]).unwrap();
    report("Poker duel", started.elapsed(), solver.size(), &|lead| {
        black_box(solver.odds(2, Seat(0), lead, &dice, 2));
    });
}

fn pig() {
    for variant in [Variant::TwoDice, Variant::OneDie] {
        for target in [Target::Hundred, Target::Fifty] {
            let started = Instant::now();
            let solver = Solver::solve(variant, target);
            let solved = started.elapsed();
            let points = target.points();
            let started = Instant::now();
            // With nothing in hand a lookup walks furthest.
            (0..points * points)
                .for_each(|n| _ = black_box(solver.odds(n / points, n % points, 0)));
            let lookup = started.elapsed() / (points * points);
            println!(
                "{variant:?} to {points}: solved in {solved:.0?}, {} kB, {lookup:.1?} a lookup",
                solver.size() / 1000
            );
        }
    }
}
