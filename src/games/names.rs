use crate::model::Name;
use crate::rules::{DiceSet, Roster, Seat};
use crate::view::{Line, say, strong};

/// The names behind the seats, and the phrases that all games make of them.
#[derive(Debug)]
pub struct Names<'a> {
    names: Vec<Name>,
    roster: &'a Roster,
    on_turn: Option<Seat>,
    /// The only person at the table, who is addressed directly.
    you: Option<Seat>,
}

impl<'a> Names<'a> {
    pub fn new(names: Vec<Name>, roster: &'a Roster, on_turn: Option<Seat>) -> Self {
        let mut people = roster.seats().filter(|&seat| !roster.is_computer(seat));
        let you = people.next().filter(|_| people.next().is_none());
        Self { names, roster, on_turn, you }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.roster.seats()
    }

    pub fn name(&self, seat: Seat) -> Line {
        self.names.get(seat.index()).map_or_else(|| say!["Nobody"], Line::from)
    }

    pub fn is_you(&self, seat: Seat) -> bool {
        self.you == Some(seat)
    }

    /// "You", or the seat's name, to open a sentence in the past tense.
    pub fn subject(&self, seat: Seat) -> Line {
        if self.is_you(seat) { say!["You"] } else { self.name(seat) }
    }

    pub fn rolled(&self, seat: Seat, dice: &DiceSet) -> Line {
        say![self.subject(seat)].and_if(self.is_you(seat), " have").and(" rolled: ").and(dice)
    }

    pub fn turn(&self, seat: Seat) -> Line {
        say!["It is now ", self.name(seat), "'s turn..."]
    }

    /// "Score: Pug - 24, Computer - 35".
    pub fn score_line(&self, scores: &[i64]) -> Line {
        let part = |(seat, score)| say![self.name(seat), " - ", strong(score)];
        say!["Score: ", Line::join(self.seats().zip(scores).map(part), ", ")]
    }

    /// One seat's row on a board, marked if it is on turn or has left.
    pub fn row(&self, seat: Seat, figures: Line) -> Line {
        say![]
            .and_if(self.on_turn == Some(seat), "▸ ")
            .and(say![self.name(seat), " - ", figures])
            .and_if(!self.roster.is_playing(seat) && !self.is_you(seat), " (left)")
    }

    /// One line for two seats, and a row each for more.
    pub fn scoreboard(&self, scores: &[i64]) -> Vec<Line> {
        if scores.len() <= 2 {
            return vec![self.score_line(scores)];
        }
        self.seats().zip(scores).map(|(seat, score)| self.row(seat, say![strong(score)])).collect()
    }
}
