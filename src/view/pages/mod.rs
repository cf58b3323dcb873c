//! Every message that is not a board. Pure: the host fetches, and these only word it.

mod channel;
mod data;
mod help;
mod leaderboard;
mod proof;
mod refusal;
mod review;
mod roll;
mod stats;

pub use channel::{joined, settings, table_label, which_table};
pub use data::{confirm_erase, confirm_forfeit, confirm_remove, confirm_reset, export};
pub use help::{commands, help, rules, terminal_commands};
pub use leaderboard::{daily_leaderboard, leaderboard};
pub use proof::proof;
pub use refusal::{bad_command, refusal};
pub use review::{hint, review, review_details};
pub use roll::roll;
pub use stats::{recent_game, stats};

use crate::games::Unit;
use crate::text::{Line, Number, say};

/// An amount as it is shown. Win chance is in percentage points.
fn scaled(unit: Unit, amount: f64, decimals: usize) -> Number {
    Number::rounded(if unit == Unit::WinChance { amount * 100.0 } else { amount }, decimals)
}

/// "52.0%" or "88.6".
fn level(unit: Unit, amount: f64) -> Line {
    let number = scaled(unit, amount, 1);
    if unit == Unit::WinChance { say!(Percent, number) } else { number.into() }
}

/// An accuracy in whole percent. It rounds down, so that 100% means that nothing was lost.
fn accuracy(thousandths: u32) -> Line {
    say!(Percent, number = thousandths / 10)
}
