//! `/verify`.

use std::sync::Arc;

use crate::games::Spec;
use crate::model::SavedGame;
use crate::rules::{Dice, Outcome};
use crate::text::{Block, Line, say, words};
use crate::verify::{FORMAT, Proof, Record};
use crate::view::{Attachment, View};

/// Runs the same check as `dicehall verify`, on the very record that is attached.
pub fn proof(spec: &Spec, saved: SavedGame, outcome: &Outcome) -> View {
    let entries = saved.entries().to_vec();
    let meta = saved.meta;
    let secret = (meta.setup.dice == Dice::Committed).then_some(meta.secret);
    let record = Record {
        format: FORMAT,
        number: meta.id.0,
        commitment: secret.map(|secret| secret.commitment()),
        secret,
        salt: meta.salt.unwrap_or_default(),
        setup: Arc::unwrap_or_clone(meta.setup),
        entries,
        result: outcome.into(),
    };
    let holds = Block::Subheading(words::PROOF_HOLDS.into());
    let mut blocks = match record.verify() {
        Ok(Proof::Committed(count)) => {
            vec![holds, Block::Text(say!(ProofCommitted, count)), Block::small(words::PROOF_LIMIT)]
        }
        Ok(Proof::Seeded(count)) => vec![holds, Block::Text(say!(ProofSeeded, count))],
        Ok(Proof::Listed) => vec![Block::text(words::PROOF_LISTED)],
        Err(flaw) => vec![
            Block::Subheading(words::PROOF_FAILS.into()),
            Block::Text(Line::code(flaw.to_string().replace('`', ""))),
        ],
    };
    if let Some(secret) = secret {
        blocks.push(Block::Small(say!(
            ProofHash,
            hash = Line::code(secret.commitment().to_string())
        )));
        blocks.push(Block::Small(say!(ProofSecret, secret = Line::code(secret.reveal()))));
        if !record.salt.is_empty() {
            blocks.push(Block::Small(say!(ProofSalt, salt = Line::code(record.salt.clone()))));
        }
    }
    let name = format!("dicehall-game-{}.json", meta.id);
    blocks.push(Block::Small(say!(
        ProofCheck,
        command = Line::code(["dicehall", "verify", &name].join(" "))
    )));
    View {
        attachment: serde_json::to_string_pretty(&record)
            .ok()
            .map(|json| Attachment::Document { name, json }),
        ..View::page(
            Line::dotted([spec.title.into(), say!(ProofSubtitle, id = Line::verbatim(meta.id))]),
            blocks,
        )
    }
}
