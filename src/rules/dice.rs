use std::fmt;

/// What one six-sided die shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face(u8);

/// A number that no die shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A die shows 1 to 6, not {0}.")]
pub struct BadFace(pub u8);

impl Face {
    /// The six faces, lowest first.
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The number of pips, from 1 to 6.
    pub const fn pips(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Face {
    type Error = BadFace;

    fn try_from(pips: u8) -> Result<Self, BadFace> {
        if (1..=6).contains(&pips) { Ok(Self(pips)) } else { Err(BadFace(pips)) }
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// An index past the end of a [`DiceSet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("There is no such die: the set has {count}.")]
pub struct NoSuchDie {
    /// How many dice the set has.
    pub count: usize,
}

/// A set of six-sided dice, displayed as `{4, 1, 6, 5}`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiceSet(Vec<Face>);

impl DiceSet {
    /// `count` dice, all showing 6.
    pub fn new(count: usize) -> Self {
        Self(vec![Face(6); count])
    }

    /// Dice that show these numbers, in order.
    pub fn showing(pips: &[u8]) -> Result<Self, BadFace> {
        pips.iter().map(|&pips| Face::try_from(pips)).collect::<Result<_, _>>().map(Self)
    }

    /// How many dice there are.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// What the die at `index`, counted from 0, shows.
    pub fn value(&self, index: usize) -> Result<Face, NoSuchDie> {
        self.0.get(index).copied().ok_or(NoSuchDie { count: self.count() })
    }

    /// The sum of all the dice.
    pub fn total(&self) -> u32 {
        self.0.iter().map(|face| u32::from(face.0)).sum()
    }

    /// Rolls the die at `index`, which lands on `face`. The set holds no generator.
    pub fn roll(&mut self, index: usize, face: Face) -> Result<(), NoSuchDie> {
        let count = self.count();
        *self.0.get_mut(index).ok_or(NoSuchDie { count })? = face;
        Ok(())
    }

    /// Every die, in order.
    pub fn faces(&self) -> &[Face] {
        &self.0
    }
}

impl From<Vec<Face>> for DiceSet {
    fn from(faces: Vec<Face>) -> Self {
        Self(faces)
    }
}

impl fmt::Display for DiceSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let faces: Vec<String> = self.0.iter().map(Face::to_string).collect();
        write!(f, "{{{}}}", faces.join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shows_sixes_until_rolled() {
        let mut dice = DiceSet::new(4);
        assert_eq!((dice.count(), dice.total()), (4, 24));
        for (index, pips) in [(0, 4), (1, 1), (3, 5)] {
            dice.roll(index, Face(pips)).unwrap();
        }
        assert_eq!(dice.to_string(), "{4, 1, 6, 5}");
        assert_eq!(dice.value(1), Ok(Face(1)));
    }

    #[test]
    fn a_bad_index_or_face_is_an_error() {
        let mut dice = DiceSet::new(2);
        assert_eq!(dice.value(2), Err(NoSuchDie { count: 2 }));
        assert_eq!(dice.roll(2, Face(1)), Err(NoSuchDie { count: 2 }));
        assert_eq!(DiceSet::showing(&[1, 7]), Err(BadFace(7)));
    }
}
