//! Accepting connections, and ending them all.

mod admission;
mod connection;
mod pace;
mod signal;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpStream};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::transport::{Plain, Transport};
use crate::{App, Client, Limits, Router, Stream};
use admission::Admission;

/// An app and its router, which any number of listeners and streams can feed. Clones are cheap,
/// and refer to the same server. Its methods need a tokio runtime.
pub struct Server<A: App>(Arc<Shared<A>>);

struct Shared<A: App> {
    app: Arc<A>,
    router: Router<A>,
    limits: Arc<Limits>,
    admission: Admission<A>,
    tasks: TaskTracker,
    stopping: CancellationToken,
}

impl<A: App> Server<A> {
    /// A server with the default [`Limits`].
    pub fn new(app: A, router: Router<A>) -> Self {
        Self::with_limits(app, router, Limits::default())
    }

    /// A server with other limits.
    pub fn with_limits(app: A, router: Router<A>, limits: Limits) -> Self {
        let (app, limits) = (Arc::new(app), Arc::new(limits));
        let (admission, tasks, stopping) = Default::default();
        Self(Arc::new(Shared { app, router, limits, admission, tasks, stopping }))
    }

    /// The state that all sessions share.
    pub fn app(&self) -> &Arc<A> {
        &self.0.app
    }

    /// Accepts TCP connections until [`shutdown`](Self::shutdown), and returns when that is done.
    pub async fn serve(&self, listener: TcpListener) {
        self.listen(listener, Self::accept).await;
    }

    /// The same for WebSocket connections.
    #[cfg(feature = "websocket")]
    pub async fn serve_websocket(&self, listener: TcpListener) {
        self.listen(listener, Self::accept_websocket).await;
    }

    async fn listen(
        &self,
        listener: TcpListener,
        accept: fn(&Self, TcpStream, Option<SocketAddr>),
    ) {
        while let Some(accepted) = self.0.stopping.run_until_cancelled(listener.accept()).await {
            match accepted
                .and_then(|(stream, peer)| stream.set_nodelay(true).map(|()| (stream, peer)))
            {
                Ok((stream, peer)) => accept(self, stream, Some(peer)),
                Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
                Err(error) => {
                    // Most likely out of file descriptors, which trying again at once cannot mend.
                    tracing::warn!("cannot accept a connection: {error}");
                    tokio::time::sleep(Duration::from_millis(100)).await;
                }
            }
        }
        drop(listener);
        self.0.tasks.wait().await;
    }

    /// Starts a session on any stream, such as one that TLS has been put on. Past a limit on
    /// connections, or after shutdown has begun, the stream is dropped and no hook runs.
    pub fn accept(&self, stream: impl Stream, peer: Option<SocketAddr>) {
        self.start(peer, std::future::ready(Ok(Plain(stream))));
    }

    /// The same for a stream on which a client will ask for a WebSocket.
    #[cfg(feature = "websocket")]
    pub fn accept_websocket(&self, stream: impl Stream, peer: Option<SocketAddr>) {
        use packetdef::framing::Framing;
        let (boundary, longest) = (A::Framing::SERVER_BOUNDARY, self.0.limits.frame_size);
        // Boxed, as the upgrade's state would otherwise stay in the task for all its life.
        self.start(
            peer,
            Box::pin(crate::transport::websocket::WebSocket::accept(stream, boundary, longest)),
        );
    }

    /// Starts a session whose client is in this process, with no socket between them.
    pub fn connect(&self) -> Client<A::Game, A::Framing> {
        let (near, far) = tokio::io::duplex(64 << 10);
        self.accept(far, None);
        Client::new(near)
    }

    fn start<T: Transport + 'static>(
        &self,
        peer: Option<SocketAddr>,
        opening: impl Future<Output = io::Result<T>> + Send + 'static,
    ) {
        // Taken first, so that a shutdown that has missed the session still waits for its task.
        let token = self.0.tasks.token();
        match Admission::admit(&self.0, peer) {
            Some(ticket) => drop(tokio::spawn(async move {
                connection::run(ticket, opening).await;
                drop(token);
            })),
            None => tracing::debug!(?peer, "a connection was turned away"),
        }
    }

    /// Stops accepting and ends every session. It returns when each running handler has finished,
    /// each disconnect hook has run and each queue has been written, so a handler must not await it.
    pub async fn shutdown(&self) {
        self.0.admission.close();
        self.0.stopping.cancel();
        self.0.tasks.close();
        self.0.tasks.wait().await;
    }

    /// From now on Ctrl-C or SIGTERM starts a [`shutdown`](Self::shutdown), and no longer kills the
    /// process. [`serve`](Self::serve) returns when that is done.
    pub fn shutdown_on_signal(&self) -> io::Result<()> {
        let (server, signal) = (self.clone(), signal::stop()?);
        tokio::spawn(async move {
            if server.0.stopping.run_until_cancelled(signal).await.is_some() {
                server.shutdown().await;
            }
        });
        Ok(())
    }
}

impl<A: App> Clone for Server<A> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}
