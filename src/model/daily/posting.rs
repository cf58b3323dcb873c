//! When the bot posts the daily by itself.

use crate::model::ids::RoleId;

/// A role that a manager has picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PickedRole {
    pub id: RoleId,
    /// Whether the bot may ping it in this channel.
    pub can_be_pinged: bool,
}
