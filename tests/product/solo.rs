//! One person against the Computer, on Discord.

use serde_json::json;

use crate::playing::*;
use crate::standin::{APPLICATION, Bot, Discord, Effect, Folder, answer};

#[tokio::test]
async fn pig_and_quispe_are_played_to_the_end_and_reach_the_leaderboard() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    table(&ann, json!({})).await.shows("Finish a game of </pig:1>");

    let first = ann.run("pig").await.public();
    first
        .shows("🔵 Ann 0")
        .shows("🔴 Computer 0")
        .shows("A 1 loses the turn")
        .shows("unless you move");
    assert!(first.hash().is_some() && first.button("Hold").is_none());
    let last = finish(std::slice::from_ref(&ann), first.clone()).await;
    assert_eq!((last.id, last.hash()), (first.id, first.hash()));
    assert!(last.has("🏆 Ann wins!") || (last.has("🤖 Computer wins") && !last.has("🥇")));
    bot.discord.player(2, "Bob").press(&last, "Verify").await.private("Secret ");

    solo(&ann, "quispe", json!({ "rounds": 3 })).await.shows("round 3 of 3");
    let wins = usize::from(last.has("Ann wins!"));
    table(&ann, json!({}))
        .await
        .shows([" Ann · no wins yet", " Ann 1 win vs Computer"][wins])
        .shows(" · 3 rounds");
}

#[tokio::test]
async fn a_move_costs_one_request_in_every_game() {
    let bot = Bot::fresh().await;
    for (channel, game) in (1..).zip(["pig", "yacht", "quispe", "poker", "race"]) {
        let ann = bot.discord.player(1, "Ann").at(channel);
        let mut board = ann.run(game).await.public();
        let before = bot.discord.world().request_count;
        let mut moves = 0;
        while !board.is_over() {
            // A person leaves the bot time to read the answer to its last request.
            tokio::time::sleep(std::time::Duration::from_millis(30)).await;
            let reply = ann.press(&board, plain_move(&board)).await;
            assert_eq!(reply.kind, 7);
            board = reply.public();
            moves += 1;
        }
        assert_eq!(bot.discord.world().request_count - before, moves, "{game}");
    }
}

#[tokio::test]
async fn the_board_shows_the_computers_whole_turn_with_digits_and_pictures() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let board = ann.command("pig", json!({ "seed": 3 })).await.public();
    let board = ann.play(&ann.play(&board, "Roll").await, "Roll").await;
    board.shows("# 1 2 Bust! −6\nComputer 1 1 lost it all\n").shows("Practice");
    assert!(board.markup().contains("# <:die1:"));
    table(&ann, json!({})).await.shows("Nobody's here yet");
}

#[tokio::test]
async fn play_goes_on_with_digits_when_the_pictures_cannot_be_uploaded() {
    let discord = Discord::start().await;
    discord.world().inject("/emojis", Effect::Fail(403, 50001), 1);
    let mut bot = Bot::start(&discord, &Folder::new(), &[]).await;
    let rolled = discord.player(1, "Ann").run("roll").await.public();
    assert!(!rolled.shows("Ann rolled\n# `").markup().contains("<:"));
    let ann = discord.player(1, "Ann");
    let board = ann.play(&ann.command("quispe", json!({ "seed": 3 })).await.public(), "Roll").await;
    ann.play(board.shows("# `3 3` +300"), "Reroll 3").await;
    for _ in 0..2 {
        bot.crash_and_restart().await;
        discord.until("the pictures", |world| (world.emojis.len() == 6).then_some(())).await;
    }
    assert_eq!(
        discord.world().requests_to(&format!("POST /applications/{APPLICATION}/emojis")).len(),
        6
    );
}

#[tokio::test]
async fn a_game_is_finished_on_its_old_buttons_after_sigkill() {
    let mut bot = Bot::fresh().await;
    let ann = [bot.discord.player(1, "Ann")];
    let board = advance(&ann, ann[0].run("pig").await.public(), 2).await;
    bot.crash_and_restart().await;
    assert_eq!(finish(&ann, board.clone()).await.id, board.id);
    table(&ann[0], json!({ "game": "pig" })).await.shows(" Ann ");
    ann[0].run("verify").await.public().shows("nobody altered the dice");
}

#[tokio::test]
async fn a_double_press_counts_once_and_a_stale_press_repaints() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let board = ann.run("race").await.public();
    let presses = [ann.send_press(&board, "Roll"), ann.send_press(&board, "Roll")];
    for press in presses {
        answer(press).await;
    }
    let after = bot.discord.until_shown(&board, "turn 2 of 6").await;
    bot.discord.world().restore(board.clone());
    assert_eq!(ann.play(&board, "Roll").await.buttons(), after.buttons());
    assert_eq!(
        bot.folder.count("SELECT count(*) FROM entries WHERE entry = 'move 0 roll'").await,
        1
    );
}

#[tokio::test]
async fn a_second_start_is_refused_with_a_link_and_a_way_out() {
    for offers_responses in [true, false] {
        let bot = Bot::fresh().await;
        bot.discord.world().offers_responses = offers_responses;
        let [ann, bob] = ann_and_bob(&bot.discord);
        let board = ann.run("pig").await.public();
        crate::standin::eventually("the link", async || {
            let refusal = ann.run("quispe").await.private("already in a game");
            refusal.has(&format!("/100/{}", board.id)).then_some(())
        })
        .await;
        bob.at(101).run("quispe").await.public();
        bob.in_guild(None, 102).run("quispe").await.public();
    }
}

#[tokio::test]
async fn bad_input_is_refused_privately_and_changes_nothing() {
    let bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let other_bot = json!({ "id": "55", "username": "other", "bot": true });
    for (command, options, cause) in [
        ("pig", json!({ "limit": 0 }), "`limit` must be a positive whole number"),
        ("pig", json!({ "target": 70 }), "`target` must be one of 100, 50"),
        ("pig", json!({ "limit": 20, "computer": "perfect" }), "don't go together"),
        (
            "pig",
            json!({ "opponent": bob.user(), "players": 3 }),
            "`opponent` and `players` don't go together",
        ),
        ("pig", json!({ "opponent": ann.user() }), "can't challenge yourself"),
        ("pig", json!({ "opponent": other_bot }), "Other bots"),
        ("quispe", json!({ "rounds": -1 }), "from 1 to 100"),
        ("race", json!({ "players": 5 }), "from 2 to 4"),
        ("roll", json!({ "count": 21 }), "from 1 to 20"),
        ("nonsense", json!({}), "no such command"),
        ("board", json!({}), "No game is running"),
        ("stop", json!({}), "No game is running"),
    ] {
        ann.command(command, options).await.private(cause);
    }
    let this_bot = json!({ "id": APPLICATION.to_string(), "username": "Dicehall", "bot": true });
    let board = ann.command("pig", json!({ "opponent": this_bot })).await.public();
    bob.press(&board, "Roll").await.private("You're not playing");
    bob.press(&board, "Quit").await.private("You're not playing");
    bob.run("stop").await.private("Manage Messages");
    for (id, cause) in [
        ("d1:1:0:move:hold", "You have not rolled the dice yet."),
        ("d1:1:0:move:pass", "I don't understand"),
        ("d1:1:0:hint", "practice"),
        ("d1:1:0:pick:2", "don't know that button"),
        ("d1:77:0:move:roll", "no such finished game"),
        ("who knows", "don't know that button"),
    ] {
        answer(ann.send_id(&board, id)).await.private(cause);
    }
    assert_eq!(bot.discord.current(&board), board);
    assert_eq!(
        bot.folder
            .count("SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM entries)")
            .await,
        1
    );
}

#[tokio::test]
async fn quit_asks_first_only_where_it_would_cost_a_loss() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    ann.play(&ann.run("pig").await.public(), "Quit").await.shows("called off");

    let board = ann.play(&ann.run("pig").await.public(), "Roll").await;
    let question = ann.press(&board, "Quit").await.private("counts as a loss");
    ann.press(&question, "Play on").await.private("Nothing changed");
    ann.press(&question, "Forfeit").await.private("You left");
    bot.discord.until_shown(&board, "Computer wins").await;
    table(&ann, json!({})).await.shows("Ann · no wins yet");
}

#[tokio::test]
async fn board_moves_the_game_down_and_retires_the_old_message() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let old = ann.run("race").await.public();
    let new = ann.run("board").await.public();
    let retired = bot.discord.until_shown(&old, "This game has moved").await;
    assert!(retired.buttons().is_empty() && retired.hash() == old.hash());
    ann.press(&old, "Roll").await.public().shows(&format!("/{}", new.id));
    ann.play(&new, "Roll").await.shows("turn 2 of 6");
}

#[tokio::test]
async fn practice_offers_hints_and_the_board_names_the_perfect_computer() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let board = ann
        .command("pig", json!({ "seed": 3, "computer": "perfect", "target": 50 }))
        .await
        .public();
    assert!(board.shows("perfect Computer").button("Hint").is_none());
    let board = ann.play(&board, "Roll").await;
    ann.press(&board, "Hint").await.private("Best: Roll").shows("Hold: ");
    finish(&[ann], board).await;
}

#[tokio::test]
async fn loose_dice_roll_beside_a_game_and_only_their_owner_rerolls() {
    let bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    ann.run("pig").await.public();
    let dice = bob.command("roll", json!({ "count": 20 })).await.public();
    let faces: Vec<u32> =
        dice.buttons().iter().map(|(label, _)| label[3..].parse().unwrap()).collect();
    assert_eq!(faces.len(), 20);
    dice.shows(&format!("Total: {}\n", faces.iter().sum::<u32>()));
    answer(ann.send_id(&dice, dice.buttons()[19].1)).await.private("someone else");
    let rerolled = answer(bob.send_id(&dice, dice.buttons()[19].1)).await.public();
    rerolled.shows("these places: 20");
    assert_eq!(rerolled.buttons()[0].0, dice.buttons()[0].0);
}
