//! What Discord's HTTP side can do to a game.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use tokio::time::sleep;

use crate::playing::*;
use crate::standin::{Bot, Discord, Effect, Folder, GUILD, World, answer, eventually};

const SECOND: Duration = Duration::from_secs(1);
const MISSES: &str = "SELECT count(*) FROM entries WHERE entry LIKE 'timeout%'";

#[tokio::test]
async fn a_move_whose_answer_fails_stands_and_the_board_catches_up() {
    let bot = Bot::fresh().await;
    let effects = [
        Effect::Fail(500, 0),
        Effect::LoseAnswer,
        Effect::Delay(3 * SECOND + SECOND / 10),
        Effect::Hang,
        Effect::Limit(SECOND / 5),
    ];
    for (channel, effect) in (1..).zip(effects) {
        let ann = bot.discord.player(1, "Ann").at(channel);
        let board = ann.run("race").await.public();
        bot.discord.world().inject("/callback", effect, 1);
        ann.send_press(&board, "Roll");
        let caught_up = bot.discord.until_shown(&board, "turn 2 of 6").await;
        assert_eq!(
            ann.press(&board, "Roll").await.public().buttons(),
            caught_up.buttons(),
            "{effect:?}"
        );
    }
}

#[tokio::test]
async fn a_new_board_whose_answer_fails_is_posted_exactly_once() {
    let bot = Bot::fresh().await;
    for (channel, effect) in [(1, Effect::Fail(404, 10062)), (2, Effect::LoseAnswer)] {
        let ann = bot.discord.player(1, "Ann").at(channel);
        bot.discord.world().inject("/callback", effect, 1);
        bot.discord.world().inject("POST /channels", Effect::LoseAnswer, 1);
        ann.send_command("race", json!({}));
        let posted = format!("SELECT count(message) FROM games WHERE channel = {channel}");
        eventually("the board", async || (bot.folder.count(&posted).await == 1).then_some(()))
            .await;
        finish(&[ann], bot.discord.board_in(channel).unwrap()).await;
        assert_eq!(
            bot.discord
                .world()
                .messages
                .values()
                .filter(|message| message.channel == channel)
                .count(),
            1
        );
    }
}

#[tokio::test]
async fn a_slow_answer_does_not_leave_an_older_board_showing() {
    let bot = Bot::fresh().await;
    let players: Vec<_> = (1..=4).map(|n| bot.discord.player(n, &format!("P{n}"))).collect();
    let lobby = players[0].command("pig", json!({ "players": 8 })).await.public();
    bot.discord.world().inject("/callback", Effect::Delay(SECOND), 1);
    let slow = players[1].send_press(&lobby, "Join");
    bot.discord.until("the slow answer", |world| (world.faults[0].times == 0).then_some(())).await;
    for player in &players[2..] {
        assert_eq!(player.press(&lobby, "Join").await.kind, 6);
    }
    answer(slow).await.public().shows("2 of 8");
    bot.discord.until_shown(&lobby, "4 of 8").await;
    assert_eq!(bot.discord.world().requests_to("PATCH").len(), 1);
}

#[tokio::test]
async fn presses_that_race_the_clock_move_each_turn_once() {
    let bot = bot_with_clock(1).await;
    let race = async |channel: u64| {
        let players = ann_and_bob(&bot.discord).map(|player| player.at(channel));
        let board = duel(&players, "race", json!({})).await;
        sleep(Duration::from_millis(970 + 3 * channel)).await;
        mover(&players, &board).press(&board, "Roll").await;
        players[0].run("stop").await;
    };
    join_all((1..=20).map(race)).await;
    let first_turns = "SELECT count(*) FROM entries WHERE entry IN ('move 0 roll', 'clock 0 roll')";
    assert_eq!(bot.folder.count(first_turns).await, 20);
}

#[tokio::test]
async fn a_deleted_board_is_posted_again_and_board_always_works() {
    let bot = bot_with_clock(4).await;
    let players = ann_and_bob(&bot.discord);
    let board = duel(&players, "race", json!({})).await;
    bot.discord.world().messages.remove(&board.id);
    let again = bot.discord.until("a new board", |world| world.board_in(100).cloned()).await;
    assert_eq!(again.buttons(), board.buttons());
    bot.discord.world().messages.remove(&again.id);
    finish(&players, players[0].run("board").await.public()).await;
    players[0].run("verify").await.public().shows("nobody altered the dice");
}

#[tokio::test]
async fn a_deleted_channel_ends_its_game_with_no_loss() {
    let bot = bot_with_clock(2).await;
    for (channel, event) in [(1, Some("CHANNEL_DELETE")), (2, Some("THREAD_DELETE")), (3, None)] {
        let players = ann_and_bob(&bot.discord).map(|player| player.at(channel));
        advance(&players, duel(&players, "race", json!({})).await, 2).await;
        let mut world = bot.discord.world();
        world.shut_channels.insert(channel, 10003);
        let gone = json!({ "id": channel.to_string(), "guild_id": GUILD.to_string(), "parent_id": "9", "type": 11, "name": "gone", "flags": 0 });
        event.into_iter().for_each(|event| world.dispatch(event, gone.clone()));
    }
    let closed = "SELECT count(*) FROM entries WHERE entry = 'close channel-gone'";
    eventually("all three to close", async || (bot.folder.count(closed).await == 3).then_some(()))
        .await;
    assert_eq!(bot.folder.count("SELECT count(*) FROM results").await, 0);
    assert!(bot.discord.world().requests_to("/channels/1/").is_empty());
}

#[tokio::test]
async fn a_game_waits_in_an_archived_or_locked_thread() {
    let mut bot = bot_with_clock(2).await;
    let mut games = Vec::new();
    for (channel, code) in [(1, 50083), (2, 160_005), (3, 0)] {
        let players = ann_and_bob(&bot.discord).map(|player| player.at(channel));
        games.push((duel(&players, "race", json!({})).await, players));
        let mut world = bot.discord.world();
        world.shut_channels.extend((code != 0).then_some((channel, code)));
    }
    let thread = json!({
        "id": "3", "guild_id": GUILD.to_string(), "type": 11, "name": "t", "flags": 0,
        "thread_metadata": { "archived": true, "auto_archive_duration": 60, "locked": false },
    });
    bot.discord.world().dispatch("THREAD_UPDATE", thread);
    eventually("sleep", async || {
        (bot.folder.count("SELECT count(*) FROM games WHERE asleep").await == 3).then_some(())
    })
    .await;
    bot.crash_and_restart().await;
    let writes =
        || [1, 2, 3].map(|n| bot.discord.world().requests_to(&format!("/channels/{n}/")).len());
    let writes_before = writes();
    until_a_later_clock_runs_out(&bot).await;
    assert_eq!(bot.folder.count(&format!("{MISSES} AND game <= 3")).await, 0);
    assert_eq!(writes(), writes_before);
    bot.discord.world().shut_channels.clear();
    for (board, players) in games {
        finish(&players, board).await;
    }
}

#[tokio::test]
async fn without_access_the_buttons_work_and_the_player_is_told_once() {
    let bot = bot_with_clock(2).await;
    let mut players = ann_and_bob(&bot.discord);
    players.iter_mut().for_each(|player| player.bot_permissions &= !(1 << 10));
    bot.discord.world().shut_channels.insert(100, 50001);
    let board = duel(&players, "pig", json!({ "target": 50 })).await;
    bot.discord.until_shown(&board, "Time ran out for").await;
    bot.discord.world().expire_tokens();
    eventually("sleep", async || {
        (bot.folder.count("SELECT sum(asleep) FROM games").await > 0).then_some(())
    })
    .await;
    let told = |world: &crate::standin::World| {
        world.messages.values().filter(|m| m.private && m.has("here: View Channel.")).count()
    };
    assert_eq!(told(&bot.discord.world()), 1);
    assert_eq!(bot.discord.world().requests_to("PATCH /channels").len(), 1);

    finish(&players, mover(&players, &bot.discord.current(&board)).play(&board, "Roll").await)
        .await;
}

#[tokio::test]
async fn clock_edits_go_through_the_channel_once_the_token_is_dead() {
    let bot = bot_with_clock(2).await;
    let board = duel(&ann_and_bob(&bot.discord), "race", json!({})).await;
    bot.discord.world().expire_tokens();
    bot.discord.until_shown(&board, "turn 2 of 6").await;
    assert_eq!(bot.discord.world().requests_to("@original").len(), 1);
}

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
async fn clocks_stop_while_http_is_down() {
    let bot = bot_with_clock(4).await;
    let board = duel(&ann_and_bob(&bot.discord), "race", json!({})).await;
    bot.discord.world().inject("/", Effect::Fail(503, 0), usize::MAX);
    bot.until_logged("Clocks are stopped").await;
    // The bot asks again after 1, 2 and 4 seconds, which outlasts the clock.
    let asked_enough = |world: &World| world.requests_to("GET /gateway").len() > 4;
    bot.discord.until("four probes", |world| asked_enough(world).then_some(())).await;
    assert_eq!(bot.folder.count(MISSES).await, 0);
    bot.discord.world().faults.clear();
    bot.discord.until_shown(&board, "Time ran out for").await;
}

#[tokio::test]
async fn whatever_automod_blocks_is_shown_without_names() {
    let bot = Bot::fresh().await;
    let rude = bot.discord.player(1, "Rudeword");
    let bob = bot.discord.player(2, "Bob");
    bot.discord.world().blocked_word = Some("Rudeword");
    solo(&rude, "poker", json!({ "rounds": 1 })).await.shows("R…");
    let dice = rude.run("roll").await.public();
    answer(rude.send_id(dice.shows("R…"), dice.buttons()[0].1)).await.public().shows("R…");
    table(&bob, json!({})).await.shows("R…");
    bob.run("review").await.public().shows("R…");
    assert_eq!(rude.run("stats").await.kind, 4);
}

#[tokio::test]
async fn a_board_that_automod_blocks_whatever_the_names_is_a_warning() {
    let bot = Bot::fresh().await;
    bot.discord.world().blocked_word = Some("first to 100");
    drop(bot.discord.player(1, "Ann").send_command("pig", json!({})));
    bot.until_logged("AutoMod blocks the board of game 1").await;
}

#[tokio::test]
async fn a_hostile_name_stays_text_and_pings_nobody() {
    let bot = Bot::fresh().await;
    for (number, name) in (1..).zip([
        "@everyone <@1> <#2> **_~`||",
        "[x](http://a.b) discord.gg/x",
        "\u{202E}a\u{1b}[2J\n# b\u{200F}",
        "שלום 12",
    ]) {
        let player = bot.discord.player(number, name).at(number);
        let board = solo(&player, "quispe", json!({ "rounds": 1 })).await;
        let pages = [
            table(&player, json!({})).await,
            player.run("stats").await.public(),
            player.run("review").await.public(),
        ];
        for page in pages.iter().chain([&board]) {
            let markup = page.markup();
            for live in [
                "<@1>",
                " @everyone",
                "<#2>",
                "**_",
                "||",
                "](",
                "://",
                "discord.gg",
                "\u{202E}",
                "\u{1b}",
                "\n# b",
                "\u{200F}",
                " ש",
            ] {
                assert!(!markup.contains(live), "{live:?} in {markup}");
            }
            assert_eq!(page.body["allowed_mentions"]["users"], json!([]));
        }
    }
    table(&bot.discord.player(9, "Ann"), json!({ "game": "quispe" }))
        .await
        .shows("[x](http://a.b)")
        .shows("\u{2068}שלום 12\u{2069}");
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
async fn a_start_whose_board_was_never_painted_is_repainted_by_the_next_press() {
    let mut bot = Bot::fresh().await;
    let players = ann_and_bob(&bot.discord);
    let lobby = players[0].command("race", json!({ "players": 2 })).await.public();
    players[1].play(&lobby, "Join").await;
    bot.crash_and_restart().await;
    bot.discord.until("the repaint", |world| world.requests_to("PATCH").pop()).await;
    bot.discord.world().restore(lobby.clone());
    players[1].press(&lobby, "Join").await.private("already joined");
    finish(&players, bot.discord.until_shown(&lobby, "turn 1 of 6").await).await;
}

#[tokio::test]
async fn a_failed_board_command_leaves_the_old_board_working() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let board = ann.play(&ann.run("race").await.public(), "Roll").await;
    bot.discord.world().shut_channels.insert(100, 50001);
    bot.discord.world().inject("/callback", Effect::Fail(404, 10062), 1);
    ann.send_command("board", json!({}));
    bot.discord.until("the repaint", |world| world.requests_to("PATCH").pop()).await;
    finish(&[ann], bot.discord.current(&board)).await;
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
async fn two_board_commands_that_cross_leave_one_live_board() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    ann.run("race").await.public();
    bot.discord.world().inject("/", Effect::Delay(SECOND / 5), usize::MAX);
    let first = ann.send_command("board", json!({}));
    let is_on_its_way = |world: &World| world.requests_to("/callback").len() == 2;
    bot.discord.until("the first answer", |world| is_on_its_way(world).then_some(())).await;
    let (_, newest) = tokio::join!(answer(first), ann.run("board"));
    let live = |world: &crate::standin::World| {
        world
            .messages
            .values()
            .filter(|m| !m.buttons().is_empty())
            .map(|m| m.id)
            .collect::<Vec<_>>()
    };
    let newest = [newest.public().id];
    bot.discord.until("one board", |world| (live(world) == newest).then_some(())).await;
}

#[tokio::test]
async fn a_board_whose_embed_was_suppressed_comes_back_at_the_next_press() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let mut board = ann.run("race").await.public();
    std::sync::Arc::make_mut(&mut board.body)["flags"] = json!(4);
    bot.discord.world().restore(board.clone());
    assert_eq!(ann.play(&board, "Roll").await.body["flags"], 0);
}

#[tokio::test]
async fn two_quick_rerolls_both_stand() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let dice = ann.run("roll").await.public();
    bot.discord.world().inject("/callback", Effect::Delay(SECOND / 2), 1);
    let [first, second] = [0, 1].map(|die| ann.send_id(&dice, dice.buttons()[die].1));
    let first = answer(first).await.public();
    let _ = answer(second).await;
    let now = bot.discord.current(&dice);
    assert_eq!(now.shows("by position: 1, 2").buttons()[0].0, first.buttons()[0].0);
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
        page.shows(text).shows("did not take the file");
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
    ann.run("review").await.public().shows("did not take the answer");

    bot.discord.world().inject("/callback", Effect::Fail(400, 50035), 5);
    (0..5).for_each(|_| drop(ann.send_command("roll", json!({}))));
    bot.discord.until("all five", |world| (world.faults[1].times == 0).then_some(())).await;
    ann.run("roll").await.public();
    assert_eq!(bot.log().matches("A message was rejected").count(), 1, "{}", bot.log());
}
