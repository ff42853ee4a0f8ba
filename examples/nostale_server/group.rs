//! Groups of two: an invitation, its dialog and the answer.

use std::collections::HashMap;

use packetdef::prelude::*;
use packetdef_net::{Context, Result};
use packetdef_nostale::client::{GroupRequest, Pjoin, Pleave};
use packetdef_nostale::server::{Dlg, GroupMember, Pinit};
use packetdef_nostale::types::{Appearance, EntityId, GroupId};

use crate::character::Character;
use crate::chat::{may_speak, notify};
use crate::world::World;

/// Who has asked whom, and who is with whom. A player has one entry at most in each.
#[derive(Default)]
pub struct Groups {
    invited: HashMap<EntityId, EntityId>,
    partners: HashMap<EntityId, EntityId>,
}

pub async fn join(cx: &mut Context<World>, Pjoin { request, player }: Pjoin) -> Result {
    if !may_speak(cx, "")? {
        return Ok(());
    }
    let me = &cx.state.character;
    // It is held while others are told, so that they learn of changes in their order.
    let mut groups = cx.app.groups.lock();
    let is_free = |id| !groups.partners.contains_key(&id);
    let found = cx.app.map.player(player).filter(|_| player != me.id());
    let Some((other, them)) = found.filter(|_| is_free(player) && is_free(me.id())) else {
        return notify(&cx.session, "You cannot form a group with them.");
    };
    match request {
        GroupRequest::Request | GroupRequest::Invite => {
            if groups.invited.insert(me.id(), player) == Some(player) {
                return notify(&cx.session, "They have yet to answer.");
            }
            let answer = |request| ReturnPacket::new(&Pjoin { request, player: me.id() });
            let (yes, no) = (answer(GroupRequest::Accept)?, answer(GroupRequest::Decline)?);
            Ok(other.send(&Dlg::new(yes, no, format!("Join {}'s group?", me.name)))?)
        }
        // A client can send an answer without having been shown a dialog.
        _ if groups.invited.get(&player) != Some(&me.id()) => {
            notify(&cx.session, "There is no such invitation.")
        }
        GroupRequest::Accept => {
            groups.invited.remove(&player);
            groups.partners.extend([(player, me.id()), (me.id(), player)]);
            let group = GroupId(player.0);
            let members = Pinit { members: vec![member(&them, 1, group), member(me, 2, group)] };
            cx.session.send(&members)?;
            Ok(other.send(&members)?)
        }
        _ => {
            groups.invited.remove(&player);
            notify(&other, &format!("{} has declined.", me.name))
        }
    }
}

fn member(character: &Character, position: i16, group: GroupId) -> GroupMember {
    let (Appearance { gender, class, .. }, name) = (Appearance::new(), character.name.clone());
    GroupMember::player(
        character.id(),
        position,
        Character::LEVEL,
        name,
        Some(group),
        gender,
        class,
    )
}

pub async fn leave(cx: &mut Context<World>, _: Pleave) -> Result {
    dissolve(cx)?;
    Ok(cx.session.send(&Pinit::new())?)
}

/// Forgets a player's invitation and group. The player must be off the map first if it is gone.
pub fn dissolve(cx: &Context<World>) -> Result {
    let (mut groups, me) = (cx.app.groups.lock(), cx.state.character.id());
    groups.invited.remove(&me);
    let Some(partner) = groups.partners.remove(&me) else { return Ok(()) };
    groups.partners.remove(&partner);
    if let Some((partner, _)) = cx.app.map.player(partner) {
        partner.send(&Pinit::new())?;
    }
    Ok(())
}
