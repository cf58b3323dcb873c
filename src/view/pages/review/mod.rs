//! `/review`, and the pages behind its buttons.

mod details;
mod mistakes;
mod opening;
mod reviewed;
mod summary;

pub use details::review_details;
pub use reviewed::Reviewed;
pub use summary::review;
