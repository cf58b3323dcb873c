//! `dicehall serve`: start up, hand each event to a task, and shut down in good order.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail};
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tracing::{info, warn};

use super::admission::Admission;
use super::bot::Bot;
use super::gateway::Gateway;
use super::gateway::connection::Line;
use super::gateway::inbound::Inbound;
use super::rest::{Api, Rest};
use super::startup::emojis::upload_faces;
use super::startup::register::register;
use super::startup::{self, Application, BotUser, ENDPOINT_PROBLEM, GatewayAdvice, StartError};
use crate::cli::config::Hosting;
use crate::cli::output::show;
use crate::cli::signals::Interruptions;
use crate::host::{Host, HostHandle, Venue, analysis};
use crate::model::{Shard, UserId, printable};
use crate::store::Store;

/// Events that wait between the gateway's threads and this one.
const INBOUND: usize = 2048;
const TO_FINISH: Duration = Duration::from_millis(3500);

/// Hosts games until told to stop, or until Discord refuses the bot for good.
pub async fn serve(hosting: Hosting, mut store: Store) -> anyhow::Result<()> {
    let mut interruptions = Interruptions::listen()?;
    let rest = Rest::new(&hosting).context("HTTP could not be set up")?;
    let (user, application, advice) = tokio::select! {
        started = start_when_reachable(&rest, &hosting, &mut store) => started?,
        () = interruptions.next() => return Ok(()),
    };
    let Host { handle: host, notices, mut running } = Host::start(store, Venue::Discord).await?;
    let api = Arc::new(Api { rest, application: application.id, faces: Default::default() });
    let bot = Arc::new(Bot::new(api.clone(), host.clone()));
    let gateway = Gateway::new(advice.shards);
    tokio::spawn(analysis::keep_up(host.clone()));
    tokio::spawn(track_reach(api.clone(), gateway.clone(), host.clone()));
    let painting = tokio::spawn(bot.clone().show_notices(notices));
    // A slow upload goes on behind the first games.
    let _ = timeout(Duration::from_secs(1), tokio::spawn(async move { upload_faces(&api).await }))
        .await;

    let (inbound, mut events) = mpsc::channel(INBOUND);
    let mut shards = JoinSet::new();
    for index in 0..advice.shards {
        shards.spawn(gateway.clone().keep(Line {
            url: advice.url.clone(),
            token: hosting.token.clone(),
            shard: Shard { index, total: advice.shards },
            bot: UserId(user.id.get()),
            inbound: inbound.clone(),
        }));
    }
    let mut admission = Admission::new(bot, hosting.flood_limit);
    let ended = loop {
        tokio::select! {
            Some(event) = events.recv() => receive(event, &mut admission, &host).await,
            Some(Ok(Err(fatal))) = shards.join_next() => break Err(fatal.into()),
            () = interruptions.next() => break Ok(()),
            _ = &mut running => bail!("the host stopped unexpectedly. Start it again"),
        }
    };

    info!("Shutting down.");
    gateway.leaving.send_replace(true);
    let finish = async {
        // Whatever was admitted reaches the queue before it closes.
        tokio::task::yield_now().await;
        host.close().await;
        while let Ok(event) = events.try_recv() {
            receive(event, &mut admission, &host).await;
        }
        tokio::join!(running, painting, admission.finish(), shards.join_all())
    };
    // Whatever is not done by then was either saved or never accepted.
    let _ = timeout(TO_FINISH, finish).await;
    ended
}

async fn start_when_reachable(
    rest: &Rest,
    hosting: &Hosting,
    store: &mut Store,
) -> Result<(BotUser, Application, GatewayAdvice), StartError> {
    let mut greeted = false;
    let mut start = async || {
        let (user, application) = startup::identity(rest).await?;
        if !std::mem::replace(&mut greeted, true) {
            show(&format!("Dicehall is starting as {}.", printable(&user.username)));
            show(&format!("Invite it with {}", application.invite_link()));
            show(&format!("Its games are saved in {}", store.path().display()));
        }
        if application.has_endpoint() {
            warn!("No command will arrive: {ENDPOINT_PROBLEM}.");
        }
        let advice = startup::gateway_advice(rest).await?;
        register(rest, store, application.id, hosting.guild).await?;
        Ok((user, application, advice))
    };
    let mut attempt = 3;
    loop {
        match start().await {
            Err(StartError::Discord(error)) => {
                let pause =
                    error.pause(attempt).ok_or_else(|| StartError::Discord(error.clone()))?;
                warn!("Discord cannot be reached: {error}. Trying again in {pause:.0?}.");
                sleep(pause).await;
                attempt += 1;
            }
            started => return started,
        }
    }
}

async fn receive(inbound: Inbound, admission: &mut Admission, host: &HostHandle) {
    match inbound {
        Inbound::Interaction(interaction) => admission.admit(interaction),
        Inbound::News(news) => host.hear(news).await,
        Inbound::Unparsed(kind) => {
            warn!("An event from Discord ({kind}) could not be parsed, and was skipped.")
        }
    }
}

/// Clocks run only while presses can arrive and boards can be painted.
async fn track_reach(api: Arc<Api>, gateway: Arc<Gateway>, host: HostHandle) {
    let (mut down, mut reachable) = (gateway.down.subscribe(), api.rest.reachable());
    let report = async {
        loop {
            let is_up = *down.borrow_and_update() == 0 && *reachable.borrow_and_update();
            host.set_reachable(is_up).await;
            tokio::select! {
                _ = down.changed() => {}
                _ = reachable.changed() => {}
            }
        }
    };
    tokio::join!(report, api.rest.watch_for_outages());
}
