//! Everyone has the same dice, and nobody sees them until the end.

use serde_json::{Value, json};

use super::*;
use crate::playing::*;
use crate::proof::{python, verify};
use crate::standin::Bot;

/// Nothing that `asker` can type hands out a run's moves or its secret. Gives their export.
async fn assert_sealed(asker: &Player, run: &Shown, tournament: &Shown) -> String {
    for command in ["verify", "review"] {
        for options in
            [json!({}), json!({ "game": number(run) }), json!({ "game": number(tournament) })]
        {
            let refused = asker.command(command, options).await.shown();
            assert!(refused.private && refused.files.is_empty(), "{refused:#?}");
            assert!(!refused.has("perfect play"), "{refused:#?}");
        }
        for game in [number(run), number(tournament)] {
            asker.command(command, json!({ "game": game })).await.private("open once it's over");
        }
        assert_eq!(asker.typing(command, "game", "").await, []);
    }
    assert!(run.verb("review").or(run.verb("verify")).is_none());
    let export = asker.run("mydata export").await.shown().files.pop().unwrap().1;
    let export = String::from_utf8(export).unwrap();
    assert!(!export.contains("dice ") && !export.contains("move 0"), "{export}");
    export
}

#[tokio::test]
async fn the_same_choices_give_the_same_boards_across_a_crash_and_each_has_one_try() {
    let mut bot = Bot::fresh().await;
    let players = ann_and_bob(&bot.discord);
    let heat = started(&players, "poker", 1).await;
    let [ann, bob] = &players;
    let anns = play_run(ann, ann.press(&heat, "Play").await.shown(), 100).await;
    let mut bobs = play_run(bob, bob.press(&heat, "Play").await.shown(), 3).await;

    bot.crash_and_restart().await;
    ann.press(&heat, "Play").await.private("Waiting for the others");
    bobs.pop();
    bobs.extend(play_run(bob, bob.press(&heat, "Play").await.shown(), 100).await);
    let text = |boards: &[Shown], name: &str| -> Vec<String> {
        let description =
            |board: &Shown| board.text().split("Heat 1 of 1").next().unwrap().to_owned();
        boards
            .iter()
            .map(|b| description(b).replace(name, "").replace(&format!("#{}", number(b)), ""))
            .collect()
    };
    // The last board also says who is still playing.
    let moves = anns.len() - 1;
    assert!(anns.len() > 5 && anns[0].verb("hint").is_none());
    assert_eq!(text(&anns[..moves], "Ann"), text(&bobs[..moves], "Bob"));
    assert_eq!(score(&anns[moves]), score(&bobs[moves]));
    assert_eq!(anns[0].hash(), heat.hash());
    assert_eq!(bot.folder.count("SELECT count(*) FROM results").await, 0);
}

#[tokio::test]
async fn a_tournament_keeps_its_secret_until_its_last_heat_is_over_and_then_its_runs_verify() {
    let bot = Bot::fresh().await;
    let players = ann_and_bob(&bot.discord);
    let first_heat = started(&players, "poker", 2).await;
    let [ann, bob] = &players;
    let done = whole_run(ann, &first_heat).await;
    whole_run(bob, &first_heat).await;

    let last_heat = bot.discord.until_shown(&first_heat, "Heat 2 of 2").await;
    let export = assert_sealed(ann, &done, &first_heat).await;
    let sent_while_open = format!("{export}{:?}", bot.discord.world().messages);
    whole_run(ann, &last_heat).await;
    whole_run(bob, &last_heat).await;
    bot.discord.until_shown(&first_heat, "Tournament champion").await;

    let verified = ann.command("verify", json!({ "game": number(&done) })).await.public();
    let proof = &verified.shows("nobody altered").files[0].1;
    let record: Value = serde_json::from_slice(proof).unwrap();
    assert!(!sent_while_open.contains(record["secret"].as_str().unwrap()));
    assert!(record["commitment"].as_str().unwrap().starts_with(first_heat.hash().unwrap()));
    assert_eq!(record["salt"], format!("{}:1", first_heat.id));
    assert_eq!(verify(proof).await.code, Some(0));
    assert!(python(proof).await.is_none_or(|output| output.status.success()));
}

#[tokio::test]
async fn yacht_is_one_whole_sheet_in_ten_minutes_on_shared_dice() {
    let bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let lobby = ann.command("tournament", json!({ "game": "yacht" })).await.public();
    let heat = ann.play(&bob.play(lobby.shows("heats: 1"), "Join").await, "Start").await;
    let rules = bob.press(heat.shows("10 minutes per heat"), "Rules").await;
    assert!(
        !rules.private("one whole sheet").shows("A heat lasts 10 minutes").has("12 rounds wins")
    );

    let anns = play_run(&ann, ann.press(&heat, "Play").await.shown(), 100).await;
    assert_eq!(anns.len(), 1 + 1 + 12, "the first board, one throw and twelve boxes");
    // A reroll in the first round leaves the second round's dice as they were.
    let mut board = bob.press(&heat, "Play").await.shown();
    for verb in ["roll", "picked:rest", "box"] {
        board = bob.tap(&board, verb).await.shown();
    }
    let dice =
        |board: &Shown| board.text().lines().find(|line| line.starts_with("# ")).map(String::from);
    assert!(dice(&board).is_some() && dice(&board) == dice(&anns[2]));
    play_run(&bob, board, 100).await;

    let end = bot.discord.until_shown(&heat, "Tournament champion").await;
    posted(&bot, "Best box").await;
    ann.press(&end, "Review").await.private(&format!("scored {}", score(&anns[13])));
    let proof = ann.command("verify", json!({ "game": number(&end) })).await.public();
    assert_eq!(verify(&proof.files[0].1).await.code, Some(0));
    assert!(python(&proof.files[0].1).await.is_none_or(|output| output.status.success()));
}

#[tokio::test]
async fn its_number_leads_to_the_callers_runs_and_rematch_opens_one_lobby() {
    let bot = Bot::fresh().await;
    let players = ann_and_bob(&bot.discord);
    let first_heat = started(&players, "quispe", 2).await;
    let [ann, bob] = &players;
    for heat in 1..=2 {
        let board = bot.discord.until_shown(&first_heat, &format!("Heat {heat} of 2")).await;
        whole_run(ann, &board).await;
        whole_run(bob, &board).await;
    }
    let end = bot.discord.until_shown(&first_heat, "Tournament champion").await;

    let runs = bob.command("review", json!({ "game": number(&end) })).await.public();
    let review = bob.press(runs.shows("Heats played by Bob"), "Heat 2").await;
    review.private("Bob").shows("accuracy");
    assert_eq!(bob.press(&end, "Review").await.private("Heat 2 · score").text(), runs.text());
    let runs = bob.run("verify").await.public();
    let proof = bob.press(&runs, "Heat 1").await.private("nobody altered");
    let record: Value = serde_json::from_slice(&proof.files[0].1).unwrap();
    assert_eq!(record["salt"], format!("{}:1", end.id));
    let onlooker = bot.discord.player(3, "Cy");
    onlooker.press(&end, "Review").await.private("Heats played by");

    let lobby = bob.press(&posted(&bot, "Tournament champion").await, "Rematch").await.public();
    lobby.shows("Quispe").shows("heats: 2").shows("when Bob presses Start");
    assert_ne!(lobby.hash(), end.hash());
    ann.press(&end, "Rematch").await.private("You're in");
    bot.discord.until_shown(&lobby, "Players: 2").await;
}
