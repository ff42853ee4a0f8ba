//! What a client can ask for besides the next packet.

use packetdef::ReturnPacket;
use packetdef_net::{Context, Received, Result};

use crate::game::*;

#[tokio::test(start_paused = true)]
async fn an_unknown_packet_is_a_value() {
    let answer = async |cx: &mut Context<World>, _: Fetch| -> Result {
        ["novel 1", "ping x", "ping 2"].iter().try_for_each(|line| cx.session.send_raw(line))?;
        cx.session.close();
        Ok(())
    };
    let mut client = serve(packetdef_net::Router::new().route(answer)).connect();
    client.send(&Fetch { bytes: 0 }).await.unwrap();
    assert_eq!(client.receive_any().await.unwrap(), Some(Received::Unknown("novel 1")));
    assert!(client.receive_any().await.is_err());
    let known = Received::Known(Ping { number: 2 }.into());
    assert_eq!(client.receive_any().await.unwrap(), Some(known));
    assert_eq!(client.receive_any().await.unwrap(), None);
}

#[tokio::test(start_paused = true)]
async fn it_waits_for_one_packet_and_answers_a_dialog() {
    let mut client = serve(router()).connect();
    client.send(&Work { seconds: 1 }).await.unwrap();
    client.answer(&ReturnPacket::new(&Ping { number: 7 }).unwrap()).await.unwrap();
    assert_eq!(client.wait_for::<Ping>().await.unwrap(), Ping { number: 7 });
    client.close().await.unwrap();
    let error = client.wait_for::<Work>().await.unwrap_err();
    assert_eq!(error.to_string(), "the server closed before it sent `work`");
}
