//! Posting, editing and deleting messages.

use serde_json::Value;

use super::{Call, Handled, Rejection, code, id};
use crate::standin::{Shown, World, limits};

pub(super) const PRIVATE: u64 = 64;

impl World {
    pub(super) fn channel(&mut self, channel: u64, path: &[&str], call: &Call) -> Handled {
        if self.token_only_channels.contains(&channel) {
            return Err("the bot has only tokens here".to_owned().into());
        }
        if let Some(&shut) = self.shut_channels.get(&channel) {
            return Err(code(shut));
        }
        if let [message] = path {
            let public = self
                .messages
                .get(&id(message)?)
                .filter(|message| message.channel == channel && !message.private);
            return self.on_message(public.ok_or(code(10008))?.id, call);
        }
        let nonce =
            if call.body["enforce_nonce"] == true { call.body["nonce"].as_str() } else { None };
        if let Some(earlier) = nonce.and_then(|nonce| self.messages.get(self.nonces.get(nonce)?)) {
            return Ok(earlier.payload());
        }
        let message = self.create(channel, &call.body, call)?;
        self.nonces.extend(nonce.map(|nonce| (nonce.to_owned(), message.id)));
        Ok(message.payload())
    }

    pub(super) fn on_message(&mut self, message: u64, call: &Call) -> Handled {
        match call.method.as_str() {
            "PATCH" => Ok(self.edit(message, &call.body, call)?.payload()),
            "DELETE" => self.messages.remove(&message).map(|_| Value::Null).ok_or(code(10008)),
            _ => self.messages.get(&message).map(Shown::payload).ok_or(code(10008)),
        }
    }

    pub(super) fn create(
        &mut self,
        channel: u64,
        body: &Value,
        call: &Call,
    ) -> Result<Shown, Rejection> {
        limits::message(body, call.files.len())?;
        limits::mentions(body)?;
        Ok(self.place(channel, body, call.files.clone()))
    }

    pub(super) fn place(
        &mut self,
        channel: u64,
        body: &Value,
        files: Vec<(String, Vec<u8>)>,
    ) -> Shown {
        let private = body["flags"].as_u64().is_some_and(|flags| flags & PRIVATE != 0);
        let message =
            Shown { id: self.next_id(), channel, private, body: body.clone().into(), files };
        self.messages.insert(message.id, message.clone());
        message
    }

    /// Whatever an edit leaves out stays as it was.
    pub(super) fn edit(
        &mut self,
        message: u64,
        body: &Value,
        call: &Call,
    ) -> Result<Shown, Rejection> {
        let mut edited = self.messages.get(&message).ok_or(code(10008))?.clone();
        let mut parts = body.as_object().cloned().unwrap_or_default();
        for (part, old) in edited.body.as_object().into_iter().flatten() {
            parts.entry(part).or_insert_with(|| old.clone());
        }
        edited.body = Value::from(parts).into();
        if body.get("attachments").is_some() {
            edited.files.clear();
        }
        edited.files.extend(call.files.clone());
        limits::message(&edited.body, edited.files.len())?;
        limits::mentions(body)?;
        self.messages.insert(message, edited.clone());
        Ok(edited)
    }
}
