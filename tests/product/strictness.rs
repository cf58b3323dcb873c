//! The stand-in must reject what Discord would, or the other tests prove little.

use serde_json::{Value, json};

use crate::standin::{Bot, Discord, Effect, TOKEN};

async fn post(discord: &Discord, path: &str, body: &Value) -> u16 {
    let request = reqwest::Client::builder()
        .no_proxy()
        .build()
        .unwrap()
        .post(format!("{}/api/v10{path}", discord.url));
    request
        .header("authorization", format!("Bot {TOKEN}"))
        .body(body.to_string())
        .send()
        .await
        .unwrap()
        .status()
        .as_u16()
}

fn message(mut parts: Value) -> Value {
    parts["allowed_mentions"] = json!({ "parse": [] });
    parts
}

#[tokio::test]
async fn messages_over_a_limit_are_rejected() {
    let discord = Discord::start().await;
    let button = |id: &str| json!({ "type": 2, "style": 1, "label": "Roll", "custom_id": id });
    let row = |buttons: Vec<Value>| json!({ "components": [{ "type": 1, "components": buttons }] });
    let mut bad = vec![
        message(json!({ "content": "🎲".repeat(1001) })),
        message(json!({})),
        message(row(vec![button("a"), button("a")])),
        message(row(vec![button(&"a".repeat(101))])),
        message(row("abcdef".chars().map(|id| button(&id.to_string())).collect())),
        message(json!({ "embeds": vec![json!({ "description": "a".repeat(3001) }); 2] })),
        json!({ "content": "@everyone" }),
    ];
    if std::env::var_os("DISCORD_OPENAPI").is_some() {
        bad.push(message(json!({ "content": "a", "tts": "not a boolean" })));
    }
    assert_eq!(post(&discord, "/channels/1/messages", &message(row(vec![button("a")]))).await, 200);
    for body in &bad {
        assert_eq!(post(&discord, "/channels/1/messages", body).await, 400, "{body}");
    }
    assert_eq!(discord.world().violations.len(), bad.len());
}

#[tokio::test]
async fn an_interaction_takes_one_timely_answer_of_a_fitting_kind() {
    let bot = Bot::fresh().await;
    let discord = &bot.discord;
    discord.world().inject("/callback", Effect::Fail(404, 10062), 2);
    for _ in 0..2 {
        discord.player(1, "Ann").send_command("help", Value::Null);
    }
    let unanswered = discord
        .until("both answers", |world| {
            Some(world.requests_to("/callback")).filter(|all| all.len() == 2)
        })
        .await;
    let path = |index: usize| unanswered[index].line.trim_start_matches("POST ");
    let answer = |kind: u8| json!({ "type": kind, "data": message(json!({ "content": "hello" })) });

    assert_eq!(post(discord, path(0), &answer(7)).await, 400, "a command has no message to update");
    assert_eq!(post(discord, path(0), &answer(4)).await, 204);
    assert_eq!(post(discord, path(0), &answer(4)).await, 400);
    discord
        .world()
        .interactions
        .values_mut()
        .for_each(|sent| sent.sent -= std::time::Duration::from_secs(4));
    assert_eq!(post(discord, path(1), &answer(4)).await, 404);
    assert_eq!(std::mem::take(&mut discord.world().violations).len(), 2);
}
