use super::flow::{Phase, score};
use super::{Event, Move, Quispe};
use crate::games::{Hosted, Layout, Names, Solved, best_move, move_button};
use crate::requests::{Picks, Verb};
use crate::rules::{DiceSet, Game, Illegal, Level, Seat, scoring};
use crate::text::{Block, Button, Line, Number, Phrase, Style, row, say, words};

/// The dice and what they score.
fn scored(dice: &DiceSet) -> Line {
    match score(dice) {
        scoring::QUISPE => row![dice, " ", words::QUISPE_CRY],
        points => row![dice, " ", Number::from(points).signed()],
    }
}

/// A line of the terminal's story, with the cry if the dice earn it.
fn told(line: Line, dice: &DiceSet) -> Vec<Line> {
    vec![row![line, (score(dice) == scoring::QUISPE).then(|| row![" ", words::QUISPE_CRY])]]
}

impl Quispe {
    /// `large` is the seat whose dice the headline has.
    fn seat_line(&self, seat: Seat, large: Option<Seat>, names: &Names) -> Line {
        let card = &self.cards[seat.index()];
        let mut figures = vec![Line::number(card.tally.score).strong()];
        if self.round > 0 && large != Some(seat) && names.roster.is_playing(seat) {
            figures.push(row![scored(&card.dice), if card.in_hand { "" } else { " ✓" }]);
        }
        names.row(seat, Line::dotted(figures))
    }

    fn status_and_buttons(&self, names: &Names) -> (Line, Vec<Button<Verb>>) {
        let seat = self.turns.current();
        if let (Phase::Deciding, Some(&[first, second])) =
            (self.phase, self.hand(seat).map(DiceSet::faces))
        {
            let status = if names.is_you(seat) {
                words::QUISPE_DECIDE.into()
            } else {
                say!(QuispeNamedDecide, name = names.name(seat))
            };
            let reroll = |chosen, face| {
                move_button(words::BUTTON_REROLL, Style::Main, chosen).with_die(face)
            };
            let keep = move_button(words::BUTTON_KEEP, Style::Chosen, Move::Keep);
            return (
                status,
                vec![reroll(Move::RerollFirst, first), reroll(Move::RerollSecond, second), keep],
            );
        }
        if self.asks_to_continue() {
            let buttons = vec![
                move_button(words::BUTTON_CONTINUE, Style::Main, Move::Continue),
                move_button(words::BUTTON_STOP, Style::Plain, Move::Stop),
            ];
            return (words::QUISPE_ANOTHER.into(), buttons);
        }
        let round = self.round + 1;
        let is_alone = names.seats().any(|seat| names.is_you(seat));
        let status =
            if is_alone { say!(QuispeOpenRound, round) } else { say!(QuispeAnyoneOpens, round) };
        (status, vec![move_button(words::BUTTON_ROLL, Style::Main, Move::Roll)])
    }
}

impl Hosted for Quispe {
    fn tell(event: &Event, names: &Names) -> Vec<Line> {
        let (seat, dice) = match *event {
            Event::Round(round) => return vec![say!(ToldRound, round)],
            Event::Totals(ref totals) => return vec![names.score_line(totals)],
            Event::Turn(seat) => return vec![names.turn(seat)],
            Event::Rolled(seat, ref dice)
            | Event::Rerolled(seat, _, ref dice)
            | Event::Kept(seat, ref dice) => (seat, dice),
        };
        let (name, points) = (names.name(seat), score(dice));
        let line = match (event, names.is_you(seat), dice.clone()) {
            (Event::Rolled(..), true, dice) => say!(ToldQuispeYouRolled, dice, points),
            (Event::Rolled(..), false, dice) => say!(ToldQuispeRolled, name, dice, points),
            (Event::Rerolled(..), true, dice) => say!(ToldQuispeYouRerolled, dice, points),
            (Event::Rerolled(..), false, dice) => say!(ToldQuispeRerolled, name, dice, points),
            (_, true, dice) => say!(ToldQuispeYouKept, dice, points),
            (_, false, dice) => say!(ToldQuispeKept, name, dice, points),
        };
        told(line, dice)
    }

    fn question(&self) -> Line {
        Line::from(match self.phase {
            Phase::Deciding => words::ASK_QUISPE,
            _ if self.asks_to_continue() => words::ASK_ANOTHER_ROUND,
            _ => words::ASK_ROLL,
        })
    }

    fn layout(&self, names: &Names, story: &[&Event], _: Picks) -> Layout {
        let just_scored = story.iter().find_map(|event| match **event {
            Event::Rerolled(seat, ..) | Event::Kept(seat, _) => Some(seat),
            _ => None,
        });
        let large =
            if self.phase == Phase::Deciding { Some(self.turns.current()) } else { just_scored };
        let (round, (status, buttons)) = (self.round.max(1), self.status_and_buttons(names));
        Layout {
            subtitle: self
                .rounds
                .map_or(say!(RoundOpen, round), |rounds| say!(RoundOf, round, rounds)),
            seats: names.seats().map(|seat| self.seat_line(seat, large, names)).collect(),
            headline: large
                .map_or(words::ROLL_TO_START.into(), |seat| scored(&self.cards[seat.index()].dice)),
            notes: vec![
                Block::Text(status),
                Block::small(words::QUISPE_TIP),
                Block::small(words::QUISPE_TIP_NUMBER),
            ],
            buttons: vec![buttons],
            is_crowded: true,
            has_stop: self.asks_to_continue(),
            ..Layout::default()
        }
    }

    fn result(&self, seat: Seat) -> Line {
        let (tally, dice) = (self.tally(seat), &self.cards[seat.index()].dice);
        row![Line::number(tally.score).strong(), (tally.rounds > 0).then(|| row![" ", dice])]
    }

    fn key(&self, typed: &str) -> Result<Move, Illegal> {
        match (typed, self.asks_to_continue()) {
            ("1" | "r" | "y", true) => Ok(Move::Continue),
            ("2" | "n", true) => Ok(Move::Stop),
            ("r", false) => Ok(Move::Roll),
            ("1", false) => Ok(Move::RerollFirst),
            ("2", false) => Ok(Move::RerollSecond),
            ("3" | "k", false) => Ok(Move::Keep),
            _ => Err(Illegal::NoSuchMove),
        }
    }

    fn computer_move(&self, level: Level) -> Option<Move> {
        match (level, self.phase) {
            (Level::Casual, Phase::Deciding) => Some(Move::Keep),
            _ => best_move(self),
        }
    }

    fn solved(&self) -> Result<&dyn Solved<Move>, Phrase> {
        Ok(self)
    }
}
