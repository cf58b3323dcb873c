//! `/review`, and the pages behind its buttons.

mod details;
mod mistakes;
mod opening;
mod retry;
mod reviewed;
mod summary;

pub use details::review_details;
pub use retry::retry;
pub use reviewed::Reviewed;
pub use summary::review;
