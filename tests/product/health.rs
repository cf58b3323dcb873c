//! `dicehall status`, the log, and what keeps a hosted bot out of trouble.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use rustix::process::{Signal, kill_process};
use serde_json::json;

use crate::playing::*;
use crate::standin::{Bot, Discord, Folder, GUILD, TOKEN, binary, eventually};

async fn until_status(folder: &Folder, code: i32, saying: &str) {
    let status = async || {
        let ran = run_with(folder, &["status"], &[], b"").await;
        tokio::time::sleep(Duration::from_millis(100)).await;
        ran.text.contains(saying).then_some(ran)
    };
    eventually(saying, status).await.exits(code, saying);
}

const WELL: &str = "hears Discord, and can save";

#[tokio::test]
async fn status_tells_a_well_bot_from_one_that_is_frozen_or_dead() {
    let folder = Folder::new();
    until_status(&folder, 1, "not running").await;
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 0);
    let mut bot = Bot::start(&Discord::start().await, &folder, &[]).await;
    until_status(&folder, 0, WELL).await;

    kill_process(bot.pid(), Signal::STOP).unwrap();
    let report = File::options().write(true).open(folder.path("dicehall.db.health")).unwrap();
    report.set_modified(SystemTime::now() - Duration::from_secs(41)).unwrap();
    until_status(&folder, 1, "frozen").await;
    with_token(&bot.discord, &folder, "doctor", &[]).await.exits(1, "frozen");
    bot.kill().await;
    until_status(&folder, 1, "not running").await;

    let _cut_off = Bot::spawn(&bot.discord, &folder, &[("DISCORD_API_URL", "http://127.0.0.1:9")]);
    until_status(&folder, 1, "waiting for Discord").await;
}

#[tokio::test]
async fn an_idle_bot_notices_a_gateway_that_has_gone_silent() {
    let bot = Bot::fresh().await;
    until_status(&bot.folder, 0, WELL).await;
    bot.discord.world().acknowledges_heartbeats = false;
    bot.discord.world().rejects_with = Some(4000);
    until_status(&bot.folder, 1, "does not hear Discord").await;
    bot.discord.world().acknowledges_heartbeats = true;
    bot.discord.world().rejects_with = None;
    until_status(&bot.folder, 0, WELL).await;
}

/// A limit on file size makes writes fail as a full disk does.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn an_idle_bot_notices_a_full_disk_and_so_does_the_doctor() {
    use rustix::process::{Resource, Rlimit, prlimit};

    let bot = Bot::ignoring("XFSZ").await;
    let folder = bot.folder.clone();
    prlimit(Some(bot.pid()), Resource::Fsize, Rlimit { current: Some(4000), maximum: None })
        .unwrap();
    until_status(&folder, 1, "the disk is full").await;

    let mut shell = folder.command("/bin/sh");
    shell.args(["-c", "trap '' XFSZ; ulimit -f 4; exec \"$0\" doctor"]).arg(binary());
    let said = String::from_utf8(shell.output().await.unwrap().stdout).unwrap();
    assert!(said.contains("FAIL  Database: dicehall.db: the disk is full"), "{said}");
}

#[tokio::test]
async fn the_log_tells_of_the_version_the_database_upgrades_and_servers_and_of_no_person() {
    let mut bot = Bot::fresh().await;
    bot.until_logged(&format!("version {}. The database is new", env!("CARGO_PKG_VERSION"))).await;
    bot.until_logged(&format!("Joined server {GUILD}")).await;
    let ann = bot.discord.player(1, "Annika");
    ann.run("pig").await.public();
    bot.crash_and_restart().await;
    bot.until_logged("games 1 (1 running), servers 1").await;
    bot.discord.world().dispatch("GUILD_DELETE", json!({ "id": GUILD.to_string() }));
    bot.until_logged(&format!("Left server {GUILD}")).await;
    let log = bot.log();
    assert!(!["Joined", "Annika", &ann.id.to_string()].iter().any(|it| log.contains(it)), "{log}");

    let old = Folder::new();
    fs::write(old.path("dicehall.db"), include_bytes!("../fixtures/v2/dicehall.db")).unwrap();
    let log = Bot::start(&Discord::start().await, &old, &[]).await.log();
    assert!(log.contains("from format 6 to") && log.contains("dicehall.db.before-v"), "{log}");
}

#[tokio::test]
async fn a_loop_of_restarts_is_paced_to_last_the_day() {
    let discord = Discord::start().await;
    // The stand-in's day has an hour left.
    discord.world().identifies_left = 40;
    let mut bot = Bot::spawn(&discord, &Folder::new(), &[]);
    bot.until_logged("It waits 90s").await;
    assert!(bot.signal(Signal::TERM).await.success());
    assert!(discord.world().identifies.is_empty());
}

#[tokio::test]
async fn a_bot_under_nohup_outlives_a_hangup() {
    let bot = Bot::ignoring("HUP").await;
    kill_process(bot.pid(), Signal::HUP).unwrap();
    solo(&bot.discord.player(1, "Ann"), "race", json!({})).await;
}

#[tokio::test]
async fn the_token_comes_from_a_file_as_people_save_it() {
    let discord = Discord::start().await;
    let folder = Folder::new();
    fs::create_dir(folder.path(".env")).unwrap();
    let from_file = [("DISCORD_TOKEN", ""), ("DISCORD_TOKEN_FILE", "secret")];
    let line = format!("\u{FEFF}{TOKEN}\r\n");
    for saved in [TOKEN.into(), utf16(&line, u16::to_le_bytes), line.into_bytes()] {
        fs::write(folder.path("secret"), saved).unwrap();
        Bot::start(&discord, &folder, &from_file).await.kill().await;
    }
    fs::write(folder.path("empty"), "\n").unwrap();
    for (token, file, cause) in [
        ("other.other.other", "secret", "different tokens"),
        ("", TOKEN, "cannot be read"),
        ("", "empty", "must hold the bot token"),
    ] {
        let env = [("DISCORD_TOKEN", token), ("DISCORD_TOKEN_FILE", file)];
        let ran = with_token(&discord, &folder, "serve", &env).await;
        assert!(!ran.exits(1, cause).text.contains(TOKEN));
    }
}
