//! `dicehall serve`: start up, hand each event to a task, and shut down in good order.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail};
use tokio::sync::{mpsc, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout};
use tracing::info;

use super::admission::Admission;
use super::boards::Boards;
use super::bot::Bot;
use super::daily::{Calendar, DayMessages};
use super::gateway::{Gateway, Inbound};
use super::health;
use super::notices::Notices;
use super::rest::{Api, Rest};
use super::startup::emojis::upload_faces;
use super::startup::{Started, start_when_reachable};
use crate::config::Hosting;
use crate::config::signals::Interruptions;
use crate::host::{Host, Venue, WallClock, analysis};
use crate::store::{Store, Unwell};

/// How many events may wait between the shards and admission.
const INBOUND: usize = 2048;
const TO_UPLOAD_FACES: Duration = Duration::from_secs(1);
const TO_FINISH: Duration = Duration::from_millis(3500);

/// Hosts games until told to stop, or until Discord refuses the bot for good.
pub async fn serve(hosting: Hosting, mut store: Store, clock: WallClock) -> anyhow::Result<()> {
    let mut interruptions = Interruptions::listen()?;
    let rest = Rest::new(&hosting).context("HTTP could not be set up")?;
    let Started { application, gateway: advice, api } = tokio::select! {
        started = start_when_reachable(rest, &hosting, &mut store) => started?,
        () = interruptions.next() => return Ok(()),
    };
    let gateway = Arc::new(Gateway::new(&hosting, &advice, application.bot_id())?);

    let health_file = store.health_file();
    let Host { handle: host, notices, mut running } =
        Host::start(store, Venue::Discord, clock).await?;
    let boards = Arc::new(Boards::new(api.clone(), host.clone()));
    let days = Arc::new(DayMessages::new(api.clone(), host.clone()));
    let bot = Arc::new(Bot::new(
        api.clone(),
        host.clone(),
        boards.clone(),
        days.clone(),
        application.invite_link(),
    ));
    let showing = Notices::new(api.clone(), host.clone(), boards, days.clone(), gateway.clone())
        .show_all(notices);
    let showing = tokio::spawn(showing);
    tokio::spawn(analysis::keep_up(host.clone()));
    tokio::spawn(Calendar::new(api.clone(), host.clone(), days).run());
    tokio::spawn(watch_for_outages(api.clone()));
    let (connection, watched) = watch::channel(Err(Unwell::Disconnected));
    tokio::spawn(health::keep_reporting(health_file, host.clone(), gateway.clone(), watched));
    // A slow upload goes on behind the first games.
    let _ = timeout(TO_UPLOAD_FACES, tokio::spawn(upload_faces(api.clone()))).await;

    let (inbound, mut events) = mpsc::channel(INBOUND);
    let mut shards: JoinSet<_> =
        (0..advice.shards).map(|index| gateway.clone().run_shard(index, inbound.clone())).collect();
    let mut admission = Admission::new(bot.clone(), hosting.flood_limit);
    let mut reachable = api.rest.reachable();
    // For each shard that is connected, the moment up to which it has received everything.
    let mut received: Vec<Option<Instant>> = vec![None; advice.shards as usize];
    let ended = loop {
        tokio::select! {
            Some(event) = events.recv() => match event {
                Inbound::Interaction(interaction) => {
                    admission.admit(interaction);
                    continue;
                }
                Inbound::Event(event) => bot.report(event).await,
                Inbound::Received(shard, until) => received[shard as usize] = Some(until),
                Inbound::Lost(shard) => received[shard as usize] = None,
            },
            Ok(()) = reachable.changed() => {}
            Some(ended) = shards.join_next() => {
                break ended.context("a shard failed").and_then(|ended| Ok(ended?));
            }
            () = interruptions.next() => break Ok(()),
            _ = &mut running => bail!("the host stopped unexpectedly. Start it again"),
        }
        // Clocks run only while presses can arrive and boards can be painted.
        let by_every_shard = received.iter().copied().min().flatten();
        let received_until = if api.rest.is_reachable() { by_every_shard } else { None };
        host.set_received_until(received_until).await;
        let health = received_until.map(drop).ok_or(Unwell::Disconnected);
        connection.send_if_modified(|known| std::mem::replace(known, health) != health);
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
        tokio::join!(running, showing, admission.finish(), shards.join_all())
    };
    // Whatever is not done by then was either saved or never accepted.
    let _ = timeout(TO_FINISH, finish).await;
    ended
}

async fn watch_for_outages(api: Arc<Api>) {
    api.rest.watch_for_outages().await;
}
