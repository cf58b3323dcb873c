//! How a match of rounds stands for the seat on turn, and so what it needs to score.

use std::ops::RangeInclusive;

use super::duel::SOLVED_ROUNDS;
use super::goal::Goal;
use crate::rules::{Game, Seat, Turns};
use crate::text::{Phrase, words};

#[derive(Clone, Debug)]
pub struct Scoreboard {
    /// The rounds after this one.
    pub rounds_after: u32,
    /// Those who are still playing. There is at least one.
    rivals: Vec<Rival>,
    /// What the mover scores by stopping now.
    in_hand: i64,
    /// The least and the most that the mover's later turns can add to this one's score.
    later: RangeInclusive<i64>,
}

#[derive(Clone, Copy, Debug)]
pub struct Rival {
    pub seat: Seat,
    /// The mover's total less theirs, as scored so far.
    pub lead: i64,
    /// Whether they are still to score in this round.
    pub is_to_move: bool,
    /// The least that they can still add.
    least_to_come: i64,
    most_to_come: i64,
}

/// What a chance of winning takes for granted. It is then the least that the mover can expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assumption {
    /// In the last round, this many rivals are still to move, and each plays only to catch the mover.
    Chased(usize),
    /// Before it, only a win that is made certain in this turn counts.
    SealsTheWin,
}

impl Assumption {
    pub fn phrase(self) -> Phrase {
        match self {
            Self::Chased(_) => words::HINT_IF_CHASED,
            Self::SealsTheWin => words::HINT_SEALS_THE_WIN,
        }
    }
}

impl Scoreboard {
    /// `None` in a run, which has no rivals.
    ///
    /// `to_come` gives the least and the most that a seat can score in so many more turns.
    pub fn of(
        game: &impl Game,
        turns: &Turns,
        rounds_after: u32,
        in_hand: i64,
        to_come: impl Fn(Seat, i64) -> RangeInclusive<i64>,
    ) -> Option<Self> {
        let mover = turns.current();
        let rival = |&seat: &Seat| {
            let is_to_move = seat > mover;
            let (least_to_come, most_to_come) =
                to_come(seat, i64::from(rounds_after) + i64::from(is_to_move)).into_inner();
            let lead = game.tally(mover).score - game.tally(seat).score;
            Rival { seat, lead, is_to_move, least_to_come, most_to_come }
        };
        let rivals: Vec<Rival> =
            turns.playing().iter().filter(|&&seat| seat != mover).map(rival).collect();
        let later = to_come(mover, rounds_after.into());
        (!rivals.is_empty()).then_some(Self { rounds_after, rivals, in_hand, later })
    }

    /// Over the best of the rivals.
    pub fn lead(&self) -> i64 {
        self.rivals.iter().map(|rival| rival.lead).min().unwrap_or(0)
    }

    /// The only rival, if what is left of the match is short enough for a duel's table.
    pub fn duel(&self) -> Option<Rival> {
        match self.rivals[..] {
            [only] if self.rounds_after < SOLVED_ROUNDS => Some(only),
            _ => None,
        }
    }

    fn is_last_round(&self) -> bool {
        self.rounds_after == 0
    }

    fn is_last_turn(&self) -> bool {
        self.is_last_round() && self.rivals.iter().all(|rival| !rival.is_to_move)
    }

    /// In the match's last turn, the score that draws level with the leader.
    pub fn score_to_draw(&self) -> Option<i64> {
        self.is_last_turn().then(|| -self.lead())
    }

    /// The mover's chance after each score, where that is known without a duel's table: in the last
    /// round, and where the dice in hand already win the match.
    ///
    /// `chance_of` gives a rival's best chance of a goal in this round.
    pub fn chance_by_score(
        self,
        chance_of: impl Fn(Seat, Goal) -> f64,
    ) -> Option<impl Fn(i64) -> f64> {
        let is_known = self.is_last_round() || self.is_won_by(self.in_hand);
        is_known.then_some(move |score| {
            if self.is_last_round() {
                self.chance_of_first(score, &chance_of)
            } else {
                f64::from(self.is_won_by(score))
            }
        })
    }

    /// What those chances take for granted, if they are not exact.
    pub fn assumption(&self) -> Option<Assumption> {
        if !self.is_last_round() {
            return Some(Assumption::SealsTheWin);
        }
        let chasers = self.rivals.iter().filter(|rival| rival.is_to_move).count();
        (chasers > 0).then_some(Assumption::Chased(chasers))
    }

    /// For a game with a duel's table, whose chances are exact.
    pub fn assumption_outside_a_duel(&self) -> Option<Assumption> {
        self.assumption().filter(|_| self.duel().is_none())
    }

    /// A draw is half a win. Each rival who is still to move plays only to catch the mover.
    fn chance_of_first(&self, score: i64, chance_of: impl Fn(Seat, Goal) -> f64) -> f64 {
        let (chasers, finished): (Vec<&Rival>, Vec<&Rival>) =
            self.rivals.iter().partition(|rival| rival.is_to_move);
        let is_clear_by = |margin| finished.iter().all(|rival| rival.lead + score + margin > 0);
        // Drawing and winning can call for different moves, and a lone chaser must choose.
        if let [chaser] = chasers[..]
            && is_clear_by(0)
        {
            return 1.0 - chance_of(chaser.seat, Goal::beat(chaser.lead + score));
        }
        let nobody_gains = |margin: i64| -> f64 {
            let fails = |rival: &&Rival| {
                1.0 - chance_of(rival.seat, Goal::reach(rival.lead + score + margin))
            };
            f64::from(is_clear_by(margin)) * chasers.iter().map(fails).product::<f64>()
        };
        let nobody_draws_level = nobody_gains(0);
        let nobody_passes = nobody_gains(1);
        (nobody_draws_level + nobody_passes) / 2.0
    }

    fn is_won_by(&self, score: i64) -> bool {
        self.rivals.iter().all(|rival| rival.lead + score + self.later.start() > rival.most_to_come)
    }

    /// Whether this score leaves no way to win or draw, whatever the later dice.
    pub fn is_lost_by(&self, score: i64) -> bool {
        self.rivals.iter().any(|rival| rival.lead + score + self.later.end() < rival.least_to_come)
    }

    /// Whether points can be the measure. They are not in the last round, nor where stopping now
    /// would win the match.
    pub fn is_about_points(&self) -> bool {
        !self.is_last_round() && !self.is_won_by(self.in_hand)
    }
}

/// For [`Scoreboard::of`], in a game where any turn can make any of these `scores`.
pub fn each_turn(scores: RangeInclusive<i64>) -> impl Fn(Seat, i64) -> RangeInclusive<i64> {
    move |_, turns| turns * scores.start()..=turns * scores.end()
}
