//! What the leaderboards and `/stats` are made of.

use super::{GuildId, Moment, Name, UserId};

/// An average on less play than this is provisional.
pub const SETTLED_ROUNDS: u32 = 10;
pub const SETTLED_DECISIONS: u32 = 50;
/// Points per round are ordered as if everyone had also played this many rounds at par.
pub const PRIOR_ROUNDS: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Wins,
    Points { par: f64 },
    Rating,
    Skill,
}

#[derive(Clone, Copy, Debug)]
pub struct TableQuery {
    pub guild: GuildId,
    pub game: &'static str,
    pub since: Moment,
    pub order: Order,
    pub caller: UserId,
    pub skip: u32,
    pub take: u32,
}

/// One player's sums in one game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Totals {
    pub games: u32,
    pub wins: u32,
    pub wins_over_people: u32,
    pub draws: u32,
    pub losses: u32,
    pub points: i64,
    pub rounds: u32,
    pub feats: u32,
    pub highest: Option<i64>,
    pub lowest: Option<i64>,
    pub decisions: u32,
    pub cost: f64,
    pub rating: Option<i64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// From 1.
    pub position: u32,
    pub name: Name,
    pub is_caller: bool,
    pub totals: Totals,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Leaderboard {
    pub listed: u32,
    /// The page asked for, and the caller's row wherever it is.
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerRecord {
    pub totals: Totals,
    /// The mean luck of a solved game.
    pub luck: Option<f64>,
    /// `w`, `d` or `l` for each counted game, oldest first.
    pub form: Option<String>,
    /// Games in which they placed above, level with and below the caller.
    pub above: u32,
    pub level: u32,
    pub below: u32,
}

impl PlayerRecord {
    /// The run of wins that is still going, and the longest.
    pub fn streaks(&self) -> (usize, usize) {
        let runs = || self.form.as_deref().unwrap_or_default().split(['d', 'l']).map(str::len);
        (runs().next_back().unwrap_or(0), runs().max().unwrap_or(0))
    }
}
