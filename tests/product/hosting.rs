//! Starting up, settings, `doctor` and `backup`.

use std::time::Duration;

use serde_json::json;

use crate::playing::*;
use crate::standin::{APPLICATION, Bot, Discord, Effect, Folder, GUILD, TOKEN};

#[tokio::test]
async fn start_up_names_the_bot_its_invite_and_its_database() {
    let bot = Bot::fresh().await;
    let invite =
        format!("client_id={APPLICATION}&scope=bot+applications.commands&permissions=274877959168");
    let log = bot.log();
    assert!(
        log.contains("as Dicehall") && log.contains(&invite) && log.contains("/dicehall.db"),
        "{log}"
    );
}

#[tokio::test]
async fn what_stops_a_start_is_said_in_one_line() {
    run("", "").await.exits(2, "Reset Token");
    let discord = Discord::start().await;
    let folder = Folder::new();
    std::fs::write(
        folder.path("text.db"),
        "not a database, but long enough to look like one at first",
    )
    .unwrap();
    for (name, value, remedy) in [
        ("DISCORD_TOKEN", "", "DISCORD_TOKEN is not set"),
        ("DISCORD_TOKEN", "wrong.wrong.wrong", "Discord rejected DISCORD_TOKEN. Reset"),
        ("DISCORD_TOKEN", "123456789012345678", "an application id"),
        ("DICEHALL_DB", "missing/dicehall.db", "Set DICEHALL_DB"),
        ("DICEHALL_DB", "text.db", "not a database"),
        ("DISCORD_API_URL", "127.0.0.1:9", "DISCORD_API_URL must be"),
        ("DISCORD_GUILD_ID", "0", "DISCORD_GUILD_ID must be"),
        ("DICEHALL_FLOOD_LIMIT", "-1", "DICEHALL_FLOOD_LIMIT must be"),
    ] {
        let ran = with_token(&discord, &folder, "serve", &[(name, value)]).await;
        assert_eq!(ran.exits(1, remedy).text.lines().count(), 1);
    }
    with_token(&discord, &folder, "serve", &[("DISCORD_GUILD_ID", "42")])
        .await
        .exits(1, "Invite it there");
}

#[tokio::test]
async fn switching_the_guild_id_leaves_the_commands_in_exactly_one_place() {
    let discord = Discord::start().await;
    let folder = Folder::new();
    discord.world().guilds.push(5);
    let mut count = None;
    for scope in [None, Some(GUILD), Some(5), None] {
        let id = scope.map(|guild| guild.to_string()).unwrap_or_default();
        Bot::start(&discord, &folder, &[("DISCORD_GUILD_ID", &id)]).await.kill().await;
        let world = discord.world();
        let places: Vec<_> =
            world.commands.iter().filter(|(_, commands)| !commands.is_empty()).collect();
        assert_eq!((places.len(), *places[0].0), (1, scope));
        assert_eq!(places[0].1.len(), *count.get_or_insert(places[0].1.len()));
    }
}

#[tokio::test]
async fn dot_env_works_as_people_save_it() {
    let discord = Discord::start().await;
    let text = format!(
        "\u{FEFF}# mine\r\nDISCORD_TOKEN = \"Bot {TOKEN}\" \r\nDICEHALL_DB=C:\\new games\\bot.db\r\n"
    );
    for saved in [utf16(&text, u16::to_le_bytes), utf16(&text, u16::to_be_bytes), text.into_bytes()]
    {
        let folder = Folder::new();
        std::fs::write(folder.path(".env"), saved).unwrap();
        Bot::start(&discord, &folder, &[("DISCORD_TOKEN", "")]).await.kill().await;
        assert!(folder.path("C:\\new games\\bot.db").exists());
    }
    let folder = Folder::new();
    std::fs::write(folder.path(".env"), format!("\nDISCORD_TOKEN=\"{TOKEN}\n")).unwrap();
    assert!(
        !run_with(&folder, &["serve"], &[], b"")
            .await
            .exits(1, "line 2 of .env")
            .text
            .contains(TOKEN)
    );
}

#[tokio::test]
async fn dot_env_is_read_whole() {
    let discord = Discord::start().await;
    let folder = Folder::new();
    std::fs::create_dir(folder.path("data")).unwrap();
    let text =
        format!("FOLDER=data\rDICEHALL_DB=${{FOLDER}}/games.db\rDISCORD_TOKEN={TOKEN}\t# my own");
    std::fs::write(folder.path(".env"), text).unwrap();
    Bot::start(&discord, &folder, &[("DISCORD_TOKEN", "")]).await.kill().await;
    assert!(folder.path("data/games.db").exists());
}

#[tokio::test]
async fn a_dot_env_that_cannot_be_read_gets_its_likely_cause_and_never_its_value() {
    let folder = Folder::new();
    let setting = format!("DISCORD_TOKEN={TOKEN}");
    for (saved, cause) in [
        (format!("{setting}  # don't share\n").into_bytes(), "apostrophe"),
        (utf16(&setting, u16::to_le_bytes), "save it as UTF-8"),
        ([b"# caf\xE9\n", setting.as_bytes()].concat(), "save it as UTF-8"),
    ] {
        std::fs::write(folder.path(".env"), saved).unwrap();
        let ran = run_with(&folder, &["serve"], &[], b"").await;
        assert!(!ran.exits(1, cause).text.contains(TOKEN));
    }
}

#[tokio::test]
async fn doctor_gives_each_failure_its_remedy() {
    let discord = Discord::start().await;
    let folder = Folder::new();
    let doctor = async |more: &[(&str, &str)]| with_token(&discord, &folder, "doctor", more).await;
    doctor(&[])
        .await
        .exits(0, "the next start mends")
        .exits(0, "will be created")
        .exits(0, "not running");
    let _bot = Bot::start(&discord, &folder, &[]).await;
    doctor(&[]).await.exits(0, "are registered globally").exits(0, "is sound");
    doctor(&[("DISCORD_TOKEN", "wrong.wrong.wrong")]).await.exits(1, "Reset the token");
    doctor(&[("DICEHALL_DB", "missing/dicehall.db")]).await.exits(1, "a folder that exists");
    doctor(&[("DISCORD_API_URL", "http://127.0.0.1:9")]).await.exits(1, "Check the network");
    let registered = discord.world().commands.get_mut(&None).unwrap().remove(0);
    doctor(&[]).await.exits(1, "not registered: pig. Restart the bot");
    discord.world().commands.get_mut(&None).unwrap().push(registered);
    discord.world().endpoint_url = Some("https://example.invalid".into());
    doctor(&[]).await.exits(1, "Clear it on the General Information page");
}

#[tokio::test]
async fn a_backup_of_a_live_database_restores_and_never_overwrites() {
    let mut bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    solo(&ann, "race", json!({})).await;
    let board = ann.play(&ann.run("pig").await.public(), "Roll").await;
    run_with(&bot.folder, &["backup", "copy.db"], &[], b"").await.exits(0, "Copied");
    let copy = std::fs::read(bot.folder.path("copy.db")).unwrap();
    run_with(&bot.folder, &["backup", "copy.db"], &[], b"").await.exits(1, "never overwrites");
    run("backup copy.db", "").await.exits(1, "no database");
    bot.kill().await;

    let elsewhere = Folder::new();
    std::fs::write(elsewhere.path("dicehall.db"), copy).unwrap();
    let _restored = Bot::start(&bot.discord, &elsewhere, &[]).await;
    finish(std::slice::from_ref(&ann), board).await;
    table(&ann, json!({})).await.shows("Pig · Wins").shows("Race · Wins");
}

#[tokio::test]
async fn a_newer_or_foreign_database_is_refused_untouched() {
    for (change, why) in [
        (
            "INSERT INTO _sqlx_migrations VALUES (9999, 'future', '', 1, x'00', 0)",
            "a newer Dicehall wrote it",
        ),
        ("DROP TABLE _sqlx_migrations", "another program"),
    ] {
        let mut bot = Bot::fresh().await;
        bot.signal(rustix::process::Signal::TERM).await;
        bot.folder.execute(&format!("{change}; PRAGMA journal_mode = DELETE")).await;
        let before = std::fs::read(bot.folder.path("dicehall.db")).unwrap();
        with_token(&bot.discord, &bot.folder, "serve", &[]).await.exits(1, why);
        assert!(std::fs::read(bot.folder.path("dicehall.db")).unwrap() == before);
    }
}

#[tokio::test]
async fn a_gateway_out_of_reach_is_named_by_doctor_and_by_serve() {
    let discord = Discord::start().await;
    let folder = Folder::new();
    with_token(&discord, &folder, "doctor", &[]).await.exits(0, "ok    Gateway");
    assert_eq!(discord.world().socket_paths.len(), 1);
    assert!(discord.world().identifies.is_empty());

    let cause = "the gateway cannot be reached (Connection refused";
    discord.world().gateway_url = "ws://127.0.0.1:9".into();
    with_token(&discord, &folder, "doctor", &[]).await.exits(1, cause);
    let mut bot = Bot::spawn(&discord, &folder, &[]);
    bot.until_logged(cause).await;
    bot.kill().await;

    discord.world().gateway_url = "nowhere".into();
    with_token(&discord, &folder, "serve", &[]).await.exits(1, "not a ws:// or wss://");
}

#[tokio::test]
async fn a_folder_or_another_sqlx_programs_database_is_named_and_left_alone() {
    let discord = Discord::start().await;
    let folder = Folder::new();
    with_token(&discord, &folder, "serve", &[("DICEHALL_DB", ".")])
        .await
        .exits(1, "it is a folder");
    for rows in ["", "INSERT INTO _sqlx_migrations VALUES (1, x'00')"] {
        std::fs::write(folder.path("dicehall.db"), "").unwrap();
        folder
            .execute(&format!(
                "CREATE TABLE notes (a); CREATE TABLE _sqlx_migrations (version, checksum); {rows}"
            ))
            .await;
        let before = std::fs::read(folder.path("dicehall.db")).unwrap();
        with_token(&discord, &folder, "serve", &[]).await.exits(1, "another program");
        assert!(std::fs::read(folder.path("dicehall.db")).unwrap() == before);
    }
}

#[tokio::test]
async fn an_entry_point_command_is_kept_and_install_settings_are_checked() {
    let discord = Discord::start().await;
    let folder = Folder::new();
    let launch = json!({ "type": 4, "name": "launch", "description": "Launch", "handler": 2 });
    discord.world().commands.insert(None, vec![launch.clone()]);
    for guild in [String::new(), GUILD.to_string()] {
        let env = [("DISCORD_GUILD_ID", guild.as_str())];
        Bot::start(&discord, &folder, &env).await.kill().await;
        assert!(discord.world().commands[&None].contains(&launch));
        with_token(&discord, &folder, "doctor", &env).await.exits(0, "Add App adds the bot");
    }
    discord.world().install_scopes.retain(|&scope| scope != "bot");
    with_token(&discord, &folder, "doctor", &[]).await.exits(1, "add the scope `bot`");
}

#[tokio::test]
async fn a_token_in_the_wrong_place_is_named_and_never_shown() {
    let discord = Discord::start().await;
    let good = format!("DISCORD_TOKEN={TOKEN}\n");
    for (file, text, (variable, value), found) in [
        (".env", format!("BOT_TOKEN={TOKEN}"), ("A", ""), "BOT_TOKEN is set"),
        (".env", format!("discord_token={TOKEN}"), ("A", ""), "discord_token is set"),
        (".env", String::new(), ("DISCORD_BOT_TOKEN", TOKEN), "DISCORD_BOT_TOKEN is set"),
        (".env.txt", good.clone(), ("GITHUB_TOKEN", "x"), "a file called .env.txt"),
        (".env", format!("DISCORD_TOKEN=old.old.old\n{good}"), ("A", ""), "2 DISCORD_TOKEN lines"),
        (
            ".env",
            format!("DISCORD_TOKEN={APPLICATION}\n{good}"),
            ("A", ""),
            "2 DISCORD_TOKEN lines",
        ),
        (".env", good.clone(), ("DISCORD_TOKEN", "old.old.old"), ".env has another"),
    ] {
        let folder = Folder::new();
        std::fs::write(folder.path(file), text).unwrap();
        let env = [("DISCORD_API_URL", discord.url.as_str()), (variable, value)];
        for call in [&["serve"][..], &["doctor"], &[]] {
            let ran = run_with(&folder, call, &env, b"").await;
            let says = |text| ran.text.contains(text);
            assert!(ran.code != Some(0) && says(found), "{}", ran.text);
            assert!(![TOKEN, "old.old", "Reset"].into_iter().any(says), "{}", ran.text);
        }
    }
}

#[tokio::test]
async fn rust_log_works_or_is_named() {
    for (filter, has_info, is_named) in [
        ("warning", false, false),
        ("dicehall=WARNING", false, false),
        ("info, serenity=debug", true, false),
        ("verbose", true, true),
        ("dicehall=loud", true, true),
        ("serenity=debug", true, true),
    ] {
        let discord = Discord::start().await;
        let bot = Bot::start(&discord, &Folder::new(), &[("RUST_LOG", filter)]).await;
        discord.player(1, "Ann").run("roll").await.public();
        discord.world().send_raw("{");
        bot.until_logged("could not be parsed").await;
        let log = bot.log();
        assert_eq!(
            (log.contains("is connected"), log.contains("RUST_LOG")),
            (has_info, is_named),
            "{filter}"
        );
    }
}

/// A game's analysis begins a moment after its end. The stop waits for a slow answer, so that the
/// analysis finds the database closed.
#[tokio::test]
async fn a_clean_stop_just_after_a_game_logs_no_warning() {
    let mut bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    solo(&ann, "poker", json!({ "rounds": 1 })).await;
    bot.discord.world().inject("/callback", Effect::Delay(Duration::from_secs(1)), 1);
    let _slow = ann.send_command("roll", json!({}));
    bot.discord.until("the slow answer", |world| (world.faults[0].times == 0).then_some(())).await;
    assert!(bot.signal(rustix::process::Signal::TERM).await.success());
    assert!(!bot.log().contains("WARN"), "{}", bot.log());
}
