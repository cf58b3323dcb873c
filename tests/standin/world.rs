//! Everything that the stand-in knows.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};

use super::{APPLICATION, GUILD, Reply};

pub struct World {
    last_id: u64,
    pub messages: BTreeMap<u64, Shown>,
    pub interactions: HashMap<String, Interaction>,
    pub nonces: HashMap<String, u64>,
    /// By server; `None` for the global ones.
    pub commands: HashMap<Option<u64>, Vec<Value>>,
    pub emojis: Vec<Value>,
    pub requests: Vec<Logged>,
    pub request_count: usize,
    pub violations: Vec<String>,
    /// Off in benchmarks: no schemas, and no memory of answered presses.
    pub thorough: bool,

    pub faults: Vec<Fault>,
    /// The error code that everything through a channel gets.
    pub shut_channels: HashMap<u64, u32>,
    /// Where people have used their own installs. Any request through such a channel is a violation.
    pub token_only_channels: HashSet<u64>,
    /// Whether a first answer may carry its message back, when asked to.
    pub offers_responses: bool,
    pub endpoint_url: Option<String>,
    pub is_public: bool,
    pub needs_code_grant: bool,
    /// The scopes of the profile's Add App button.
    pub install_scopes: Vec<&'static str>,
    pub allows_user_install: bool,
    /// The status and code with which every upload is refused.
    pub refuses_uploads: Option<(u16, u32)>,
    /// AutoMod refuses any message that holds this.
    pub blocked_word: Option<&'static str>,

    pub guilds: Vec<u64>,
    pub shards: u64,
    pub gateway_url: String,
    pub resume_url: String,
    /// The path of each socket that was opened.
    pub socket_paths: Vec<String>,
    /// While this is set, frames are kept here for the next resume, and not sent.
    pub missed: Option<Vec<Frame>>,
    pub sockets: HashMap<u64, mpsc::UnboundedSender<Frame>>,
    pub identifies: Vec<Instant>,
    pub identifies_left: u32,
    pub resumes: usize,
    pub heartbeat: Duration,
    pub acknowledges_heartbeats: bool,
    /// How many heartbeats have been.
    pub acknowledged: usize,
    /// The code with which every identify and resume is closed.
    pub rejects_with: Option<u16>,
    /// What every socket gets in place of its Hello.
    pub greeting: Option<Frame>,
    /// What follows every READY and RESUMED.
    pub after_ready: Option<Frame>,
}

#[derive(Clone)]
pub enum Frame {
    Dispatch(&'static str, Value),
    Raw(String),
    Close(u16),
    CloseSaying(u16, String),
    CloseWithNoCode,
    /// Ends the stream with no close frame.
    HangUp,
}

pub struct Interaction {
    pub id: u64,
    /// 2 for a command, 3 for a button and 5 for a form.
    pub kind: u8,
    pub channel: u64,
    pub pressed: Option<u64>,
    pub sent: Instant,
    pub answered: bool,
    /// The bot cannot know whether its answer landed, and so may send it again.
    pub answer_lost: bool,
    pub expired: bool,
    /// `None` for no limit.
    pub follow_ups_left: Option<u32>,
    pub is_forced_private: bool,
    pub original: Option<u64>,
    pub waiter: Option<oneshot::Sender<Reply>>,
}

#[derive(Clone, Debug)]
pub struct Logged {
    /// Such as `PATCH /channels/1/messages/2`.
    pub line: String,
    pub at: Instant,
}

pub struct Fault {
    pub matching: String,
    pub effect: Effect,
    pub times: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum Effect {
    /// Answers with this status and error code, and does nothing.
    Fail(u16, u32),
    /// Does what was asked, and then answers 502.
    LoseAnswer,
    Delay(Duration),
    Limit(Duration),
    /// Does what was asked, and says that its bucket is empty for this long.
    UseUp(Duration),
    /// What an address that is banned gets: this status, a page of HTML, and perhaps a wait.
    Ban(u16, Option<u32>),
    Hang,
}

/// A message, as a player sees it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shown {
    pub id: u64,
    pub channel: u64,
    pub private: bool,
    /// Shared, so that the stand-in can keep up with the benchmarks.
    pub body: Arc<Value>,
    pub files: Vec<(String, Vec<u8>)>,
}

impl Default for World {
    fn default() -> Self {
        Self {
            last_id: 1_400_000_000_000_000_000,
            messages: BTreeMap::new(),
            interactions: HashMap::new(),
            nonces: HashMap::new(),
            commands: HashMap::new(),
            emojis: Vec::new(),
            requests: Vec::new(),
            request_count: 0,
            violations: Vec::new(),
            thorough: true,
            faults: Vec::new(),
            shut_channels: HashMap::new(),
            token_only_channels: HashSet::new(),
            allows_user_install: true,
            offers_responses: true,
            endpoint_url: None,
            is_public: true,
            needs_code_grant: false,
            install_scopes: vec!["applications.commands", "bot"],
            refuses_uploads: None,
            blocked_word: None,
            guilds: vec![GUILD],
            shards: 1,
            gateway_url: String::new(),
            resume_url: String::new(),
            socket_paths: Vec::new(),
            missed: None,
            sockets: HashMap::new(),
            identifies: Vec::new(),
            identifies_left: 1000,
            resumes: 0,
            heartbeat: Duration::from_millis(41_250),
            acknowledges_heartbeats: true,
            acknowledged: 0,
            rejects_with: None,
            greeting: None,
            after_ready: None,
        }
    }
}

pub fn bot_user() -> Value {
    json!({ "id": APPLICATION.to_string(), "username": "Dicehall", "bot": true })
}

impl World {
    /// An id that tells the time, as Discord's do.
    pub fn next_id(&mut self) -> u64 {
        let since_2015 =
            std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64 - 1_420_070_400_000;
        self.last_id = (self.last_id + 1).max(since_2015 << 22);
        self.last_id
    }

    /// The next `times` requests whose line contains `matching` suffer `effect`.
    pub fn inject(&mut self, matching: &str, effect: Effect, times: usize) {
        self.faults.push(Fault { matching: matching.to_owned(), effect, times });
    }

    pub fn requests_to(&self, matching: &str) -> Vec<Logged> {
        self.requests.iter().filter(|request| request.line.contains(matching)).cloned().collect()
    }

    /// Sends a frame to the shard that has `guild`, if it is connected.
    pub fn send(&mut self, guild: Option<u64>, frame: Frame) -> bool {
        if let Some(missed) = &mut self.missed {
            missed.push(frame);
            return true;
        }
        let shard = guild.map_or(0, |guild| (guild >> 22) % self.shards);
        self.sockets.get(&shard).is_some_and(|socket| socket.send(frame).is_ok())
    }

    pub fn dispatch(&mut self, event: &'static str, data: Value) {
        assert!(self.send(Some(GUILD), Frame::Dispatch(event, data)), "the bot is not connected");
    }

    pub fn send_raw(&mut self, text: &str) {
        assert!(self.send(Some(GUILD), Frame::Raw(text.to_owned())));
    }

    pub fn close_gateway(&mut self, code: u16) {
        self.sockets.drain().for_each(|(_, socket)| drop(socket.send(Frame::Close(code))));
    }

    pub fn expire_tokens(&mut self) {
        self.interactions.values_mut().for_each(|interaction| interaction.expired = true);
    }

    pub fn board_in(&self, channel: u64) -> Option<&Shown> {
        let is_board = |message: &&Shown| {
            message.channel == channel && !message.private && !message.buttons().is_empty()
        };
        self.messages.values().rev().find(is_board)
    }

    /// Puts a message in a channel, as if an earlier run had.
    pub fn restore(&mut self, message: Shown) {
        self.last_id = self.last_id.max(message.id);
        self.messages.insert(message.id, message);
    }
}

impl Shown {
    /// The content and the embeds, with their markup.
    pub fn markup(&self) -> String {
        let embed = &self.body["embeds"][0];
        let parts = [
            &self.body["content"],
            &embed["title"],
            &embed["description"],
            &embed["footer"]["text"],
        ];
        parts
            .iter()
            .filter_map(|part| part.as_str())
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// What a screen reader would say: no emphasis or escapes, and dice as digits.
    pub fn text(&self) -> String {
        let markup = self.markup().replace("><:die", "> <:die").replace("\n-# ", "\n");
        let mut text = String::new();
        let mut rest = markup.as_str();
        while !rest.is_empty() {
            if let Some(face) = rest.strip_prefix("<:die") {
                text.push_str(&face[..1]);
                rest = rest.split_once('>').unwrap().1;
            } else if let Some(after) = rest.strip_prefix("**") {
                rest = after;
            } else {
                let mut letters = rest.strip_prefix('\\').unwrap_or(rest).chars();
                text.extend(letters.next());
                rest = letters.as_str();
            }
        }
        text
    }

    pub fn has(&self, text: &str) -> bool {
        self.text().contains(text)
    }

    #[track_caller]
    pub fn shows(&self, text: &str) -> &Self {
        assert!(self.has(text), "expected {text:?} in:\n{}", self.text());
        self
    }

    /// The word after `label`, such as the hash after "SHA-256".
    pub fn word_after(&self, label: &str) -> String {
        let markup = self.markup();
        let (_, after) =
            markup.rsplit_once(label).unwrap_or_else(|| panic!("no {label:?} in:\n{markup}"));
        after.split_whitespace().next().unwrap().trim_matches('`').to_owned()
    }

    /// The label and id of each button that can be pressed.
    pub fn buttons(&self) -> Vec<(&str, &str)> {
        let rows = self.body["components"].as_array().into_iter().flatten();
        let buttons = rows
            .flat_map(|row| row["components"].as_array().unwrap())
            .filter(|b| b["type"] == 2 && b["disabled"] != true);
        // A die alone is known by its picture's name.
        buttons
            .map(|button| {
                (
                    button["label"].as_str().or(button["emoji"]["name"].as_str()).unwrap(),
                    button["custom_id"].as_str().unwrap(),
                )
            })
            .collect()
    }

    /// The menu's id, and the label and value of each item of every menu.
    pub fn menu_items(&self) -> Vec<(&str, &str, &str)> {
        let menus = self.body["components"]
            .as_array()
            .into_iter()
            .flatten()
            .map(|row| &row["components"][0]);
        let items = menus.flat_map(|menu| {
            menu["options"].as_array().into_iter().flatten().map(move |item| (menu, item))
        });
        items
            .map(|(menu, item)| {
                (
                    menu["custom_id"].as_str().unwrap(),
                    item["label"].as_str().unwrap(),
                    item["value"].as_str().unwrap(),
                )
            })
            .collect()
    }

    /// The id of the button whose id ends with `verb`, whatever the language.
    pub fn verb(&self, verb: &str) -> Option<&str> {
        let ending = format!(":{verb}");
        let button = self.buttons().into_iter().map(|(_, id)| id).find(|id| id.ends_with(&ending));
        button.or_else(|| self.first_box(verb))
    }

    /// `box` stands for the first move in a board's menu, so that tests can play it like a button.
    fn first_box(&self, asked: &str) -> Option<&str> {
        let mut rows = self.body["components"].as_array()?.iter().map(|row| &row["components"][0]);
        let menu = rows.find(|menu| menu["type"] == 3 && menu["disabled"] != true)?;
        menu["options"][0]["value"].as_str().filter(|id| asked == "box" && id.contains(":move:"))
    }

    /// The first digits of the commitment, from the footer.
    pub fn hash(&self) -> Option<&str> {
        self.body["embeds"][0]["footer"]["text"].as_str()?.split(' ').find(|word| word.len() == 32)
    }

    pub fn button(&self, label: &str) -> Option<&str> {
        let button = self.buttons().into_iter().find(|(text, _)| *text == label);
        button.map(|(_, id)| id).or_else(|| self.first_box(label))
    }

    pub fn is_over(&self) -> bool {
        self.verb("rematch").is_some()
    }

    /// The message object that Discord sends with a press, and in answer to an edit.
    pub fn payload(&self) -> Value {
        let mut payload = json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(), "author": bot_user(),
            "content": self.body["content"].as_str().unwrap_or(""),
            "timestamp": "2026-01-01T00:00:00.000000+00:00",
            "tts": false, "mention_everyone": false, "mentions": [], "mention_roles": [],
            "attachments": [], "pinned": false, "type": 20, "flags": if self.private { 64 } else { 0 },
        });
        for list in ["embeds", "components"] {
            payload[list] = self.body[list].as_array().cloned().unwrap_or_default().into();
        }
        payload
    }
}
