//! The pure host, on a clock that moves only when a test says so.

mod cooldowns;
mod disk;
mod games;
mod slow;
mod tokens;
mod tournaments;

use std::collections::HashMap;
use std::time::Duration;

use self::disk::Disk;
use super::live::{LiveGames, Staged};
use super::venue::Venue;
use super::{Caller, Event, Notice, Response, Rights, clocks, draw, events, tables};
use crate::games::Tap;
use crate::model::{
    ChannelId, GameId, GameMeta, GuildId, LobbyVerb, MessageId, Mistake, Place, PlaceKind, Refusal,
    Session, Shard, Sleep, Version,
};
use crate::requests::BoardVerb;
use crate::requests::commands::{self, Command};
use crate::rules::{Closing, Ending, Outcome, Secret, Verdict};
use crate::terminal::typed;
use crate::text::Moment;

const GAME: GameId = GameId(1);
const PLACE: Place = Place { kind: PlaceKind::Server(GuildId(1)), channel: ChannelId(1) };
const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;

pub fn any_session() -> Session {
    Scene::open("pig seed:3").last.unwrap()
}

pub fn any_meta() -> GameMeta {
    Scene::open("pig").last.unwrap().meta
}

trait Request: FnOnce(&mut LiveGames, &Caller) -> Result<Response<GameId>, Refusal> {}
impl<F: FnOnce(&mut LiveGames, &Caller) -> Result<Response<GameId>, Refusal>> Request for F {}

fn open(command: &str) -> impl Request + use<> {
    let invocation = typed::read(command).unwrap().invocation;
    move |live: &mut LiveGames, caller: &Caller| {
        let parsed = commands::parse(&invocation, caller.person.id);
        let Ok(Command::Open(opening)) = parsed else { panic!("{parsed:?}") };
        tables::open(live, caller, *opening, Secret::new([1; 32]))
    }
}

fn in_lobby(game: GameId, verb: LobbyVerb) -> impl Request {
    move |live: &mut LiveGames, caller: &Caller| {
        tables::press(live, caller, game, Version(0), &BoardVerb::Lobby(verb))
    }
}

fn stop() -> impl Request {
    |live: &mut LiveGames, caller: &Caller| tables::stop(live, caller, None)
}

fn roll_first() -> impl Request {
    |live: &mut LiveGames, caller: &Caller| {
        tables::press(live, caller, GAME, Version(0), &BoardVerb::Tap(Tap::of("roll")))
    }
}

fn rematch(previous: Session) -> impl Request {
    move |live: &mut LiveGames, caller: &Caller| {
        tables::rematch(live, caller, &previous, Secret::new([2; 32]))
    }
}

/// One game in a host, with all that has been committed of it.
struct Scene {
    live: LiveGames,
    /// Where everyone asks from.
    place: Place,
    disk: Option<Disk>,
    entries: Vec<String>,
    notices: Vec<Notice>,
    last: Option<Session>,
}

impl Scene {
    fn empty(place: Place) -> Self {
        let mut live = LiveGames::new(Venue::Discord, GAME, HashMap::new(), Moment(0));
        live.start_clocks();
        Self { live, place, disk: None, entries: Vec::new(), notices: Vec::new(), last: None }
    }

    /// Ann types `command`.
    fn open(command: &str) -> Self {
        let mut scene = Self::empty(PLACE);
        scene.post("Ann", open(command));
        scene
    }

    /// Asks for a new game, whose board then reaches Discord.
    fn post(&mut self, name: &str, ask: impl Request) -> GameId {
        let Ok(Response::Post(game)) = self.answer(name, ask) else { panic!("nothing opened") };
        self.commit();
        self.report(Event::Posted(game, MessageId(9)));
        game
    }

    fn report(&mut self, event: Event) {
        events::apply(&mut self.live, event);
        self.commit();
    }

    /// Ann is on turn against Bob. Pig's first throw is 3 3.
    fn duel(game: &str) -> Self {
        let mut scene = Self::open(&format!("{game} seed:3 opponent:Bob"));
        scene.press("Bob", BoardVerb::Lobby(LobbyVerb::Accept));
        scene
    }

    fn stage(&mut self, name: &str, ask: impl Request) {
        self.answer(name, ask).unwrap();
    }

    fn refusal(&mut self, name: &str, ask: impl Request) -> Refusal {
        self.answer(name, ask).unwrap_err()
    }

    fn answer(&mut self, name: &str, ask: impl Request) -> Staged {
        let caller = Caller {
            place: self.place,
            person: typed::person(name),
            rights: Rights::default(),
            locked: None,
            bot_can_post: true,
            message: Some(MessageId(9)),
            language: Default::default(),
            community_language: None,
        };
        tables::note_caller(&mut self.live, &caller);
        let answer = ask(&mut self.live, &caller)?;
        tables::note_answer(&mut self.live, &caller, &answer);
        Ok(answer)
    }

    fn ask(&mut self, name: &str, ask: impl Request) {
        self.stage(name, ask);
        self.commit();
    }

    fn press(&mut self, name: &str, verb: BoardVerb) {
        let version = Version(self.entries.len() as u32);
        self.ask(name, |live, caller| tables::press(live, caller, GAME, version, &verb));
    }

    fn play(&mut self, name: &str, chosen: &str) {
        self.press(name, BoardVerb::Tap(Tap::of(chosen)));
    }

    fn commit(&mut self) {
        if let Some(disk) = &mut self.disk {
            disk.save(&self.live);
        }
        for progress in
            self.live.changes().games.iter().filter_map(|change| change.after.progress())
        {
            self.entries.extend(progress.unsaved().map(|(_, entry)| entry.to_string()));
        }
        self.last = self.live.session(GAME).ok().cloned().or(self.last.take());
        for notice in self.live.saved(&[]) {
            self.notices.extend(draw::notice(&self.live, notice));
        }
        self.live.drop_ended();
    }

    /// Lets time pass, and gives the entries that the clock made, without their dice.
    fn wait(&mut self, seconds: u64) -> Vec<String> {
        let before = self.entries.len();
        for _ in 0..seconds {
            self.live.set_time(self.live.now() + Duration::from_secs(1));
            clocks::run_due(&mut self.live, Moment(i64::MAX), 10);
            self.commit();
        }
        self.entries[before..].iter().filter(|entry| !entry.starts_with("dice")).cloned().collect()
    }

    /// Checks that nothing happens until the last second.
    fn wait_out(&mut self, seconds: u64) -> Vec<String> {
        assert!(self.wait(seconds - 1).is_empty() && self.is_live());
        self.wait(1)
    }

    fn is_live(&self) -> bool {
        self.live.in_channel(self.place.channel).next().is_some()
    }

    fn outcome(&self) -> Outcome {
        self.last.as_ref().unwrap().outcome().unwrap()
    }

    fn verdicts(&self) -> Vec<Option<Verdict>> {
        self.outcome().standings.iter().map(|standing| standing.verdict).collect()
    }

    fn reminded(&self) -> Vec<super::Reminder> {
        self.notices
            .iter()
            .filter_map(
                |notice| if let Notice::Remind(reminder) = notice { Some(*reminder) } else { None },
            )
            .collect()
    }
}
