//! The node that keeps a scene tree in step with a server.

mod waiting;
mod world;

use std::cell::Cell;
use std::rc::Rc;

use godot::classes::WebSocketPeer;
use godot::classes::web_socket_peer::State;
use godot::global::Error;
use godot::prelude::*;

use self::world::{Job, Settings, World};
use crate::codec::EntityCodec;
use crate::failure::Failure;

/// A poll reads at most a buffer's worth. Several let a snapshot in quickly, and still end the frame.
const POLLS_PER_FRAME: usize = 16;

/// The WebSocket close code for a message that is too large.
const TOO_LARGE: i32 = 1009;

/// Spawns, updates and removes entities as a server's messages say.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct EntityClient {
    /// Its `rules` say what the server may build and set. Null stands for the default rules.
    #[var]
    #[init(val = Some(EntityCodec::new_gd()))]
    codec: Option<Gd<EntityCodec>>,
    /// Whether a first message of four bytes is a `WebSocketMultiplayerPeer`'s id, to be dropped.
    #[export]
    skip_peer_id: bool,
    /// The largest message that the next connection takes, in bytes.
    #[export]
    #[init(val = 65535)]
    inbound_buffer_size: i32,
    /// How many spawns and updates may wait for their scenes.
    #[export]
    #[init(val = 16384)]
    max_waiting: i32,
    socket: Option<Gd<WebSocketPeer>>,
    has_opened: bool,
    has_received: Cell<bool>,
    world: Rc<World>,
    base: Base<Node>,
}

// Whatever can run the game's code takes `this`, and leaves the client unborrowed meanwhile.
#[godot_api]
impl INode for EntityClient {
    #[func(gd_self)]
    fn process(mut this: Gd<Self>, _delta: f64) {
        let (socket, is_due) = {
            let client = this.bind();
            (client.socket.clone(), client.world.take_retry())
        };
        if is_due {
            submit(&this, Job::Release);
        }
        if let Some(socket) = socket {
            poll(&mut this, socket);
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
    fn connect_to_url(&mut self, url: GString) -> Error {
        let mut socket = WebSocketPeer::new_gd();
        socket.set_inbound_buffer_size(self.inbound_buffer_size.max(1));
        let outcome = socket.connect_to_url(&url);
        if outcome == Error::OK {
            self.hang_up();
            self.socket = Some(socket);
        }
        outcome
    }

    /// Ends the connection. The entities stay.
    #[func(gd_self)]
    fn disconnect_from_server(mut this: Gd<Self>) {
        let was_open = this.bind_mut().hang_up();
        if was_open {
            emit(&this, "disconnected", &[]);
        }
    }

    /// Whether it can send.
    #[func]
    fn is_open(&self) -> bool {
        self.socket.as_ref().is_some_and(|socket| socket.get_ready_state() == State::OPEN)
    }

    /// Takes one message from the game's own socket.
    #[func(gd_self)]
    fn feed(this: Gd<Self>, bytes: PackedByteArray) {
        submit(&this, Job::Message(bytes));
    }

    /// Sends one binary message. With no open connection it gives `ERR_UNCONFIGURED`.
    #[func]
    fn send(&self, bytes: PackedByteArray) -> Error {
        let socket = self.socket.clone().filter(|_| self.is_open());
        socket.map_or(Error::ERR_UNCONFIGURED, |mut socket| socket.send(&bytes))
    }

    /// Has entities with this `parent_scene` added to `parent`. With null, new ones wait.
    #[func(gd_self)]
    fn set_scene(this: Gd<Self>, key: GString, parent: Option<Gd<Node>>) {
        this.bind().world.map(key.to_string(), parent);
        submit(&this, Job::Release);
    }

    /// An entity's root. It is null for one that is unknown, waiting or freed.
    #[func]
    fn get_entity(&self, id: i64) -> Option<Gd<Node>> {
        self.world.node(id.try_into().ok()?)
    }

    /// The ids for which `get_entity` gives a node, in ascending order.
    #[func]
    fn get_entity_ids(&self) -> PackedInt64Array {
        self.world.ids().into_iter().map(i64::from).collect()
    }

    /// Removes every entity, the waiting ones too. Scenes stay mapped.
    #[func(gd_self)]
    fn clear(this: Gd<Self>) {
        submit(&this, Job::Clear);
    }
}

impl EntityClient {
    fn settings(&self) -> Settings {
        Settings {
            rules: self.codec.as_ref().map_or_else(Rc::default, |codec| codec.bind().rules()),
            max_waiting: self.max_waiting.try_into().unwrap_or(0),
        }
    }

    /// Asked once of each message.
    fn is_peer_id(&self, bytes: &PackedByteArray) -> bool {
        !self.has_received.replace(true) && self.skip_peer_id && bytes.len() == size_of::<i32>()
    }

    /// Tells whether the connection had opened.
    fn hang_up(&mut self) -> bool {
        if let Some(mut socket) = self.socket.take() {
            socket.close();
        }
        self.has_received.set(false);
        std::mem::take(&mut self.has_opened)
    }
}

fn poll(client: &mut Gd<EntityClient>, mut socket: Gd<WebSocketPeer>) {
    // A handler may have freed the client, or given it another connection.
    let own = Some(socket.clone());
    let is_current =
        |client: &Gd<EntityClient>| client.is_instance_valid() && client.bind().socket == own;
    for _ in 0..POLLS_PER_FRAME {
        if !is_current(client) {
            return;
        }
        socket.poll();
        if socket.get_ready_state() == State::OPEN
            && !std::mem::replace(&mut client.bind_mut().has_opened, true)
        {
            emit(client, "connected", &[]);
        }
        if socket.get_available_packet_count() == 0 {
            break;
        }
        while is_current(client) && socket.get_available_packet_count() > 0 {
            EntityClient::feed(client.clone(), socket.get_packet());
        }
    }
    if is_current(client) && socket.get_ready_state() == State::CLOSED {
        let had_opened = client.bind_mut().hang_up();
        if socket.get_close_code() == TOO_LARGE {
            report(client, &Failure::new("a message was too large (see inbound_buffer_size)"));
        } else if !had_opened {
            report(client, &Failure::new("the connection could not be made"));
        }
        emit(client, "disconnected", &[]);
    }
}

fn submit(client: &Gd<EntityClient>, job: Job) {
    // Each borrow ends in a system call, which takes longer than an update.
    let bound = client.bind();
    if !matches!(&job, Job::Message(bytes) if bound.is_peer_id(bytes)) {
        let (world, settings) = (Rc::clone(&bound.world), bound.settings());
        drop(bound);
        world.submit(client, job, settings);
    }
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
