//! Yacht's board, its sheet and its leaderboard.

use serde_json::json;

use crate::holds::held;
use crate::playing::*;
use crate::standin::{Bot, Shown, answer};

fn offers(board: &Shown) -> Vec<&str> {
    board.menu_items().into_iter().map(|(_, label, _)| label).collect()
}

#[tokio::test]
async fn the_menu_lists_the_open_boxes_and_scoring_one_throws_the_next_turn() {
    let bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let opening = ann.command("yacht", json!({ "seed": 3 })).await.public();
    assert!(opening.button("box").is_none(), "there is nothing to score yet");
    let board = ann.play(&opening, "Roll").await;
    assert_eq!(
        offers(board.shows("# 3 3 1 2 1\n"))[..5],
        [
            "Choice: 10 pts",
            "Threes: 6 pts",
            "Ones: 2 pts",
            "Twos: 2 pts",
            "❌ Cross out Fours (no points)"
        ]
    );

    let next = ann.choose(&board, "Threes").await.public();
    next.shows("round 2 of 12")
        .shows("Ann 6 · 2 rerolls left")
        .shows("Threes 6\n")
        .shows("↳ 6 of 63");
    assert!(offers(&next).len() == 11 && held(&next) == "-----" && next.button("Roll").is_none());
    assert_eq!(next.text().lines().filter(|line| line.starts_with('🔴')).count(), 2);
    bob.press(&next, "Sheet").await.private("🔵 Ann 6\n").shows("| 6| ·|` Threes");
    bob.choose(&next, "Choice").await.private("not playing");
}

#[tokio::test]
async fn a_filled_box_a_stale_menu_and_a_fourth_throw_change_nothing() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let first = ann.play(&ann.command("yacht", json!({ "seed": 3 })).await.public(), "Roll").await;
    let second = ann.choose(&first, "Threes").await.public();
    let last_throw = ann.play(&ann.play(&second, "Reroll").await, "Reroll").await;
    assert!(last_throw.shows("Pick a box").button("Reroll").is_none());

    let entries = async || bot.folder.count("SELECT count(*) FROM entries").await;
    let before = entries().await;
    let (board_id, _) = last_throw.button("box").unwrap().split_once(":move:").unwrap();
    let send =
        async |verb: &str| answer(ann.send_id(&last_throw, &format!("{board_id}:{verb}"))).await;
    send("move:score threes").await.private("already filled");
    send("picked:rest").await.private("no rerolls left");
    assert_eq!(send("hold:0").await.public().text(), last_throw.text());
    assert_eq!(ann.choose(&first, "Choice").await.public().text(), last_throw.text());
    assert_eq!(entries().await, before);
}

#[tokio::test]
async fn the_clock_throws_and_then_scores_the_box_that_pays_most() {
    let bot = bot_with_clock(1).await;
    let board = duel(&ann_and_bob(&bot.discord), "yacht", json!({ "seed": 3 })).await;
    bot.discord.until_shown(&board, "Time ran out").await.shows("Ann 10 · Choice +10");
    let entries = "SELECT group_concat(entry, ', ' ORDER BY n) FROM entries WHERE n < 4";
    let entries: String =
        sqlx::query_scalar(entries).fetch_one(&mut bot.folder.database().await).await.unwrap();
    assert_eq!(entries, "timeout 0, clock 0 roll, dice 3 3 1 2 1, clock 0 score choice");
}

#[tokio::test]
async fn an_abandoned_sheet_counts_as_it_lies_and_one_cut_short_does_not() {
    let bot = Bot::fresh().await;
    let players = ann_and_bob(&bot.discord);
    let [ann, bob] = &players;
    let whole = solo(ann, "yacht", json!({})).await;
    let sheet = ann.press(&whole, "Sheet").await.private("Large straight").text();
    let total = sheet.split_once("Ann ").unwrap().1.lines().next().unwrap();
    ann.run("verify").await.public().shows("nobody altered");
    ann.press(&whole, "Review").await.private("pts given away").shows("What the best move gains");

    advance(&players, duel(&players, "yacht", json!({})).await, 8).await;
    bob.run("stop").await;
    let leaderboard = table(ann, json!({ "game": "yacht" })).await;
    leaderboard
        .shows(&format!("Record: {total} pts, by Ann"))
        .shows(&format!("Ann {total}.0 pts · 1 game"));
    let bobs = "SELECT points FROM results WHERE rounds = 1 AND game = 2";
    leaderboard.shows(&format!("Bob {}.0 pts · 1 game", bot.folder.count(bobs).await));
}

#[tokio::test]
async fn a_yacht_and_the_bonus_are_moments_and_the_end_says_how_it_was_won() {
    // Ann throws five alike in every turn, and Bob a hand that fits little.
    let faces = [6, 5, 4, 3, 2, 1, 6, 6, 6, 6, 6, 6];
    let dice = faces.map(|face| format!("{face},").repeat(5) + "1,1,2,2,4").join(",");
    let boxes = "sixes fives fours threes twos ones choice four house small large yacht";
    let keys: String = boxes.split(' ').map(|key| format!("r\n{key}\nr\n{key}\n")).collect();
    let ran = run(&format!("yacht --name Ann --dice {dice} opponent:Bob"), &keys).await;
    ran.exits(0, "Bonus for Ann! +35")
        .exits(0, "Yacht for Ann! +50")
        .exits(0, "Ann - 280, Bob - 20");

    let bot = Bot::fresh().await;
    let board = solo(&bot.discord.player(1, "Ann"), "yacht", json!({ "seed": 3 })).await;
    board.shows("Computer wins").shows("The winner gained most in: ");
}

#[tokio::test]
async fn the_last_person_left_need_not_press_roll_and_a_short_game_earns_no_praise() {
    let keys = "/yacht players:3 seed:3\nBob\ncomputer\nr\nchoice\nq\nones\nq\nreview\n";
    let ran = run("play --name Ann", keys).await;
    ran.exits(0, "Round 2\nIt is now Ann's turn...\nAnn rolled: ").exits(0, "Ann scored ");
    let headline = ran.text.lines().find(|line| line.ends_with("pts given away")).unwrap();
    assert!(!headline.contains(':'), "{headline}");
}
