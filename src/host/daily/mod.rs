//! The daily. Each request reads what it needs, and only its writes visit the loop.

mod days;
mod messages;
mod play;
mod posts;
mod reports;
mod schedule;

pub use days::close_due;
pub(super) use days::close_if_due;
pub use messages::{forget_message, note_message, to_repaint};
pub(super) use play::{play, press};
pub use posts::{Post, Sending, begin_post, due_posts, end_post, lose_channel, unconfirmed_posts};
pub(super) use reports::{record, standings};
pub use schedule::schedule_changed;
pub(super) use schedule::{posting_status, start_posting, stop_posting};
