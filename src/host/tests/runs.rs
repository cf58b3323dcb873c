//! The clocks of dailies and tournaments.

use super::*;

#[test]
fn the_day_turns_at_midnight_and_a_run_under_way_counts_nothing() {
    let mut scene = Scene::open("race");
    let (daily, run) = (GameId(2), GameId(3));
    scene.ask("Bob", |live, caller| contests::daily(live, caller, Secret::new([3; 32])));
    scene
        .ask("Bob", |live, caller| contests::press(live, caller, daily, ContestVerb::PlayDaily, 0));

    scene.wait(24 * 60 * MINUTE - 1);
    assert!(scene.live.session(run).unwrap().is_live());

    scene.live.set_time(Moment(24 * 60 * MINUTE as i64 * 1000));
    events::ring(&mut scene.live, Moment(i64::MAX), 10);
    let closed = scene.live.contests.get(daily).unwrap();
    assert!(!closed.is_open() && closed.winners().is_empty());
    assert_eq!(closed.standings()[0].merit, Some(0));
    assert!(!scene.live.session(run).unwrap().is_live());
}
