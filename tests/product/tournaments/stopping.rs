//! Stop, `/stop` and `/board`.

use super::*;

const WINS: &str = "SELECT count(*) FROM entrants WHERE won";

#[tokio::test]
async fn a_tournament_is_one_of_the_channels_games() {
    let bot = Bot::fresh().await;
    let [ann, bob, cy] = three(&bot);
    let moderator = bot.discord.player(4, "Mod").moderator();
    let lobby = ann.run("tournament").await.public();
    bob.play(&lobby, "Join").await;
    let pig = cy.run("pig").await.public();

    let suggested = moderator.typing("stop", "game", "tourn").await;
    assert_eq!(suggested, [("#1 · Tournament · Pig · Ann".into(), json!(1))]);
    let which = moderator.run("stop").await.private("Which game");
    assert_eq!(which.menu_items().len(), 2);
    moderator.choose(&which, "#1").await.private("Call off this tournament");
    assert_eq!(bot.discord.current(&pig), pig);

    let moved = bob.run("board").await.public();
    moved.shows("Players: 2");
    bot.discord.until_shown(&lobby, "moved").await;
    cy.run("board").await.public().shows("#2");
    cy.play(&moved, "Join").await;
    cy.run("stop").await.private("Which game");
    bob.run("stop").await.public().shows("Bob left the tournament");

    let question = ann.run("stop").await.private("Call off");
    ann.press(&question, "Call it off").await.public().shows("with no winner");
    bot.discord.until_shown(&moved, "no result").await;
    ann.press(&question, "Call it off").await.private("over");
}

#[tokio::test]
async fn an_entrant_who_stops_it_comes_last_and_the_standings_so_far_count() {
    let bot = Bot::fresh().await;
    let [ann, bob, _] = three(&bot);
    let ann = ann.moderator();
    let lobby = bob.play(&ann.run("tournament").await.public(), "Join").await;
    let asked_in_lobby = ann.press(&lobby, "Stop").await.private("Call off");
    let public = ann.play(&lobby, "Start").await;
    // She is the faster, and so leads.
    let bobs = bob.press(&public, "Play").await.shown();
    whole_run(&ann, &public).await;
    play_run(&bob, bobs, 100).await;
    let second = bot.discord.until_shown(&public, "🥇 Ann").await;
    let cut_off = bob.press(&second, "Play").await.shown();

    let question = ann.press(&asked_in_lobby, "Call it off").await.private("you take last place");
    assert!(question.button("Void it").is_none());
    assert_eq!(bot.folder.count("SELECT is_open FROM contests").await, 1);
    ann.press(&question, "End now").await.public().shows("Ann ended the tournament");
    let end = bot.discord.until_shown(&public, "Tournament champion: Bob").await;
    end.shows("ended early").shows("2 Ann 0.5 pts · stopped it");
    bob.tap(&cut_off, "roll").await.private("Heat 2 has closed").shows("Your place: 1 of 2");
    assert_eq!(bot.folder.count("SELECT sum(podium) FROM entrants").await, 1);
}

#[tokio::test]
async fn a_moderator_who_never_entered_may_end_it_or_void_it() {
    for (answer, shown, wins) in [("End now", "champion: Bob", 1), ("Void it", "no result", 0)] {
        let bot = Bot::fresh().await;
        let [ann, bob, cy] = three(&bot);
        let public = started(&[ann.clone(), bob.clone()], "poker", 1).await;
        ann.press(&public, "Play").await;
        whole_run(&bob, &public).await;
        let question = cy.moderator().press(&public, "Stop").await.private("void it");
        for other in [&cy, &bob] {
            other.press(&question, answer).await.private("Only whoever opened");
        }
        cy.moderator().press(&question, answer).await.public();
        bot.discord.until_shown(&public, shown).await;
        assert_eq!(bot.folder.count(WINS).await, wins);
    }
}
