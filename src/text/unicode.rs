//! Text as people type and save it.

use icu_casemap::CaseMapper;
use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};
use icu_properties::props::{BidiClass, DefaultIgnorableCodePoint, GeneralCategory};
use icu_properties::{CodePointMapData, CodePointSetData};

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
    let normal = ComposingNormalizerBorrowed::new_nfkc().normalize(seen.trim());
    CaseMapper::new().fold_string(&normal).into_owned()
}

/// `text` as it is searched: folded, and without the accents that people leave out when they type.
pub fn search_key(text: &str) -> String {
    let folded = fold(&ascii_digits(text));
    let plain = |letter: char| match letter {
        '\u{300}'..='\u{36F}' => None,
        // Unicode does not take these apart into a letter and its mark.
        'ı' => Some('i'),
        'ł' => Some('l'),
        'ø' => Some('o'),
        'đ' => Some('d'),
        _ => Some(letter),
    };
    let letters = DecomposingNormalizerBorrowed::new_nfd().normalize(&folded);
    // An accent that stands alone, such as ´, leaves a space behind.
    letters.chars().filter_map(plain).collect::<String>().trim().to_owned()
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
    let direction = CodePointMapData::<BidiClass>::new().get(letter);
    matches!(direction, BidiClass::RightToLeft | BidiClass::ArabicLetter | BidiClass::ArabicNumber)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_ignores_accents_but_not_other_letters() {
        let keys = ["İpek", "IŞIK", "ışık", "Zürich", "Łukasz", "Søren", "Ёж"].map(search_key);
        assert_eq!(keys, ["ipek", "isik", "isik", "zurich", "lukasz", "soren", "еж"]);
        assert_ne!(search_key("ガ"), search_key("カ"));
    }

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
