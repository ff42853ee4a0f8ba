//! Commands that any player can type, in each language of the game.

use packetdef::prelude::*;

/// Invites a player into the time-space.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "$Accompany", example = "$Accompany Bob")]
#[packet(alias = "$Accompagner", alias = "$Begleiten", alias = "$Accompagna")]
#[packet(alias = "$Acompañar", alias = "$Сопровождать", alias = "$Eşlik")]
#[packet(alias = "$Eþlik", alias = "$Doprovázet")]
pub struct TimeSpaceInvite {
    /// The player's name.
    #[packet(to_end)]
    pub name: CompactString,
}

/// Asks a player to be a friend.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "$Adding", example = "$Adding Bob")]
#[packet(alias = "$Ajouter", alias = "$Hinzufügen", alias = "$Aggiungi")]
#[packet(alias = "$Añadir", alias = "$Dodaj", alias = "$Добавить")]
#[packet(alias = "$Ekle", alias = "$Přidat", alias = "$Pøidat")]
pub struct FriendInvite {
    /// The player's name.
    #[packet(to_end)]
    pub name: CompactString,
}

/// Invites a player to the miniland.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "$Invite", example = "$Invite Bob")]
#[packet(alias = "$Inviter", alias = "$Einladung", alias = "$Invita")]
#[packet(alias = "$Invitación", alias = "$Пригласить", alias = "$Davet")]
#[packet(alias = "$Pozvi")]
pub struct MinilandInvite {
    /// The player's name.
    #[packet(to_end)]
    pub name: CompactString,
}

/// Invites a player into the group.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "$Party", example = "$Party Bob")]
#[packet(alias = "$Invitation", alias = "$Gruppeneinladung", alias = "$InvitoGruppo")]
#[packet(alias = "$Invitaragrupo", alias = "$Пригласить-группа", alias = "$GrupDaveti")]
#[packet(alias = "$Skupina")]
pub struct GroupInvite {
    /// The player's name.
    #[packet(to_end)]
    pub name: CompactString,
}

/// Asks where a member of the group is.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "$Partylocation", example = "$Partylocation Bob")]
#[packet(alias = "$RalliementGroupe", alias = "$Gruppenstandort", alias = "$Posizione")]
#[packet(alias = "$Posición", alias = "$Место-группы", alias = "$Grup")]
#[packet(alias = "$Pozice")]
pub struct GroupLocation {
    /// The player's name.
    #[packet(to_end)]
    pub name: CompactString,
}
