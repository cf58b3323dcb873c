//! Keeps a day's public messages current. None is ever retired, so each keeps its Play.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tracing::debug;

use crate::discord::lock::lock;
use crate::discord::rest::{Api, InteractionToken, Message, NameStyle, RestError};
use crate::host::{HostHandle, daily};
use crate::model::daily::DayMessage;
use crate::model::{DayId, GuildId, MessageId, Refusal};
use crate::view::View;

/// Discord takes about three edits of old messages in six seconds.
const BETWEEN_REPAINTS: Duration = Duration::from_secs(2);

/// Of a day that is being repainted.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Painting {
    Newest,
    /// Its standings have changed since they were read.
    Outdated,
}

pub struct DayMessages {
    api: Arc<Api>,
    host: HostHandle,
    painting: Mutex<HashMap<DayId, Painting>>,
    /// A token reaches its message even in a channel that the bot cannot see.
    tokens: Mutex<HashMap<MessageId, InteractionToken>>,
}

impl DayMessages {
    pub fn new(api: Arc<Api>, host: HostHandle) -> Self {
        Self { api, host, painting: Mutex::default(), tokens: Mutex::default() }
    }

    /// Takes on a message that has just been sent, with its token if it answers a command.
    pub async fn adopt(
        &self,
        day: DayId,
        guild: Option<GuildId>,
        message: DayMessage,
        token: Option<InteractionToken>,
    ) {
        if let Some(token) = token {
            let mut tokens = lock(&self.tokens);
            tokens.retain(|_, token| token.is_alive());
            tokens.insert(message.id, token);
        }
        if let Err(why) = daily::note_message(&self.host, day, guild, message).await {
            debug!("A daily's message is not kept current until it is pressed: {why:?}");
        }
    }

    /// One task paints a day at a time, and takes in whatever changes meanwhile.
    pub async fn repaint(&self, day: DayId) {
        if lock(&self.painting).insert(day, Painting::Outdated).is_some() {
            return;
        }
        loop {
            lock(&self.painting).insert(day, Painting::Newest);
            if let Err(why) = self.paint_all(day).await {
                debug!("The daily's standings were not repainted: {why:?}");
            }
            {
                let mut painting = lock(&self.painting);
                if painting.get(&day) == Some(&Painting::Newest) {
                    painting.remove(&day);
                    return;
                }
            }
            tokio::time::sleep(BETWEEN_REPAINTS).await;
        }
    }

    async fn paint_all(&self, day: DayId) -> Result<(), Refusal> {
        let Some((view, messages)) = daily::to_repaint(&self.host, day).await? else {
            return Ok(());
        };
        for message in messages {
            let paint = |names| self.paint(&view, message, names);
            // A press of its Play takes it on again.
            if let Err(RestError::Refused { .. }) = NameStyle::full_or_initials(paint).await {
                daily::forget_message(&self.host, day, message.id).await?;
            }
        }
        Ok(())
    }

    async fn paint(
        &self,
        view: &View,
        target: DayMessage,
        names: NameStyle,
    ) -> Result<(), RestError> {
        let message = Message::new(view, self.api.markdown(target.language, names));
        let token = lock(&self.tokens).get(&target.id).cloned();
        if let Some(token) = token.filter(InteractionToken::is_alive)
            && self.api.edit_original(&token, message.clone()).await.is_ok()
        {
            return Ok(());
        }
        self.api.rest.send(message.edit_embed(target.channel, target.id)).await.map(drop)
    }
}
