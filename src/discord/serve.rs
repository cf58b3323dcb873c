//! `dicehall serve`: start up, hand each event to a task, and shut down in good order.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail};
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout};
use tracing::info;

use super::admission::Admission;
use super::bot::Bot;
use super::gateway::{Gateway, Inbound};
use super::rest::{Api, Rest};
use super::startup::emojis::upload_faces;
use super::startup::{Started, start_when_reachable};
use crate::config::Hosting;
use crate::config::signals::Interruptions;
use crate::host::{Host, Venue, analysis};
use crate::store::Store;

/// Events that wait between the shards and admission.
const INBOUND: usize = 2048;
const TO_FINISH: Duration = Duration::from_millis(3500);

/// Hosts games until told to stop, or until Discord refuses the bot for good.
pub async fn serve(hosting: Hosting, mut store: Store) -> anyhow::Result<()> {
    let mut interruptions = Interruptions::listen()?;
    let rest = Rest::new(&hosting).context("HTTP could not be set up")?;
    let Started { application, gateway: advice, commands } = tokio::select! {
        started = start_when_reachable(&rest, &hosting, &mut store) => started?,
        () = interruptions.next() => return Ok(()),
    };
    let gateway = Arc::new(Gateway::new(&hosting, &advice, application.bot_id())?);

    let Host { handle: host, notices, mut running } = Host::start(store, Venue::Discord).await?;
    let api = Arc::new(Api::new(rest, application.id(), commands));
    let bot =
        Arc::new(Bot::new(api.clone(), host.clone(), gateway.clone(), application.invite_link()));
    let (mut http_works, watched) = (api.rest.reachable(), api.clone());
    tokio::spawn(async move { watched.rest.watch_for_outages().await });
    tokio::spawn(analysis::keep_up(host.clone()));
    let painting = tokio::spawn(bot.clone().show_notices(notices));
    // A slow upload goes on behind the first games.
    let _ = timeout(Duration::from_secs(1), tokio::spawn(async move { upload_faces(&api).await }))
        .await;

    let (inbound, mut events) = mpsc::channel(INBOUND);
    let mut shards: JoinSet<_> =
        (0..advice.shards).map(|index| gateway.clone().run_shard(index, inbound.clone())).collect();
    let mut admission = Admission::new(bot.clone(), hosting.flood_limit);
    // For each shard that is connected, the moment up to which it has received everything.
    let mut received: Vec<Option<Instant>> = vec![None; advice.shards as usize];
    let ended = loop {
        tokio::select! {
            Some(event) = events.recv() => match event {
                Inbound::Interaction(interaction) => {
                    admission.admit(interaction);
                    continue;
                }
                Inbound::Event(news) => bot.report(news).await,
                Inbound::Received(shard, until) => received[shard as usize] = Some(until),
                Inbound::Lost(shard) => received[shard as usize] = None,
            },
            Ok(()) = http_works.changed() => {}
            Some(ended) = shards.join_next() => {
                break ended.context("a shard failed").and_then(|ended| Ok(ended?));
            }
            () = interruptions.next() => break Ok(()),
            _ = &mut running => bail!("the host stopped unexpectedly. Start it again"),
        }
        // Clocks run only while presses can arrive and boards can be painted.
        let received_until =
            received.iter().copied().min().flatten().filter(|_| *http_works.borrow());
        host.set_received_until(received_until).await;
    };

    info!("Shutting down.");
    gateway.leave();
    let finish = async {
        // Whatever was admitted reaches the queue before it closes.
        tokio::task::yield_now().await;
        host.close().await;
        while let Ok(event) = events.try_recv() {
            if let Inbound::Interaction(interaction) = event {
                admission.admit(interaction);
            }
        }
        tokio::join!(running, painting, admission.finish(), shards.join_all())
    };
    // Whatever is not done by then was either saved or never accepted.
    let _ = timeout(TO_FINISH, finish).await;
    ended
}
