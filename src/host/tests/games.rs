//! Every clock rule of a game, and what leaving does.

use super::*;
use crate::host::ReminderKind;
use crate::requests::{Action, Verb};
use crate::text::{Controls, Language, Markup, Plain};
use crate::view::board::board;

#[test]
fn the_only_person_leaves_after_ten_idle_minutes() {
    let mut scene = Scene::open("pig");
    scene.wait(9 * MINUTE);
    scene.play("Ann", "roll");
    assert_eq!(scene.wait_out(10 * MINUTE), ["idle 0"]);
    assert_eq!(scene.verdicts()[0], Some(Verdict::Loss));
    assert!(!scene.is_live() && scene.reminded().is_empty());
}

#[test]
fn idling_before_the_first_die_costs_nothing() {
    let mut scene = Scene::open("pig");
    scene.wait_out(10 * MINUTE);
    assert_eq!(
        (scene.outcome().ending, scene.verdicts()),
        (Ending::Closed(Closing::CalledOff), vec![])
    );
}

#[test]
fn idling_out_of_open_ended_quispe_is_a_stop() {
    let mut scene = Scene::open("quispe");
    scene.play("Ann", "roll");
    scene.wait_out(10 * MINUTE);
    assert_eq!((scene.outcome().ending, scene.verdicts()), (Ending::Played, vec![None, None]));
    assert!(scene.outcome().standings.iter().all(|standing| standing.tally.rounds == 1));
}

#[test]
fn guess_ends_ten_minutes_after_the_last_guess_and_shows_its_number() {
    let mut scene = Scene::open("guess seed:99");
    for name in ["Ann", "Bob"] {
        scene.wait(MINUTE);
        scene.ask(name, |live, caller| tables::submit(live, caller, GAME, "5"));
    }
    assert_eq!(scene.wait_out(10 * MINUTE), ["close expired"]);
    assert!(format!("{:?}", scene.notices.last()).contains("188.0"));
}

#[test]
fn a_lobby_or_a_challenge_closes_after_five_minutes() {
    for command in ["pig players:3", "pig opponent:Bob"] {
        let mut scene = Scene::open(command);
        scene.wait_out(5 * MINUTE);
        assert!(!scene.is_live() && scene.entries.is_empty());
    }
}

#[test]
fn a_rematch_closes_after_five_minutes() {
    let mut scene = Scene::duel("race");
    scene.press("Bob", BoardVerb::Quit);
    scene.ask("Ann", rematch(scene.last.clone().unwrap()));
    events::apply(&mut scene.live, Event::Posted(GameId(2), MessageId(10)));
    scene.wait_out(5 * MINUTE);
    assert!(!scene.is_live());
}

#[test]
fn the_clock_makes_each_games_own_move() {
    for (game, rolled, expected) in [
        ("pig", false, ["clock 0 pass"].as_slice()),
        ("pig", true, &["clock 0 hold"]),
        ("quispe", false, &["clock 0 roll", "clock 0 keep"]),
        ("quispe", true, &["clock 0 keep"]),
        ("poker", false, &["clock 0 roll", "clock 0 keep"]),
        ("poker", true, &["clock 0 keep"]),
        ("race", false, &["clock 0 roll"]),
    ] {
        let mut scene = Scene::duel(game);
        if rolled {
            scene.play("Ann", "roll");
        }
        assert_eq!(scene.wait_out(MINUTE), [&["timeout 0"], expected].concat(), "{game}");
    }
}

#[test]
fn the_third_miss_in_a_row_leaves_and_a_move_resets_the_count() {
    let mut scene = Scene::duel("pig");
    scene.wait(4 * MINUTE);
    scene.play("Ann", "roll");
    scene.wait(MINUTE);
    assert_eq!(scene.wait_out(MINUTE), ["timeout 1"]);
    assert_eq!(scene.verdicts(), [Some(Verdict::Win), Some(Verdict::Loss)]);
}

#[test]
fn half_time_reminds_once_and_a_move_removes_the_reminder() {
    let mut scene = Scene::duel("pig");
    scene.wait(29);
    assert!(scene.reminded().is_empty());
    scene.wait(30);
    let [reminder] = scene.reminded()[..] else { panic!() };
    assert_eq!(reminder.user, typed::person("Ann").id);
    events::apply(&mut scene.live, Event::Reminded(reminder, MessageId(20)));
    scene.play("Ann", "roll");
    assert!(matches!(scene.notices.last(), Some(Notice::Unremind(_, MessageId(20)))));
    // One that lands after the move goes at once.
    events::apply(&mut scene.live, Event::Reminded(reminder, MessageId(21)));
    scene.commit();
    assert!(matches!(scene.notices.last(), Some(Notice::Unremind(_, MessageId(21)))));
}

#[test]
fn a_servers_turn_time_applies_from_the_next_move() {
    let mut scene = Scene::duel("race");
    let setting = crate::model::GuildSetting::TurnTime(Duration::from_secs(15));
    scene.live.write(crate::store::Write::Setting(GuildId(1), setting));
    scene.commit();
    scene.play("Ann", "roll");
    assert_eq!(scene.wait_out(15), ["timeout 1", "clock 1 roll"]);
}

#[test]
fn of_a_press_and_a_clock_that_are_due_together_exactly_one_moves() {
    for press_first in [true, false] {
        let mut scene = Scene::duel("race");
        scene.live.set_time(Moment(60_000));
        clocks::run_due(&mut scene.live, Moment(i64::MAX), usize::from(!press_first));
        scene.stage("Ann", roll_first());
        clocks::run_due(&mut scene.live, Moment(i64::MAX), 10);
        scene.commit();
        let rolls: Vec<_> = scene.entries.iter().filter(|entry| entry.ends_with("roll")).collect();
        assert_eq!(rolls, [if press_first { "move 0 roll" } else { "clock 0 roll" }]);
    }
}

#[test]
fn an_outage_gives_the_time_back() {
    let mut scene = Scene::open("pig");
    scene.wait(4 * MINUTE);
    scene.live.stop_clocks();
    assert!(scene.wait(60 * MINUTE).is_empty());
    scene.live.start_clocks();
    assert_eq!(scene.wait_out(6 * MINUTE), ["idle 0"]);

    let mut scene = Scene::duel("race");
    scene.wait(MINUTE - 1);
    scene.live.stop_clocks();
    scene.live.start_clocks();
    assert_eq!(scene.wait_out(MINUTE)[0], "timeout 0");
}

#[test]
fn a_shut_thread_waits_thirty_days_and_costs_only_a_lone_player_who_could_have_reopened_it() {
    for (mut scene, shut, ending) in [
        (Scene::duel("race"), Sleep::Archived, "close channel-gone"),
        (Scene::open("race"), Sleep::Locked, "close channel-gone"),
        (Scene::open("race"), Sleep::Archived, "idle 0"),
    ] {
        scene.play("Ann", "roll");
        events::apply(&mut scene.live, Event::Thread { channel: PLACE.channel, shut: Some(shut) });
        scene.live.set_time(scene.live.now() + Duration::from_secs(30 * 24 * 60 * MINUTE - 2));
        assert_eq!(scene.wait_out(2), [ending]);
    }
}

#[test]
fn a_rematch_that_everyone_wants_waits_for_its_message_which_is_the_salt() {
    let mut scene = Scene::duel("race");
    scene.press("Bob", BoardVerb::Quit);
    let previous = scene.last.clone().unwrap();
    for name in ["Ann", "Bob"] {
        scene.ask(name, rematch(previous.clone()));
    }
    assert!(scene.live.session(GameId(2)).unwrap().play().is_none());
    events::apply(&mut scene.live, Event::Posted(GameId(2), MessageId(10)));
    assert!(scene.live.session(GameId(2)).unwrap().play().is_some());
}

#[test]
fn a_failed_commit_undoes_everything_and_the_same_dice_come_again() {
    let mut failed = Scene::open("race");
    let mut sound = Scene::open("race");
    failed.stage("Ann", roll_first());
    failed.stage("Ann", stop());
    failed.live.undo();
    assert!(failed.is_live() && failed.live.changes().games.is_empty());
    failed.play("Ann", "roll");
    sound.play("Ann", "roll");
    assert_eq!(failed.entries, sound.entries);
}

#[test]
fn leavers_take_the_last_places_and_the_computer_wins_when_no_person_is_left() {
    let mut scene = Scene::open("pig seed:3 players:4");
    for name in ["Bob", "Cat"] {
        scene.press(name, BoardVerb::Lobby(LobbyVerb::Join));
    }
    scene.press("Ann", BoardVerb::Lobby(LobbyVerb::AddComputer));
    scene.ask("Cat", stop());
    scene.play("Ann", "roll");
    scene.ask("Bob", stop());
    assert!(scene.wait(2 * MINUTE).is_empty(), "the last person has the long clock");
    scene.ask("Ann", stop());
    let places: Vec<_> = scene
        .outcome()
        .standings
        .iter()
        .map(|standing| (standing.seat.0, standing.place))
        .collect();
    assert_eq!(places, [(0, 2), (1, 3), (3, 1)]);
}

#[test]
fn the_first_seat_between_people_is_drawn() {
    let first = |byte| {
        let mut session = Scene::open("pig opponent:Bob").last.unwrap();
        session.meta.secret = Secret::new([byte; 32]);
        session.press_in_lobby(&typed::person("Bob"), LobbyVerb::Accept).unwrap();
        session.mover() == Some(&typed::person("Ann"))
    };
    assert!((70..130).contains(&(0..200).filter(|&byte| first(byte)).count()));
}

#[test]
fn a_win_needs_a_beaten_seat_that_had_a_turn_and_is_over_people_only_if_that_was_a_person() {
    let mut wins = 0;
    for (seed, (third, over_people)) in
        (0..).zip([(BoardVerb::Lobby(LobbyVerb::Join), true)].into_iter().chain(vec![
            (
                BoardVerb::Lobby(LobbyVerb::AddComputer),
                false
            );
            8
        ]))
    {
        let mut scene = Scene::open(&format!("race seed:{seed} players:3"));
        scene.press("Bob", BoardVerb::Lobby(LobbyVerb::Join));
        scene.press(if over_people { "Cat" } else { "Ann" }, third);
        scene.play("Ann", "roll");
        scene.ask("Bob", stop());
        if over_people {
            scene.play("Cat", "roll");
            scene.ask("Cat", stop());
        }
        while scene.is_live() {
            scene.play("Ann", "roll");
        }
        if let Some(ann) = scene.outcome().winner().filter(|winner| winner.seat.0 == 0) {
            assert_eq!((ann.verdict, ann.over_people), (Some(Verdict::Win), over_people));
            wins += 1;
        }
    }
    assert!(wins >= 2);
}

#[test]
fn a_turn_keeps_its_length_when_the_machines_clock_is_set() {
    for step in [-3_600_000, 45_000] {
        let mut scene = Scene::duel("race");
        scene.wait(20);
        scene.live.shift_time(step);
        assert_eq!(scene.wait_out(40)[0], "timeout 0");
    }
}

#[test]
fn a_clock_waits_for_its_board_even_across_a_move() {
    let mut scene = Scene::duel("race");
    scene.wait(10);
    events::apply(&mut scene.live, Event::BoardBehind(GAME, Duration::ZERO));
    assert!(scene.wait(5 * MINUTE).is_empty());
    scene.play("Ann", "roll");
    assert!(scene.wait(5 * MINUTE).is_empty());
    events::apply(&mut scene.live, Event::BoardCaughtUp(GAME));
    assert_eq!(scene.wait_out(MINUTE)[0], "timeout 1");
}

#[test]
fn first_joins_give_a_lobby_up_to_fifteen_minutes_and_its_opener_is_warned() {
    for (joiners, minutes) in [(["Bob"; 7], 7), (["B", "C", "D", "E", "F", "G", "H"], 15)] {
        let mut scene = Scene::open("pig players:8");
        for name in joiners {
            scene.press(name, BoardVerb::Lobby(LobbyVerb::Join));
            scene.press(name, BoardVerb::Lobby(LobbyVerb::Leave));
        }
        scene.press(joiners[0], BoardVerb::Lobby(LobbyVerb::Join));
        scene.wait((minutes - 1) * MINUTE - 1);
        assert!(scene.reminded().is_empty());
        scene.wait_out(MINUTE + 1);
        let [warning] = scene.reminded()[..] else { panic!() };
        assert!(
            !scene.is_live()
                && warning.kind == ReminderKind::Lobby
                && warning.user == typed::person("Ann").id
        );
    }
}

#[test]
fn the_example_game_is_played_from_its_menu() {
    let mut scene = Scene::duel("example");
    for name in ["Ann", "Bob"] {
        let view = board(scene.live.session(GAME).unwrap(), 0).view;
        let Controls::Menu(menu) = &view.controls[0] else { panic!("{view:#?}") };
        let items = menu.items();
        assert_eq!(Plain(Language::ENGLISH).render(&items[2].label), "3 dice");
        let id = items[2].action.to_string();
        let Ok(Action::Game { verb: Verb::Board(verb), .. }) = id.parse() else { panic!("{id}") };
        scene.press(name, verb);
    }
    assert_eq!([&scene.entries[0], &scene.entries[2]], ["move 0 3", "move 1 3"]);
    assert_eq!(scene.outcome().ending, Ending::Played);
}

#[test]
fn clocks_wait_while_a_server_is_down_until_it_is_announced_or_someone_there_asks() {
    for is_announced in [true, false] {
        let mut scene = Scene::duel("race");
        scene.wait(20);
        events::apply(&mut scene.live, Event::GuildUnavailable(GuildId(1)));
        let listed = Event::GuildsListed(Shard { index: 0, total: 1 }, vec![GuildId(1)]);
        events::apply(&mut scene.live, listed);
        assert!(scene.wait(10 * MINUTE).is_empty() && scene.reminded().is_empty());
        assert!(scene.live.absences.overdue(scene.live.now()).is_empty());
        if is_announced {
            events::apply(&mut scene.live, Event::GuildJoined(GuildId(1)));
        } else {
            scene.ask("Cat", |live, caller| tables::show_board(live, caller, None));
        }
        assert_eq!(scene.wait_out(MINUTE)[0], "timeout 0");
    }
}

#[test]
fn a_long_clock_has_just_the_time_that_it_had_when_its_server_went_down() {
    let mut scene = Scene::open("race");
    scene.wait(MINUTE);
    events::apply(&mut scene.live, Event::GuildUnavailable(GuildId(1)));
    scene.wait(30 * MINUTE);
    events::apply(&mut scene.live, Event::GuildJoined(GuildId(1)));
    assert_eq!(scene.wait_out(9 * MINUTE)[0], "idle 0");
}

#[test]
fn closing_and_opening_a_thread_gives_the_mover_no_more_time() {
    let close_for_an_hour = |scene: &mut Scene, shut| {
        events::apply(&mut scene.live, Event::Thread { channel: PLACE.channel, shut: Some(shut) });
        assert!(scene.wait(60 * MINUTE).is_empty());
        events::apply(&mut scene.live, Event::Thread { channel: PLACE.channel, shut: None });
    };
    for (used, left) in [(10, 50), (45, 15), (59, 5)] {
        let mut scene = Scene::duel("race");
        scene.wait(used);
        close_for_an_hour(&mut scene, Sleep::Archived);
        close_for_an_hour(&mut scene, Sleep::Locked);
        assert_eq!(scene.wait_out(left)[0], "timeout 0");
        assert_eq!(scene.reminded().len(), 1);
        assert_eq!(scene.wait_out(MINUTE)[0], "timeout 1");
    }
}

#[test]
fn a_mover_whose_board_could_not_be_painted_gets_a_whole_turn() {
    let mut scene = Scene::duel("race");
    scene.wait(45);
    events::apply(&mut scene.live, Event::OutOfReach(GAME, Sleep::Unseen));
    scene.ask("Bob", |live, caller| tables::show_board(live, caller, None));
    assert_eq!(scene.wait_out(MINUTE)[0], "timeout 0");
}
