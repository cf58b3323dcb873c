//! Committed dice. `docs/fair-dice.md` specifies the scheme; it can never change.

use std::fmt;

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

const SCHEME: &str = "dicehall-dice-v1";
const HMAC_BLOCK: usize = 64;

/// The 32 bytes that fix every die of a game. `Debug` does not show them.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(#[serde(with = "hex")] [u8; 32]);

/// The SHA-256 of a [`Secret`], shown before any die is thrown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commitment(#[serde(with = "hex")] [u8; 32]);

impl Secret {
    /// A secret made of these bytes.
    pub const fn new(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    /// The bytes themselves.
    pub const fn bytes(&self) -> &[u8; 32] {
        &self.0
    }

    /// The secret in hex, for a game that has ended.
    pub fn reveal(&self) -> String {
        hex::encode(self.0)
    }

    /// The hash that binds the host to this secret.
    pub fn commitment(&self) -> Commitment {
        Commitment(Sha256::digest(self.0).into())
    }

    /// Die number `n`, counted from 0: a value from 1 to `sides`, each equally likely.
    pub fn die(&self, salt: &str, n: u64, sides: u8) -> u8 {
        let sides = u16::from(sides.max(1));
        let unbiased = 256 - 256 % sides;
        let mut attempt = 0_u64;
        loop {
            let digest = self.hmac(&format!("{SCHEME}:{salt}:{n}:{attempt}"));
            if let Some(byte) = digest.into_iter().map(u16::from).find(|&byte| byte < unbiased) {
                return (byte % sides) as u8 + 1;
            }
            attempt += 1;
        }
    }

    fn hmac(&self, message: &str) -> [u8; 32] {
        // HMAC pads a short key with zeros; doing so here gives a constructor that cannot fail.
        let mut key = [0; HMAC_BLOCK];
        key[..32].copy_from_slice(&self.0);
        Hmac::<Sha256>::new(&key.into()).chain_update(message).finalize().into_bytes().into()
    }
}

impl Commitment {
    pub(crate) const fn bytes(&self) -> [u8; 32] {
        self.0
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

impl fmt::Display for Commitment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chi_squared(cells: usize, samples: impl Iterator<Item = usize>) -> f64 {
        let mut counts = vec![0.0; cells];
        for cell in samples {
            counts[cell] += 1.0;
        }
        let expected = counts.iter().sum::<f64>() / cells as f64;
        counts.iter().map(|count| (count - expected).powi(2) / expected).sum()
    }

    /// The bounds are the 99.9th percentiles for 5, 35 and 199 degrees of freedom.
    #[test]
    fn dice_pass_chi_squared() {
        let secret = Secret::new([7; 32]);
        let die = |n, sides| usize::from(secret.die("1234", n, sides) - 1);
        assert!(chi_squared(6, (0..60_000).map(|n| die(n, 6))) < 20.52);
        assert!(
            chi_squared(36, (0..30_000).map(|n| die(2 * n, 6) * 6 + die(2 * n + 1, 6))) < 66.62
        );
        assert!(chi_squared(200, (0..60_000).map(|n| die(n, 200))) < 266.4);
    }
}
