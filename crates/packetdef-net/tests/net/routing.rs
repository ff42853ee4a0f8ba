//! Which handler a packet reaches, and whether it may.

use packetdef::framing::{Lines, Messages};
use packetdef::game::Game;
use packetdef::prelude::*;
use packetdef_net::{App, Context, Guard, Router, Server};

use crate::game::*;

#[tokio::test(start_paused = true)]
async fn headers_and_aliases_pick_handlers_which_run_in_order() {
    let replies = play(serve(router()).connect(), &["work 5", "p 1", "work 1", "say a b"]).await;
    assert_eq!(replies, ["work 5", "ping 1", "work 1", "say a b"]);
}

#[tokio::test(start_paused = true)]
async fn ids_pick_handlers_whose_packets_may_borrow() {
    async fn measure(cx: &mut Context<World<Messages>>, say: Say<'_>) -> packetdef_net::Result {
        settle().await;
        Ok(cx.session.send(&Ping { number: say.text.len() as u32 })?)
    }
    let mut client = serve(journal().route(measure)).connect();
    client.send_raw(&[99, 1]).await.unwrap();
    client.send(&Ping { number: 0 }).await.unwrap();
    client.send(&Say { text: "a\nb" }).await.unwrap();
    assert_eq!(client.receive().await.unwrap(), Some(Ping { number: 3 }.into()));
}

#[tokio::test(start_paused = true)]
async fn a_closure_sees_the_returned_form_and_the_next_packet_does_not() {
    let router = journal()
        .route(async |cx: &mut Cx, login: Login| {
            cx.session.send_raw(&format!("{} {}", login.pin, cx.returned))
        })
        .on_problem(async |cx: &mut Cx, _| cx.session.send_raw(&cx.returned.to_string()));
    let replies = play(serve(router).connect(), &["#login^a^1", "what", "login a 2"]).await;
    assert_eq!(replies, ["1 true", "false", "2 false"]);
}

#[derive(Packet)]
#[packet(header = "/", prefix)]
struct Whisper {
    #[packet(to_end)]
    text: String,
}

#[derive(Packet)]
#[packet(header = "work", alias = "ping")]
struct Craft {
    item: String,
}

#[derive(Protocol)]
enum Extended<'a> {
    Whisper(Whisper),
    Craft(Craft),
    #[packet(fallback)]
    Base(Packets<'a>),
}

struct Modded;

impl Game for Modded {
    type Client = Extended<'static>;
    type Server = Packets<'static>;
}

impl App for Modded {
    type Game = Self;
    type Framing = Lines;
    type State = ();
    type Phase = ();
}

#[tokio::test(start_paused = true)]
async fn own_headers_and_prefixes_come_before_the_fallback() {
    let router = Router::new()
        .route(async |cx: &mut Context<Modded>, whisper: Whisper| {
            cx.session.send_raw(&whisper.text)
        })
        .route(async |cx: &mut Context<Modded>, craft: Craft| cx.session.send_raw(&craft.item))
        .route(async |cx: &mut Context<Modded>, login: Login| cx.session.send_raw(&login.password));
    let client = Server::new(Modded, router).connect();
    assert_eq!(play(client, &["/Ann hi", "work axe", "login a 1"]).await, ["Ann hi", "axe", "a"]);
}

#[test]
#[should_panic(expected = "redefines `work`")]
fn a_handler_for_a_hidden_packet_fails_at_start_up() {
    _ = Router::new().route(async |_: &mut Context<Modded>, _: Work| {});
}

#[test]
#[should_panic(expected = "redefines `ping`")]
fn so_does_one_for_a_packet_that_an_alias_hides() {
    _ = Router::new().route(async |_: &mut Context<Modded>, _: Ping| {});
}

#[derive(Packet)]
#[packet(header = "lo", prefix)]
struct Low {
    text: String,
}

#[derive(Protocol)]
enum Prefixed<'a> {
    Low(Low),
    #[packet(fallback)]
    Base(Packets<'a>),
}

struct Replacing;

impl Game for Replacing {
    type Client = Prefixed<'static>;
    type Server = Extended<'static>;
}

impl App for Replacing {
    type Game = Self;
    type Framing = Lines;
    type State = ();
    type Phase = ();
}

#[test]
#[should_panic(expected = "redefines `login`")]
fn so_does_one_for_a_packet_that_a_prefix_hides() {
    _ = Router::new().route(async |_: &mut Context<Replacing>, _: Login| {});
}

#[tokio::test(start_paused = true)]
async fn a_replaced_packet_is_not_sent_inside_the_extended_protocol_either() {
    let router = Router::new().route(async |cx: &mut Context<Replacing>, _: Low| {
        let refusal = cx.session.send(&Packets::from(Ping { number: 1 })).unwrap_err();
        cx.session.send(&Packets::from(Say { text: &refusal.to_string() }))
    });
    let replies = play(Server::new(Replacing, router).connect(), &["low"]).await;
    assert!(replies.len() == 1 && replies[0].contains("Extended does not redefine"), "{replies:?}");
}

#[test]
#[should_panic(expected = "`ping` has two handlers")]
fn two_handlers_fail_at_start_up() {
    _ = router().route(ping);
}

#[test]
#[should_panic(expected = "two connect hooks")]
fn two_hooks_fail_at_start_up() {
    _ = router().on_connect(enter::<Lines>);
}

#[tokio::test(start_paused = true)]
async fn guards_come_before_decoding_and_handling() {
    let router = journal()
        .route(async |cx: &mut Cx, _: Ban| cx.session.send_raw("banned"))
        .route_if(&Guard::phases([Phase::Playing, Phase::Trading]), ping)
        .route_if(&Guard::phase(Phase::Lobby).authority(1), work)
        .on_problem(async |cx: &mut Cx, problem: packetdef_net::Problem<World>| {
            cx.session.send_raw(&problem.to_string())
        });
    let server = serve(router);
    let mut client = server.connect();
    assert_eq!(ask(&mut client, "ping x").await, "`ping` is not allowed in this phase");
    assert_eq!(ask(&mut client, "work 0").await, "no authority for `work`");
    let session = session(&server, 0);
    assert_eq!((session.authority(), session.phase()), (0, Phase::Lobby));
    session.set_authority(1);
    assert_eq!(ask(&mut client, "work 0").await, "work 0");
    assert_eq!(ask(&mut client, "#$ban^1").await, "no authority for `$ban`");
    session.set_authority(2);
    session.set_phase(Phase::Trading);
    assert_eq!(ask(&mut client, "$ban 1").await, "banned");
    assert_eq!(ask(&mut client, "ping 1").await, "ping 1");
    assert_eq!(ask(&mut client, "work 0").await, "`work` is not allowed in this phase");
}

#[tokio::test(start_paused = true)]
async fn a_route_may_ask_for_less_authority_than_its_packet() {
    let ban = async |cx: &mut Cx, ban: Ban| cx.session.send(&ban);
    let server = serve(journal().route_if(&Guard::any().authority(0), ban));
    assert_eq!(play(server.connect(), &["$ban 1"]).await, ["$ban 1"]);
}
