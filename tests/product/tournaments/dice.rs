//! Tournaments: many people's runs on the same dice.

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
async fn assert_sealed(asker: &Player, run: &Shown, tournament: &Shown) -> String {
    for command in ["verify", "review"] {
        for options in
            [json!({}), json!({ "game": number(run) }), json!({ "game": number(tournament) })]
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

/// Ann and Bob are in its first heat.
async fn started([ann, bob]: &[Player; 2], heats: u32) -> Shown {
    let lobby =
        ann.command("tournament", json!({ "game": "poker", "rounds": heats })).await.public();
    ann.play(&bob.play(&lobby, "Join").await, "Start").await
}

#[tokio::test]
async fn the_same_choices_give_the_same_boards_across_a_crash_and_each_has_one_try() {
    let mut bot = Bot::fresh().await;
    let players = ann_and_bob(&bot.discord);
    let heat = started(&players, 1).await;
    let [ann, bob] = &players;
    let anns = play_run(ann, ann.press(&heat, "Play").await.shown(), 100).await;
    let mut bobs = play_run(bob, bob.press(&heat, "Play").await.shown(), 3).await;

    bot.crash_and_restart().await;
    ann.press(&heat, "Play").await.private("Waiting for the others");
    bobs.pop();
    bobs.extend(play_run(bob, bob.press(&heat, "Play").await.shown(), 100).await);
    let text = |boards: &[Shown], name: &str| -> Vec<String> {
        let description = |board: &Shown| board.body["embeds"][0]["description"].to_string();
        let nameless = |board| description(board).replace(&ann.id.to_string(), "");
        boards
            .iter()
            .map(|b| nameless(b).replace(&bob.id.to_string(), "").replace(name, ""))
            .collect()
    };
    assert!(anns.len() > 5 && anns[0].verb("hint").is_none());
    assert_eq!(text(&anns, "Ann"), text(&bobs, "Bob"));
    assert_eq!(anns[0].hash(), heat.hash());
    assert_eq!(bot.folder.count("SELECT count(*) FROM results").await, 0);
}

#[tokio::test]
async fn a_tournament_keeps_its_secret_until_its_last_heat_is_over_and_then_its_runs_verify() {
    let bot = Bot::fresh().await;
    let players = ann_and_bob(&bot.discord);
    let first_heat = started(&players, 2).await;
    let [ann, bob] = &players;
    let done = whole_run(ann, &first_heat).await;
    whole_run(bob, &first_heat).await;

    let last_heat = bot.discord.until_shown(&first_heat, "Heat 2 of 2").await;
    let export = assert_sealed(ann, &done, &first_heat).await;
    let sent_while_open = format!("{export}{:?}", bot.discord.world().messages);
    whole_run(ann, &last_heat).await;
    whole_run(bob, &last_heat).await;
    bot.discord.until_shown(&first_heat, "Tournament champion").await;

    let verified = ann.command("verify", json!({ "game": number(&done) })).await.public();
    let proof = &verified.shows("nobody altered").files[0].1;
    let record: Value = serde_json::from_slice(proof).unwrap();
    assert!(!sent_while_open.contains(record["secret"].as_str().unwrap()));
    assert!(record["commitment"].as_str().unwrap().starts_with(first_heat.hash().unwrap()));
    assert_eq!(record["salt"], format!("{}:1", first_heat.id));
    assert_eq!(verify(proof).await.code, Some(0));
    assert!(python(proof).await.is_none_or(|output| output.status.success()));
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
            opener.press(&closed, "Play").await.private("has closed");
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
