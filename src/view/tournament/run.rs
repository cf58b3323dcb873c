//! An entrant's private board. It shows no review, which would give away the best moves.

use super::parts::{button, end_buttons, names, rules_button, title};
use super::results;
use crate::games::Play;
use crate::model::tournament::{Status, Tournament};
use crate::model::{Session, UserId, Wait};
use crate::requests::{Action, EntrantVerb};
use crate::rules::Seat;
use crate::text::{Block, Line, Style, say, words};
use crate::view::board::frame::{closing_line, frame};
use crate::view::board::playing::{position, rows};
use crate::view::{View, people};

const NAMES_AWAITED: usize = 4;

/// `user`'s run of `heat`, in play or just finished.
pub fn board(
    tournament: &Tournament,
    user: UserId,
    heat: u32,
    session: &Session,
    play: &dyn Play,
) -> View {
    if session.is_live() {
        return in_play(tournament, session, play);
    }
    let layout = play.layout(&people::seats(&session.meta, play), session.meta.draft);
    let mut blocks = vec![
        Block::Heading(say!(RunOver, points = play.tally(Seat(0)).score)),
        Block::Text(layout.headline),
    ];
    blocks.extend(layout.last_words.into_iter().map(Block::Text));
    let view = View { blocks, ..frame(session, say!(RunHeat, heat)) };
    with_way_on(view, tournament, user)
}

fn in_play(tournament: &Tournament, session: &Session, play: &dyn Play) -> View {
    let game = session.meta.reference();
    let version = session.version();
    let action = |tap| Action::Run { game, version, tap };
    let mut view =
        position(session, play, |layout| rows(layout, action, vec![rules_button(tournament)]));
    view.blocks.push(Block::Small(open_heat(tournament)));
    view
}

/// For a press that comes after `user`'s run of `heat` has ended, or the heat has closed.
pub fn after(tournament: &Tournament, user: UserId, heat: u32) -> View {
    let is_open = tournament.is_open() && heat == tournament.heat;
    let heading = if is_open { words::RUN_WAITING.into() } else { say!(RunHeatClosed, heat) };
    let mut blocks = vec![Block::Subheading(heading)];
    if let Some(result) = tournament.entrant(user).and_then(|entrant| entrant.result(heat)) {
        blocks.push(Block::Text(say!(RunHeatScore, heat, score = result.score)));
    }
    with_way_on(View::page(title(tournament), blocks), tournament, user)
}

/// Adds how the tournament stands for `user`, and the button that leads on from there.
fn with_way_on(mut view: View, tournament: &Tournament, user: UserId) -> View {
    let place = results::place_line(tournament, user).map(Block::Text);
    if let Status::Closed(closing) = tournament.status {
        view.blocks.push(Block::Text(closing_line(closing)));
        return view;
    } else if tournament.has_result() {
        view.blocks.extend(results::crown(tournament));
        view.blocks.extend(place);
        return view.with_buttons(end_buttons(tournament));
    }
    let heat = tournament.heat;
    let has_played = tournament.entrant(user).is_some_and(|entrant| entrant.result(heat).is_some());
    let label = if !has_played {
        view.blocks.extend(place);
        say!(ButtonPlayHeat, heat)
    } else {
        let names = names(tournament, tournament.awaited(), NAMES_AWAITED);
        view.blocks.push(Block::Text(say!(RunStillPlaying, names)));
        if tournament.is_last_heat() {
            words::BUTTON_RESULTS.into()
        } else {
            say!(ButtonPlayHeat, heat = heat + 1)
        }
    };
    view.blocks.push(Block::Small(open_heat(tournament)));
    view.with_buttons(vec![button(tournament, label, Style::Main, EntrantVerb::Next)])
}

/// "Heat 1 of 3 · closes in 2 minutes".
fn open_heat(tournament: &Tournament) -> Line {
    let deadline = match tournament.clock {
        Some(clock) if clock.wait == Wait::Turn => say!(RunCloses, when = clock.deadline),
        _ => words::CLOCK_ASLEEP.into(),
    };
    Line::dotted([say!(TournamentHeat, heat = tournament.heat, heats = tournament.heats), deadline])
}
