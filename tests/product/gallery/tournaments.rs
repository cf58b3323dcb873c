//! A tournament's public message, its announcements and its runs.

use serde_json::json;

use super::Gallery;
use crate::playing::*;
use crate::standin::{Player, Shown, World};
use crate::tournaments::{play_run, started};

impl Gallery {
    /// Twelve play Pig, each as boldly as their number says, and then two play Yacht.
    pub(super) async fn tournaments(&mut self) {
        let more = (20..24).map(|n| self.player(n, "Maximiliana"));
        let players: Vec<Player> =
            self.players.iter().cloned().chain(more).map(|it| it.at(4)).collect();
        let ann = &players[0];
        let mut public = ann.command("tournament", json!({ "rounds": 2 })).await.public();
        for player in &players[1..] {
            public = self.tap(player, &public, "join").await;
        }
        self.keep("tournament lobby", public.clone());
        self.keep("tournament rules", ann.tap(&public, "tournament").await.shown());
        let first = self.keep("tournament heat", self.tap(ann, &public, "start").await);
        for heat in 1..=2 {
            let play = format!("{heat}:play");
            public = self.until_offered(&first, &play).await;
            for (number, player) in players.iter().enumerate() {
                if (heat, number) == (2, 7) {
                    self.keep("tournament, left", player.tap(&public, "leave").await.shown());
                    let moderator = self.player(30, "Mod").at(4).moderator();
                    for asker in [ann, &moderator] {
                        self.keep("tournament, stop", asker.tap(&public, "stop").await.shown());
                    }
                    self.keep("tournament, too late", ann.tap(&first, "1:play").await.shown());
                    self.keep("tournament, my place", ann.tap(&public, "place").await.shown());
                    self.keep("tournament, second heat", self.bot.discord.current(&public));
                    self.keep("tournament ping", self.announcement("now:play").await);
                    continue;
                }
                let mut board = player.tap(&public, &play).await.shown();
                for step in 1.. {
                    let holds = step % (2 + number * heat % 5) == 0 && board.verb("hold").is_some();
                    let verb = if holds { "hold" } else { "roll" };
                    if board.verb(verb).is_none() {
                        break;
                    }
                    board = player.tap(&board, verb).await.shown();
                    if (heat, number, step) == (1, 0, 1) {
                        self.keep("run", board.clone());
                    }
                }
                if number == 0 || number == players.len() - 1 {
                    self.keep("run, over", board);
                }
            }
        }
        let end = self.keep("tournament, over", self.until_offered(&first, "rematch").await);
        self.keep("tournament crowning", self.announcement("rematch").await);
        self.keep("tournament review", ann.tap(&end, "review").await.shown());

        let public = started(&players[..2], "yacht", 1).await;
        self.keep("tournament rules, yacht", ann.tap(&public, "tournament").await.shown());
        for player in &players[..2] {
            let run = play_run(player, player.tap(&public, "1:play").await.shown(), 100).await;
            self.keep("yacht run", run[8].clone());
            self.keep("yacht run, over", run[run.len() - 1].clone());
        }
        let end = self.keep("tournament, yacht", self.until_offered(&public, "rematch").await);
        self.keep("yacht run, review", ann.tap(&end, "review").await.shown());
        self.keep("tournament table", table(ann, json!({ "game": "tournament" })).await);
    }

    async fn until_offered(&self, message: &Shown, verb: &str) -> Shown {
        let offering = |world: &World| {
            world.messages.get(&message.id).filter(|now| now.verb(verb).is_some()).cloned()
        };
        self.bot.discord.until(verb, offering).await
    }

    /// The tournament's newest message, once that is in plain text and has this button.
    async fn announcement(&self, verb: &str) -> Shown {
        let is_it = |message: &&Shown| message.hash().is_none() && message.verb(verb).is_some();
        self.bot.discord.until(verb, |world| world.board_in(4).filter(is_it).cloned()).await
    }
}
