//! The daily, through the stand-in and on a clock that the tests set.

mod calendar;
mod data;
mod playing;
mod posts;
mod upgrade;

pub use self::posts::post_of;
use crate::puzzles::{answer, answers, next};
use crate::standin::{Bot, Player, Shown};

/// Answers the puzzle that is shown rightly or wrongly, and gives the verdict.
pub async fn solve(bot: &Bot, player: &Player, puzzle: &Shown, is_right: bool) -> Shown {
    let id = answers(puzzle).first().copied().unwrap_or_else(|| panic!("{puzzle:#?}"));
    let fields: Vec<&str> = id.split(':').collect();
    let sql = format!(
        "SELECT puzzles ->> '$[{}].answers[0]' FROM days WHERE id = {}",
        fields[4], fields[2]
    );
    answer(player, puzzle, &bot.folder.text(&sql).await, is_right).await
}

/// Presses Play, and answers as `marks` says: 1 for right. Gives what is shown after the last.
pub async fn play(bot: &Bot, player: &Player, public: &Shown, marks: &str) -> Shown {
    let mut shown = player.tap(public, "play").await.shown();
    for mark in marks.chars() {
        assert!(shown.private);
        shown = next(player, &solve(bot, player, &shown, mark == '1').await).await;
    }
    shown
}

/// Types `/daily` and finishes it.
async fn finish_today(bot: &Bot, player: &Player) -> Shown {
    play(bot, player, &player.run("daily").await.public(), "11011").await
}
