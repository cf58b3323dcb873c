use crate::rules::{Roster, Seat};
use crate::text::{Line, row, say, words};

/// A seat keeps its colour on the board, in the review and in its chart.
const COLOURS: [&str; 8] = ["🔵", "🔴", "🟢", "🟡", "🟣", "🟠", "🟤", "⚪\u{FE0F}"];

/// The names behind the seats, and the lines that all games make of them.
#[derive(Debug)]
pub struct Names<'a> {
    names: Vec<Line>,
    pub roster: &'a Roster,
    on_turn: Option<Seat>,
    /// The only person at the table, who is addressed directly.
    you: Option<Seat>,
}

impl<'a> Names<'a> {
    pub fn new(names: Vec<Line>, roster: &'a Roster, on_turn: Option<Seat>) -> Self {
        let people: Vec<Seat> = roster.seats().filter(|&seat| !roster.is_computer(seat)).collect();
        let you = if let [only] = people[..] { Some(only) } else { None };
        Self { names, roster, on_turn, you }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.roster.seats()
    }

    pub fn name(&self, seat: Seat) -> Line {
        self.names.get(seat.index()).cloned().unwrap_or_default()
    }

    pub fn is_you(&self, seat: Seat) -> bool {
        self.you == Some(seat)
    }

    pub fn colour(&self, seat: Seat) -> Line {
        COLOURS[seat.index() % COLOURS.len()].into()
    }

    /// A seat's line on a board: bold if it is on turn, and marked if it has left.
    pub fn row(&self, seat: Seat, figures: Line) -> Line {
        let line = row![
            self.colour(seat),
            " ",
            self.name(seat).strong_if(self.on_turn == Some(seat)),
            " ",
            figures
        ];
        if self.roster.is_playing(seat) {
            line
        } else {
            Line::dotted([line, words::SEAT_LEFT.into()])
        }
    }

    /// Asks `seat` to roll, by name where there are several people.
    pub fn your_roll(&self, seat: Seat) -> Line {
        if self.is_you(seat) {
            words::YOUR_ROLL.into()
        } else {
            say!(NamedRoll, name = self.name(seat))
        }
    }

    /// "You have rolled: 1 4", for the terminal.
    pub fn rolled(&self, seat: Seat, dice: &crate::rules::DiceSet) -> Line {
        let dice = dice.clone();
        if self.is_you(seat) {
            say!(ToldYouRolled, dice)
        } else {
            say!(ToldRolled, name = self.name(seat), dice)
        }
    }

    pub fn turn(&self, seat: Seat) -> Line {
        say!(ToldTurn, name = self.name(seat))
    }

    /// "Score: Pug - 24, Computer - 35".
    pub fn score_line(&self, scores: &[i64]) -> Line {
        let part =
            |(seat, score): (Seat, &i64)| row![self.name(seat), " - ", Line::verbatim(score)];
        say!(ToldScores, scores = Line::list(self.seats().zip(scores).map(part)))
    }
}
