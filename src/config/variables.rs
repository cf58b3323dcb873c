//! What a `.env` file holds.

use std::collections::HashMap;

/// Each name's values that are not empty, in the file's order. The first one counts.
pub type Variables = HashMap<String, Vec<String>>;
