//! Founding, joining and running a family.

use packetdef::prelude::*;

use crate::types::{EntityId, FamilyAuthority, FamilyRight, FamilyTitle, ItemVnum};

/// Makes a member a deputy of the family's head.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "%Familydeputy")]
#[packet(alias = "%Assistantdefamille", alias = "%Familienvertreter")]
#[packet(alias = "%Vicecapo", alias = "%Representante", alias = "%Reprezentant")]
#[packet(alias = "%Представитель", alias = "%Aile")]
#[packet(alias = "%Zástupce")]
#[packet(alias = "%Ailetemsilcisi")]
#[packet(example = "%Familydeputy Ann")]
pub struct FamilyAppointDeputy {
    /// The member.
    #[packet(to_end)]
    pub name: CompactString,
}

/// Asks to disband the family.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "%Familydisband", example = "%Familydisband")]
pub struct FamilyDisband;

/// Expels a member from the family.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "%Familydismiss")]
#[packet(alias = "%Rejetdefamille", alias = "%Familienentlassung")]
#[packet(alias = "%Allontana", alias = "%Expulsión", alias = "%Выгнать")]
#[packet(alias = "%AiledenÇýkma", alias = "%AiledenÇıkma")]
#[packet(alias = "%Vyhození")]
#[packet(alias = "%Caccia", alias = "%Ailedenatılma")]
#[packet(example = "%Familydismiss Ann")]
pub struct FamilyDismiss {
    /// The member.
    #[packet(to_end)]
    pub name: CompactString,
}

/// Hands the family over to another member.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "%Familyhead")]
#[packet(alias = "%Tetedefamille", alias = "%Familienoberhaupt")]
#[packet(alias = "%capo", alias = "%Patriarca", alias = "%Глава")]
#[packet(alias = "%AileReisi", alias = "%Hlava")]
#[packet(alias = "%Têtedefamille", alias = "%Capofamiglia", alias = "%Szef", alias = "%Ailereisi")]
#[packet(example = "%Familyhead Ann")]
pub struct FamilyAppointHead {
    /// The member.
    #[packet(to_end)]
    pub name: CompactString,
}

/// Invites a player to the family.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "%Familyinvite")]
#[packet(alias = "%Invitationdefamille", alias = "%Familieneinladung")]
#[packet(alias = "%Invita", alias = "%Invitación")]
#[packet(alias = "%Пригласить-семья", alias = "%Aileden")]
#[packet(alias = "%Rodina")]
#[packet(alias = "%Ailedaveti")]
#[packet(example = "%Familyinvite Ann")]
pub struct FamilyInvite {
    /// The player.
    #[packet(to_end)]
    pub name: CompactString,
}

/// Makes a member a keeper of the family.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "%Familykeeper")]
#[packet(alias = "%Gardiendefamille", alias = "%Familienverwalter")]
#[packet(alias = "%Guardiano", alias = "%Nombrar")]
#[packet(alias = "%Управляющий-назначить")]
#[packet(alias = "%AileBabasý", alias = "%AileBabası", alias = "%Správce")]
#[packet(alias = "%Zarządca", alias = "%Aileyöneticisi")]
#[packet(example = "%Familykeeper Ann")]
pub struct FamilyAppointKeeper {
    /// The member.
    #[packet(to_end)]
    pub name: CompactString,
}

/// Leaves the family.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "%Familyleave")]
#[packet(alias = "%Congédefamill", alias = "%Familienaustritt")]
#[packet(alias = "%Uscita", alias = "%Salida", alias = "%Покинуть")]
#[packet(alias = "%AileÇaðrýsý", alias = "%AileÇağrısı")]
#[packet(alias = "%Opustit")]
#[packet(alias = "%Congédefamille", alias = "%Esci", alias = "%Ailedençıkış")]
#[packet(example = "%Familyleave")]
pub struct FamilyLeave;

/// Asks for a list of the family's members.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "%Familymembers", example = "%Familymembers")]
pub struct FamilyMembers;

/// Shows a message across the screen of every member.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "%Familyshout")]
#[packet(alias = "%Cridefamille", alias = "%Familienruf", alias = "%Chiamata")]
#[packet(alias = "%Llamada", alias = "%Объявление")]
#[packet(alias = "%Ailecaðrýsýmetni", alias = "%Ailecağrısımetni")]
#[packet(alias = "%Rodinná")]
#[packet(alias = "%Grido", alias = "%Aileçağrısı")]
#[packet(example = "%Familyshout Raid at nine!")]
pub struct FamilyShout {
    /// The message.
    #[packet(to_end)]
    pub message: CompactString,
}

/// Sets the family's notice.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "%Notice", new)]
#[packet(alias = "%Avertissement")]
#[packet(alias = "%Hinweis", alias = "%Nota", alias = "%Aviso", alias = "%Not")]
#[packet(example = "%Notice Be kind to otters.")]
#[packet(example = "%Notice")]
pub struct FamilyNotice {
    /// The notice. Without one, the old notice is taken down.
    #[packet(optional, to_end)]
    pub message: Option<CompactString>,
}

/// Sets the gender in which the family's head is addressed.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "%Sex")]
#[packet(alias = "%Sexe")]
#[packet(alias = "%Gender", alias = "%Geschlecht", alias = "%Sesso", alias = "%Sexo")]
#[packet(alias = "%Płeć", alias = "%Cinsiyet", alias = "%Pohlaví")]
#[packet(example = "%Sex 1")]
pub struct FamilySetGender {
    /// The gender's number.
    pub gender: i32,
}

/// Gives a member a title.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "%Title")]
#[packet(alias = "%Titre")]
#[packet(alias = "%Titel", alias = "%Titolo", alias = "%Título", alias = "%Tytuł")]
#[packet(alias = "%Unvan", alias = "%Titul")]
#[packet(example = "%Title Ann 8")]
pub struct FamilySetTitle {
    /// The member.
    pub name: CompactString,
    /// The title.
    pub title: FamilyTitle,
}

/// Sets the player's message of the day.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "%Today")]
#[packet(alias = "%Aujourd'hui")]
#[packet(alias = "%Heute", alias = "%Oggi", alias = "%Hoy", alias = "%Bugün")]
#[packet(example = "%Today Gone fishing.")]
pub struct FamilyToday {
    /// The message.
    #[packet(to_end)]
    pub message: CompactString,
}

/// Changes a right of the family's keepers or members.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "fauth", example = "fauth 2 1 1")]
pub struct Fauth(pub FamilyRight);

/// Asks for the family's history.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "fhis_cts", example = "fhis_cts")]
pub struct FhisCts;

/// Changes a member's authority.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "fmg", new)]
#[packet(example = "fmg 2 42")]
#[packet(example = "fmg 0 42 1")]
pub struct Fmg {
    /// The new authority.
    pub authority: FamilyAuthority,
    /// The member.
    pub member: EntityId,
    /// 1 in answer to the server's question.
    #[packet(optional)]
    pub confirmed: Option<i32>,
}

/// Asks for a ranking of families.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "frank_cts", example = "frank_cts 3")]
pub struct FrankCts {
    /// Which ranking.
    pub ranking: i32,
}

/// Uses one of the family's skills.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "fws", example = "fws 9600")]
pub struct Fws {
    /// The item that stands for the skill.
    pub vnum: ItemVnum,
}

/// Answers an invitation to a family.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "gjoin", example = "gjoin 1 42")]
pub struct Gjoin {
    /// One of the numbers that the server's dialog offered. Servers differ in which one accepts.
    pub answer: i32,
    /// Who invited the player.
    pub inviter: EntityId,
}

/// Leaves the family, in answer to the server's question.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "gleave", example = "gleave")]
pub struct Gleave;

/// Asks for the contents of the family's window.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "glist", example = "glist 0 2")]
pub struct Glist {
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
    /// Which part of them. A client asks for 0 and 2.
    pub page: i32,
}

/// Founds a family.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "glmk", example = "glmk Otters")]
pub struct Glmk {
    /// Its name.
    #[packet(to_end)]
    pub name: CompactString,
}

/// Disbands the family.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "glrm", new)]
#[packet(example = "glrm")]
#[packet(example = "glrm 1")]
pub struct Glrm {
    /// 1 in answer to the server's question.
    #[packet(optional)]
    pub confirmed: Option<i32>,
}

/// Asks to write the player's message of the day.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "today_cts", example = "today_cts")]
pub struct TodayCts;
