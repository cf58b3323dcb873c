use std::time::Duration;

use super::{GameOption, Play, Puzzle};
use crate::rules::{BadSetup, Options, RUN_ROUNDS, Role, Setup};
use crate::text::{Line, Phrase};

/// Everything that the rest of the program knows about a game before one starts.
#[derive(Debug)]
pub struct Spec {
    /// The command, and the name in stored games.
    pub name: &'static str,
    pub title: Phrase,
    pub summary: Phrase,
    /// The rules and scores, in a few lines.
    pub rules: Phrase,
    /// The options that someone should know before sitting down.
    pub terms: fn(&Options) -> Line,
    /// The version of the rules that new games take.
    pub rules_version: u32,
    pub capacity: Capacity,
    /// The game's own options. Those for seats and dice are added to them.
    pub options: &'static [GameOption],
    /// Fills in every option that the player left out.
    pub defaults: fn(Options, Opponents) -> Options,
    pub start: fn(&Setup) -> Result<Box<dyn Play>, BadSetup>,
    /// Solves what the perfect Computer needs, with any seats. It may take a second.
    pub prepare: fn(&Options),
    pub ranking: Ranking,
    pub rated: bool,
    /// How one seat plays it alone for points, if it can be played in a tournament.
    pub run: Option<RunSpec>,
    /// The most seats with which it has a review and an accuracy, if it has them at all.
    pub solved_seats: Option<usize>,
    /// Makes a puzzle from a seed, if the game has them. It may have to solve the game first.
    pub puzzle: Option<fn(i64) -> Option<Puzzle>>,
    /// Words a count of [`Tally::feats`](crate::rules::Tally::feats), if the game has any.
    pub feats: Option<fn(u32) -> Line>,
    pub best: Best,
}

impl Spec {
    /// A ranked game under today's rules, with the defaults for whatever `options` leaves out.
    pub fn setup(&self, options: Options, opponents: Opponents, seats: Vec<Role>) -> Setup {
        let options = (self.defaults)(options, opponents);
        Setup { rules: self.rules_version, ..Setup::new(self.name, options, seats) }
    }

    /// The options of a game against the Computer, for playing it with people. One counts as chosen,
    /// and stays, if it is not the default.
    pub fn options_for_people(&self, against_computer: &Options) -> Options {
        let defaults = (self.defaults)(Options::default(), Opponents::Computer);
        let mut chosen = Options::default();
        for name in self.options.iter().map(|option| option.name) {
            if let Some(value) = against_computer.get(name)
                && Some(value) != defaults.get(name)
            {
                chosen = chosen.or(name, value.clone());
            }
        }
        (self.defaults)(chosen, Opponents::People)
    }

    pub fn points_per(&self) -> Per {
        if let Ranking::Points(per) = self.ranking { per } else { Per::Round }
    }

    pub fn is_open_to_anyone(&self) -> bool {
        matches!(self.capacity, Capacity::Open { .. })
    }
}

#[derive(Debug)]
pub struct RunSpec {
    pub rounds: u32,
    /// The rules and scores of a run, in a few lines.
    pub rules: Phrase,
    pub heat_time: Duration,
    /// How many a tournament has, unless its opener says.
    pub heats: u32,
    /// Words who had a heat's [best round](super::Hosted::best_round), and its points.
    pub best_moment: fn(Line, i64) -> Line,
}

impl RunSpec {
    /// Five rounds, which take about a minute.
    pub const fn short(rules: Phrase, best_moment: fn(Line, i64) -> Line) -> Self {
        let heat_time = Duration::from_secs(3 * 60);
        Self { rounds: RUN_ROUNDS, rules, heat_time, heats: 3, best_moment }
    }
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
    /// Anyone in the channel, with no turns. A channel holds one such game of a kind.
    Open {
        /// Refuses a second one.
        already_running: Phrase,
        /// Refuses a move that was typed just too late, and would otherwise open a new game.
        just_ended: Phrase,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponents {
    Computer,
    People,
}

/// The default order of a game's leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    Wins,
    Points(Per),
}

/// What a mean of points is taken over. [`Tally::rounds`](crate::rules::Tally::rounds) counts these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Per {
    Round,
    /// A whole game. The best of these is the server's record.
    Sheet,
}

impl Per {
    /// A mean of fewer has no rank, so that a short lucky run tops no long record.
    pub fn enough(self) -> u32 {
        match self {
            Self::Round => 30,
            Self::Sheet => 5,
        }
    }
}

/// What [`Tally::best`](crate::rules::Tally::best) is called, and which way is better.
#[derive(Clone, Copy, Debug)]
pub enum Best {
    Highest(fn(i64) -> Line),
    Lowest(fn(i64) -> Line),
}
