//! What people can ask for: slash commands and button ids, parsed into the model's types. Pure.

mod action;
mod audience;
pub mod commands;

pub use action::{Action, ContestVerb, MOST_LOOSE_DICE, Picks, Verb};

pub use audience::Audience;
