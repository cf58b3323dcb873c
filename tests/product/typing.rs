//! Options as people really type them, and as their clients really send them.

use serde_json::json;

use crate::standin::Bot;

#[tokio::test]
async fn a_zone_is_an_offset_or_a_city_and_the_answer_shows_its_time() {
    let mut bot = Bot::fresh().await;
    let manager = bot.discord.player(1, "Ann").moderator();
    let set = async |zone: &str| manager.command("manage timezone", json!({ "zone": zone })).await;
    // Every test begins at 09:00 UTC.
    set("Zürich").await.private("`Europe/Zurich`, where it is now 10:0");
    for (label, value) in manager.typing("manage timezone", "zone", "GMT+2").await {
        assert_eq!(value, label);
        set(&label).await.private("where it is now 11:0");
    }
    assert_eq!(manager.typing("manage timezone", "zone", "EST").await[0].0, "America/New_York");

    set("GMT+2").await;
    bot.crash_and_restart().await;
    manager.run("manage overview").await.private("`UTC+02:00`, where it is now 11:0");
}
