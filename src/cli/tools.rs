//! The commands that need no settings and no database.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, anyhow, bail};

use super::args::{Position, Scored};
use crate::config::output::show;
use crate::games::pig::{Solver, Target, Variant};
use crate::rules::{DiceSet, scoring};
use crate::text::{Language, gaps};
use crate::verify::{LARGEST_FILE, Record, Unreadable};

pub fn score(throw: &Scored) -> anyhow::Result<ExitCode> {
    let (Scored::Quispe { dice } | Scored::Poker { dice }) = throw;
    let dice = DiceSet::showing(dice)?;
    match (throw, dice.faces()) {
        (Scored::Quispe { .. }, &[first, second]) => {
            let score = scoring::quispe(first, second);
            show(&format!(
                "{}Score: {score}",
                if score == scoring::QUISPE { "Quispe!\n" } else { "" }
            ));
        }
        (Scored::Poker { .. }, [_, _, _, _, _]) => {
            let hand = scoring::poker(&dice);
            show(&format!("{}\nHigh score: {}", hand.category, hand.score));
        }
        _ => bail!("Quispe takes two dice, and poker five"),
    }
    Ok(ExitCode::SUCCESS)
}

pub fn odds(position: &Position) -> anyhow::Result<ExitCode> {
    let Position::Pig { score, opponent, turn_total, variant, target, json } = position;
    let variant = Variant::named(variant).context("--variant must be two-dice or one-die")?;
    let target = Target::of(*target).context("--target must be 100 or 50")?;
    // A number that does not fit is out of range too, and the solver says what the range is.
    let [score, opponent, turn_total] =
        [score, opponent, turn_total].map(|&n| n.try_into().unwrap_or(u32::MAX));
    let odds = Solver::shared(variant, target).odds(score, opponent, turn_total)?;
    if *json {
        show(&serde_json::to_string(&odds)?);
        return Ok(ExitCode::SUCCESS);
    }
    show(&format!("At {score}–{opponent} with {turn_total} in hand, the chance of winning is:"));
    show(&format!("  Roll  {:6.2}%\n  Hold  {:6.2}%", odds.roll * 100.0, odds.hold * 100.0));
    show(match turn_total {
        0 => {
            "With nothing in hand you must roll; the figure for holding is that of passing the turn."
        }
        _ if odds.hold >= odds.roll => "Holding is best.",
        _ => "Rolling is best.",
    });
    Ok(ExitCode::SUCCESS)
}

fn read(path: &Path) -> anyhow::Result<Record> {
    let file = File::open(path)?;
    if file.metadata()?.len() > LARGEST_FILE {
        bail!(Unreadable::TooLarge);
    }
    let mut bytes = Vec::new();
    // A pipe has no length, so the read is bounded too.
    file.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
    // As text, since the error's source would be printed too, and that quotes a wrong value whole.
    Record::read(&bytes).map_err(|unreadable| anyhow!("{unreadable}"))
}

pub fn verify(path: &Path) -> anyhow::Result<ExitCode> {
    let record = read(path)
        .with_context(|| format!("{} cannot be read as an exported game", path.display()))?;
    match record.verify() {
        Ok(proof) => {
            show(&format!("Game {} verifies. {proof}", record.number));
            if let Some(commitment) = record.commitment {
                show(&format!("Check that the board showed SHA-256 {commitment}"));
            }
            Ok(ExitCode::SUCCESS)
        }
        Err(flaw) => {
            show(&format!(
                "Game {} does not verify: {}.",
                record.number,
                flaw.to_string().trim_end_matches('.')
            ));
            Ok(ExitCode::FAILURE)
        }
    }
}

pub fn translations() -> ExitCode {
    let mut count = 0;
    for language in Language::all() {
        for gap in gaps(language) {
            show(&format!("{}  {gap}", language.locale()));
            count += 1;
        }
    }
    if count > 0 {
        return ExitCode::FAILURE;
    }
    show("No language has a gap.");
    ExitCode::SUCCESS
}
