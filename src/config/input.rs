//! Lines that are piped in, or typed where there is no editor.

use std::io::{self, BufRead, Read};

const LONGEST_LINE: u64 = 4096;

/// The next line, trimmed and cut to a sane length. `None` at the end of the input.
pub fn read_line() -> Option<String> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok().filter(|&read| read > 0)?;
    if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    Some(String::from_utf8_lossy(&line).trim_start_matches('\u{FEFF}').trim().to_owned())
}
