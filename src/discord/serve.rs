//! `dicehall serve`: start up, hand each event to a task, and shut down in good order.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail};
use tokio::sync::{Semaphore, mpsc};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tracing::{info, warn};

use super::Bot;
use super::flood::Flood;
use super::gateway::Gateway;
use crate::cli::config::Hosting;
use crate::cli::output::show;
use crate::cli::signals::Interruptions;
use crate::discord::gateway::connection::Line;
use crate::discord::gateway::inbound::{Inbound, Interaction};
use crate::discord::rest::Rest;
use crate::discord::rest::responder::FIRST_ANSWER;
use crate::discord::startup::register::register;
use crate::discord::startup::{
    self, Application, BotUser, ENDPOINT_PROBLEM, GatewayAdvice, StartError,
};
use crate::host::{Host, Notice, Venue};
use crate::model::{Refusal, Shard, UserId, printable};
use crate::store::Store;

/// Events that wait between the gateway's threads and this one.
const INBOUND: usize = 2048;
/// With this many answers under way, or this far behind, new interactions are refused.
const BUSY: usize = 1024;
const BEHIND: Duration = Duration::from_secs(1);
/// With this many, even a refusal would be late.
const SWAMPED: usize = 2048;
/// Boards that nobody pressed wait their turn, since Discord takes only so many requests a second.
const MOST_REPAINTS: usize = 128;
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
    let bot = Arc::new(Bot {
        rest,
        application: application.id,
        host,
        faces: Default::default(),
        writers: Default::default(),
        reminders: Default::default(),
    });
    let gateway = Gateway::new(advice.shards);
    tokio::spawn(crate::host::analysis::keep_up(bot.host.clone()));
    tokio::spawn(bot.clone().track_reach(gateway.clone()));
    let painting = tokio::spawn(bot.clone().show_notices(notices));
    let uploader = bot.clone();
    drop(
        timeout(Duration::from_secs(1), tokio::spawn(async move { uploader.upload_faces().await }))
            .await,
    );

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
    let mut admission = Admission {
        bot: bot.clone(),
        flood: Flood::new(hosting.flood_limit),
        answering: JoinSet::new(),
    };
    let ended = loop {
        tokio::select! {
            Some(event) = events.recv() => admission.admit(event).await,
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
        bot.host.close().await;
        while let Ok(event) = events.try_recv() {
            admission.admit(event).await;
        }
        drop(tokio::join!(running, painting, admission.answering.join_all(), shards.join_all()));
    };
    drop(timeout(TO_FINISH, finish).await);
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

/// Decides which interactions get served.
struct Admission {
    bot: Arc<Bot>,
    flood: Flood,
    answering: JoinSet<()>,
}

impl Admission {
    async fn admit(&mut self, event: Inbound) {
        match event {
            Inbound::Interaction(interaction) => self.answer(interaction),
            Inbound::News(news) => self.bot.host.hear(news).await,
            Inbound::Unparsed(kind) => {
                let kind: String = printable(&kind).chars().take(60).collect();
                warn!("An event from Discord ({kind}) could not be parsed, and was skipped.");
            }
        }
    }

    fn answer(&mut self, mut interaction: Box<Interaction>) {
        while self.answering.try_join_next().is_some() {}
        let (received, under_way) = (interaction.responder.token.received, self.answering.len());
        let waited = received.elapsed();
        if under_way >= SWAMPED || waited >= FIRST_ANSWER {
            return;
        }
        if !self.flood.allows(interaction.caller.person.id, received) {
            interaction.request = Err(Refusal::Flooding);
        } else if under_way >= BUSY || waited >= BEHIND {
            interaction.request = Err(Refusal::Overloaded);
        }
        let bot = self.bot.clone();
        self.answering.spawn(async move { bot.respond(interaction).await });
    }
}

impl Bot {
    /// Clocks run only while presses can arrive and boards can be painted.
    async fn track_reach(self: Arc<Self>, gateway: Arc<Gateway>) {
        let (mut down, mut reachable) = (gateway.down.subscribe(), self.rest.reachable());
        let report = async {
            loop {
                let is_up = *down.borrow_and_update() == 0 && *reachable.borrow_and_update();
                self.host.set_reachable(is_up).await;
                tokio::select! {
                    _ = down.changed() => {}
                    _ = reachable.changed() => {}
                }
            }
        };
        tokio::join!(report, self.rest.watch_for_outages());
    }

    /// Ends once the host has, and all its notices are shown.
    async fn show_notices(self: Arc<Self>, mut notices: mpsc::UnboundedReceiver<Notice>) {
        let (mut showing, turns) = (JoinSet::new(), Arc::new(Semaphore::new(MOST_REPAINTS)));
        while let Some(notice) = notices.recv().await {
            while showing.try_join_next().is_some() {}
            let (bot, turns) = (self.clone(), turns.clone());
            match notice {
                Notice::Paint(board) => {
                    // Queued at once, so that a newer board replaces it while it waits its turn.
                    let game = self.queue(board);
                    showing.spawn(async move { bot.catch_up(game, Some(&turns)).await });
                }
                Notice::Remind(reminder) => {
                    showing.spawn(async move { bot.remind(reminder).await });
                }
                Notice::Unremind(channel, message) => {
                    showing.spawn(async move { bot.unremind(channel, message).await });
                }
                Notice::Forget(game) => self.forget(game),
            }
        }
        while showing.join_next().await.is_some() {}
    }
}
