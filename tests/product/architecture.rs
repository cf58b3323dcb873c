//! The shape that `docs/architecture.md` describes, held to the code.

use std::collections::BTreeMap;

use proc_macro2::TokenTree;

use crate::source::{self, Source, is};

const PURE: [&str; 8] = [
    "rules/",
    "games/",
    "model/",
    "view/",
    "verify.rs",
    "host/live.rs",
    "host/events.rs",
    "host/tables/",
];
const IMPURE: [&str; 15] = [
    "tokio",
    "rand",
    "tracing",
    "dotenvy",
    "std::fs",
    "std::io",
    "std::env",
    "std::net",
    "std::os",
    "std::process",
    "std::thread",
    "std::time::Instant",
    "std::time::SystemTime",
    "crate::host::now",
    "crate::host::runner",
];
const FRONT_ENDS: [&str; 3] = ["crate::discord", "crate::terminal", "crate::cli"];

/// What the file at this path may not name.
fn forbidden(file: &str) -> Vec<&'static str> {
    let within = |folders: &[&str]| folders.iter().any(|folder| file.starts_with(folder));
    let rules: [(bool, &[&str]); 8] = [
        (!within(&["discord/"]), &["serenity", "twilight_gateway", "tokio_websockets"]),
        (!within(&["discord/", "config/"]), &["reqwest"]),
        (!within(&["store/"]), &["sqlx"]),
        (within(&PURE), &IMPURE),
        (within(&PURE) || within(&["host/", "store/"]), &FRONT_ENDS),
        (within(&["rules/", "games/", "model/", "view/", "store/", "verify.rs"]), &["crate::host"]),
        (within(&["rules/", "games/", "model/", "view/", "verify.rs"]), &["crate::store"]),
        (within(&["rules/"]), &["crate::games", "crate::model", "crate::view"]),
    ];
    let mut forbidden: Vec<&str> = rules
        .into_iter()
        .filter(|(applies, _)| *applies)
        .flat_map(|(_, paths)| paths)
        .copied()
        .collect();
    if within(&["discord/"]) {
        forbidden.extend(["crate::store::Write", "crate::store::writes", "crate::store::save"]);
    }
    forbidden
}

/// Importing what holds a forbidden thing, under any name or by a glob, counts as naming it.
fn offences(source: &Source) -> Vec<String> {
    let is_under =
        |path: &str, parent: &str| format!("{path}::").starts_with(&format!("{parent}::"));
    let forbidden = forbidden(&source.path);
    let offends = |path: &String| {
        forbidden
            .iter()
            .any(|banned| is_under(path, banned) || is_under(banned, path.trim_end_matches("::*")))
    };
    source.paths().into_iter().filter(offends).collect()
}

#[test]
fn imports_point_one_way() {
    let sources = source::all();
    assert!(PURE.iter().all(|pure| sources.iter().any(|source| source.path.starts_with(pure))));
    let found: Vec<_> = sources
        .iter()
        .map(|source| (&source.path, offences(source)))
        .filter(|(_, paths)| !paths.is_empty())
        .collect();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn no_spelling_of_an_import_evades_the_check() {
    for code in [
        "use std::{fmt, fs};",
        "use std::{time::{Duration, Instant}};",
        "use crate::{rules::Seat, host::Event};",
        "use super::super::store::Store;",
        "use std::time::*;",
        "use std::time;",
        "use std as plain;",
        "fn f() { m!(::tokio::spawn(g())); }",
    ] {
        assert!(!offences(&Source::new("model/a.rs", code)).is_empty(), "{code}");
    }
    assert!(
        offences(&Source::new("model/a.rs", "use std::{fmt, time::Duration}; // tokio::spawn"))
            .is_empty()
    );
}

#[test]
fn a_types_methods_are_in_one_file_and_a_name_has_one_meaning() {
    let mut files: BTreeMap<(&str, String), Vec<String>> = BTreeMap::new();
    for Source { path, tokens } in source::all() {
        for window in tokens.windows(3) {
            // Each game has its own Move, Event and Phase, and its flow and strategy in two files.
            if is(window.first(), "impl")
                && matches!(window[2], TokenTree::Group(_))
                && !path.starts_with("games/")
            {
                files.entry(("impl", window[1].to_string())).or_default().push(path.clone());
            } else if is(window.first(), "pub")
                && ["struct", "enum"].iter().any(|kind| is(window.get(1), kind))
                && !path.starts_with("games/")
            {
                files.entry(("type", window[2].to_string())).or_default().push(path.clone());
            }
        }
    }
    assert!(files.contains_key(&("impl", "Session".into())));
    files.retain(|_, paths| paths.iter().any(|path| *path != paths[0]));
    assert!(files.is_empty(), "{files:#?}");
}

/// String literals that read as words, other than those for the log.
fn words_in(tokens: &[TokenTree], found: &mut Vec<String>) {
    const FOR_THE_LOG: [&str; 6] = ["warn", "error", "info", "debug", "bail", "DamagedGame"];
    for (index, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Group(_)
                if tokens[index.saturating_sub(2)..index]
                    .iter()
                    .any(|before| FOR_THE_LOG.contains(&before.to_string().as_str())) => {}
            TokenTree::Group(group) => words_in(&source::without_attributes(group.stream()), found),
            TokenTree::Literal(literal) => {
                let text = literal.to_string();
                let is_word = |word: &str| {
                    word.len() > 1
                        && word
                            .trim_end_matches(['.', ',', '!', '?'])
                            .chars()
                            .all(char::is_alphabetic)
                };
                let inside = text.strip_prefix('"').map_or("", |text| text.trim_end_matches('"'));
                let is_capital = inside.starts_with(char::is_uppercase) && is_word(inside);
                if is_capital
                    || (inside.contains(' ')
                        && inside.split(' ').any(|word| is_word(word) && word.is_ascii()))
                {
                    found.push(text);
                }
            }
            _ => {}
        }
    }
}

#[test]
fn no_word_for_players_is_left_in_the_code() {
    let speaks = [
        "games/",
        "model/",
        "view/",
        "host/",
        "terminal/",
        "discord/bot.rs",
        "discord/boards/",
        "discord/rest/message.rs",
        "discord/rest/markdown.rs",
    ];
    let mut found = Vec::new();
    for source in source::all()
        .iter()
        .filter(|source| speaks.iter().any(|path| source.path.starts_with(path)))
    {
        words_in(&source.tokens, &mut found);
    }
    // The salt of the draw for the first seat.
    found.retain(|text| text != "\"first seat\"");
    assert!(found.is_empty(), "{found:#?}");
    words_in(
        &Source::new(
            "a.rs",
            r#"fn f() { g("Roll"); h(format!(" for {n}")); warn!("A log line"); }"#,
        )
        .tokens,
        &mut found,
    );
    assert_eq!(found.len(), 2);
}
