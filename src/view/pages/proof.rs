//! `/verify`.

use crate::games::Spec;
use crate::rules::{Dice, Outcome};
use crate::store::Saved;
use crate::verify::{FORMAT, Record};
use crate::view::{Attachment, View, say};

/// Runs the same check as `dicehall verify`, on the very record that is attached.
pub fn proof(spec: &Spec, Saved { sheet, entries }: Saved, outcome: &Outcome) -> View {
    let secret = (sheet.setup.dice == Dice::Committed).then_some(sheet.secret);
    let record = Record {
        format: FORMAT,
        number: sheet.id.0,
        commitment: secret.map(|secret| secret.commitment()),
        secret,
        salt: sheet.salt.unwrap_or_default(),
        setup: sheet.setup,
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
    let name = format!("dicehall-game-{}.json", sheet.id);
    View {
        status: vec![say![format!("Check it on your own machine with `dicehall verify {name}`.")]],
        footer,
        attachment: serde_json::to_string_pretty(&record)
            .ok()
            .map(|json| Attachment::Document { name, json }),
        ..View::page(format!("{} · proof of game {}", spec.title, sheet.id), body)
    }
}
