//! The project's own source as tokens, so that no grouping, comment or line break hides anything.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

pub struct Source {
    /// Under `src`, such as `host/live.rs`.
    pub path: String,
    /// Without its attributes, doc comments and test modules.
    pub tokens: Vec<TokenTree>,
}

pub fn all() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut waiting = vec![root.clone()];
    let mut sources = Vec::new();
    while let Some(path) = waiting.pop() {
        if path.is_dir() && !path.ends_with("tests") {
            waiting.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension() == Some("rs".as_ref()) && !path.ends_with("tests.rs") {
            let name = path.strip_prefix(&root).unwrap().to_str().unwrap();
            sources.push(Source::new(name, &fs::read_to_string(&path).unwrap()));
        }
    }
    sources
}

pub fn is(token: Option<&TokenTree>, text: &str) -> bool {
    token.is_some_and(|token| !matches!(token, TokenTree::Group(_)) && token.to_string() == text)
}

pub fn without_attributes(stream: TokenStream) -> Vec<TokenTree> {
    let mut kept = Vec::new();
    let mut tokens = stream.into_iter();
    while let Some(token) = tokens.next() {
        if !is(Some(&token), "#") {
            kept.push(token);
        } else if tokens.find(|token| matches!(token, TokenTree::Group(_))).unwrap().to_string()
            == "[cfg (test)]"
        {
            let is_block = |token: &TokenTree| matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace);
            tokens.find(|token| is_block(token) || is(Some(token), ";"));
        }
    }
    kept
}

impl Source {
    pub fn new(path: &str, code: &str) -> Self {
        Self { path: path.to_owned(), tokens: without_attributes(code.parse().unwrap()) }
    }

    /// Its folder, or its own name if it lies directly in `src`.
    pub fn layer(&self) -> &str {
        self.path.split(['/', '.']).next().unwrap()
    }

    fn module(&self) -> String {
        format!(
            "crate::{}",
            self.path.trim_end_matches(".rs").trim_end_matches("/mod").replace('/', "::")
        )
    }

    /// The other files among `sources` that define what this one names.
    pub fn imports<'a>(&self, sources: &'a [Source]) -> BTreeSet<&'a str> {
        let paths = self.paths();
        let in_own_children = paths.iter().map(|path| format!("{}::{path}", self.module()));
        let all = paths.iter().cloned().chain(in_own_children);
        let defining = all.filter_map(|path| defining_file(&path, sources));
        defining.map(|source| source.path.as_str()).filter(|&path| path != self.path).collect()
    }

    /// Every path in the file, with groups spelled out, `super` resolved, and a glob as `*`.
    pub fn paths(&self) -> Vec<String> {
        let module = self.module();
        let mut found = Vec::new();
        collect(&self.tokens, &[], &mut found);
        let resolve = |path: Vec<String>| {
            let mut full: Vec<&str> = Vec::new();
            for segment in &path {
                match segment.as_str() {
                    "super" | "self" if full.is_empty() => full.extend(module.split("::")),
                    "self" | "super" => {}
                    name => full.push(name),
                }
                full.truncate(full.len() - usize::from(segment == "super"));
            }
            full.join("::")
        };
        found.into_iter().map(resolve).collect()
    }
}

/// Follows re-exports. A module that is only named, with no item of it, has no defining file.
fn defining_file<'a>(path: &str, sources: &'a [Source]) -> Option<&'a Source> {
    let holds =
        |source: &&Source| format!("{path}::").starts_with(&format!("{}::", source.module()));
    let holder = sources.iter().filter(holds).max_by_key(|source| source.module().len())?;
    let module = holder.module();
    let item = path.strip_prefix(&format!("{module}::"))?.split("::").next()?;
    for imported in holder.paths().iter().filter(|path| path.ends_with(&format!("::{item}"))) {
        let child = imported.strip_prefix(&format!("{module}::")).unwrap_or(imported);
        let is_child = |source: &Source| {
            format!("{module}::{child}").starts_with(&format!("{}::", source.module()))
        };
        if sources.iter().any(|source| source.module().len() > module.len() && is_child(source)) {
            return defining_file(&format!("{module}::{child}"), sources);
        }
    }
    Some(holder)
}

fn collect(tokens: &[TokenTree], prefix: &[String], found: &mut Vec<Vec<String>>) {
    let mut path = prefix.to_vec();
    for (index, token) in tokens.iter().enumerate() {
        let at = |offset: isize| tokens.get(index.wrapping_add_signed(offset));
        let continues = is(at(-1), ":") && is(at(-2), ":");
        match token {
            TokenTree::Group(group) => {
                collect(
                    &without_attributes(group.stream()),
                    if continues { &path } else { &[] },
                    found,
                );
            }
            TokenTree::Ident(_) | TokenTree::Punct(_)
                if matches!(token, TokenTree::Ident(_)) || (continues && is(at(0), "*")) =>
            {
                if !continues {
                    path = prefix.to_vec();
                }
                path.push(token.to_string());
                let is_imported = path.len() > 1 || is(at(-1), "use") || is(at(-1), "crate");
                if is_imported && !(is(at(1), ":") && is(at(2), ":")) {
                    found.push(path.clone());
                }
            }
            _ => path = if is(at(0), ":") { path } else { prefix.to_vec() },
        }
    }
}
