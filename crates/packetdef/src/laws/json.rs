//! Law 1 through JSON.

use super::{Case, Verdict, ensure};
use crate::Limits;
use crate::json::{self, Document};
use crate::reflect::{Build, Reflect, ValueRef};

impl Case {
    /// Any value at all comes back from JSON, even one that no wire can carry.
    pub(super) fn survives_json<'a, P: Reflect + Build<'a>>(&'a self, value: &P) -> Verdict {
        let json = json::to_string(value);
        let mut document = Document::default();
        let parsed = document.parse(&json, &Limits::DEFAULT);
        let back =
            parsed.and_then(|()| P::build(&mut self.documents.keep(document).root().source()));
        let back = back.map_err(|error| format!("law 1: its JSON {json} is refused: {error}"))?;
        let (back, value) = (back.value(), value.value());
        ensure!(alike(back, value), "law 1: its JSON {json} reads as {back:?}");
        Ok(())
    }
}

/// Whether two values are equal, once their lazy parts are decoded. JSON holds what such a part
/// means, so its bytes come back in their canonical form.
fn alike(a: ValueRef<'_>, b: ValueRef<'_>) -> bool {
    match (a, b) {
        (ValueRef::Encoded(a), ValueRef::Encoded(b)) if a.bytes() != b.bytes() => {
            matches!((a.decoded(), b.decoded()), (Ok(a), Ok(b)) if alike(a.value(), b.value()))
        }
        (ValueRef::List(a), ValueRef::List(b)) => {
            a.iter().len() == b.iter().len() && a.iter().zip(b.iter()).all(|(a, b)| alike(a, b))
        }
        // Values of one type and one kind have the same fields.
        (ValueRef::Record(a), ValueRef::Record(b)) => {
            a.kind() == b.kind() && a.iter().zip(b.iter()).all(|((_, a), (_, b))| alike(a, b))
        }
        (ValueRef::Packet(a, a_fields), ValueRef::Packet(b, b_fields)) => {
            a.name == b.name && alike(a_fields.value(), b_fields.value())
        }
        _ => a == b,
    }
}
