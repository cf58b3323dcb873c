//! Line editing, history and completion, for someone typing at a terminal.

use rustyline::completion::Completer;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::DefaultHistory;
use rustyline::validate::Validator;
use rustyline::{CompletionType, Config, Context, Editor, Helper};

use crate::requests::commands::{self, Invocation, OptionKind};

pub struct Commands;

pub fn new() -> rustyline::Result<Editor<Commands, DefaultHistory>> {
    let config = Config::builder()
        .auto_add_history(true)
        .bracketed_paste(false)
        .completion_type(CompletionType::List);
    let mut editor = Editor::with_config(config.build())?;
    editor.set_helper(Some(Commands));
    Ok(editor)
}

/// What may follow the words `before`: a command, a subcommand, or an option with or without its value.
fn next_words(before: &str, word: &str) -> Vec<String> {
    let mut typed = before.split_whitespace();
    let Some(name) = typed.next().map(|name| name.trim_start_matches('/')) else {
        let slash = if word.starts_with('/') || word.is_empty() { "/" } else { "" };
        return commands::all().iter().map(|spec| format!("{slash}{} ", spec.name)).collect();
    };
    let invocation = Invocation {
        name: name.to_owned(),
        subcommand: typed.next().map(str::to_owned),
        options: Vec::new(),
    };
    let Ok(spec) = commands::find(&invocation) else {
        let groups = commands::all().iter().filter(|spec| spec.name == name);
        return groups
            .flat_map(|spec| &spec.subcommands)
            .map(|sub| format!("{} ", sub.name))
            .collect();
    };
    if !word.contains(':') {
        return spec.options.iter().map(|option| format!("{}:", option.name)).collect();
    }
    let mut values = Vec::new();
    for option in &spec.options {
        if let OptionKind::OneOf(choices) = option.kind {
            values.extend(choices.words().iter().map(|value| format!("{}:{value} ", option.name)));
        }
    }
    values
}

/// Where the last word starts, and what it could become.
pub fn complete(line: &str) -> (usize, Vec<String>) {
    let (before, word) = line.split_at(line.rfind(' ').map_or(0, |space| space + 1));
    let mut completions = next_words(before, word);
    completions.retain(|next| next.starts_with(word));
    (before.len(), completions)
}

impl Completer for Commands {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(complete(line.get(..cursor).unwrap_or(line)))
    }
}

impl Hinter for Commands {
    type Hint = String;
}

impl Highlighter for Commands {}
impl Validator for Commands {}
impl Helper for Commands {}

#[cfg(test)]
mod tests {
    use super::complete;

    #[test]
    fn commands_subcommands_options_and_values_complete() {
        for (line, start, only) in [
            ("/pi", 0, "/pig "),
            ("qui", 0, "quispe "),
            ("/mydata e", 8, "export "),
            ("/pig seed:1 ta", 12, "target:"),
            ("/pig computer:p", 5, "computer:perfect "),
        ] {
            assert_eq!(complete(line), (start, vec![only.to_owned()]));
        }
    }
}
