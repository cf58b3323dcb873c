//! Every message, as a value in no language and no markup. Pure: the host fetches, and a view only
//! words it.

pub mod board;
pub mod chart;
pub mod daily;
mod figures;
mod message;
pub mod pages;
pub mod people;
mod phone;
mod puzzle;
mod question;
pub mod tournament;

pub use message::{Attachment, Tone, View};
