//! Commands' pages, refusals, and games that are not at a channel's table.

use serde_json::json;

use super::Gallery;
use crate::standin::{Install, Player, World, answer, eventually};

impl Gallery {
    pub(super) async fn pages(&mut self) {
        let [ann, bob] = [0, 1].map(|n| self.players[n].clone());
        eventually("analysis", async || {
            (self.bot.folder.count("SELECT sum(unpriced) FROM games").await == 0).then_some(())
        })
        .await;
        let challenge = ann.at(2).command("pig", json!({ "opponent": bob.user() })).await.public();
        self.keep("declined", self.tap(&bob.at(2), &challenge, "decline").await);
        let practice = self
            .tap(
                &ann.at(3),
                &ann.at(3).command("poker", json!({ "seed": 3 })).await.public(),
                "roll",
            )
            .await;
        self.keep("hint", ann.at(3).tap(&practice, "hint").await.shown());
        self.keep("quit", ann.at(3).tap(&practice, "quit").await.shown());
        self.keep("spectator", bob.at(3).tap(&practice, "keep").await.shown());
        for (command, options) in [
            ("leaderboard", json!({})),
            ("leaderboard", json!({ "game": "pig" })),
            ("leaderboard", json!({ "game": "quispe" })),
            ("leaderboard", json!({ "game": "yacht" })),
            ("leaderboard", json!({ "game": "poker", "by": "rating" })),
            ("leaderboard", json!({ "game": "poker", "by": "skill" })),
            ("verify", json!({ "game": 1 })),
            ("roll", json!({ "count": 5 })),
            ("roll", json!({ "count": 20 })),
            ("mydata delete", json!({})),
            ("help", json!({})),
            ("stats", json!({})),
        ] {
            let page = self.keep(command, ann.command(command, options).await.shown());
            if let ("help" | "stats", items) = (command, page.menu_items()) {
                let label = if command == "help" { items[items.len() - 2].1 } else { items[0].1 };
                self.keep(
                    format!("{command}, from its menu"),
                    ann.choose(&page, label).await.shown(),
                );
            }
        }
    }

    pub(super) async fn rarities(&mut self) {
        let ann = self.players[0].at(6);
        let direct = ann.in_guild(None, 51);
        let challenge = direct.command("pig", json!({ "opponent": self.players[1].user() })).await;
        self.keep("direct challenge", challenge.shown());
        let lobby = direct.command("pig", json!({ "players": 3 })).await.public();
        self.keep("direct lobby", lobby.clone());
        let lost = answer(direct.send_id(&lobby, "d1:1~00000000:0:review")).await;
        self.keep("lost game", lost.shown());
        let zone = ann.moderator().command("manage timezone", json!({ "zone": "GMT+2" })).await;
        self.keep("time zone", zone.shown());
        self.bot.discord.world().refuses_uploads = Some((413, 40005));
        self.keep(
            "review, with no file",
            ann.command("review", json!({ "game": 1 })).await.shown(),
        );
    }

    /// Slow games, private ones, and people's own installs.
    pub(super) async fn anywhere(&mut self) {
        let [ann, bob, cy] = [0, 1, 2].map(|n| self.players[n].in_guild(Some(600), 600));
        let slow = |other: &Player| json!({ "opponent": other.user(), "pace": "slow", "seed": 1 });
        let challenge =
            self.keep("slow challenge", ann.command("yacht", slow(&bob)).await.public());
        self.keep("slow game", self.tap(&bob, &challenge, "accept").await);
        self.keep("slow ping", crate::slow::ping_for(&self.bot, &ann).await);
        let declined = ann.command("pig", slow(&cy)).await.public();
        self.tap(&cy, &declined, "decline").await;
        self.keep("challenge too soon", ann.command("pig", slow(&cy)).await.shown());
        self.keep(
            "slow lobby",
            ann.command("poker", json!({ "players": 4, "pace": "slow" })).await.public(),
        );
        bob.command("race", slow(&ann)).await;
        ann.moderator().command("manage tables", json!({ "count": 1 })).await;
        cy.run("pig").await;
        for (player, game) in [(&ann, "pig"), (&bob, "poker")] {
            let board = player.run(game).await.shown();
            self.keep("private game", player.tap(&board, "roll").await.shown());
        }
        self.keep("private game, again", ann.run("pig").await.shown());
        self.keep("own games", ann.run("games").await.shown());

        let mut away = ann.on_own_account(Some(601), 601);
        self.keep("slow in a group", away.command("pig", slow(&bob)).await.shown());
        away.install = Install::OwnAndPrivate;
        let lobby = away.command("pig", json!({ "players": 2 })).await.shown();
        let closed = |world: &World| {
            Some(world.messages[&lobby.id].clone()).filter(|it| it.buttons().is_empty())
        };
        self.keep("forced private", self.bot.discord.until("its reason", closed).await);
    }
}
