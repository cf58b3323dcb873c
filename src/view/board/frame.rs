//! What every board of a game has round its middle: the title, the small print and the buttons.

use crate::model::{Pace, Session, Wait};
use crate::requests::{Action, Verb};
use crate::rules::{Closing, Dice, Level};
use crate::text::{Block, Button, Line, Phrase, Style, row, say, words};
use crate::view::View;
use crate::view::figures::{duration, game_number};

const HASH_DIGITS: usize = 32;

pub fn short_hash(secret: &crate::rules::Secret) -> Line {
    Line::verbatim(&secret.commitment().to_string()[..HASH_DIGITS])
}

/// The title and the footer. A game that never began has no dice to vouch for, and so no hash.
pub fn frame(session: &Session, subtitle: Line) -> View {
    let meta = &session.meta;
    let mut footer = vec![game_number(meta.id)];
    match meta.setup.dice {
        Dice::Committed if session.is_live() || session.dice_thrown() > 0 => {
            footer.push(short_hash(&meta.secret));
        }
        Dice::Committed => {}
        Dice::Seed(_) => footer.push(words::DICE_SEEDED.into()),
        Dice::Listed => footer.push(words::DICE_LISTED.into()),
    }
    View {
        title: Line::dotted([session.spec.title.into(), subtitle]),
        footer: Line::dotted(footer),
        ..View::default()
    }
}

pub(super) fn button(
    session: &Session,
    label: Phrase,
    style: Style,
    verb: impl Into<Verb>,
) -> Button<Action> {
    Button::new(label, style, Action::on_board(session, verb))
}

pub(super) fn rules_button(session: &Session) -> Button<Action> {
    Button::new(words::BUTTON_RULES, Style::Plain, Action::Rules(session.spec))
}

pub(super) fn sheet_button(session: &Session) -> Button<Action> {
    button(session, words::BUTTON_SHEET, Style::Plain, Verb::Sheet)
}

/// Privacy, practice, the perfect Computer and the series, where there are any.
pub(super) fn small_print(session: &Session, names: &[Line]) -> Option<Block> {
    let meta = &session.meta;
    let mut facts: Vec<Line> = Vec::new();
    if meta.is_private() && session.is_live() {
        facts.push(words::PRIVATE_GAME.into());
    }
    if meta.setup.practice {
        facts.push(words::PRACTICE.into());
    }
    if meta.setup.computer == Level::Perfect && meta.has_computer() {
        facts.push(words::COMPUTER_PERFECT.into());
    }
    if meta.previous.is_some() {
        facts.extend(series(session, names));
    }
    (!facts.is_empty()).then(|| Block::Small(Line::dotted(facts)))
}

/// The length of a turn is in words, since a phone may not count a timestamp down.
pub(super) fn clock(session: &Session) -> Option<Block> {
    let clock = session.clock?;
    let when = clock.deadline;
    Some(Block::Small(match clock.wait {
        Wait::Lobby => say!(ClockLobby, when),
        Wait::Idle if session.is_open_to_anyone() => say!(ClockNoGuess, when),
        Wait::Idle if session.quitting_loses() => say!(ClockForfeit, when),
        Wait::Idle => say!(ClockEnds, when),
        Wait::Turn if clock.pace == Pace::Slow => say!(ClockSlow, when),
        Wait::Turn => say!(ClockTurn, time = duration(clock.limit), when),
        Wait::Asleep => words::CLOCK_ASLEEP.into(),
    }))
}

pub fn closing_line(closing: Closing) -> Line {
    Line::from(match closing {
        Closing::Stopped => words::CLOSED_STOPPED,
        Closing::Expired => words::CLOSED_EXPIRED,
        Closing::CalledOff => words::CLOSED_CALLED_OFF,
        Closing::ChannelGone => words::CLOSED_CHANNEL_GONE,
        Closing::OutOfDice => words::CLOSED_OUT_OF_DICE,
    })
}

/// A larger table lists only those who have won.
fn series(session: &Session, names: &[Line]) -> Option<Line> {
    let mut listed = Vec::new();
    for (name, wins) in names.iter().zip(session.series()) {
        if wins > 0 || names.len() == 2 {
            listed.push(row![name.clone(), " ", Line::number(wins)]);
        }
    }
    (!listed.is_empty()).then(|| say!(Series, wins = Line::list(listed)))
}
