//! A game as the terminal tells it: event by event, and not as a position.

use super::finished::{rating_change, why_uncounted};
use super::frame::closing_line;
use crate::games::{Names, Play};
use crate::model::Session;
use crate::rules::{Dice, Ending, Level, Outcome, Standing};
use crate::text::{Line, say, words};
use crate::view::people;

#[derive(Clone, Debug, Default)]
pub struct Transcript {
    /// What happened since a person last acted, and the ending if there was one.
    pub story: Vec<Line>,
    /// Says whose turn it is, where no story does.
    pub opening: Line,
    pub question: Line,
    /// The game's number and dice, with the secret once it is over.
    pub particulars: Vec<Line>,
}

/// `None` before a game starts.
pub fn transcript(session: &Session) -> Option<Transcript> {
    let play = session.play()?;
    let names = people::seats(&session.meta, play);
    let mut story = play.story(&names);
    let opening = match play.step().on_turn() {
        Some(seat) if story.is_empty() => names.turn(seat),
        _ => Line::Empty,
    };
    story.extend(play.layout(&names, session.meta.draft).in_terminal);
    if let Some(outcome) = session.outcome() {
        story.extend(ending(session, play, &outcome, &names));
    }
    Some(Transcript {
        story,
        opening,
        question: play.question(),
        particulars: particulars(session),
    })
}

fn ending(session: &Session, play: &dyn Play, outcome: &Outcome, names: &Names) -> Vec<Line> {
    let leaders = outcome.leaders().map(|leader| names.name(leader.seat));
    let mut lines = vec![match (outcome.ending, outcome.winner()) {
        (Ending::Closed(closing), _) => closing_line(closing),
        (_, Some(winner)) => say!(ToldWins, name = names.name(winner.seat)),
        (_, None) => say!(ToldDraw, names = Line::list(leaders)),
    }];
    lines.extend(why_uncounted(session, play, outcome));
    let rated = |standing: &Standing| {
        Some(Line::dotted([names.name(standing.seat), rating_change(session, standing)?]))
    };
    lines.extend(outcome.standings.iter().filter_map(rated));
    lines
}

fn particulars(session: &Session) -> Vec<Line> {
    let meta = &session.meta;
    let mut facts = vec![say!(ToldGame, id = Line::verbatim(meta.id))];
    if meta.setup.practice {
        facts.push(words::PRACTICE.into());
    }
    if session.spec.solved_seats.is_some() && meta.has_computer() {
        facts.push(if meta.setup.computer == Level::Perfect {
            words::COMPUTER_PERFECT.into()
        } else {
            words::COMPUTER_CASUAL.into()
        });
    }
    let mut proof = Vec::new();
    match meta.setup.dice {
        Dice::Seed(_) => facts.push(words::DICE_SEEDED.into()),
        Dice::Listed => facts.push(words::DICE_LISTED.into()),
        Dice::Committed if !session.is_live() && session.dice_thrown() == 0 => {}
        Dice::Committed => {
            proof.push(say!(ProofHash, hash = Line::code(meta.secret.commitment().to_string())));
            if !session.is_live() {
                proof.push(say!(ProofSecret, secret = Line::code(meta.secret.reveal())));
            }
        }
    }
    [vec![Line::dotted(facts)], proof].concat()
}
