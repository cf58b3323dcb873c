//! A real TLS handshake, for HTTP and for the socket. With two users of rustls in one binary, a
//! wrong set of features panics only there.

use std::sync::Arc;

use serde_json::json;
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::PrivateKeyDer;

use crate::playing::*;
use crate::standin::{Bot, Discord, Folder, TOKEN};

/// A stand-in behind TLS, whose certificate is in the folder as `root.pem`.
#[allow(deprecated, reason = "another provider here would hide a wrong set of features")]
async fn secure_stand_in(folder: &Folder) -> Discord {
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    std::fs::write(folder.path("root.pem"), made.cert.pem()).unwrap();
    let key = PrivateKeyDer::Pkcs8(made.signing_key.serialize_der().into());
    let config = ServerConfig::builder_with_provider(ring::default_provider().into())
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![made.cert.der().clone()], key);
    let acceptor = TlsAcceptor::from(Arc::new(config.unwrap()));

    let outer = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let inner = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("https://{}", outer.local_addr().unwrap());
    let plain = inner.local_addr().unwrap();
    tokio::spawn(async move {
        while let Ok((socket, _)) = outer.accept().await {
            let handshake = acceptor.accept(socket);
            tokio::spawn(async move {
                tokio::io::copy_bidirectional(
                    &mut handshake.await?,
                    &mut TcpStream::connect(plain).await?,
                )
                .await
            });
        }
    });
    Discord::serve(inner, url)
}

#[tokio::test]
async fn a_game_is_played_over_tls_with_a_root_that_only_the_system_trusts() {
    let folder = Folder::new();
    let discord = secure_stand_in(&folder).await;
    assert!(discord.world().gateway_url.starts_with("wss://"));
    let _bot = Bot::start(&discord, &folder, &[("SSL_CERT_FILE", "root.pem")]).await;
    solo(&discord.player(1, "Ann"), "race", json!({})).await;

    let untrusting = [("DISCORD_API_URL", discord.url.as_str()), ("DISCORD_TOKEN", TOKEN)];
    run_with(&folder, &["doctor"], &untrusting, b"").await.exits(1, "invalid peer certificate");
}

#[tokio::test]
async fn a_machine_with_no_roots_of_its_own_still_starts() {
    let folder = Folder::new();
    std::fs::write(folder.path("none.pem"), "").unwrap();
    Bot::start(&Discord::start().await, &folder, &[("SSL_CERT_FILE", "none.pem")]).await;
}
