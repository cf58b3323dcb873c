//! Players who press on a schedule, and the meters on the bot's process.

use std::fs;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use rustix::process::Pid;
use serde_json::json;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until, timeout};

use crate::standin::{Bot, Discord, Folder, Player, Shown};

pub async fn stand_in() -> Discord {
    let discord = Discord::start().await;
    discord.world().thorough = false;
    discord
}

/// On the disk that the build is on, since the usual temporary folder may be in memory.
pub fn folder() -> Folder {
    Folder::inside(env!("CARGO_TARGET_TMPDIR"))
}

/// The start of a statement, which gives it the table `n` of the numbers `i` from 1.
pub fn count_to(most: u32) -> String {
    format!("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {most})")
}

/// User and system time, over all threads.
pub fn cpu(process: Pid) -> Duration {
    let stat = fs::read_to_string(format!("/proc/{}/stat", process.as_raw_pid())).unwrap();
    let ticks = stat
        .rsplit_once(") ")
        .unwrap()
        .1
        .split(' ')
        .skip(11)
        .take(2)
        .map(|field| field.parse::<u32>().unwrap());
    Duration::from_secs(1) * ticks.sum::<u32>() / rustix::param::clock_ticks_per_second() as u32
}

fn megabytes(bot: &Bot, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", bot.pid().as_raw_pid())).unwrap();
    status.split_once(field).unwrap().1.split_whitespace().next().unwrap().parse::<f64>().unwrap()
        * 1024.0
        / 1e6
}

pub fn resident(bot: &Bot) -> f64 {
    megabytes(bot, "VmRSS:")
}

pub fn peak_resident(bot: &Bot) -> f64 {
    megabytes(bot, "VmHWM:")
}

/// One person in one channel, who starts a new game whenever theirs ends.
pub struct Channel {
    discord: Discord,
    pub player: Player,
    game: &'static str,
    /// The public message of the tournament that they are in, and the last Play that they pressed.
    tournament: Option<(Shown, String)>,
    board: Option<Shown>,
    presses: u64,
}

#[derive(Default)]
pub struct Tally {
    /// From each press to its answer.
    pub waits: Vec<Duration>,
    pub starts: usize,
    pub refused: usize,
    pub unanswered: usize,
}

impl Tally {
    fn add(&mut self, other: Self) {
        self.waits.extend(other.waits);
        self.starts += other.starts;
        self.refused += other.refused;
        self.unanswered += other.unanswered;
    }

    pub fn percentile(&self, percent: usize) -> Duration {
        let mut waits = self.waits.clone();
        waits.sort();
        waits[(waits.len() - 1) * percent / 100]
    }
}

impl Channel {
    async fn act(&mut self, tally: &mut Tally) {
        let board = self
            .board
            .as_ref()
            .and_then(|board| self.discord.world().messages.get(&board.id).cloned());
        let board = board.filter(|board| !board.is_over() && board.verb("next").is_none());
        let sent = match (&board, &mut self.tournament) {
            (None, None) => self.player.send_command(self.game, json!({})),
            (None, Some((public, last))) => {
                let public = self.discord.current(public);
                let Some(play) = public.verb("play").filter(|play| play != last) else { return };
                *last = play.to_owned();
                self.player.send_id(&public, play)
            }
            (Some(board), _) => {
                self.presses += 1;
                let first = if self.presses.is_multiple_of(3) { "hold" } else { "roll" };
                let id = [first, "roll", "keep", "continue"]
                    .into_iter()
                    .find_map(|verb| board.verb(verb));
                self.player.send_id(board, id.unwrap())
            }
        };
        let Ok(Ok(reply)) = timeout(Duration::from_secs(3), sent).await else {
            return tally.unanswered += 1;
        };
        let took = reply.took;
        let shown = reply.shown();
        if shown.private && self.tournament.is_none() {
            tally.refused += 1;
            self.discord.world().messages.remove(&shown.id);
        } else if board.is_some() {
            tally.waits.push(took);
        } else {
            tally.starts += 1;
            self.board.replace(shown).map(|old| self.discord.world().messages.remove(&old.id));
        }
    }
}

pub fn channels(discord: &Discord, game: &'static str, count: u64) -> Vec<Channel> {
    let channel = |n| Channel {
        discord: discord.clone(),
        player: discord.player(n, "Ann").at(n),
        game,
        tournament: None,
        board: None,
        presses: n,
    };
    (1..=count).map(channel).collect()
}

pub async fn start_tournament(field: &mut [Channel]) {
    let opener = field[0].player.clone();
    let discord = field[0].discord.clone();
    let lobby = opener.command("tournament", json!({ "rounds": 10 })).await.public();
    for entrant in field {
        entrant.player.channel = opener.channel;
        entrant.player.tap(&lobby, "join").await;
        entrant.tournament = Some((lobby.clone(), String::new()));
    }
    opener.tap(&discord.until_shown(&lobby, "Players: 100").await, "start").await;
}

/// Has each channel act `times(its index)` times, as fast as the answers come, 64 at once.
pub async fn rush(channels: &mut [Channel], times: impl Fn(usize) -> usize) -> Tally {
    let acting = channels.iter_mut().enumerate().map(|(index, channel)| {
        let times = times(index);
        let mut tally = Tally::default();
        async move {
            for _ in 0..times {
                channel.act(&mut tally).await;
            }
            tally
        }
    });
    let mut total = Tally::default();
    let mut acting = stream::iter(acting).buffer_unordered(64);
    while let Some(tally) = acting.next().await {
        total.add(tally);
    }
    total
}

/// Has the channels act `rate` times a second between them, at random moments, as people do.
pub async fn pace(channels: &mut Vec<Channel>, rate: u32, length: Duration) -> Tally {
    let start = Instant::now();
    let period = Duration::from_secs(channels.len() as u64) / rate;
    let mut acting = JoinSet::new();
    for mut channel in channels.drain(..) {
        acting.spawn(async move {
            let mut tally = Tally::default();
            let mut due = start + period.mul_f64(rand::random());
            while due < start + length {
                sleep_until(
                    due + period.min(Duration::from_secs(1)).mul_f64(rand::random_range(0.0..0.3)),
                )
                .await;
                channel.act(&mut tally).await;
                due += period;
            }
            (channel, tally)
        });
    }
    let mut total = Tally::default();
    for (channel, tally) in acting.join_all().await {
        channels.push(channel);
        total.add(tally);
    }
    total
}

#[derive(Default)]
pub struct Metered {
    pub tally: Tally,
    cpu: Duration,
    requests: usize,
}

impl Metered {
    pub fn add(&mut self, other: Self) {
        self.tally.add(other.tally);
        self.cpu += other.cpu;
        self.requests += other.requests;
    }

    /// All the process's time, so starting, finishing and analysing games are in it.
    pub fn cpu_per_move(&self) -> Duration {
        self.cpu / self.tally.waits.len() as u32
    }

    pub fn requests_per_move(&self) -> f64 {
        (self.requests - self.tally.starts) as f64 / self.tally.waits.len() as f64
    }
}

pub async fn meter(bot: &Bot, work: impl Future<Output = Tally>) -> Metered {
    let cpu_before = cpu(bot.pid());
    let requests_before = bot.discord.world().request_count;
    let tally = work.await;
    let requests = bot.discord.world().request_count - requests_before;
    Metered { tally, cpu: cpu(bot.pid()) - cpu_before, requests }
}
