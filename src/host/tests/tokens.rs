//! Games whose boards only a token can reach: a group's, and private ones.

use super::*;

const GROUP: Place = Place { kind: PlaceKind::Group { server: None }, channel: ChannelId(1) };
const UNSEEN: Event = Event::OutOfReach(GAME, Sleep::Unseen);

fn group_of_three() -> Scene {
    let mut scene = Scene::empty(GROUP);
    scene.post("Ann", open("race players:3 seed:1"));
    for name in ["Bob", "Cy"] {
        scene.ask(name, in_lobby(GAME, LobbyVerb::Join));
    }
    scene
}

#[test]
fn a_turn_that_was_shown_runs_out_and_the_next_waits_until_a_press_shows_it() {
    let mut scene = group_of_three();
    scene.notices.clear();
    assert!(scene.wait(MINUTE - 1).is_empty());
    assert!(!scene.notices.iter().any(|notice| matches!(notice, Notice::Paint(_))));
    assert_eq!(scene.wait(1)[0], "timeout 0");
    scene.report(UNSEEN);
    assert!(scene.wait(HOUR).is_empty());

    // An answer that is not the board shows nobody whose turn it is.
    scene.refusal("Cy", open("pig"));
    assert!(scene.wait(HOUR).is_empty());
    scene.play("Cy", "roll");
    assert_eq!(scene.wait_out(MINUTE)[0], "timeout 1");
}

#[test]
fn walking_away_from_the_computer_loses_though_the_board_cannot_be_painted() {
    let mut private = Scene::open("race");
    private.report(Event::ForcedPrivate(GAME));
    let mut in_group = Scene::empty(GROUP);
    in_group.post("Ann", open("race"));
    for mut scene in [private, in_group] {
        scene.play("Ann", "roll");
        scene.report(UNSEEN);
        scene.report(Event::Thread { channel: ChannelId(1), shut: Some(Sleep::Archived) });
        assert_eq!(scene.wait_out(10 * MINUTE), ["idle 0"]);
        assert_eq!(
            scene.last.unwrap().ranked_outcome().unwrap().standings[0].verdict,
            Some(Verdict::Loss)
        );
    }
}
