//! Exporting and deleting what the bot holds on people.

use backon::{ExponentialBuilder, Retryable};

use super::live::LiveGames;
use super::{Caller, HostHandle, Notice, daily, events};
use crate::model::{Fault, GuildId, Mistake, Refusal, UserId};
use crate::requests::Confirmation;
use crate::store::daily::days;
use crate::store::{Write, export, unfinished_resets};
use crate::text::words;
use crate::view::{View, pages};

pub async fn export(host: &HostHandle, caller: &Caller) -> Result<View, Refusal> {
    let user = caller.person.id;
    let is_first = host.exports.waiting.lock().await.insert(user);
    if !is_first {
        return Err(Mistake::AlreadyExporting.into());
    }
    let _guard = host.exports.running.lock().await;
    let exported = export::export(&host.reader, user).await;
    host.exports.waiting.lock().await.remove(&user);
    Ok(pages::export(exported?))
}

pub async fn confirm(
    host: &HostHandle,
    caller: &Caller,
    confirmation: Confirmation,
) -> Result<View, Refusal> {
    let done = match confirmation {
        Confirmation::Erase(user) if user != caller.person.id => {
            return Err(Mistake::NotYourButton.into());
        }
        Confirmation::Erase(user) => {
            take_out(host, user, move |live| events::erase(live, user)).await?;
            words::ERASE_DONE
        }
        Confirmation::Remove(player) => {
            let guild = caller.managed_guild()?;
            take_out(host, player, move |live| live.write(Write::Remove(guild, player))).await?;
            words::REMOVE_DONE
        }
        Confirmation::Reset => {
            let guild = caller.managed_guild()?;
            daily::close_if_due(host, caller.daily_owner()).await?;
            delete(host, Write::BeginReset(guild)).await?;
            finish_reset(host, guild).await;
            words::RESET_DONE
        }
        Confirmation::Cancel => words::NOTHING_CHANGED,
    };
    Ok(View::remark(done))
}

/// Deletes something of a person's, and repaints the open days that may name them.
async fn take_out(
    host: &HostHandle,
    user: UserId,
    delete: impl FnOnce(&mut LiveGames) + Send + 'static,
) -> Result<(), Refusal> {
    let _guard = host.deleting.lock().await;
    let days = days::open_with(&host.reader, user).await?;
    host.apply(move |live| {
        delete(live);
        for day in days {
            live.notify(Notice::Standings(day));
        }
        Ok(())
    })
    .await
}

/// Finishes the resets that a stop or a crash cut short.
pub(super) async fn resume_resets(host: &HostHandle) -> Result<(), Refusal> {
    for guild in unfinished_resets(&host.reader).await? {
        finish_reset(host, guild).await;
    }
    Ok(())
}

/// A reset that has begun cannot be refused, so this waits out a full disk or a full queue.
async fn finish_reset(host: &HostHandle, guild: GuildId) {
    let take_steps = async || {
        while unfinished_resets(&host.reader).await?.contains(&guild) {
            delete(host, Write::ResetSome(guild)).await?;
        }
        Ok(())
    };
    // A stop leaves the rest to the next start.
    let _ = take_steps
        .retry(ExponentialBuilder::new().without_max_times())
        .when(|why| !matches!(why, Refusal::Fault(Fault::ShuttingDown)))
        .await;
}

async fn delete(host: &HostHandle, deletion: Write) -> Result<(), Refusal> {
    let _guard = host.deleting.lock().await;
    host.write(deletion).await
}
