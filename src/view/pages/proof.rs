//! `/verify`.

use crate::games::Spec;
use crate::model::SavedGame;
use crate::rules::{Dice, Outcome};
use crate::verify::{FORMAT, Record};
use crate::view::{Attachment, View, say};

/// Runs the same check as `dicehall verify`, on the very record that is attached.
pub fn proof(spec: &Spec, saved: SavedGame, outcome: &Outcome) -> View {
    let (entries, meta) = (saved.entries().to_vec(), saved.meta);
    let secret = (meta.setup.dice == Dice::Committed).then_some(meta.secret);
    let record = Record {
        format: FORMAT,
        number: meta.id.0,
        commitment: secret.map(|secret| secret.commitment()),
        secret,
        salt: meta.salt.unwrap_or_default(),
        setup: meta.setup,
        entries,
        result: outcome.into(),
    };
    let mut body = vec![say![match record.verify() {
        Ok(proof) => proof.to_string(),
        Err(flaw) => format!("This game does not verify: {flaw}."),
    }]];
    let mut footer = String::new();
    if let Some(secret) = secret {
        body.push(say!["It does not show that whoever runs the bot could not foresee them."]);
        footer = format!("SHA-256 {}\nSecret {}", secret.commitment(), secret.reveal());
        if !record.salt.is_empty() {
            footer += &format!("\nSalt {}", record.salt);
        }
    }
    let name = format!("dicehall-game-{}.json", meta.id);
    View {
        status: vec![say![format!("Check it on your own machine with `dicehall verify {name}`.")]],
        footer,
        attachment: serde_json::to_string_pretty(&record)
            .ok()
            .map(|json| Attachment::Document { name, json }),
        ..View::page(format!("{} · proof of game {}", spec.title, meta.id), body)
    }
}
