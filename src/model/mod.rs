//! What the program is about: people, places, games in channels, and what can be asked of them.
//! Pure.

mod action;
mod calendar;
mod clock;
pub mod commands;
pub mod contest;
mod guild;
mod ids;
mod lobby;
mod meta;
mod person;
mod progress;
pub mod rating;
mod refusal;
mod session;
pub mod tables;

pub use action::{Action, ContestVerb, MOST_LOOSE_DICE, Picks, Verb, Version};
pub use calendar::Zone;
pub use clock::{Clock, Wait};
pub use guild::{GuildSetting, GuildSettings, Usage};
pub use ids::{ChannelId, GameId, GuildId, MessageId, Place, Shard, UserId};
pub use lobby::{Lineup, Lobby};
pub use meta::{Attendance, GameMeta, Identity, Player, Sleep};
pub use person::Person;
pub use progress::{DamagedGame, Progress};
pub use refusal::{DiskTrouble, Refusal, TableSummary};
pub use session::{Phase, SavedGame, Session};
