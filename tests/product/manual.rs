//! The manual and the architecture, held to the code.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::playing::run;
use crate::standin::Bot;

const COMMANDS: &str = include_str!("../../docs/commands.md");

/// Each source file's path under `src`, and its code without its tests.
fn sources() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut waiting, mut sources) = (vec![root.clone()], Vec::new());
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if !path.ends_with("tests.rs") {
            let code = fs::read_to_string(&path).unwrap();
            let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let code: Vec<&str> =
                code.lines().filter(|line| !line.trim().starts_with("//")).collect();
            sources.push((
                PathBuf::from(path.strip_prefix(&root).unwrap()).display().to_string(),
                code.join("\n"),
            ));
        }
    }
    sources
}

#[test]
fn imports_point_one_way() {
    let only_in = [
        ("discord/", ["serenity", "LightMethod"].as_slice()),
        ("store/", &["sqlx", "SELECT ", "INSERT ", "DELETE FROM"]),
    ];
    let impure = [
        "tokio",
        "rand::",
        "tracing",
        "std::fs",
        "std::io",
        "std::env",
        "std::net",
        "std::process",
        "std::thread",
        "SystemTime",
        "Instant",
        "print",
    ];
    let front_ends = ["crate::discord", "crate::terminal", "crate::cli"];
    let never = [
        ("rules/", [&impure[..], &["crate::"]].concat()),
        (
            "games/",
            [
                &impure[..],
                &front_ends,
                &["crate::host", "crate::store", "crate::review", "crate::pages"],
            ]
            .concat(),
        ),
        ("review/", [&impure[..], &front_ends, &["crate::host", "crate::store"]].concat()),
        ("pages/", [&impure[..], &front_ends, &["crate::host"]].concat()),
        ("store/", [&front_ends[..], &["crate::host", "crate::games"]].concat()),
        ("host/", [&front_ends[..], &["reqwest"]].concat()),
    ];
    let sources = sources();
    for (folder, words) in only_in {
        let users = sources.iter().filter(|(_, code)| words.iter().any(|word| code.contains(word)));
        let (inside, outside): (Vec<_>, Vec<_>) =
            users.map(|(path, _)| path).partition(|path| path.starts_with(folder));
        assert!(
            !inside.is_empty() && outside.is_empty(),
            "{words:?} belong in {folder}, not {outside:?}"
        );
    }
    for (folder, words) in never {
        let files: Vec<_> = sources.iter().filter(|(path, _)| path.starts_with(folder)).collect();
        assert!(!files.is_empty());
        for (path, code) in files {
            assert_eq!(words.iter().find(|&word| code.contains(word)), None, "in {path}");
        }
    }
}

/// The names in backticks in the second cell of the row for `command`.
fn documented_options(command: &str) -> Vec<&'static str> {
    let row = COMMANDS.lines().find(|row| row.starts_with(&format!("| `/{command}` |")));
    row.unwrap_or_else(|| panic!("/{command} is not documented"))
        .split('|')
        .nth(2)
        .unwrap()
        .split('`')
        .skip(1)
        .step_by(2)
        .collect()
}

#[tokio::test]
async fn the_manual_lists_exactly_the_registered_commands_and_options() {
    let bot = Bot::fresh().await;
    let options = |command: &Value| command["options"].as_array().cloned().unwrap_or_default();
    let name = |item: &Value| item["name"].as_str().unwrap().to_owned();
    let mut commands = Vec::new();
    for command in &bot.discord.world().commands[&None] {
        match options(command) {
            subs if subs.iter().any(|option| option["type"] == 1) => {
                commands.extend(
                    subs.iter()
                        .map(|sub| (format!("{} {}", name(command), name(sub)), options(sub))),
                );
            }
            own => commands.push((name(command), own)),
        }
    }
    assert_eq!(COMMANDS.lines().filter(|row| row.starts_with("| `/")).count(), commands.len());
    for (command, options) in commands {
        assert_eq!(
            documented_options(&command),
            options.iter().map(name).collect::<Vec<_>>(),
            "/{command}"
        );
        let choices = options.iter().filter_map(|option| option["choices"].as_array()).flatten();
        choices.map(name).for_each(|choice| assert!(COMMANDS.contains(&choice), "{choice}"));
    }
}

#[tokio::test]
async fn the_manual_lists_every_call_flag_and_variable() {
    let help = run("--help", "").await.text;
    let calls = help
        .split_once("Commands:\n")
        .unwrap()
        .1
        .lines()
        .map_while(|line| line.split_whitespace().next());
    for call in
        calls.filter(|&call| call != "help").chain(["odds pig", "score quispe", "score poker"])
    {
        assert!(COMMANDS.contains(&format!("`dicehall {call}")), "{call}");
        let help = run(&format!("{call} --help"), "").await.text;
        let flags =
            help.split_whitespace().filter(|word| word.starts_with("--") && *word != "--help");
        flags.for_each(|flag| assert!(COMMANDS.contains(flag), "{flag}"));
    }
    let config = include_str!("../../src/cli/config.rs");
    let mut variables: Vec<&str> =
        ["self.get(\"", "self.raw(\""].iter().flat_map(|read| config.split(read).skip(1)).collect();
    variables.iter_mut().for_each(|name| *name = name.split('"').next().unwrap());
    assert!(variables.len() >= 6);
    for name in variables {
        assert!(
            COMMANDS.contains(&format!("| `{name}` |"))
                && include_str!("../../.env.example").contains(name),
            "{name}"
        );
    }
}
