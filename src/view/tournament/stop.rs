//! The questions that Stop and Leave ask.

use super::parts::button;
use crate::model::tournament::{StopRight, Tournament};
use crate::requests::{Action, Confirmation, StopVerb, TournamentVerb};
use crate::text::{Button, Phrase, Style, words};
use crate::view::View;

pub fn confirm_stop(tournament: &Tournament, right: StopRight) -> View {
    let end = (words::BUTTON_END_NOW, StopVerb::End);
    match right {
        StopRight::CallOff => {
            let call_off = (words::BUTTON_CALL_OFF, StopVerb::Void);
            ask(tournament, words::TOURNAMENT_ASK_CALL_OFF, &[call_off])
        }
        StopRight::EndInLastPlace => ask(tournament, words::TOURNAMENT_ASK_END, &[end]),
        StopRight::EndOrVoid => {
            let void = (words::BUTTON_VOID, StopVerb::Void);
            ask(tournament, words::TOURNAMENT_ASK_END_OR_VOID, &[end, void])
        }
    }
}

pub fn confirm_leave(tournament: &Tournament) -> View {
    ask(tournament, words::TOURNAMENT_ASK_LEAVE, &[(words::BUTTON_LEAVE, StopVerb::Leave)])
}

fn ask(tournament: &Tournament, question: Phrase, answers: &[(Phrase, StopVerb)]) -> View {
    let yes =
        |&(label, verb)| button(tournament, label, Style::Danger, TournamentVerb::Confirm(verb));
    let mut buttons: Vec<_> = answers.iter().map(yes).collect();
    let cancel = Action::Confirm(Confirmation::Cancel);
    buttons.push(Button::new(words::BUTTON_CANCEL, Style::Plain, cancel));
    View::remark(question).with_buttons(buttons)
}
