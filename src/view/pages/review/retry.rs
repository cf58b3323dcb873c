//! Try again: a player's costly positions, set as questions, costliest first.

use super::Reviewed;
use super::mistakes::revisit;
use crate::games::review::{Misplay, Review};
use crate::games::{Draft, Question};
use crate::requests::{RetryVerb, Verb};
use crate::rules::Entry;
use crate::text::{Block, Line, say, words};
use crate::view::figures::game_number;
use crate::view::puzzle;
use crate::view::question::QuestionBoard;
use crate::view::{View, people};

/// `None` if the button names no costly position of this game, or none of its answers.
pub fn retry(game: Reviewed<'_>, verb: &RetryVerb) -> Option<View> {
    let (misplays, index) = find(game, &game.analyse().ok()?, verb)?;
    let misplay = misplays.get(index)?;
    let (position, played) = revisit(game, misplay)?;
    let question = Question::including(position.adviser().ok()?, misplay.unit, played)?;
    let names = people::seats(&game.session.meta, position.as_ref());
    let board = QuestionBoard {
        spec: game.session.spec,
        position: position.as_ref(),
        layout: position.layout(&names, Draft::default()),
        question,
    };
    let action = |verb| game.action(Verb::Retry(verb));

    let mut view = if let RetryVerb::Answer(_, text) = verb {
        let mut view = board.verdict(board.question.answer(text)?);
        match misplays.get(index + 1) {
            Some(next) => {
                let next = action(RetryVerb::Ask(next.entry));
                view = view.with_buttons(vec![puzzle::next(next)]);
            }
            None => {
                view.blocks.push(Block::text(words::RETRY_DONE));
                view = view.with_buttons(vec![puzzle::more()]);
            }
        }
        view
    } else {
        board.ask(|answer| action(RetryVerb::Answer(misplay.entry, answer.text.clone())))
    };
    view.footer = Line::dotted([
        game_number(game.session.meta.id),
        say!(RetryProgress, number = index + 1, count = misplays.len()),
    ]);
    Some(view)
}

/// One seat's misplays, and which of them is meant.
fn find(game: Reviewed<'_>, review: &Review, verb: &RetryVerb) -> Option<(Vec<Misplay>, usize)> {
    match *verb {
        // A review in a channel may be pressed by the other player, who wants their own.
        RetryVerb::Begin(reviewed) => {
            let seats = game.readers_seat().into_iter().chain([reviewed]);
            let misplays = seats.map(|seat| review.misplays_of(seat)).find(|own| !own.is_empty());
            Some((misplays?, 0))
        }
        RetryVerb::Ask(entry) | RetryVerb::Answer(entry, _) => {
            let &Entry::Move(seat, _) = game.saved.entries().get(entry)? else { return None };
            let misplays = review.misplays_of(seat);
            let index = misplays.iter().position(|misplay| misplay.entry == entry)?;
            Some((misplays, index))
        }
    }
}
