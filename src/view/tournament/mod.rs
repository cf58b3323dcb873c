//! The messages of a tournament. The public ones show no score until its heat has closed.

mod announcements;
mod board;
mod parts;
mod results;
pub mod run;
mod run_list;
mod stop;

pub use announcements::{crowning, heat_opened};
pub use board::board;
pub use results::own_place;
pub use run_list::run_list;
pub use stop::{confirm_leave, confirm_stop};
