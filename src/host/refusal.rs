//! Why a request changed nothing, and how to say so.

use crate::model::commands::BadCommand;
use crate::model::{MessageId, Moment, Name, Place};
use crate::rules::Illegal;
use crate::store::StoreError;
use crate::view::{Line, Span, View, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Command(BadCommand),
    Illegal(Illegal),
    OutOfTurn(Name),
    ChannelTaken {
        title: &'static str,
        board: Option<(Place, MessageId)>,
        deadline: Option<Moment>,
    },
    NoGame,
    Spectator,
    AlreadyLeft,
    AlreadySeated,
    AlreadyAgreed,
    AlreadyStarted,
    NotInvited,
    NotOpener,
    TooFewSeats,
    MayNotStop,
    NoHint,
    NobodyToRematch,
    NotYourButton,
    UnknownButton,
    StillRunning,
    UnknownGame,
    NothingPlayed,
    SetAside,
    NotInServer,
    NotManager,
    NoSuchPlayer,
    AmbiguousName,
    NoClocks,
    /// A leaderboard that would mean nothing, and why.
    Meaningless(String),
    NotSaved(StoreError),
    NotRead(StoreError),
    NoRandomness,
    Flooding,
    Overloaded,
    ShuttingDown,
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        Self::Illegal(illegal)
    }
}

impl From<BadCommand> for Refusal {
    fn from(bad: BadCommand) -> Self {
        Self::Command(bad)
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        Self::NotRead(error)
    }
}

impl Refusal {
    pub fn view(&self) -> View {
        View::remark(self.line())
    }

    fn line(&self) -> Line {
        say![match self {
            Self::Command(bad) => return say![bad.to_string()],
            Self::Illegal(illegal) => return say![illegal.to_string()],
            Self::OutOfTurn(mover) => return say!["It is not your turn. It is ", mover, "'s."],
            Self::ChannelTaken { title, board, deadline } =>
                return channel_taken(title, *board, *deadline),
            Self::Meaningless(why) => return say![why.clone()],
            Self::NotSaved(error) => {
                return say![format!(
                    "That could not be saved, because {error}. Nothing changed, and the clocks are \
                     stopped. Try again soon."
                )];
            }
            Self::NotRead(error) =>
                return say![format!("That could not be read, because {error}.")],
            Self::NoGame => "No game is running here. `/help` lists the games.",
            Self::Spectator => "You are not playing in this game.",
            Self::AlreadyLeft => "You have left this game.",
            Self::AlreadySeated => "You have already joined.",
            Self::AlreadyAgreed => "You have already agreed. The others have yet to accept.",
            Self::AlreadyStarted => "Too late: the table is full, or the game has already started.",
            Self::NotInvited => "This invitation is for someone else.",
            Self::NotOpener => "Only the person who opened the lobby can do that.",
            Self::TooFewSeats =>
                "A game needs two players. Wait for someone to join, or add the Computer.",
            Self::MayNotStop =>
                "Only whoever opened this game, or someone with Manage Messages who has no seat in it, can stop it.",
            Self::NoHint => "Hints are for practice games, when you have a choice to make.",
            Self::NobodyToRematch => "Nobody from that game is left to play again.",
            Self::NotYourButton => "That button belongs to someone else.",
            Self::UnknownButton => "I do not know that button. `/board` shows the running game.",
            Self::StillRunning => "That game is still running. Ask again when it is over.",
            Self::UnknownGame =>
                "There is no such finished game here. A game's number is at the foot of its board.",
            Self::NothingPlayed =>
                "That game ended before its first die, so there is nothing to show.",
            Self::SetAside =>
                "That game's record is damaged, so it was set aside. The channel is free for a new game.",
            Self::NotInServer =>
                "That works only in a server. Games in a direct message are on no leaderboard, but `/stats` shows them.",
            Self::NotManager => "You need the Manage Server permission for that.",
            Self::NoSuchPlayer => "That player has not played in this server.",
            Self::AmbiguousName =>
                "More than one player has that name. Use `player`, which also takes a user id.",
            Self::NoClocks => "The terminal has no clocks.",
            Self::NoRandomness =>
                "The system gave no random numbers, so no fair game can start. Try again soon.",
            Self::Flooding => "You are going too fast. Wait a moment and try again.",
            Self::Overloaded =>
                "The bot is too busy just now. Nothing changed; try again in a moment.",
            Self::ShuttingDown =>
                "The bot is shutting down. Nothing changed; try again when it is back.",
        }]
    }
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
