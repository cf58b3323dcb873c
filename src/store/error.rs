use crate::model::{DiskTrouble, Fault, Refusal};

// SQLite's primary result codes, which are the low byte of its extended ones.
const SQLITE_BUSY: u32 = 5;
const SQLITE_LOCKED: u32 = 6;
const SQLITE_IOERR: u32 = 10;
const SQLITE_CORRUPT: u32 = 11;
const SQLITE_FULL: u32 = 13;
const SQLITE_NOTADB: u32 = 26;

/// Why the database could not do something.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("the disk is full")]
    Full,
    #[error("the database is locked by another program")]
    Locked,
    #[error("the disk is full or failing")]
    Disk,
    #[error("the database is damaged")]
    Damaged,
    #[error("the file is not a database")]
    NotADatabase,
    #[error("the database is busy")]
    Busy,
    #[error("the bot is shutting down")]
    Closed,
    #[error("the database failed ({0})")]
    Other(String),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        let database = error.as_database_error();
        let extended_code = database.and_then(|error| error.code()?.parse::<u32>().ok());
        match extended_code.map(|code| code & 0xFF) {
            Some(SQLITE_BUSY | SQLITE_LOCKED) => Self::Locked,
            Some(SQLITE_IOERR) => Self::Disk,
            Some(SQLITE_CORRUPT) => Self::Damaged,
            Some(SQLITE_NOTADB) => Self::NotADatabase,
            Some(SQLITE_FULL) => Self::Full,
            _ if matches!(error, sqlx::Error::PoolTimedOut) => Self::Busy,
            _ if matches!(error, sqlx::Error::PoolClosed) => Self::Closed,
            _ => {
                Self::Other(database.map_or_else(|| error.to_string(), |e| e.message().to_owned()))
            }
        }
    }
}

impl StoreError {
    pub fn trouble(&self) -> DiskTrouble {
        match self {
            Self::Full | Self::Disk => DiskTrouble::Full,
            Self::Locked => DiskTrouble::Locked,
            Self::Damaged | Self::NotADatabase | Self::Busy | Self::Closed | Self::Other(_) => {
                DiskTrouble::Other
            }
        }
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Closed => Fault::ShuttingDown.into(),
            error => Fault::NotRead(error.to_string()).into(),
        }
    }
}
