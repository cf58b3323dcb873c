//! What Discord's gateway can do to the bot.

use std::time::Duration;

use serde_json::json;

use crate::playing::*;
use crate::standin::{Bot, Discord, Effect, Folder, Frame, GUILD, TOKEN, answer, eventually};

const ENTRIES: &str = "SELECT count(*) FROM entries";

#[tokio::test]
async fn a_close_for_good_gives_a_message_and_a_failure_exit() {
    for (code, remedy) in [
        (4004, "token"),
        (4010, "shards"),
        (4011, "shards"),
        (4012, "Upgrade"),
        (4013, "Upgrade"),
        (4014, "Upgrade"),
    ] {
        let mut bot = Bot::fresh().await;
        bot.discord.world().close_gateway(code);
        assert_eq!(bot.exit().await.code(), Some(1));
        let log = bot.log();
        assert!(
            log.lines()
                .last()
                .is_some_and(|last| last.contains(&code.to_string()) && last.contains(remedy)),
            "{log}"
        );
        assert_eq!(bot.discord.world().identifies.len(), 1);
    }
}

#[tokio::test]
async fn a_dropped_connection_is_resumed_and_a_lost_session_replaced() {
    let bot = Bot::fresh().await;
    let ann = [bot.discord.player(1, "Ann")];
    let mut board = ann[0].run("pig").await.public();
    for (code, identifies) in [(4000, 1), (4009, 2)] {
        bot.discord.world().close_gateway(code);
        bot.discord.until("a new socket", |world| world.sockets.get(&0).map(drop)).await;
        assert_eq!(bot.discord.world().identifies.len(), identifies);
        board = advance(&ann, board, 1).await;
    }
    assert_eq!(bot.discord.world().requests_to("PUT").len(), 1);
}

#[tokio::test]
async fn a_gateway_that_keeps_closing_gets_back_off_and_costs_nobody_a_turn() {
    let bot = bot_with_clock(2).await;
    let board = duel(&ann_and_bob(&bot.discord), "race", json!({})).await;
    bot.discord.world().rejects_with = Some(4000);
    bot.discord.world().close_gateway(4000);
    bot.until_logged("Trying again in 5s").await;
    assert!(bot.discord.world().resumes < 10 && bot.discord.world().identifies.len() == 2);
    bot.discord.world().rejects_with = None;
    eventually("the next connection", async || {
        let entries = bot.folder.count(ENTRIES).await;
        let is_back = bot.discord.world().identifies.len() > 2;
        assert!(is_back || entries == 0);
        is_back.then_some(())
    })
    .await;
    let identifies = bot.discord.world().identifies.clone();
    assert!(identifies[2] - identifies[1] >= Duration::from_secs(5));
    bot.discord.until_shown(&board, "Time ran out for").await.shows("turn 1 of 6");
}

#[tokio::test]
async fn a_stalled_gateway_is_resumed() {
    let discord = Discord::start().await;
    discord.world().heartbeat = Duration::from_millis(300);
    discord.world().acknowledges_heartbeats = false;
    let _bot = Bot::start(&discord, &Folder::new(), &[]).await;
    discord.until("a resume", |world| (world.resumes > 0).then_some(())).await;
    discord.world().acknowledges_heartbeats = true;
    discord.until("three heartbeats", |world| (world.acknowledged >= 3).then_some(())).await;
    assert_eq!(discord.world().identifies.len(), 1);
    discord.player(1, "Ann").run("roll").await.public();
}

#[tokio::test]
async fn downtime_costs_nobody_a_turn() {
    let mut bot = bot_with_clock(3).await;
    let players = ann_and_bob(&bot.discord);
    let board = duel(&players, "race", json!({})).await;
    bot.kill().await;
    // The pauses after five failures outlast the clock.
    bot.discord.world().inject("/", Effect::Fail(502, 0), 5);
    let bot = Bot::start(&bot.discord, &bot.folder, &[]).await;
    assert!(bot.log().contains("Trying again"));
    mover(&players, &board).press(&board, "Roll").await;
    assert_eq!(
        bot.folder
            .count("SELECT count(*) FROM entries WHERE n = 0 AND entry = 'move 0 roll'")
            .await,
        1
    );
}

#[tokio::test]
async fn an_event_that_cannot_be_parsed_is_a_warning() {
    let discord = Discord::start().await;
    let bot = Bot::start(&discord, &Folder::new(), &[("RUST_LOG", "trace")]).await;
    discord
        .world()
        .dispatch("INTERACTION_CREATE", json!({ "id": "1", "token": "interaction-token-1" }));
    discord.world().send_raw("{ interaction-token-2");
    bot.until_logged("(INTERACTION_CREATE) could not be parsed").await;
    bot.until_logged("(malformed) could not be parsed").await;
    discord.world().inject("/callback", Effect::Fail(500, 0), 1);
    let ann = discord.player(1, "Ann");
    ann.send_command("help", json!({}));
    bot.until_logged("An answer failed").await;
    solo(&ann, "race", json!({})).await;
}

#[tokio::test]
async fn shards_start_as_discord_recommends() {
    let discord = Discord::start().await;
    let other = GUILD + (1 << 22);
    discord.world().shards = 2;
    discord.world().guilds.push(other);
    let bot = Bot::start(&discord, &Folder::new(), &[]).await;
    let identifies = discord.world().identifies.clone();
    assert!(identifies[1] - identifies[0] > Duration::from_secs(4));
    let ann = discord.player(1, "Ann");
    solo(&ann, "race", json!({})).await;
    solo(&ann.in_guild(Some(other), 200), "race", json!({})).await;
    assert_eq!(bot.folder.count("SELECT count(*) FROM guilds WHERE removed_at IS NULL").await, 2);
}

#[tokio::test]
async fn the_last_identifies_of_the_day_are_not_spent() {
    let discord = Discord::start().await;
    discord.world().identifies_left = 2;
    let mut bot = Bot::spawn(&discord, &Folder::new(), &[]);
    assert!(!bot.exit().await.success() && bot.log().contains("Try again in 60 minutes"));
    assert!(discord.world().identifies.is_empty());
}

#[tokio::test]
async fn every_kind_of_drop_is_resumed_without_a_rest_at_the_address_given_for_it() {
    let bot = Bot::fresh().await;
    let asked = Frame::Raw(r#"{"op":7,"d":null}"#.into());
    for (resumes, frame) in (1..).zip([Frame::CloseWithNoCode, Frame::Close(1001), asked]) {
        bot.discord.world().send(None, frame);
        bot.discord.until("the resume", |world| (world.resumes == resumes).then_some(())).await;
        bot.discord.player(1, "Ann").run("roll").await.public();
    }
    assert_eq!(bot.discord.world().socket_paths, ["/socket/", "/resume/", "/resume/", "/resume/"]);
    assert!(!bot.log().contains("Trying again"));
}

#[tokio::test]
async fn a_resume_address_on_another_host_or_out_of_reach_is_passed_over() {
    // The first would reach this same stand-in, were it used.
    let addresses: [fn(&str) -> String; 3] = [
        |own| own.replace("127.0.0.1", "localhost"),
        |_| "ws://127.0.0.1:9".into(),
        |_| "ws://[".into(),
    ];
    for address in addresses {
        let discord = Discord::start().await;
        let offered = address(&discord.world().resume_url);
        discord.world().resume_url = offered;
        let _bot = Bot::start(&discord, &Folder::new(), &[]).await;
        discord.world().close_gateway(4000);
        discord.until("the resume", |world| (world.resumes == 1).then_some(())).await;
        assert_eq!(discord.world().socket_paths, ["/socket/", "/socket/"]);
    }
}

#[tokio::test]
async fn a_replayed_press_counts_only_if_it_can_still_be_answered() {
    let bot = Bot::fresh().await;
    let [mut ann, bob] = [1, 2].map(|n| bot.discord.player(n, "Ann").at(n));
    let boards = [ann.run("race").await.public(), bob.run("race").await.public()];
    bot.discord.world().missed = Some(Vec::new());
    // An id tells when its interaction was made, and this one is four seconds old.
    ann.alter = |event| {
        let id: u64 = event["id"].as_str().unwrap().parse().unwrap();
        event["id"] = json!((id - (4000 << 22)).to_string());
    };
    ann.send_press(&boards[0], "Roll");
    let recent = bob.send_press(&boards[1], "Roll");
    bot.discord.world().close_gateway(4000);
    answer(recent).await;
    bot.discord.until_shown(&boards[1], "turn 2 of 6").await;
    assert_eq!(bot.folder.count(&format!("{ENTRIES} WHERE game = 1")).await, 0);
}

#[tokio::test]
async fn a_clock_that_runs_out_while_the_gateway_is_silent_costs_nobody_a_turn() {
    let bot = bot_with_clock(4).await;
    let players = ann_and_bob(&bot.discord);
    let board = duel(&players, "race", json!({})).await;
    bot.discord.world().acknowledges_heartbeats = false;
    bot.discord.until("the resume", |world| (world.resumes == 1).then_some(())).await;
    bot.discord.world().acknowledges_heartbeats = true;
    assert_eq!(bot.folder.count(ENTRIES).await, 0);
    bot.discord.until_shown(&board, "Time ran out for").await;
}

#[tokio::test]
async fn fields_and_events_that_the_bot_does_not_use_do_no_harm() {
    let bot = Bot::fresh().await;
    let mut ann = bot.discord.player(1, "Ann");
    ann.alter = |event| {
        event["member"]["user"]["avatar_decoration_data"] = json!({ "sku_id": null, "asset": "a" });
        (event["member"]["roles"], event["entitlements"]) = (json!(7), json!(null));
        if let Some(message) = event.get_mut("message") {
            message["components"] = json!([{ "type": 1, "components": [{ "type": 99 }] }]);
        }
    };
    bot.discord.world().dispatch("VOICE_CHANNEL_START_TIME_UPDATE", json!({ "id": "1" }));
    bot.discord.world().dispatch("CHANNEL_UPDATE", json!([]));
    solo(&ann, "race", json!({})).await;
    assert!(!bot.log().contains("WARN"), "{}", bot.log());
}

#[tokio::test]
async fn a_form_is_read_from_a_label_and_from_a_row() {
    let bot = Bot::fresh().await;
    let mut ann = bot.discord.player(1, "Ann");
    let board = ann.command("guess", json!({ "seed": 99 })).await.public();
    guess(&ann, &board, "88").await;
    ann.alter = |event| {
        if let Some(label) = event.pointer_mut("/data/components/0") {
            *label = json!({ "type": 1, "components": [label["component"]] });
        }
    };
    guess(&ann, &board, "190").await;
    bot.discord.until_shown(&board, "89 to 189").await;
}

#[tokio::test]
async fn a_stream_that_keeps_ending_gets_back_off_and_resumes_only_where_it_may() {
    let discord = Discord::start().await;
    // This would reach the same stand-in, were it used.
    let forbidden = discord.world().resume_url.replace("127.0.0.1", "localhost");
    discord.world().resume_url = forbidden;
    discord.world().after_ready = Some(Frame::HangUp);
    let bot = Bot::spawn(&discord, &Folder::new(), &[]);
    bot.until_logged("the connection broke. Trying again in 5s").await;
    assert_eq!(discord.world().socket_paths, ["/socket/"; 6]);

    discord.world().after_ready = None;
    let _bot = bot.connected().await;
    discord.player(1, "Ann").run("roll").await.public();
}

#[tokio::test]
async fn a_bad_greeting_is_a_bad_connection_like_any_other() {
    let hello = |interval: u64| json!({ "op": 10, "d": { "heartbeat_interval": interval } });
    for (greeting, cause) in [
        (Frame::Raw(hello(0).to_string()), "a frame that cannot be used. Trying again in 10s"),
        (Frame::HangUp, "the connection broke. Trying again in 5s"),
    ] {
        let discord = Discord::start().await;
        discord.world().greeting = Some(greeting);
        let bot = Bot::spawn(&discord, &Folder::new(), &[]);
        bot.until_logged(cause).await;
        assert!(discord.world().socket_paths.len() < 70);

        discord.world().greeting = None;
        let _bot = bot.connected().await;
        discord.player(1, "Ann").run("roll").await.public();
    }
}

#[tokio::test]
async fn the_reason_for_a_close_is_given_by_doctor_and_by_serve() {
    let discord = Discord::start().await;
    let folder = Folder::new();
    let said = r#"code 4002, saying "User-Agent header is required""#;
    discord.world().greeting =
        Some(Frame::CloseSaying(4002, "User-Agent header is required".into()));
    let doctor = with_token(&discord, &folder, "doctor", &[]).await;
    assert!(!doctor.exits(1, said).text.contains("network"));
    Bot::spawn(&discord, &folder, &[]).until_logged(said).await;

    discord.world().greeting = Some(Frame::CloseSaying(4004, format!("No\n {TOKEN}")));
    with_token(&discord, &Folder::new(), "serve", &[]).await.exits(1, r#"4004, saying "No …""#);
}
