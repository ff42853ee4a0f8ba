//! What players type: chat, whispers and a game master's command.

use std::time::Duration;

use packetdef::prelude::*;
use packetdef_net::{Context, Result, SendError, Session};
use packetdef_nostale::client::{self, Whisper};
use packetdef_nostale::server::{Say, SayStyle, SpeechAudience, Spk};
use tokio::time::{Instant, sleep_until};
use tracing::info;

use crate::world::World;

/// The most characters of a line. With the pace, it bounds what one player can make others read.
const LONGEST_LINE: usize = 200;
/// The least time between two lines of one player.
const PACE: Duration = Duration::from_millis(250);

/// The authority that [`Kick`] asks for.
pub const GAME_MASTER: u8 = Kick::SCHEMA.authority;

/// Disconnects a player. The router lets it through only from a session with this authority.
#[derive(Packet, Debug)]
#[packet(header = "$Kick", authority = 2)]
pub struct Kick {
    pub name: CompactString,
}

/// Waits until the player may be heard again. Its later packets wait too, so none is lost.
pub async fn take_turn(cx: &mut Context<World>) {
    if let Some(spoke) = cx.state.last_spoke {
        sleep_until(spoke + PACE).await;
    }
    cx.state.last_spoke = Some(Instant::now());
}

pub async fn say(cx: &mut Context<World>, client::Say { message }: client::Say) -> Result {
    take_turn(cx).await;
    if message.chars().count() > LONGEST_LINE {
        return notify(&cx.session, "That is too long.");
    }
    let line = Say::new(Some(cx.state.character.id()), message);
    match cx.app.map.players.broadcast_except(cx.session.id(), &line) {
        Ok(_) => Ok(()),
        Err(_) => notify(&cx.session, "Not everybody's client can show that."),
    }
}

pub async fn whisper(cx: &mut Context<World>, whisper: Whisper) -> Result {
    take_turn(cx).await;
    if whisper.text().chars().count() > LONGEST_LINE {
        return notify(&cx.session, "That is too long.");
    }
    let me = &cx.state.character;
    let line = Spk::new(Some(me.id()), SpeechAudience::Whisper, me.name.clone(), whisper.text());
    match cx.app.map.find(whisper.recipient()).map(|recipient| recipient.send(&line)) {
        Some(Ok(())) => Ok(cx.session.send(&line)?),
        Some(Err(SendError::Unwritable(_))) => {
            notify(&cx.session, "Their client cannot show that.")
        }
        Some(Err(SendError::Closed)) | None => notify(&cx.session, "Nobody here has that name."),
    }
}

pub async fn kick(cx: &mut Context<World>, Kick { name }: Kick) -> Result {
    let Some(player) = cx.app.map.find(&name) else {
        return notify(&cx.session, "Nobody here has that name.");
    };
    info!(%name, by = %cx.state.character.name, "kicked");
    let notified = notify(&player, "You have been kicked.");
    player.close();
    notified
}

/// Shows a line from the server itself.
pub fn notify(session: &Session<World>, text: &str) -> Result {
    Ok(session.send(&Say { style: SayStyle::Yellow, ..Say::new(None, text) })?)
}
