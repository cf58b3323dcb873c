//! Saying why a request changed nothing.

use crate::model::{MessageId, Moment, Place, Refusal};
use crate::view::{Line, Span, View, say};

pub fn refusal(refusal: &Refusal) -> View {
    View::remark(line(refusal))
}

fn line(refusal: &Refusal) -> Line {
    say![match refusal {
        Refusal::Command(bad) => return say![bad.to_string()],
        Refusal::Illegal(illegal) => return say![illegal.to_string()],
        Refusal::OutOfTurn(mover) => return say!["It is not your turn. It is ", mover, "'s."],
        Refusal::ChannelTaken { title, board, deadline } =>
            return channel_taken(title, *board, *deadline),
        Refusal::Meaningless(why) => return say![why.clone()],
        Refusal::NotSaved(error) => {
            return say![format!(
                "That could not be saved, because {error}. Nothing changed, and the clocks are \
                     stopped. Try again soon."
            )];
        }
        Refusal::NotRead(error) =>
            return say![format!("That could not be read, because {error}.")],
        Refusal::NotLive => "The game is over.",
        Refusal::Crashed =>
            "Something went wrong inside the bot, and it is in the log. Nothing changed.",
        Refusal::NoGame => "No game is running here. `/help` lists the games.",
        Refusal::Spectator => "You are not playing in this game.",
        Refusal::AlreadyLeft => "You have left this game.",
        Refusal::AlreadySeated => "You have already joined.",
        Refusal::AlreadyAgreed => "You have already agreed. The others have yet to accept.",
        Refusal::AlreadyStarted => "Too late: the table is full, or the game has already started.",
        Refusal::NotInvited => "This invitation is for someone else.",
        Refusal::NotOpener => "Only the person who opened the lobby can do that.",
        Refusal::TooFewSeats =>
            "A game needs two players. Wait for someone to join, or add the Computer.",
        Refusal::MayNotStop =>
            "Only whoever opened this game, or someone with Manage Messages who has no seat in it, can stop it.",
        Refusal::NoHint => "Hints are for practice games, when you have a choice to make.",
        Refusal::NobodyToRematch => "Nobody from that game is left to play again.",
        Refusal::NotYourButton => "That button belongs to someone else.",
        Refusal::UnknownButton => "I do not know that button. `/board` shows the running game.",
        Refusal::StillRunning => "That game is still running. Ask again when it is over.",
        Refusal::UnknownGame =>
            "There is no such finished game here. A game's number is at the foot of its board.",
        Refusal::NothingPlayed =>
            "That game ended before its first die, so there is nothing to show.",
        Refusal::SetAside =>
            "That game's record is damaged, so it was set aside. The channel is free for a new game.",
        Refusal::NotInServer =>
            "That works only in a server. Games in a direct message are on no leaderboard, but `/stats` shows them.",
        Refusal::NotManager => "You need the Manage Server permission for that.",
        Refusal::NoSuchPlayer => "That player has not played in this server.",
        Refusal::AmbiguousName =>
            "More than one player has that name. Use `player`, which also takes a user id.",
        Refusal::NoClocks => "The terminal has no clocks.",
        Refusal::NoRandomness =>
            "The system gave no random numbers, so no fair game can start. Try again soon.",
        Refusal::Flooding => "You are going too fast. Wait a moment and try again.",
        Refusal::JustFound =>
            "Too late: the number has just been found. `/guess` starts a new game.",
        Refusal::AlreadyExporting => "Your export is already on its way.",
        Refusal::Overloaded | Refusal::Outdated =>
            "The bot is too busy just now. Nothing changed; try again in a moment.",
        Refusal::ShuttingDown =>
            "The bot is shutting down. Nothing changed; try again when it is back.",
    }]
}

fn channel_taken(title: &str, board: Option<(Place, MessageId)>, deadline: Option<Moment>) -> Line {
    let mut line = say![format!("A game of {title} is already running here")];
    line = match board {
        Some((place, message)) => say![line, ": ", Span::Link(place, message), "\n"],
        None => say![line, ". "],
    };
    if let Some(deadline) = deadline {
        line = say![
            line,
            "Its clock expires ",
            Span::Time(deadline),
            ", and an idle game ends by itself. "
        ];
    }
    line.and("`/stop` ends it, for a player or a moderator. `/board` shows it again.")
}
