//! `/mydata` and `/manage`.

use std::time::Duration;

use crate::model::{Action, Person, UserId};
use crate::view::{Attachment, Button, Line, Style, View, counted, say};

pub fn cancel(label: &str) -> Button {
    Button::new(label, Style::Plain, Action::Cancel)
}

fn confirm(question: Line, label: &str, action: Action) -> View {
    View::remark(question)
        .with_row(vec![Button::new(label, Style::Danger, action), cancel("Cancel")])
}

pub fn export(json: String) -> View {
    View {
        attachment: Some(Attachment::Document { name: "dicehall-my-data.json".into(), json }),
        ..View::remark("This is everything that the bot holds on you.")
    }
}

pub fn confirm_erase(user: UserId) -> View {
    let question = "Delete your name, results and ratings in every server? You will leave any \
                    running game. This cannot be undone.";
    confirm(say![question], "Delete my data", Action::Erase(user))
}

pub fn confirm_remove(player: &Person) -> View {
    let question =
        say!["Take ", &player.name, " off this server's leaderboards? This cannot be undone."];
    confirm(question, "Remove", Action::Remove(player.id))
}

pub fn confirm_reset() -> View {
    confirm(
        say!["Delete every result and rating in this server? This cannot be undone."],
        "Reset",
        Action::Reset,
    )
}

pub fn turn_time(time: Duration) -> View {
    let time = match time.as_secs() {
        seconds if seconds % 3600 == 0 => counted(seconds / 3600, "hour", "hours"),
        seconds if seconds % 60 == 0 && seconds > 60 => counted(seconds / 60, "minute", "minutes"),
        seconds => counted(seconds, "second", "seconds"),
    };
    View::remark(format!("In this server, a move between people may take {time}."))
}
