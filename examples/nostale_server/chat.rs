//! What players type: chat, whispers and a game master's command.

use std::time::Duration;

use packetdef::prelude::*;
use packetdef_net::{Context, Result, SendError, Session};
use packetdef_nostale::client::{self, Whisper};
use packetdef_nostale::server::{Say, SayStyle, SpeechAudience, Spk};
use tokio::time::Instant;
use tracing::info;

use crate::world::World;

/// The most characters of a line. With the pace, it bounds what one player can make others read.
const LONGEST_LINE: usize = 200;
/// The time that each line of one player uses up.
const PACE: Duration = Duration::from_millis(250);
/// How far ahead of that pace a player may be.
const BURST: Duration = Duration::from_secs(2);

/// The authority that [`Kick`] asks for.
pub const GAME_MASTER: u8 = Kick::SCHEMA.authority;

/// Disconnects a player. The router lets it through only from a session with this authority.
#[derive(Packet, Debug)]
#[packet(header = "$Kick", authority = 2)]
pub struct Kick {
    pub name: CompactString,
}

/// Whether others may be shown `text` from this player now. If not, the player is told why.
pub fn may_speak(cx: &mut Context<World>, text: &str) -> Result<bool> {
    let now = Instant::now();
    let busy_until = cx.state.busy_until.map_or(now, |until| until.max(now)) + PACE;
    let refusal = if text.chars().count() > LONGEST_LINE {
        "That is too long."
    } else if busy_until > now + BURST {
        "Not so fast."
    } else {
        cx.state.busy_until = Some(busy_until);
        return Ok(true);
    };
    notify(&cx.session, refusal).map(|()| false)
}

pub async fn say(cx: &mut Context<World>, client::Say { message }: client::Say) -> Result {
    if !may_speak(cx, &message)? {
        return Ok(());
    }
    let line = Say::new(Some(cx.state.character.id()), message);
    match cx.app.map.players.broadcast_except(cx.session.id(), &line) {
        Ok(_) => Ok(()),
        Err(_) => notify(&cx.session, "Not everybody's client can show that."),
    }
}

pub async fn whisper(cx: &mut Context<World>, whisper: Whisper) -> Result {
    if !may_speak(cx, whisper.text())? {
        return Ok(());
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
