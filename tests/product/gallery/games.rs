//! Each game's boards, from its lobby to its review.

use serde_json::{Value, json};

use super::Gallery;
use crate::playing::*;
use crate::standin::{Shown, answer};

impl Gallery {
    /// Plays to the end, keeping the first `kept` boards and the last.
    async fn play_out(&mut self, caption: &str, mut board: Shown, kept: usize) -> Shown {
        for step in 0.. {
            if board.is_over() {
                break;
            }
            if step < kept || (step == 14 && caption == "2 yacht alone") {
                self.keep(format!("{caption}, in play"), board.clone());
            }
            let bold = [
                if step % 3 == 2 { "hold" } else { "roll" },
                if step % 5 == 1 { "hold:1" } else { "keep" },
                if step < 5 { "picked:rest" } else { "box" },
                "box",
                "picked:rest",
                "roll",
                "keep",
                "stop",
            ];
            let verb = bold.into_iter().find(|verb| board.verb(verb).is_some()).unwrap();
            board = self.tap(mover(&self.players, &board), &board, verb).await;
        }
        self.keep(format!("{caption}, finished"), board)
    }

    pub(super) async fn boards(&mut self, game: &str) {
        let [ann, bob] = [0, 1].map(|n| self.players[n].clone());
        let short = |mut options: Value| {
            match game {
                "pig" => options["target"] = json!(50),
                "quispe" | "poker" => options["rounds"] = json!(2),
                _ => {}
            }
            options
        };
        self.play_out(
            &format!("2 {game} alone"),
            ann.command(game, short(json!({}))).await.public(),
            5,
        )
        .await;
        let challenge = self.keep(
            format!("{game} challenge"),
            ann.command(game, short(json!({ "opponent": bob.user() }))).await.public(),
        );
        let board = self
            .play_out(&format!("2 {game} duel"), self.tap(&bob, &challenge, "accept").await, 4)
            .await;
        if board.verb("review").is_some() {
            let review =
                self.keep(format!("{game} review"), ann.tap(&board, "review").await.shown());
            if board.verb("sheet").is_some() {
                self.keep(format!("{game} sheet"), ann.tap(&board, "sheet").await.shown());
            }
            self.keep(format!("{game} details"), ann.tap(&review, "details").await.shown());
        }
        self.keep(
            format!("{game} rules"),
            bob.tap(&challenge, &format!("rules:{game}")).await.shown(),
        );

        let seats = if game == "race" { 4 } else { 8 };
        let mut lobby = ann.command(game, short(json!({ "players": seats }))).await.public();
        for player in &self.players.clone()[1..seats] {
            if player.id == self.players[seats - 1].id {
                self.keep(format!("{game} lobby"), lobby.clone());
            }
            lobby = self.tap(player, &lobby, "join").await;
        }
        let board = self.play_out(&format!("8 {game} people"), lobby, 2).await;
        if board.verb("sheet").is_some() {
            self.keep(format!("8 {game} sheet"), ann.tap(&board, "sheet").await.shown());
            self.keep(format!("8 {game} review"), ann.tap(&board, "review").await.shown());
        }
        let mut lobby =
            ann.command(game, short(json!({ "players": seats, "seed": 5 }))).await.public();
        for _ in 1..seats {
            lobby = self.tap(&ann, &lobby, "computer").await;
        }
        self.play_out(&format!("8 {game} Computers"), lobby, 5).await;
    }

    /// A win, a loss, a draw and a flawless game, where the game has them.
    pub(super) async fn reviews(&mut self) {
        let [ann, bob] = [0, 1].map(|n| self.players[n].at(7));
        let mut games = Vec::new();
        for (game, drawn) in [("pig", None), ("quispe", Some(10)), ("poker", Some(8))] {
            for seed in 1..=3 {
                games.push((game, json!({ "seed": seed, "computer": "perfect" })));
            }
            games.extend(drawn.map(|seed| (game, json!({ "seed": seed, "rounds": 1 }))));
        }
        games.push(("yacht", json!({ "seed": 1, "computer": "perfect" })));
        games.push(("poker", json!({ "seed": 1, "rounds": 12 })));
        for (game, mut options) in games {
            if game == "quispe" && options["rounds"].is_null() {
                options["rounds"] = json!(3);
            }
            let mut board = ann.command(game, options.clone()).await.public();
            for step in 0.. {
                let plain = ["keep", "box", if step % 4 == 3 { "hold" } else { "roll" }, "roll"];
                let Some(verb) = plain.into_iter().find(|verb| board.verb(verb).is_some()) else {
                    break;
                };
                board = self.tap(&ann, &board, verb).await;
            }
            let review =
                self.keep(format!("{game} review"), ann.tap(&board, "review").await.shown());
            if options["seed"] == 1 {
                self.keep(
                    format!("{game} review, onlooker"),
                    bob.tap(&board, "review").await.shown(),
                );
                let question = ann.tap(&review, "retry:0").await.shown();
                let verdict = answer(ann.send_id(&question, question.buttons()[0].1)).await.shown();
                self.keep(format!("{game} question"), question);
                self.keep(format!("{game} verdict"), verdict);
            }
        }
    }

    pub(super) async fn guess(&mut self) {
        let mut board = self
            .keep("guess", self.players[0].command("guess", json!({ "seed": 99 })).await.public());
        for (player, typed) in self.players.clone().iter().zip(["100", "190", "259", "150", "188"])
        {
            let form = player.tap(&board, "form").await.form.unwrap();
            board = player
                .caught_up(&board, answer(player.send_form(&board, &form, typed)).await)
                .await;
            if typed >= "188" {
                self.keep("guess", board.clone());
            }
        }
        let ann = &self.players[0];
        let board = ann.command("guess", json!({})).await.public();
        for number in 1..=200 {
            if self.bot.discord.current(&board).is_over()
                || self.players[number % 3]
                    .command("guess", json!({ "number": number }))
                    .await
                    .shown()
                    .private
            {
                break;
            }
        }
    }
}
