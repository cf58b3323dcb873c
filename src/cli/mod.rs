//! The command line.

mod args;
mod setup;
mod tools;

use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, bail};
use tracing::Level;
use tracing_subscriber::Layer;
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::layer::SubscriberExt;

use self::args::{Args, Task};
use self::setup::WHERE_THE_TOKEN_IS;
use crate::config::Config;
use crate::config::output::{complain, show};
use crate::discord::{self, Finding};
use crate::store::{self, Store};
use crate::terminal::{self, PlayArgs};
use crate::text::unicode::printable;

/// For arguments or a file that cannot be used at all.
const MISUSE: u8 = 2;

const WHAT_TO_DO_WITH_A_TOKEN: &str = "  \
  3. Run \"dicehall setup\", or put DISCORD_TOKEN=your-token in a file called .env in this folder.
  4. Run dicehall again, and open the invite link that it prints.
\"dicehall play\" plays here in the terminal, with no token.";

/// Runs the `dicehall` program.
pub fn run() -> ExitCode {
    let outcome = match Args::read().call {
        Some(Task::Score(throw)) => return or_exit(tools::score(&throw), MISUSE),
        Some(Task::Odds(position)) => return or_exit(tools::odds(&position), MISUSE),
        Some(Task::Verify { file }) => return or_exit(tools::verify(&file), MISUSE),
        Some(Task::Translations) => return tools::translations(),
        call => with_config(call),
    };
    or_exit(outcome, 1)
}

fn or_exit(outcome: anyhow::Result<ExitCode>, code: u8) -> ExitCode {
    outcome.unwrap_or_else(|error| {
        // Some errors quote their own cause, which is then not said again.
        let line = error.chain().map(ToString::to_string).reduce(|line, cause| {
            if line.contains(&cause) { line } else { format!("{line}: {cause}") }
        });
        let line = printable(&line.unwrap_or_default());
        complain(&format!("dicehall: {}.", line.trim_end_matches('.')));
        code.into()
    })
}

fn with_config(call: Option<Task>) -> anyhow::Result<ExitCode> {
    let config = Config::load()?;
    start_logging(&config);
    // One thread is enough: SQLite and the solvers work on others.
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .max_blocking_threads(8)
        .build()?;
    let outcome = runtime.block_on(async {
        match call {
            Some(Task::Play { name, dice, language, command }) => {
                match PlayArgs::new(name, dice, language.as_deref(), &command) {
                    Ok(args) => play(&config, args).await,
                    Err(error) => Ok(or_exit(Err(error), MISUSE)),
                }
            }
            Some(Task::Setup) => setup::run(&config).await.map(|()| ExitCode::SUCCESS),
            Some(Task::Doctor) => Ok(doctor(&config).await),
            Some(Task::Backup { file }) => backup(&config, &file).await,
            None if !config.has_token() && io::stdin().is_terminal() => {
                show(&format!("{WHERE_THE_TOKEN_IS}\n{WHAT_TO_DO_WITH_A_TOKEN}\n"));
                play(&config, PlayArgs::default()).await
            }
            None if !config.has_token() => {
                complain(&format!("{WHERE_THE_TOKEN_IS}\n{WHAT_TO_DO_WITH_A_TOKEN}"));
                Ok(MISUSE.into())
            }
            _ => {
                let hosting = config.hosting()?;
                discord::serve(hosting, open(&config.database()).await?, config.clock()?)
                    .await
                    .map(|()| ExitCode::SUCCESS)
            }
        }
    });
    runtime.shutdown_background();
    outcome
}

/// Only this program's own lines are logged, at any level: its libraries log tokens.
fn start_logging(config: &Config) {
    let wanted = config.log_filter().and_then(|filter| filter.parse::<Targets>().ok());
    let wanted = wanted.unwrap_or_else(|| Targets::new().with_default(Level::INFO));
    let own = filter_fn(move |line| {
        line.target().starts_with("dicehall") && wanted.would_enable(line.target(), line.level())
    });
    let log = tracing_subscriber::fmt::layer()
        .with_target(false)
        .with_writer(io::stderr)
        .log_internal_errors(false);
    drop(tracing::subscriber::set_global_default(
        tracing_subscriber::registry().with(own.and_then(log)),
    ));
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

async fn doctor(config: &Config) -> ExitCode {
    let path = config.database();
    let database = match store::check(&path).await {
        Ok(()) if path.exists() => Ok(format!("{} is sound", path.display())),
        Ok(()) => Ok(format!("{} will be created", path.display())),
        Err(error) => Err(format!("{}: {error}", path.display())),
    };
    let mut findings: Vec<Finding> = vec![("Database", database)];
    match config.hosting() {
        Ok(hosting) => findings.extend(discord::examine(&hosting).await),
        Err(error) => findings.push(("Settings", Err(error.to_string()))),
    }
    for (what, finding) in &findings {
        show(&match finding {
            Ok(found) => format!("ok    {what}: {found}"),
            Err(problem) => format!("FAIL  {what}: {problem}."),
        });
    }
    if findings.iter().all(|(_, finding)| finding.is_ok()) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

async fn backup(config: &Config, target: &Path) -> anyhow::Result<ExitCode> {
    let source = config.database();
    if !source.is_file() {
        bail!(
            "there is no database at {}. Run this where the bot runs, or set DICEHALL_DB",
            source.display()
        );
    }
    if target.symlink_metadata().is_ok() {
        bail!(
            "{} exists already, and a backup never overwrites. Choose another name",
            target.display()
        );
    }
    let copied = store::backup(&source, target).await;
    copied.with_context(|| {
        format!("{} cannot be copied to {}", source.display(), target.display())
    })?;
    show(&format!("Copied {} to {}", source.display(), target.display()));
    Ok(ExitCode::SUCCESS)
}
