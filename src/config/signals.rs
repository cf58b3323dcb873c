//! The ways in which a program is asked to stop.

use std::io;

#[cfg(unix)]
use tokio::signal::unix::{Signal, SignalKind, signal};
#[cfg(windows)]
use tokio::signal::windows::{self, CtrlBreak, CtrlC, CtrlClose, CtrlShutdown};

/// Catches the signals from the moment it is made, whether or not anyone is waiting.
#[derive(Debug)]
pub struct Interruptions {
    #[cfg(unix)]
    signals: Vec<Signal>,
    #[cfg(windows)]
    signals: (CtrlC, CtrlBreak, CtrlClose, CtrlShutdown),
}

#[cfg(unix)]
impl Interruptions {
    pub fn listen() -> io::Result<Self> {
        let mut signals = vec![signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?];
        // Listening would undo `nohup`.
        if is_hangup_ignored() == Some(false) {
            signals.push(signal(SignalKind::hangup())?);
        }
        Ok(Self { signals })
    }

    pub async fn next(&mut self) {
        let signals = self.signals.iter_mut().map(|signal| Box::pin(signal.recv()));
        futures_util::future::select_all(signals).await;
    }
}

/// `None` except on Linux, since asking elsewhere takes unsafe code.
#[cfg(unix)]
fn is_hangup_ignored() -> Option<bool> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    // SIGHUP is the first signal, and so the lowest bit.
    Some(u64::from_str_radix(ignored.trim(), 16).ok()? & 1 == 1)
}

#[cfg(windows)]
impl Interruptions {
    pub fn listen() -> io::Result<Self> {
        let signals = (
            windows::ctrl_c()?,
            windows::ctrl_break()?,
            windows::ctrl_close()?,
            windows::ctrl_shutdown()?,
        );
        Ok(Self { signals })
    }

    /// Once its window is closed, Windows gives a program five seconds.
    pub async fn next(&mut self) {
        let (interrupt, quit, close, shutdown) = &mut self.signals;
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = quit.recv() => {}
            _ = close.recv() => {}
            _ = shutdown.recv() => {}
        }
    }
}
