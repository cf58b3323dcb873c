//! Every seat's scores in full.

use crate::model::Session;
use crate::text::Line;
use crate::view::figures::game_number;
use crate::view::{View, people};

/// `None` for a game that has no such sheet, or has not started.
pub fn sheet(session: &Session) -> Option<View> {
    let play = session.play()?;
    let blocks = play.score_sheet(&people::seats(&session.meta, play));
    let title = Line::dotted([session.spec.title.into(), game_number(session.meta.id)]);
    (!blocks.is_empty()).then(|| View::page(title, blocks))
}
