//! How a command's options are declared. Discord's registration and the terminal both read these.

#[derive(Clone, Copy, Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub about: &'static str,
    pub kind: OptionKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionKind {
    Flag,
    Integer,
    /// An integer from the first to the second.
    Range(i64, i64),
    /// A positive integer that changes how the casual Computer plays, which makes a game practice.
    Handicap,
    Numbers(&'static [i64]),
    Words(&'static [&'static str]),
    /// The command name of a game in the list.
    Game,
    Text,
    User,
}

impl OptionSpec {
    pub const fn new(name: &'static str, kind: OptionKind, about: &'static str) -> Self {
        Self { name, about, kind }
    }
}
