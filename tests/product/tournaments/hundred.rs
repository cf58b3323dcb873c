//! The largest tournament, with its champion worked out here from what the players saw.

use std::collections::BTreeMap;

use futures_util::future::join_all;

use super::*;

const LATECOMERS: std::ops::Range<usize> = 95..100;
/// They leave in the second heat, with a finished run in the first.
const LEAVERS: std::ops::Range<usize> = 85..95;

/// Plays all but the last Keep. The bits of `number` say in which rounds every die is thrown again.
async fn all_but_the_last_move(player: &Player, mut board: Shown, number: usize) -> Shown {
    for round in 0..5 {
        if round > 0 {
            board = player.tap(&board, "keep").await.shown();
        }
        if board.verb("keep").is_none() {
            board = player.tap(&board, "roll").await.shown();
        }
        if number >> round & 1 == 1 {
            board = player.tap(&board, "picked:rest").await.shown();
        }
    }
    board
}

/// By points, then by total score, then by time. Several always play alike, and of those the
/// highest number begins last and ends first.
fn champion(heats: &[BTreeMap<usize, i64>]) -> usize {
    let merit = |&number: &usize| {
        let mut halves = 0;
        let mut total = 0;
        let mut played = 0;
        for scores in heats {
            let Some(own) = scores.get(&number) else { continue };
            halves += scores.values().filter(|&other| other < own).count() * 2;
            halves += scores.values().filter(|&other| other == own).count() - 1;
            total += own;
            played += 1;
        }
        (halves, total, played, number)
    };
    (0..100).filter(|number| !LEAVERS.contains(number)).max_by_key(merit).unwrap()
}

#[tokio::test]
async fn a_hundred_people_play_three_heats_with_leavers_latecomers_and_kills() {
    let mut bot = Bot::fresh().await;
    let players: Vec<Player> = (0..=100).map(|n| bot.discord.player(n, &format!("P{n}"))).collect();
    let lobby = started(&players[..LATECOMERS.start], "poker", 3).await;
    players[0].run("tournament").await.private("already");
    players[1].press(&lobby, "Stop").await.private("Only whoever opened");

    let mut heats = Vec::new();
    for heat in 1..=3 {
        let public = bot.discord.until_shown(&lobby, &format!("Heat {heat} of 3")).await;
        let mut field: Vec<usize> = (0..100).collect();
        if heat == 1 {
            field.retain(|number| !LATECOMERS.contains(number));
            for latecomer in &players[LATECOMERS] {
                latecomer.press(&public, "Join").await.private("starting with the next heat");
            }
            players[100].press(&public, "Play").await.private("100 players");
        } else {
            field.retain(|number| !LEAVERS.contains(number));
        }
        if heat == 2 {
            for leaver in &players[LEAVERS] {
                leaver.press(&public, "Leave").await.private("You've left");
            }
        }

        let mut boards = Vec::new();
        for &number in &field {
            boards.push(players[number].press(&public, "Play").await.shown());
        }
        bot.crash_and_restart().await;
        let play = |(&number, board): (&usize, Shown)| {
            all_but_the_last_move(&players[number], board, number)
        };
        let boards = join_all(field.iter().zip(boards).map(play)).await;
        let mut scores = BTreeMap::new();
        for (&number, board) in field.iter().zip(&boards).rev() {
            scores.insert(number, score(&players[number].tap(board, "keep").await.shown()));
        }
        heats.push(scores);
        bot.crash_and_restart().await;
    }

    let champion = &players[champion(&heats)];
    let crown = format!("Tournament champion: {}\n", champion.name);
    let end = bot.discord.until_shown(&lobby, "Tournament champion").await;
    end.shows(&crown);
    posted(&bot, "Tournament champion").await.shows(&crown);
    champion.press(&end, "My place").await.private("Your place: 1 of 100");
    let winners =
        "SELECT group_concat(rtrim(name)) FROM entrants JOIN players ON id = player WHERE won";
    assert_eq!(bot.folder.text(winners).await, champion.name);

    let last_pings = announcements(&bot.discord.world(), "Heat 3 of 3 is open");
    assert_eq!(last_pings.len(), 2, "at most 50 people to a message");
    for (number, player) in players[..100].iter().enumerate() {
        let times = last_pings.iter().filter(|ping| pings(ping, player)).count();
        assert_eq!(times, usize::from(!LEAVERS.contains(&number)), "{number}");
    }
}
