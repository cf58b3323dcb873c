//! One connection, from its greeting to its close.

use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};
use twilight_gateway::queue::IDENTIFY_DELAY;
use twilight_gateway::{CloseFrame, Config, Session, Shard, ShardId, ShardState};

use super::backoff::Reached;
use super::disconnect::Disconnect;
use super::events::{EventReader, Frame};
use super::socket::Socket;

/// twilight gives up on connecting after ten seconds, but would wait for a greeting for ever.
const TO_BE_GREETED: Duration = Duration::from_secs(15);
const TO_GET_A_SESSION: Duration = Duration::from_secs(30);
const TO_ANSWER_A_PROBE: Duration = Duration::from_secs(5);
const TO_SAY_GOODBYE: Duration = Duration::from_millis(700);

pub struct Connection {
    socket: Socket,
    up_since: Option<Instant>,
}

impl Connection {
    pub fn new(id: ShardId, config: Config) -> Self {
        Self { socket: Socket::new(Shard::with_config(id, config)), up_since: None }
    }

    /// Opens the socket and reads its first frame. Nothing is sent until the next read.
    pub async fn greeted(&mut self) -> Result<(), Disconnect> {
        timeout(TO_BE_GREETED, self.socket.next_text())
            .await
            .map_err(|_| Disconnect::Silent)?
            .map(drop)
    }

    /// Identifies or resumes, and then carries events until the connection ends.
    pub async fn run(
        &mut self,
        reader: &mut EventReader,
        probes: watch::Receiver<Instant>,
    ) -> (Disconnect, Reached) {
        match self.greeted().await {
            Ok(()) => {}
            Err(disconnect @ (Disconnect::Unreachable(_) | Disconnect::Silent)) => {
                return (disconnect, Reached::Nothing);
            }
            Err(disconnect) => return (disconnect, Reached::Socket),
        }
        let disconnect = self.carry(reader, probes).await;
        (
            disconnect,
            self.up_since.map_or(Reached::Greeting, |since| Reached::Session(since.elapsed())),
        )
    }

    async fn carry(
        &mut self,
        reader: &mut EventReader,
        mut probes: watch::Receiver<Instant>,
    ) -> Disconnect {
        // Shards take turns to identify.
        let mut deadline =
            Instant::now() + TO_GET_A_SESSION + IDENTIFY_DELAY * self.socket.shard.id().total();
        let mut probe = None;
        loop {
            let is_waiting = self.up_since.is_none() || probe.is_some();
            let text = tokio::select! {
                biased;
                Ok(()) = probes.changed(), if !is_waiting => {
                    // A heartbeat's acknowledgement comes after every event that was before it.
                    let sequence = self.socket.shard.session().map_or(0, Session::sequence);
                    self.socket.shard.send(format!(r#"{{"op":1,"d":{sequence}}}"#));
                    probe = Some(*probes.borrow());
                    deadline = Instant::now() + TO_ANSWER_A_PROBE;
                    continue;
                }
                text = self.socket.next_text() => text,
                () = sleep_until(deadline), if is_waiting => Err(Disconnect::Silent),
            };
            let frame = match text {
                Ok(text) => {
                    reader.read(&text, self.socket.shard.state() == ShardState::Resuming).await
                }
                Err(disconnect) => return disconnect,
            };
            match (frame, probe) {
                (Frame::Ready, _) => self.up_since = Some(Instant::now()),
                (Frame::HeartbeatAck, Some(moment)) => {
                    probe = None;
                    reader.received_until(moment).await;
                }
                _ => {}
            }
        }
    }

    pub fn session(&self) -> Option<Session> {
        self.socket.shard.session().cloned()
    }

    /// The address for resuming, if the session began on this connection.
    pub fn resume_url(&self) -> Option<&str> {
        self.socket.shard.resume_url()
    }

    /// Closes the socket properly, so that the bot shows as offline.
    pub async fn close(&mut self) {
        if self.up_since.is_some() {
            self.socket.shard.close(CloseFrame::NORMAL);
            // A socket that does not answer is simply dropped.
            let _ =
                timeout(TO_SAY_GOODBYE, async { while self.socket.next_text().await.is_ok() {} })
                    .await;
        }
    }
}
