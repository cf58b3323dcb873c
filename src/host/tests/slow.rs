//! Slow games.

use super::*;
use crate::host::ReminderKind;
use crate::model::{MOST_SLOW_GAMES, Ping, UserId};

const DAY: u64 = 24 * HOUR;

fn id(name: &str) -> UserId {
    typed::person(name).id
}

impl Scene {
    /// Lets time pass from alarm to alarm, while Discord takes every ping. Gives those pings.
    fn skip(&mut self, seconds: u64) -> Vec<(UserId, Ping)> {
        let until = self.live.now() + Duration::from_secs(seconds);
        let mut pings = Vec::new();
        while let Some(alarm) = self.live.next_alarm().filter(|&alarm| alarm <= until) {
            let earlier = self.reminded().len();
            self.live.set_time(alarm.max(self.live.now()));
            clocks::run_due(&mut self.live, Moment(i64::MAX), 10);
            self.commit();
            for reminder in self.reminded().split_off(earlier) {
                if let ReminderKind::Slow(ping, _) = reminder.kind {
                    pings.push((reminder.user, ping));
                }
                self.report(Event::Reminded(reminder, MessageId(20)));
            }
        }
        self.live.set_time(until);
        pings
    }

    fn pings_standing(&self) -> usize {
        let removals = self.notices.iter().filter(|it| matches!(it, Notice::Unremind(..)));
        self.reminded().len() - removals.count()
    }

    fn misses(&self) -> usize {
        self.entries.iter().filter(|entry| entry.starts_with("timeout")).count()
    }

    fn score_any_box(&mut self, name: &str) {
        let moves = self.live.session(GAME).unwrap().play().unwrap().moves();
        self.play(name, &moves[0]);
    }
}

#[test]
fn a_yacht_lasts_twelve_days_through_restarts_a_missed_turn_and_an_archived_thread() {
    let mut scene = Scene { disk: Some(Disk::new()), ..Scene::empty(PLACE) };
    scene.post("Ann", open("yacht seed:3 opponent:Bob pace:slow"));
    scene.skip(2 * HOUR);
    scene.press("Bob", BoardVerb::Lobby(LobbyVerb::Accept));
    for (turn, name) in (1..=24).zip(["Ann", "Bob"].into_iter().cycle()) {
        if turn % 5 == 0 {
            scene.restart_after(HOUR);
        }
        assert_eq!(scene.skip(10 * HOUR), [(id(name), Ping::Turn)], "turn {turn}");
        if turn == 8 {
            scene.report(Event::Thread { channel: PLACE.channel, shut: Some(Sleep::Archived) });
            scene.restart_after(5 * HOUR);
            assert_eq!(scene.skip(12 * HOUR - 1), []);
            assert_eq!(scene.skip(1), [(id(name), Ping::LastCall)]);
            scene.restart_after(0);
            assert_eq!(
                (scene.skip(2 * HOUR - 1), scene.pings_standing(), scene.misses()),
                (vec![], 1, 0)
            );
            assert_eq!(scene.wait(1).first().unwrap(), "timeout 1");
            // The next turn's ping went out with that, and Discord never took it.
            scene.notices.retain(|it| !matches!(it, Notice::Remind(..) | Notice::Unremind(..)));
            continue;
        }
        assert_eq!(scene.pings_standing(), 1);
        scene.play(name, "roll");
        assert_eq!((scene.pings_standing(), scene.skip(HOUR)), (0, vec![]));
        scene.score_any_box(name);
    }
    assert_eq!((scene.outcome().ending, scene.misses()), (Ending::Played, 1));
    assert_eq!((scene.live.now() - Moment(0)).as_secs() / DAY, 12);
}

#[test]
fn a_throw_gives_no_more_time_and_the_last_call_waits_while_they_play() {
    let mut scene = Scene::duel("yacht pace:slow");
    assert_eq!(scene.skip(22 * HOUR - 30), [(id("Ann"), Ping::Turn)]);
    scene.play("Ann", "roll");
    assert_eq!(scene.skip(2 * MINUTE - 1), []);
    assert_eq!(scene.skip(1), [(id("Ann"), Ping::LastCall)]);
    scene.skip(2 * HOUR - 91);
    assert_eq!(scene.misses(), 0);
    assert_eq!(scene.skip(1), [(id("Bob"), Ping::Turn)]);
    assert_eq!(scene.misses(), 1);
}

#[test]
fn two_who_play_at_once_are_pinged_only_when_one_stops() {
    let mut scene = Scene::duel("race pace:slow");
    scene.play("Ann", "roll");
    assert_eq!(scene.skip(10), [(id("Bob"), Ping::Turn)]);
    for name in ["Bob", "Ann", "Bob"] {
        scene.play(name, "roll");
        assert_eq!(scene.skip(30), []);
    }
    assert_eq!(scene.skip(MINUTE), [(id("Ann"), Ping::Turn)]);
}

#[test]
fn the_computers_opponent_has_a_day_for_each_turn_and_only_the_last_call() {
    let mut scene = Scene::open("race pace:slow");
    assert_eq!(scene.skip(21 * HOUR), []);
    scene.play("Ann", "roll");
    assert_eq!(scene.skip(DAY - 1), [(id("Ann"), Ping::LastCall)]);
    assert_eq!(scene.wait(1), ["idle 0"]);
}

#[test]
fn a_challenge_has_a_day_and_a_locked_thread_keeps_the_time_left() {
    let mut scene = Scene::open("pig opponent:Bob pace:slow");
    scene.skip(DAY - 1);
    scene.wait_out(1);
    assert!(!scene.is_live());

    let mut scene = Scene::duel("pig pace:slow");
    scene.skip(20 * HOUR);
    scene.report(Event::Thread { channel: PLACE.channel, shut: Some(Sleep::Locked) });
    assert_eq!(scene.skip(3 * DAY), []);
    scene.report(Event::Thread { channel: PLACE.channel, shut: None });
    assert_eq!(
        (scene.skip(4 * HOUR - 1), scene.misses()),
        (vec![(id("Ann"), Ping::Turn), (id("Ann"), Ping::LastCall)], 0)
    );
    scene.skip(1);
    assert_eq!(scene.misses(), 1);
}

#[test]
fn a_mover_who_could_not_be_pinged_is_tried_again_and_then_has_a_whole_day() {
    let mut scene = Scene::duel("pig pace:slow");
    scene.wait(1);
    scene.report(Event::OutOfReach(GAME, Sleep::Unseen));
    assert_eq!(scene.skip(HOUR - 1), []);
    assert_eq!(scene.skip(1), [(id("Ann"), Ping::Turn)]);
    assert_eq!((scene.skip(DAY - 1), scene.misses()), (vec![(id("Ann"), Ping::LastCall)], 0));
    scene.skip(1);
    assert_eq!(scene.misses(), 1);
}

#[test]
fn ten_in_a_server_is_the_most_and_a_challenge_counts_only_against_its_sender() {
    let mut scene = Scene::empty(PLACE);
    let too_many = Refusal::from(Mistake::TooManySlowGames);
    for _ in 0..MOST_SLOW_GAMES {
        scene.post("Ann", open("pig opponent:Bob pace:slow"));
    }
    scene.place.channel = ChannelId(2);
    assert_eq!(scene.refusal("Ann", open("race pace:slow")), too_many);
    let bobs = scene.post("Bob", open("pig opponent:Ann pace:slow"));
    assert_eq!(scene.refusal("Ann", in_lobby(bobs, LobbyVerb::Accept)), too_many);

    scene.place = PLACE;
    scene.ask("Bob", in_lobby(GAME, LobbyVerb::Accept));
    let live = scene.post("Ann", open("pig opponent:Bob"));
    scene.ask("Bob", in_lobby(live, LobbyVerb::Accept));
    assert_eq!(scene.live.session(live).unwrap().clock.unwrap().limit.as_secs(), MINUTE);
    scene.place = Place { kind: PlaceKind::Server(GuildId(2)), channel: ChannelId(3) };
    scene.post("Ann", open("race pace:slow"));
}
