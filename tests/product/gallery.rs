//! Every kind of message, made by playing. The stand-in holds each to Discord's limits.
//!
//! With `DICEHALL_GALLERY` naming a file, they are saved there as Discord message objects, to be
//! rendered and looked at. `DICEHALL_LOCALE` sets their language.

use serde_json::{Value, json};
use serenity::all::CreateAttachment;

use crate::playing::*;
use crate::standin::{Bot, Discord, Folder, Install, Player, Shown, World, answer, eventually};
use crate::tournaments::{play_run, started};
use crate::{daily, puzzles};

const NAMES: [&str; 8] =
    ["Annika Berg", "Oleksandrina", "さくら", "שלום עולם", "🎲Lee🎲", "Sam", "sam", "\u{3164}"];

pub struct Gallery {
    bot: Bot,
    players: Vec<Player>,
    pub messages: Vec<(String, Shown)>,
    /// When each was kept, in Unix time. The daily skips a day.
    kept_at: Vec<i64>,
}

impl Gallery {
    pub async fn of(locale: &'static str) -> Self {
        // On a Sunday, so that the next day's post has a champion.
        let folder = Folder::new();
        folder.skip_seconds(4 * 86_400);
        let bot = Bot::start(&Discord::start().await, &folder, &[]).await;
        bot.discord.until("the pictures", |world| (world.emojis.len() == 6).then_some(())).await;
        let mut players: Vec<Player> =
            (1..).zip(NAMES).map(|(n, name)| bot.discord.player(n, name)).collect();
        for player in &mut players {
            player.locale = locale;
        }
        let mut gallery = Self { bot, players, messages: Vec::new(), kept_at: Vec::new() };
        for game in ["pig", "yacht", "quispe", "poker", "race"] {
            gallery.boards(game).await;
        }
        gallery.reviews().await;
        gallery.guess().await;
        gallery.pages().await;
        gallery.tournaments().await;
        gallery.puzzles().await;
        gallery.days().await;
        gallery.rarities().await;
        gallery.anywhere().await;
        gallery
    }

    /// One more person, who speaks the gallery's language.
    fn player(&self, number: u64, name: &str) -> Player {
        let mut player = self.bot.discord.player(number, name);
        player.locale = self.players[0].locale;
        player
    }

    fn keep(&mut self, caption: impl ToString, message: Shown) -> Shown {
        self.messages.push((caption.to_string(), message.clone()));
        self.kept_at.push(self.bot.folder.now());
        message
    }

    async fn tap(&self, player: &Player, board: &Shown, verb: &str) -> Shown {
        player.caught_up(board, player.tap(board, verb).await).await
    }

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

    async fn boards(&mut self, game: &str) {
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
    async fn reviews(&mut self) {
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

    async fn guess(&mut self) {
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

    async fn pages(&mut self) {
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

    /// Twelve play Pig, each as boldly as their number says, and then two play Yacht.
    async fn tournaments(&mut self) {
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

    async fn puzzles(&mut self) {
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
    async fn days(&mut self) {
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

    async fn rarities(&mut self) {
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
    async fn anywhere(&mut self) {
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

    fn save(&self, path: std::ffi::OsString) {
        let emojis = self.bot.discord.world().emojis.clone();
        let object = |((caption, message), now): (&(String, Shown), &i64)| {
            let mut object = Value::clone(&message.body);
            object["_caption"] = json!(caption);
            object["_now"] = json!(now);
            for emoji in &emojis {
                object["_files"][emoji["name"].as_str().unwrap()] = emoji["image"].clone();
            }
            for (name, bytes) in &message.files {
                object["_files"][name] =
                    json!(CreateAttachment::bytes(bytes.as_slice(), name).to_base64());
            }
            object
        };
        let objects: Value = self.messages.iter().zip(&self.kept_at).map(object).collect();
        std::fs::write(path, objects.to_string()).unwrap();
    }
}

#[tokio::test]
async fn a_two_seat_board_keeps_its_lines_and_quit_is_never_beside_or_under_roll() {
    let locale = std::env::var("DICEHALL_LOCALE").map_or("en-GB", |locale| locale.leak());
    let gallery = Gallery::of(locale).await;
    if let Some(path) = std::env::var_os("DICEHALL_GALLERY") {
        gallery.save(path);
    }

    let in_play: Vec<_> = gallery
        .messages
        .iter()
        .filter(|(caption, board)| caption.ends_with("in play") && board.verb("friends").is_none())
        .collect();
    for boards in in_play.chunk_by(|a, b| a.0 == b.0).filter(|boards| boards[0].0.starts_with('2'))
    {
        let lines = |(_, board): &&(String, Shown)| board.markup().lines().count();
        assert!(boards.iter().all(|board| lines(board) == lines(&boards[0])), "{boards:#?}");
    }
    for (_, board) in in_play {
        let spot = |verb: &str| {
            let rows = board.body["components"].as_array().unwrap().iter().enumerate();
            rows.filter_map(|(y, row)| {
                Some((
                    y,
                    row["components"]
                        .as_array()?
                        .iter()
                        .position(|b| b["custom_id"].as_str().unwrap().ends_with(verb))?,
                ))
            })
            .next()
        };
        if let (Some(roll), Some(quit)) = (spot(":roll"), spot(":quit")) {
            assert!(roll.0.abs_diff(quit.0) + roll.1.abs_diff(quit.1) > 1, "{board:#?}");
        }
    }
}
