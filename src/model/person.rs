use super::UserId;
use crate::text::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: UserId,
    pub name: Name,
}
