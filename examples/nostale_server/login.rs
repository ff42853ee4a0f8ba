//! The login server, which answers one packet with a session id and the world's address.

use packetdef_net::{App, Context, Limits, Problem, Result, Router, Server};
use packetdef_nostale::NosTale;
use packetdef_nostale::client::{LoginClient, NoS0575, NoS0577};
use packetdef_nostale::framing::{self, CodePage};
use packetdef_nostale::server::{Failc, LoginFailure, NsTeST, WorldChannel};
use packetdef_nostale::types::Region;
use tracing::info;

use crate::tickets::{Ticket, Tickets};

/// The most characters of an account's name.
const LONGEST_ACCOUNT: usize = 64;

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
    let router = Router::new().route(by_password).route(by_token).on_problem(unreadable);
    let limits = Limits { frame_size: 2048, ..Limits::default() };
    Server::with_limits(Login { tickets, channel }, router, limits)
}

async fn by_password(cx: &mut Context<Login>, login: NoS0575) -> Result {
    // A real server checks `login.password` here, and refuses a wrong one in the same way.
    if login.account.chars().count() > LONGEST_ACCOUNT {
        return refuse(cx, LoginFailure::WrongCredentials);
    }
    accept(cx, &login.account, &login.client)
}

async fn by_token(cx: &mut Context<Login>, login: NoS0577) -> Result {
    // A real server looks up whose `login.token` it is.
    accept(cx, &format!("Guest{}", cx.session.id()), &login.client)
}

/// Without an answer, a client of another version would wait until its player gave up.
async fn unreadable(cx: &mut Context<Login>, problem: Problem<Login>) -> Result {
    problem.log(&cx.session);
    refuse(cx, LoginFailure::Error)
}

fn refuse(cx: &Context<Login>, reason: LoginFailure) -> Result {
    let sent = cx.session.send(&Failc { reason });
    cx.session.close();
    Ok(sent?)
}

fn accept(cx: &Context<Login>, account: &str, client: &LoginClient) -> Result {
    let region = client.region().unwrap_or(Region::English);
    let ticket = Ticket::new(account, CodePage::of_region(region))?;
    let (session_id, channels) = (ticket.session_id, vec![cx.app.channel.clone()]);
    cx.app.tickets.issue(ticket);
    // A client that is too old to tell its region expects the older answer.
    cx.session.send(&match client.region() {
        Some(region) => NsTeST::regional(region, account, session_id, channels),
        None => NsTeST::plain(account, session_id, channels),
    })?;
    cx.session.close();
    info!(account, ?region, "logged in");
    Ok(())
}
