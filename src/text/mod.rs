//! What a message is made of, in no language and no markup: words, names, numbers, moments and
//! controls. Each front end renders these its own way. Only the Fluent files hold words.

mod block;
mod catalogue;
mod controls;
mod gaps;
mod language;
mod line;
mod moment;
mod name;
mod number;
mod phrasebook;
mod render;
pub mod unicode;
pub mod words;

pub use block::Block;
pub use controls::{Button, Controls, MOST_MENU_ITEMS, Menu, MenuItem, Style};
pub use gaps::gaps;
pub use language::Language;
pub(crate) use line::row;
pub use line::{Line, Link, Mention};
pub use moment::Moment;
pub use name::Name;
pub use number::Number;
pub use phrasebook::{Phrasebook, computer_names, language_name};
pub use render::{Markup, Plain, digits};
pub use words::Phrase;
pub(crate) use words::say;
