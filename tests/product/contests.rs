//! The daily challenge and tournaments: many people's runs on the same dice.

use serde_json::{Value, json};

use crate::playing::*;
use crate::proof::{python, verify};
use crate::standin::{Bot, Player, Shown};

/// Plays up to `moves` plain moves of a run, and gives every board that it showed.
pub async fn play_run(player: &Player, board: Shown, moves: usize) -> Vec<Shown> {
    let mut boards = vec![board];
    while boards.len() <= moves {
        let board = boards.last().unwrap();
        let Some(verb) = ["hold", "keep", "roll"].into_iter().find(|v| board.verb(v).is_some())
        else {
            break;
        };
        boards.push(player.tap(board, verb).await.shown());
    }
    boards
}

async fn whole_run(player: &Player, public: &Shown) -> Shown {
    let first = player.press(public, "Play").await.shown();
    assert!(first.private, "{first:#?}");
    let last = play_run(player, first, 100).await.pop().unwrap();
    last.shows("Your score");
    last
}

fn number(board: &Shown) -> u64 {
    let footer = board.body["embeds"][0]["footer"]["text"].as_str().unwrap();
    footer.split(' ').find_map(|word| word.strip_prefix('#')?.parse().ok()).unwrap()
}

/// Nothing that `asker` can type hands out a run's moves or its secret. Gives their export.
async fn assert_sealed(asker: &Player, run: &Shown, contest: &Shown) -> String {
    for command in ["verify", "review"] {
        for options in
            [json!({}), json!({ "game": number(run) }), json!({ "game": number(contest) })]
        {
            let refused = asker.command(command, options).await.shown();
            assert!(refused.private && refused.files.is_empty(), "{refused:#?}");
            assert!(!refused.has("perfect play"), "{refused:#?}");
        }
        asker.command(command, json!({ "game": number(run) })).await.private("open once it's over");
        assert_eq!(asker.typing(command, "game", "").await, []);
    }
    assert!(run.verb("review").or(run.verb("verify")).is_none());
    let export = asker.run("mydata export").await.shown().files.pop().unwrap().1;
    let export = String::from_utf8(export).unwrap();
    assert!(!export.contains("dice ") && !export.contains("move 0"), "{export}");
    export
}

#[tokio::test]
async fn the_same_choices_give_the_same_boards_across_a_crash_and_each_has_one_try() {
    let mut bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let daily = ann.run("daily").await.public();
    let anns = play_run(&ann, ann.press(&daily, "Play").await.shown(), 100).await;
    let mut bobs = play_run(&bob, bob.press(&daily, "Play").await.shown(), 3).await;

    bot.crash_and_restart().await;
    bobs.pop();
    bobs.extend(play_run(&bob, bob.press(&daily, "Play").await.shown(), 100).await);
    let text = |boards: &[Shown], name: &str| -> Vec<String> {
        let description = |board: &Shown| board.body["embeds"][0]["description"].to_string();
        let nameless = |board| description(board).replace(&ann.id.to_string(), "");
        boards
            .iter()
            .map(|b| nameless(b).replace(&bob.id.to_string(), "").replace(name, ""))
            .collect()
    };
    assert!(anns.len() > 5 && anns[anns.len() - 1].has("%"));
    assert_eq!(text(&anns, "Ann"), text(&bobs, "Bob"));
    assert_eq!(anns[0].hash(), daily.hash());

    ann.press(&daily, "Play").await.private("one try");
    bot.discord.until_shown(&daily, "Bob").await.shows("Ann").shows("🔥1");
    assert_eq!(bot.folder.count("SELECT count(*) FROM results").await, 0);
    solo(&ann, "pig", json!({})).await.shows("Pig");
}

#[tokio::test]
async fn a_day_keeps_its_secret_until_it_closes_and_then_its_runs_verify() {
    let mut bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let cy = bot.discord.player(3, "Cy");
    let daily = ann.run("daily").await.public();
    let done = whole_run(&ann, &daily).await;
    whole_run(&bob, &daily).await;
    let midway = play_run(&cy, cy.press(&daily, "Play").await.shown(), 1).await.pop().unwrap();

    let run = number(&done);
    let export = assert_sealed(&ann, &done, &daily).await;
    assert!(midway.verb("hint").is_none());
    ann.press(&daily, "Yesterday").await.private("No earlier day");
    let sent_while_open = format!("{export}{:?}", bot.discord.world().messages);

    bot.skip_days(1).await;
    ann.press(&daily, "Play").await.private("has closed");
    let verb = ["hold", "keep", "roll"].into_iter().find(|v| midway.verb(v).is_some()).unwrap();
    assert!(cy.tap(&midway, verb).await.shown().private);
    let proof = ann.command("verify", json!({ "game": run })).await.shown().files.pop().unwrap().1;
    let record: Value = serde_json::from_slice(&proof).unwrap();
    assert!(!sent_while_open.contains(record["secret"].as_str().unwrap()));
    assert!(record["commitment"].as_str().unwrap().starts_with(daily.hash().unwrap()));
    assert_eq!(record["salt"], format!("{}:1", daily.id));
    assert_eq!(verify(&proof).await.code, Some(0));
    assert!(python(&proof).await.is_none_or(|output| output.status.success()));

    let today = ann.run("daily").await.public();
    assert_ne!(today.hash(), daily.hash());
    let yesterday = ann.press(&today, "Yesterday").await.private("Perfect play scored");
    assert!(yesterday.has("🏆") && !yesterday.has("Cy"), "{yesterday:#?}");
    table(&ann, json!({ "game": "daily" })).await.shows("Ann").shows("Bob");
    whole_run(&ann, &today).await;
    ann.run("stats").await.shown().shows("Daily streak: 2");
}

#[tokio::test]
async fn the_date_chooses_the_game_and_each_can_be_played_out() {
    let mut bot = Bot::fresh().await;
    let [ann, _] = ann_and_bob(&bot.discord);
    for game in ["Poker dice", "Quispe", "Poker dice", "Pig"] {
        whole_run(&ann, ann.run("daily").await.public().shows(game)).await;
        bot.skip_days(1).await;
    }
    ann.run("stats").await.shown().shows("Daily streak: 4");
}

#[tokio::test]
async fn erasure_takes_a_player_out_of_the_day() {
    let bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let daily = ann.run("daily").await.public();
    whole_run(&ann, &daily).await;
    whole_run(&bob, &daily).await;
    let asked = ann.run("mydata delete").await.shown();
    ann.press(&asked, asked.buttons()[0].0).await;
    assert!(!bob.run("daily").await.public().shows("Bob").has("Ann"));
    assert_eq!(bot.folder.count("SELECT count(*) FROM entrants").await, 1);
}

#[tokio::test]
async fn a_direct_message_has_a_daily_of_its_own_which_outlasts_a_crash() {
    let mut bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let alone = ann.in_guild(None, 51);
    let other = bob.in_guild(None, 52);
    let own = alone.run("daily").await.public();
    whole_run(&alone, &own).await;
    bot.crash_and_restart().await;

    let again = alone.run("daily").await.public();
    assert_eq!(again.shows("Ann").hash(), own.hash());
    alone.press(&again, "Play").await.private("one try");
    for elsewhere in [other, ann] {
        let theirs = elsewhere.run("daily").await.public();
        assert_ne!(theirs.shows("Nobody has finished").hash(), own.hash());
    }
}

#[tokio::test]
async fn a_tournament_keeps_its_first_heat_sealed_until_its_last_is_over() {
    let bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let lobby = ann.command("tournament", json!({ "game": "poker", "rounds": 2 })).await.public();
    let first_heat = ann.play(&bob.play(&lobby, "Join").await, "Start").await;
    let done = whole_run(&ann, &first_heat).await;
    whole_run(&bob, &first_heat).await;

    let last_heat = bot.discord.until_shown(&lobby, "Heat 2 of 2").await;
    assert_sealed(&ann, &done, &lobby).await;
    whole_run(&ann, &last_heat).await;
    whole_run(&bob, &last_heat).await;
    ann.command("verify", json!({ "game": number(&done) })).await.public().shows("nobody altered");
}

#[tokio::test]
async fn a_hundred_people_play_three_heats_through_a_restart() {
    let mut bot = Bot::fresh().await;
    let players: Vec<Player> = (1..=101).map(|n| bot.discord.player(n, &format!("P{n}"))).collect();
    let opener = &players[0];
    let field = &players[..100];
    let lobby = opener.command("tournament", json!({ "game": "pig" })).await.public();
    opener.run("tournament").await.private("already");
    for player in &field[1..] {
        player.press(&lobby, "Join").await;
    }
    players[100].press(&lobby, "Join").await.private("100 players");
    let lobby = bot.discord.until_shown(&lobby, "Players: 100").await;
    assert!(players[1].press(&lobby, "Start").await.shown().private);
    assert!(players[1].tap(&lobby, "stop").await.shown().private);
    opener.press(&lobby, "Start").await;

    let mut closed: Option<Shown> = None;
    for heat in 1..=3 {
        let board = bot.discord.until_shown(&lobby, &format!("Heat {heat} of 3")).await;
        if let Some(closed) = closed.replace(board.clone()) {
            opener.press(&closed, "Play").await.private("heat has closed");
        }
        // The opener rolls twice a turn at first, so that the scores differ.
        let mut own = opener.press(&board, "Play").await.shown();
        for _ in 0..4 {
            own = opener.tap(&own, "roll").await.shown();
        }
        if heat == 2 {
            bot.crash_and_restart().await;
        }
        futures_util::future::join_all(field.iter().map(|player| whole_run(player, &board))).await;
    }

    let last = bot.discord.until_shown(&lobby, "Tournament champion").await;
    players[50].press(&last, "My place").await.private("of 100");
    let pinged =
        |message: &Shown| message.body["allowed_mentions"]["users"].as_array().map(Vec::len);
    let pings: Vec<usize> = bot.discord.world().messages.values().filter_map(pinged).collect();
    assert_eq!(pings.iter().max(), Some(&50));
    let winners = bot.folder.count("SELECT sum(won) FROM entrants").await;
    assert!([1, 99, 100].contains(&winners), "{winners}");
}

#[tokio::test]
async fn a_daily_that_leaves_a_deleted_thread_harms_no_game_where_it_goes() {
    let bot = Bot::fresh().await;
    let [ann, _] = ann_and_bob(&bot.discord);
    ann.at(7).run("daily").await.public();
    bot.discord.world().shut_channels.insert(7, 10003);
    let game = ann.run("race").await.public();

    let daily = ann.run("daily").await.public();
    whole_run(&ann, &daily).await;
    bot.discord.until_shown(&daily, "Ann").await;
    assert!(!bot.discord.world().requests_to("@original").is_empty());
    finish(&[ann], game).await;
    assert_eq!(bot.folder.count("SELECT count(*) FROM results").await, 1);
}

/// These two zones are always a day apart.
#[tokio::test]
async fn a_change_of_zone_repeats_no_day_and_breaks_no_streak() {
    let west = "Etc/GMT+12";
    let east = "Etc/GMT-12";
    for (before, after) in [(east, west), (west, east)] {
        let mut bot = Bot::fresh().await;
        let [ann, _] = ann_and_bob(&bot.discord);
        let set_zone = async |zone| {
            ann.moderator().command("manage timezone", json!({ "zone": zone })).await.private(zone)
        };
        set_zone(before).await;
        whole_run(&ann, &ann.run("daily").await.public()).await;
        bot.skip_days(1).await;
        if before == west {
            ann.run("daily").await.public();
        }
        set_zone(after).await;

        let second = ann.run("daily").await.public();
        whole_run(&ann, &second).await;
        bot.discord.until_shown(&second, "🔥2").await;
        assert_eq!(bot.folder.count("SELECT max(day) - min(day) FROM contests").await, 1);
        ann.run("stats").await.shown().shows("Daily streak: 2");
    }
}
