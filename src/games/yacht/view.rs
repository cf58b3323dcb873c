use super::boxes::{self, name};
use super::flow::ROUNDS;
use super::sheet::BONUS;
use super::{Category, Event, Move, Sheet, Yacht, controls};
use crate::games::five_dice::{self, Holding};
use crate::games::{Adviser, BadTap, Draft, Hosted, Layout, Names, Tap, Tapped, best_move};
use crate::rules::{DiceSet, Illegal, Level, Seat};
use crate::text::{Block, Line, Phrase, row, say, words};

/// A Yacht or a bonus.
fn moment(event: &Event, names: &Names) -> Option<Line> {
    match *event {
        Event::Scored(seat, Category::Yacht, ref dice) if Category::Yacht.score(dice) > 0 => {
            Some(say!(YachtMoment, name = names.name(seat), points = Category::Yacht.score(dice)))
        }
        Event::Bonus(seat) => Some(say!(YachtBonusMoment, name = names.name(seat), points = BONUS)),
        _ => None,
    }
}

fn tell_score(seat: Seat, category: Category, dice: &DiceSet, names: &Names) -> Line {
    let points = category.score(dice);
    let name_of_box = name(category);
    if names.is_you(seat) {
        say!(YachtPlayedScore, name = name_of_box, points)
    } else {
        say!(
            ToldYachtScored,
            player = names.name(seat),
            name = name_of_box,
            points,
            dice = dice.clone()
        )
    }
}

impl Yacht {
    /// "Fours +12".
    fn last_box(&self, seat: Seat) -> Option<Line> {
        let category = self.cards[seat.index()].last_box?;
        Some(boxes::scored(category, self.sheet(seat).score(category)?))
    }

    /// A seat's last box is left out if it is `in_note`.
    fn seat_line(&self, seat: Seat, in_note: Option<Seat>, names: &Names) -> Line {
        let after_total = if self.hand().is_some() && seat == self.turns.current() {
            Some(say!(RerollsLeft, count = self.cup.rerolls_left))
        } else if in_note == Some(seat) {
            None
        } else {
            self.last_box(seat)
        };
        names.row(seat, Line::dotted([self.result(seat), after_total.into()]))
    }

    fn has_a_yacht_in_hand(&self) -> bool {
        self.movers_sheet().stage().is_open(Category::Yacht)
            && self.hand().is_some_and(|dice| Category::Yacht.score(dice) > 0)
    }

    /// The turn of a Computer that is the only rival, which has a line of its own.
    fn computers_turn(&self, story: &[&Event], names: &Names) -> Option<(Seat, Line)> {
        let turn = |event: &&Event| match **event {
            Event::Scored(seat, _, ref dice) if names.roster.is_computer(seat) => {
                Some((seat, row![names.colour(seat), " ", dice, " ", self.last_box(seat)]))
            }
            _ => None,
        };
        if self.cards.len() == 2 { story.iter().find_map(turn) } else { None }
    }

    /// What has just happened, and whose last box that shows, if anyone's.
    fn news(&self, story: &[&Event], names: &Names) -> (Option<Line>, Option<Seat>) {
        if let Some(moment) = story.iter().find_map(|event| moment(event, names)) {
            (Some(moment.strong()), None)
        } else if self.has_a_yacht_in_hand() {
            (Some(Line::from(words::YACHT_IN_HAND).strong()), None)
        } else if let Some((seat, turn)) = self.computers_turn(story, names) {
            (Some(turn), Some(seat))
        } else {
            // A larger table has room for the tip only on its opening board.
            let has_room = self.cards.len() <= 2 || names.roster.dice_thrown() == 0;
            (has_room.then(|| words::YACHT_TIP.into()), None)
        }
    }

    fn prompt(&self, names: &Names, draft: Draft) -> Line {
        let mover = self.turns.current();
        let holding = Holding::new(&self.cup, draft);
        match (self.hand(), self.cup.rerolls_left) {
            (None, _) => names.your_roll(mover),
            (Some(_), 0) => holding.prompt(words::YACHT_PICK_A_BOX, mover, names),
            (Some(_), _) => holding.prompt(words::YACHT_HOLD_OR_SCORE, mover, names),
        }
    }

    /// The open boxes with their keys, and what each would add.
    fn offers_with_keys(&self) -> Vec<Line> {
        if self.hand().is_none() {
            return Vec::new();
        }
        let offer = |(category, gain): (Category, u32)| {
            row![name(category), " ('", category.key(), "') ", Line::number(gain).strong()]
        };
        let boxes = Line::list(self.offers().into_iter().map(offer));
        vec![say!(YachtOpen, boxes), boxes::bonus_progress(&self.movers_sheet())]
    }

    /// Nothing for a draw, or for a game that was cut short.
    fn how_it_was_won(&self, names: &Names) -> Option<Line> {
        let playing = names.seats().filter(|&seat| names.roster.is_playing(seat));
        let cards = playing.map(|seat| self.cards[seat.index()]);
        let mut sheets: Vec<Sheet> =
            cards.map(|card| card.counts.then_some(card.sheet)).collect::<Option<_>>()?;
        sheets.sort_by_key(|sheet| std::cmp::Reverse(sheet.total()));
        let [winner, runner_up, ..] = &sheets[..] else { return None };
        (winner.total() > runner_up.total()).then(|| boxes::won_on(winner, runner_up))
    }
}

impl Hosted for Yacht {
    fn tell(&self, event: &Event, names: &Names) -> Vec<Line> {
        let line = match *event {
            // The Computer's turn takes one line.
            Event::Rolled(seat, _) | Event::Rerolled(seat, ..) | Event::Turn(seat)
                if names.roster.is_computer(seat) =>
            {
                None
            }
            Event::Rolled(seat, ref dice) => Some(names.rolled(seat, dice)),
            Event::Rerolled(seat, positions, ref dice) => {
                Some(five_dice::tell_reroll(seat, positions, dice, names))
            }
            Event::Scored(seat, category, ref dice) => {
                Some(tell_score(seat, category, dice, names))
            }
            Event::Bonus(_) => None,
            Event::Totals(ref totals) => Some(names.score_line(totals)),
            Event::Round(round) => Some(say!(ToldRound, round)),
            Event::Turn(seat) => Some(names.turn(seat)),
        };
        line.into_iter().chain(moment(event, names)).collect()
    }

    fn question(&self) -> Line {
        match (self.hand(), self.cup.rerolls_left) {
            (None, _) => words::ASK_ROLL.into(),
            (Some(_), 0) => words::ASK_YACHT_BOX.into(),
            (Some(_), count) => say!(AskYacht, count),
        }
    }

    fn layout(&self, names: &Names, story: &[&Event], draft: Draft) -> Layout {
        let sheet = self.movers_sheet();
        let (news, in_note) = self.news(story, names);
        let facts =
            [boxes::in_brief(sheet.stage())].into_iter().chain(boxes::bonus_needs(sheet.stage()));
        let moments = story.iter().filter_map(|event| moment(event, names));
        Layout {
            subtitle: say!(RoundOf, round = self.round, rounds = ROUNDS),
            seats: names.seats().map(|seat| self.seat_line(seat, in_note, names)).collect(),
            movers_sheet: boxes::sheet_lines(&sheet),
            headline: match names.roster.dice_thrown() {
                0 => words::ROLL_TO_START.into(),
                _ => Line::from(&self.cup.dice),
            },
            notes: news.into_iter().chain([self.prompt(names, draft)]).map(Block::Text).collect(),
            facts: facts.map(Block::Text).collect(),
            turn_left: say!(RerollsLeft, count = self.cup.rerolls_left),
            in_terminal: self.offers_with_keys(),
            last_words: moments.chain(self.how_it_was_won(names)).collect(),
            controls: controls::rows(self, draft),
            has_sheet: true,
            ..Layout::default()
        }
    }

    fn score_sheet(&self, names: &Names) -> Vec<Block> {
        let sheets: Vec<Sheet> = self.cards.iter().map(|card| card.sheet).collect();
        boxes::all_sheets(&sheets, names)
    }

    fn best_round(&self, seat: Seat) -> Option<i64> {
        let sheet = self.sheet(seat);
        Category::ALL.into_iter().filter_map(|category| sheet.score(category)).max().map(i64::from)
    }

    fn key(&self, typed: &str) -> Result<Move, Illegal> {
        match Category::named(typed) {
            Some(category) => Ok(Move::Score(category)),
            None if typed == "r" => Ok(Move::Roll),
            None => typed.parse().map(Move::Reroll),
        }
    }

    fn tap(&self, tap: &Tap, draft: Draft) -> Result<Tapped<Move>, BadTap> {
        match tap {
            Tap::Move(text) => Ok(Tapped::Move(text.parse()?)),
            _ => Holding::new(&self.cup, draft).tap(tap, Move::Reroll),
        }
    }

    fn computer_move(&self, level: Level) -> Option<Move> {
        match level {
            Level::Casual => self.casual_move(),
            Level::Perfect => best_move(self),
        }
    }

    fn adviser(&self) -> Result<&dyn Adviser, Phrase> {
        Ok(self)
    }
}
