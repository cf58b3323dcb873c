//! Finding a player from the name that someone types, or from a suggestion's label.

use super::{Mistake, Person};
use crate::text::unicode::{fold, search_key};

pub struct TypedName {
    folded: String,
    key: String,
    /// The name and the tag of a label such as `Sam #7836`.
    label: Option<(String, String)>,
}

/// A closer match is greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Closeness {
    ButForAccents,
    ByLabel,
    ButForCase,
}

impl TypedName {
    pub fn new(typed: &str) -> Self {
        let key = search_key(typed.trim());
        let label =
            key.rsplit_once('#').map(|(name, tag)| (name.trim().to_owned(), tag.to_owned()));
        Self { folded: fold(typed.trim()), key, label }
    }

    /// Whether to suggest this person, while the name may still be unfinished.
    pub fn suggests(&self, person: &Person) -> bool {
        let name = search_key(person.name.as_str());
        let begins_their_label =
            |(typed, tag): &(String, String)| name.contains(typed) && person.tag().starts_with(tag);
        name.contains(&self.key) || self.label.as_ref().is_some_and(begins_their_label)
    }

    pub fn could_be(&self, person: &Person) -> bool {
        self.closeness(person).is_some()
    }

    /// Whoever it fits more closely than all the others.
    pub fn choose(&self, mut people: Vec<Person>) -> Result<Person, Mistake> {
        let closest = people.iter().filter_map(|person| self.closeness(person)).max();
        let closest = closest.ok_or(Mistake::NoSuchPlayer)?;
        people.retain(|person| self.closeness(person) == Some(closest));
        let [person] = people.try_into().map_err(|_| Mistake::AmbiguousName)?;
        Ok(person)
    }

    fn closeness(&self, person: &Person) -> Option<Closeness> {
        let name = search_key(person.name.as_str());
        if name == self.key {
            let has_same_accents = fold(person.name.as_str()) == self.folded;
            return Some(if has_same_accents {
                Closeness::ButForCase
            } else {
                Closeness::ButForAccents
            });
        }
        let (typed, tag) = self.label.as_ref()?;
        // A blank name is labelled with a word of the reader's language.
        let is_their_label = *tag == person.tag() && (*typed == name || person.name.is_blank());
        is_their_label.then_some(Closeness::ByLabel)
    }
}
