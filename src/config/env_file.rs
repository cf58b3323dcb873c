//! `.env` in the working directory: reading it, and saving a token in it.

use std::collections::HashSet;
use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::variables::Variables;
use super::{BadConfig, Token};

const PATH: &str = ".env";
const LARGEST: u64 = 1024 * 1024;

/// The file's text, which is empty if there is no such file.
pub fn read() -> Result<String, BadConfig> {
    // A folder of that name is usually a Python environment.
    if Path::new(PATH).is_dir() {
        return Ok(String::new());
    }
    match read_text(Path::new(PATH)) {
        Err(BadConfig::File(error)) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
        text => text,
    }
}

pub(super) fn read_text(path: &Path) -> Result<String, BadConfig> {
    let mut bytes = Vec::new();
    // The read is bounded, since a device or a pipe has no length.
    if fs::File::open(path)?.take(LARGEST + 1).read_to_end(&mut bytes)? as u64 > LARGEST {
        return Err(BadConfig::TooLarge);
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed {
        return Err(BadConfig::Encoding);
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

pub fn parse(text: &str) -> Result<Variables, BadConfig> {
    let lines: Vec<String> = text.lines().map(prepare).collect();
    let prepared = lines.join("\n");
    let mut settings = Variables::new();
    for setting in dotenvy::from_read_iter(prepared.as_bytes()) {
        let (name, value) = setting.map_err(|error| refusal(&prepared, error))?;
        let values = settings.entry(name).or_default();
        if !value.is_empty() {
            values.push(value);
        }
    }
    // dotenvy can take the apostrophes of two comments for quotes, and skip the lines between.
    let substituted = names_substituted(&prepared);
    let matters = |name: &str| is_ours(name) || substituted.contains(name);
    let was_skipped = |name: &str| matters(name) && !settings.contains_key(name);
    if let Some(index) = lines.iter().position(|line| name_set_by(line).is_some_and(was_skipped)) {
        return Err(BadConfig::Line(index + 1));
    }
    settings.retain(|_, values| !values.is_empty());
    Ok(settings)
}

/// dotenvy reads a backslash as an escape and refuses a bare space, which breaks most Windows
/// paths. Such a value is put in single quotes, where dotenvy takes it as it is.
fn prepare(line: &str) -> String {
    let line = line.trim();
    if line.starts_with('#') {
        return String::new();
    }
    let Some((name, value)) = line.split_once('=') else { return line.to_owned() };
    let value = value.trim();
    let literal = match value.strip_prefix('"') {
        Some(quoted) => {
            quoted.split_once('"').map(|(inside, _)| inside).filter(|inside| inside.contains('\\'))
        }
        None if value.starts_with(['\'', '#']) => None,
        None => Some(before_comment(value)).filter(|bare| bare.contains(['\\', ' ', '\''])),
    };
    match literal {
        Some(literal) => format!("{name}='{}'", literal.replace('\'', r#"'"'"'"#)),
        None => line.to_owned(),
    }
}

fn before_comment(value: &str) -> &str {
    let comment = [" #", "\t#"].iter().filter_map(|mark| value.find(mark)).min();
    value[..comment.unwrap_or(value.len())].trim()
}

/// dotenvy gives no line number. It quotes the line or its value instead, which may be the token.
fn refusal(text: &str, error: dotenvy::Error) -> BadConfig {
    let dotenvy::Error::LineParse(refused, _) = error else { return BadConfig::Encoding };
    let as_a_line = text.find(&format!("\n{refused}")).map(|newline| newline + 1);
    let start = as_a_line.or_else(|| text.find(&refused)).unwrap_or(0);
    BadConfig::Line(text[..start].matches('\n').count() + 1)
}

fn name_set_by(line: &str) -> Option<&str> {
    let (before, _) = line.split_once('=')?;
    match before.split_whitespace().collect::<Vec<_>>()[..] {
        [name] | ["export", name] => Some(name),
        _ => None,
    }
}

fn is_ours(name: &str) -> bool {
    name.starts_with("DISCORD_") || name.starts_with("DICEHALL_") || name == "RUST_LOG"
}

/// The names that stand in the text as `$NAME` or `${NAME}`.
fn names_substituted(text: &str) -> HashSet<&str> {
    let ends_a_name = |character: char| !character.is_alphanumeric() && character != '_';
    text.split('$')
        .skip(1)
        .filter_map(|rest| rest.trim_start_matches('{').split(ends_a_name).next())
        .collect()
}

/// The token takes the place of the first line that set one. Every other line is kept.
pub fn with_token(text: &str, token: &Token) -> String {
    let sets_token = |line: &str| name_set_by(line) == Some("DISCORD_TOKEN");
    let setting = format!("DISCORD_TOKEN={}", token.bare());
    let mut lines: Vec<&str> = text.lines().filter(|line| !sets_token(line)).collect();
    lines.insert(text.lines().position(sets_token).unwrap_or(lines.len()), &setting);
    lines.join("\n") + "\n"
}

/// Replaces the file whole, so that a full disk loses nothing. Only its owner can read the new one.
pub fn save(text: &str) -> io::Result<()> {
    // If `.env` is a link, it stays one.
    let target = fs::canonicalize(PATH).or_else(|_| std::path::absolute(PATH))?;
    let folder = target.parent().map(PathBuf::from).unwrap_or_default();
    let mut draft = NamedTempFile::new_in(folder)?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_read_as_people_write_them() {
        for (text, value) in [
            ("A=plain", "plain"),
            ("export A = spaced  ", "spaced"),
            ("A=\"two words\" # note", "two words"),
            ("A='single $B'", "single $B"),
            ("A=Bot abc.def", "Bot abc.def"),
            ("A=abc.def\t# after a tab", "abc.def"),
            ("A=abc#def", "abc#def"),
            (r"A=C:\new data\dicehall.db # note", r"C:\new data\dicehall.db"),
            (r#"A="C:\Users\O'Neil\t.db""#, r"C:\Users\O'Neil\t.db"),
            ("A=\r\nA=second\nA=third", "second"),
            ("# it's a = comment\nA=after", "after"),
            ("FOLDER=data\nA=${FOLDER}/games.db", "data/games.db"),
            ("KEY=\"first\nsecond==\n\"\nA=after", "after"),
        ] {
            assert_eq!(parse(text).unwrap()["A"][0], value, "{text}");
        }
    }

    #[test]
    fn a_bad_line_is_named_by_number_only() {
        for bad in [
            "hunter2",
            "A=\"hunter2",
            "A='hunter2",
            "A B=hunter2",
            "A=\"hunter2\" more",
            "A=hunter2  # don't share",
        ] {
            let error =
                parse(&format!("B=hunter2\r\n# {bad}\r\n{bad}\r\n# it's\nC=2")).unwrap_err();
            assert!(matches!(error, BadConfig::Line(3)), "{bad}: {error}");
            assert!(!format!("{error} {error:?}").contains("hunter2"));
        }
    }

    #[test]
    fn a_setting_is_never_skipped_in_silence() {
        for name in ["DICEHALL_DB", "RUST_LOG", "FOLDER"] {
            let text =
                format!("DISCORD_TOKEN=x  # don't share\n{name}=y  # the bot's\nA=${{FOLDER}}/a");
            assert!(matches!(parse(&text), Err(BadConfig::Line(2))), "{name}");
        }
    }
}
