//! What people can ask for: slash commands and button ids, parsed into the model's types. Pure.

mod action;
mod audience;
mod button_id;
pub mod commands;
mod request;

pub use action::{
    Action, BoardVerb, Confirmation, DayVerb, EndedVerb, EntrantVerb, Page, PromptVerb, PublicVerb,
    PuzzleVerb, RetryVerb, StopVerb, TournamentVerb, Verb,
};
pub use audience::Audience;
pub use request::{Answer, Request};
