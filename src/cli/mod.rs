//! The command line.

mod args;
mod backups;
mod checks;
mod logging;
mod setup;
mod tools;

use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Context;

use self::args::{Args, Task};
use self::setup::WHERE_THE_TOKEN_IS;
use crate::config::output::{complain, show};
use crate::config::{BadConfig, Config};
use crate::discord;
use crate::store::Store;
use crate::terminal::{self, PlayArgs};
use crate::text::unicode::printable;

const FAILURE: u8 = 1;
/// For arguments or a file that cannot be used at all.
const MISUSE: u8 = 2;

const WHAT_TO_DO_WITH_A_TOKEN: &str = "  \
  3. Run \"dicehall setup\", or put DISCORD_TOKEN=your-token in a file called .env in this folder.
  4. Run dicehall again, and open the invite link that it prints.
\"dicehall play\" plays here in the terminal, with no token.";

/// Runs the `dicehall` program.
pub fn run() -> ExitCode {
    match Args::read().call {
        Some(Task::Score(throw)) => or_exit(tools::score(&throw), MISUSE),
        Some(Task::Odds(position)) => or_exit(tools::odds(&position), MISUSE),
        Some(Task::Verify { file }) => or_exit(tools::verify(&file), MISUSE),
        Some(Task::Translations) => tools::translations(),
        Some(Task::Play { name, dice, language, command }) => {
            match PlayArgs::new(name, dice, language.as_deref(), &command) {
                Ok(args) => with_config(async |config| play(config, args).await),
                Err(error) => or_exit(Err(error), MISUSE),
            }
        }
        Some(Task::Setup) => with_config(setup::run),
        Some(Task::Doctor) => with_config(async |config| Ok(checks::doctor(config).await)),
        Some(Task::Status) => with_config(async |config| checks::status(config)),
        Some(Task::Backup { target, keep }) => {
            with_config(async |config| backups::backup(config, &target, keep).await)
        }
        Some(Task::Restore { file }) => {
            with_config(async |config| backups::restore(config, &file).await)
        }
        Some(Task::Serve) => with_config(serve),
        None => with_config(serve_or_play),
    }
}

fn or_exit(outcome: anyhow::Result<ExitCode>, code: u8) -> ExitCode {
    outcome.unwrap_or_else(|error| {
        let mut line = error.to_string();
        for cause in error.chain().skip(1).map(ToString::to_string) {
            // Some errors quote their own cause, which is then not said again.
            if !line.contains(&cause) {
                line = format!("{line}: {cause}");
            }
        }
        complain(&format!("dicehall: {}.", printable(&line).trim_end_matches('.')));
        code.into()
    })
}

/// Runs a task that needs the settings and a runtime.
fn with_config(task: impl AsyncFnOnce(&Config) -> anyhow::Result<ExitCode>) -> ExitCode {
    let run = || {
        let config = Config::load()?;
        logging::start(&config);
        // One thread is enough: SQLite and the solvers work on others.
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(8)
            .build()?;
        let outcome = runtime.block_on(task(&config));
        runtime.shutdown_background();
        outcome
    };
    or_exit(run(), FAILURE)
}

/// With no token, a person at a terminal gets a game to try.
async fn serve_or_play(config: &Config) -> anyhow::Result<ExitCode> {
    if config.has_token() {
        return serve(config).await;
    }
    let advice = match config.other_token() {
        Some(other) => format!("{}.", BadConfig::MisplacedToken(other)),
        None => format!("{WHERE_THE_TOKEN_IS}\n{WHAT_TO_DO_WITH_A_TOKEN}"),
    };
    if io::stdin().is_terminal() {
        show(&format!("{advice}\n"));
        play(config, PlayArgs::default()).await
    } else {
        complain(&advice);
        Ok(MISUSE.into())
    }
}

async fn serve(config: &Config) -> anyhow::Result<ExitCode> {
    let hosting = config.hosting()?;
    let clock = config.clock()?;
    discord::serve(hosting, open(&config.database()).await?, clock).await?;
    Ok(ExitCode::SUCCESS)
}

async fn open(path: &Path) -> anyhow::Result<Store> {
    Store::open(path)
        .await
        .with_context(|| format!("the database {} cannot be opened", path.display()))
}

async fn play(config: &Config, args: PlayArgs) -> anyhow::Result<ExitCode> {
    let carried_out =
        terminal::play(args, open(&config.terminal_database()).await?, config.clock()?).await?;
    Ok(if carried_out { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
