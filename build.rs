//! Compiles the Fluent files in `locales/` into tables and a type for each message, so that a wrong
//! key or argument does not compile, and nothing is parsed at run time.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;

type Built<T> = Result<T, Box<dyn Error>>;
type Messages = BTreeMap<String, Pattern<String>>;

/// An argument's name decides its type.
fn type_of(argument: &str) -> &'static str {
    const LINES: &str = "name other names game hand time situation choice best option options expected command text id period order keys zone";
    match argument {
        "dice" => "DiceSet",
        "when" => "Moment",
        "link" => "Link",
        _ if LINES.split(' ').any(|line| line == argument) => "Line",
        _ => "Number",
    }
}

fn read(folder: &Path) -> Built<Messages> {
    let mut messages = Messages::new();
    for file in fs::read_dir(folder)? {
        let path = file?.path();
        if path.extension().is_none_or(|extension| extension != "ftl") {
            continue;
        }
        let parsed = fluent_syntax::parser::parse(fs::read_to_string(&path)?);
        for entry in parsed.map_err(|(_, errors)| format!("{}: {errors:?}", path.display()))?.body {
            if let Entry::Message(message) = entry {
                let (key, value) = (message.id.name, message.value);
                if messages.insert(key.clone(), value.ok_or(format!("{key} is empty"))?).is_some() {
                    return Err(format!("{key} is defined twice").into());
                }
            }
        }
    }
    Ok(messages)
}

/// The tables of a `words::Catalogue`. All but the text hold code.
#[derive(Default)]
struct Catalogue {
    text: String,
    parts: Vec<String>,
    variants: Vec<String>,
}

/// Appends to a table, and gives the code for where they went.
fn append(table: &mut Vec<String>, items: Vec<String>) -> String {
    let start = table.len();
    table.extend(items);
    format!("Span({start}, {})", table.len())
}

type Index<'a> = &'a mut dyn FnMut(&str) -> usize;

impl Catalogue {
    fn add_text(&mut self, text: &str) -> String {
        let start = self.text.len();
        self.text.push_str(text);
        format!("Span({start}, {})", self.text.len())
    }

    /// `index` numbers each argument that it meets.
    fn add_pattern(&mut self, pattern: &Pattern<String>, index: Index<'_>) -> Built<String> {
        let mut parts = Vec::new();
        for element in &pattern.elements {
            parts.push(match element {
                PatternElement::TextElement { value } => {
                    format!("Part::Text({})", self.add_text(value))
                }
                PatternElement::Placeable { expression } => self.placeable(expression, index)?,
            });
        }
        Ok(append(&mut self.parts, parts))
    }

    fn placeable(&mut self, expression: &Expression<String>, index: Index<'_>) -> Built<String> {
        use InlineExpression::{FunctionReference, StringLiteral, VariableReference};
        Ok(match expression {
            Expression::Inline(StringLiteral { value }) => {
                format!("Part::Text({})", self.add_text(&unescape_unicode_to_string(value)))
            }
            Expression::Inline(VariableReference { id }) => {
                format!("Part::Argument({})", index(&id.name))
            }
            Expression::Inline(FunctionReference { id, arguments }) if id.name == "COMMAND" => {
                let [StringLiteral { value }] = arguments.positional.as_slice() else {
                    return Err("COMMAND takes one name in quotes".into());
                };
                format!("Part::Command({})", self.add_text(value))
            }
            Expression::Select { selector: VariableReference { id }, variants }
                if type_of(&id.name) == "Number" =>
            {
                format!(
                    "Part::Select({}, {})",
                    index(&id.name),
                    self.add_variants(variants, index)?
                )
            }
            other => return Err(format!("{other:?} is not supported").into()),
        })
    }

    fn add_variants(&mut self, variants: &[Variant<String>], index: Index<'_>) -> Built<String> {
        // The default goes last, where it catches whatever is left.
        let mut variants: Vec<_> = variants.iter().collect();
        variants.sort_by_key(|variant| variant.default);
        let mut added = Vec::new();
        for variant in variants {
            let key = match &variant.key {
                _ if variant.default => "Key::Default".to_owned(),
                VariantKey::NumberLiteral { value } => format!("Key::Exactly({value})"),
                VariantKey::Identifier { name } => {
                    format!("Key::Plural(PluralCategory::{})", name.to_uppercase())
                }
            };
            added.push(format!("({key}, {})", self.add_pattern(&variant.value, index)?));
        }
        Ok(append(&mut self.variants, added))
    }
}

fn arguments(pattern: &Pattern<String>) -> Built<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    Catalogue::default()
        .add_pattern(pattern, &mut |name| usize::from(names.insert(name.to_owned())))?;
    Ok(names)
}

/// A constant for each message without arguments, and a struct for each with.
fn types(english: &Messages) -> Built<String> {
    let mut code = String::new();
    for (number, (key, pattern)) in english.iter().enumerate() {
        let arguments = arguments(pattern)?;
        if arguments.is_empty() {
            writeln!(
                code,
                "pub const {}: Phrase = Phrase({number});",
                key.to_uppercase().replace('-', "_")
            )?;
            continue;
        }
        let name: String =
            key.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
        let fields: String =
            arguments.iter().map(|field| format!("pub {field}: {},", type_of(field))).collect();
        let values: String =
            arguments.iter().map(|field| format!("Line::from(message.{field}),")).collect();
        writeln!(code, "pub struct {name} {{ {fields} }}")?;
        writeln!(
            code,
            "impl From<{name}> for Line {{ #[allow(clippy::useless_conversion)] fn from(message: {name}) -> Self {{ Self::Words(Phrase({number}), vec![{values}]) }} }}"
        )?;
    }
    Ok(code)
}

/// One language's messages, in the order of the English ones, whose keys and arguments it must have.
fn table(english: &Messages, messages: &Messages) -> Built<String> {
    if let Some(key) = messages.keys().find(|key| !english.contains_key(*key)) {
        return Err(format!("{key} is not among the English messages").into());
    }
    let (mut catalogue, mut spans) = (Catalogue::default(), Vec::new());
    for (key, pattern) in english {
        let (expected, translated) =
            (arguments(pattern)?, messages.get(key).ok_or(format!("{key} is missing"))?);
        if arguments(translated)? != expected {
            return Err(format!("{key} must use exactly the arguments {expected:?}").into());
        }
        let mut index = |name: &str| expected.iter().take_while(|other| *other != name).count();
        spans.push(catalogue.add_pattern(translated, &mut index)?);
    }
    let Catalogue { text, parts, variants } = catalogue;
    let [parts, variants, spans] = [parts, variants, spans].map(|table| table.join(",\n"));
    Ok(format!(
        "Catalogue {{ text: {text:?}, parts: &[{parts}], variants: &[{variants}], messages: &[{spans}] }}"
    ))
}

fn main() -> Built<()> {
    println!("cargo:rerun-if-changed=locales");
    let english = read(Path::new("locales/en"))?;
    let mut code = types(&english)?;
    for folder in fs::read_dir("locales")? {
        let folder = folder?.path();
        let Some(name) =
            folder.file_name().and_then(|name| name.to_str()).filter(|_| folder.is_dir())
        else {
            continue;
        };
        let table = read(&folder).and_then(|messages| table(&english, &messages));
        let table = table.map_err(|why| format!("locales/{name}: {why}"))?;
        writeln!(
            code,
            "pub(super) static {}: Catalogue = {table};",
            name.to_uppercase().replace('-', "_")
        )?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("words.rs"), code)?)
}
