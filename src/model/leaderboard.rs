//! What the leaderboards and `/stats` are made of.

use std::ops::{Range, RangeInclusive};

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::ranking::Listing;
use super::rating::Rating;
use super::{GameRef, GuildId, Mistake, Period, Person, PuzzleRecord, UserId};
use crate::games::skill::Skill;
use crate::games::{self, Ranking, Spec, Unit};
use crate::rules::Verdict;
use crate::text::{Moment, Phrase, words};

/// The rows of a page, and of each game where all are shown.
pub const PAGE: u32 = 10;
pub const TOP: u32 = 3;
pub const CHAMPIONS_NAMED: u32 = 4;
/// How many games `/stats` takes for someone's present form.
pub const RECENT_GAMES: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LeaderboardChoice {
    pub game: Option<&'static Spec>,
    pub period: Period,
    pub by: Option<By>,
    /// From 0.
    pub page: u32,
}

/// Its words are in commands and button ids, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum By {
    Wins,
    Points,
    Rating,
    Skill,
}

/// What has a leaderboard and is no game. Its words are in commands and button ids, so they never
/// change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Competition {
    Daily,
    Tournament,
}

impl Competition {
    pub fn name(self) -> Phrase {
        match self {
            Self::Daily => words::DAILY,
            Self::Tournament => words::TOURNAMENT,
        }
    }
}

impl By {
    pub fn name(self) -> Phrase {
        match self {
            Self::Wins => words::ORDER_WINS,
            Self::Points => words::ORDER_POINTS,
            Self::Rating => words::ORDER_RATING,
            Self::Skill => words::ORDER_SKILL,
        }
    }

    /// The order that `choice` asks of this game.
    fn of(spec: &'static Spec, choice: LeaderboardChoice) -> Result<Self, Mistake> {
        match (choice.by, spec.ranking) {
            (Some(By::Wins), _) | (None, Ranking::Wins) => Ok(Self::Wins),
            (Some(By::Points) | None, Ranking::Points(_)) => Ok(Self::Points),
            (Some(By::Points), Ranking::Wins) => Err(Mistake::NoPoints(spec)),
            (Some(By::Rating), _) if !spec.rated => Err(Mistake::NoRating(spec)),
            (Some(By::Rating), _) if choice.period != Period::All => {
                Err(Mistake::RatingHasNoPeriod)
            }
            (Some(By::Rating), _) => Ok(Self::Rating),
            (Some(By::Skill), _) if spec.solved_seats.is_none() => Err(Mistake::NoSkill(spec)),
            (Some(By::Skill), _) => Ok(Self::Skill),
        }
    }
}

impl LeaderboardChoice {
    /// The rows that it asks for of each leaderboard, counted from 1.
    pub fn positions(self) -> RangeInclusive<u32> {
        let skipped = self.page.saturating_mul(PAGE);
        let count = if self.game.is_some() { PAGE } else { TOP };
        skipped.saturating_add(1)..=skipped.saturating_add(count)
    }

    /// Whether it asks for the top of each [`Competition`] too. Those go by wins.
    pub fn includes_competitions(self) -> bool {
        self.game.is_none() && self.by.is_none_or(|by| by == By::Wins)
    }

    /// The leaderboards that it asks for. Among all games, those that lack its order are left out.
    pub fn orders(self) -> Result<Vec<(&'static Spec, By)>, Mistake> {
        let specs = self.game.map_or(games::ALL.to_vec(), |spec| vec![spec]);
        let mut orders = Vec::new();
        let mut first_mistake = None;
        for spec in specs {
            match By::of(spec, self) {
                Ok(order) => orders.push((spec, order)),
                Err(mistake) => first_mistake = first_mistake.or(Some(mistake)),
            }
        }
        match first_mistake {
            Some(mistake) if orders.is_empty() => Err(mistake),
            _ => Ok(orders),
        }
    }
}

#[derive(Clone, Debug)]
pub struct LeaderboardQuery {
    pub guild: GuildId,
    pub spec: &'static Spec,
    pub span: Range<Moment>,
    pub order: By,
    /// The rows wanted, counted from 1.
    pub positions: RangeInclusive<u32>,
    /// The caller's own row is given too, even if it is outside `positions`.
    pub caller: UserId,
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
    pub rating: Option<Rating>,
}

impl Totals {
    /// The games that counted as a win, a draw or a loss.
    pub fn contested(&self) -> u32 {
        self.wins + self.draws + self.losses
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub listing: Listing,
    pub person: Person,
    pub is_caller: bool,
    pub totals: Totals,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Leaderboard {
    pub spec: &'static Spec,
    pub order: By,
    /// How many players it has in all.
    pub listed: u32,
    /// The page asked for, and the caller's row wherever it is.
    pub rows: Vec<Row>,
    /// The best sheet ever filled in here, in a game of sheets.
    pub record: Option<(Person, i64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerRecord {
    pub totals: Totals,
    pub skill: Skill,
    /// In their last [`RECENT_GAMES`] games.
    pub recent_skill: Skill,
    /// The mean luck of a game, in each unit that their games were reviewed in.
    pub luck: Vec<(Unit, f64)>,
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

/// A finished game in which someone had a seat and a die was thrown.
#[derive(Clone, Debug, PartialEq)]
pub struct RecentGame {
    pub game: GameRef,
    pub spec: &'static Spec,
    pub seats: u32,
    pub verdict: Option<Verdict>,
}

impl RecentGame {
    pub fn has_review(&self) -> bool {
        self.spec.solved_seats.is_some_and(|most| self.seats as usize <= most)
    }
}

/// Everything that `/stats` shows of one player.
#[derive(Clone, Debug, PartialEq)]
pub struct Stats {
    pub player: Person,
    pub records: Vec<(&'static Spec, PlayerRecord)>,
    /// Newest first.
    pub recent: Vec<RecentGame>,
    pub daily: DailyRecord,
    pub puzzles: PuzzleRecord,
    pub tournaments_won: u32,
}

/// One player's, over all days of the daily.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DailyRecord {
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    pub best_streak: u32,
}

/// One page of a competition's leaderboard.
#[derive(Clone, Debug)]
pub struct CompetitionQuery {
    pub guild: GuildId,
    pub span: Range<Moment>,
    /// From 0.
    pub page: u32,
    /// Their own row is given too, even if it is on another page.
    pub caller: Option<UserId>,
}

/// A line of a competition's leaderboard, which is ranked by `F`.
#[derive(Clone, Debug, PartialEq)]
pub struct CompetitionRow<F> {
    pub person: Person,
    pub position: u32,
    pub rank: u32,
    /// How many people have this rank.
    pub level: u32,
    /// How many people the whole leaderboard has.
    pub listed: u32,
    pub figures: F,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DailyFigures {
    pub days_won: u32,
    /// The mean of their days, in thousandths.
    pub share_right: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TournamentFigures {
    pub wins: u32,
    /// Wins included.
    pub podiums: u32,
}

/// One page of a competition's leaderboard, and perhaps the caller's row from another.
#[derive(Clone, Debug, PartialEq)]
pub enum CompetitionRows {
    Daily(Vec<CompetitionRow<DailyFigures>>),
    Tournament(Vec<CompetitionRow<TournamentFigures>>),
}

impl CompetitionRows {
    pub fn competition(&self) -> Competition {
        match self {
            Self::Daily(_) => Competition::Daily,
            Self::Tournament(_) => Competition::Tournament,
        }
    }

    /// How many people the whole leaderboard has.
    pub fn listed(&self) -> u32 {
        match self {
            Self::Daily(rows) => rows.first().map_or(0, |row| row.listed),
            Self::Tournament(rows) => rows.first().map_or(0, |row| row.listed),
        }
    }
}

/// Those with the most wins: over people in all games, or of the daily.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Champions {
    /// The first few of them.
    pub people: Vec<Person>,
    pub count: u32,
    pub wins: u32,
}

impl Champions {
    /// From the first page of the daily's leaderboard. Nobody, unless a day was won.
    pub fn of_daily(rows: &[CompetitionRow<DailyFigures>]) -> Self {
        let Some(first) = rows.first().filter(|first| first.figures.days_won > 0) else {
            return Self::default();
        };
        let named = rows.iter().take(first.level.min(CHAMPIONS_NAMED) as usize);
        Self {
            people: named.map(|row| row.person.clone()).collect(),
            count: first.level,
            wins: first.figures.days_won,
        }
    }
}
