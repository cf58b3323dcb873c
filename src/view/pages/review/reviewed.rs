use crate::games::Play;
use crate::games::review::Review;
use crate::model::{SavedGame, Session, UserId};
use crate::requests::{Action, Verb};
use crate::rules::{Outcome, Seat};
use crate::text::{Language, Line, say};

/// A game that is over, and who is looking back at it.
#[derive(Clone, Copy)]
pub struct Reviewed<'a> {
    pub session: &'a Session,
    pub saved: &'a SavedGame,
    pub play: &'a dyn Play,
    pub outcome: &'a Outcome,
    pub reader: UserId,
    /// The one that it will be shown in, which decides how much fits.
    pub language: Language,
}

impl Reviewed<'_> {
    pub(super) fn title(&self) -> Line {
        let id = Line::verbatim(self.session.meta.id);
        Line::dotted([self.session.spec.title.into(), say!(ReviewSubtitle, id)])
    }

    pub(super) fn analyse(&self) -> Result<Review, Line> {
        Review::of(&self.saved.meta.setup, self.saved.entries()).map_err(Line::from)
    }

    pub(super) fn action(&self, verb: Verb) -> Action {
        Action::on_board(self.session, verb)
    }

    pub(super) fn readers_seat(&self) -> Option<Seat> {
        self.session.meta.seat_of(self.reader)
    }

    /// The reader's seat, or for an onlooker the winner's. In a draw, a person comes first.
    pub(super) fn subject(&self) -> Seat {
        let leaders = self.outcome.leaders().map(|leader| leader.seat);
        let winner = leaders.min_by_key(|&seat| self.session.meta.is_computer(seat));
        self.readers_seat().or(winner).unwrap_or(Seat(0))
    }
}
