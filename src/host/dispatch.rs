//! Routes each request, once: to the loop if it may change a game, and else to the database.

use tracing::warn;

use super::handle::{Lookup, off_loop};
use super::secrets::new_secret;
use super::{
    Caller, HostHandle, Response, buttons, daily, data, ended, glances, look_back, puzzles, reads,
    rolls, tables, tournaments,
};
use crate::games::Spec;
use crate::model::{Fault, GameRef, Mistake, Opening, Refusal, UserId, Version};
use crate::requests::commands::Command;
use crate::requests::{Action, BoardVerb, EndedVerb, Page, PromptVerb, Request, Verb};
use crate::rules::{Illegal, Level, Secret, Setup};
use crate::text::words;
use crate::view::{View, pages};

type Served = Result<Response, Refusal>;

/// A move is queued at the first poll, so moves keep the order in which they are started.
pub async fn serve(host: &HostHandle, caller: &Caller, request: Request) -> Served {
    let served = match request {
        Request::Command(command) => run_command(host, caller, command).await,
        Request::Press(action) => press(host, caller, action).await,
        Request::Submit(game, typed) => submit(host, caller, game, typed).await,
        Request::Key(typed) => {
            host.play(caller, move |live, caller| tables::key(live, caller, &typed)).await
        }
    };
    if let Err(Refusal::Fault(Fault::NotRead(why))) = &served {
        warn!("The database could not be read, because {why}.");
    }
    served
}

async fn run_command(host: &HostHandle, caller: &Caller, command: Command) -> Served {
    let audience = command.audience();
    let page = match command {
        Command::Open(opening) => return open(host, caller, *opening).await,
        // A group has no standings, since each person there has a day of their own.
        Command::Daily if caller.place.is_group() => return daily::play(host, caller, None).await,
        Command::Daily => return daily::standings(host, caller).await,
        Command::Tournament { game, heats } => {
            return tournaments::serve_command(host, caller, game, heats).await;
        }
        Command::Board(game) => {
            return host
                .play(caller, move |live, caller| tables::show_board(live, caller, game))
                .await;
        }
        Command::Stop(game) => {
            return host.play(caller, move |live, caller| tables::stop(live, caller, game)).await;
        }
        Command::Games => {
            host.ask(caller, |live, caller| Ok(tables::own_games(live, caller))).await?
        }
        Command::Puzzle(game) => puzzles::set(host, caller, game).await?,
        Command::Roll(count) => pages::roll(&caller.person, &rolls::roll(count)),
        Command::Leaderboard(choice) => reads::leaderboard(host, caller, choice).await?,
        Command::CompetitionLeaderboard(competition, period) => {
            reads::competition_leaderboard(host, caller, competition, period, 0).await?
        }
        Command::Stats(player) => {
            let player = player.unwrap_or_else(|| caller.person.clone());
            reads::stats(host, caller, player, None).await?
        }
        Command::Review(game) => {
            let language = reads::shared_language(host, caller).await;
            look_back::review(host, caller, game, language).await?
        }
        Command::Verify(game) => look_back::proof(host, caller, game).await?,
        Command::Help(game) => game.map_or_else(|| pages::help(caller.place), pages::rules),
        Command::Export => data::export(host, caller).await?,
        Command::Delete => pages::confirm_erase(caller.person.id),
        Command::Settings(setting) => {
            let settings =
                host.ask(caller, |live, caller| tables::configure(live, caller, setting)).await?;
            pages::settings(&settings, Vec::new(), &[], host.clock.now())
        }
        Command::PostDaily { hour, ping } => daily::start_posting(host, caller, hour, ping).await?,
        Command::StopPostingDaily => daily::stop_posting(host, caller).await?,
        Command::Overview => reads::overview(host, caller.managed_guild()?).await?,
        Command::Remove(whom) => {
            pages::confirm_remove(&reads::player(host, caller.managed_guild()?, whom).await?)
        }
        Command::Reset => {
            caller.managed_guild()?;
            pages::confirm_reset()
        }
    };
    Ok(Response::Message(page, audience))
}

async fn press(host: &HostHandle, caller: &Caller, action: Action) -> Served {
    match action {
        Action::Game { game, version, verb } => match verb {
            Verb::Board(verb) => press_on_board(host, caller, game, version, verb).await,
            Verb::Hint => glances::hint(host, caller, game).await,
            Verb::Sheet => glances::sheet(host, caller, game).await,
            Verb::Prompt(verb) => answer_prompt(host, caller, game, verb).await,
            Verb::Ended(verb) => press_after_game(host, caller, game, verb).await,
            Verb::Retry(verb) => {
                ended::retry(ended::pressed(host, caller, game).await?, caller, verb).await
            }
        },
        Action::Run { game, version, tap } => {
            tournaments::serve_tap(host, caller, game, version, tap).await
        }
        Action::Tournament(id, verb) => tournaments::serve_press(host, caller, id, verb).await,
        Action::TournamentReview(id) => {
            let number = buttons::stored(host, caller, id).await?;
            look_back::review(host, caller, Some(number), caller.language)
                .await
                .map(Response::private)
        }
        Action::TournamentRematch(id) => tournaments::serve_rematch(host, caller, id).await,
        Action::PlayDaily => daily::play(host, caller, None).await,
        Action::Day(day, verb) => daily::press(host, caller, day, verb).await,
        Action::Puzzle(game, verb) => puzzles::press(host, caller, game, verb).await,
        Action::Page { page, owner } => turn_page(host, caller, page, owner).await,
        Action::Rules(spec) => Ok(Response::private(pages::rules(spec))),
        Action::TournamentRules(game) => Ok(Response::private(pages::tournament_rules(game))),
        Action::Commands => Ok(Response::private(pages::commands(caller.place))),
        Action::ManagerCommands => Ok(Response::private(pages::manager_commands())),
        Action::Play(spec) => {
            let secret = new_secret()?;
            host.play(caller, move |live, caller| tables::try_game(live, caller, spec, secret))
                .await
        }
        Action::OpenTournament(game) => {
            tournaments::serve_command(host, caller, game, game.run.heats).await
        }
        Action::Reroll { owner, .. } if owner != caller.person.id => {
            Err(Mistake::NotYourButton.into())
        }
        Action::Reroll { dice, index, .. } => {
            let dice =
                host.rolls.lock().await.reroll(caller.message, dice, index, host.clock.now())?;
            Ok(Response::Replace(pages::roll(&caller.person, &dice)))
        }
        Action::Confirm(confirmation) => {
            data::confirm(host, caller, confirmation).await.map(Response::Replace)
        }
    }
}

async fn open(host: &HostHandle, caller: &Caller, opening: Opening) -> Served {
    let secret = prepare(opening.spec, &opening.setup).await?;
    host.play(caller, move |live, caller| tables::open(live, caller, opening, secret)).await
}

async fn press_on_board(
    host: &HostHandle,
    caller: &Caller,
    game: GameRef,
    version: Version,
    verb: BoardVerb,
) -> Served {
    let pressed = host.play_in(caller, game, move |live, caller| {
        tables::press(live, caller, game.id, version, &verb)
    });
    match pressed.await? {
        Lookup::Here(response) => Ok(response),
        Lookup::Elsewhere => ended::final_board(host, caller, game).await,
    }
}

async fn submit(host: &HostHandle, caller: &Caller, game: GameRef, typed: String) -> Served {
    let submitted = host
        .play_in(caller, game, move |live, caller| tables::submit(live, caller, game.id, &typed));
    match submitted.await? {
        Lookup::Here(response) => Ok(response),
        Lookup::Elsewhere => Err(Illegal::Over.into()),
    }
}

async fn answer_prompt(
    host: &HostHandle,
    caller: &Caller,
    game: GameRef,
    verb: PromptVerb,
) -> Served {
    let answered = host.play_in(caller, game, move |live, caller| {
        tables::answer_prompt(live, caller, game.id, verb)
    });
    match answered.await? {
        Lookup::Here(response) => Ok(response),
        Lookup::Elsewhere => {
            buttons::stored(host, caller, game).await?;
            Ok(Response::Replace(View::remark(words::ILLEGAL_OVER)))
        }
    }
}

async fn press_after_game(
    host: &HostHandle,
    caller: &Caller,
    game: GameRef,
    verb: EndedVerb,
) -> Served {
    let find = || ended::pressed(host, caller, game);
    let page = match verb {
        EndedVerb::Rematch => return rematch(host, caller, game).await,
        EndedVerb::Review => {
            ended::review(find().await?, caller, caller.language, pages::review).await?
        }
        EndedVerb::Details => {
            ended::review(find().await?, caller, caller.language, pages::review_details).await?
        }
        EndedVerb::Verify => ended::proof(find().await?).await?,
    };
    Ok(Response::private(page))
}

/// The players are read from the database, and read again if anyone was erased meanwhile.
async fn rematch(host: &HostHandle, caller: &Caller, game: GameRef) -> Served {
    loop {
        let erasures = host.apply(|live| Ok(live.erasures())).await?;
        let previous = ended::pressed(host, caller, game).await?.session;
        let secret = prepare(previous.spec, &previous.meta.setup).await?;
        let opened = host.play_if(
            caller,
            move |live, _| live.erasures() == erasures,
            move |live, caller| tables::rematch(live, caller, &previous, secret),
        );
        if let Lookup::Here(response) = opened.await? {
            return Ok(response);
        }
    }
}

/// Someone else's tap gives them a copy, and leaves the owner's page alone.
async fn turn_page(
    host: &HostHandle,
    caller: &Caller,
    page: Page,
    owner: Option<UserId>,
) -> Served {
    let view = match page {
        Page::Leaderboard(choice) => reads::leaderboard(host, caller, choice).await?,
        Page::Competition(competition, period, page) => {
            reads::competition_leaderboard(host, caller, competition, period, page).await?
        }
        Page::Stats { player, game } => {
            let player = reads::person(host, caller.place.guild(), player).await?;
            reads::stats(host, caller, player, game).await?
        }
    };
    let is_owner = owner.is_none_or(|owner| owner == caller.person.id);
    Ok(if is_owner { Response::Replace(view) } else { Response::private(view) })
}

/// Takes a secret for a new game, once the Computer is ready to play it.
async fn prepare(spec: &'static Spec, setup: &Setup) -> Result<Secret, Refusal> {
    if setup.computer == Level::Perfect {
        let options = setup.options.clone();
        off_loop(move || (spec.prepare)(&options)).await?;
    }
    new_secret()
}
