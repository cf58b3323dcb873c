//! Lines from standard input, typed or piped.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::thread;

use tokio::sync::mpsc;

use crate::cli::output::show;
use crate::cli::signals::Interruptions;

const LONGEST_LINE: u64 = 4096;

#[derive(Debug)]
pub struct Keyboard {
    lines: mpsc::Receiver<String>,
    interruptions: Interruptions,
}

fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    input.take(LONGEST_LINE).read_until(b'\n', &mut line).ok().filter(|&read| read > 0)?;
    if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    Some(String::from_utf8_lossy(&line).trim_start_matches('\u{FEFF}').trim().to_owned())
}

impl Keyboard {
    pub fn new() -> io::Result<Self> {
        let (send, lines) = mpsc::channel(1);
        // A read cannot be cancelled, so it gets a thread that the process need not wait for.
        thread::Builder::new().spawn(move || {
            while read_line(&mut io::stdin().lock())
                .is_some_and(|line| send.blocking_send(line).is_ok())
            {}
        })?;
        Ok(Self { lines, interruptions: Interruptions::listen()? })
    }

    /// `None` at the end of the input, or on Ctrl-C.
    pub async fn ask(&mut self, question: &str) -> Option<String> {
        show(question);
        let is_typed = io::stdin().is_terminal();
        if is_typed {
            drop(write!(io::stdout(), "> ").and_then(|()| io::stdout().flush()));
        }
        let line = tokio::select! {
            line = self.lines.recv() => line,
            () = self.interruptions.next() => None,
        };
        if is_typed || line.is_some() {
            show("");
        }
        line
    }
}
