//! Puzzles, and two days of the daily.

use serde_json::json;

use super::Gallery;
use crate::playing::*;
use crate::{daily, puzzles};

impl Gallery {
    pub(super) async fn puzzles(&mut self) {
        let ann = self.players[0].clone();
        let puzzle =
            self.keep("puzzle", ann.command("puzzle", json!({ "game": "pig" })).await.shown());
        self.keep("puzzle, verdict", puzzles::answer(&ann, &puzzle, "hold", true).await);

        let today = self.keep("daily, empty", ann.run("daily").await.public());
        self.keep("daily, my place", ann.tap(&today, "place").await.shown());
        let mut shown = ann.tap(&today, "play").await.shown();
        for is_right in [true, false, true, true, true] {
            self.keep("daily, puzzle", shown.clone());
            let verdict = daily::solve(&self.bot, &ann, &shown, is_right).await;
            shown = puzzles::next(&ann, &self.keep("daily, verdict", verdict)).await;
        }
        let end = self.keep("daily, end", shown);
        self.keep("daily, shared", ann.tap(&end, "share").await.public());
    }

    /// Twelve play on Sunday and Monday.
    pub(super) async fn days(&mut self) {
        let mut players = self.players.clone();
        players.extend((20..24).map(|n| self.player(n, "Maximiliana")));
        let ann = players[0].clone();
        let ping = json!({ "id": "77", "mentionable": false });
        let set = ann.moderator().command("manage daily", json!({ "ping": ping })).await;
        self.keep("daily, scheduled", set.shown());
        let sunday = daily::post_of(&self.bot, 438).await;
        let marks = ["11011", "10011", "11101", "110", "01000", "00110"];
        let mut last = Vec::new();
        for (player, marks) in players[1..].iter().zip(marks.iter().cycle()) {
            last.push(daily::play(&self.bot, player, &sunday, marks).await);
        }
        self.keep("daily", ann.run("daily").await.public());

        self.bot.skip_days(1).await;
        let monday = self.keep("daily, posted", daily::post_of(&self.bot, 439).await);
        self.keep("daily, too late", daily::solve(&self.bot, &players[4], &last[3], true).await);
        self.keep("daily, yesterday", ann.tap(&monday, "yesterday").await.shown());
        for player in &players {
            daily::play(&self.bot, player, &monday, "1").await;
        }
        daily::play(&self.bot, &ann, &monday, "1111").await;
        self.keep("daily, posted and played", self.bot.discord.until_shown(&monday, "🔥2").await);
        self.keep("daily table", table(&ann, json!({ "game": "daily" })).await);
        self.keep("leaderboard, with the daily", table(&ann, json!({})).await);
        self.keep("stats, with the daily", ann.run("stats").await.shown());
        self.keep("overview, with the daily", ann.moderator().run("manage overview").await.shown());
    }
}
