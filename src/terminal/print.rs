//! Views as plain text.

use std::fs::File;
use std::io::{self, Write};

use crate::cli::output::show;
use crate::view::{Attachment, Line, Span, View, digits};

pub fn plain(line: &Line) -> String {
    let span = |span: &Span| match span {
        Span::Text(text) => text.to_string(),
        Span::Strong(text) => text.clone(),
        Span::Name(name) => name.isolated(),
        Span::Dice(faces) => digits(faces),
        Span::Set(dice) => dice.to_string(),
        // The terminal has neither clocks nor messages.
        Span::Time(_) | Span::Link(..) => String::new(),
    };
    line.spans.iter().map(span).collect()
}

pub fn lines(lines: &[Line]) {
    lines.iter().for_each(|line| show(&plain(line)));
}

/// Skips whatever is empty.
pub fn texts<'a>(texts: impl IntoIterator<Item = &'a String>) {
    texts.into_iter().filter(|text| !text.is_empty()).for_each(|text| show(text));
}

/// A whole view, apart from its story.
pub fn page(view: &View) {
    texts([&view.title]);
    lines(&view.body);
    texts(&view.figure);
    lines(&view.status);
    match &view.attachment {
        Some(Attachment::Picture { figure, .. }) => texts(figure),
        Some(Attachment::Document { name, json }) => show(&match save(name, json) {
            Ok(name) => format!("Saved as {name}"),
            Err(error) => format!("{name} could not be saved here: {error}"),
        }),
        None => {}
    }
    texts([&view.footer]);
}

/// Writes into the working directory, under a name that overwrites nothing.
fn save(name: &str, json: &str) -> io::Result<String> {
    let numbered = (2..100).map(|n| name.replace(".json", &format!("-{n}.json")));
    for name in [name.to_owned()].into_iter().chain(numbered) {
        match File::create_new(&name) {
            Ok(mut file) => return file.write_all(json.as_bytes()).map(|()| name),
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
            Err(_) if std::fs::read(&name).is_ok_and(|there| there == json.as_bytes()) => {
                return Ok(name);
            }
            Err(_) => {}
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}
