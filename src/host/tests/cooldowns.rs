//! The wait after a challenge that was not accepted.

use super::*;

const CHALLENGE: &str = "pig opponent:Bob";

fn is_too_soon(scene: &mut Scene, name: &str, ask: impl Request) -> bool {
    let answer = scene.answer(name, ask);
    matches!(answer, Err(Refusal::Mistake(Mistake::ChallengeTooSoon(..))))
}

#[test]
fn a_challenge_declined_withdrawn_or_unanswered_costs_ten_minutes_everywhere() {
    let endings: [fn(&mut Scene); 4] = [
        |scene| scene.ask("Bob", in_lobby(GAME, LobbyVerb::Decline)),
        |scene| scene.ask("Ann", in_lobby(GAME, LobbyVerb::Decline)),
        |scene| scene.ask("Ann", stop()),
        |scene| _ = scene.wait_out(5 * MINUTE),
    ];
    for end in endings {
        let mut scene = Scene::open(CHALLENGE);
        end(&mut scene);
        scene.place = Place { kind: PlaceKind::Server(GuildId(2)), channel: ChannelId(2) };
        scene.post("Ann", open("pig opponent:Cy pace:slow"));
        scene.wait(10 * MINUTE - 1);
        assert!(is_too_soon(&mut scene, "Ann", open("race opponent:Bob pace:slow")));
        scene.wait(1);
        scene.post("Ann", open(CHALLENGE));
    }
}

#[test]
fn a_rematch_is_a_challenge_and_one_from_the_other_side_ends_the_wait() {
    let mut scene = Scene::duel("pig");
    scene.ask("Bob", stop());
    let played = scene.last.clone().unwrap();
    let offer = scene.post("Ann", rematch(played.clone()));
    scene.ask("Bob", in_lobby(offer, LobbyVerb::Decline));
    assert!(is_too_soon(&mut scene, "Ann", rematch(played.clone())));

    scene.post("Bob", open("race opponent:Ann pace:slow"));
    scene.post("Ann", rematch(played));
}

#[test]
fn a_larger_rematch_does_not_ping_whoever_has_just_turned_one_down() {
    let mut scene = Scene::open("race players:3 seed:1");
    for name in ["Bob", "Cy"] {
        scene.ask(name, in_lobby(GAME, LobbyVerb::Join));
    }
    scene.live.edit(GAME, |session| session.close(Closing::Stopped)).unwrap();
    scene.commit();
    let played = scene.last.clone().unwrap();
    let first = scene.post("Ann", rematch(played.clone()));
    scene.ask("Bob", in_lobby(first, LobbyVerb::Leave));
    scene.ask("Cy", in_lobby(first, LobbyVerb::Join));
    scene.ask("Ann", stop());

    let second = scene.post("Ann", rematch(played));
    let pinged: Vec<_> = scene.live.session(second).unwrap().meta.undecided().cloned().collect();
    assert_eq!(pinged, [typed::person("Cy")]);
}

#[test]
fn a_decline_that_was_not_saved_begins_no_wait() {
    let mut scene = Scene::open(CHALLENGE);
    scene.stage("Bob", in_lobby(GAME, LobbyVerb::Decline));
    scene.live.undo();
    scene.post("Ann", open("race opponent:Bob pace:slow"));
}
