//! Persistent connections of signals.

use godot::classes::SceneState;
use godot::classes::object::ConnectFlags;
use godot::prelude::*;
use packetdef_godot::reserved;

use super::compare::equal;
use super::subject::Subject;
use super::{Properties, Walk, property};
use crate::engine;
use crate::failure::{Failure, Result};

/// A source, its signal, a target and its method. No two connections have the same.
pub type Link = (InstanceId, StringName, InstanceId, StringName);

/// A connection without its two ends.
#[derive(Clone)]
pub struct Connection {
    signal: StringName,
    method: StringName,
    flags: u64,
    unbinds: i64,
    binds: Variant,
}

impl Connection {
    pub fn saved(state: &Gd<SceneState>, index: i32) -> Self {
        Self {
            signal: state.get_connection_signal(index),
            method: state.get_connection_method(index),
            flags: own_flags(state.get_connection_flags(index).cast_unsigned().into()),
            unbinds: state.get_connection_unbinds(index).into(),
            binds: state.get_connection_binds(index).to_variant(),
        }
    }

    pub fn link(&self, source: &Gd<Node>, target: &Gd<Node>) -> Link {
        (source.instance_id(), self.signal.clone(), target.instance_id(), self.method.clone())
    }

    /// Whether a scene's connection is still there, as the scene made it.
    pub fn is_intact(&self, source: &Gd<Node>, target: &Gd<Node>) -> bool {
        // One of a signal that does not exist is not made for the receiver either.
        !source.has_signal(&self.signal)
            || persistent(source.upcast_ref(), &self.signal).any(|(callable, live)| {
                callable.object_id() == Some(target.instance_id())
                    && (&live.method, live.flags, live.unbinds)
                        == (&self.method, self.flags, self.unbinds)
                    && equal(&live.binds, &self.binds)
            })
    }
}

/// The flags of a persistent connection, wherever it came from.
fn own_flags(flags: u64) -> u64 {
    (flags | ConnectFlags::PERSIST.ord()) & !u64::from(crate::engine::INHERITED_CONNECTION)
}

fn persistent(
    source: &Object,
    signal: &StringName,
) -> impl Iterator<Item = (Callable, Connection)> {
    engine::persistent(source, signal).map(|(callable, flags)| {
        let variant = callable.to_variant();
        let connection = Connection {
            signal: signal.clone(),
            method: variant.call("get_method", &[]).to(),
            flags: own_flags(flags),
            unbinds: variant.call("get_unbound_arguments_count", &[]).to(),
            binds: variant.call("get_bound_arguments", &[]),
        };
        (callable, connection)
    })
}

impl Walk<'_> {
    pub(super) fn connections(
        &mut self,
        node: &Gd<Node>,
        subject: &Subject,
        out: &mut Properties,
    ) -> Result {
        for (Connection { signal, method, .. }, target) in self.instances.take_lost(node) {
            let parts = varray![&signal, self.path_to(&target)?.as_str(), &method];
            out.push(property(reserved::DISCONNECTION, self.value(&parts.to_variant())?)?);
        }
        let declared = subject.script.iter().flat_map(|script| &script.signals);
        let declared = declared.filter(|&signal| node.has_signal(signal));
        let signals = subject.class.signals.iter().chain(declared);
        for signal in signals.filter(|&signal| node.has_connections(signal)) {
            for (callable, connection) in persistent(&subject.object, signal) {
                self.connection(node, &callable, connection, out)
                    .map_err(|failure| failure.in_property(format_args!("signal {signal}")))?;
            }
        }
        Ok(())
    }

    fn connection(
        &mut self,
        source: &Gd<Node>,
        callable: &Callable,
        connection: Connection,
        out: &mut Properties,
    ) -> Result {
        let target = callable
            .object()
            .and_then(|target| target.try_cast::<Node>().ok())
            .filter(|target| !callable.is_custom() || target.has_method(&connection.method))
            .ok_or_else(|| Failure::new("it is connected to something that is no node's method"))?;
        if self.instances.brings(&connection.link(source, &target)) {
            return Ok(());
        }
        let Connection { signal, method, flags, unbinds, binds } = connection;
        let path = self.path_to(&target)?;
        let mut parts = varray![&signal, path.as_str(), &method, flags.cast_signed(), unbinds];
        parts.extend(binds.to::<AnyArray>().iter_shared());
        out.push(property(reserved::CONNECTION, self.value(&parts.to_variant())?)?);
        Ok(())
    }
}
