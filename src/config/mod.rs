//! The owner's settings, and what both front ends need of the console.

pub mod env_file;
mod error;
pub mod input;
mod other_token;
pub mod output;
mod settings;
pub mod signals;
mod token;
mod variables;

pub use self::error::BadConfig;
pub use self::other_token::OtherToken;
pub use self::settings::{Config, Hosting};
pub use self::token::Token;
