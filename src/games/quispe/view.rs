use super::flow::{Phase, score};
use super::{Event, Move, Quispe, lessons};
use crate::games::{Adviser, Draft, Hosted, Layout, Names, Tap, best_move, move_button};
use crate::rules::{DiceSet, Game, Illegal, Level, Seat, scoring};
use crate::text::{Block, Button, Controls, Line, Number, Phrase, Style, row, say, words};

/// The dice and what they score.
fn scored(dice: &DiceSet) -> Line {
    match score(dice) {
        scoring::QUISPE => row![dice, " ", words::QUISPE_CRY],
        points => row![dice, " ", Number::from(points).signed()],
    }
}

/// Adds "Quispe!" if the dice earn it.
fn with_cry(line: Line, dice: &DiceSet) -> Line {
    if score(dice) == scoring::QUISPE { row![line, " ", words::QUISPE_CRY] } else { line }
}

fn tell_roll(seat: Seat, dice: DiceSet, names: &Names) -> Line {
    let points = score(&dice);
    if names.is_you(seat) {
        say!(ToldQuispeYouRolled, dice, points)
    } else {
        say!(ToldQuispeRolled, name = names.name(seat), dice, points)
    }
}

fn tell_reroll(seat: Seat, dice: DiceSet, names: &Names) -> Line {
    let points = score(&dice);
    if names.is_you(seat) {
        say!(ToldQuispeYouRerolled, dice, points)
    } else {
        say!(ToldQuispeRerolled, name = names.name(seat), dice, points)
    }
}

fn tell_keep(seat: Seat, dice: DiceSet, names: &Names) -> Line {
    let points = score(&dice);
    if names.is_you(seat) {
        say!(ToldQuispeYouKept, dice, points)
    } else {
        say!(ToldQuispeKept, name = names.name(seat), dice, points)
    }
}

impl Quispe {
    /// A seat's dice are left out if they are `in_headline`.
    fn seat_line(&self, seat: Seat, in_headline: Option<Seat>, names: &Names) -> Line {
        let card = &self.cards[seat.index()];
        let mut figures = vec![Line::number(card.tally.score).strong()];
        if self.round > 0 && in_headline != Some(seat) && names.roster.is_playing(seat) {
            figures.push(row![scored(&card.dice), if card.in_hand { "" } else { " ✓" }]);
        }
        names.row(seat, Line::dotted(figures))
    }

    fn status_and_buttons(&self, names: &Names) -> (Line, Vec<Button<Tap>>) {
        let seat = self.turns.current();
        if let (Phase::Deciding, Some(dice)) = (self.phase, self.pair(seat)) {
            let status = if names.is_you(seat) {
                words::QUISPE_DECIDE.into()
            } else {
                say!(QuispeNamedDecide, name = names.name(seat))
            };
            let button = |chosen| lessons::button(dice, chosen).map(|()| Tap::of(chosen));
            return (
                status,
                [Move::RerollFirst, Move::RerollSecond, Move::Keep].map(button).into(),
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
    fn tell(&self, event: &Event, names: &Names) -> Vec<Line> {
        let line = match *event {
            Event::Round(round) => say!(ToldRound, round),
            Event::Totals(ref totals) => names.score_line(totals),
            Event::Turn(seat) => names.turn(seat),
            Event::Rolled(seat, ref dice) => with_cry(tell_roll(seat, dice.clone(), names), dice),
            Event::Rerolled(seat, _, ref dice) => {
                with_cry(tell_reroll(seat, dice.clone(), names), dice)
            }
            Event::Kept(seat, ref dice) => with_cry(tell_keep(seat, dice.clone(), names), dice),
        };
        vec![line]
    }

    fn question(&self) -> Line {
        Line::from(match self.phase {
            Phase::Deciding => words::ASK_QUISPE,
            _ if self.asks_to_continue() => words::ASK_ANOTHER_ROUND,
            _ => words::ASK_ROLL,
        })
    }

    fn layout(&self, names: &Names, story: &[&Event], _: Draft) -> Layout {
        let just_scored = story.iter().find_map(|event| match **event {
            Event::Rerolled(seat, ..) | Event::Kept(seat, _) => Some(seat),
            _ => None,
        });
        let in_headline =
            if self.phase == Phase::Deciding { Some(self.turns.current()) } else { just_scored };
        let tips = [Block::small(words::QUISPE_TIP), Block::small(words::QUISPE_TIP_NUMBER)];
        let (status, buttons) = self.status_and_buttons(names);
        Layout {
            subtitle: self.round_shown(),
            seats: names.seats().map(|seat| self.seat_line(seat, in_headline, names)).collect(),
            headline: in_headline
                .map_or(words::ROLL_TO_START.into(), |seat| scored(&self.cards[seat.index()].dice)),
            notes: [&[Block::Text(status)][..], &tips].concat(),
            facts: tips.into(),
            controls: vec![Controls::Buttons(buttons)],
            is_crowded: true,
            has_stop: self.asks_to_continue(),
            ..Layout::default()
        }
    }

    fn result(&self, seat: Seat) -> Line {
        let tally = self.tally(seat);
        let dice = &self.cards[seat.index()].dice;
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

    fn adviser(&self) -> Result<&dyn Adviser, Phrase> {
        Ok(self)
    }
}
