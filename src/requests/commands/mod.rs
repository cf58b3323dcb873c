//! The slash commands, as Discord and the terminal both take them.

mod command;
mod invocation;
mod list;
mod opening;
mod options;
mod spec;

pub use command::{Command, Whom};
pub use invocation::{Account, BadCommand, Invocation, OptionValue};
pub use list::{all, find, parse};
pub use options::{Choices, OptionKind, OptionSpec, Suggestion};
pub use spec::{CommandSpec, Scope};
