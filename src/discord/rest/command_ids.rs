//! The ids of the commands, with which a message can mention them.

use std::collections::HashMap;
use std::sync::OnceLock;

use serenity::all::CommandId;

use crate::requests::commands;

/// By name. A command keeps its id when it is changed, so each is learnt once.
#[derive(Debug)]
pub struct CommandIds(HashMap<&'static str, OnceLock<CommandId>>);

impl Default for CommandIds {
    fn default() -> Self {
        Self(commands::all().iter().map(|spec| (spec.name, OnceLock::new())).collect())
    }
}

impl CommandIds {
    pub fn get(&self, name: &str) -> Option<CommandId> {
        self.0.get(name)?.get().copied()
    }

    /// Whether Discord is known to have any of the commands.
    pub fn has_any(&self) -> bool {
        self.0.values().any(|id| id.get().is_some())
    }

    pub fn learn(&self, name: &str, id: CommandId) {
        if let Some(known) = self.0.get(name) {
            known.get_or_init(|| id);
        }
    }
}
