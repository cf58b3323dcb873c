//! Gives each English message in `locales/` a constant or a struct, so that a wrong key or
//! argument does not compile, and lists every language's files for embedding.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail, ensure};
use fluent_syntax::ast::{Entry, Message, Resource};
use heck::{ToPascalCase, ToShoutySnakeCase};

/// The words of the manual's example game, which only the tests compile.
const EXAMPLE: &str = "src/games/example/words.ftl";

fn main() -> Result<()> {
    println!("cargo:rerun-if-changed=locales");
    println!("cargo:rerun-if-changed={EXAMPLE}");
    // `sqlx::migrate!` does not notice a new file by itself.
    println!("cargo:rerun-if-changed=migrations");

    let mut code = String::new();
    let mut declared = String::new();
    for file in fluent_files(Path::new("locales/en"))? {
        for message in messages(&file)? {
            let key = &message.id.name;
            let arguments = arguments(&message).with_context(|| format!("in {key}"))?;
            code += &definition(key, &arguments);
            declared += &format!("({key:?}, &{:?}),\n", Vec::from_iter(arguments.keys()));
        }
    }
    code += &format!("pub(super) static DECLARED: &[(&str, &[&str])] = &[{declared}];\n");
    for folder in fs::read_dir("locales")? {
        let folder = folder?;
        if folder.path().is_dir() {
            let name = folder.file_name().to_string_lossy().to_shouty_snake_case();
            code += &embedded(&name, &fluent_files(&folder.path())?);
        }
    }

    let mut example = embedded("EXAMPLE_FILES", &[std::path::absolute(EXAMPLE)?]);
    for message in messages(Path::new(EXAMPLE))? {
        example += &definition(&message.id.name, &arguments(&message)?);
    }

    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("words.rs"), code)?;
    fs::write(out.join("example_words.rs"), example)?;
    Ok(())
}

fn fluent_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for file in fs::read_dir(std::path::absolute(folder)?)? {
        let path = file?.path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

fn messages(file: &Path) -> Result<Vec<Message<String>>> {
    let resource = fluent_syntax::parser::parse(fs::read_to_string(file)?)
        .map_err(|(_, errors)| anyhow!("{} is not valid Fluent: {errors:?}", file.display()))?;
    let messages = resource.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    });
    Ok(messages.collect())
}

/// Each argument's Rust type, from a comment such as `# $name (Text), $points (Number)`.
fn arguments(message: &Message<String>) -> Result<BTreeMap<&str, &'static str>> {
    let comment = message.comment.iter().flat_map(|comment| &comment.content);
    let declarations = comment.filter(|line| line.starts_with('$') && line.ends_with(')'));
    let mut arguments = BTreeMap::new();
    for declaration in declarations.flat_map(|line| line.split(',')) {
        let (name, kind) = declaration.trim().split_once(' ').context("write $name (Type)")?;
        let rust_type = match kind {
            "(Text)" => "Line",
            "(Number)" => "Number",
            "(Dice)" => "DiceSet",
            "(Moment)" => "Moment",
            "(Link)" => "Link",
            _ => bail!("{kind} is not Text, Number, Dice, Moment or Link"),
        };
        arguments.insert(name.trim_start_matches('$'), rust_type);
    }
    let used = variables(message);
    ensure!(
        arguments.keys().eq(used.iter()),
        "the comment above it must declare exactly {used:?}, each as $name (Type)"
    );
    Ok(arguments)
}

/// The name after each `$` in a message.
fn variables(message: &Message<String>) -> BTreeSet<String> {
    let bare = Entry::Message(Message { comment: None, ..message.clone() });
    let source = fluent_syntax::serializer::serialize(&Resource { body: vec![bare] });
    let name = |rest: &str| rest.chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
    source.split('$').skip(1).map(name).collect()
}

/// A constant for a message without arguments, and a struct for one with them.
fn definition(key: &str, arguments: &BTreeMap<&str, &str>) -> String {
    if arguments.is_empty() {
        return format!("pub const {}: Phrase = Phrase({key:?});\n", key.to_shouty_snake_case());
    }
    let name = key.to_pascal_case();
    let mut fields = String::new();
    let mut values = String::new();
    for (argument, rust_type) in arguments {
        fields += &format!("pub {argument}: {rust_type},");
        values += &format!("argument({argument:?}, message.{argument}),");
    }
    format!(
        "pub struct {name} {{ {fields} }}
         impl From<{name}> for Line {{
             fn from(message: {name}) -> Self {{ Self::Words(Phrase({key:?}), vec![{values}]) }}
         }}\n"
    )
}

/// The text of each file.
fn embedded(name: &str, files: &[PathBuf]) -> String {
    let texts: String = files.iter().map(|file| format!("include_str!({file:?}),")).collect();
    format!("pub(super) static {name}: &[&str] = &[{texts}];\n")
}
