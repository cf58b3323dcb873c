//! A person as an interaction describes them.

use serde::Deserialize;
use serenity::all::{GenericId, Permissions};

use crate::model::{Person, UserId};
use crate::text::Name;

#[derive(Deserialize)]
pub struct Member {
    pub user: Option<User>,
    nick: Option<String>,
    pub permissions: Option<Permissions>,
}

#[derive(Deserialize)]
pub struct User {
    id: GenericId,
    username: Option<String>,
    global_name: Option<String>,
    pub bot: Option<bool>,
}

impl User {
    pub fn person(&self, member: Option<&Member>) -> Person {
        let nickname = member.and_then(|member| member.nick.as_ref());
        let name = nickname.or(self.global_name.as_ref()).or(self.username.as_ref());
        Person { id: UserId(self.id.get()), name: Name::new(name.map_or("", String::as_str)) }
    }
}
