//! Anything that the host is asked, and what kind of answer it gets.

use super::commands::Command;
use super::{
    Action, Audience, DayVerb, EndedVerb, EntrantVerb, PromptVerb, PublicVerb, PuzzleVerb,
    RetryVerb, TournamentVerb, Verb,
};
use crate::model::{GameId, GameRef};

#[derive(Clone, Debug)]
pub enum Request {
    Command(Command),
    Press(Action),
    /// What was typed into this game's form.
    Submit(GameRef, String),
    /// What was typed at a game's prompt in the terminal.
    Key(String),
}

/// Where the answer goes, unless the request is refused.
///
/// Discord needs to know this before a slow answer is ready, since a placeholder fixes who sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    NewMessage(Audience),
    /// On the public board that was pressed, or in a private message that follows it. Neither needs
    /// a placeholder.
    OnBoard,
    /// On the message that was pressed, which is no public board.
    OnPage,
}

impl Request {
    pub fn answer(&self) -> Answer {
        match self {
            Self::Command(command) => Answer::NewMessage(command.audience()),
            Self::Press(action) => answer_to(action),
            Self::Submit(..) | Self::Key(_) => Answer::OnBoard,
        }
    }

    /// The run or the tournament, if the answer is a private board. Only an answer can show one.
    pub fn private_board(&self) -> Option<GameId> {
        match self {
            Self::Press(
                Action::Run { game, .. }
                | Action::Tournament(
                    game,
                    TournamentVerb::Board(PublicVerb::PlayHeat(_) | PublicVerb::Join)
                    | TournamentVerb::Entrant(EntrantVerb::Play | EntrantVerb::Next),
                ),
            ) => Some(game.id),
            _ => None,
        }
    }
}

fn answer_to(action: &Action) -> Answer {
    match action {
        Action::Game { verb, .. } => match verb {
            Verb::Board(_) | Verb::Hint => Answer::OnBoard,
            Verb::Prompt(PromptVerb::Show) | Verb::Ended(EndedVerb::Rematch) => {
                Answer::NewMessage(Audience::Channel)
            }
            Verb::Prompt(PromptVerb::Forfeit | PromptVerb::Join | PromptVerb::Stop)
            | Verb::Retry(RetryVerb::Ask(_) | RetryVerb::Answer(..)) => Answer::OnPage,
            Verb::Ended(EndedVerb::Review | EndedVerb::Details | EndedVerb::Verify)
            | Verb::Sheet
            | Verb::Retry(RetryVerb::Begin(_)) => Answer::NewMessage(Audience::Caller),
        },
        Action::Tournament(_, verb) => match verb {
            TournamentVerb::Board(_) => Answer::OnBoard,
            TournamentVerb::Entrant(EntrantVerb::Play | EntrantVerb::MyPlace) => {
                Answer::NewMessage(Audience::Caller)
            }
            TournamentVerb::Entrant(EntrantVerb::Next) | TournamentVerb::Confirm(_) => {
                Answer::OnPage
            }
        },
        Action::TournamentRematch(_) => Answer::NewMessage(Audience::Channel),
        Action::TournamentReview(_)
        | Action::PlayDaily
        | Action::Day(_, DayVerb::Play | DayVerb::MyPlace | DayVerb::Yesterday) => {
            Answer::NewMessage(Audience::Caller)
        }
        Action::Day(_, DayVerb::Answer(..) | DayVerb::Next) => Answer::OnPage,
        Action::Day(_, DayVerb::Share) => Answer::NewMessage(Audience::Channel),
        Action::Puzzle(_, PuzzleVerb::Begin) => Answer::NewMessage(Audience::Caller),
        Action::Puzzle(_, PuzzleVerb::Next | PuzzleVerb::Answer(..)) => Answer::OnPage,
        Action::Play(_) | Action::OpenTournament(_) => Answer::NewMessage(Audience::Channel),
        Action::Rules(_)
        | Action::TournamentRules(_)
        | Action::Commands
        | Action::ManagerCommands => Answer::NewMessage(Audience::Caller),
        Action::Run { .. } | Action::Page { .. } | Action::Reroll { .. } | Action::Confirm(_) => {
            Answer::OnPage
        }
    }
}
