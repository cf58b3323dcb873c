//! `dicehall play`, `score` and `odds`.

use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};

use crate::playing::*;
use crate::standin::{Folder, binary};

fn after<'a>(ran: &'a Ran, label: &str) -> Vec<&'a str> {
    ran.text.lines().filter_map(|line| Some(line.split_once(label)?.1)).collect()
}

#[tokio::test]
async fn the_sample_pig_runs_give_their_rolls_and_scores() {
    let samples: Vec<Value> =
        serde_json::from_str(include_str!("../reference/pig-sample-runs.json")).unwrap();
    for sample in &samples {
        let list = |name: &str| sample[name].as_array().unwrap().iter();
        let rolls: Vec<String> =
            list("dice").map(|pair| format!("{} {}", pair[0], pair[1])).collect();
        let keys: String =
            list("inputs").map(|key| format!("{}\n", key.as_str().unwrap())).collect();
        let args = format!(
            "play --dice {} pig limit:{}",
            rolls.join(",").replace(' ', ","),
            sample["limit_argument"].as_str().unwrap()
        );
        let ran = run(&args, &format!("Pug\n{keys}")).await;

        ran.exits(0, "What is your name?").exits(0, "Hi, Pug.").exits(0, "You have rolled: ");
        ran.exits(0, if sample["ending"] == "quit" { "See you again." } else { "Pug wins!" });
        assert_eq!(after(&ran, " rolled: "), rolls);
        let scores: Vec<_> = list("scores_after_each_turn")
            .map(|pair| format!("Pug - {}, Computer - {}", pair[0], pair[1]))
            .collect();
        assert_eq!(after(&ran, "Score: "), scores);
        assert_eq!(
            ran.text.lines().next().unwrap().contains("Must be positive integer."),
            sample["effective_limit"] == 15
        );
    }
}

#[tokio::test]
async fn any_bad_limit_is_reported_first_and_the_game_goes_on_with_15() {
    for limit in ["0", "5.5", "fifteen"] {
        let ran =
            run(&format!("play --name Pug --dice 1,2,6,6,2,2 pig limit:{limit}"), "R\nQ\n").await;
        assert!(
            ran.exits(0, "Computer - 16")
                .text
                .starts_with("Invalid limit. Must be positive integer.")
        );
    }
}

#[tokio::test]
async fn each_game_has_a_golden_playthrough() {
    for (game, args, keys) in [
        (
            "pig",
            "--dice 6,6,5,6,6,6,1,4,6,6,6,6,6,6,5,5,3,4 pig target:50",
            "h\nx\nr\nr\nh\nr\nr\nr\nh\nr\n",
        ),
        ("quispe", "--dice 1,2,3,6 quispe", "r\n3\n2\n"),
        ("poker", "--dice 2,4,1,5,4,4,6,4,3,3,1,2,6,3,5,5 poker rounds:1", "k\nr\n7\n1 3 4\nk\n"),
        ("race", "race seed:7 opponent:Mary Ann", "r\nr\nr\nr\nr\nr\nr\nr\nr\nr\nr\nr\n"),
        ("guess", "guess seed:99", "259\n-1\nlots\n88\n188\n"),
    ] {
        insta::assert_snapshot!(
            game,
            run(&format!("play --name Pug {args}"), keys).await.exits(0, " wins!").text
        );
    }
}

#[tokio::test]
async fn the_quispe_sample_scores_1000_against_36() {
    run("play --name Pug --dice 1,2,3,6 quispe", "r\n3\n2\n")
        .await
        .exits(0, "Quispe!")
        .exits(0, "Score: Pug - 1000, Computer - 36")
        .exits(0, "Pug wins!");
}

#[tokio::test]
async fn one_sitting_plays_reviews_verifies_and_shows_its_tables() {
    let folder = Folder::new();
    let keys = "/poker players:3 rounds:2\nBob\ncomputer\nr\nk\nr\nk\nr\nk\nr\nk\nreview\n/verify\n/leaderboard poker by:skill\n/stats\n/nonsense\nq\n";
    let ran = run_with(&folder, &["play", "--name", "Ann"], &[], keys.as_bytes()).await;
    for text in [
        "Bob rolled",
        "Total points: ",
        "Saved as dicehall-game-1.json",
        "moves graded: 1",
        "Rating: ",
        "no such command",
    ] {
        ran.exits(0, text);
    }
    run_with(&folder, &["verify", "dicehall-game-1.json"], &[], b"").await.exits(0, "verifies");
    run_with(&folder, &["play", "leaderboard"], &[], b"").await.exits(0, " Bob ");
    assert!(folder.path("dicehall-play.db").exists() && !folder.path("dicehall.db").exists());
}

#[tokio::test]
async fn odd_input_is_survived() {
    run("play --name Pug --dice 3,4,5 pig", "r\nr\n")
        .await
        .exits(0, "The list of dice has run out");
    run("play --dice 3,7 pig", "").await.exits(2, "from 1 to 6");
    run("play pig target:7", "").await.exits(2, "target must be");
    let input =
        [b"\x1b[2J\xe2\x80\xaeEve\xff\n".as_slice(), &[b'x'; 10_000], b"\n\xff\xfe\nr\n"].concat();
    let ran = run_with(&Folder::new(), &["play", "race"], &[], &input).await;
    assert_eq!(
        ran.exits(0, "Hi, [2JEve")
            .exits(0, "See you again.")
            .text
            .matches("I don't understand...")
            .count(),
        2
    );
    assert!(!ran.text.contains(['\x1b', '\u{202E}']));
}

#[tokio::test]
async fn an_interrupted_or_killed_terminal_still_takes_its_loss() {
    for signal in [Signal::INT, Signal::KILL] {
        let folder = Folder::new();
        let mut command = folder.command(binary());
        let mut child = command
            .args(["play", "--name", "Pug", "pig"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut keys = child.stdin.take().unwrap();
        keys.write_all(b"r\n").await.unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        while !lines.next_line().await.unwrap().unwrap().contains("You have rolled") {}
        run_with(&folder, &["play", "leaderboard"], &[], b"")
            .await
            .exits(1, "another Dicehall is using it");
        kill_process(Pid::from_raw(child.id().unwrap().cast_signed()).unwrap(), signal).unwrap();
        assert_eq!(child.wait().await.unwrap().success(), signal == Signal::INT);
        run_with(&folder, &["play", "leaderboard"], &[], b"").await.exits(0, "Pug · no wins yet");
    }
}

#[tokio::test]
async fn closing_a_killed_terminals_game_uses_up_no_dice() {
    let folder = Folder::new();
    let mut command = folder.command(binary());
    command
        .args(["play", "--name", "Pug", "--dice", "2,2", "pig"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"r\n").await.unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    while !lines.next_line().await.unwrap().unwrap().contains("You have rolled") {}
    child.kill().await.unwrap();
    run_with(&folder, &["play", "--name", "Pug", "--dice", "5,6,3,3", "pig"], &[], b"r\n")
        .await
        .exits(0, "You have rolled: 5 6");
}

#[tokio::test]
async fn score_and_odds_answer_or_name_the_valid_range() {
    run("score quispe 6 1", "").await.exits(0, "Score: 61");
    run("score quispe 2 1", "").await.exits(0, "Quispe!\nScore: 1000");
    run("score poker 2 4 1 5 4", "").await.exits(0, "Singles\nHigh score: 8");
    run("score poker 2 4 4 5 4", "").await.exits(0, "Three of a kind\nHigh score: 30");
    run("score quispe 7 1", "").await.exits(2, "1..=6");
    run("odds pig 41 49 22 --variant one-die", "").await.exits(0, "Holding is best.");
    run("odds pig 41 49 27 --variant one-die", "").await.exits(0, "Rolling is best.");
    run("odds pig 50 0 0 --target 50", "").await.exits(2, "from 0 to 49");
    run("odds pig 0 -1 0", "").await.exits(2, "from 0 to 99");
    let odds: Value = serde_json::from_str(&run("odds pig 0 41 34 --json", "").await.text).unwrap();
    assert!(
        (odds["roll"].as_f64().unwrap() - 0.419_000_061_127).abs() < 1e-9 && odds["hold"].is_f64()
    );
}

#[tokio::test]
async fn a_newcomer_is_helped_and_understood() {
    let input = "help\nAnn\n/pgi\n/quispe seed:1\nhelp\nr\nk\ny\nr\nk\nn\nreview\nrematch\nq\n/mydata delete\nn\n/mydata delete\ny\n";
    let ran = run("play", input).await;
    for said in ["Hi, Ann.", "Did you mean /pig?", "At any prompt", "Round 2", "Game 2", "Nothing"]
    {
        ran.exits(0, said);
    }
    assert!(!ran.text.contains(['`', '\x1b']) && !ran.text.contains("Invalid"), "{}", ran.text);
    run("pig --name Ann --dice 3,4", "r\n").await.exits(0, "You have rolled: 3 4");
}

#[tokio::test]
async fn a_poker_hint_says_what_to_type() {
    let args = "play --name Ann --dice 5,4,3,6,6,6,6,6 poker rounds:1";
    let ran = run(args, "r\nhelp\nhint\n1 2 3\n").await;
    ran.exits(0, "'hint'")
        .exits(0, "reroll 3 4 5")
        .exits(0, "type '1 2 3'")
        .exits(0, "Five of a kind");
}

#[tokio::test]
async fn the_terminal_speaks_only_of_what_it_has_and_loses_nothing_typed() {
    let input = "/race seed:1\nAnn\nｒ\nｑ\nreview\n/roll\n/leaderboard\n/mydata delete\nhelp\nn\n";
    let ran = run("--language en", input).await;
    ran.exits(0, "Hi, Ann.").exits(0, "You have rolled").exits(0, "/quispe").exits(0, "Nothing");
    assert!(ran.text.split_once("review of").unwrap().1.contains("'rematch'"), "{}", ran.text);
    for foreign in ["tap", "embeds", "Pick a game", "/tournament", "understand"] {
        assert!(!ran.text.contains(foreign), "{foreign} in {}", ran.text);
    }
}

#[tokio::test]
async fn yacht_has_a_golden_playthrough() {
    let args = "yacht --name Pug --dice 4,2,4,6,4,4,4,1,2,3,4,5,6,6,6,5,5";
    let keys = "ones\nr\n2 4\nhint\nYacht\nyacht\nsheet\nhouse\n";
    insta::assert_snapshot!("yacht", run(args, keys).await.exits(0, "has run out").text);
}
