//! Tournaments: many people's runs on the same dice.

mod dice;
mod faults;
mod heats;
mod hundred;
mod stopping;
mod upgrade;

use serde_json::json;

use crate::standin::{Bot, Player, Shown, World};

/// Plays up to `moves` plain moves of a run, and gives every board that it showed.
pub async fn play_run(player: &Player, board: Shown, moves: usize) -> Vec<Shown> {
    let mut boards = vec![board];
    while boards.len() <= moves {
        let board = boards.last().unwrap();
        let Some(verb) =
            ["hold", "keep", "box", "roll"].into_iter().find(|v| board.verb(v).is_some())
        else {
            break;
        };
        boards.push(player.tap(board, verb).await.shown());
    }
    boards
}

async fn whole_run(player: &Player, public: &Shown) -> Shown {
    let first = player.press(public, "Play").await.shown();
    assert!(first.private, "{first:#?}");
    let last = play_run(player, first, 100).await.pop().unwrap();
    last.shows("Your score");
    last
}

fn number(board: &Shown) -> u64 {
    let footer = board.body["embeds"][0]["footer"]["text"].as_str().unwrap();
    footer.split(' ').find_map(|word| word.strip_prefix('#')?.parse().ok()).unwrap()
}

fn score(finished_run: &Shown) -> i64 {
    finished_run.word_after("Your score:").replace(',', "").parse().unwrap()
}

/// The first player opens it, and everyone is in its first heat.
pub async fn started(players: &[Player], game: &str, heats: u32) -> Shown {
    let options = json!({ "game": game, "rounds": heats });
    let mut lobby = players[0].command("tournament", options).await.public();
    for player in &players[1..] {
        lobby = player.caught_up(&lobby, player.tap(&lobby, "join").await).await;
    }
    players[0].caught_up(&lobby, players[0].tap(&lobby, "start").await).await
}

/// The announcements so far that say `text`. They are plain text, and boards are not.
fn announcements(world: &World, text: &str) -> Vec<Shown> {
    let says_it = |message: &&Shown| {
        !message.private && message.body["embeds"][0].is_null() && message.has(text)
    };
    world.messages.values().filter(says_it).cloned().collect()
}

async fn posted(bot: &Bot, text: &str) -> Shown {
    bot.discord.until(text, |world| announcements(world, text).pop()).await
}

fn pings(announcement: &Shown, player: &Player) -> bool {
    let users = announcement.body["allowed_mentions"]["users"].as_array();
    users.is_some_and(|users| users.contains(&json!(player.id.to_string())))
}

fn three(bot: &Bot) -> [Player; 3] {
    [(1, "Ann"), (2, "Bob"), (3, "Cy")].map(|(number, name)| bot.discord.player(number, name))
}
