//! How fast a game is played.

/// How many slow games a person may have in one server.
pub const MOST_SLOW_GAMES: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    /// Everyone is there, and each move has a short clock.
    #[default]
    Live,
    /// Each whole turn has a day. It takes none of a channel's tables.
    Slow,
}
