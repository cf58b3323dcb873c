//! Gives each input to every parser, so that one corpus serves them all.

#![no_main]

use dicehall::fuzzing;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    fuzzing::export(bytes);
    if let Ok(text) = std::str::from_utf8(bytes) {
        fuzzing::button_id(text);
        fuzzing::entries(text);
        fuzzing::env_file(text);
        fuzzing::interaction(text);
        fuzzing::player_name(text);
        fuzzing::puzzle(text);
        fuzzing::terminal_command(text);
        fuzzing::time_zone(text);
    }
});
