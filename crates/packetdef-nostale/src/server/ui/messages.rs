//! Messages and dialogs.

use packetdef::prelude::*;

use crate::types::{InvitationKind, LocalisedMessage};

/// Asks a question, and gives the packets that answer it.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "dlg", new)]
#[packet(example = "dlg #pjoin^3^42 #pjoin^4^42 Join Ann's group?")]
pub struct Dlg {
    /// What the client sends to accept.
    pub yes: ReturnPacket,
    /// What the client sends to refuse.
    pub no: ReturnPacket,
    /// The question.
    #[packet(to_end)]
    pub question: CompactString,
}

/// Shows a message across the screen.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "msg", example = "msg 0 The gate is open.")]
pub struct Msg {
    /// How it is shown.
    #[packet(default = MessageStyle::Normal)]
    pub style: MessageStyle,
    /// The message.
    #[packet(to_end)]
    pub message: CompactString,
}

/// How a message is shown.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum MessageStyle {
    /// In the usual place.
    Normal = 0,
    /// As a notification.
    Notification = 1,
    /// As an announcement.
    Shout = 2,
    /// In the middle of the screen.
    Centre = 3,
    /// As a hero's message.
    Hero = 4,
    /// In the usual place and as a notification.
    NormalAndNotification = 5,
    /// As the countdown to an event.
    EventCountdown = 6,
    /// As the call to register for an event.
    EventRegistration = 9,
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}

/// Asks a translated question, and gives the packets that answer it.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "dlgi", example = "dlgi #pjoin^3^42 #pjoin^4^42 715 0 0 0 0 0")]
pub struct Dlgi {
    /// What the client sends to accept.
    pub yes: ReturnPacket,
    /// What the client sends to refuse.
    pub no: ReturnPacket,
    /// The question.
    pub question: LocalisedMessage,
}

/// Asks a translated question that has names in it, and gives the packets that answer it.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "dlgi2", example = "dlgi2 #pjoin^3^42 #pjoin^4^42 716 1 Ann")]
pub struct Dlgi2 {
    /// What the client sends to accept.
    pub yes: ReturnPacket,
    /// What the client sends to refuse.
    pub no: ReturnPacket,
    /// The question.
    pub question: LocalisedMessage,
}

/// Asks to confirm something.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "qna", new, example = "qna #guri^306^9300^2 Learn this title?")]
pub struct Qna {
    /// What the client sends to accept.
    pub yes: ReturnPacket,
    /// The question.
    #[packet(to_end)]
    pub question: CompactString,
}

/// Asks to confirm something, in translation.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "qnai", example = "qnai #guri^306^9300^2 715 0 0 0")]
pub struct Qnai {
    /// What the client sends to accept.
    pub yes: ReturnPacket,
    /// The question.
    pub question: LocalisedMessage,
}

/// Asks to confirm something, in a translation that has names in it.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "qnai2", example = "qnai2 #fins^1^42 716 1 Ann")]
pub struct Qnai2 {
    /// What the client sends to accept.
    pub yes: ReturnPacket,
    /// The question.
    pub question: LocalisedMessage,
}

/// Invites the player to an event or a raid.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "qnaml", new, example = "qnaml 1 #guri^506 Join the battle?")]
pub struct Qnaml {
    /// What it is for.
    pub event: InvitationKind,
    /// What the client sends to accept.
    pub yes: ReturnPacket,
    /// The question.
    #[packet(to_end)]
    pub question: CompactString,
}

/// Shows a progress bar, and gives the packet to send when it is full.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "delay", example = "delay 5000 3 #sl^1")]
pub struct Delay {
    /// How long it takes.
    pub milliseconds: i64,
    /// What the bar is labelled with.
    pub activity: DelayActivity,
    /// What the client sends at the end.
    pub then: ReturnPacket,
}

/// What a character is busy with during a [`Delay`].
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i16)]
pub enum DelayActivity {
    /// Opening a box.
    OpeningBox = 0,
    /// Pressing a button.
    Button = 1,
    /// Exploring.
    Exploring = 2,
    /// Transforming or mounting.
    Transforming = 3,
    /// Using something.
    Using = 4,
    /// Freeing a frozen player.
    Unfreezing = 5,
    /// Cooking.
    Cooking = 6,
    /// Using an item.
    UsingItem = 7,
    /// Identifying an item.
    Identifying = 8,
    /// Opening a chest.
    OpeningChest = 9,
    /// Sending a mate to the miniland.
    BackToMiniland = 10,
    /// Summoning.
    Summoning = 11,
    /// Removing a thorn bush.
    CancellingThorns = 12,
    /// Undoing a transformation.
    CancellingTransformation = 13,
    /// A number that has no name here.
    #[packet(other)]
    Other(i16),
}

/// Shows a translated message across the screen.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "msgi")]
#[packet(example = "msgi 0 715 0 0 0 0 0")]
#[packet(example = "msgi 0 715")]
pub struct Msgi {
    /// How it is shown.
    #[packet(default = MessageStyle::Normal)]
    pub style: MessageStyle,
    /// The message.
    pub message: LocalisedMessage,
}

/// Shows a translated message that has names in it across the screen.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "msgi2", example = "msgi2 0 716 99 Ann 3")]
pub struct Msgi2 {
    /// How it is shown.
    #[packet(default = MessageStyle::Normal)]
    pub style: MessageStyle,
    /// The message.
    pub message: LocalisedMessage,
}

/// Shows a message in a box.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "info", new, example = "info The bag is full.")]
pub struct Info {
    /// The message.
    #[packet(to_end)]
    pub message: CompactString,
}

/// Shows a translated message in a box.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "infoi", example = "infoi 715 0 0 0")]
pub struct Infoi {
    /// The message.
    pub message: LocalisedMessage,
}

/// Shows a translated message that has names in it in a box.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "infoi2", example = "infoi2 716 1 Ann")]
pub struct Infoi2 {
    /// The message.
    pub message: LocalisedMessage,
}

/// Shows a message in a box that must be closed.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "modal", example = "modal 1 Your offer is listed.")]
pub struct Modal {
    /// The kind of box.
    #[packet(default = 1)]
    pub style: i32,
    /// The message.
    #[packet(to_end)]
    pub message: CompactString,
}

/// Shows a translated message in a box that must be closed.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "modali", example = "modali 1 715 0 0 0")]
pub struct Modali {
    /// The kind of box.
    #[packet(default = 1)]
    pub style: i32,
    /// The message.
    pub message: LocalisedMessage,
}
