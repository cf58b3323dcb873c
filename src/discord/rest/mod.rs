//! Everything that is sent to Discord over HTTP.
//!
//! serenity builds each request and reads each reply. `docs/architecture.md` says why its client is not used.

mod api;
mod call;
mod client;
mod command_ids;
mod error;
mod ids;
mod limits;
mod markdown;
mod message;
mod parts;
mod responder;
mod throttle;
mod token;
mod warnings;

pub use self::api::{Api, Faces};
pub use self::call::Call;
pub use self::client::{Rest, backoff, read};
pub use self::error::{RestError, code};
pub use self::markdown::NameStyle;
pub use self::message::Message;
pub use self::responder::{FIRST_ANSWER, Landing, Responder};
pub use self::token::InteractionToken;
