//! The board writer, with no HTTP.

use std::time::Duration;

use tokio::time::Instant;

use super::writer::{BoardWriter, Paint, Target};
use crate::discord::rest::{InteractionToken, RestError, code};
use crate::host::Event;
use crate::model::{ChannelId, GameId, MessageId, Place};
use crate::view::View;
use crate::view::board::{Awaits, Board};

fn board(revision: u64, message: Option<u64>) -> Board {
    let place = Place { guild: None, channel: ChannelId(1) };
    Board {
        game: GameId(1),
        place,
        message: message.map(MessageId),
        revision,
        view: View::default(),
        awaits: Awaits::Joiners,
        transcript: None,
        moves_between_channels: false,
        language: Default::default(),
    }
}

fn token(secret: impl ToString) -> InteractionToken {
    InteractionToken { secret: secret.to_string().into(), issued: Instant::now() }
}

fn refuse(writer: &mut BoardWriter, paint: Paint, code: u32) -> Option<Event> {
    writer.finish(
        paint,
        Err(&RestError::Refused { status: 403, code, detail: String::new() }),
        true,
    )
}

#[test]
fn boards_that_arrive_during_a_write_are_merged_and_an_older_one_is_ignored() {
    let mut writer = BoardWriter::default();
    writer.offer(board(1, Some(7)));
    let first = writer.begin_answer(MessageId(7), token("a")).unwrap();
    [2, 4, 3].into_iter().for_each(|revision| writer.offer(board(revision, Some(7))));
    assert!(
        writer.begin_answer(MessageId(7), token("b")).is_none() && writer.begin_next().is_none()
    );
    writer.finish(first, Ok(None), true);
    let second = writer.begin_next().unwrap();
    assert_eq!(second.board.revision, 4);
    writer.finish(second, Ok(Some(MessageId(7))), true);
    assert!(writer.begin_next().is_none());
}

#[tokio::test(start_paused = true)]
async fn a_token_is_dropped_before_its_fifteen_minutes_and_is_never_used_for_another_message() {
    let mut writers = [BoardWriter::default(), BoardWriter::default()];
    writers.iter_mut().for_each(|writer| writer.acknowledged(MessageId(1), token("a")));
    writers[1].offer(board(1, Some(2)));
    tokio::time::advance(Duration::from_secs(13 * 60)).await;
    assert!(writers[0].token().is_some() && writers[1].token().is_none());
    tokio::time::advance(Duration::from_secs(90)).await;
    assert!(writers[0].token().is_none());
}

#[test]
fn a_deleted_board_is_posted_again_and_its_old_id_is_not_taken_back() {
    let mut writer = BoardWriter::default();
    writer.offer(board(1, Some(7)));
    let edit = writer.begin_next().unwrap();
    refuse(&mut writer, edit, code::UNKNOWN_MESSAGE);
    writer.offer(board(2, Some(7)));
    let post = writer.begin_next().unwrap();
    assert!(matches!(post.target, Target::Post(_)));
    assert_eq!(
        writer.finish(post, Ok(Some(MessageId(8))), true),
        Some(Event::Posted(GameId(1), MessageId(8)))
    );
}

#[test]
fn a_channel_that_refuses_the_bot_is_left_alone_until_the_next_press() {
    let mut writer = BoardWriter::default();
    writer.offer(board(1, Some(7)));
    let edit = writer.begin_next().unwrap();
    refuse(&mut writer, edit, code::NO_ACCESS);
    writer.offer(board(2, Some(7)));
    assert!(writer.begin_next().is_none());
    writer.offer(board(3, Some(7)));
    writer.acknowledged(MessageId(7), token("a"));
    assert!(matches!(writer.begin_next().unwrap().target, Target::Edit(MessageId(7), Some(_))));
}

/// A write on its way: when it reaches Discord, and whether it and its answer get through.
struct Flight {
    paint: Paint,
    landed: Option<Result<Option<MessageId>, RestError>>,
}

/// Each message's revision, or `None` once it is retired, and what made it.
#[derive(Default)]
struct Channel {
    messages: std::collections::BTreeMap<MessageId, Option<u64>>,
    made_by: std::collections::HashMap<String, MessageId>,
}

impl Channel {
    fn land(&mut self, paint: &Paint) -> Result<Option<MessageId>, RestError> {
        let (revision, next) =
            (Some(paint.board.revision), MessageId(self.messages.len() as u64 + 1));
        let (id, shows) = match &paint.target {
            Target::Reply(token) => {
                (*self.made_by.entry(token.secret.to_string()).or_insert(next), revision)
            }
            Target::Post(nonce) => {
                let id = *self.made_by.entry(nonce.to_string()).or_insert(next);
                (id, if id == next { revision } else { self.messages[&id] })
            }
            Target::Confirm(token) => {
                let unknown =
                    RestError::Refused { status: 404, code: 10015, detail: String::new() };
                (*self.made_by.get(&*token.secret).ok_or(unknown)?, revision)
            }
            Target::Answer(id, _) | Target::Edit(id, _) => (*id, revision),
            Target::Retire(id, _) => (*id, None),
        };
        self.messages.insert(id, shows);
        Ok(Some(id))
    }

    fn live(&self) -> Vec<(MessageId, u64)> {
        self.messages.iter().filter_map(|(&id, revision)| Some((id, (*revision)?))).collect()
    }
}

proptest::proptest! {
    #![proptest_config(crate::seeded::config(5000))]

    /// Commands, presses and repaints come at any time, and writes land and are answered in any
    /// order, or are lost on either leg.
    #[test]
    fn one_live_board_shows_the_newest_state(steps in proptest::collection::vec((0..10_u8, 0..6_usize), 0..60)) {
        let (mut writer, mut channel, mut flights) = (BoardWriter::default(), Channel::default(), Vec::<Flight>::new());
        let (mut revision, mut known) = (0, None);
        let lost = || RestError::Unanswered("lost".into());
        let calm = std::iter::repeat_n((3, 0), 200);
        for (step, (kind, choice)) in [(0, 0)].into_iter().chain(steps).chain(calm).enumerate() {
            revision += u64::from(kind < 3);
            let mut paint = None;
            match (kind, channel.live().get(choice % 2)) {
                (0, _) => paint = Some(writer.begin_reply(board(revision, known), token(step))),
                (1, Some(&(pressed, _))) => {
                    writer.offer(board(revision, known.max(Some(pressed.0))));
                    paint = writer.begin_answer(pressed, token(step));
                    if paint.is_none() {
                        writer.acknowledged(pressed, token(step));
                    }
                }
                (1 | 2, _) => writer.offer(board(revision, known)),
                _ if flights.is_empty() => {}
                _ => {
                    let index = choice % flights.len();
                    let flight = &mut flights[index];
                    match flight.landed.take() {
                        None => flight.landed = Some(if kind == 9 { Err(lost()) } else { channel.land(&flight.paint) }),
                        Some(answer) => {
                            let answer = if kind >= 8 { Err(lost()) } else { answer };
                            if let Some(Event::Posted(_, id)) = writer.finish(flights.remove(index).paint, answer.as_ref().copied(), false) {
                                known = known.max(Some(id.0));
                            }
                        }
                    }
                }
            }
            flights.extend(paint.or_else(|| writer.begin_next()).map(|paint| Flight { paint, landed: None }));
        }
        let newest = *channel.messages.keys().next_back().unwrap();
        proptest::prop_assert!(flights.is_empty());
        proptest::prop_assert_eq!(channel.live(), [(newest, revision)]);
    }
}
