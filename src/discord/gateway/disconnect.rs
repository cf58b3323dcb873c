//! Why a connection ended.

use std::fmt;

#[derive(Debug, thiserror::Error)]
pub enum Disconnect {
    #[error("the gateway cannot be reached ({0})")]
    Unreachable(String),
    #[error("the gateway closed the connection with {0}")]
    Closed(Close),
    /// By a close frame with no code, or by asking for a new connection.
    #[error("the gateway closed the connection")]
    Dismissed,
    #[error("the connection broke")]
    Broken,
    #[error("the gateway went silent")]
    Silent,
    #[error("the gateway sent a frame that cannot be used")]
    BadFrame,
}

/// What a close frame says.
#[derive(Clone, Debug)]
pub struct Close {
    pub code: u16,
    /// Safe to log, and often empty.
    pub reason: String,
}

impl Disconnect {
    pub fn code(&self) -> Option<u16> {
        if let Self::Closed(close) = self { Some(close.code) } else { None }
    }

    /// Whether the gateway itself ended it, so that the network is not to blame.
    pub fn is_deliberate(&self) -> bool {
        matches!(self, Self::Closed(_) | Self::Dismissed)
    }
}

impl fmt::Display for Close {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "code {}", self.code)?;
        if !self.reason.is_empty() {
            write!(f, ", saying \"{}\"", self.reason)?;
        }
        Ok(())
    }
}
