//! The question that Stop asks.

use super::parts::button;
use crate::model::tournament::{StopRight, Tournament};
use crate::requests::{Action, Confirmation, StopVerb, TournamentVerb};
use crate::text::{Button, Style, words};
use crate::view::View;

pub fn confirm_stop(tournament: &Tournament, right: StopRight) -> View {
    let yes = |label, verb| button(tournament, label, Style::Danger, TournamentVerb::Confirm(verb));
    let end = yes(words::BUTTON_END_NOW, StopVerb::End);
    let (question, mut buttons) = match right {
        StopRight::CallOff => {
            (words::TOURNAMENT_ASK_CALL_OFF, vec![yes(words::BUTTON_CALL_OFF, StopVerb::Void)])
        }
        StopRight::EndInLastPlace => (words::TOURNAMENT_ASK_END, vec![end]),
        StopRight::EndOrVoid => {
            (words::TOURNAMENT_ASK_END_OR_VOID, vec![end, yes(words::BUTTON_VOID, StopVerb::Void)])
        }
    };
    let cancel = Action::Confirm(Confirmation::Cancel);
    buttons.push(Button::new(words::BUTTON_CANCEL, Style::Plain, cancel));
    View::remark(question).with_buttons(buttons)
}
