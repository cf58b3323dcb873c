//! The clocks of tournaments.

use super::*;
use crate::games::run::RunReview;
use crate::host::tournaments::{self, presses, runs, stopping};
use crate::model::tournament::standings::standings;
use crate::model::tournament::{Status, Tournament};
use crate::model::{TournamentId, UserId};
use crate::requests::{EntrantVerb, PublicVerb, StopVerb};

const TOURNAMENT: GameId = GameId(2);
const ID: TournamentId = TournamentId(TOURNAMENT.0);
const HEAT: u64 = 3 * MINUTE;

fn press(verb: PublicVerb) -> impl Request {
    move |live: &mut LiveGames, caller: &Caller| presses::press(live, caller, ID, verb)
}

fn tournament(scene: &Scene) -> &Tournament {
    scene.live.tournament(ID).unwrap()
}

fn painted(scene: &Scene) -> Vec<GameId> {
    let game =
        |notice: &Notice| if let Notice::Paint(board) = notice { Some(board.game) } else { None };
    scene.notices.iter().filter_map(game).collect()
}

/// Ann has opened it, and Bob has joined.
fn lobby(heats: u32) -> Scene {
    let mut scene = Scene::open("guess");
    let pig = crate::games::RunGame::named("pig").unwrap();
    scene.ask("Ann", |live, caller| presses::open(live, caller, pig, heats, Secret::new([3; 32])));
    events::apply(&mut scene.live, Event::Posted(TOURNAMENT, MessageId(9)));
    scene.ask("Bob", press(PublicVerb::Join));
    scene
}

/// Ann and Bob are in the first of two heats, and Ann has opened her run.
fn first_heat() -> Scene {
    let mut scene = lobby(2);
    scene.ask("Ann", press(PublicVerb::Start));
    scene.ask("Ann", press(PublicVerb::PlayHeat(1)));
    scene
}

#[test]
fn a_heat_closes_on_its_clock_and_scores_an_unfinished_run_as_it_lies() {
    let mut scene = first_heat();
    scene.wait(HEAT - 1);
    assert_eq!(tournament(&scene).heat, 1);
    scene.wait(1);
    let [ann, bob] = tournament(&scene).entrants.as_slice() else { panic!() };
    assert_eq!((tournament(&scene).heat, bob.result(1)), (2, None));
    assert!(ann.result(1).is_some_and(|result| !result.is_finished));
    scene.wait(HEAT);
    assert!(scene.live.tournament(ID).is_err());
}

#[test]
fn a_latecomer_begins_with_the_next_heat_unless_there_is_none() {
    let mut scene = first_heat();
    scene.ask("Cat", press(PublicVerb::PlayHeat(1)));
    assert_eq!(scene.refusal("Cat", press(PublicVerb::PlayHeat(1))), Mistake::NextHeat.into());
    assert_eq!(tournament(&scene).awaited().count(), 2);
    scene.wait(HEAT);
    scene.ask("Cat", press(PublicVerb::PlayHeat(2)));
    assert!(tournament(&scene).entrants[2].run(2).is_some());
    assert_eq!(scene.refusal("Dan", press(PublicVerb::Join)), Mistake::AlreadyStarted.into());
}

#[test]
fn a_tournament_pauses_while_its_message_cannot_be_written_and_a_press_wakes_it() {
    let mut scene = first_heat();
    events::apply(&mut scene.live, Event::OutOfReach(TOURNAMENT, Sleep::Unseen));
    scene.wait(60 * MINUTE);
    scene.notices.clear();
    scene.ask("Bob", |live, caller| runs::press(live, caller, ID, EntrantVerb::MyPlace));
    assert_eq!(painted(&scene), [TOURNAMENT]);
    scene.wait(HEAT - 1);
    assert_eq!(tournament(&scene).heat, 1);
    scene.wait(1);
    assert_eq!(tournament(&scene).heat, 2);
}

#[test]
fn a_server_that_removes_the_bot_loses_its_open_tournaments_and_their_runs() {
    let mut scene = first_heat();
    assert_eq!(scene.live.activities().count(), 3);
    events::apply(&mut scene.live, Event::GuildRemoved(GuildId(1)));
    scene.commit();
    assert_eq!((scene.live.ids_where(|_| true), scene.live.next_alarm()), (vec![], None));
}

/// Plays a whole run of the open heat, holding at the first chance.
fn play_heat(scene: &mut Scene, name: &str) -> GameId {
    let heat = tournament(scene).heat;
    scene.ask(name, press(PublicVerb::PlayHeat(heat)));
    let run = tournament(scene).entrant(typed::person(name).id).unwrap().run(heat).unwrap().game;
    while let Ok(session) = scene.live.session(run) {
        let version = session.version();
        let tap = Tap::Move(session.play().unwrap().moves().pop().unwrap());
        scene.ask(name, |live, caller| runs::tap(live, caller, run, version, &tap));
    }
    run
}

#[test]
fn nobody_waits_for_an_erased_entrant_and_the_last_one_takes_the_tournament_along() {
    let mut scene = first_heat();
    play_heat(&mut scene, "Ann");
    scene.ask("Cat", press(PublicVerb::Join));
    events::erase(&mut scene.live, typed::person("Bob").id);
    assert_eq!(tournament(&scene).heat, 2);
    events::erase(&mut scene.live, typed::person("Ann").id);
    events::erase(&mut scene.live, typed::person("Cat").id);
    assert!(!tournament(&scene).is_open());
}

#[test]
fn a_heat_keeps_its_time_while_its_thread_is_closed() {
    let thread = |shut| Event::Thread { channel: PLACE.channel, shut };
    for (closing, left) in [
        (thread(Some(Sleep::Archived)), 30),
        (Event::OutOfReach(TOURNAMENT, Sleep::Archived), 30),
        (Event::OutOfReach(TOURNAMENT, Sleep::Unseen), HEAT),
    ] {
        let mut scene = first_heat();
        scene.wait(HEAT - 30);
        events::apply(&mut scene.live, closing);
        scene.wait(60 * MINUTE);
        events::apply(&mut scene.live, thread(None));
        scene.wait(left - 1);
        assert_eq!(tournament(&scene).heat, 1);
        scene.wait(1);
        assert_eq!(tournament(&scene).heat, 2);
    }
}

#[test]
fn a_tournament_ends_only_once_its_finished_runs_are_reviewed() {
    let mut scene = first_heat();
    let run = play_heat(&mut scene, "Ann");
    scene.wait(2 * HEAT);
    assert_eq!(tournaments::unreviewed_runs(&scene.live), [(ID, run)]);

    tournaments::note_review(&mut scene.live, ID, run, RunReview::default());
    scene.commit();
    assert!(scene.live.tournament(ID).is_err());
}

#[test]
fn a_heat_waits_for_as_long_as_its_board_is_behind() {
    let mut scene = first_heat();
    events::apply(&mut scene.live, Event::BoardBehind(TOURNAMENT, Duration::ZERO));
    scene.wait(2 * HEAT);
    events::apply(&mut scene.live, Event::BoardCaughtUp(TOURNAMENT));
    scene.wait(HEAT - 1);
    assert_eq!(tournament(&scene).heat, 1);
    scene.wait(1);
    assert_eq!(tournament(&scene).heat, 2);
}

#[test]
fn a_deleted_channel_takes_its_tournament_and_the_runs_in_it() {
    let mut scene = first_heat();
    events::apply(&mut scene.live, Event::ChannelDeleted(PLACE.channel));
    scene.commit();
    assert_eq!(scene.live.activities().count(), 0);
}

fn pinged(scene: &Scene) -> Vec<UserId> {
    let announcement = scene.notices.iter().rev().find_map(|notice| match notice {
        Notice::Announce(announcement) => announcement.view.as_ref(),
        _ => None,
    });
    announcement.unwrap().notify.clone()
}

#[test]
fn whoever_missed_a_heat_is_not_waited_for_or_pinged_until_they_press_play() {
    let mut scene = lobby(5);
    scene.ask("Ann", press(PublicVerb::Start));
    let [ann, bob] = ["Ann", "Bob"].map(|name| typed::person(name).id);
    play_heat(&mut scene, "Ann");
    scene.wait(HEAT);
    assert_eq!((tournament(&scene).heat, pinged(&scene)), (2, vec![ann]));
    play_heat(&mut scene, "Ann");
    assert_eq!(tournament(&scene).heat, 3);

    scene.ask("Bob", press(PublicVerb::PlayHeat(3)));
    play_heat(&mut scene, "Ann");
    assert_eq!(tournament(&scene).heat, 3);
    play_heat(&mut scene, "Bob");
    assert_eq!((tournament(&scene).heat, pinged(&scene)), (4, vec![ann, bob]));

    // With everyone away, a heat still stays open for them.
    scene.wait(2 * HEAT - 1);
    assert_eq!((tournament(&scene).heat, pinged(&scene)), (5, vec![]));
    assert!(tournament(&scene).is_open());
}

#[test]
fn nobody_is_left_to_play_on_alone_or_wins_by_leaving_in_the_lead() {
    let mut scene = lobby(5);
    scene.ask("Ann", press(PublicVerb::Start));
    play_heat(&mut scene, "Ann");
    scene.ask("Bob", press(PublicVerb::PlayHeat(1)));
    scene.wait(HEAT);
    assert_eq!(standings(tournament(&scene))[0].entrant.person, typed::person("Ann"));
    scene.ask("Ann", press(PublicVerb::Leave));
    assert_eq!(tournament(&scene).count_staying(), 2, "it asks first");
    scene.ask("Ann", |live, caller| stopping::confirm(live, caller, ID, StopVerb::Leave));
    let over = tournament(&scene);
    assert_eq!((over.status, over.heats_scored()), (Status::CutShort, 1));
    assert_eq!(over.champions().next().unwrap().person, typed::person("Bob"));
}

#[test]
fn a_heat_whose_answers_fail_waits_for_play_and_keeps_its_time_or_a_minute() {
    for (left, then) in [(10, MINUTE), (100, 100)] {
        let mut scene = first_heat();
        scene.wait(HEAT - left);
        events::apply(&mut scene.live, Event::Unanswered(GameId(3)));
        scene.ask("Bob", |live, caller| runs::press(live, caller, ID, EntrantVerb::MyPlace));
        scene.wait(60 * MINUTE);
        scene.ask("Bob", press(PublicVerb::PlayHeat(1)));
        scene.wait(then - 1);
        assert_eq!(tournament(&scene).heat, 1);
        scene.wait(1);
        assert_eq!(tournament(&scene).heat, 2);
    }
}

#[test]
fn a_lobby_warns_its_opener_and_the_start_takes_the_warning_back() {
    let mut scene = lobby(1);
    scene.wait(6 * MINUTE);
    let [reminder] = scene.reminded()[..] else { panic!() };
    assert_eq!((reminder.game, reminder.user), (TOURNAMENT, typed::person("Ann").id));
    events::apply(&mut scene.live, Event::Reminded(reminder, MessageId(20)));
    scene.ask("Ann", press(PublicVerb::Start));
    assert!(scene.notices.iter().any(|it| matches!(it, Notice::Unremind(_, MessageId(20)))));
}

#[test]
fn whoever_has_played_the_last_heat_cannot_lose_their_place_by_leaving() {
    let mut scene = lobby(1);
    scene.ask("Ann", press(PublicVerb::Start));
    play_heat(&mut scene, "Ann");
    assert_eq!(scene.refusal("Ann", press(PublicVerb::Leave)), Mistake::NothingLeftToPlay.into());
}
