//! Text as people type and save it.

use icu_normalizer::ComposingNormalizerBorrowed;
use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicase::UniCase;

pub fn is_invisible(c: char) -> bool {
    const BLANK_BRAILLE: char = '\u{2800}';
    c.is_whitespace()
        || c == BLANK_BRAILLE
        || (!c.is_ascii() && CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c))
}

/// `text` as it is compared: without case or what cannot be seen, and each letter in one spelling.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let seen: String = text.chars().filter(|&c| c.is_whitespace() || !is_invisible(c)).collect();
    UniCase::new(ComposingNormalizerBorrowed::new_nfkc().normalize(seen.trim())).to_folded_case()
}

/// `text` with the digits and signs of every script as ASCII ones, so that `１８８` is 188.
pub fn ascii_digits(text: &str) -> String {
    let is_digit = |code: u32| {
        CodePointMapData::<GeneralCategory>::new().get32(code) == GeneralCategory::DecimalNumber
    };
    let ascii = |c: char| match c {
        '－' | '−' => '-',
        '＋' => '+',
        // Unicode keeps each script's digits together, from 0 to 9.
        _ if is_digit(c.into()) => {
            let before = (0..u32::from(c)).rev().take_while(|&code| is_digit(code)).count();
            char::from(b'0' + (before % 10) as u8)
        }
        _ => c,
    };
    text.chars().map(ascii).collect()
}

/// Decodes UTF-8 or UTF-16 and drops a byte order mark.
///
/// UTF-16 with no mark is recognised by the zero byte in its first character, which is ASCII
/// in every file that this program reads.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let utf16 = |unit: fn([u8; 2]) -> u16| match bytes.as_chunks() {
        (pairs, []) => {
            String::from_utf16(&pairs.iter().copied().map(unit).collect::<Vec<_>>()).ok()
        }
        _ => None,
    };
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(u16::from_be_bytes)?,
        _ => String::from_utf8(bytes.to_vec()).ok()?,
    };
    Some(text.trim_start_matches('\u{FEFF}').to_owned())
}

/// Drops control characters, line separators and direction marks.
pub fn printable(raw: &str) -> String {
    let steers = |c: char| {
        c.is_control()
            || matches!(c, '\u{061C}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}')
            || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    raw.chars().filter(|&c| !steers(c)).collect()
}

/// Whether a letter belongs to Hebrew, Arabic or another script that runs right to left.
pub fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{0590}'..='\u{08FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}')
        || matches!(letter, '\u{10800}'..='\u{10FFF}' | '\u{1E800}'..='\u{1EFFF}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_and_case_are_read_in_any_script() {
        assert_eq!(ascii_digits("１８８ ١٨٨ ۱۸۸ १८८ 𝟙𝟠𝟡 −09 ²"), "188 188 188 188 189 -09 ²");
        for (a, b) in [
            ("ÉLODIE", "e\u{301}lodie"),
            ("ΟΔΥΣΣΕΥΣ", "οδυσσευς"),
            ("Straße", "STRASSE"),
            ("Юля", "юЛЯ"),
        ] {
            assert_eq!(fold(a), fold(b));
        }
    }
}
