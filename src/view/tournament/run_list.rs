//! One entrant's runs in a tournament that is over, each with a button for its review or its proof.

use super::parts::{names, title};
use crate::games::skill::accuracy;
use crate::model::GameRef;
use crate::model::tournament::{Entrant, Run, Tournament};
use crate::requests::{Action, EndedVerb, Verb};
use crate::text::{Block, Button, Line, Style, say, words};
use crate::view::View;
use crate::view::figures::{game_number, named_accuracy};

const BUTTONS_IN_A_ROW: usize = 4;

pub fn run_list(tournament: &Tournament, entrant: &Entrant, verb: EndedVerb) -> View {
    let name = names(tournament, [entrant], 1);
    let mut blocks = vec![Block::Subheading(say!(RunsOf, name))];
    blocks.extend(entrant.runs.iter().filter_map(line).map(Block::Text));
    let is_for_proof = verb == EndedVerb::Verify;
    blocks.push(Block::small(if is_for_proof {
        words::RUNS_PICK_PROOF
    } else {
        words::RUNS_PICK_REVIEW
    }));

    let title = Line::dotted([title(tournament), game_number(tournament.id.number())]);
    let mut view = View::page(title, blocks);
    let button = |run: &Run| {
        let game = GameRef::new(run.game, &tournament.secret);
        let action = Action::of_game(game, Verb::Ended(verb));
        Button::new(say!(RunHeat, heat = run.heat), Style::Plain, action)
    };
    for row in entrant.runs.chunks(BUTTONS_IN_A_ROW) {
        view = view.with_buttons(row.iter().map(button).collect());
    }
    view
}

/// "Heat 2 · score 56 · 91% accuracy".
fn line(run: &Run) -> Option<Line> {
    let result = run.result.as_ref()?;
    let share = result.review.as_ref().and_then(|review| accuracy(review.cost, review.stake));
    Some(Line::dotted([
        say!(RunHeat, heat = run.heat).strong(),
        say!(TournamentScore, score = result.score),
        share.map(named_accuracy).into(),
    ]))
}
