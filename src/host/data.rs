//! Exporting and deleting what the bot holds on people.

use super::{Caller, HostHandle, events};
use crate::model::{Mistake, Refusal};
use crate::requests::Confirmation;
use crate::store::{Write, export};
use crate::text::words;
use crate::view::{View, pages};

pub async fn export(host: &HostHandle, caller: &Caller) -> Result<View, Refusal> {
    let user = caller.person.id;
    let is_first = host.exports.waiting.lock().await.insert(user);
    if !is_first {
        return Err(Mistake::AlreadyExporting.into());
    }
    let _turn = host.exports.turn.lock().await;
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
            let _turn = host.erasing.lock().await;
            host.apply(move |live| {
                events::erase(live, user);
                Ok(())
            })
            .await?;
            words::ERASE_DONE
        }
        Confirmation::Remove(player) => {
            host.write(Write::Remove(caller.managed_guild()?, player)).await?;
            words::REMOVE_DONE
        }
        Confirmation::Reset => {
            host.write(Write::Reset(caller.managed_guild()?)).await?;
            words::RESET_DONE
        }
        Confirmation::Cancel => words::NOTHING_CHANGED,
    };
    Ok(View::remark(done))
}
