//! Questions that are asked once, and `/mydata export`.

use crate::model::{Person, UserId};
use crate::requests::{Action, Confirmation};
use crate::text::{Button, Line, Phrase, Style, say, words};
use crate::view::{Attachment, View};

fn confirm(question: impl Into<Line>, yes: Phrase, action: Action, no: Phrase) -> View {
    View::remark(question).with_buttons(vec![
        Button::new(yes, Style::Danger, action),
        Button::new(no, Style::Plain, Action::Confirm(Confirmation::Cancel)),
    ])
}

pub fn export(json: String) -> View {
    View {
        attachment: Some(Attachment::Document { name: "dicehall-my-data.json".into(), json }),
        ..View::remark(words::DATA_EXPORTED)
    }
}

pub fn confirm_forfeit(forfeit: Action) -> View {
    confirm(words::QUIT_QUESTION, words::BUTTON_FORFEIT, forfeit, words::BUTTON_PLAY_ON)
}

pub fn confirm_erase(user: UserId) -> View {
    confirm(
        words::ERASE_QUESTION,
        words::BUTTON_ERASE,
        Action::Confirm(Confirmation::Erase(user)),
        words::BUTTON_CANCEL,
    )
}

pub fn confirm_remove(player: &Person) -> View {
    confirm(
        say!(RemoveQuestion, name = &player.name),
        words::BUTTON_REMOVE,
        Action::Confirm(Confirmation::Remove(player.id)),
        words::BUTTON_CANCEL,
    )
}

pub fn confirm_reset() -> View {
    confirm(
        words::RESET_QUESTION,
        words::BUTTON_RESET,
        Action::Confirm(Confirmation::Reset),
        words::BUTTON_CANCEL,
    )
}
