//! Plain async functions as handlers.

use std::pin::Pin;

use crate::{App, Context};

/// Any error.
pub type BoxError = Box<dyn std::error::Error + Send + Sync>;

/// What a handler usually returns.
pub type Result<T = (), E = BoxError> = std::result::Result<T, E>;

pub(crate) type Running<'a> = Pin<Box<dyn Future<Output = Result> + Send + 'a>>;

/// What a handler may return: `()`, or `Result<(), E>` for any error.
#[diagnostic::on_unimplemented(
    message = "a handler cannot return `{Self}`",
    note = "return `()` or `packetdef_net::Result`, and reply with `cx.session.send(..)`"
)]
pub trait IntoResult {
    /// It as a result.
    fn into_result(self) -> Result;
}

impl IntoResult for () {
    fn into_result(self) -> Result {
        Ok(())
    }
}

impl<E: Into<BoxError>> IntoResult for Result<(), E> {
    fn into_result(self) -> Result {
        self.map_err(Into::into)
    }
}

/// An `async fn(&mut Context<A>, P)`, while both live for `'a`.
#[diagnostic::on_unimplemented(
    message = "this is not a handler for `{A}`",
    note = "write `async fn name(cx: &mut Context<{A}>, packet: ThePacket) -> Result`",
    note = "it may hold only values that are `Send` across an `.await`"
)]
pub trait Handler<'a, A: App, P>: Send + Sync + 'static {
    /// Starts it.
    fn call(&self, context: &'a mut Context<A>, argument: P) -> Running<'a>;
}

impl<'a, A: App, P, F, R> Handler<'a, A, P> for F
where
    F: Fn(&'a mut Context<A>, P) -> R + Send + Sync + 'static,
    R: Future<Output: IntoResult> + Send + 'a,
{
    fn call(&self, context: &'a mut Context<A>, argument: P) -> Running<'a> {
        Box::pin(futures_util::FutureExt::map(self(context, argument), IntoResult::into_result))
    }
}

/// Tells a router the type of a handler's packet, whatever that borrows.
#[diagnostic::on_unimplemented(
    message = "this is not a handler for `{A}`",
    note = "write `async fn name(cx: &mut Context<{A}>, packet: ThePacket) -> Result`"
)]
pub trait Takes<A: App, P> {}

impl<A: App, P, F: Fn(&'static mut Context<A>, P) -> R, R> Takes<A, P> for F {}

/// A handler for something that borrows nothing.
pub(crate) type Hook<A, P> = Box<dyn for<'a> Handler<'a, A, P>>;
