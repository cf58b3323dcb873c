//! `dicehall setup`, through a pipe.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::playing::*;
use crate::standin::{Bot, Discord, Folder, TOKEN};

async fn setup(discord: &Discord, folder: &Folder, input: &str) -> Ran {
    run_with(folder, &["setup"], &[("DISCORD_API_URL", &discord.url)], input.as_bytes()).await
}

#[tokio::test]
async fn wrong_values_are_named_and_the_token_is_saved_for_the_owner_alone() {
    let discord = Discord::start().await;
    let folder = Folder::new();
    discord.world().install_scopes = vec!["applications.commands"];
    let before = "# mine\r\nexport DISCORD_TOKEN = old\r\nDICEHALL_DB=x.db\r\nDISCORD_TOKEN=older";
    fs::write(folder.path(".env"), utf16(&format!("\u{FEFF}{before}"), u16::to_le_bytes)).unwrap();

    let ran =
        setup(&discord, &folder, &format!("\n123456789012345678\na.b.c\n Bot {TOKEN}\nmaybe\ny\n"))
            .await;
    for said in ["empty", "an application id", "rejected", "Add App now", "oauth2/authorize"] {
        ran.exits(0, said);
    }
    assert!(!ran.text.contains(TOKEN));
    let saved = fs::read_to_string(folder.path(".env")).unwrap();
    assert_eq!(saved, format!("# mine\nDISCORD_TOKEN={TOKEN}\nDICEHALL_DB=x.db\n"));
    assert_eq!(fs::metadata(folder.path(".env")).unwrap().permissions().mode() & 0o777, 0o600);
    assert!(discord.world().install_scopes.contains(&"bot"));
}

#[tokio::test]
async fn nothing_changes_without_a_good_token_or_a_yes() {
    let discord = Discord::start().await;
    let folder = Folder::new();
    discord.world().install_scopes = Vec::new();
    setup(&discord, &folder, "a.b.c\n").await.exits(1, "nothing was changed");
    run_with(&folder, &["setup"], &[], TOKEN.as_bytes()).await.exits(1, "cannot be checked");
    assert!(!folder.path(".env").exists());

    setup(&discord, &folder, TOKEN).await.exits(0, "Invite the bot");
    assert!(discord.world().install_scopes.is_empty());
}

#[tokio::test]
async fn a_private_bot_and_a_code_grant_are_each_named() {
    let discord = Discord::start().await;
    let folder = Folder::new();
    discord.world().install_scopes = Vec::new();
    discord.world().is_public = false;
    let private = "is private, so only its owner can add it";
    setup(&discord, &folder, &format!("{TOKEN}\ny\n")).await.exits(0, private);
    assert!(discord.world().requests_to("PATCH").is_empty());
    Bot::start(&discord, &folder, &[]).await.kill().await;
    with_token(&discord, &folder, "doctor", &[]).await.exits(0, private);

    discord.world().needs_code_grant = true;
    let grant = "Requires OAuth2 Code Grant is on";
    setup(&discord, &folder, TOKEN).await.exits(0, grant);
    with_token(&discord, &folder, "doctor", &[]).await.exits(1, grant);
    assert!(Bot::start(&discord, &folder, &[]).await.log().contains(grant));
}
