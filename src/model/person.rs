use super::UserId;
use crate::text::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: UserId,
    pub name: Name,
}

impl Person {
    /// The end of their id, which tells them from others of the same name.
    pub fn tag(&self) -> String {
        format!("{:04}", self.id.0 % 10_000)
    }
}
