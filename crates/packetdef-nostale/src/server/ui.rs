//! Messages and dialogs.

use packetdef::prelude::*;

/// Asks a question, and gives the packets that answer it.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "dlg")]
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
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}
