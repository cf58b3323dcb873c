//! A line of a message, with its size.

use super::Line;

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// The one large thing on a board.
    Headline(Line),
    Heading(Line),
    Subheading(Line),
    Text(Line),
    Small(Line),
    /// Small print about Discord's own controls, which the terminal leaves out.
    Tip(Line),
    /// Text that the terminal leaves out too, since it says the same in its own way.
    OnDiscord(Line),
}

impl Block {
    pub fn text(line: impl Into<Line>) -> Self {
        Self::Text(line.into())
    }

    pub fn small(line: impl Into<Line>) -> Self {
        Self::Small(line.into())
    }

    pub fn line(&self) -> &Line {
        let (Self::Headline(line)
        | Self::Heading(line)
        | Self::Subheading(line)
        | Self::Text(line)
        | Self::Small(line)
        | Self::Tip(line)
        | Self::OnDiscord(line)) = self;
        line
    }
}
