use super::flow::Effect;
use super::recap::{self, Turn};
use super::{Event, Move, Pig, Variant, lessons};
use crate::games::{Adviser, Draft, Hosted, Layout, Names, Tap};
use crate::rules::{Game, Illegal, Level, Options, RUN_ROUNDS, Seat};
use crate::text::{Block, Controls, Line, Number, Phrase, row, say, words};

const BAR_LENGTH: u32 = 10;
/// The two seats' colours.
const BAR_COLOURS: [&str; 2] = ["🟦", "🟥"];

pub(super) fn terms(options: &Options) -> Line {
    let target = options.number("target", 0..=u32::MAX).unwrap_or_default();
    let dice = options.word("variant").ok().and_then(Variant::named).map_or(2, Variant::dice);
    say!(PigTerms, target, count = dice)
}

impl Pig {
    fn subtitle(&self) -> Line {
        match self.run_turn {
            Some(round) => say!(RoundOf, round, rounds = RUN_ROUNDS),
            None => say!(PigSubtitle, target = self.target.points(), count = self.variant.dice()),
        }
    }

    fn in_hand(&self, seat: Seat) -> u32 {
        if seat == self.turns.current() { self.turn_total() } else { 0 }
    }

    /// Only two seats leave room for a bar each.
    fn seat_lines(&self, names: &Names) -> Vec<Line> {
        let mut lines = Vec::new();
        for seat in names.seats() {
            let mut figures = Line::number(self.score(seat)).strong();
            if self.in_hand(seat) > 0 {
                figures = row![figures, " ", Number::from(self.in_hand(seat)).signed()];
            }
            lines.push(names.row(seat, figures));
            if names.seats().count() == BAR_COLOURS.len() {
                lines.push(self.bar(seat));
            }
        }
        lines
    }

    /// What is banked, what is in hand, and what is still to go.
    fn bar(&self, seat: Seat) -> Line {
        let cells = |points: u32| {
            (points.saturating_mul(BAR_LENGTH) / self.target.points()).min(BAR_LENGTH) as usize
        };
        let banked = cells(self.score(seat));
        let reached = cells(self.score(seat).saturating_add(self.in_hand(seat)));
        let parts = [
            BAR_COLOURS[seat.index()].repeat(banked),
            "🟨".repeat(reached - banked),
            "⬛".repeat(BAR_LENGTH as usize - reached),
        ];
        Line::verbatim(parts.concat())
    }

    fn tip(&self, story: &[&Event]) -> Line {
        if self.run_turn.is_some() && story.is_empty() {
            words::RUN_PIG_TERMS.into()
        } else {
            say!(PigTip, count = self.variant.dice())
        }
    }

    /// What the seat on turn can do.
    fn prompt(&self, names: &Names) -> Line {
        let seat = self.turns.current();
        if self.turn_total() == 0 {
            return names.your_roll(seat);
        }
        let name = names.name(seat);
        let points = self.score(seat).saturating_add(self.turn_total());
        if names.is_you(seat) {
            if self.holding_wins() {
                words::PIG_HOLD_WINS.into()
            } else {
                say!(PigHoldMakes, points)
            }
        } else if self.holding_wins() {
            say!(PigNamedHoldWins, name)
        } else {
            say!(PigNamedHoldMakes, name, points)
        }
    }

    fn buttons(&self) -> Controls<Tap> {
        let button = |chosen| lessons::button(chosen).map(|()| Tap::of(chosen));
        Controls::Buttons(vec![
            button(Move::Roll),
            button(Move::Hold).enabled(self.turn_total() > 0),
        ])
    }
}

impl Hosted for Pig {
    fn tell(&self, event: &Event, names: &Names) -> Vec<Line> {
        vec![match *event {
            // `Wiped` names neither the seat nor the turn total, so it is told with its throw.
            Event::Rolled(seat, ref dice) if Effect::of(dice) == Effect::Wipe => {
                let lost = self.lost_to_two_ones(seat);
                return vec![names.rolled(seat, dice), say!(ToldPigTwoOnes, lost)];
            }
            Event::Wiped(_) => return Vec::new(),
            Event::Rolled(seat, ref dice) => names.rolled(seat, dice),
            Event::Gained(total) => say!(ToldPigTotal, total),
            Event::Bust(lost) => say!(ToldPigBust, lost),
            Event::Held(seat, points) if names.is_you(seat) => say!(ToldPigYouHeld, points),
            Event::Held(seat, points) => say!(ToldPigHeld, name = names.name(seat), points),
            Event::Passed(_) => words::PIG_PASSED.into(),
            Event::Scores(ref scores) => names.score_line(scores),
            Event::Turn(seat) => names.turn(seat),
        }]
    }

    fn question(&self) -> Line {
        words::ASK_PIG.into()
    }

    fn layout(&self, names: &Names, story: &[&Event], _: Draft) -> Layout {
        let turns = recap::turns(story);
        let is_computers = |turn: &&Turn| names.roster.is_computer(turn.seat);
        let persons_turn = turns.iter().find(|turn| !is_computers(turn));
        // The Computer is on turn only where one of its decisions is set as a question.
        let headline_turn = match self.step().on_turn() {
            Some(mover) if names.roster.is_computer(mover) => turns.last(),
            _ => persons_turn,
        };
        let headline = match headline_turn {
            Some(turn) => turn.headline(self),
            None if self.turn_total() == 0 => words::ROLL_TO_START.into(),
            None => Number::from(self.turn_total()).signed().into(),
        };

        let computers_turns = turns.iter().filter(is_computers);
        let mut notes: Vec<Line> =
            computers_turns.filter_map(|turn| turn.recap_with_dice(names)).collect();
        // In a run there is nobody else to tell whose turn that was.
        if notes.is_empty() && self.run_turn.is_none() {
            notes.extend(persons_turn.and_then(|turn| turn.recap(names)));
        }
        let last_words = Vec::from_iter(notes.last().cloned());
        if notes.is_empty() {
            notes.push(self.tip(story));
        }
        notes.push(self.prompt(names));

        Layout {
            subtitle: self.subtitle(),
            seats: self.seat_lines(names),
            headline,
            notes: notes.into_iter().map(Block::Text).collect(),
            facts: vec![Block::Small(say!(PigTip, count = self.variant.dice()))],
            last_words,
            controls: vec![self.buttons()],
            ..Layout::default()
        }
    }

    fn key(&self, typed: &str) -> Result<Move, Illegal> {
        match typed {
            "r" => Ok(Move::Roll),
            "h" => Ok(Move::Hold),
            _ => Err(Illegal::NoSuchMove),
        }
    }

    fn computer_move(&self, level: Level) -> Option<Move> {
        Some(self.choose(level))
    }

    fn adviser(&self) -> Result<&dyn Adviser, Phrase> {
        if self.scores().len() <= 2 { Ok(self) } else { Err(words::PIG_UNSOLVED) }
    }
}
