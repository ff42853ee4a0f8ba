//! The login server, which answers one packet with a session id and the world's address.

use packetdef_net::{App, Context, Result, Router, Server};
use packetdef_nostale::NosTale;
use packetdef_nostale::client::{LoginClient, NoS0575, NoS0577};
use packetdef_nostale::framing::{self, CodePage};
use packetdef_nostale::server::{NsTeST, WorldChannel};
use packetdef_nostale::types::Region;
use tracing::info;

use crate::tickets::{Ticket, Tickets};

/// What all logins share.
pub struct Login {
    tickets: Tickets,
    channel: WorldChannel,
}

impl App for Login {
    type Game = NosTale;
    type Framing = framing::Login;
    type State = ();
    type Phase = ();
}

/// A login server that sends everybody to `channel`.
pub fn server(tickets: Tickets, channel: WorldChannel) -> Server<Login> {
    Server::new(Login { tickets, channel }, Router::new().route(by_password).route(by_token))
}

async fn by_password(cx: &mut Context<Login>, login: NoS0575) -> Result {
    // A real server checks `login.password` here, and refuses with `Failc`.
    accept(cx, &login.account, &login.client)
}

async fn by_token(cx: &mut Context<Login>, login: NoS0577) -> Result {
    // A real server looks up whose `login.token` it is.
    accept(cx, &format!("Guest{}", cx.session.id()), &login.client)
}

fn accept(cx: &Context<Login>, account: &str, client: &LoginClient) -> Result {
    let region = client.region().unwrap_or(Region::English);
    let code_page = CodePage::of_region(region);
    let session_id = cx.app.tickets.issue(Ticket { account: account.into(), code_page })?;
    let channels = vec![cx.app.channel.clone()];
    // A client that is too old to tell its region expects the older answer.
    cx.session.send(&match client.region() {
        Some(region) => NsTeST::regional(region, account, session_id, channels),
        None => NsTeST::plain(account, session_id, channels),
    })?;
    cx.session.close();
    info!(account, ?region, "logged in");
    Ok(())
}
