//! The board writer, with no HTTP.

use std::time::Duration;

use tokio::time::Instant;

use super::writer::{BoardWriter, Paint, Way};
use crate::discord::rest::{InteractionToken, RestError, code};
use crate::host::Event;
use crate::model::{ChannelId, GameId, MessageId, Place};
use crate::view::View;
use crate::view::board::{Awaits, Board};

fn board(stamp: u64, message: Option<u64>) -> Board {
    let place = Place { guild: None, channel: ChannelId(1) };
    Board {
        game: GameId(1),
        place,
        message: message.map(MessageId),
        stamp,
        view: View::default(),
        awaits: Awaits::Joiners,
    }
}

fn token(secret: impl ToString) -> InteractionToken {
    InteractionToken { secret: secret.to_string(), issued: Instant::now() }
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
    [2, 4, 3].into_iter().for_each(|stamp| writer.offer(board(stamp, Some(7))));
    assert!(
        writer.begin_answer(MessageId(7), token("b")).is_none() && writer.begin_next().is_none()
    );
    writer.finish(first, Ok(None), true);
    let second = writer.begin_next().unwrap();
    assert_eq!(second.board.stamp, 4);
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
    assert!(matches!(post.way, Way::Post(_)));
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
    assert!(matches!(writer.begin_next().unwrap().way, Way::Edit(MessageId(7), Some(_))));
}
