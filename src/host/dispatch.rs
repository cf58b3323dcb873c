//! Where every request arrives, and is sent to the loop or to the database.

use rand::TryRng;
use rand::rngs::SysRng;
use tracing::warn;

use super::handle::off_loop;
use super::{Caller, HostHandle, Request, Response, contests, events, reads, requests};
use crate::games::Spec;
use crate::model::{GameId, GuildId, Refusal, UserId, Version};
use crate::requests::commands::{self, Command, Invocation};
use crate::requests::{Action, ContestVerb, Verb};
use crate::rules::{Level, Secret, Setup};
use crate::store::{self, Write};
use crate::text::words;
use crate::view::board::board;
use crate::view::{View, pages};

/// A move is queued at the first poll, so requests keep the order in which they are started.
pub async fn serve(
    host: &HostHandle,
    caller: Caller,
    request: Request,
) -> Result<Response, Refusal> {
    let served = match request {
        Request::Press(Action::Game { game, version, verb }) => {
            press(host, caller, game, version, verb).await
        }
        Request::Submit(Action::Game { game, .. }, text) => {
            host.play(caller, move |live, caller| requests::submit(live, caller, game, &text)).await
        }
        Request::Press(Action::Run { game, version, verb }) => {
            match host
                .play(caller, move |live, caller| {
                    contests::press_in_run(live, caller, game, version, &verb)
                })
                .await
            {
                Err(Refusal::NotLive) => Err(Refusal::AlreadyPlayed),
                answered => answered,
            }
        }
        Request::Submit(..) => Err(Refusal::UnknownButton),
        Request::Key(typed) => {
            host.play(caller, move |live, caller| requests::key(live, caller, &typed)).await
        }
        // Boxed, so that a move does not carry the state of everything else.
        Request::Press(action) => Box::pin(press_on_page(host, caller, action)).await,
        Request::Command(asked) => Box::pin(command(host, caller, asked)).await,
    };
    if let Err(Refusal::NotRead(why)) = &served {
        warn!("The database could not be read, because {why}.");
    }
    served
}

async fn press(
    host: &HostHandle,
    caller: Caller,
    game: GameId,
    version: Version,
    verb: Verb,
) -> Result<Response, Refusal> {
    let (presser, pressed) = (caller.clone(), verb.clone());
    let answered = if verb == Verb::Hint {
        Box::pin(hint(host, presser, game)).await
    } else {
        host.play(presser, move |live, caller| {
            requests::press(live, caller, game, version, &pressed)
        })
        .await
    };
    match answered {
        Err(Refusal::NotLive) => Box::pin(press_on_ended(host, caller, game, verb)).await,
        answered => answered,
    }
}

async fn hint(host: &HostHandle, caller: Caller, game: GameId) -> Result<Response, Refusal> {
    let position = host.apply(move |live| requests::position_for_hint(live, &caller, game)).await?;
    off_loop(move || pages::hint(position.as_ref())).await.map(Response::Private)
}

async fn press_on_ended(
    host: &HostHandle,
    caller: Caller,
    game: GameId,
    verb: Verb,
) -> Result<Response, Refusal> {
    if verb == Verb::Rematch {
        return rematch(host, caller, game).await;
    }
    let ended = reads::ended_game(host, &caller, Some(game)).await?;
    match verb {
        Verb::Review => reads::review(ended, pages::review).await.map(Response::Private),
        Verb::Details => reads::review(ended, pages::review_details).await.map(Response::Private),
        Verb::Verify => reads::proof(ended).await.map(Response::Private),
        Verb::Forfeit | Verb::JoinFromList | Verb::ShowFromList | Verb::StopFromList => {
            Ok(Response::Replace(View::remark(words::ILLEGAL_OVER)))
        }
        // The board that was pressed is out of date, and nothing newer can follow this one.
        _ => Ok(Response::Update(board(&ended.session, u64::MAX))),
    }
}

/// The players are read from the database, and read again if anyone was erased meanwhile.
async fn rematch(host: &HostHandle, caller: Caller, game: GameId) -> Result<Response, Refusal> {
    loop {
        let erasures = host.apply(|live| Ok(live.erasures())).await?;
        let previous = reads::ended_game(host, &caller, Some(game)).await?.session;
        let secret = prepare(previous.spec, &previous.meta.setup).await?;
        let opened =
            host.play(caller.clone(), move |live, caller| match live.erasures() == erasures {
                true => requests::rematch(live, caller, &previous, secret),
                false => Err(Refusal::Outdated),
            });
        match opened.await {
            Err(Refusal::Outdated) => {}
            opened => return opened,
        }
    }
}

async fn command(host: &HostHandle, caller: Caller, command: Command) -> Result<Response, Refusal> {
    let user = caller.person.id;
    Ok(match command {
        Command::Open(opening) => {
            let secret = prepare(opening.spec, &opening.setup).await?;
            host.play(caller, move |live, caller| requests::open(live, caller, *opening, secret))
                .await?
        }
        Command::Board(game) => {
            host.play(caller, move |live, caller| requests::show_board(live, caller, game)).await?
        }
        Command::Stop(game) => {
            host.play(caller, move |live, caller| requests::stop(live, caller, game)).await?
        }
        Command::Roll(count) => {
            Response::Public(pages::roll(&caller.person, count, rand::random_range))
        }
        Command::Leaderboard(choice) => {
            Response::Public(reads::leaderboard(host, &caller, choice).await?)
        }
        Command::Stats(player) => Response::Public(
            reads::stats(host, &caller, player.unwrap_or_else(|| caller.person.clone()), None)
                .await?,
        ),
        Command::Review(game) => Response::Public(
            reads::review(reads::ended_game(host, &caller, game).await?, pages::review).await?,
        ),
        Command::Verify(game) => {
            Response::Public(reads::proof(reads::ended_game(host, &caller, game).await?).await?)
        }
        Command::Help(game) => Response::Private(game.map_or_else(pages::help, pages::rules)),
        Command::Export => Response::Private(reads::export(host, &caller).await?),
        Command::Delete => Response::Private(pages::confirm_erase(user)),
        Command::Settings(setting) => {
            let guild = managed(&caller)?;
            let settings =
                host.apply(move |live| requests::configure(live, guild, setting)).await?;
            Response::Private(pages::settings(&settings, &[]))
        }
        Command::Daily => {
            let (last, secret) = (reads::last_daily(host, caller.place).await?, new_secret()?);
            host.play(caller, move |live, caller| contests::daily(live, caller, last, secret))
                .await?
        }
        Command::Tournament { spec, heats } => {
            let secret = new_secret()?;
            host.play(caller, move |live, caller| {
                contests::tournament(live, caller, spec, heats, secret)
            })
            .await?
        }
        Command::DailyLeaderboard(period) => {
            Response::Public(reads::daily_table(host, &caller, period, 0).await?)
        }
        Command::Overview => Response::Private(reads::overview(host, managed(&caller)?).await?),
        Command::Remove(whom) => Response::Private(pages::confirm_remove(
            &reads::player(host, managed(&caller)?, whom).await?,
        )),
        Command::Reset => Response::Private(managed(&caller).map(|_| pages::confirm_reset())?),
    })
}

async fn press_on_page(
    host: &HostHandle,
    caller: Caller,
    action: Action,
) -> Result<Response, Refusal> {
    let user = caller.person.id;
    Ok(Response::Replace(match action {
        Action::Page(choice, owner) => {
            return Ok(in_place_for(
                owner.unwrap_or(user),
                user,
                reads::leaderboard(host, &caller, choice).await?,
            ));
        }
        Action::Stats { player, game, owner } => {
            let player = reads::person(host, caller.place.guild, player).await?;
            return Ok(in_place_for(owner, user, reads::stats(host, &caller, player, game).await?));
        }
        Action::DailyPage(period, page, owner) => {
            return Ok(in_place_for(
                owner,
                user,
                reads::daily_table(host, &caller, period, page).await?,
            ));
        }
        Action::Contest(id, verb) => return press_on_contest(host, caller, id, verb).await,
        Action::Rules(spec) => return Ok(Response::Private(pages::rules(spec))),
        Action::Commands => return Ok(Response::Private(pages::commands())),
        Action::Play(spec) => {
            let bare = Invocation { name: spec.name.to_owned(), ..Invocation::default() };
            return command(host, caller, commands::parse(&bare, user)?).await;
        }
        Action::Reroll { owner, .. } | Action::Erase(owner) if owner != user => {
            return Err(Refusal::NotYourButton);
        }
        Action::Reroll { mut dice, mut rerolled, index, .. } => {
            let mut recent = host.rolls.lock().await;
            let (dice, rerolled) = match caller.message {
                Some(message) => recent.current(message, (dice, rerolled), super::now()),
                None => (&mut dice, &mut rerolled),
            };
            pages::reroll(&caller.person, dice, rerolled, index, rand::random_range)
                .ok_or(Refusal::UnknownButton)?
        }
        Action::Erase(_) => {
            let _turn = host.erasing.lock().await;
            host.apply(move |live| {
                events::erase(live, user);
                Ok(())
            })
            .await?;
            View::remark(words::ERASE_DONE)
        }
        Action::Remove(player) => {
            host.write(Write::Remove(managed(&caller)?, player)).await?;
            View::remark(words::REMOVE_DONE)
        }
        Action::Reset => {
            host.write(Write::Reset(managed(&caller)?)).await?;
            View::remark(words::RESET_DONE)
        }
        Action::Cancel => View::remark(words::NOTHING_CHANGED),
        Action::Game { .. } | Action::Run { .. } => return Err(Refusal::UnknownButton),
    }))
}

async fn press_on_contest(
    host: &HostHandle,
    caller: Caller,
    id: GameId,
    verb: ContestVerb,
) -> Result<Response, Refusal> {
    let streak = match verb {
        ContestVerb::Yesterday => {
            return reads::yesterday(host, &caller, id).await.map(Response::Private);
        }
        ContestVerb::PlayDaily => {
            store::contests::streak_before(&host.reader, caller.person.id, id).await?
        }
        _ => 0,
    };
    match host
        .play(caller.clone(), move |live, caller| contests::press(live, caller, id, verb, streak))
        .await
    {
        Err(Refusal::NotLive) if verb == ContestVerb::MyPlace => {
            reads::final_place(host, &caller, id).await.map(Response::Private)
        }
        answered => answered,
    }
}

/// Someone else's tap gives them a copy, and leaves the owner's page alone.
fn in_place_for(owner: UserId, presser: UserId, page: View) -> Response {
    if owner == presser { Response::Replace(page) } else { Response::Private(page) }
}

/// Takes a secret for a new game, once the Computer is ready to play it.
async fn prepare(spec: &'static Spec, setup: &Setup) -> Result<Secret, Refusal> {
    if setup.computer == Level::Perfect {
        let setup = setup.clone();
        off_loop(move || (spec.prepare)(&setup)).await?;
    }
    new_secret()
}

fn new_secret() -> Result<Secret, Refusal> {
    let mut bytes = [0; 32];
    SysRng.try_fill_bytes(&mut bytes).map_err(|_| Refusal::NoRandomness)?;
    Ok(Secret::new(bytes))
}

fn managed(caller: &Caller) -> Result<GuildId, Refusal> {
    let guild = caller.place.guild.ok_or(Refusal::NotInServer)?;
    if caller.rights.manage_server { Ok(guild) } else { Err(Refusal::NotManager) }
}
