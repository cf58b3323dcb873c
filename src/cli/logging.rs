//! The log, on standard error.

use std::io;

use tracing::Level;
use tracing_subscriber::Layer;
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::layer::SubscriberExt;

use crate::config::Config;

/// Only this program's own lines are logged, at any level: its libraries log tokens.
pub fn start(config: &Config) {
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
