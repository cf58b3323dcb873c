//! The daily: five puzzles that everyone in a server answers once.

mod day;
mod marks;
mod posting;
mod reports;
mod results;
mod streak;

pub use day::{Day, DayNumber, DayPlan, DayState, LONGEST_DAY, Owner};
pub use marks::{Attempt, GAMES, Marks, PUZZLES};
pub use posting::{MOST_IDLE_DAYS, PickedRole, Posting, PostingState, Schedule};
pub use reports::{DayMessage, DayStanding, LISTED, News, Standings};
pub use results::{Results, Turnout};
pub use streak::Streak;
