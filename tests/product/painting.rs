//! One live board that shows the newest position, whatever becomes of a write to it.

use serde_json::json;

use crate::playing::*;
use crate::standin::{Bot, Effect, World, answer, eventually};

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
async fn clock_edits_go_through_the_channel_once_the_token_is_dead() {
    let bot = bot_with_clock(2).await;
    let board = duel(&ann_and_bob(&bot.discord), "race", json!({})).await;
    bot.discord.world().expire_tokens();
    bot.discord.until_shown(&board, "turn 2 of 6").await;
    assert_eq!(bot.discord.world().requests_to("@original").len(), 1);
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
    assert_eq!(now.shows("these places: 1, 2").buttons()[0].0, first.buttons()[0].0);
}
