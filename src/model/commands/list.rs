//! Every command and option. Registration, help and parsing all read this list.

use std::sync::LazyLock;

use super::{By, Period, Worded};
use crate::games::{self, Capacity, Spec};
use crate::model::MOST_LOOSE_DICE;
use crate::model::commands::{OptionKind, OptionSpec};
use crate::rules::Level;

/// Discord's integers are doubles.
const LARGEST_INTEGER: i64 = (1 << 53) - 1;

#[derive(Clone, Debug)]
pub struct CommandSpec {
    pub name: &'static str,
    pub about: &'static str,
    pub options: Vec<OptionSpec>,
    pub subcommands: Vec<CommandSpec>,
    /// Only in servers, for people with Manage Server.
    pub for_managers: bool,
}

fn command(name: &'static str, about: &'static str, options: &[OptionSpec]) -> CommandSpec {
    CommandSpec {
        name,
        about,
        options: options.to_vec(),
        subcommands: Vec::new(),
        for_managers: false,
    }
}

fn game(spec: &Spec) -> CommandSpec {
    let option = OptionSpec::new;
    let mut options = Vec::new();
    if let Capacity::UpTo(most) = spec.capacity {
        options.push(option("opponent", OptionKind::User, "Challenge someone"));
        options.push(option(
            "players",
            OptionKind::Range(2, most as i64),
            "Open a lobby with this many seats",
        ));
    }
    if spec.skill.is_some() {
        options.push(option(
            "computer",
            OptionKind::Words(Level::WORDS),
            "How the Computer plays (casual)",
        ));
    }
    options.extend(spec.options);
    if spec.skill.is_some() {
        options.push(option("practice", OptionKind::Flag, "Play with hints, off the leaderboard"));
    }
    options.push(option(
        "seed",
        OptionKind::Integer,
        "Fix the dice with this number. Makes the game practice",
    ));
    command(spec.name, spec.summary, &options)
}

pub fn all() -> &'static [CommandSpec] {
    static ALL: LazyLock<Vec<CommandSpec>> =
        LazyLock::new(|| games::ALL.iter().copied().map(game).chain(others()).collect());
    &ALL
}

fn others() -> Vec<CommandSpec> {
    let option = OptionSpec::new;
    let number = option(
        "game",
        OptionKind::Range(1, LARGEST_INTEGER),
        "The game's number (this channel's last)",
    );
    let count = option("count", OptionKind::Range(1, MOST_LOOSE_DICE as i64), "How many dice (2)");
    let leaderboard = [
        option("game", OptionKind::Game, "Which game (the top of each)"),
        option("period", OptionKind::Words(Period::WORDS), "Which results count (all)"),
        option("by", OptionKind::Words(By::WORDS), "What to order by"),
    ];
    let mydata = vec![
        command("export", "Get everything that the bot holds on you", &[]),
        command("delete", "Erase everything that the bot holds on you", &[]),
    ];
    let manage = vec![
        command(
            "clock",
            "Set how long a move may take between people",
            &[option(
                "seconds",
                OptionKind::Range(15, 24 * 60 * 60),
                "From 15 to 86400, which is a day",
            )],
        ),
        command(
            "remove",
            "Take a player off this server's leaderboards",
            &[
                option("player", OptionKind::User, "Who"),
                option(
                    "name",
                    OptionKind::Text,
                    "Their name on the leaderboard, if they have left",
                ),
            ],
        ),
        command("reset", "Start this server's leaderboards afresh", &[]),
    ];
    vec![
        command("roll", "Roll some dice, beside any game", &[count]),
        command("board", "Bring the running game to the bottom of the channel", &[]),
        command("stop", "Leave the running game, or end it as a moderator", &[]),
        command("leaderboard", "This server's tables", &leaderboard),
        command(
            "stats",
            "One player's record",
            &[option("player", OptionKind::User, "Whose record (yours)")],
        ),
        command("review", "How much of a finished game was luck, and how much skill", &[number]),
        command("verify", "Prove that a finished game's dice were not altered", &[number]),
        command(
            "help",
            "Rules and commands",
            &[option("game", OptionKind::Game, "Whose rules to show")],
        ),
        CommandSpec {
            subcommands: mydata,
            ..command("mydata", "Export or delete your own data", &[])
        },
        CommandSpec {
            subcommands: manage,
            for_managers: true,
            ..command("manage", "This server's clock and leaderboards", &[])
        },
    ]
}
