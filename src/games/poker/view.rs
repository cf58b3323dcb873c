use super::hands::valued;
use super::strategy::casual_move;
use super::{Event, Move, Poker, controls};
use crate::games::five_dice::{self, Holding};
use crate::games::{Adviser, BadTap, Draft, Hosted, Layout, Names, Tap, Tapped, best_move};
use crate::rules::{DiceSet, Game, Illegal, Level, Seat, scoring};
use crate::text::{Block, Line, Number, Phrase, row, say, words};

fn scores_tips() -> Vec<Block> {
    vec![Block::small(words::POKER_TIP_LOW), Block::small(words::POKER_TIP_HIGH)]
}

impl Poker {
    fn last_hand(&self, seat: Seat) -> Option<&DiceSet> {
        self.scored[seat.index()].as_ref()
    }

    /// A seat's dice are left out if they are `in_headline`.
    fn seat_line(&self, seat: Seat, in_headline: Option<Seat>, names: &Names) -> Line {
        let mut figures = vec![Line::number(self.tally(seat).score).strong()];
        if self.hand().is_some() && seat == self.turns.current() {
            figures.push(say!(RerollsLeft, count = self.cup.rerolls_left));
        } else if let Some(dice) = self.last_hand(seat)
            && in_headline != Some(seat)
        {
            figures.push(row![dice, " ", Number::from(scoring::poker(dice).score).signed()]);
        }
        names.row(seat, Line::dotted(figures))
    }

    /// "🔴 Full house: 35 pts".
    fn made(&self, seat: Seat, names: &Names) -> Option<Line> {
        Some(row![names.colour(seat), " ", valued(self.last_hand(seat)?)])
    }

    /// What the dice come to, and what to do next. `just_scored` is in the order of play.
    fn notes(&self, names: &Names, just_scored: &[Seat], draft: Draft) -> [Line; 2] {
        let mover = self.turns.current();
        if let Some(dice) = self.hand() {
            let holding = Holding::new(&self.cup, draft);
            return [valued(dice), holding.prompt(words::HOLD_NONE, mover, names)];
        }
        let first = just_scored.first().and_then(|&seat| self.made(seat, names));
        // Someone alone with the Computer knows whose roll it is, but has not seen its turn.
        let reply = match just_scored {
            &[_, .., computer] if names.is_you(mover) => self.made(computer, names),
            _ => None,
        };
        [first.unwrap_or(words::POKER_TIP.into()), reply.unwrap_or(names.your_roll(mover))]
    }
}

impl Hosted for Poker {
    fn tell(&self, event: &Event, names: &Names) -> Vec<Line> {
        match *event {
            Event::Rolled(seat, ref dice) => vec![names.rolled(seat, dice), valued(dice)],
            Event::Rerolled(seat, positions, ref dice) => {
                vec![five_dice::tell_reroll(seat, positions, dice, names), valued(dice)]
            }
            Event::Holding(_) => Vec::new(),
            Event::Scored(seat, hand) if names.is_you(seat) => {
                vec![say!(ToldPokerYouScored, points = hand.score)]
            }
            Event::Scored(seat, hand) => {
                vec![say!(ToldPokerScored, name = names.name(seat), points = hand.score)]
            }
            Event::Totals(ref totals) => vec![names.score_line(totals)],
            Event::Round(round) => vec![say!(ToldRound, round)],
            Event::Turn(seat) => vec![names.turn(seat)],
        }
    }

    fn question(&self) -> Line {
        if self.hand().is_some() {
            say!(AskPoker, count = self.cup.rerolls_left)
        } else {
            words::ASK_ROLL.into()
        }
    }

    fn layout(&self, names: &Names, story: &[&Event], draft: Draft) -> Layout {
        let scorer = |event: &&Event| match **event {
            Event::Scored(seat, _) => Some(seat),
            _ => None,
        };
        let just_scored: Vec<Seat> = story.iter().filter_map(scorer).collect();
        let (in_headline, dice) = match (self.hand(), just_scored.first()) {
            (Some(dice), _) => (Some(self.turns.current()), Some(dice)),
            (None, Some(&seat)) => (Some(seat), self.last_hand(seat)),
            (None, None) => (None, None),
        };
        let notes = self.notes(names, &just_scored, draft).map(Block::Text);
        let hand = Vec::from_iter(self.hand().map(|dice| Block::Text(valued(dice))));
        let last_hand = just_scored
            .last()
            .and_then(|&seat| Some(row![names.name(seat), " · ", valued(self.last_hand(seat)?)]));
        Layout {
            subtitle: say!(RoundOf, round = self.round, rounds = self.rounds),
            seats: names.seats().map(|seat| self.seat_line(seat, in_headline, names)).collect(),
            headline: dice.map_or(words::ROLL_TO_START.into(), Line::from),
            notes: [notes.into(), scores_tips()].concat(),
            facts: [hand, scores_tips()].concat(),
            last_words: Vec::from_iter(last_hand),
            controls: controls::rows(&self.cup, dice.unwrap_or(&self.cup.dice), draft),
            ..Layout::default()
        }
    }

    fn result(&self, seat: Seat) -> Line {
        row![
            Line::number(self.tally(seat).score).strong(),
            self.last_hand(seat).map(|dice| row![" ", dice])
        ]
    }

    fn key(&self, typed: &str) -> Result<Move, Illegal> {
        match typed {
            "r" => Ok(Move::Roll),
            "k" => Ok(Move::Keep),
            positions => positions.parse().map(Move::Reroll),
        }
    }

    fn tap(&self, tap: &Tap, draft: Draft) -> Result<Tapped<Move>, BadTap> {
        controls::tap(&self.cup, tap, draft)
    }

    fn computer_move(&self, level: Level) -> Option<Move> {
        match level {
            Level::Casual => Some(casual_move(self.hand())),
            Level::Perfect => best_move(self),
        }
    }

    fn adviser(&self) -> Result<&dyn Adviser, Phrase> {
        Ok(self)
    }
}
