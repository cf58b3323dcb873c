//! The manual, held to the code.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::playing::run;
use crate::standin::Bot;

const COMMANDS: &str = include_str!("../../docs/commands.md");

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
        for value in choices.map(|choice| choice["value"].to_string()) {
            assert!(COMMANDS.contains(value.trim_matches('"')), "{value}");
        }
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
    let is_variable = |text: &&str| {
        text.contains('_') && text.chars().all(|c| c.is_ascii_uppercase() || c == '_')
    };
    let settings = include_str!("../../src/config/settings.rs");
    let variables: BTreeSet<&str> = settings.split('"').filter(is_variable).collect();
    assert!(variables.len() >= 6);
    for name in variables {
        assert!(
            COMMANDS.contains(&format!("| `{name}` |"))
                && include_str!("../../.env.example").contains(name),
            "{name}"
        );
    }
}
