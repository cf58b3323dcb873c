//! The log, on standard error.

use std::io;

use tracing::{Level, warn};
use tracing_subscriber::Layer;
use tracing_subscriber::filter::{LevelFilter, Targets, filter_fn};
use tracing_subscriber::layer::SubscriberExt;

use crate::config::Config;

const OWN_TARGET: &str = "dicehall";

/// Only this program's own lines are logged, at any level: its libraries log tokens.
pub fn start(config: &Config) {
    let asked = read_filter(&config.log_filter().unwrap_or_else(|| Level::INFO.to_string()));
    let is_understood = asked.is_some();
    let wanted = asked.unwrap_or_else(|| Targets::new().with_default(Level::INFO));
    let own = filter_fn(move |line| {
        line.target().starts_with(OWN_TARGET) && wanted.would_enable(line.target(), line.level())
    });
    let log = tracing_subscriber::fmt::layer()
        .with_target(false)
        .with_writer(io::stderr)
        .log_internal_errors(false);
    drop(tracing::subscriber::set_global_default(
        tracing_subscriber::registry().with(own.and_then(log)),
    ));
    // Not an error, since the variable may be set for another program.
    if !is_understood {
        warn!(
            "RUST_LOG gives Dicehall no level, so info is used. The levels are off, error, warn, info, debug and trace."
        );
    }
}

/// `None` if it says nothing of this program. Any unknown word parses, as the name of another.
fn read_filter(filter: &str) -> Option<Targets> {
    let filter = filter.to_lowercase().replace(' ', "").replace("warning", "warn");
    let targets: Targets = filter.parse().ok()?;
    let is_own = |(target, _): (&str, LevelFilter)| target.starts_with(OWN_TARGET);
    (targets.default_level().is_some() || targets.iter().any(is_own)).then_some(targets)
}
