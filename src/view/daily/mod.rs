//! The daily's messages. Nothing public shows a position or a move until its day has closed.

mod parts;
mod posting;
mod private;
mod public;

pub use parts::play_todays;
pub use posting::{Obstacles, post, posting_set, posting_status};
pub use private::{ask, own_result, verdict, yesterday};
pub use public::{shared, standings};
