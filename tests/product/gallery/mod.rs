//! Every kind of message, made by playing. The stand-in holds each to Discord's limits.
//!
//! With `DICEHALL_GALLERY` naming a file, they are saved there as Discord message objects, to be
//! rendered and looked at. `DICEHALL_LOCALE` sets their language.

mod daily;
mod games;
mod pages;
mod tournaments;

use serde_json::{Value, json};
use serenity::all::CreateAttachment;

use crate::standin::{Bot, Discord, Folder, Player, Shown};

const NAMES: [&str; 8] =
    ["Annika Berg", "Oleksandrina", "さくら", "שלום עולם", "🎲Lee🎲", "Sam", "sam", "\u{3164}"];

pub struct Gallery {
    bot: Bot,
    players: Vec<Player>,
    pub messages: Vec<(String, Shown)>,
    /// When each was kept, in Unix time. The daily skips a day.
    kept_at: Vec<i64>,
}

impl Gallery {
    pub async fn of(locale: &'static str) -> Self {
        // On a Sunday, so that the next day's post has a champion.
        let folder = Folder::new();
        folder.skip_seconds(4 * 86_400);
        let bot = Bot::start(&Discord::start().await, &folder, &[]).await;
        bot.discord.until("the pictures", |world| (world.emojis.len() == 6).then_some(())).await;
        let mut players: Vec<Player> =
            (1..).zip(NAMES).map(|(n, name)| bot.discord.player(n, name)).collect();
        for player in &mut players {
            player.locale = locale;
        }
        let mut gallery = Self { bot, players, messages: Vec::new(), kept_at: Vec::new() };
        for game in ["pig", "yacht", "quispe", "poker", "race"] {
            gallery.boards(game).await;
        }
        gallery.reviews().await;
        gallery.guess().await;
        gallery.pages().await;
        gallery.tournaments().await;
        gallery.puzzles().await;
        gallery.days().await;
        gallery.rarities().await;
        gallery.anywhere().await;
        gallery
    }

    /// One more person, who speaks the gallery's language.
    fn player(&self, number: u64, name: &str) -> Player {
        let mut player = self.bot.discord.player(number, name);
        player.locale = self.players[0].locale;
        player
    }

    fn keep(&mut self, caption: impl ToString, message: Shown) -> Shown {
        self.messages.push((caption.to_string(), message.clone()));
        self.kept_at.push(self.bot.folder.now());
        message
    }

    async fn tap(&self, player: &Player, board: &Shown, verb: &str) -> Shown {
        player.caught_up(board, player.tap(board, verb).await).await
    }

    fn save(&self, path: std::ffi::OsString) {
        let emojis = self.bot.discord.world().emojis.clone();
        let object = |((caption, message), now): (&(String, Shown), &i64)| {
            let mut object = Value::clone(&message.body);
            object["_caption"] = json!(caption);
            object["_now"] = json!(now);
            for emoji in &emojis {
                object["_files"][emoji["name"].as_str().unwrap()] = emoji["image"].clone();
            }
            for (name, bytes) in &message.files {
                object["_files"][name] =
                    json!(CreateAttachment::bytes(bytes.as_slice(), name).to_base64());
            }
            object
        };
        let objects: Value = self.messages.iter().zip(&self.kept_at).map(object).collect();
        std::fs::write(path, objects.to_string()).unwrap();
    }
}

#[tokio::test]
async fn a_two_seat_board_keeps_its_lines_and_quit_is_never_beside_or_under_roll() {
    let locale = std::env::var("DICEHALL_LOCALE").map_or("en-GB", |locale| locale.leak());
    let gallery = Gallery::of(locale).await;
    if let Some(path) = std::env::var_os("DICEHALL_GALLERY") {
        gallery.save(path);
    }

    let in_play: Vec<_> = gallery
        .messages
        .iter()
        .filter(|(caption, board)| caption.ends_with("in play") && board.verb("friends").is_none())
        .collect();
    for boards in in_play.chunk_by(|a, b| a.0 == b.0).filter(|boards| boards[0].0.starts_with('2'))
    {
        let lines = |(_, board): &&(String, Shown)| board.markup().lines().count();
        assert!(boards.iter().all(|board| lines(board) == lines(&boards[0])), "{boards:#?}");
    }
    for (_, board) in in_play {
        let spot = |verb: &str| {
            let rows = board.body["components"].as_array().unwrap().iter().enumerate();
            rows.filter_map(|(y, row)| {
                Some((
                    y,
                    row["components"]
                        .as_array()?
                        .iter()
                        .position(|b| b["custom_id"].as_str().unwrap().ends_with(verb))?,
                ))
            })
            .next()
        };
        if let (Some(roll), Some(quit)) = (spot(":roll"), spot(":quit")) {
            assert!(roll.0.abs_diff(quit.0) + roll.1.abs_diff(quit.1) > 1, "{board:#?}");
        }
    }
}
