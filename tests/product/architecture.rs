//! The shape that `docs/architecture.md` describes, held to the code.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::TokenTree;

use crate::source::{self, Source, is};

/// Each may import only from those before it.
const LAYERS: [&str; 13] = [
    "rules", "text", "games", "verify", "model", "requests", "view", "store", "host", "config",
    "discord", "terminal", "cli",
];
/// These stand above every layer.
const ROOTS: [&str; 3] = ["lib", "main", "fuzzing"];

/// What is pure, besides the layers before `store`.
const PURE_IN_HOST: [&str; 12] = [
    "host/absences.rs",
    "host/activities.rs",
    "host/clocks.rs",
    "host/draw.rs",
    "host/events.rs",
    "host/live.rs",
    "host/tables/",
    "host/tournaments/announcing.rs",
    "host/tournaments/heats.rs",
    "host/tournaments/presses.rs",
    "host/tournaments/runs.rs",
    "host/tournaments/stopping.rs",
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
    "crate::host::WallClock",
    "crate::host::time",
];

/// Paths that only these layers may name.
const RESERVED: [(&str, &[&str]); 8] = [
    ("serenity", &["discord"]),
    ("twilight_gateway", &["discord"]),
    ("tokio_websockets", &["discord"]),
    ("reqwest", &["discord", "config"]),
    ("sqlx", &["store"]),
    ("crate::store::Write", &["store", "host", "cli"]),
    ("crate::store::save", &["store", "host", "cli"]),
    ("crate::discord", &["discord", "cli"]),
];

fn rank(layer: &str) -> usize {
    let rank = LAYERS.iter().position(|&known| known == layer);
    rank.unwrap_or_else(|| panic!("give src/{layer} its place in LAYERS"))
}

/// What this file may not name.
fn forbidden(source: &Source) -> Vec<String> {
    let layer = source.layer();
    if ROOTS.contains(&layer) {
        return Vec::new();
    }
    let later = &LAYERS[rank(layer) + 1..];
    let mut forbidden: Vec<String> = later.iter().map(|later| format!("crate::{later}")).collect();
    for (path, users) in RESERVED {
        if !users.contains(&layer) {
            forbidden.push(path.to_owned());
        }
    }
    if rank(layer) < rank("store") || PURE_IN_HOST.iter().any(|pure| source.path.starts_with(pure))
    {
        forbidden.extend(IMPURE.map(String::from));
    }
    forbidden
}

/// Importing what holds a forbidden thing, under any name or by a glob, counts as naming it.
fn offences(source: &Source) -> Vec<String> {
    let is_under =
        |path: &str, parent: &str| format!("{path}::").starts_with(&format!("{parent}::"));
    let forbidden = forbidden(source);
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
    for listed in LAYERS.iter().chain(&PURE_IN_HOST) {
        assert!(sources.iter().any(|source| source.path.starts_with(listed)), "{listed} is gone");
    }
    let found: Vec<_> = sources
        .iter()
        .map(|source| (&source.path, offences(source)))
        .filter(|(_, paths)| !paths.is_empty())
        .collect();
    assert!(found.is_empty(), "{found:#?}");
}

/// The files that are in a circle of imports that has no `exempt` file, or that import from one.
fn in_circles<'a>(sources: &'a [Source], exempt: &[&str]) -> BTreeMap<&'a str, BTreeSet<&'a str>> {
    let mut imports: BTreeMap<_, _> =
        sources.iter().map(|source| (source.path.as_str(), source.imports(sources))).collect();
    for (path, imported) in &mut imports {
        if exempt.contains(path) {
            imported.clear();
        }
    }
    while let Some((&leaf, _)) = imports.iter().find(|(_, imported)| imported.is_empty()) {
        imports.remove(leaf);
        for imported in imports.values_mut() {
            imported.remove(leaf);
        }
    }
    imports
}

#[test]
fn no_files_import_each_other() {
    let exempt = [
        // An outcome is read from a playthrough's roster, and a playthrough gives its outcome.
        "rules/outcome.rs",
        // A message's arguments are lines, and a line can be a message.
        "text/words.rs",
    ];
    for layer in LAYERS {
        let mut sources = source::all();
        sources.retain(|source| source.layer() == layer);
        let circles = in_circles(&sources, &exempt);
        assert!(circles.is_empty(), "{circles:#?}");
    }
    let circle = [
        Source::new("view/mod.rs", "pub use a::A; pub use self::b::B;"),
        Source::new("view/a.rs", "use super::B;"),
        Source::new("view/b.rs", "use crate::view::A;"),
    ];
    assert!(in_circles(&circle, &exempt).contains_key("view/a.rs"));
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
        "requests/",
        "view/",
        "host/",
        "terminal/",
        "discord/bot.rs",
        "discord/notices.rs",
        "discord/boards/",
        "discord/rest/parts.rs",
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
