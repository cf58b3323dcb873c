use super::standings::standings;
use super::*;
use crate::games::RunGame;
use crate::games::run::RunResult;
use crate::model::{ChannelId, GameId, Person, Place, PlaceKind, TournamentId, UserId};
use crate::rules::Secret;
use crate::text::{Moment, Name};

/// A tournament in its last heat. Each entrant has a score and its seconds for every heat, or was absent.
fn played(entrants: &[&[Option<(i64, i64)>]]) -> Tournament {
    let place = Place { kind: PlaceKind::Direct, channel: ChannelId(1) };
    let heats = entrants[0].len() as u32;
    let pig = RunGame::named("pig").unwrap();
    let mut tournament =
        Tournament::new(TournamentId(1), place, pig, heats, Secret::new([1; 32]), Moment(0));
    for (id, played) in (0..).zip(entrants) {
        let run = |(heat, played): (u32, &Option<(i64, i64)>)| {
            let (score, seconds) = (*played)?;
            let result =
                RunResult { score, is_finished: true, best_round: Some(seconds), review: None };
            let ended_at = Some(Moment(seconds * 1000));
            let result = Some(result);
            Some(Run {
                heat,
                game: GameId(id),
                result,
                half_points: None,
                began_at: Some(Moment(0)),
                ended_at,
            })
        };
        tournament.entrants.push(Entrant {
            person: Person { id: UserId(id), name: Name::new("Ann") },
            first_heat: 1,
            presence: Presence::Playing,
            runs: (1..).zip(*played).filter_map(run).collect(),
            honour: None,
        });
    }
    Tournament { heat: heats, ..tournament }
}

fn finished(entrants: &[&[Option<(i64, i64)>]]) -> Tournament {
    let mut tournament = played(entrants);
    tournament.end(Status::Finished);
    tournament
}

/// Each entrant's number and half points, best first.
fn order(tournament: &Tournament) -> Vec<(u64, u32)> {
    standings(tournament).iter().map(|it| (it.entrant.person.id.0, it.half_points)).collect()
}

#[test]
fn points_come_first_then_the_total_score_and_then_the_time() {
    let by_points = finished(&[&[Some((1, 9)), Some((99, 9))], &[Some((2, 9)), Some((99, 9))]]);
    assert_eq!(order(&by_points), [(1, 3), (0, 1)]);
    let by_score = finished(&[&[Some((5, 1)), Some((1, 1))], &[Some((4, 9)), Some((9, 9))]]);
    assert_eq!(order(&by_score), [(1, 2), (0, 2)]);
    let by_time = finished(&[&[Some((5, 9)), Some((1, 2))], &[Some((1, 5)), Some((5, 5))]]);
    assert_eq!(order(&by_time), [(1, 2), (0, 2)]);
}

#[test]
fn someone_absent_is_not_beaten_and_nobody_wins_alone() {
    let entrants: &[&[_]] = &[&[None], &[Some((0, 9))]];
    let alone = finished(entrants);
    assert_eq!(order(&alone), [(1, 0), (0, 0)]);
    assert_eq!(alone.champions().count(), 0);
    let mut stopped = played(entrants);
    stopped.entrants[0].presence = Presence::Stopped;
    stopped.end(Status::CutShort);
    assert_eq!(Vec::from_iter(stopped.champions()), [&stopped.entrants[1]]);
}

#[test]
fn erasing_an_entrant_changes_nobodys_points_or_honours() {
    let mut tournament = finished(&[&[Some((3, 9))], &[Some((2, 9))], &[Some((1, 9))]]);
    tournament.remove(UserId(2));
    assert_eq!(order(&tournament), [(0, 4), (1, 2)]);
    tournament.remove(UserId(0));
    assert_eq!(tournament.entrants[0].honour, Some(Honour::Podium));
}

#[test]
fn a_heat_that_is_cut_short_counts_only_if_it_is_the_first() {
    let whole = played(&[&[Some((2, 9)), Some((1, 9))], &[Some((1, 9)), Some((9, 9))]]);
    for heat in [1, 2] {
        let mut cut_short = Tournament { heat, ..whole.clone() };
        cut_short.end(Status::CutShort);
        assert_eq!(order(&cut_short), [(0, 2), (1, 0)]);
    }
}

#[test]
fn a_recap_has_the_heats_winner_its_best_round_and_the_longest_climb() {
    let tournament = finished(&[
        &[Some((30, 1)), Some((1, 7))],
        &[Some((20, 1)), Some((2, 7))],
        &[Some((10, 1)), Some((50, 3))],
    ]);
    let ids = |highest: Option<recap::Highest<'_>>| {
        highest.map(|it| (it.figure, it.entrants.iter().map(|it| it.person.id.0).collect()))
    };
    let recap = HeatRecap::of(&tournament, 2);
    assert_eq!(ids(recap.winners), Some((50, vec![2])));
    assert_eq!(ids(recap.best_round), Some((7, vec![0, 1])));
    let climb = recap.climb.unwrap();
    assert_eq!((climb.entrant.person.id.0, climb.from, climb.to), (2, 3, 1));
    assert!(HeatRecap::of(&tournament, 1).climb.is_none());
}
