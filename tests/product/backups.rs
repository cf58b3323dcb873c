//! `dicehall backup` to a folder, and `dicehall restore`.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::process::Stdio;

use serde_json::json;

use crate::playing::*;
use crate::standin::{Bot, Folder, binary};

const GAMES: &str = "SELECT count(*) FROM games";

async fn call(folder: &Folder, args: &str) -> Ran {
    run_with(folder, &args.split(' ').collect::<Vec<_>>(), &[], b"").await
}

fn names_in(folder: &Folder, part: &str) -> Vec<String> {
    let files = fs::read_dir(folder.path(part)).unwrap();
    let mut names: Vec<_> =
        files.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// `copy.db` has one game. The database has three, of which two are only in its log.
async fn killed_after_a_backup() -> Bot {
    let mut bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    solo(&ann, "race", json!({})).await;
    call(&bot.folder, "backup copy.db").await.exits(0, "Copied");
    for _ in 0..2 {
        solo(&ann, "race", json!({})).await;
    }
    bot.kill().await;
    bot
}

#[tokio::test]
async fn a_folder_keeps_the_newest_dated_copies_and_whatever_else_is_in_it() {
    let bot = Bot::fresh().await;
    let folder = &bot.folder;
    fs::create_dir(folder.path("kept")).unwrap();
    call(folder, "backup kept --keep 1").await.exits(0, "every older copy is kept");
    bot.discord.player(1, "Ann").run("pig").await.public();
    let others =
        ["dicehall-2020-1-1-000000.db", "dicehall-mine.db", "dicehall-play-2020-01-01-000000.db"];
    for name in others {
        fs::write(folder.path("kept").join(name), "mine").unwrap();
    }
    for _ in 0..4 {
        call(folder, "backup kept --keep 2").await.exits(0, "Copied");
        folder.skip_seconds(86_400);
    }
    let days = || -> Vec<String> {
        let dated = names_in(folder, "kept").into_iter().filter(|name| !others.contains(&&**name));
        dated.map(|name| name["dicehall-".len()..][..10].to_owned()).collect()
    };
    assert_eq!(
        (days(), names_in(folder, "kept").len()),
        (vec!["2027-03-12".into(), "2027-03-13".into()], 5)
    );
    folder.skip_seconds(-30 * 86_400);
    call(folder, "backup kept/ --keep 2").await.exits(0, "deleted: 1");
    assert_eq!(days(), ["2027-02-12", "2027-03-13"]);

    for (args, cause) in [
        ("backup missing/", "no folder missing/"),
        ("backup missing --keep 3", "no folder missing"),
        ("backup missing/copy.db", "Choose a folder that exists"),
    ] {
        assert!(!call(folder, args).await.exits(1, cause).text.contains("DICEHALL_DB"));
    }
    call(folder, "backup kept --keep 0").await.exits(2, "--keep");
}

#[tokio::test]
async fn a_restore_sets_the_database_aside_with_its_log_and_can_be_undone() {
    let killed = killed_after_a_backup().await;
    let folder = &killed.folder;
    let restored = call(folder, "restore copy.db").await;
    let aside = restored.exits(0, "Restored").text.split_whitespace().last().unwrap().to_owned();
    let mut bot = Bot::start(&killed.discord, folder, &[]).await;
    bot.until_logged("games 1 ").await;
    call(folder, "restore copy.db").await.exits(1, "the bot is running");
    bot.kill().await;

    let piped = Folder::new();
    let backup = fs::read(folder.path(&aside)).unwrap();
    run_with(&piped, &["restore", "-"], &[], &backup).await.exits(0, "Restored the input");
    assert_eq!(names_in(&piped, ""), ["dicehall.db", "dicehall.db.lock"]);
    assert_eq!(piped.count(GAMES).await, 3);
}

#[tokio::test]
async fn a_bad_backup_changes_nothing_and_a_good_one_replaces_a_damaged_database() {
    let bot = killed_after_a_backup().await;
    let folder = &bot.folder;
    let whole = fs::read(folder.path("copy.db")).unwrap();
    fs::write(folder.path("cut.db"), &whole[..whole.len() / 2]).unwrap();
    fs::write(folder.path("text.db"), "a note, and not a database at all").unwrap();
    fs::write(folder.path("empty.db"), "").unwrap();
    let before = names_in(folder, "");
    for (file, cause) in [
        ("cut.db", "damaged"),
        ("text.db", "no Dicehall database"),
        ("empty.db", "no Dicehall database"),
        ("missing.db", "cannot be read"),
        (".", "cannot be read"),
        ("dicehall.db", "the database itself"),
    ] {
        let ran = call(folder, &format!("restore {file}")).await;
        assert!(!ran.exits(1, cause).text.contains("DICEHALL_DB"));
    }
    assert_eq!((names_in(folder, ""), folder.count(GAMES).await), (before, 3));

    fs::write(folder.path("dicehall.db"), "garbage, where a database was").unwrap();
    call(folder, "restore copy.db").await.exits(0, "is kept for 30 days");
    assert_eq!(folder.count(GAMES).await, 1);
}

#[tokio::test]
async fn a_restore_keeps_a_log_whose_database_was_moved_and_replaces_no_link() {
    let bot = killed_after_a_backup().await;
    let folder = &bot.folder;
    fs::rename(folder.path("dicehall.db"), folder.path("old.db")).unwrap();
    std::os::unix::fs::symlink("volume/real.db", folder.path("dicehall.db")).unwrap();
    call(folder, "restore copy.db").await.exits(1, "a link to a file that is not there");
    fs::remove_file(folder.path("dicehall.db")).unwrap();

    let log = fs::read(folder.path("dicehall.db-wal")).unwrap();
    let restored = call(folder, "restore copy.db").await;
    let aside = restored.exits(0, "-wal").text.split_whitespace().last().unwrap();
    assert!(fs::read(folder.path(aside)).unwrap() == log);
}

#[tokio::test]
async fn a_kill_at_any_point_of_a_restore_loses_neither_database() {
    let original = killed_after_a_backup().await;
    let mut pause = std::time::Duration::ZERO;
    loop {
        let folder = Folder::new();
        for name in ["dicehall.db", "dicehall.db-wal", "dicehall.db-shm", "copy.db"] {
            fs::copy(original.folder.path(name), folder.path(name)).unwrap();
        }
        let mut restoring = folder.command(binary());
        let mut restoring =
            restoring.args(["restore", "copy.db"]).stdout(Stdio::null()).spawn().unwrap();
        let has_finished = tokio::time::timeout(pause, restoring.wait()).await.is_ok();
        drop(restoring.kill().await);

        if folder.count(GAMES).await != 3 {
            assert_eq!(folder.count(GAMES).await, 1);
            let aside =
                names_in(&folder, "").into_iter().find(|name| name.contains("before-restore"));
            call(&folder, &format!("restore {}", aside.unwrap())).await.exits(0, "Restored");
            assert_eq!(folder.count(GAMES).await, 3);
        }
        call(&folder, "restore copy.db").await.exits(0, "Restored");
        if has_finished {
            break;
        }
        pause += pause / 20 + std::time::Duration::from_millis(1);
    }
}

#[tokio::test]
async fn a_backup_copied_over_an_old_log_is_named_and_left_whole() {
    let bot = killed_after_a_backup().await;
    let folder = &bot.folder;
    fs::copy(folder.path("copy.db"), folder.path("dicehall.db")).unwrap();
    for command in ["serve", "doctor"] {
        with_token(&bot.discord, folder, command, &[]).await.exits(1, "still the old database's");
    }
    assert!(
        fs::read(folder.path("dicehall.db")).unwrap() == fs::read(folder.path("copy.db")).unwrap()
    );
    call(folder, "restore copy.db").await.exits(0, "Restored");
    assert_eq!(folder.count(GAMES).await, 1);
}

#[tokio::test]
async fn another_users_file_is_named_and_root_restores_for_the_folders_owner() {
    const BOT_USER: u32 = 10_001;
    if !rustix::process::geteuid().is_root() {
        return eprintln!("Skipped, since only root can act as two users.");
    }
    let bot = killed_after_a_backup().await;
    let folder = &bot.folder;
    chown(folder.path(""), Some(BOT_USER), Some(BOT_USER)).unwrap();
    fs::copy(binary(), folder.path("dicehall")).unwrap();
    let doctor = async || {
        let mut doctor = folder.command(folder.path("dicehall"));
        let said = doctor.arg("doctor").uid(BOT_USER).gid(BOT_USER).output().await.unwrap().stdout;
        String::from_utf8(said).unwrap()
    };
    assert!(doctor().await.contains("dicehall.db belongs to another user (uid 0)"));
    call(folder, "restore copy.db").await.exits(0, "Restored");
    let restored = fs::metadata(folder.path("dicehall.db")).unwrap();
    assert_eq!((restored.uid(), restored.mode() & 0o777), (BOT_USER, 0o600));
    assert!(doctor().await.contains("dicehall.db is sound"));
}
