//! What a leaderboard is sorted by, and who shares a rank.

use std::cmp::Reverse;

use crate::games::Per;
use crate::games::skill::Skill;

/// An accuracy from fewer decisions than this has no rank.
pub const SETTLED_DECISIONS: u32 = 50;

/// Greater is better, field by field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    /// A record too short to be ranked is listed below all that are.
    is_ranked: bool,
    figure: i64,
    tiebreak: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listing {
    /// From 1.
    pub position: u32,
    /// Level records share one. A record too short to be ranked has none.
    pub rank: Option<u32>,
    /// What the leaderboard is sorted by. Points and accuracy are in tenths.
    pub figure: i64,
}

impl Merit {
    pub fn of_wins(over_people: u32, in_all: u32) -> Self {
        Self { is_ranked: in_all > 0, figure: over_people.into(), tiebreak: in_all.into() }
    }

    pub fn of_points(points: f64, rounds: u32, per: Per) -> Self {
        let tenths = 10.0 * points / f64::from(rounds.max(1));
        Self { is_ranked: rounds >= per.enough(), figure: tenths.round() as i64, tiebreak: 0 }
    }

    pub fn of_rating(shown: Option<i64>) -> Self {
        Self { is_ranked: shown.is_some(), figure: shown.unwrap_or(0), tiebreak: 0 }
    }

    /// No accuracy at all is listed below an accuracy of 0.
    pub fn of_skill(skill: &Skill) -> Self {
        let figure = skill.accuracy().map_or(-1, i64::from);
        Self { is_ranked: skill.decisions() >= SETTLED_DECISIONS, figure, tiebreak: 0 }
    }
}

/// Best first. Level players keep the order in which they are given.
pub fn rank<P>(mut players: Vec<(P, Merit)>) -> impl Iterator<Item = (P, Listing)> {
    players.sort_by_key(|&(_, merit)| Reverse(merit));
    let mut above = None;
    let mut rank = 0;
    (1..).zip(players).map(move |(position, (player, merit))| {
        if above != Some(merit) {
            above = Some(merit);
            rank = position;
        }
        (player, Listing { position, rank: merit.is_ranked.then_some(rank), figure: merit.figure })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn level_players_share_a_rank_and_the_unranked_come_last() {
        let players = [("a", None), ("b", Some(990)), ("c", Some(1010)), ("d", Some(1010))];
        let merits = players.map(|(name, rating)| (name, Merit::of_rating(rating)));
        let ranked: Vec<_> =
            rank(merits.into()).map(|(name, at)| (name, at.position, at.rank)).collect();
        assert_eq!(
            ranked,
            [("c", 1, Some(1)), ("d", 2, Some(1)), ("b", 3, Some(3)), ("a", 4, None)]
        );
    }
}
