//! Tapping dice to hold them.

use serde_json::json;

use crate::standin::{Bot, Player, Shown, answer};

/// Which dice show as held, such as `HH---`.
pub fn held(board: &Shown) -> String {
    let dice = board.body["components"][0]["components"].as_array().unwrap();
    dice.iter().map(|die| if die["style"] == 3 { 'H' } else { '-' }).collect()
}

async fn first_throw(ann: &Player) -> Shown {
    let board = ann.play(&ann.command("poker", json!({ "seed": 3 })).await.public(), "Roll").await;
    board.shows("# 3 3 1 2 1\nTwo pairs; the 3s count: 6 pts").shows("Three alike 30").clone()
}

#[tokio::test]
async fn quick_taps_all_count_and_holds_outlast_a_crash_and_the_next_throw() {
    let mut bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let board = first_throw(&ann).await;
    assert_eq!(held(&board), "-----");
    for tap in [0, 4, 1, 4].map(|die| ann.send_id(&board, board.buttons()[die].1)) {
        answer(tap).await;
    }
    let is_settled = |world: &crate::standin::World| {
        world.messages.get(&board.id).filter(|now| held(now) == "HH---").cloned()
    };
    let holding = bot.discord.until("the holds", is_settled).await;
    holding.shows("Reroll throws the other 3.");

    // Keep all must not pass for "keep these", even if it was pressed before it was greyed out.
    assert!(holding.button("Keep all").is_none());
    ann.press(&board, "Keep all").await.public().shows("2 rerolls left");

    bot.crash_and_restart().await;
    let thrown = ann.play(&holding, "Reroll").await;
    assert_eq!(held(thrown.shows("# 3 3 ").shows("1 reroll left")), "HH---");
    assert!(thrown.button("Keep all").is_some());
    let scored = ann.play(&thrown, "Reroll").await;
    scored.shows("# 3 3 ").shows("round 2 of 3").shows(" pts\n🔴 ");
    assert_eq!(held(&ann.play(&scored, "Roll").await), "-----");
}

#[tokio::test]
async fn holding_all_five_leaves_only_keep_all() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let mut board = first_throw(&ann).await;
    let reroll = board.button("Reroll").unwrap().to_owned();
    for die in 0..5 {
        board = ann.caught_up(&board, ann.tap(&board, &format!("hold:{die}")).await).await;
    }
    assert!(board.shows("All five are held").button("Reroll").is_none());
    answer(ann.send_id(&board, &reroll)).await.private("at least one die");
    ann.play(&board, "Keep all").await.shows("Ann 6");
}

#[tokio::test]
async fn released_ids_and_stored_picks_still_mean_dice_to_reroll() {
    let mut bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let board = first_throw(&ann).await;
    answer(ann.send_id(&board, "d1:1:2:picked:reroll")).await.private("at least one die");
    bot.kill().await;
    bot.folder.execute("UPDATE games SET picks = 4 + 8").await;
    let _bot = Bot::start(&bot.discord, &bot.folder, &[]).await;
    let picked = ann.caught_up(&board, answer(ann.send_id(&board, "d1:1:2:pick:4")).await).await;
    assert_eq!(held(&picked), "HH---");
    answer(ann.send_id(&picked, "d1:1:2:picked:reroll")).await;
    let rerolls = "SELECT count(*) FROM entries WHERE entry = 'move 0 reroll 3 4 5'";
    assert_eq!(bot.folder.count(rerolls).await, 1);
}
