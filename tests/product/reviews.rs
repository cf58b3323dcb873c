//! Hints, reviews and Try again.

use serde_json::json;

use crate::playing::*;
use crate::standin::{Bot, answer, eventually};

/// Ann and Bob play `game` in the terminal with these dice.
async fn duel_with(dice: &str, game: &str, keys: &str) -> Ran {
    run(&format!("play --name Ann --dice {dice}"), &format!("/{game} opponent:Bob\n{keys}")).await
}

#[tokio::test]
async fn a_full_house_that_is_sure_to_lose_is_rerolled() {
    let dice = "4,4,4,4,1,3,3,3,2,2,3,3";
    let gambled =
        duel_with(dice, "poker rounds:1", "r\nk\nr\nhint\n4 5\nk\nreview\ndetails\n").await;
    // Another 3 draws, with four of a kind, and five of a kind wins.
    gambled.exits(0, "Best: Hold 3 3 3, reroll 2 2").exits(0, "30.6% to win");
    gambled.exits(0, "Bob wins!").exits(0, "Bob · 100% accuracy");
}

#[tokio::test]
async fn a_certain_win_in_quispe_is_kept() {
    let kept = duel_with("6,4,2,2", "quispe rounds:1", "r\n3\nhint\n3\nreview\ndetails\n").await;
    kept.exits(0, "Best: Keep both").exits(0, "Keep both: 100.0% to win");
    kept.exits(0, "Bob · 100% accuracy");
    let args = "play --name Ann --dice 6,4,2,2 quispe rounds:1 computer:perfect";
    run(args, "r\n3\n").await.exits(0, "Computer kept: 2 2");
}

#[tokio::test]
async fn a_larger_tables_last_round_is_played_to_win_and_is_not_graded() {
    let args = "play --name Ann --dice 4,4,4,4,1,3,3,3,2,2,6,6,6,5,5";
    let keys = "/poker players:3 rounds:1\nBob\nCat\nr\nk\nr\nhint\nk\nr\nhint\nk\nreview\n";
    let ran = run(args, keys).await;
    ran.exits(0, "Best: Hold 3 3 3, reroll 2 2").exits(0, "Best: Hold 6 6 6, reroll 5 5");
    assert_eq!(ran.text.matches("plays only to catch up").count(), 1, "{}", ran.text);
    assert!(!ran.exits(0, "No moves to grade").text.contains("pts expected"));
}

#[tokio::test]
async fn a_win_that_is_certain_before_the_last_round_is_kept_too() {
    let args = "play --name Ann --dice 1,1,1,3,1,2,1,1,1,3,2,2";
    let keys = "/quispe rounds:3 players:3 computer:perfect\nBob\ncomputer\nr\n3\n3\nr\n3\n3\n";
    run(args, keys).await.exits(0, "Computer kept: 2 2");
}

#[tokio::test]
async fn a_last_move_that_throws_away_the_win_is_shown_in_win_chance() {
    let args = "play --name Cat --dice 1,2,1,2,1,2,3,4,6,5,1,2,3";
    let keys = "/quispe rounds:2 players:3\nAnn\nBob\nr\n3\n3\n3\nr\n3\n3\n1\nreview\ndetails\n";
    run(args, keys).await.exits(0, "Accuracy leaves out the last moves");

    let args = format!("play --name Ann --dice {}1,2,6,5,3", "1,2,1,2,".repeat(10));
    let keys =
        format!("/quispe rounds:11 opponent:Bob\n{}r\n1\n3\nreview\n", "r\n3\n3\n".repeat(10));
    let ran = run(&args, &keys).await;
    ran.exits(0, "Ann lost · 1 blunder").exits(0, "Keeping both was better: 100% to win");
    assert!(!ran.exits(0, "until the last moves").text.contains("% accuracy"), "{}", ran.text);
}

#[tokio::test]
async fn a_mistake_has_its_position_both_figures_and_a_reason() {
    let ran = duel_with("6,6,1,4,5", "quispe rounds:1", "r\n1\n3\nreview\ntry\n2\n").await;
    ran.exits(0, "Ann won · 1 blunder")
        .exits(0, " Blunder · round 1 of 1 · scores level\n6 6, against the opponent's 1 4")
        .exits(0, "You rerolled the first die. Keeping both was better: 83% to win, not ")
        .exits(0, "risks a sure 600 pts, and ends with less 83% of the time")
        .exits(0, "❌ Reroll the first die")
        .exits(0, "That was the last one.");
}

#[tokio::test]
async fn a_review_opens_with_the_readers_play_or_for_an_onlooker_the_winners() {
    let bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let board = solo(&ann, "poker", json!({ "seed": 4, "computer": "perfect" })).await;
    let own = ann.press(&board, "Review").await.private("% accuracy\n🔵 Ann lost · ");
    own.shows("Luck: ")
        .shows("You kept all five. Holding only ")
        .shows("move by move: 🔵\u{A0}Ann");
    assert!(own.files[0].1.starts_with(b"\x89PNG"));
    assert_eq!(own.body["embeds"][0]["image"]["url"], format!("attachment://{}", own.files[0].0));
    ann.press(&own, "Details").await.private("Chance to win: from 48.3% to 0.0%");

    let onlookers = bob.press(&board, "Review").await.private("Perfect: 100% accuracy");
    onlookers.shows("🔴 Computer won · No mistakes!").shows("move by move: 🔴\u{A0}Computer");
    assert!(onlookers.button("Try again").is_none());
}

#[tokio::test]
async fn a_forfeit_and_a_game_with_no_choices_say_what_they_are() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    solo(&ann, "race", json!({})).await;
    let review = ann.run("review").await.public();
    assert!(review.shows("all luck").shows("The game took").files.is_empty());
    ann.play(&ann.run("poker").await.public(), "Roll").await;
    ann.run("stop").await;
    let review = ann.run("review").await.public();
    ann.press(review.shows("ended by forfeit"), "Details").await.private("leaving −");
}

#[tokio::test]
async fn a_certain_win_thrown_away_before_the_last_turn_is_shown_and_earns_no_hundred_percent() {
    let first_round = "6,6,6,6,6,1,1,1,2,3,1,1,1,2,3,";
    let last_round = "5,5,5,5,5,1,2,3,4,6,1,1,1,2,3,1,2,3,4,6";
    let keys =
        "/poker players:3 rounds:2\nBob\nCat\nr\nk\nr\nk\nr\nk\nr\n12345\nk\nr\nk\nr\nk\nreview\n";
    let ran = run(&format!("play --name Ann --dice {first_round}{last_round}"), keys).await;
    ran.exits(0, "Perfect until the last moves").exits(0, "Ann lost · 1 blunder");
    ran.exits(0, "100% to win, not 61%").exits(0, "plays only to catch up");
    assert!(!ran.text.contains("100% accuracy"), "{}", ran.text);
}

#[tokio::test]
async fn the_last_turn_but_one_is_taught_though_accuracy_leaves_it_out() {
    let bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let cat = bot.discord.player(3, "Cat");
    let options = json!({ "players": 3, "rounds": 1, "seed": 4 });
    let mut board = ann.command("poker", options).await.public();
    for player in [&bob, &cat] {
        board = player.play(&board, "Join").await;
    }
    let players = [ann, bob, cat];
    let mut movers = Vec::new();
    while !board.is_over() {
        let mover = mover(&players, &board);
        board = mover.play(&mover.play(&board, "Roll").await, "Keep all").await;
        movers.push(mover);
    }
    // With two still to move, the chances are too rough.
    movers[0].press(&board, "Review").await.private("No moves to grade");
    let review = movers[1].press(&board, "Review").await.private("🎯 Room to grow\n");
    review.shows("1 blunder").shows("plays only to catch up");
    movers[1].press(&review, "Try again").await.private("position 1 of 1");
}

#[tokio::test]
async fn a_lone_chaser_cannot_both_keep_a_draw_and_throw_for_the_win() {
    // Bob's 3 4 would be level with Cat's 2 2. She keeps that draw, since a reroll mostly loses.
    let first_round = "1,3,2,2,3,4,";
    let keys =
        "/quispe players:3 rounds:2\nBob\nCat\nr\n3\n3\n3\nr\n3\nhint\n3\n3\nreview\ndetails\n";
    let ran = run(&format!("play --name Ann --dice {first_round}1,3,3,4,2,2"), keys).await;
    ran.exits(0, "Keep both: 50.0% to win");
}

/// Cat moves last, and is 84 behind when she throws a full house in the second round of three.
async fn far_behind(second_throw: &str, keys: &str) -> Ran {
    let before = "6,6,6,6,6,1,1,2,2,4,1,1,2,3,3,3,3,3,3,2,1,1,2,2,4";
    let keys = format!("/poker players:3\nBob\nCat\n{}r\n{keys}", "r\nk\n".repeat(5));
    run(&format!("play --name Ann --dice {before},{second_throw}"), &keys).await
}

#[tokio::test]
async fn a_hand_that_is_sure_to_lose_before_the_last_round_is_not_kept() {
    let ran = far_behind("3,3,3,2,1,2", "5\nhint\n").await;
    ran.exits(0, "Best: Hold 3 3 3, reroll 2 2").exits(0, "sure to lose are left out");
    assert!(!ran.text.contains("Keep all five"), "{}", ran.text);
}

#[tokio::test]
async fn two_ones_name_the_points_lost_with_nothing_banked() {
    let ran = run("play --name Ann --dice 3,4,1,1,1,2 pig", "r\nr\n").await;
    ran.exits(0, "All 7 points are lost");
}

#[tokio::test]
async fn a_review_leaves_its_second_mistake_out_in_a_language_that_has_no_room_for_it() {
    let bot = Bot::fresh().await;
    let mut ann = bot.discord.player(1, "Annika Berg");
    let board = solo(&ann, "poker", json!({ "seed": 4, "rounds": 2 })).await;
    let [first, second] = ["1\u{FE0F}\u{20E3}", "2\u{FE0F}\u{20E3}"];
    ann.tap(&board, "review").await.private(first).shows(second);
    ann.locale = "ru";
    let review = ann.tap(&board, "review").await.private(first);
    assert!(!review.has(second), "{}", review.text());
    ann.tap(&review, "retry:0").await.private("1 из 2");
}

#[tokio::test]
async fn a_large_tables_chart_has_the_reader_and_the_three_best_others() {
    let args = "play --name Ann --dice 1,3,6,5,1,4,6,4,1,5,6,3";
    let keys = "/quispe players:6 rounds:1\nBob\nCat\nDan\nEve\nFay\nr\n3\n3\n3\n3\n3\n3\nreview\n";
    run(args, keys).await.exits(0, "a: Ann, b: Bob, c: Dan, d: Fay\n");
}

#[tokio::test]
async fn try_again_goes_through_every_costly_position_in_private_with_the_answer_hidden() {
    let mut bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    solo(&ann, "poker", json!({ "seed": 4, "rounds": 2 })).await;
    let review = ann.run("review").await.public();
    let mut question = ann.press(&review, "Try again").await.private("position 1 of 2");
    for number in 1..=2 {
        question.shows(&format!("position {number} of 2")).shows("\nA Keep all five\nB Hold ");
        let letters: Vec<&str> = question.buttons().iter().map(|button| button.0).collect();
        assert!(letters == ["A", "B", "C", "D"] && !question.has("%"), "{question:#?}");
        bot.crash_and_restart().await;
        let verdict = ann.press(&question, "A").await.private("There's a better move");
        assert_eq!(
            verdict.shows("❌ Keep all five: ").shows("The best move scores").id,
            question.id
        );
        let mut right = 0;
        for letter in letters {
            right += usize::from(ann.press(&question, letter).await.shown().has("That's the best"));
        }
        assert_eq!(right, 1);
        if number == 2 {
            let puzzle = ann.press(verdict.shows("That was the last one"), "More puzzles").await;
            assert!(!crate::puzzles::answers(&puzzle.shown()).is_empty());
        } else {
            question = ann.press(&verdict, "Next").await.shown();
        }
    }
    assert_eq!(bot.discord.current(&review), review);
    for forged in ["ask:0", "ask:999", "answer:2:nonsense", "retry:7:1"] {
        let id = format!("d1:1:0:{forged}");
        answer(ann.send_id(&question, &id)).await.private("don't know that button");
    }
}

#[tokio::test]
async fn trying_the_computers_decision_again_shows_the_computers_throw() {
    let bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let board = solo(&ann, "pig", json!({ "seed": 1, "limit": 30 })).await;
    let review = bob.press(&board, "Review").await.private("Computer won");
    let question = bob.press(&review, "Try again").await.shown().text();
    let headline = question.lines().find(|line| line.starts_with("# ")).unwrap();
    let figures: Vec<u32> = headline.split(' ').filter_map(|word| word.parse().ok()).collect();
    assert!(matches!(figures[..], [first, second, sum] if first + second == sum), "{question}");
}

#[tokio::test]
async fn stats_name_the_costlier_habit_after_fifty_decisions() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let stats_after = async |rounds: u32| {
        // Keeping every first throw, in a game that is long enough to be graded in points.
        solo(&ann, "poker", json!({ "rounds": rounds })).await;
        let unanalysed = "SELECT sum(unpriced) FROM games";
        eventually("analysis", async || (bot.folder.count(unanalysed).await == 0).then_some(()))
            .await;
        ann.run("stats").await.public()
    };
    assert!(!stats_after(12).await.shows("% accuracy").has("Stopping too soon"));
    assert!(!stats_after(60).await.shows("Stopping too soon costs more").has("last 10 games"));
    for _ in 0..9 {
        stats_after(3).await;
    }
    stats_after(3).await.shows("in the last 10 games");
    let units = "SELECT count(DISTINCT unit) FROM results WHERE stake > 0";
    assert_eq!(bot.folder.count(units).await, 2);
}
