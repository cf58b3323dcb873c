//! The least that a serenity bot can do: one fixed board for every press, no rules, no storage.

use serenity::all::*;

pub const CALL: &str = "be-the-baseline";

struct FixedBoard;

pub fn board() -> CreateInteractionResponseMessage {
    let text = "Score: Ann - **24**, Computer - **35**\n\nYou have rolled: **3 4** \
                <:die3:1400000000000000003><:die4:1400000000000000004>\n\nIt is now Ann's turn...\n\
                Turn total: **7**. Holding makes 31.\nIf nobody plays, the game ends <t:1800000000:R>.";
    let footer =
        CreateEmbedFooter::new(format!("Game 1 · casual Computer\nSHA-256 {}", "0".repeat(64)));
    let button = |label: &str| {
        CreateButton::new(format!("d1:1:10:move:{}", label.to_lowercase())).label(label)
    };
    CreateInteractionResponseMessage::new()
        .embed(CreateEmbed::new().title("Pig · first to 100").description(text).footer(footer))
        .components(vec![
            CreateActionRow::Buttons(vec![button("Roll"), button("Hold")]),
            CreateActionRow::Buttons(vec![button("Quit")]),
        ])
        .allowed_mentions(CreateAllowedMentions::new())
}

#[serenity::async_trait]
impl EventHandler for FixedBoard {
    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let answered = match interaction {
            Interaction::Command(it) => {
                it.create_response(&context, CreateInteractionResponse::Message(board())).await
            }
            Interaction::Component(it) => {
                it.create_response(&context, CreateInteractionResponse::UpdateMessage(board()))
                    .await
            }
            _ => Ok(()),
        };
        drop(answered);
    }
}

/// Runs on tokio's usual runtime, as serenity's examples do, or on one thread, which is cheaper.
pub fn run() {
    let mut runtime = match std::env::var_os("ONE_THREAD") {
        Some(_) => tokio::runtime::Builder::new_current_thread(),
        None => tokio::runtime::Builder::new_multi_thread(),
    };
    runtime.enable_all().build().unwrap().block_on(serve());
}

async fn serve() {
    let [token, url] =
        ["DISCORD_TOKEN", "DISCORD_API_URL"].map(|name| std::env::var(name).unwrap());
    // With its limiter on, serenity ignores the proxy; and it falls back to Discord's own gateway.
    let http = HttpBuilder::new(token).proxy(&url).ratelimiter_disabled(true).build();
    let mut client = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS)
        .event_handler(FixedBoard)
        .await
        .unwrap();
    *client.ws_url.lock().await = url.replace("http", "ws") + "/socket";
    client.start().await.unwrap();
}
