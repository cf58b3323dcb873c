//! Who took which place, and what the leaderboards count for it.

use serde::{Deserialize, Serialize};

use super::{Closing, Game, Roster, Seat, Tally};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Ending {
    /// By its own rules.
    Played,
    /// Too few were left to play on.
    Forfeit,
    /// With no result.
    Closed(Closing),
}

/// What a game counts as for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// First place alone.
    Win,
    /// First place shared.
    Draw,
    /// Any other place.
    Loss,
}

/// How one seat finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// The seat.
    pub seat: Seat,
    /// From 1. Equal seats share a place.
    pub place: usize,
    /// `None` where the place counts as neither a win, a draw nor a loss.
    pub verdict: Option<Verdict>,
    /// Whether it came first, ahead of a person who had their chance to play.
    pub over_people: bool,
    /// The seat's figures.
    pub tally: Tally,
}

/// The result of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// How it ended.
    pub ending: Ending,
    /// In seat order. A closed game has none, nor has a seat that left before the first die.
    pub standings: Vec<Standing>,
}

impl Outcome {
    pub(super) fn of(game: &impl Game, roster: &Roster, ending: Ending) -> Self {
        if matches!(ending, Ending::Closed(_)) {
            return Self { ending, standings: Vec::new() };
        }
        let took_part = |seat: &Seat| roster.is_playing(*seat) || roster.forfeits.contains(seat);
        let seats: Vec<Seat> = roster.seats().filter(took_part).collect();
        // Whoever stayed beats whoever left, and a later leaver beats an earlier one.
        let merit = |seat: Seat| match roster.forfeits.iter().position(|&left| left == seat) {
            Some(order) if !game.is_open_ended() => (false, order as i64),
            _ => (true, game.tally(seat).rank),
        };
        let merits: Vec<(bool, i64)> = seats.iter().copied().map(merit).collect();
        let best = merits.iter().max();
        let shared = merits.iter().filter(|&merit| Some(merit) == best).count() > 1;
        let contested = seats.len() > 1 && !game.is_open_ended();
        // Beating only seats that left before their turn earns nothing.
        let had_chance = |seat: Seat| {
            roster.had_turn(seat) || (ending == Ending::Played && roster.is_playing(seat))
        };

        let standing = |(&seat, merit): (&Seat, &(bool, i64))| {
            let place = 1 + merits.iter().filter(|&other| other > merit).count();
            let mut rivals =
                seats.iter().copied().filter(|&other| other != seat && had_chance(other));
            let earned = had_chance(seat) && rivals.clone().next().is_some();
            let verdict = match place {
                _ if !contested => None,
                1 if !earned => None,
                1 if shared => Some(Verdict::Draw),
                1 => Some(Verdict::Win),
                _ => Some(Verdict::Loss),
            };
            let over_people =
                verdict == Some(Verdict::Win) && rivals.any(|rival| !roster.is_computer(rival));
            Standing { seat, place, verdict, over_people, tally: game.tally(seat) }
        };
        Self { ending, standings: seats.iter().zip(&merits).map(standing).collect() }
    }

    /// The seats in first place.
    pub fn leaders(&self) -> impl Iterator<Item = &Standing> {
        self.standings.iter().filter(|standing| standing.place == 1)
    }

    /// The seat that is alone in first place.
    pub fn winner(&self) -> Option<&Standing> {
        if self.leaders().count() == 1 { self.leaders().next() } else { None }
    }
}
