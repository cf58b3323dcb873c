//! What people and clocks do to dailies, tournaments and their runs. Pure.

use super::live::LiveGames;
use super::requests::{self, Staged};
use super::{Caller, Event, Notice, Ping, Response};
use crate::games::{Spec, run};
use crate::model::contest::{Contest, Format, Run, Status};
use crate::model::{
    Clock, ContestVerb, GameId, GameMeta, Identity, Lobby, Moment, Place, Player, Refusal, Session,
    UserId, Verb, Version, Wait,
};
use crate::rules::{Closing, Illegal, Secret};
use crate::view::board::board;
use crate::view::{Block, Link, View, contest as view, say, words};

/// Changes a copy of an open contest, and stages the copy only if `change` succeeds.
fn edit(
    live: &mut LiveGames,
    id: GameId,
    change: impl FnOnce(&mut Contest) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let mut contest =
        live.contests.get(id).filter(|contest| contest.is_open()).ok_or(Illegal::Over)?.clone();
    change(&mut contest)?;
    live.contests.stage(contest);
    Ok(())
}

fn amend(live: &mut LiveGames, id: GameId, change: impl FnOnce(&mut Contest)) {
    // News of a contest that is gone means nothing.
    let _ = edit(live, id, |contest| {
        change(contest);
        Ok(())
    });
}

/// The terminal shows a contest only when it is asked to.
fn repaint(live: &mut LiveGames, id: GameId) {
    if live.has_clocks() && live.contests.get(id).is_some_and(|contest| contest.message.is_some()) {
        live.notify(Notice::Paint(id));
    }
}

/// A daily belongs to its whole server, and anything else to its channel.
fn is_in(contest: &Contest, place: Place) -> bool {
    contest.place.guild == place.guild
        && (contest.place.channel == place.channel
            || (contest.day().is_some() && place.guild.is_some()))
}

/// The contest, if it is here and still open. A daily that is overdue closes now.
fn open_here<'a>(live: &'a mut LiveGames, caller: &Caller, id: GameId) -> Option<&'a Contest> {
    if matches!(live.contests.get(id)?.format, Format::Daily { closes_at, .. } if Moment(closes_at) <= live.now())
    {
        end(live, id, Status::Finished);
    }
    live.contests.get(id).filter(|contest| contest.is_open() && is_in(contest, caller.place))
}

pub fn tournament_in(live: &LiveGames, place: Place) -> Option<GameId> {
    live.contests.ids_where(|contest| contest.day().is_none() && is_in(contest, place)).pop()
}

pub fn daily(live: &mut LiveGames, caller: &Caller, secret: Secret) -> Staged {
    let known = live
        .contests
        .ids_where(|contest| contest.day().is_some() && is_in(contest, caller.place))
        .pop();
    let mut contest = match known.and_then(|id| open_here(live, caller, id)) {
        Some(contest) => contest.clone(),
        None => {
            let zone = live.settings(caller.place.guild).zone;
            let contest = Contest::daily(live.take_id(), caller.place, &zone, secret, live.now())
                .ok_or(Refusal::Crashed)?;
            Contest { opener: Some(caller.person.clone()), ..contest }
        }
    };
    contest.place = caller.place;
    contest.language = caller.shared_language(&live.settings(caller.place.guild));
    let response = if live.has_clocks() {
        Response::Post(contest.id)
    } else {
        Response::Public(view::board(&contest, 0).view)
    };
    live.contests.stage(contest);
    Ok(response)
}

pub fn tournament(
    live: &mut LiveGames,
    caller: &Caller,
    spec: &'static Spec,
    heats: u32,
    secret: Secret,
) -> Staged {
    if caller.place.guild.is_none() || !live.has_clocks() {
        return Err(Refusal::TournamentNeedsServer);
    } else if tournament_in(live, caller.place).is_some() {
        return Err(Refusal::TournamentRunning);
    }
    let mut contest =
        Contest::tournament(live.take_id(), caller.place, spec, heats, secret, live.now());
    contest.opener = Some(caller.person.clone());
    contest.language = caller.shared_language(&live.settings(caller.place.guild));
    contest.join(&caller.person, 0)?;
    contest.wind(live.now());
    let id = contest.id;
    live.contests.stage(contest);
    Ok(Response::Post(id))
}

/// `streak` is the caller's, in case this is their first press of today's Play.
pub fn press(
    live: &mut LiveGames,
    caller: &Caller,
    id: GameId,
    verb: ContestVerb,
    streak: u32,
) -> Staged {
    let (person, now) = (&caller.person, live.now());
    let contest = open_here(live, caller, id).ok_or(match verb {
        ContestVerb::PlayDaily => Refusal::DayOver,
        ContestVerb::PlayHeat(_) => Refusal::HeatOver,
        _ => Refusal::NotLive,
    })?;
    let (heat, count, is_daily) = (contest.heat, contest.entrants.len(), contest.day().is_some());
    let is_opener = contest.opener.as_ref().is_some_and(|opener| opener.id == person.id);
    if contest.salt.is_none() || (contest.is_asleep && caller.locked != Some(true)) {
        amend(live, id, |contest| {
            contest.shown_in(caller.message);
            contest.is_asleep = false;
            contest.wind(now);
        });
    }
    match verb {
        ContestVerb::PlayDaily if is_daily => return play(live, caller, id, streak),
        _ if is_daily => return Err(Refusal::UnknownButton),
        ContestVerb::PlayHeat(pressed) if pressed == heat && heat > 0 => {
            return play(live, caller, id, 0);
        }
        ContestVerb::PlayHeat(_) => return Err(Refusal::HeatOver),
        ContestVerb::MyPlace => {
            return view::own_place(live.contests.get(id).ok_or(Illegal::Over)?, person.id)
                .map(Response::Private);
        }
        ContestVerb::Stop => return stop(live, caller, id),
        ContestVerb::Join => edit(live, id, |contest| {
            contest.join(person, 0)?;
            contest
                .clock
                .iter_mut()
                .filter(|clock| clock.wait == Wait::Lobby)
                .for_each(Clock::extend);
            Ok(())
        })?,
        ContestVerb::Leave | ContestVerb::Start if heat > 0 => return Err(Refusal::AlreadyStarted),
        ContestVerb::Leave => edit(live, id, |contest| {
            contest.entrant(person.id).ok_or(Refusal::Spectator)?;
            contest.remove(person.id);
            if contest.entrants.is_empty() {
                contest.status = Status::Closed(Closing::CalledOff);
            }
            Ok(())
        })?,
        ContestVerb::Start if !is_opener => return Err(Refusal::NotOpener),
        ContestVerb::Start if count < 2 => return Err(Refusal::TournamentTooFew),
        ContestVerb::Start => next_heat(live, id),
        ContestVerb::PlayDaily | ContestVerb::Yesterday => return Err(Refusal::UnknownButton),
    }
    if verb == ContestVerb::Join && heat > 0 {
        repaint(live, id);
        return Ok(Response::Private(View::remark(words::TOURNAMENT_JOINED_LATE)));
    }
    Ok(Response::Update(id))
}

pub fn stop(live: &mut LiveGames, caller: &Caller, id: GameId) -> Staged {
    let opener = live.contests.get(id).and_then(|contest| contest.opener.as_ref());
    if !caller.rights.manage_messages && opener.is_none_or(|opener| opener.id != caller.person.id) {
        return Err(Refusal::MayNotStop);
    }
    end(live, id, Status::Closed(Closing::Stopped));
    Ok(Response::Public(View::remark(say!(StoppedGame, name = &caller.person.name))))
}

/// Starts the caller's run of the open heat, or shows it again.
fn play(live: &mut LiveGames, caller: &Caller, id: GameId, streak: u32) -> Staged {
    let person = &caller.person;
    let mut contest = live.contests.get(id).ok_or(Illegal::Over)?.clone();
    if contest.entrant(person.id).is_none() {
        contest.join(person, streak)?;
        if contest.day().is_none() {
            live.contests.stage(contest);
            repaint(live, id);
            return Ok(Response::Private(View::remark(words::TOURNAMENT_JOINED_LATE)));
        }
    }
    let (heat, spec, secret, salt) =
        (contest.heat, contest.spec, contest.secret, contest.heat_salt());
    let entrant = contest
        .entrant_mut(person.id)
        .filter(|entrant| entrant.first_heat <= heat)
        .ok_or(Refusal::NextHeat)?;
    let game = match entrant.run(heat).map(|run| GameId(run.game)) {
        Some(game) if live.session(game).is_ok_and(Session::is_live) => game,
        Some(_) => return Err(Refusal::AlreadyPlayed),
        None => {
            if !live.has_clocks() {
                super::seating::may_take_a_table(live, caller)?;
            }
            let players = vec![Player::new(Identity::Person(person.clone()))];
            let meta = GameMeta::new(
                live.take_id(),
                caller.place,
                run::setup(spec),
                secret,
                person,
                players,
            );
            let session = Session::open(
                spec,
                GameMeta { salt: Some(salt), contest: Some(id), ..meta },
                Lobby::Invitation,
                None,
            )?;
            entrant.runs.push(Run { heat, game: session.meta.id.0, result: None });
            live.contests.stage(contest);
            live.add(session)
        }
    };
    Ok(if live.has_clocks() {
        Response::Private(board(live.session(game)?, 0).view)
    } else {
        Response::Post(game)
    })
}

/// A press on a run's private board.
pub fn press_in_run(
    live: &mut LiveGames,
    caller: &Caller,
    game: GameId,
    version: Version,
    verb: &Verb,
) -> Staged {
    let id =
        live.session(game).ok().and_then(|session| session.meta.contest).ok_or(Refusal::NotLive)?;
    let is_daily = open_here(live, caller, id).ok_or(Refusal::NotLive)?.day().is_some();
    let session = live.session(game)?;
    session.seat(caller.person.id)?;
    if version == session.version() && session.is_live() {
        live.edit(game, |session| requests::move_or_pick(session, &caller.person, verb))?;
    }
    let session = live.session(game)?;
    let mut shown = board(session, 0).view;
    if let Some(result) = (is_daily && !session.is_live()).then(|| session.run_result()).flatten() {
        shown.blocks.insert(1, Block::Text(view::marks(&result)));
    }
    Ok(Response::Replace(shown))
}

/// Takes the result of every run that ended in this batch, and closes a heat that all have played.
pub fn collect_results(live: &mut LiveGames) {
    for id in record_results(live) {
        let is_complete = |contest: &Contest| {
            contest.day().is_none()
                && contest.field().all(|entrant| entrant.result(contest.heat).is_some())
        };
        if live.contests.get(id).is_some_and(is_complete) {
            next_heat(live, id);
        }
        repaint(live, id);
    }
}

/// Gives the contests that had a new result.
fn record_results(live: &mut LiveGames) -> Vec<GameId> {
    let ended = live.staged().filter_map(|session| {
        let (id, user) = (
            session.meta.contest.filter(|_| !session.is_live())?,
            session.meta.people().next()?.id,
        );
        live.contests
            .get(id)?
            .entrant(user)?
            .runs
            .last()
            .filter(|run| run.game == session.meta.id.0 && run.result.is_none())?;
        Some((id, user, session.run_result()?))
    });
    let mut changed = Vec::new();
    for (id, user, result) in ended.collect::<Vec<_>>() {
        amend(live, id, |contest| {
            if let Some(run) = contest.entrant_mut(user).and_then(|entrant| entrant.runs.last_mut())
            {
                run.result = Some(result);
            }
        });
        if !changed.contains(&id) {
            changed.push(id);
        }
    }
    changed
}

/// Scores the runs that are still being played, as they lie.
fn close_runs(live: &mut LiveGames, id: GameId) {
    let entrants = live.contests.get(id).map_or(&[][..], |contest| &contest.entrants);
    let unfinished = entrants
        .iter()
        .filter_map(|entrant| entrant.runs.last().filter(|run| run.result.is_none()));
    for game in unfinished.map(|run| GameId(run.game)).collect::<Vec<_>>() {
        // Refused for one that ended earlier in this batch.
        let _ = live.edit(game, |session| Ok(session.close(Closing::Expired)?));
    }
    record_results(live);
}

fn next_heat(live: &mut LiveGames, id: GameId) {
    if live.contests.get(id).is_some_and(|contest| contest.heat >= contest.heats()) {
        return end(live, id, Status::Finished);
    }
    close_runs(live, id);
    let now = live.now();
    amend(live, id, |contest| {
        contest.heat += 1;
        contest.wind(now);
    });
    ping(live, id, |contest, link| {
        let view =
            View::remark(say!(TournamentPing, heat = contest.heat, heats = contest.heats(), link));
        Some(View { notify: contest.field().map(|entrant| entrant.person.id).collect(), ..view })
    });
}

/// Posts a message beside a tournament's own.
fn ping(live: &mut LiveGames, id: GameId, view: impl FnOnce(&Contest, Link) -> Option<View>) {
    let Some(contest) = live.contests.get(id).filter(|contest| contest.day().is_none()) else {
        return;
    };
    if let Some(view) =
        contest.message.and_then(|message| view(contest, Link(contest.place, message)))
    {
        live.notify(Notice::Ping(Box::new(Ping {
            contest: id,
            channel: contest.place.channel,
            language: contest.language,
            view,
        })));
    }
}

pub fn end(live: &mut LiveGames, id: GameId, status: Status) {
    close_runs(live, id);
    amend(live, id, |contest| contest.status = status);
    if status == Status::Closed(Closing::ChannelGone) {
        return live.notify(Notice::Forget(id));
    }
    repaint(live, id);
    ping(live, id, |contest, link| {
        (status == Status::Finished).then(|| view::crowning(contest, link))
    });
}

/// Does what a contest's clock is due for.
pub fn ring(live: &mut LiveGames, id: GameId) {
    match live.contests.get(id).and_then(|contest| contest.clock) {
        None => end(live, id, Status::Finished),
        Some(Clock { warning: Some(_), deadline: when, .. }) => {
            amend(live, id, |contest| {
                contest.clock.iter_mut().for_each(|clock| clock.warning = None)
            });
            ping(live, id, |contest, link| {
                let opener = contest.opener.as_ref().filter(|_| contest.entrants.len() >= 2)?;
                Some(View {
                    notify: vec![opener.id],
                    ..View::remark(say!(LobbyWarning, when, link))
                })
            });
        }
        Some(Clock { wait: Wait::Turn, .. }) => {
            next_heat(live, id);
            repaint(live, id);
        }
        Some(_) => end(live, id, Status::Closed(Closing::Expired)),
    }
}

/// Takes in news that may be of a contest's message or channel.
pub fn hear(live: &mut LiveGames, event: &Event) {
    let now = live.now();
    let pause = |contest: &mut Contest, is_asleep: bool| {
        contest.clock.iter_mut().for_each(|clock| clock.release(now));
        if std::mem::replace(&mut contest.is_asleep, is_asleep) != is_asleep {
            contest.wind(now);
        }
    };
    let tournaments_in = |live: &LiveGames, channel| {
        live.contests
            .ids_where(|contest| contest.day().is_none() && contest.place.channel == channel)
    };
    let gone = Status::Closed(Closing::ChannelGone);
    match *event {
        Event::Posted(id, message) => amend(live, id, |contest| contest.shown_in(Some(message))),
        Event::BoardBehind(id, _) => {
            amend(live, id, |contest| contest.clock.iter_mut().for_each(|clock| clock.hold(now)))
        }
        Event::BoardCaughtUp(id) => {
            amend(live, id, |contest| contest.clock.iter_mut().for_each(|clock| clock.release(now)))
        }
        Event::OutOfReach(id, _) => {
            amend(live, id, |contest| pause(contest, contest.day().is_none()))
        }
        Event::Thread { channel, shut } => tournaments_in(live, channel)
            .into_iter()
            .for_each(|id| amend(live, id, |contest| pause(contest, shut.is_some()))),
        Event::ChannelDeleted(channel) => {
            tournaments_in(live, channel).into_iter().for_each(|id| end(live, id, gone))
        }
        Event::GuildRemoved(guild) => live
            .contests
            .ids_where(|contest| contest.place.guild == Some(guild))
            .into_iter()
            .for_each(|id| end(live, id, gone)),
        _ => {}
    }
}

pub fn erase(live: &mut LiveGames, user: UserId) {
    let is_theirs = |contest: &Contest| {
        contest.entrant(user).is_some()
            || contest.opener.as_ref().is_some_and(|opener| opener.id == user)
    };
    for id in live.contests.ids_where(is_theirs) {
        amend(live, id, |contest| contest.remove(user));
        // A direct message is theirs alone, and its channel is erased with them.
        match live.contests.get(id).is_some_and(|contest| contest.place.guild.is_none()) {
            true => end(live, id, Status::Closed(Closing::Stopped)),
            false => repaint(live, id),
        }
    }
}
