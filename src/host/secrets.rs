//! The secret behind a game's dice comes from the operating system.

use rand::TryRng;
use rand::rngs::SysRng;

use crate::model::{Fault, Refusal};
use crate::rules::Secret;

pub fn new_secret() -> Result<Secret, Refusal> {
    let mut bytes = [0; 32];
    SysRng.try_fill_bytes(&mut bytes).map_err(|_| Fault::NoRandomness)?;
    Ok(Secret::new(bytes))
}
