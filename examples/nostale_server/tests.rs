//! The handlers on in-memory links, with no socket and a clock that only pretends.

use packetdef_net::{Client, Server};
use packetdef_nostale::Server as Received;
use packetdef_nostale::client::{ClientVersion, LoginClient, NoS0575};
use packetdef_nostale::framing::{self, CodePage, Handshake, Proof};
use packetdef_nostale::server::{In, WorldChannel};
use packetdef_nostale::types::Region::{self, English, Russian};

use crate::login::{self, Login};
use crate::tickets::{LIFETIME, Tickets};
use crate::world::{self, World};

struct Servers {
    login: Server<Login>,
    world: Server<World>,
}

struct Player {
    link: Client<World, framing::World>,
    id: i64,
}

impl Servers {
    fn new() -> Self {
        let tickets = Tickets::default();
        let channel = WorldChannel::new("127.0.0.1", 4010, 1, 1, "Test");
        let login = login::server(tickets.clone(), channel);
        Self { login, world: world::server(tickets, vec!["Ann".into()]) }
    }

    async fn log_in(&self, account: &str, region: Region) -> i32 {
        let mut link = self.login.connect();
        let client = LoginClient::new(region, ClientVersion::new(0, 9, 3, 3100));
        link.send(&NoS0575::new(account, "C0FFEE", client)).await.unwrap();
        match link.receive().await.unwrap() {
            Some(Received::NsTeST(answer)) => answer.ticket().session,
            other => panic!("the login was answered with {other:?}"),
        }
    }

    async fn connect(&self, account: &str, session_id: i32) -> Player {
        let mut link = self.world.connect();
        let proof = Proof::Password { password: "C0FFEE".into(), rest: "GF 0".into() };
        let handshake = Handshake { session_id, account: account.into(), proof };
        link.handshake(&handshake).await.unwrap();
        Player { link, id: 0 }
    }

    /// A player who has been shown the map as far as the monster.
    async fn enter(&self, account: &str, region: Region) -> Player {
        let mut player = self.connect(account, self.log_in(account, region).await).await;
        player.link.set_charset(CodePage::of_region(region));
        player.send(&["select 0", "game_start"]).await;
        player.expect(&["clist_start ", "clist 0 ", "clist_end", "OK", "c_info "]).await;
        let Ok(Some(Received::At(at))) = player.link.receive().await else { panic!("no map") };
        player.id = at.id.0;
        player.expect(&["c_map ", "cond ", "in 3 "]).await;
        player
    }

    async fn ann_and_bob(&self, bobs_region: Region) -> (Player, Player) {
        let mut ann = self.enter("Ann", English).await;
        let mut bob = self.enter("Bob", bobs_region).await;
        ann.expect(&["in 1 Bob "]).await;
        bob.expect(&["in 1 Ann "]).await;
        (ann, bob)
    }
}

impl Player {
    async fn send(&mut self, lines: &[&str]) {
        for line in lines {
            self.link.send_raw(line).await.unwrap();
        }
    }

    /// The very next packets start with these.
    async fn expect(&mut self, starts: &[&str]) {
        for start in starts {
            let line = self.link.receive_raw().await.unwrap().unwrap_or("the end");
            assert!(line.starts_with(start), "expected {start:?}, got {line:?}");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn players_see_each_other_walk_talk_and_leave() {
    let servers = Servers::new();
    let (mut ann, mut bob) = servers.ann_and_bob(English).await;
    let id = ann.id;
    ann.send(&["walk 80 117 0 11", "say café?", "/Bob psst"]).await;
    let whisper = format!("spk 1 {id} 5 Ann psst");
    bob.expect(&[&format!("mv 1 {id} 80 117 11"), &format!("say 1 {id} 0 café?"), &whisper]).await;
    ann.expect(&[&whisper]).await;

    bob.link.close().await.unwrap();
    ann.expect(&[&format!("out 1 {}", bob.id)]).await;
    let mut cleo = servers.enter("Cleo", English).await;
    cleo.expect(&[&format!("in 1 Ann - {id} 80 117 ")]).await;
}

#[tokio::test(start_paused = true)]
async fn only_a_game_master_kicks() {
    let (mut ann, mut bob) = Servers::new().ann_and_bob(English).await;
    bob.send(&["$Kick Ann", "say oh"]).await;
    ann.expect(&[&format!("say 1 {} 0 oh", bob.id)]).await;
    ann.send(&["$Kick Bob"]).await;
    bob.expect(&["say 1 -1 10 You have been kicked.", "the end"]).await;
    ann.expect(&[&format!("out 1 {}", bob.id)]).await;
}

#[tokio::test(start_paused = true)]
async fn a_packet_out_of_its_phase_does_nothing() {
    let servers = Servers::new();
    let mut ann = servers.enter("Ann", English).await;
    let mut bob = servers.connect("Bob", servers.log_in("Bob", English).await).await;
    bob.send(&["say early", "game_start", "select 0", "walk 1 1 0 11"]).await;
    bob.send(&["game_start", "game_start", "say on time"]).await;
    ann.expect(&["in 1 Bob ", "say 1 "]).await;
}

#[tokio::test(start_paused = true)]
async fn each_player_has_the_code_page_of_its_region() {
    let (mut ann, mut bob) = Servers::new().ann_and_bob(Russian).await;
    bob.send(&["/Bob я", "say я", "say 5 €"]).await;
    let to_himself = format!("spk 1 {} 5 Bob я", bob.id);
    bob.expect(&[&to_himself, &to_himself, "say 1 -1 10 Not everybody"]).await;
    ann.expect(&[&format!("say 1 {} 0 5 €", bob.id)]).await;
}

#[tokio::test(start_paused = true)]
async fn a_ticket_works_once_for_its_own_account_and_not_for_long() {
    let servers = Servers::new();
    let used = servers.log_in("Bob", English).await;
    servers.connect("Bob", used).await.expect(&["clist_start"]).await;
    servers.connect("Bob", used).await.expect(&["the end"]).await;

    let bobs = servers.log_in("Bob", English).await;
    servers.connect("Ann", bobs).await.expect(&["the end"]).await;

    let stale = servers.log_in("Bob", English).await;
    tokio::time::sleep(LIFETIME * 2).await;
    servers.connect("Bob", stale).await.expect(&["the end"]).await;
}

#[tokio::test(start_paused = true)]
async fn a_character_is_on_the_map_only_once() {
    let servers = Servers::new();
    let mut ann = servers.enter("Ann", English).await;
    let mut twin = servers.connect("Ann", servers.log_in("Ann", English).await).await;
    twin.send(&["select 0", "game_start"]).await;
    twin.expect(&["clist_start ", "clist 0 ", "clist_end", "OK", "the end"]).await;
    let _other = servers.enter("ann@example.com", English).await;
    ann.expect(&["in 1 Player_"]).await;
}

#[tokio::test(start_paused = true)]
async fn the_monster_moves_by_itself() {
    let servers = Servers::new();
    let mut ann = servers.enter("Ann", English).await;
    tokio::spawn(async move { servers.world.app().map.move_monster().await });
    ann.expect(&["mv 3 1 82 113 ", "mv 3 1 82 119 "]).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 4)]
async fn players_who_enter_at_once_see_each_other_once() {
    let servers = std::sync::Arc::new(Servers::new());
    let mut entering = tokio::task::JoinSet::new();
    for number in 0..100 {
        let servers = servers.clone();
        entering.spawn(async move { servers.enter(&format!("P{number}"), English).await });
    }
    let mut players = entering.join_all().await;
    players.sort_by_key(|player| player.id);
    let everybody = Vec::from_iter(players.iter().map(|player| player.id));
    servers.world.shutdown().await;

    for mut player in players {
        let mut seen = vec![player.id];
        while let Some(packet) = player.link.receive().await.unwrap() {
            if let Received::In(In::Player(other)) = packet {
                seen.push(other.id.0);
            }
        }
        seen.sort_unstable();
        assert_eq!(seen, everybody);
    }
}
