//! Every message that is not a board. Pure: the host fetches, and these only word it.

mod channel;
mod data;
mod help;
mod hint;
mod leaderboard;
mod own_games;
mod proof;
mod puzzles;
mod refusal;
mod review;
mod roll;
mod sheet;
mod stats;

pub use channel::{joined, settings, table_label, which_table};
pub use data::{confirm_erase, confirm_forfeit, confirm_remove, confirm_reset, export};
pub use help::{commands, help, manager_commands, rules, terminal_commands, tournament_rules};
pub use hint::hint;
pub use leaderboard::{competition_leaderboard, leaderboard};
pub use own_games::own_games;
pub use proof::proof;
pub use puzzles::{puzzle, puzzle_gone, puzzle_verdict};
pub use refusal::{bad_command, refusal};
pub use review::{Reviewed, retry, review, review_details};
pub use roll::roll;
pub use sheet::sheet;
pub use stats::{recent_game, stats};
