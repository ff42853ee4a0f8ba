//! Persistent signal connections.

use foldhash::HashSet;
use godot::classes::object::ConnectFlags;
use godot::global::Error;
use godot::prelude::*;
use packetdef::quoted;
use packetdef_godot::reserved;

use super::{Build, at, find};
use crate::engine::{items, persistent};
use crate::failure::{Failure, Result};

struct Connection {
    signal: StringName,
    target: GString,
    method: StringName,
    flags: u8,
    unbinds: u8,
    binds: Vec<Variant>,
}

impl Connection {
    fn parse(parts: &Variant) -> Option<Self> {
        let parts = parts.try_to::<AnyArray>().ok()?;
        let mut parts = parts.iter_shared();
        Some(Self {
            signal: parts.next()?.try_to().ok()?,
            target: parts.next()?.try_to().ok()?,
            method: parts.next()?.try_to().ok().filter(|it: &StringName| !it.is_empty())?,
            flags: parts
                .next()?
                .try_to()
                .ok()
                .filter(|&flags| flags < 2 * crate::engine::INHERITED_CONNECTION)?,
            unbinds: parts.next()?.try_to().ok()?,
            binds: parts.collect(),
        })
    }
}

/// The source, signal, target and method, by which the engine tells connections apart.
type Ends = (InstanceId, StringName, InstanceId, StringName);

impl Build<'_, '_> {
    pub(super) fn connect_all(&mut self, root: &Gd<Node>) -> Result {
        for (source, parts) in std::mem::take(&mut self.entity.disconnections) {
            parts
                .resolve(root)
                .and_then(|parts| disconnect(root, source.clone(), &parts))
                .map_err(|failure| at(failure.in_property(reserved::DISCONNECTION), &source))?;
        }
        let mut made = HashSet::default();
        for (mut source, parts) in std::mem::take(&mut self.entity.connections) {
            parts
                .resolve(root)
                .and_then(|parts| self.connect(root, &mut source, &parts, &mut made))
                .map_err(|failure| at(failure.in_property(reserved::CONNECTION), &source))?;
        }
        Ok(())
    }

    fn connect(
        &mut self,
        root: &Gd<Node>,
        source: &mut Gd<Node>,
        parts: &Variant,
        made: &mut HashSet<Ends>,
    ) -> Result {
        let Connection { signal, target, method, flags, unbinds, binds } = Connection::parse(parts)
            .ok_or_else(|| Failure::new("expected signal, path, method, flags, unbinds, binds"))?;
        let target = find(root, &target.to_string())?;
        let name = signal.to_string();
        let failure = |cause| Err(Failure::new(format!("the signal {} {cause}", quoted(&name))));
        if !source.has_signal(&signal) {
            return failure("does not exist");
        }
        self.rules.connection((source, &name), (&target, &method.to_string()), &binds)?;

        let mut callable = target.callable(&method);
        if !made.insert((source.instance_id(), signal.clone(), target.instance_id(), method)) {
            return failure("is connected to the same method twice");
        }
        // The message's flags and arguments replace those that an instance came with.
        if source.is_connected(&signal, &callable) {
            source.disconnect(&signal, &callable);
        }
        if !binds.is_empty() {
            callable = callable.bindv(&VarArray::from(&binds[..]));
        }
        if unbinds > 0 {
            callable = callable.unbind(unbinds.into());
        }
        let flags = ConnectFlags::from_ord((flags | crate::engine::INHERITED_CONNECTION).into())
            | ConnectFlags::PERSIST;
        match source.connect_flags(&signal, &callable, flags) {
            Error::OK => Ok(()),
            _ => failure("cannot be connected"),
        }
    }
}

/// Only a scene's connection can go. Those that the engine and scripts make are not persistent.
fn disconnect(root: &Gd<Node>, mut source: Gd<Node>, parts: &Variant) -> Result {
    let parse = || match &items(parts)?[..] {
        [signal, target, method] => {
            Some((signal.try_to().ok()?, target.try_to().ok()?, method.try_to().ok()?))
        }
        _ => None,
    };
    let (signal, target, method): (StringName, String, StringName) =
        parse().ok_or_else(|| Failure::new("expected signal, path, method"))?;
    let target = find(root, &target)?;
    let is_it = |it: &Callable| {
        it.object_id() == Some(target.instance_id()) && it.method_name().as_ref() == Some(&method)
    };
    let found = persistent(&source, &signal).map(|(callable, _)| callable).find(is_it);
    if let Some(callable) = found {
        source.disconnect(&signal, &callable);
    }
    Ok(())
}
