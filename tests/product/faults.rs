//! Requests that Discord limits, refuses or never answers.

use futures_util::future::join_all;
use serde_json::json;

use crate::playing::*;
use crate::standin::{Bot, Discord, Effect, Folder, answer};

#[tokio::test]
async fn a_429_is_waited_out_with_edits_merged_and_other_channels_free() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let board = ann.command("guess", json!({ "seed": 99 })).await.public();
    bot.discord.world().inject("PATCH", Effect::Limit(3 * SECOND), 1);
    for number in 1..=5 {
        ann.command("guess", json!({ "number": number })).await.public();
    }
    solo(&ann.at(101), "race", json!({})).await;
    assert_eq!(bot.discord.current(&board), board);
    bot.discord.until_shown(&board, "5 tries").await;
    let edits = bot.discord.world().requests_to("PATCH");
    let own: Vec<_> = edits.iter().filter(|edit| edit.line == edits[0].line).collect();
    assert!(own.len() == 2 && own[1].at - own[0].at >= 3 * SECOND);
}

#[tokio::test]
async fn a_hung_request_times_out_and_holds_up_no_other_channel() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let board = ann.command("guess", json!({ "seed": 99 })).await.public();
    bot.discord.world().inject("PATCH", Effect::Hang, 1);
    ann.command("guess", json!({ "number": 1 })).await.public();
    solo(&ann.at(101), "race", json!({})).await;
    assert_eq!(bot.discord.current(&board), board);
    bot.discord.until_shown(&board, "1 try").await;
}

#[tokio::test]
async fn one_person_flooding_is_refused_privately_and_alone() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &Folder::new(), &[("DICEHALL_FLOOD_LIMIT", "1")]).await;
    let [ann, bob] = ann_and_bob(&discord);
    let sent: Vec<_> = (0..60).map(|_| ann.send_command("roll", json!({}))).collect();
    let answers = join_all(sent.into_iter().map(answer)).await;
    assert!(answers[..30].iter().all(|reply| reply.clone().shown().has("Total")));
    assert!(
        answers[30..]
            .iter()
            .filter(|&reply| reply.message.as_ref().is_some_and(|m| m.private && m.has("too fast")))
            .count()
            >= 27
    );
    bob.run("roll").await.public();
}

#[tokio::test]
async fn a_first_answer_is_sent_again_after_a_fault() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let board = ann.run("race").await.public();
    bot.discord.world().inject("/callback", Effect::Fail(502, 0), 2);
    let reply = ann.press(&board, "Roll").await;
    assert_eq!(reply.kind, 7);
    bot.discord.world().inject("/callback", Effect::LoseAnswer, 1);
    ann.play(&reply.public(), "Roll").await;
    bot.discord
        .until("the second try", |world| (world.requests_to("/callback").len() == 6).then_some(()))
        .await;
    ann.run("roll").await;
    assert!(!bot.log().contains("WARN"), "{}", bot.log());
}

#[tokio::test]
async fn late_answers_are_one_warning() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    bot.discord.world().inject("/callback", Effect::Fail(404, 10062), 5);
    (0..5).for_each(|_| drop(ann.send_command("roll", json!({}))));
    bot.discord.until("all five", |world| (world.faults[0].times == 0).then_some(())).await;
    ann.run("roll").await;
    assert_eq!(bot.log().matches("too late").count(), 1);
}

#[tokio::test]
async fn a_bucket_that_is_used_up_closes_only_its_own_method_and_route() {
    let discord = Discord::start().await;
    for route in ["PUT /applications", "GET /applications", "GET /users"] {
        discord.world().inject(route, Effect::UseUp(600 * SECOND), usize::MAX);
    }
    let _bot = Bot::start(&discord, &Folder::new(), &[]).await;
    discord.until("the pictures", |world| (world.emojis.len() == 6).then_some(())).await;
}

#[tokio::test]
async fn an_answer_whose_upload_is_refused_goes_without_its_file() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    solo(&ann, "poker", json!({})).await;
    for (command, refusal, text) in [
        ("review", (413, 40005), "Ann"),
        ("verify", (403, 50013), "nobody altered the dice"),
        ("mydata export", (400, 50035), ""),
    ] {
        bot.discord.world().refuses_uploads = Some(refusal);
        let page = ann.run(command).await.shown();
        page.shows(text).shows("didn't take the file");
        assert!(page.files.is_empty() && page.body["embeds"][0]["image"].is_null());
    }
    assert_eq!(bot.log().matches("without its file").count(), 1);
}

#[tokio::test]
async fn rejected_answers_are_one_warning_and_leave_nobody_waiting() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    solo(&ann, "poker", json!({})).await;
    bot.discord.world().inject("PATCH /webhooks", Effect::Fail(400, 50035), 2);
    ann.run("review").await.public().shows("didn't take my answer");

    bot.discord.world().inject("/callback", Effect::Fail(400, 50035), 5);
    (0..5).for_each(|_| drop(ann.send_command("roll", json!({}))));
    bot.discord.until("all five", |world| (world.faults[1].times == 0).then_some(())).await;
    ann.run("roll").await.public();
    assert_eq!(bot.log().matches("A message was rejected").count(), 1, "{}", bot.log());
}
