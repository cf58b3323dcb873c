//! `/puzzle`, and what every test of puzzles needs.

use serde_json::json;

use crate::playing::*;
use crate::standin::{self, Bot, Player, Shown};

pub const RIGHT: &str = "That's the best move!";
pub const WRONG: &str = "There's a better move";

/// The ids of a puzzle's answers, in the order shown.
pub fn answers(puzzle: &Shown) -> Vec<&str> {
    puzzle.buttons().into_iter().map(|(_, id)| id).filter(|id| id.contains(":answer:")).collect()
}

/// Presses the `best` move, or another.
pub async fn answer(player: &Player, puzzle: &Shown, best: &str, is_right: bool) -> Shown {
    let is_wanted = |id: &&str| id.ends_with(&format!(":{best}")) == is_right;
    let id = answers(puzzle).into_iter().find(is_wanted).unwrap_or_else(|| panic!("{puzzle:#?}"));
    player.rewritten(puzzle, standin::answer(player.send_id(puzzle, id)).await).await
}

async fn solve(bot: &Bot, player: &Player, puzzle: &Shown, is_right: bool) -> Shown {
    let id: u64 = answers(puzzle)[0].split(':').nth(4).unwrap().parse().unwrap();
    let sql =
        format!("SELECT puzzle ->> '$.answers[0]' FROM puzzles WHERE id = {}", id.cast_signed());
    answer(player, puzzle, &bot.folder.text(&sql).await, is_right).await
}

pub async fn next(player: &Player, verdict: &Shown) -> Shown {
    player.rewritten(verdict, player.tap(verdict, "next").await).await
}

#[tokio::test]
async fn each_game_asks_privately_and_gives_every_answers_figure_and_its_rules() {
    let bot = Bot::fresh().await;
    let [ann, _] = ann_and_bob(&bot.discord);
    for (game, title, count, unit) in [
        ("pig", "Pig", 2, "% to win"),
        ("quispe", "Quispe", 3, "% to win"),
        ("poker", "Poker dice", 4, "% to win"),
        ("yacht", "Yacht", 4, " pts"),
    ] {
        let puzzle = ann.command("puzzle", json!({ "game": game })).await.private("Which move");
        assert!(answers(&puzzle).len() == count && !puzzle.has("%"), "{puzzle:#?}");
        assert_eq!(puzzle.has("Rival"), game != "yacht");
        ann.press(&puzzle, "Rules").await.private(title);

        let verdict = solve(&bot, &ann, &puzzle, false).await;
        let text = verdict.shows(WRONG).shows("❌").text();
        let is_listed = |line: &&str| line.starts_with(['✅', '❌', '▫']) && line.ends_with(unit);
        assert_eq!(text.lines().filter(is_listed).count(), count, "{text}");
        next(&ann, &verdict).await.shows(title).shows("Which move");
    }
}

#[tokio::test]
async fn only_a_first_answer_counts_towards_the_share_and_the_best_run_even_across_a_crash() {
    let mut bot = Bot::fresh().await;
    let [ann, _] = ann_and_bob(&bot.discord);
    let pig = async || ann.command("puzzle", json!({ "game": "pig" })).await.shown();
    let abandoned = pig().await;
    let [first, second] = [pig().await, pig().await];
    bot.crash_and_restart().await;
    solve(&bot, &ann, &first, true).await.shows(RIGHT);
    solve(&bot, &ann, &second, true).await.shows("2 of 2 · 2 in a row");

    let third = pig().await;
    solve(&bot, &ann, &third, false).await.shows("2 of 3");
    solve(&bot, &ann, &third, true).await.shows(WRONG).shows("2 of 3");
    solve(&bot, &ann, &pig().await, true).await;
    ann.run("stats").await.public().shows("Puzzles · 75% right · best run 2");

    pig().await;
    let gone = answer(&ann, &abandoned, "hold", true).await;
    next(&ann, gone.shows("made way")).await.shows("Which move");
}

#[tokio::test]
async fn the_terminal_numbers_the_answers_and_goes_on_until_it_is_left() {
    let ran = run("puzzle pig --name Ann", "9\nrules\n1\n２\n/stats\nq\n").await;
    ran.exits(0, "Type an answer's number").exits(0, "Which move (1 to 2").exits(0, "\n2: ");
    ran.exits(0, " of 2").exits(0, "best run");
    run("pig --name Ann", "/puzzle\n").await.exits(0, "Finish this game first");
}
