//! Where a shard may connect.

use reqwest::Url;

/// A gateway's address, checked, since twilight panics on one that it cannot use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address(Url);

impl Address {
    pub fn parse(text: &str) -> Option<Self> {
        let mut url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "ws" | "wss"))?;
        url.set_query(None);
        url.set_fragment(None);
        tokio_websockets::ClientBuilder::new().uri(url.as_str()).ok()?;
        Some(Self(url))
    }

    /// Where to resume a session that began here. The token goes there, so it never leaves TLS,
    /// and a bot that is `pinned` to a proxy or a test server never leaves that host.
    pub fn for_resuming(&self, offered: &str, pinned: bool) -> Option<Self> {
        Self::parse(offered).filter(|Self(url)| {
            let leaves_tls = self.0.scheme() == "wss" && url.scheme() != "wss";
            !leaves_tls && (!pinned || url.host() == self.0.host())
        })
    }

    /// With no trailing slash, since twilight adds one.
    pub fn base(&self) -> String {
        self.0.as_str().trim_end_matches('/').to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resume_never_leaves_tls_or_a_pinned_host() {
        let first = Address::parse("wss://first.test").unwrap();
        for (offered, pinned, taken) in [
            ("wss://other.test", false, true),
            ("wss://other.test", true, false),
            ("wss://first.test:8443/resume", true, true),
            ("ws://first.test", false, false),
            ("https://first.test", false, false),
            ("not an address", false, false),
        ] {
            assert_eq!(first.for_resuming(offered, pinned).is_some(), taken, "{offered}");
        }
    }
}
