//! Lines that are piped in, or typed where there is no editor.

use std::io::{self, BufRead, Read};

const LONGEST_LINE: u64 = 4096;

/// The next line, trimmed and cut to a sane length. `None` at the end of the input.
pub fn read_line() -> Option<String> {
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
    if length == 0 {
        return None;
    }
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    let (text, _) = encoding_rs::UTF_8.decode_with_bom_removal(&line);
    Some(text.trim().to_owned())
}
