use super::{Play, Unit};
use crate::model::commands::OptionSpec;
use crate::rules::{BadSetup, Options, Setup};

/// Everything that the rest of the program knows about a game before one starts.
#[derive(Debug)]
pub struct Spec {
    /// The command, and the name in stored games.
    pub name: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    pub rules: &'static [&'static str],
    /// The version of the rules that new games take.
    pub rules_version: u32,
    pub capacity: Capacity,
    /// The game's own options. Those for seats and dice are added to them.
    pub options: &'static [OptionSpec],
    /// Fills in every option that the player left out.
    pub defaults: fn(Options, Company) -> Options,
    pub start: fn(&Setup) -> Result<Box<dyn Play>, BadSetup>,
    /// Solves what the perfect Computer needs. It may take a second.
    pub prepare: fn(&Setup),
    pub ranking: Ranking,
    pub rated: bool,
    /// What decisions are solved in, if they can be.
    pub skill: Option<Unit>,
    /// The singular and plural for [`Tally::feats`](crate::rules::Tally::feats), if the game counts any.
    pub feats: Option<(&'static str, &'static str)>,
    pub best: Best,
}

impl PartialEq for Spec {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Spec {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capacity {
    /// From two seats to this many, taking turns.
    UpTo(usize),
    /// Anyone in the channel, typing moves into this form.
    Open(TypedMove),
}

/// How a typed move is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TypedMove {
    pub label: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Company {
    Computer,
    People,
}

/// The default order of a game's leaderboard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ranking {
    Wins,
    /// Points per round. Short records are pulled towards `par`, the mean with no reroll.
    Points {
        par: f64,
    },
}

/// What [`Tally::best`](crate::rules::Tally::best) is called, and which way is better.
#[derive(Clone, Copy, Debug)]
pub enum Best {
    Highest(&'static str),
    Lowest(&'static str),
}
