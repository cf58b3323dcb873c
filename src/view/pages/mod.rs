//! Every message that is not a board. Pure: the host fetches, and these only word it.

mod access;
mod data;
mod help;
mod leaderboard;
mod proof;
mod refusal;
mod review;
mod roll;
mod stats;

pub use access::{missing_permissions, no_access, not_a_member};
pub use data::{cancel, confirm_erase, confirm_remove, confirm_reset, export, turn_time};
pub use help::help;
pub use leaderboard::{leaderboard, table_queries};
pub use proof::proof;
pub use refusal::refusal;
pub use review::{hint, review};
pub use roll::{reroll, roll};
pub use stats::stats;

use crate::games::Unit;

/// How amounts in a unit are written. Win chance is in percentage points.
impl Unit {
    fn scaled(self, amount: f64) -> f64 {
        if self == Self::WinChance { amount * 100.0 } else { amount }
    }

    /// A level: "52.0%" or "88.6".
    fn level(self, amount: f64) -> String {
        format!("{:.1}{}", self.scaled(amount), if self == Self::WinChance { "%" } else { "" })
    }

    /// A change: "+3.1", and never "-0.0".
    fn change(self, amount: f64) -> String {
        format!("{:+.1}", (self.scaled(amount) * 10.0).round() / 10.0 + 0.0)
    }

    fn plural(self) -> &'static str {
        if self == Self::WinChance { "points of win chance" } else { "points" }
    }
}
