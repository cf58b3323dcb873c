//! The requests that come before the first connection.

use std::sync::Arc;
use std::time::Duration;

use backon::BackoffBuilder;
use serenity::all::BotGateway;
use serenity::http::Route;
use tokio::time::sleep;
use tracing::{info, warn};

use super::application::{Application, CODE_GRANT_PROBLEM, ENDPOINT_PROBLEM};
use super::error::StartError;
use super::register::register;
use crate::config::Hosting;
use crate::config::output::show;
use crate::discord::rest::{Api, Rest, RestError, backoff};
use crate::store::Store;

const FIRST_PAUSE: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_secs(32);
/// The bot does not start with fewer identifies than this left for each shard.
const SPARE_IDENTIFIES: u64 = 4;
/// More starts than this in a day are taken for a loop.
const USUAL_STARTS: u64 = 50;

pub struct Started {
    pub application: Application,
    pub gateway: BotGateway,
    pub api: Arc<Api>,
}

/// Waits out any outage, and fails only for what waiting cannot mend.
pub async fn start_when_reachable(
    rest: Rest,
    hosting: &Hosting,
    store: &mut Store,
) -> Result<Started, StartError> {
    let mut contents = Some(store.describe().await?);
    let application = until_reachable(async || {
        let fetched = Application::fetch(&rest, hosting).await;
        // A refusal is said in one line, with nothing before it.
        if matches!(fetched, Ok(_) | Err(StartError::Discord(RestError::Unanswered(_))))
            && let Some(contents) = contents.take()
        {
            info!("This is version {}. The database {contents}.", env!("CARGO_PKG_VERSION"));
        }
        fetched
    })
    .await?;
    show(&format!("Dicehall is starting as {}.", application.bot_name()));
    show(&format!("Invite it with {}", application.invite_link()));
    show(&format!("Its games are saved in {}", store.path().display()));
    if application.has_endpoint() {
        warn!("No command will arrive: {ENDPOINT_PROBLEM}.");
    }
    if application.needs_code_grant() {
        warn!("{CODE_GRANT_PROBLEM}.");
    }
    let gateway = until_reachable(async || fetch_gateway(&rest).await).await?;
    if let Some(pause) = pause_for_restart_loop(&gateway) {
        warn!(
            "The bot has connected unusually often today, perhaps in a loop of restarts. It waits {pause:.0?}, so that Discord does not reset its token."
        );
        sleep(pause).await;
    }
    let api = Arc::new(Api::new(rest, application.id()));
    register(&api, store, hosting.guild, application.user_install()).await?;
    Ok(Started { application, gateway, api })
}

async fn until_reachable<T>(
    mut step: impl AsyncFnMut() -> Result<T, StartError>,
) -> Result<T, StartError> {
    let mut backoff = backoff(FIRST_PAUSE, LONGEST_PAUSE).build();
    loop {
        let error = match step().await {
            Ok(done) => return Ok(done),
            Err(error) => error,
        };
        let Some(pause) = error.pause(backoff.next().unwrap_or(LONGEST_PAUSE)) else {
            return Err(error);
        };
        warn!("Discord cannot be reached: {error}. Trying again in {pause:.0?}.");
        sleep(pause).await;
    }
}

/// Spreads what is left of the day's identifies over what is left of the day, however soon a
/// supervisor restarts the bot. Discord does the counting, so no crash can lose the count.
fn pause_for_restart_loop(gateway: &BotGateway) -> Option<Duration> {
    let limit = &gateway.session_start_limit;
    let shards = u64::from(gateway.shards);
    let starts = limit.total.saturating_sub(limit.remaining) / shards;
    let starts_left = (limit.remaining / shards).max(1);
    (starts >= USUAL_STARTS).then(|| Duration::from_millis(limit.reset_after / starts_left))
}

/// Refuses to spend the day's last identifies, which a loop of restarts would otherwise do.
pub async fn fetch_gateway(rest: &Rest) -> Result<BotGateway, StartError> {
    let mut gateway: BotGateway = rest.get(Route::GatewayBot).await?;
    gateway.shards = gateway.shards.max(1);
    let limit = &gateway.session_start_limit;
    if limit.remaining < u64::from(gateway.shards) * SPARE_IDENTIFIES {
        return Err(StartError::Identifies(limit.reset_after.div_ceil(60_000)));
    }
    Ok(gateway)
}
