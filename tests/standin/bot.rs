//! The real binary, in a folder of its own.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::UNIX_EPOCH;

use rustix::process::{Pid, Signal, kill_process};
use sqlx::{ConnectOptions, SqliteConnection};
use tempfile::TempDir;
use tokio::process::{Child, Command};

use super::{Discord, PATIENCE, TOKEN, eventually};

/// `DICEHALL_BINARY` runs the same tests on another build, such as an installed one.
pub fn binary() -> PathBuf {
    std::env::var_os("DICEHALL_BINARY").map_or(env!("CARGO_BIN_EXE_dicehall").into(), PathBuf::from)
}

/// 09:00 UTC on Wednesday 10 March 2027. No zone in the tests is near midnight.
const FIRST_DAY: i64 = 1_804_669_200;

/// Where a bot keeps its files, and what time it is there. Every folder begins on [`FIRST_DAY`].
#[derive(Clone)]
pub struct Folder {
    directory: Arc<TempDir>,
    /// In seconds, from the machine's clock.
    clock_shift: Arc<AtomicI64>,
}

fn machine_time() -> i64 {
    UNIX_EPOCH.elapsed().unwrap().as_secs().cast_signed()
}

impl Folder {
    pub fn new() -> Self {
        Self::inside(std::env::temp_dir())
    }

    pub fn inside(parent: impl AsRef<Path>) -> Self {
        Self {
            directory: Arc::new(TempDir::new_in(parent).unwrap()),
            clock_shift: Arc::new(AtomicI64::new(FIRST_DAY - machine_time())),
        }
    }

    /// In seconds since 1970.
    pub fn now(&self) -> i64 {
        machine_time() + self.clock_shift.load(Ordering::Relaxed)
    }

    /// Takes effect when a bot is next started here.
    pub fn skip_seconds(&self, seconds: i64) {
        self.clock_shift.fetch_add(seconds, Ordering::Relaxed);
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.directory.path().join(name)
    }

    /// `program` in this folder. Nothing is inherited, and its Discord is a closed local port.
    pub fn command(&self, program: impl Into<PathBuf>) -> Command {
        let mut command = Command::new(program.into());
        command
            .current_dir(self.directory.path())
            .env_clear()
            .env("DISCORD_API_URL", "http://127.0.0.1:9");
        command.env("DICEHALL_CLOCK_SHIFT", self.clock_shift.load(Ordering::Relaxed).to_string());
        command.stdin(Stdio::null()).kill_on_drop(true);
        command
    }

    pub async fn database(&self) -> SqliteConnection {
        sqlx::sqlite::SqliteConnectOptions::new()
            .filename(self.path("dicehall.db"))
            .connect()
            .await
            .unwrap()
    }

    pub async fn execute(&self, sql: &str) {
        sqlx::raw_sql(sqlx::AssertSqlSafe(sql)).execute(&mut self.database().await).await.unwrap();
    }

    pub async fn text(&self, sql: &str) -> String {
        let query = sqlx::query_scalar(sqlx::AssertSqlSafe(sql));
        query.fetch_one(&mut self.database().await).await.unwrap()
    }

    pub async fn count(&self, sql: &str) -> i64 {
        sqlx::query_scalar(sqlx::AssertSqlSafe(sql))
            .fetch_one(&mut self.database().await)
            .await
            .unwrap()
    }
}

pub struct Bot {
    pub discord: Discord,
    pub folder: Folder,
    child: Child,
    log: PathBuf,
}

impl Bot {
    /// A new stand-in, and a connected bot with an empty database.
    pub async fn fresh() -> Self {
        Self::start(&Discord::start().await, &Folder::new(), &[]).await
    }

    /// As [`Bot::fresh`], with a signal such as `HUP` ignored from the start.
    pub async fn ignoring(signal: &str) -> Self {
        let folder = Folder::new();
        let mut shell = folder.command("/bin/sh");
        shell.args(["-c", &format!("trap '' {signal}; exec \"$0\" serve")]).arg(binary());
        Self::spawn_command(&Discord::start().await, &folder, &mut shell, &[]).connected().await
    }

    pub async fn start(discord: &Discord, folder: &Folder, env: &[(&str, &str)]) -> Self {
        Self::spawn(discord, folder, env).connected().await
    }

    pub fn spawn(discord: &Discord, folder: &Folder, env: &[(&str, &str)]) -> Self {
        Self::spawn_command(discord, folder, folder.command(binary()).arg("serve"), env)
    }

    pub fn spawn_command(
        discord: &Discord,
        folder: &Folder,
        command: &mut Command,
        env: &[(&str, &str)],
    ) -> Self {
        let log = folder.path(&format!("log-{}", discord.world().next_id()));
        let output = File::options().create(true).append(true).open(&log).unwrap();
        command
            .env("DISCORD_API_URL", &discord.url)
            .env("DISCORD_TOKEN", TOKEN)
            .env("DICEHALL_FLOOD_LIMIT", "0");
        command.envs(env.iter().copied()).stdout(output.try_clone().unwrap()).stderr(output);
        Self {
            discord: discord.clone(),
            folder: folder.clone(),
            child: command.spawn().unwrap(),
            log,
        }
    }

    pub async fn connected(mut self) -> Self {
        let discord = self.discord.clone();
        eventually("the bot to connect", async || {
            assert!(self.child.try_wait().unwrap().is_none(), "the bot exited:\n{}", self.log());
            let world = discord.world();
            (world.sockets.len() as u64 == world.shards).then_some(())
        })
        .await;
        self
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.id().unwrap().cast_signed()).unwrap()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap_or_default()
    }

    pub async fn until_logged(&self, text: &str) {
        eventually(text, async || self.log().contains(text).then_some(())).await;
    }

    pub async fn exit(&mut self) -> ExitStatus {
        tokio::time::timeout(PATIENCE, self.child.wait())
            .await
            .expect("the bot did not exit")
            .unwrap()
    }

    pub async fn signal(&mut self, signal: Signal) -> ExitStatus {
        kill_process(self.pid(), signal).unwrap();
        let status = self.exit().await;
        self.discord.world().sockets.clear();
        status
    }

    pub async fn kill(&mut self) {
        self.signal(Signal::KILL).await;
    }

    /// Stops the bot, and starts it again some days later.
    pub async fn skip_days(&mut self, days: i64) {
        self.skip_seconds(days * 86_400).await;
    }

    pub async fn skip_seconds(&mut self, seconds: i64) {
        self.folder.skip_seconds(seconds);
        self.crash_and_restart().await;
    }

    /// SIGKILL, and a new process on the same database.
    pub async fn crash_and_restart(&mut self) {
        self.kill().await;
        *self = Self::start(&self.discord, &self.folder, &[]).await;
    }
}

/// Whatever a test is about, the bot must not panic, log a token or send a malformed request.
impl Drop for Bot {
    fn drop(&mut self) {
        let log = self.log();
        if std::thread::panicking() {
            return eprintln!(
                "The bot's log:\n{log}\nViolations: {:#?}",
                self.discord.world().violations
            );
        }
        assert!(
            !["panicked", TOKEN, "interaction-token"].iter().any(|bad| log.contains(bad)),
            "{log}"
        );
        assert_eq!(self.discord.world().violations, [""; 0]);
    }
}
