//! What the problem hook is told, and what is logged without one.

use std::cell::RefCell;
use std::fmt::Debug;

use packetdef_net::{Guard, Problem, Result, Router};
use tracing::field::Field;
use tracing::span::{Attributes, Id, Record};
use tracing::{Event, Level, Metadata, Subscriber};

use crate::game::*;

thread_local!(static LOG: RefCell<Vec<(Level, String)>> = RefCell::default());

/// Global, as `tracing` caches for all threads whether anybody listens.
struct Capture;

impl Subscriber for Capture {
    fn enabled(&self, _: &Metadata<'_>) -> bool {
        true
    }
    fn event(&self, event: &Event<'_>) {
        let mut line = String::new();
        event
            .record(&mut |field: &Field, value: &dyn Debug| line += &format!("{field}={value:?} "));
        if IS_CAPTURING.get() {
            LOG.with_borrow_mut(|log| log.push((*event.metadata().level(), line)));
        }
    }
    fn new_span(&self, _: &Attributes<'_>) -> Id {
        Id::from_u64(1)
    }
    fn record(&self, _: &Id, _: &Record<'_>) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn enter(&self, _: &Id) {}
    fn exit(&self, _: &Id) {}
}

thread_local!(static IS_CAPTURING: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });

async fn logged(router: Router<World>, lines: &[&str]) -> Vec<(Level, String)> {
    static INSTALL: std::sync::Once = std::sync::Once::new();
    INSTALL.call_once(|| tracing::subscriber::set_global_default(Capture).unwrap());
    IS_CAPTURING.set(true);
    play(serve(router).connect(), lines).await;
    LOG.take()
}

const ONE_OF_EACH: [&str; 7] = [
    "logon hunter2",
    "fetch hunter2",
    "login a hunter2",
    "$ban hunter2",
    "work hunter2",
    "say hunter2 x",
    "ping 1",
];

fn troubled() -> Router<World> {
    async fn unwritable(cx: &mut Cx, say: Say<'_>) -> Result {
        Ok(cx.session.send(&Login { password: say.text.to_owned(), pin: 0 })?)
    }
    journal()
        .route(async |_: &mut Cx, _: Login| {})
        .route(async |_: &mut Cx, _: Ban| {})
        .route_if(&Guard::phase(Phase::Playing), work)
        .route(unwritable)
        .route(async |_: &mut Cx, _: Ping| Err::<(), _>("two\nlines"))
}

#[tokio::test(start_paused = true)]
async fn the_hook_is_told_each_kind_and_the_session_goes_on() {
    async fn tell(cx: &mut Cx, problem: Problem<World>) -> Result {
        assert!(!format!("{problem} {problem:?}").contains("hunter2"));
        Ok(cx.session.send_raw(&match problem {
            Problem::Unknown { raw } => format!("unknown: {raw}"),
            Problem::Unhandled { raw, .. } => format!("unhandled: {raw}"),
            Problem::Undecodable { error, .. } => format!("undecodable: {}", error.path()),
            Problem::Unauthorized { packet } => format!("unauthorized: {}", packet.name),
            Problem::OutOfPhase { packet } => format!("out of phase: {}", packet.name),
            Problem::Failed { handler, .. } => format!("failed: {handler}"),
            _ => unreachable!(),
        })?)
    }
    assert_eq!(
        play(serve(troubled().on_problem(tell)).connect(), &ONE_OF_EACH).await,
        [
            "unknown: logon hunter2",
            "unhandled: fetch hunter2",
            "undecodable: login.pin",
            "unauthorized: $ban",
            "out of phase: work",
            "failed: say",
            "failed: ping"
        ]
    );
}

#[tokio::test(start_paused = true)]
async fn each_kind_is_logged_on_one_line_without_its_fields() {
    let log = logged(troubled(), &ONE_OF_EACH).await;
    let expected =
        ["logon", "fetch", "login.pin", "$ban", "work", "login.password", r"two\nlines", "left"];
    assert_eq!(log.len(), expected.len(), "{log:?}");
    for ((_, line), expected) in log.iter().zip(expected) {
        assert!(line.contains(expected) && !line.contains("hunter2"), "{line}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_session_causes_only_twenty_warnings() {
    let log = logged(journal(), &["what"; 50]).await;
    assert_eq!(log.iter().filter(|(level, _)| *level == Level::WARN).count(), 20);
}
