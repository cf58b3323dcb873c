use super::{Event, Move, Pig, Variant};
use crate::games::{Hosted, Layout, Names, Solved, move_button};
use crate::requests::Picks;
use crate::rules::{DiceSet, Illegal, Level, Options, Seat};
use crate::text::{Block, Line, Number, Phrase, Style, row, say, words};

const BAR_LENGTH: u32 = 10;
/// More than this and a turn would not fit on one line of a phone.
const DICE_IN_A_LINE: usize = 6;

pub(super) fn terms(options: &Options) -> Line {
    let target = options.number("target", 0..=u32::MAX).unwrap_or_default();
    let dice = options.word("variant").ok().and_then(Variant::named).map_or(2, Variant::dice);
    say!(PigTerms, target, count = dice)
}

/// As much of one seat's turn as a story holds.
struct Turn<'a> {
    seat: Seat,
    throws: Vec<&'a DiceSet>,
    last: &'a Event,
}

fn turns<'a>(story: &[&'a Event]) -> Vec<Turn<'a>> {
    let turn = |events: &[&'a Event]| {
        let mut events = events
            .iter()
            .copied()
            .filter(|event| !matches!(event, Event::Turn(_) | Event::Scores(_)));
        let throw =
            |event: &'a Event| if let Event::Rolled(_, dice) = event { Some(dice) } else { None };
        let (&(Event::Rolled(seat, _) | Event::Held(seat, _) | Event::Passed(seat)), throws) =
            (events.clone().next()?, events.clone().filter_map(throw))
        else {
            return None;
        };
        Some(Turn { seat, throws: throws.collect(), last: events.next_back()? })
    };
    story.split_inclusive(|event| matches!(event, Event::Scores(_))).filter_map(turn).collect()
}

impl Turn<'_> {
    fn headline(&self) -> Line {
        let dice = self.throws.last().map_or(DiceSet::new(0), |&dice| dice.clone());
        match *self.last {
            Event::Gained(_) => row![&dice, " ", Number::from(dice.total()).signed()],
            Event::Bust(lost) => say!(PigBust, dice, lost),
            Event::Wiped(lost) => say!(PigWiped, dice, lost),
            Event::Held(_, points) => say!(PigBanked, points),
            _ => words::PIG_PASSED.into(),
        }
    }

    /// The whole turn in a line. Its dice are left out where the headline has them.
    fn recap(&self, names: &Names, with_dice: bool) -> Option<Line> {
        let shown = DICE_IN_A_LINE / self.throws.first().map_or(1, |dice| dice.count());
        let skipped = self.throws.len().saturating_sub(shown);
        let throws = Line::join(
            self.throws[skipped..].iter().map(|&dice| dice.into()),
            words::THROW_SEPARATOR,
        );
        let name = match with_dice {
            true => row![names.name(self.seat), if skipped > 0 { " …" } else { " " }, throws],
            false => names.name(self.seat),
        };
        match *self.last {
            Event::Held(_, points) => Some(say!(PigRecapBanked, name, points)),
            Event::Bust(_) => Some(say!(PigRecapBust, name)),
            Event::Wiped(_) => Some(say!(PigRecapWiped, name)),
            _ => None,
        }
    }
}

impl Pig {
    fn seat_lines(&self, seat: Seat, names: &Names) -> Vec<Line> {
        let (score, in_hand) =
            (self.score(seat), if seat == self.turns.current() { self.turn_total() } else { 0 });
        let gain = (in_hand > 0).then(|| row![" ", Number::from(in_hand).signed()]);
        let mut lines = vec![names.row(seat, row![Line::number(score).strong(), gain])];
        if let (2, Some(colour)) = (names.seats().count(), ["🟦", "🟥"].get(seat.index())) {
            let cells = |points: u32| {
                (points.saturating_mul(BAR_LENGTH) / self.target.points()).min(BAR_LENGTH) as usize
            };
            let (banked, reached) = (cells(score), cells(score.saturating_add(in_hand)));
            let bar = colour.repeat(banked)
                + &"🟨".repeat(reached - banked)
                + &"⬛".repeat(BAR_LENGTH as usize - reached);
            lines.push(Line::verbatim(bar));
        }
        lines
    }

    fn status(&self, names: &Names) -> Line {
        let seat = self.turns.current();
        let (name, points) = (names.name(seat), self.score(seat).saturating_add(self.turn_total()));
        match (self.turn_total(), self.holding_wins(), names.is_you(seat)) {
            (0, ..) => names.your_roll(seat),
            (_, true, true) => words::PIG_HOLD_WINS.into(),
            (_, true, false) => say!(PigNamedHoldWins, name),
            (_, false, true) => say!(PigHoldMakes, points),
            (_, false, false) => say!(PigNamedHoldMakes, name, points),
        }
    }
}

impl Hosted for Pig {
    fn tell(event: &Event, names: &Names) -> Vec<Line> {
        vec![match *event {
            Event::Rolled(seat, ref dice) => names.rolled(seat, dice),
            Event::Gained(total) => say!(ToldPigTotal, total),
            Event::Bust(lost) => say!(ToldPigBust, lost),
            Event::Wiped(lost) => say!(ToldPigWiped, lost),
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

    fn layout(&self, names: &Names, story: &[&Event], _: Picks) -> Layout {
        let turns = turns(story);
        let (computers, people): (Vec<_>, Vec<_>) =
            turns.iter().partition(|turn| names.roster.is_computer(turn.seat));
        let mut recaps: Vec<Line> =
            computers.iter().filter_map(|turn| turn.recap(names, true)).collect();
        if recaps.is_empty() {
            recaps.extend(people.first().and_then(|turn| turn.recap(names, false)));
        }
        let last_words = recaps.last().cloned().into_iter().collect();
        if recaps.is_empty() {
            recaps.push(if self.run_turn.is_some() && story.is_empty() {
                words::RUN_PIG_TERMS.into()
            } else {
                say!(PigTip, count = self.variant.dice())
            });
        }
        let headline = match (people.first(), self.turn_total()) {
            (Some(turn), _) => turn.headline(),
            (None, 0) => words::ROLL_TO_START.into(),
            (None, total) => Number::from(total).signed().into(),
        };
        Layout {
            subtitle: match self.run_turn {
                Some(round) => say!(RoundOf, round, rounds = crate::rules::RUN_ROUNDS),
                None => {
                    say!(PigSubtitle, target = self.target.points(), count = self.variant.dice())
                }
            },
            seats: names.seats().flat_map(|seat| self.seat_lines(seat, names)).collect(),
            headline,
            notes: recaps.into_iter().chain([self.status(names)]).map(Block::Text).collect(),
            last_words,
            buttons: vec![vec![
                move_button(words::BUTTON_ROLL, Style::Main, Move::Roll),
                move_button(words::BUTTON_HOLD, Style::Chosen, Move::Hold)
                    .enabled(self.turn_total() > 0),
            ]],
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

    fn solved(&self) -> Result<&dyn Solved<Move>, Phrase> {
        if self.scores().len() <= 2 { Ok(self) } else { Err(words::PIG_UNSOLVED) }
    }
}
