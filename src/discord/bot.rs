//! Carries the host's answers and notices to Discord.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use futures_util::future::OptionFuture;
use serenity::all::Permissions;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::timeout_at;
use tracing::debug;

use super::boards::{Boards, MissingAccess, Paint, Reminders};
use super::gateway::{Asked, Gateway, Interaction};
use super::lock;
use super::rest::{Api, InteractionToken, Message, NameStyle, Responder, RestError, code};
use crate::host::{self, Caller, Event, Form, HostHandle, Notice, Ping, Reminder, Response};
use crate::model::{Fault, GameId, GuildId, MessageId, Sleep};
use crate::requests::commands::Suggestion;
use crate::requests::{Answer, Audience, Request};
use crate::text::{Language, Line, say, words};
use crate::view::{View, pages};

/// Leaves a second for the deferral itself to reach Discord.
const DEFER_AFTER: Duration = Duration::from_secs(2);

/// More mentions than this in one message can trip a server's spam filter.
const MOST_PINGED: usize = 50;

pub struct Bot {
    api: Arc<Api>,
    host: HostHandle,
    gateway: Arc<Gateway>,
    boards: Boards,
    reminders: Reminders,
    invite_link: String,
    /// The servers of which the bot is a member.
    guilds: Mutex<HashSet<GuildId>>,
    /// Presses on one page take turns, so that their answers cannot land out of order.
    page_turns: Mutex<HashMap<MessageId, Weak<tokio::sync::Mutex<()>>>>,
}

/// A response whose board, if it has one, is with its writer already.
enum Delivery {
    Answer(GameId, MessageId),
    Reply(Box<Paint>),
    /// In a new message, or with no audience in place of the one pressed.
    Page(Box<View>, Language, Option<Audience>),
    Form(Box<Form>),
}

impl Bot {
    pub fn new(
        api: Arc<Api>,
        host: HostHandle,
        gateway: Arc<Gateway>,
        invite_link: String,
    ) -> Self {
        let (boards, reminders) =
            (Boards::new(api.clone(), host.clone()), Reminders::new(api.clone()));
        Self {
            api,
            host,
            gateway,
            boards,
            reminders,
            invite_link,
            guilds: Mutex::default(),
            page_turns: Mutex::default(),
        }
    }

    /// Passes on news from the gateway.
    pub async fn report(&self, news: Event) {
        match &news {
            Event::GuildJoined(guild) => _ = lock(&self.guilds).insert(*guild),
            Event::GuildRemoved(guild) => _ = lock(&self.guilds).remove(guild),
            Event::GuildsListed(shard, listed) => {
                let mut guilds = lock(&self.guilds);
                guilds.retain(|&guild| !shard.has(guild));
                guilds.extend(listed);
            }
            _ => {}
        }
        self.host.report(news).await;
    }

    pub fn note_late_answer(&self) {
        self.api.note_late_answer();
    }

    fn turns_on(&self, page: MessageId) -> Arc<tokio::sync::Mutex<()>> {
        let mut all = lock(&self.page_turns);
        all.retain(|_, turns| turns.strong_count() > 0);
        let turns = all.get(&page).and_then(Weak::upgrade).unwrap_or_default();
        all.insert(page, Arc::downgrade(&turns));
        turns
    }

    pub async fn respond(&self, interaction: Interaction) {
        let Interaction { mut responder, caller, asked, .. } = interaction;
        // All but a move is boxed, so that a move does not carry its state.
        let request = match asked {
            Asked::Request(request) => request,
            Asked::Refused(view) => {
                return note(
                    self.show(&mut responder, &view, caller.language, Some(Audience::Caller), 0)
                        .await,
                );
            }
            Asked::Suggestions(wanted, typed) => {
                return note(Box::pin(self.suggest(&mut responder, &caller, wanted, &typed)).await);
            }
        };
        let token = responder.token().clone();
        let answer = request.answer();
        let audience =
            if let Answer::NewMessage(audience) = answer { Some(audience) } else { None };
        let page = if answer == Answer::OnPage { caller.message } else { None };
        let turns = page.map(|page| self.turns_on(page));
        let mut serving = std::pin::pin!(async {
            let turn = OptionFuture::from(turns.as_ref().map(|turns| turns.lock())).await;
            (self.serve(&caller, request, &token, interaction.pressed_is_private).await, turn)
        });
        let (delivery, _turn) = match timeout_at(token.issued + DEFER_AFTER, &mut serving).await {
            Ok(served) => served,
            Err(_) => tokio::join!(serving, Box::pin(self.defer(&mut responder, audience))).0,
        };
        let game = match delivery {
            Delivery::Answer(game, pressed) => {
                self.boards.answer(&mut responder, game, pressed).await;
                game
            }
            Delivery::Reply(paint) => {
                let game = paint.board.game;
                Box::pin(self.boards.reply(&mut responder, *paint)).await;
                game
            }
            Delivery::Page(view, language, audience) => {
                let limit = interaction.attachment_limit;
                let showing = self.show(&mut responder, &view, language, audience, limit);
                return note(Box::pin(showing).await);
            }
            Delivery::Form(form) => {
                return note(
                    Box::pin(self.open_form(&mut responder, &form, caller.language)).await,
                );
            }
        };
        let lack = MissingAccess {
            permissions: interaction.missing,
            membership: caller
                .place
                .guild
                .is_some_and(|guild| !lock(&self.guilds).contains(&guild)),
            access: false,
        };
        if let Some(lack) = self.boards.news_of(game, lack) {
            note(Box::pin(self.tell_lack(&token, lack, caller.language)).await);
        }
    }

    /// A board goes to its writer at once, in the host's order, however long a deferral takes.
    async fn serve(
        &self,
        caller: &Caller,
        request: Request,
        token: &InteractionToken,
        pressed_is_private: bool,
    ) -> Delivery {
        let response = host::serve(&self.host, caller, request).await;
        let response = response.unwrap_or_else(|why| Response::private(pages::refusal(why)));
        let (view, audience, is_shared) = match (response, caller.message) {
            (Response::Update(board), Some(pressed)) => {
                return Delivery::Answer(self.boards.offer(board), pressed);
            }
            (Response::Update(board) | Response::Post(board), _) => {
                return Delivery::Reply(self.boards.begin_reply(board, token.clone()).into());
            }
            (Response::Form(form), _) => return Delivery::Form(form.into()),
            (Response::Message(view, audience), _) => {
                (view, Some(audience), audience == Audience::Channel)
            }
            (Response::Replace(view), _) => (view, None, !pressed_is_private),
        };
        let language = match is_shared {
            true => Box::pin(host::shared_language(&self.host, caller)).await,
            false => caller.language,
        };
        Delivery::Page(view.into(), language, audience)
    }

    async fn suggest(
        &self,
        responder: &mut Responder,
        caller: &Caller,
        wanted: Suggestion,
        typed: &str,
    ) -> Result<(), RestError> {
        let suggested = host::suggest(&self.host, caller, wanted, typed).await.unwrap_or_default();
        responder
            .suggest(&self.api, &suggested, self.api.markdown(caller.language, NameStyle::Full))
            .await
    }

    async fn tell_lack(
        &self,
        token: &InteractionToken,
        lack: MissingAccess,
        language: Language,
    ) -> Result<(), RestError> {
        let named = [
            (Permissions::VIEW_CHANNEL, words::PERMISSION_VIEW),
            (Permissions::SEND_MESSAGES, words::PERMISSION_SEND),
            (Permissions::SEND_MESSAGES_IN_THREADS, words::PERMISSION_SEND_IN_THREADS),
            (Permissions::EMBED_LINKS, words::PERMISSION_EMBED),
        ];
        let missing =
            named.into_iter().filter(|(permission, _)| lack.permissions.contains(*permission));
        let view = View::remark(if lack.membership {
            say!(LackMembership, invite = Line::verbatim(&self.invite_link))
        } else if lack.permissions.is_empty() {
            words::LACK_ACCESS.into()
        } else {
            say!(LackPermissions, permissions = Line::list(missing.map(|(_, name)| name.into())))
        });
        self.api
            .follow_up(
                token,
                Message::new(&view, self.api.markdown(language, NameStyle::Full)),
                Audience::Caller,
            )
            .await
            .map(drop)
    }

    async fn defer(&self, responder: &mut Responder, audience: Option<Audience>) {
        note(match audience {
            Some(audience) => responder.think(&self.api, audience).await,
            None => responder.acknowledge(&self.api).await,
        });
    }

    /// Sends a view in a new message, or with no `audience` in place of the one pressed.
    async fn show(
        &self,
        responder: &mut Responder,
        view: &View,
        language: Language,
        audience: Option<Audience>,
        attachment_limit: usize,
    ) -> Result<(), RestError> {
        // An upload can take longer than the three seconds.
        if view.attachment.is_some() && responder.is_unanswered() {
            self.defer(responder, audience).await;
        }
        let mut names = NameStyle::Full;
        loop {
            let message = Message::with_attachment(
                view,
                self.api.markdown(language, names),
                attachment_limit,
            );
            let sent = match audience {
                Some(audience) => responder.reply(&self.api, message, audience).await.map(drop),
                None => responder.replace(&self.api, message).await,
            };
            match sent {
                Err(error) if error.is_automod() && names == NameStyle::Full => {
                    names = NameStyle::Initials
                }
                sent => return sent,
            }
        }
    }

    async fn open_form(
        &self,
        responder: &mut Responder,
        form: &Form,
        language: Language,
    ) -> Result<(), RestError> {
        if responder.is_unanswered() {
            return responder
                .open_form(&self.api, form, self.api.markdown(language, NameStyle::Full))
                .await;
        }
        self.show(
            responder,
            &pages::refusal(Fault::Overloaded),
            language,
            Some(Audience::Caller),
            0,
        )
        .await
    }

    /// Ends once the host has, and all its notices are shown.
    pub async fn show_notices(self: Arc<Self>, mut notices: mpsc::UnboundedReceiver<Notice>) {
        let mut showing = JoinSet::new();
        while let Some(notice) = notices.recv().await {
            while showing.try_join_next().is_some() {}
            let bot = self.clone();
            match notice {
                Notice::Paint(board) => {
                    // Offered at once, so that a newer board replaces it while it waits its turn.
                    let game = self.boards.offer(*board);
                    showing.spawn(async move { bot.boards.repaint(game).await });
                }
                Notice::Remind(reminder) => {
                    showing.spawn(async move { bot.remind(reminder).await });
                }
                Notice::Unremind(channel, message) => {
                    showing.spawn(async move { bot.reminders.remove(channel, message).await });
                }
                Notice::Ping(ping) => {
                    showing.spawn(async move { bot.ping(*ping).await });
                }
                Notice::Probe => self.gateway.probe(),
                Notice::Woken(game) => self.boards.woken(game),
                Notice::Forget(game) => self.boards.forget(game),
            }
        }
        while showing.join_next().await.is_some() {}
    }

    async fn ping(&self, Ping { contest, channel, view, language }: Ping) {
        let mut groups: Vec<&[_]> = view.notify.chunks(MOST_PINGED).collect();
        groups.resize(groups.len().max(1), &[]);
        for group in groups {
            let view = View { notify: group.to_vec(), ..view.clone() };
            let post = |names| {
                self.api.post(channel, Message::new(&view, self.api.markdown(language, names)))
            };
            let mut sent = post(NameStyle::Full).await;
            if sent.as_ref().is_err_and(|error| error.code() == Some(code::AUTOMOD)) {
                sent = post(NameStyle::Initials).await;
            }
            if sent.is_err_and(|error| error.code().is_some()) {
                return self.host.report(Event::OutOfReach(contest, Sleep::Unseen)).await;
            }
        }
    }

    async fn remind(&self, reminder: Reminder) {
        match self.reminders.send(reminder, self.boards.token(reminder.game)).await {
            Ok(message) => self.host.report(Event::Reminded(reminder, message)).await,
            Err(error) => {
                debug!("No reminder went out in game {}: {error}", reminder.game);
                let why = match error.code() {
                    None | Some(code::AUTOMOD) => return,
                    Some(code::THREAD_ARCHIVED) => Sleep::Archived,
                    Some(code::THREAD_LOCKED) => Sleep::Locked,
                    Some(_) => Sleep::Unseen,
                };
                self.host.report(Event::OutOfReach(reminder.game, why)).await;
            }
        }
    }
}

fn note(delivered: Result<(), RestError>) {
    if let Err(error) = delivered {
        debug!("An answer was not delivered: {error}");
    }
}
