//! What players type: chat, whispers and a game master's command.

use packetdef::prelude::*;
use packetdef_net::{Context, Result, SendError, Session};
use packetdef_nostale::client::{self, Whisper};
use packetdef_nostale::server::{Say, SayStyle, SpeechAudience, Spk};
use packetdef_nostale::types::EntityKind;
use tracing::info;

use crate::world::World;

/// The authority that [`Kick`] asks for.
pub const GAME_MASTER: u8 = Kick::SCHEMA.authority;

/// Disconnects a player. The router lets it through only from a session with this authority.
#[derive(Packet, Debug)]
#[packet(header = "$Kick", authority = 2)]
pub struct Kick {
    pub name: CompactString,
}

pub async fn say(cx: &mut Context<World>, client::Say { message }: client::Say) -> Result {
    let id = Some(cx.state.id());
    let line = Say { kind: EntityKind::Player, id, style: SayStyle::Normal, message };
    match cx.app.map.players.broadcast_except(cx.session.id(), &line) {
        Ok(_) => Ok(()),
        Err(_) => notify(&cx.session, "Not everybody's client can show that."),
    }
}

pub async fn whisper(cx: &mut Context<World>, whisper: Whisper) -> Result {
    let line = Spk {
        kind: EntityKind::Player,
        id: Some(cx.state.id()),
        audience: SpeechAudience::Whisper,
        name: cx.state.name.clone(),
        message: whisper.text().into(),
    };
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
    info!(%name, by = %cx.state.name, "kicked");
    let notified = notify(&player, "You have been kicked.");
    player.close();
    notified
}

/// Shows a line from the server itself.
fn notify(session: &Session<World>, text: &str) -> Result {
    let (kind, style) = (EntityKind::Player, SayStyle::Yellow);
    Ok(session.send(&Say { kind, id: None, style, message: text.into() })?)
}
