//! Printing that cannot panic, as `println!` does when its pipe has closed.

use std::io::{self, Write};

pub fn show(line: &str) {
    drop(writeln!(io::stdout(), "{line}"));
}

pub fn complain(line: &str) {
    drop(writeln!(io::stderr(), "{line}"));
}
