//! `/review`, `/verify`, `dicehall verify`, and the Python in the manual.

use serde_json::{Value, json};

use crate::playing::*;
use crate::standin::{Bot, Folder};

pub async fn verify(bytes: &[u8]) -> Ran {
    let folder = Folder::new();
    std::fs::write(folder.path("game.json"), bytes).unwrap();
    run_with(&folder, &["verify", "game.json"], &[], b"").await
}

async fn export(game: &str) -> (crate::standin::Shown, Vec<u8>) {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let board = match game {
        "guess" => find_number(&ann, ann.run(game).await.public()).await,
        _ => solo(&ann, game, json!({})).await,
    };
    (board, ann.run("verify").await.public().shows("nobody altered the dice").files[0].1.clone())
}

#[tokio::test]
async fn an_export_matches_its_board_and_verifies_however_it_is_saved() {
    let (board, bytes) = export("poker").await;
    let record: Value = serde_json::from_slice(&bytes).unwrap();
    assert!(record["commitment"].as_str().unwrap().starts_with(board.hash().unwrap()));
    assert_eq!(record["salt"], board.id.to_string());
    let text = String::from_utf8(bytes).unwrap();
    assert!(!text.contains("Ann"));
    let marked = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    let compact = record.to_string().into_bytes();
    for saved in [
        compact,
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&text, u16::to_le_bytes),
        marked.into_bytes(),
    ] {
        verify(&saved).await.exits(0, "Game 1 verifies.");
    }
}

#[tokio::test]
async fn changing_any_die_the_secret_the_salt_or_the_result_fails() {
    let record: Value = serde_json::from_slice(&export("poker").await.1).unwrap();
    let changed = |pointer: &str, value: Value| {
        let mut changed = record.clone();
        *changed.pointer_mut(pointer).unwrap() = value;
        changed.to_string().into_bytes()
    };
    let entries = record["entries"].as_array().unwrap();
    for (index, entry) in entries
        .iter()
        .map(|entry| entry.as_str().unwrap())
        .enumerate()
        .filter(|(_, e)| e.starts_with("dice"))
    {
        for position in (5..entry.len()).step_by(2) {
            let mut other = entry.to_owned();
            other.replace_range(
                position..=position,
                if &entry[position..=position] == "1" { "2" } else { "1" },
            );
            let flaw = dicehall::verify::Record::read(&changed(
                &format!("/entries/{index}"),
                other.into(),
            ))
            .unwrap()
            .verify();
            assert!(
                matches!(flaw, Err(dicehall::verify::Flaw::Dice { entry, .. }) if entry == index + 1)
            );
        }
    }
    for (pointer, value, flaw) in [
        ("/secret", json!("00".repeat(32)), "does not match the commitment"),
        ("/salt", json!("1"), "but they derive as"),
        ("/result/places/0/score", json!(999), "the result is not"),
        ("/setup/dice", json!("listed"), "chosen dice"),
        ("/entries/0", json!("move 1 roll"), "entry 1 breaks the rules"),
        ("/entries/0", json!("move 0 ro\u{1}ll"), "not one of this game's moves"),
        ("/entries", json!(entries[..2]), "before the game is over"),
    ] {
        verify(&changed(pointer, value)).await.exits(1, flaw);
    }
    verify(&changed("/format", json!(2))).await.exits(2, "format 2");
}

#[tokio::test]
async fn a_huge_value_gets_a_short_refusal() {
    let record: Value = serde_json::from_slice(include_bytes!("../fixtures/v2/pig.json")).unwrap();
    for (field, code, cause) in [
        ("/number", 2, "expected u64 at line 1"),
        ("/format", 2, "expected u32 at line 1"),
        ("/setup/dice", 2, "unknown variant"),
        ("/setup/game", 1, "does not have"),
        ("/entries/0", 2, "at line 1"),
        ("/salt", 1, "longer than 256 bytes"),
    ] {
        let mut changed = record.clone();
        *changed.pointer_mut(field).unwrap() = json!("é".repeat(500_000));
        let ran = verify(changed.to_string().as_bytes()).await;
        assert!(ran.text.len() < 300, "{field}");
        ran.exits(code, cause);
    }
}

#[tokio::test]
async fn a_file_that_is_no_record_exits_2() {
    verify(b"").await.exits(2, "cannot be read as an exported game");
    verify(b"{\"format\": 1}").await.exits(2, "missing field");
    verify(&[0xC3, 0x28]).await.exits(2, "not UTF-8");
    verify(&vec![b' '; 16 * 1024 * 1024 + 1]).await.exits(2, "larger than 16 MB");
    run("verify missing.json", "").await.exits(2, "missing.json");
}

/// Runs the manual's script on an export. `None` where there is no Python, except in CI.
pub async fn python(export: &[u8]) -> Option<std::process::Output> {
    let page = include_str!("../../docs/fair-dice.md");
    let script = page.split_once("```python\n").unwrap().1.split_once("```").unwrap().0;
    let folder = Folder::new();
    std::fs::write(folder.path("game.json"), export).unwrap();
    let mut command = folder.command("python3");
    command.env("PATH", std::env::var_os("PATH").unwrap()).args(["-c", script, "game.json"]);
    match command.output().await {
        Err(_) if std::env::var_os("CI").is_none() => None,
        output => Some(output.unwrap()),
    }
}

#[tokio::test]
async fn the_python_in_the_manual_reproduces_the_dice() {
    for game in ["pig", "guess"] {
        let bytes = export(game).await.1;
        let Some(output) = python(&bytes).await else {
            return eprintln!("skipped: there is no python3");
        };
        let record: Value = serde_json::from_slice(&bytes).unwrap();
        let throws = record["entries"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|entry| entry.as_str()?.strip_prefix("dice "));
        assert_eq!(
            String::from_utf8(output.stdout).unwrap().trim(),
            throws.collect::<Vec<_>>().join(" ")
        );
        assert!(output.status.success());
    }
}

#[tokio::test]
async fn no_secret_leaves_before_its_game_ends_or_to_another_server() {
    let bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let board = ann.play(&ann.run("race").await.public(), "Roll").await;
    for command in ["verify", "review"] {
        assert!(ann.run(command).await.private("still running").files.is_empty());
        ann.command(command, json!({ "game": 1 })).await.private("still running");
        ann.command(command, json!({ "game": 2 })).await.private("no such finished game");
    }
    finish(std::slice::from_ref(&ann), board).await;
    solo(&ann.in_guild(None, 300), "race", json!({})).await;
    for command in ["verify", "review"] {
        bob.in_guild(Some(5), 200)
            .command(command, json!({ "game": 1 }))
            .await
            .private("no such finished game");
        bob.in_guild(None, 301)
            .command(command, json!({ "game": 2 }))
            .await
            .private("no such finished game");
        bob.at(101).command(command, json!({ "game": 1 })).await.public();
    }
}
