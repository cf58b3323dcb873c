use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Parser, Subcommand, value_parser};

/// A Discord bot for dice games. With no command it hosts if it has a token, and plays here if not.
#[derive(Debug, Parser)]
#[command(name = "dicehall", version)]
pub struct Args {
    #[command(subcommand)]
    pub call: Option<Task>,
}

impl Args {
    /// Reads the command line, on which `play` may be left out before a game or its own flags.
    pub fn read() -> Self {
        let mut words: Vec<_> = std::env::args_os().collect();
        let first = words.get(1).and_then(|word| word.to_str());
        let begins_play = |word: &str| {
            let flag = word.split('=').next();
            matches!(word, "daily" | "puzzle")
                || matches!(flag, Some("--name" | "--dice" | "--language"))
        };
        if first.is_some_and(|word| begins_play(word) || crate::games::find(word).is_some()) {
            words.insert(1, "play".into());
        }
        Self::parse_from(words)
    }
}

#[derive(Debug, Subcommand)]
pub enum Task {
    /// Ask for the bot's token, check it, save it in .env, and print the invite link
    Setup,
    /// Host games on Discord
    Serve,
    /// Play in the terminal, with the same commands as on Discord. "dicehall pig" is short for "dicehall play pig"
    Play {
        /// Your name, so that it is not asked
        #[arg(long)]
        name: Option<String>,
        /// Use these dice in order, such as 1,4,4. Makes every game practice
        #[arg(long, value_delimiter = ',')]
        dice: Option<Vec<u8>>,
        /// The language to play in, such as de or pt-BR. The keys stay the same
        #[arg(long)]
        language: Option<String>,
        /// Play this one command and exit, such as: pig limit:30
        command: Vec<String>,
    },
    /// Score a throw
    #[command(subcommand)]
    Score(Scored),
    /// Win chances under perfect play
    #[command(subcommand)]
    Odds(Position),
    /// Check an exported game. Exits 1 if it does not hold, and 2 if it cannot be read
    Verify { file: PathBuf },
    /// Say whether the bot is running, hears Discord and can save. Exits 1 if not
    Status,
    /// Check the token, the database and the commands
    Doctor,
    /// List every message that a language lacks or has wrong. Exits 1 if there is any
    Translations,
    /// Copy the database, even while the bot runs
    Backup {
        /// A folder that exists, for a dated copy; or else a new file
        target: PathBuf,
        /// How many dated copies to keep in the folder (14)
        #[arg(long, value_name = "N")]
        keep: Option<NonZeroUsize>,
    },
    /// Put a backup in the database's place, and set that aside. The bot must be stopped
    Restore {
        /// The backup, or - to read it from a pipe
        file: PathBuf,
    },
}

#[derive(Debug, Subcommand)]
pub enum Scored {
    /// Two dice, such as: 4 5
    Quispe {
        #[arg(required = true, num_args = 2, value_name = "DIE", value_parser = value_parser!(u8).range(1..=6))]
        dice: Vec<u8>,
    },
    /// Five dice, such as: 2 4 1 5 4
    Poker {
        #[arg(required = true, num_args = 5, value_name = "DIE", value_parser = value_parser!(u8).range(1..=6))]
        dice: Vec<u8>,
    },
}

#[derive(Debug, Subcommand)]
pub enum Position {
    /// Two-seat Pig, for the player on turn
    #[command(allow_negative_numbers = true)]
    Pig {
        /// What the player has banked
        score: i64,
        /// What the opponent has banked
        opponent: i64,
        /// What the player has in hand
        turn_total: i64,
        #[arg(long, default_value = "two-dice", value_parser = ["two-dice", "one-die"])]
        variant: String,
        /// 100 or 50
        #[arg(long, default_value_t = 100)]
        target: u32,
        /// Print {"roll": …, "hold": …} at full precision
        #[arg(long)]
        json: bool,
    },
}
