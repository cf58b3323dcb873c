//! Where every request arrives. What only reads is answered here, beside the loop.

use std::sync::Arc;

use rand::TryRng;
use rand::rngs::SysRng;
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{Notify, mpsc, oneshot};

use super::requests::{Ask, Reply};
use super::runner::{Job, Replier, now};
use super::session::Session;
use super::{Caller, Event, Refusal, Request, Response};
use crate::games::{self, Spec};
use crate::model::commands::{Command, TableChoice, Whom};
use crate::model::{Action, GameId, GuildId, Person, Verb, Version};
use crate::rules::{Illegal, Level, Secret, Setup};
use crate::store::{Found, Reader, SavedGame, Write};
use crate::view::{View, pages};

#[derive(Clone, Debug)]
pub struct HostHandle {
    pub(super) jobs: mpsc::Sender<Job>,
    pub(super) reader: Reader,
    /// Rung when a game ends.
    pub(super) finished: Arc<Notify>,
}

pub(super) async fn off_loop<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Refusal> {
    tokio::task::spawn_blocking(work).await.map_err(|_| Refusal::ShuttingDown)
}

/// Takes a secret for a new game, once the Computer is ready to play it.
async fn prepare(spec: &'static Spec, setup: &Setup) -> Result<Secret, Refusal> {
    if setup.computer == Level::Perfect {
        let setup = setup.clone();
        off_loop(move || (spec.prepare)(&setup)).await?;
    }
    let mut bytes = [0; 32];
    SysRng.try_fill_bytes(&mut bytes).map_err(|_| Refusal::NoRandomness)?;
    Ok(Secret::new(bytes))
}

fn managed(caller: &Caller) -> Result<GuildId, Refusal> {
    let guild = caller.place.guild.ok_or(Refusal::NotInServer)?;
    if caller.rights.manage_server { Ok(guild) } else { Err(Refusal::NotManager) }
}

impl HostHandle {
    /// A move is queued at the first poll, so requests keep the order in which they are started.
    pub async fn serve(&self, caller: Caller, request: Request) -> Result<Response, Refusal> {
        match request {
            Request::Press(Action::Game { game, version, verb }) => {
                self.press(caller, game, version, verb).await
            }
            Request::Submit(Action::Game { game, .. }, text) => {
                self.answer(caller, Ask::Submit(game, text)).await
            }
            Request::Submit(..) => Err(Refusal::UnknownButton),
            Request::Key(typed) => self.answer(caller, Ask::Key(typed)).await,
            // Boxed, so that a move does not carry the state of everything else.
            Request::Press(action) => Box::pin(self.press_on_page(caller, action)).await,
            Request::Command(command) => Box::pin(self.command(caller, command)).await,
        }
    }

    /// Passes on news, waiting for room in the queue.
    pub async fn hear(&self, event: Event) {
        drop(self.jobs.send(Job::Hear(event, None)).await);
    }

    pub async fn set_reachable(&self, reachable: bool) {
        drop(self.jobs.send(Job::Reachable(reachable)).await);
    }

    /// Lets the loop finish what it has accepted, and end.
    pub async fn close(&self) {
        self.reader.close().await;
        drop(self.jobs.send(Job::Close).await);
    }

    async fn submit(&self, job: impl FnOnce(Replier) -> Job) -> Result<Reply, Refusal> {
        let (replier, reply) = oneshot::channel();
        self.jobs.try_send(job(replier)).map_err(|error| match error {
            TrySendError::Full(_) => Refusal::Overloaded,
            TrySendError::Closed(_) => Refusal::ShuttingDown,
        })?;
        reply.await.unwrap_or(Err(Refusal::ShuttingDown))
    }

    pub(super) async fn save(&self, event: Event) -> Result<(), Refusal> {
        self.submit(|replier| Job::Hear(event, Some(replier))).await.map(drop)
    }

    /// `None` if the game that was named is no longer live.
    async fn ask(&self, caller: Caller, ask: Ask) -> Result<Option<Response>, Refusal> {
        Ok(match self.submit(|replier| Job::Ask(Box::new(caller), ask, replier)).await? {
            Reply::Response(answer) => Some(*answer),
            Reply::Hint(play) => {
                Some(Response::Private(off_loop(move || pages::hint(play.as_ref())).await?))
            }
            Reply::NotLive | Reply::Done | Reply::Post(_) | Reply::Update(_) => None,
        })
    }

    async fn answer(&self, caller: Caller, ask: Ask) -> Result<Response, Refusal> {
        self.ask(caller, ask).await?.ok_or(Illegal::Over.into())
    }

    async fn press(
        &self,
        caller: Caller,
        game: GameId,
        version: Version,
        verb: Verb,
    ) -> Result<Response, Refusal> {
        match self.ask(caller.clone(), Ask::Press(game, version, verb.clone())).await? {
            Some(answer) => Ok(answer),
            None => Box::pin(self.press_on_ended(caller, game, verb)).await,
        }
    }

    async fn press_on_ended(
        &self,
        caller: Caller,
        game: GameId,
        verb: Verb,
    ) -> Result<Response, Refusal> {
        let (session, saved) = self.ended(&caller, Some(game)).await?;
        match verb {
            Verb::Review => review(session, saved).await.map(Response::Private),
            Verb::Rematch => {
                let secret = prepare(session.spec, &session.meta.setup).await?;
                self.answer(caller, Ask::Rematch(Box::new(session), secret)).await
            }
            Verb::Forfeit => Ok(Response::Replace(View::remark("That game is already over."))),
            // The board that was pressed is out of date, and nothing newer can follow this one.
            _ => Ok(Response::Update(session.board(u64::MAX))),
        }
    }

    async fn ended(
        &self,
        caller: &Caller,
        game: Option<GameId>,
    ) -> Result<(Session, SavedGame), Refusal> {
        let found = match game {
            Some(game) => self.reader.game(caller.place, game).await?,
            None => self.reader.last_game(caller.place).await?,
        };
        let saved = match found {
            Found::Ended(saved) => *saved,
            Found::Running => return Err(Refusal::StillRunning),
            Found::SetAside => return Err(Refusal::SetAside),
            Found::Nothing => return Err(Refusal::UnknownGame),
        };
        let session =
            |saved: &SavedGame| Session::resume(saved).ok().filter(|session| !session.is_live());
        off_loop(move || Some((session(&saved)?, saved))).await?.ok_or(Refusal::SetAside)
    }

    async fn command(&self, caller: Caller, command: Command) -> Result<Response, Refusal> {
        let user = caller.person.id;
        Ok(match command {
            Command::Open(opening) => {
                let secret = prepare(opening.spec, &opening.setup).await?;
                self.answer(caller, Ask::Open(opening, secret)).await?
            }
            Command::Board => self.answer(caller, Ask::Board).await?,
            Command::Stop => self.answer(caller, Ask::Stop).await?,
            Command::Roll(count) => {
                Response::Public(pages::roll(&caller.person, count, rand::random_range))
            }
            Command::Leaderboard(choice) => {
                Response::Public(self.leaderboard(&caller, choice).await?)
            }
            Command::Stats(player) => Response::Public(self.stats(&caller, player).await?),
            Command::Review(game) => {
                let (session, saved) = self.ended(&caller, game).await?;
                Response::Public(review(session, saved).await?)
            }
            Command::Verify(game) => {
                let (session, saved) = self.ended(&caller, game).await?;
                let outcome = session.outcome().ok_or(Refusal::NothingPlayed)?;
                Response::Public(
                    off_loop(move || pages::proof(session.spec, saved, &outcome)).await?,
                )
            }
            Command::Help(game) => Response::Private(pages::help(game)),
            Command::Export => Response::Private(pages::export(self.reader.export(user).await?)),
            Command::Delete => Response::Private(pages::confirm_erase(user)),
            Command::Clock(time) => {
                managed(&caller)?;
                self.answer(caller, Ask::TurnTime(time)).await?
            }
            Command::Remove(whom) => {
                Response::Private(pages::confirm_remove(&self.find(managed(&caller)?, whom).await?))
            }
            Command::Reset => Response::Private(managed(&caller).map(|_| pages::confirm_reset())?),
        })
    }

    async fn press_on_page(&self, caller: Caller, action: Action) -> Result<Response, Refusal> {
        let user = caller.person.id;
        Ok(Response::Replace(match action {
            Action::Page { game, period, order, page } => {
                let choice = pages::page_choice(&game, &period, &order, page)
                    .ok_or(Refusal::UnknownButton)?;
                self.leaderboard(&caller, choice).await?
            }
            Action::Reroll { owner, .. } | Action::Erase(owner) if owner != user => {
                return Err(Refusal::NotYourButton);
            }
            Action::Reroll { dice, rerolled, index, .. } => {
                pages::reroll(&caller.person, dice, rerolled, index, rand::random_range)
                    .ok_or(Refusal::UnknownButton)?
            }
            Action::Erase(_) => {
                self.save(Event::Erase(user)).await?;
                View::remark("Your data is deleted. Playing again starts a new record.")
            }
            Action::Remove(player) => {
                self.save(Event::Write(Write::Remove(managed(&caller)?, player))).await?;
                View::remark("That player is off this server's leaderboards.")
            }
            Action::Reset => {
                self.save(Event::Write(Write::Reset(managed(&caller)?))).await?;
                View::remark("This server's leaderboards start afresh.")
            }
            Action::Cancel => View::remark("Nothing changed."),
            Action::Game { .. } => return Err(Refusal::UnknownButton),
        }))
    }

    /// Brings the stored name of someone who is on the tables up to date.
    async fn note_name(&self, guild: Option<GuildId>, person: &Person) -> Result<(), Refusal> {
        if self.reader.name(guild, person.id).await?.is_some_and(|name| name != person.name) {
            // An old name is no reason to refuse a table.
            drop(self.save(Event::Write(Write::Rename(guild, person.clone()))).await);
        }
        Ok(())
    }

    async fn leaderboard(&self, caller: &Caller, choice: TableChoice) -> Result<View, Refusal> {
        let guild = caller.place.guild.ok_or(Refusal::NotInServer)?;
        self.note_name(Some(guild), &caller.person).await?;
        let mut tables = Vec::new();
        for (spec, query) in pages::table_queries(choice, guild, caller.person.id, now())
            .map_err(Refusal::Meaningless)?
        {
            tables.push((spec, query, self.reader.table(query).await?));
        }
        Ok(pages::leaderboard(choice, &tables))
    }

    async fn stats(&self, caller: &Caller, player: Option<Person>) -> Result<View, Refusal> {
        let (guild, asker) = (caller.place.guild, &caller.person);
        let player = player.unwrap_or_else(|| asker.clone());
        if guild.is_none() && player.id != asker.id {
            return Err(Refusal::NotInServer);
        }
        self.note_name(guild, asker).await?;
        let mut records = Vec::new();
        for &spec in games::ALL {
            let record = self.reader.record(guild, spec.name, player.id, asker.id).await?;
            records.extend(record.map(|record| (spec, record)));
        }
        Ok(pages::stats(&player.name, &asker.name, &records))
    }

    async fn find(&self, guild: GuildId, whom: Whom) -> Result<Person, Refusal> {
        match whom {
            Whom::Person(Person { id, .. }) => Ok(Person {
                id,
                name: self.reader.name(Some(guild), id).await?.ok_or(Refusal::NoSuchPlayer)?,
            }),
            Whom::Named(name) => match self.reader.named(guild, &name).await?.as_slice() {
                [] => Err(Refusal::NoSuchPlayer),
                [person] => Ok(person.clone()),
                _ => Err(Refusal::AmbiguousName),
            },
        }
    }
}

async fn review(session: Session, saved: SavedGame) -> Result<View, Refusal> {
    let page = move || {
        let play = session.play.as_deref().filter(|play| play.roster().dice_thrown() > 0)?;
        Some(pages::review(session.spec, &saved, play, &session.names()))
    };
    off_loop(page).await?.ok_or(Refusal::NothingPlayed)
}
