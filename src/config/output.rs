//! Printing that cannot panic, as `println!` does when its pipe has closed.

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};

pub fn show(line: &str) {
    drop(writeln!(anstream::stdout(), "{line}"));
}

pub fn complain(line: &str) {
    drop(writeln!(io::stderr(), "{line}"));
}

/// Breaks lines between words on a terminal, and leaves them whole in a pipe.
pub fn show_wrapped(text: &str) {
    match terminal_size::terminal_size_of(io::stdout()) {
        Some((width, _)) => show(&textwrap::fill(text, usize::from(width.0))),
        None => show(text),
    }
}

pub fn has_colour() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}
