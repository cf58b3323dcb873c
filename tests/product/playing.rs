//! Ways of playing that many tests share.

use std::process::Stdio;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;

use crate::standin::{Bot, Discord, Folder, Player, Shown, TOKEN, answer, binary};

pub const SECOND: Duration = Duration::from_secs(1);
pub const MISSES: &str = "SELECT count(*) FROM entries WHERE entry LIKE 'timeout%'";

pub fn ann_and_bob(discord: &Discord) -> [Player; 2] {
    [discord.player(1, "Ann"), discord.player(2, "Bob")]
}

/// Whoever the board says is on turn, or else the first player.
pub fn mover<'a>(players: &'a [Player], board: &Shown) -> &'a Player {
    let markup = board.markup().replace(['\\', '\u{2068}', '\u{2069}'], "");
    let is_bold = |player: &&Player| {
        let name = format!("**{}**", player.name);
        let tag = format!(" #{:04}**", player.id % 10_000);
        let seats = markup
            .lines()
            .filter(|line| line.starts_with(['🔵', '🔴', '🟢', '🟡', '🟣', '🟠', '🟤', '⚪']));
        seats
            .filter_map(|line| line.split_once(' '))
            .any(|(_, line)| line.starts_with(&name) || line.contains(&tag))
    };
    players.iter().find(is_bold).unwrap_or(&players[0])
}

pub fn waiter<'a>(players: &'a [Player; 2], board: &Shown) -> &'a Player {
    &players[usize::from(mover(players, board).id == players[0].id)]
}

/// A plain move that any seated game's board offers.
pub fn plain_move(board: &Shown) -> &'static str {
    let offered = ["Hold", "Keep", "Keep all", "box", "Roll", "Stop"]
        .into_iter()
        .find(|label| board.button(label).is_some());
    offered.unwrap_or_else(|| panic!("no move on:\n{}", board.text()))
}

pub async fn advance(players: &[Player], mut board: Shown, moves: usize) -> Shown {
    for _ in 0..moves {
        if board.is_over() {
            break;
        }
        board = mover(players, &board).play(&board, plain_move(&board)).await;
    }
    board
}

pub async fn finish(players: &[Player], board: Shown) -> Shown {
    let board = advance(players, board, 20_000).await;
    assert!(board.is_over());
    board
}

pub async fn solo(player: &Player, game: &str, options: Value) -> Shown {
    finish(std::slice::from_ref(player), player.command(game, options).await.public()).await
}

/// An accepted challenge.
pub async fn duel([challenger, opponent]: &[Player; 2], game: &str, mut options: Value) -> Shown {
    options["opponent"] = opponent.user();
    opponent.play(&challenger.command(game, options).await.public(), "Accept").await
}

/// A ranked game that `winner` takes by forfeit, after both have had a turn.
pub async fn beat(winner: &Player, loser: &Player, game: &str) -> Shown {
    let players = [winner.clone(), loser.clone()];
    let board = advance(&players, duel(&players, game, json!({})).await, 4).await;
    loser.run("stop").await.public();
    board
}

pub async fn guess(player: &Player, board: &Shown, typed: &str) -> crate::standin::Reply {
    let form = player.press(board, "Guess").await.form.unwrap();
    answer(player.send_form(board, &form, typed)).await
}

/// Finds the number by halving.
pub async fn find_number(player: &Player, mut board: Shown) -> Shown {
    while !board.is_over() {
        let text = board.text();
        let range = text.split_once("🔢 ").unwrap().1.lines().next().unwrap();
        let middle = range.split(" to ").map(|end| end.parse::<u32>().unwrap()).sum::<u32>() / 2;
        let reply = guess(player, &board, &middle.to_string()).await;
        board = player.caught_up(&board, reply).await;
    }
    board
}

pub async fn table(player: &Player, options: Value) -> Shown {
    player.command("leaderboard", options).await.public()
}

/// A bot whose clock between people is `seconds`, which is shorter than `/manage` allows.
pub async fn bot_with_clock(seconds: u32) -> Bot {
    let mut bot = Bot::fresh().await;
    bot.kill().await;
    let guild = crate::standin::GUILD;
    bot.folder
        .execute(&format!("REPLACE INTO guilds (id, turn_seconds) VALUES ({guild}, {seconds})"))
        .await;
    Bot::start(&bot.discord, &bot.folder, &[]).await
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    /// Standard output, and then standard error.
    pub text: String,
}

impl Ran {
    #[track_caller]
    pub fn exits(&self, code: i32, saying: &str) -> &Self {
        assert!(
            self.code == Some(code) && self.text.contains(saying),
            "expected {code} and {saying:?}, not {:?}:\n{}",
            self.code,
            self.text
        );
        self
    }
}

pub async fn run_with(folder: &Folder, args: &[&str], env: &[(&str, &str)], input: &[u8]) -> Ran {
    let mut command = folder.command(binary());
    command.args(args).envs(env.iter().copied());
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdin.take().unwrap().write_all(input).await);
    let output = child.wait_with_output().await.unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(!text.contains("panicked"), "{text}");
    Ran { code: output.status.code(), text }
}

/// Runs one of the binary's commands, with the token and the address of `discord`.
pub async fn with_token(
    discord: &Discord,
    folder: &Folder,
    call: &str,
    more: &[(&str, &str)],
) -> Ran {
    let env =
        [&[("DISCORD_API_URL", discord.url.as_str()), ("DISCORD_TOKEN", TOKEN)], more].concat();
    run_with(folder, &[call], &env, b"").await
}

/// Runs the binary in a new folder. `args` are split at spaces.
pub async fn run(args: &str, input: &str) -> Ran {
    run_with(&Folder::new(), &args.split_whitespace().collect::<Vec<_>>(), &[], input.as_bytes())
        .await
}

pub fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

/// Starts a duel in a channel of its own, and waits for its clock to run out. By then so would the
/// clock of any earlier game, if that were running.
pub async fn until_a_later_clock_runs_out(bot: &Bot) {
    let players = ann_and_bob(&bot.discord).map(|player| player.at(999));
    let board = duel(&players, "race", json!({})).await;
    bot.discord.until_shown(&board, "Time ran out for").await;
}
