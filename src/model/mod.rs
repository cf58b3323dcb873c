//! What the program is about: people, places, games in channels, and what can be asked of them.
//! Pure.

mod activity;
mod board_state;
mod calendar;
mod clock;
pub mod daily;
mod game_ref;
mod guild;
mod ids;
pub mod leaderboard;
mod lineup;
mod lobby;
mod loose_dice;
mod meta;
mod name_search;
mod opening;
mod pace;
mod person;
mod phase;
mod pings;
mod place;
mod progress;
mod puzzle_record;
pub mod ranking;
pub mod rating;
mod refusal;
mod saved_game;
mod session;
mod summary;
pub mod tournament;
mod waiting;
pub mod zone_search;

pub use activity::Activity;
pub use board_state::{BoardState, Sleep};
pub use calendar::{ALL_TIME, Period, Zone};
pub use clock::{Clock, SLOW_TIME, SavedClock, TO_PING_ASLEEP, Wait};
pub use game_ref::{Fingerprint, GameRef};
pub use guild::{GuildSetting, GuildSettings, Usage};
pub use ids::{
    ChannelId, DayId, GameId, GuildId, MessageId, PuzzleId, RoleId, Shard, TournamentId, UserId,
};
pub use lineup::Lineup;
pub use lobby::{Lobby, LobbyVerb};
pub use loose_dice::{LooseDice, MOST_LOOSE_DICE};
pub use meta::{Attendance, GameMeta, Identity, Player, SessionKind};
pub use name_search::TypedName;
pub use opening::{Against, FirstMove, Opening};
pub use pace::{MOST_SLOW_GAMES, Pace};
pub use person::Person;
pub use phase::Phase;
pub use pings::{Ping, Pings};
pub use place::{Place, PlaceKind, Reach};
pub use progress::{DamagedGame, Progress, Version};
pub use puzzle_record::PuzzleRecord;
pub use refusal::{DiskTrouble, Fault, Mistake, Refusal};
pub use saved_game::SavedGame;
pub use session::Session;
pub use summary::{SummaryKind, TableSummary};
