//! What entrants and onlookers see from heat to heat.

use super::*;
use crate::playing::table;

#[tokio::test]
async fn a_run_shows_its_heat_and_leads_on_to_the_next() {
    let bot = Bot::fresh().await;
    let [ann, bob, _] = three(&bot);
    let public = started(&[ann.clone(), bob.clone()], "pig", 2).await;
    let ping = posted(&bot, "Heat 1 of 2 is open").await;
    assert!(pings(&ping, &ann) && pings(&ping, &bob));
    let first = ann.press(&ping, "Play").await.private("Heat 1 of 2 · closes <t:");
    let rules = ann.press(&first, "Rules").await.private("five turns");
    assert!(rules.has("half a point") && !rules.has("target"));

    let done = play_run(&ann, first.clone(), 100).await.pop().unwrap();
    let shown = bot.discord.until_shown(&public, "Finished: 1 of 2\n✅ Ann").await;
    assert!(!shown.has("score") && !shown.has("pts"), "{}", shown.text());
    let early = ann.press(done.shows("Still to finish: Bob"), "Play heat 2").await;
    assert_eq!(early.private("Waiting for the others").id, done.id);

    whole_run(&bob, &public).await.shows("Your place");
    let own_score = format!("Your score in heat 1: {}", score(&done));
    for late in [ann.tap(&first, "roll").await, ann.press(&public, "Play").await] {
        let late = late.private("Heat 1 has closed");
        let next = ann.press(late.shows(&own_score), "Play heat 2").await;
        assert_eq!(next.private("round 1 of 5").shows("Heat 2 of 2").id, late.id);
    }
}

#[tokio::test]
async fn level_players_are_parted_by_time_and_the_leaderboard_has_wins_and_then_podiums() {
    let bot = Bot::fresh().await;
    let [ann, bob, cy] = three(&bot);
    let empty = table(&ann, json!({ "game": "tournament" })).await;
    empty.shows("Nobody's here yet");
    for (slow, fast) in [(&ann, &bob), (&ann, &cy)] {
        let public = started(&[slow.clone(), fast.clone()], "poker", 1).await;
        let slow_run = slow.press(&public, "Play").await.shown();
        whole_run(fast, &public).await;
        let last = play_run(slow, slow_run, 100).await.pop().unwrap();
        let crown = format!("Tournament champion: {}\nLevel on points and score", fast.name);
        last.shows(&crown).shows("Your place: 2 of 2");
        bot.discord.until_shown(&public, &crown).await;
    }
    let rows = "🥇 Bob 1 win · 1 podium\n🥇 Cy 1 win · 1 podium\n🥉 Ann 0 wins · 2 podiums";
    table(&ann, json!({ "game": "tournament" })).await.shows(rows);
    let bare = table(&ann, json!({})).await;
    ann.choose(bare.shows(&format!("Tournament\n{rows}")), "Tournament").await.public().shows(rows);
    table(&ann, json!({ "game": "tournament", "period": "last-week" })).await.shows("Nobody's");
    bob.run("stats").await.public().shows("Tournaments won: 1");
    let by_skill = json!({ "game": "tournament", "by": "skill" });
    ann.command("leaderboard", by_skill).await.private("don't go together");
}

#[tokio::test]
async fn a_leaver_holds_nobody_up_and_their_run_still_counts_for_the_others() {
    let bot = Bot::fresh().await;
    let players = three(&bot);
    let public = started(&players, "poker", 3).await;
    let [ann, bob, cy] = &players;
    whole_run(ann, &public).await;
    ann.press(&public, "Leave").await.private("Press Play to come back");
    ann.press(&public, "Leave").await.private("You've left");
    whole_run(bob, &public).await;
    whole_run(cy, &public).await;

    let ping = posted(&bot, "Heat 2 of 3 is open").await;
    assert_eq!(players.each_ref().map(|player| pings(&ping, player)), [false, true, true]);
    ping.shows("Heat 1 went to Ann, Bob, Cy").shows("Best hand");
    let second = bot.discord.until_shown(&public, "Finished: 0 of 2").await;
    second.shows("Bob 1 pt · score").shows("3 Ann 1 pt · left");
    ann.press(&second, "Stop").await.private("Only whoever opened");
    bob.press(&second, "Stop").await.private("last place");

    ann.press(&second, "Play").await.private("Heat 2 of 3");
    bot.discord.until_shown(&public, "Finished: 0 of 3").await;
}

#[tokio::test]
async fn an_entrant_is_told_from_another_of_the_same_name_even_where_only_one_is_named() {
    let bot = Bot::fresh().await;
    let players = [1, 2].map(|number| bot.discord.player(number, "Sam"));
    let public = started(&players, "poker", 1).await;
    whole_run(&players[0], &public).await.shows("Still to finish: Sam #");
    bot.discord.until_shown(&public, "✅ Sam #").await;
}
