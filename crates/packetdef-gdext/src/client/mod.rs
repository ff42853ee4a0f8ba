//! The node that keeps a scene tree in step with a server.

mod socket;
mod stream;
mod waiting;
mod world;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use godot::global::Error;
use godot::prelude::*;

use self::socket::{Event, Socket};
use self::world::{Job, Settings, World};
use crate::codec::EntityCodec;
use crate::engine::{Setting, on_main_thread};
use crate::failure::Failure;

/// How long a frame goes on taking messages. It lets a snapshot in quickly, and a flood still ends it.
const PATIENCE: Duration = Duration::from_millis(50);

/// Spawns, updates and removes entities as a server's messages say.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct EntityClient {
    /// Its `rules` say what the server may build and set. Null stands for the default rules.
    #[var(get = get_codec, set = set_codec)]
    codec: PhantomVar<Option<Gd<EntityCodec>>>,
    /// Whether a first message of four bytes is a `WebSocketMultiplayerPeer`'s id, to be dropped.
    #[export]
    #[var(get = get_skip_peer_id, set = set_skip_peer_id)]
    skip_peer_id: PhantomVar<bool>,
    /// The largest message that the next connection takes, in bytes.
    #[export]
    #[var(get = get_inbound_buffer_size, set = set_inbound_buffer_size)]
    inbound_buffer_size: PhantomVar<i32>,
    /// How many spawns and updated properties may wait for their scenes.
    #[export]
    #[var(get = get_max_waiting, set = set_max_waiting)]
    max_waiting: PhantomVar<i32>,
    options: Setting<Options>,
    state: Rc<State>,
    base: Base<Node>,
}

#[derive(Clone)]
struct Options {
    codec: Option<Gd<EntityCodec>>,
    skip_peer_id: bool,
    inbound_buffer_size: i32,
    max_waiting: i32,
}

impl Default for Options {
    fn default() -> Self {
        let codec = Some(EntityCodec::new_gd());
        Self { codec, skip_peer_id: false, inbound_buffer_size: 65535, max_waiting: 16384 }
    }
}

/// What calls change, on the main thread alone.
#[derive(Default)]
struct State {
    socket: RefCell<Socket>,
    has_received: Cell<bool>,
    world: World,
}

// Whatever can run the game's code takes `this`, and leaves the client unborrowed meanwhile.
#[godot_api]
impl INode for EntityClient {
    #[func(gd_self)]
    fn process(this: Gd<Self>, _delta: f64) {
        let Some(state) = this.bind().state() else { return };
        if state.world.take_retry() {
            submit(&this, Job::Release);
        }
        let start = Instant::now();
        // A handler may free the client, or give it another connection.
        while this.is_instance_valid() && start.elapsed() < PATIENCE {
            let Some(event) = state.socket.borrow_mut().poll() else { break };
            match event {
                Event::Opened => emit(&this, "connected", &[]),
                Event::Message(bytes) => submit(&this, Job::Message(bytes)),
                Event::Closed(failure) => {
                    failure.inspect(|failure| report(&this, failure));
                    return emit(&this, "disconnected", &[]);
                }
            }
        }
    }
}

#[godot_api]
impl EntityClient {
    /// The connection is open.
    #[signal]
    fn connected();

    /// The connection has ended, or could not be made. The entities stay.
    #[signal]
    fn disconnected();

    /// An entity has been added to its scene.
    #[signal]
    fn entity_spawned(id: i64, node: Gd<Node>);

    /// An entity has left its scene, and will be freed after this frame.
    #[signal]
    fn entity_removed(id: i64, node: Gd<Node>);

    /// A message that is not about entities.
    #[signal]
    fn message_received(bytes: PackedByteArray);

    /// A message, a part of one or the connection has failed.
    #[signal]
    fn error_occurred(message: GString);

    /// Starts to connect, in place of any connection that it has.
    #[func]
    fn connect_to_url(&self, url: GString) -> Error {
        let Some(state) = self.state() else { return Error::ERR_UNAVAILABLE };
        let largest = self.get_inbound_buffer_size().max(1) as usize;
        let Some(socket) = Socket::new(&url.to_string(), largest) else {
            return Error::ERR_INVALID_PARAMETER;
        };
        state.socket.replace(socket).hang_up();
        state.has_received.set(false);
        Error::OK
    }

    /// Ends the connection. The entities stay.
    #[func(gd_self)]
    fn disconnect_from_server(this: Gd<Self>) {
        let Some(state) = this.bind().state() else { return };
        state.has_received.set(false);
        if state.socket.take().hang_up() {
            emit(&this, "disconnected", &[]);
        }
    }

    /// Whether it can send.
    #[func]
    fn is_open(&self) -> bool {
        self.state().is_some_and(|state| state.socket.borrow().is_open())
    }

    /// Takes one message from the game's own socket.
    #[func(gd_self)]
    fn feed(this: Gd<Self>, bytes: PackedByteArray) {
        submit(&this, Job::Message(bytes));
    }

    /// Sends one binary message. With no open connection it gives `ERR_UNCONFIGURED`.
    #[func]
    fn send(&self, bytes: PackedByteArray) -> Error {
        self.state()
            .map_or(Error::ERR_UNAVAILABLE, |it| it.socket.borrow_mut().send(bytes.as_slice()))
    }

    /// Has entities with this `parent_scene` added to `parent`. With null, new ones wait.
    #[func(gd_self)]
    fn set_scene(this: Gd<Self>, key: GString, parent: Option<Gd<Node>>) {
        let Some(state) = this.bind().state() else { return };
        state.world.map(key.to_string(), parent);
        submit(&this, Job::Release);
    }

    /// An entity's root. It is null for one that is unknown, waiting or freed.
    #[func]
    fn get_entity(&self, id: i64) -> Option<Gd<Node>> {
        self.state()?.world.node(id.try_into().ok()?)
    }

    /// The ids for which `get_entity` gives a node, in ascending order.
    #[func]
    fn get_entity_ids(&self) -> PackedInt64Array {
        self.state().iter().flat_map(|state| state.world.ids()).map(i64::from).collect()
    }

    /// Removes every entity, the waiting ones too. Scenes stay mapped.
    #[func(gd_self)]
    fn clear(this: Gd<Self>) {
        submit(&this, Job::Clear);
    }

    #[func]
    fn get_codec(&self) -> Option<Gd<EntityCodec>> {
        self.options.get().codec
    }

    #[func]
    fn set_codec(&self, value: Option<Gd<EntityCodec>>) {
        self.options.change(|options| options.codec = value);
    }

    #[func]
    fn get_skip_peer_id(&self) -> bool {
        self.options.get().skip_peer_id
    }

    #[func]
    fn set_skip_peer_id(&self, value: bool) {
        self.options.change(|options| options.skip_peer_id = value);
    }

    #[func]
    fn get_inbound_buffer_size(&self) -> i32 {
        self.options.get().inbound_buffer_size
    }

    #[func]
    fn set_inbound_buffer_size(&self, value: i32) {
        self.options.change(|options| options.inbound_buffer_size = value);
    }

    #[func]
    fn get_max_waiting(&self) -> i32 {
        self.options.get().max_waiting
    }

    #[func]
    fn set_max_waiting(&self, value: i32) {
        self.options.change(|options| options.max_waiting = value);
    }
}

impl EntityClient {
    /// On another thread there is none, and the engine's log says why.
    fn state(&self) -> Option<Rc<State>> {
        on_main_thread().inspect_err(|failure| godot_error!("{failure}")).ok()?;
        Some(Rc::clone(&self.state))
    }
}

fn submit(client: &Gd<EntityClient>, job: Job) {
    // Each borrow ends in a system call, which takes longer than an update.
    let bound = client.bind();
    let Some(state) = bound.state() else { return };
    let Options { codec, skip_peer_id, max_waiting, .. } = bound.options.get();
    drop(bound);
    if let Job::Message(bytes) = &job
        && !state.has_received.replace(true)
        && skip_peer_id
        && bytes.len() == size_of::<i32>()
    {
        return;
    }
    let rules = codec.map_or_else(Arc::default, |codec| codec.bind().rules());
    state.world.submit(client, job, Settings { rules, max_waiting: max_waiting.max(0) as usize });
}

fn emit(client: &Gd<EntityClient>, signal: &str, arguments: &[Variant]) {
    if client.is_instance_valid() {
        client.clone().upcast::<Object>().emit_signal(signal, arguments);
    }
}

#[cold]
fn report(client: &Gd<EntityClient>, failure: &Failure) {
    emit(client, "error_occurred", &[failure.to_string().to_variant()]);
}
