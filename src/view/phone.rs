//! How much of a phone's screen some text takes, which differs between languages.

use crate::text::{Block, Language, Markup, Plain};

/// An estimate, since letters differ in width and phones in size.
pub fn lines_on_a_phone<'a>(blocks: impl Iterator<Item = &'a Block>, language: Language) -> usize {
    let lines = |block: &Block| {
        let columns = match block {
            Block::Headline(_) => 22,
            Block::Heading(_) => 26,
            Block::Subheading(_) => 34,
            Block::Text(_) | Block::OnDiscord(_) => 42,
            Block::Small(_) | Block::Tip(_) => 48,
        };
        textwrap::wrap(&Plain(language).render(block.line()), columns).len()
    };
    blocks.map(lines).sum()
}
