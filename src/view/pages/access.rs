//! Telling a player what the bot lacks where they are playing.

use crate::view::View;

pub fn missing_permissions(names: &[&str]) -> View {
    View::remark(format!(
        "I lack these permissions here: {}. The buttons still work, but the clock stops whenever I cannot show its moves. A moderator can grant them.",
        names.join(", ")
    ))
}

pub fn no_access() -> View {
    View::remark(
        "I could not write here, so the clock stopped. In a private thread, mention me to add me.",
    )
}

pub fn not_a_member(invite_link: &str) -> View {
    View::remark(format!(
        "This server has my commands but not me, so I cannot always show the clock's moves. A manager can add me: {invite_link}"
    ))
}
