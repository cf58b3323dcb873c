//! Views as text: wrapped and in colour on a terminal, and plain in a pipe.

use std::fs::File;
use std::io::{self, Write};

use super::colour::Coloured;
use crate::config::output::{has_colour, show_wrapped};
use crate::text::{Block, Language, Line, Markup, Plain, say};
use crate::view::{Attachment, View};

#[derive(Clone, Copy, Debug, Default)]
pub struct Printer {
    pub language: Language,
}

impl Printer {
    pub fn text(self, line: impl Into<Line>) -> String {
        Plain(self.language).render(&line.into())
    }

    /// Prints nothing for an empty line.
    pub fn line(self, line: impl Into<Line>) {
        let text = if has_colour() {
            Coloured(self.language).render(&line.into())
        } else {
            self.text(line)
        };
        if !text.is_empty() {
            show_wrapped(&text);
        }
    }

    pub fn lines<'a>(self, lines: impl IntoIterator<Item = &'a Line>) {
        for line in lines {
            self.line(line.clone());
        }
    }

    pub fn page(self, view: &View) {
        let blocks = view
            .blocks
            .iter()
            .filter(|block| !matches!(block, Block::Tip(_) | Block::OnDiscord(_)));
        self.lines([&view.title, &view.lead]);
        self.lines(blocks.chain(&view.in_terminal).map(Block::line));
        match &view.attachment {
            Some(Attachment::Picture { figure, .. }) => self.lines(figure),
            Some(Attachment::Document { name, json }) => self.line(match save(name, json) {
                Ok(name) => say!(FileSaved, file = Line::verbatim(name)),
                Err(error) => {
                    say!(FileNotSaved, file = Line::verbatim(name), error = Line::verbatim(error))
                }
            }),
            None => {}
        }
        self.lines([&view.footer]);
    }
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
