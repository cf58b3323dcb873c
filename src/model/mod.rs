//! What the program is about: people, places, games in channels, and what can be asked of them.
//! Pure.

mod action;
pub mod commands;
mod ids;
mod meta;
pub mod text;

pub use action::{Action, MOST_LOOSE_DICE, Picks, Verb, Version};
pub use ids::{
    ChannelId, GameId, GuildId, MessageId, Moment, Name, Person, Place, UserId, is_right_to_left,
    printable,
};
pub use meta::{GameMeta, Gathering, Identity, Player, Sleep, Stage};
