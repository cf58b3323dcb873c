//! Lines from standard input, typed or piped.

use std::io::{self, IsTerminal};
use std::thread;

use tokio::sync::mpsc;

use super::editor;
use crate::config::input::read_line;
use crate::config::output::{show, show_wrapped};
use crate::config::signals::Interruptions;

#[derive(Debug)]
pub struct Keyboard {
    /// A line is read only when one is wanted, since the editor takes over the terminal meanwhile.
    wanted: std::sync::mpsc::Sender<()>,
    lines: mpsc::Receiver<String>,
    interruptions: Interruptions,
    /// Put back at the end, in case a signal came while the editor had the terminal.
    #[cfg(unix)]
    modes: Option<rustix::termios::Termios>,
}

fn is_typed() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

impl Keyboard {
    pub fn new() -> io::Result<Self> {
        let (send, lines) = mpsc::channel(1);
        let (wanted, wants) = std::sync::mpsc::channel();
        let mut editor = is_typed().then(editor::new).and_then(Result::ok);
        let mut read = move || match &mut editor {
            Some(editor) => editor.readline("> ").ok().map(|line| line.trim().to_owned()),
            None => read_line(),
        };
        // A read cannot be cancelled, so it gets a thread that the process need not wait for.
        thread::Builder::new().spawn(move || {
            while wants.recv().is_ok() {
                let Some(line) = read() else { break };
                if send.blocking_send(line).is_err() {
                    break;
                }
            }
        })?;
        Ok(Self {
            wanted,
            lines,
            interruptions: Interruptions::listen()?,
            #[cfg(unix)]
            modes: rustix::termios::tcgetattr(io::stdin()).ok(),
        })
    }

    /// `None` at the end of the input, or on Ctrl-C.
    pub async fn ask(&mut self, question: &str) -> Option<String> {
        show_wrapped(question);
        self.wanted.send(()).ok()?;
        let line = tokio::select! {
            line = self.lines.recv() => line,
            () = self.interruptions.next() => None,
        };
        if is_typed() || line.is_some() {
            show("");
        }
        line
    }
}

#[cfg(unix)]
impl Drop for Keyboard {
    fn drop(&mut self) {
        use rustix::termios::{OptionalActions, tcsetattr};
        if let Some(modes) = &self.modes {
            _ = tcsetattr(io::stdin(), OptionalActions::Now, modes);
        }
    }
}
