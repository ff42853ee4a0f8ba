//! The handlers on in-memory links, with no socket and a clock that only pretends.

use packetdef_net::Server;
use packetdef_nostale::Server as Received;
use packetdef_nostale::connect::{self, Error, Ticket};
use packetdef_nostale::framing::Proof;
use packetdef_nostale::server::{At, Dlg, In, LoginFailure, WorldChannel};
use packetdef_nostale::types::Region::{self, English, Russian};

use crate::login::{self, Login};
use crate::tickets::{LIFETIME, MOST_TICKETS, Tickets};
use crate::world::{self, World};

struct Servers {
    login: Server<Login>,
    world: Server<World>,
}

struct Player {
    link: connect::Player,
    id: i64,
}

impl Servers {
    fn new() -> Self {
        let tickets = Tickets::default();
        let channel = WorldChannel::new("127.0.0.1", 4010, 1, 1, "Test");
        let login = login::server(tickets.clone(), channel.clone());
        Self { login, world: world::server(tickets, channel, vec!["Ann".into()]) }
    }

    async fn log_in(&self, account: &str, region: Region) -> Ticket {
        let login = connect::Login::password(account, "made up").region(region);
        login.send_over(self.login.connect()).await.unwrap()
    }

    /// A player who has sent the handshake and read nothing.
    async fn connect(&self, ticket: &Ticket) -> Player {
        let mut link = self.world.connect().with_game();
        link.handshake(&ticket.handshake).await.unwrap();
        Player { link, id: 0 }
    }

    /// A player who has been shown the map as far as the monster.
    async fn enter(&self, account: &str, region: Region) -> Player {
        let ticket = self.log_in(account, region).await;
        let lobby = ticket.join_over(self.world.connect()).await.unwrap();
        let mut link = lobby.enter(0).await.unwrap();
        let id = link.wait_for::<At>().await.unwrap().id.0;
        let mut player = Player { link, id };
        player.expect(&["c_map ", "cond ", "in 2 ", "shop ", "in 3 "]).await;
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
    let mut bob = servers.connect(&servers.log_in("Bob", English).await).await;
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
    servers.connect(&used).await.expect(&["clist_start"]).await;
    servers.connect(&used).await.expect(&["the end"]).await;

    let bobs = servers.log_in("Bob", English).await;
    let mut stolen = bobs.clone();
    stolen.handshake.account = "Ann".into();
    servers.connect(&stolen).await.expect(&["the end"]).await;
    servers.connect(&bobs).await.expect(&["clist_start"]).await;

    let stale = servers.log_in("Bob", English).await;
    tokio::time::sleep(LIFETIME * 2).await;
    servers.connect(&stale).await.expect(&["the end"]).await;
}

#[tokio::test(start_paused = true)]
async fn tickets_and_names_are_bounded() {
    let servers = Servers::new();
    let oldest = servers.log_in("Ann", English).await;
    for _ in 0..MOST_TICKETS {
        let session_id = servers.log_in("Bob", English).await.handshake.session_id;
        assert!(i16::try_from(session_id).is_ok_and(|id| id > 0));
    }
    servers.connect(&oldest).await.expect(&["the end"]).await;

    let login = connect::Login::password(&"a".repeat(65), "made up");
    let refusal = login.send_over(servers.login.connect()).await;
    assert!(matches!(refusal, Err(Error::Refused(LoginFailure::WrongCredentials))));
}

#[tokio::test(start_paused = true)]
async fn an_unreadable_login_is_answered() {
    for line in ["NoS0575 x", "NoS9999 1"] {
        let mut link = Servers::new().login.connect();
        link.send_raw(line).await.unwrap();
        assert_eq!(link.receive_raw().await.unwrap(), Some("failc 2"));
        assert_eq!(link.receive_raw().await.unwrap(), None);
    }
}

#[tokio::test(start_paused = true)]
async fn a_player_comes_back_from_a_change_of_channel() {
    let servers = Servers::new();
    let mut ticket = servers.log_in("Ann", English).await;
    let lobby = ticket.join_over(servers.world.connect()).await.unwrap();
    let mut link = lobby.enter(0).await.unwrap();
    link.send_raw("$Channel").await.unwrap();
    let mz: packetdef_nostale::server::Mz = link.wait_for().await.unwrap();
    ticket.handshake.proof = Proof::Dac { slot: mz.slot };
    let mut again = servers.connect(&ticket).await;
    again.send(&["game_start"]).await;
    again.expect(&["OK", "cancel ", "mapout", "tit 35 Ann"]).await;
}

#[tokio::test(start_paused = true)]
async fn talkers_cannot_flood_a_reader() {
    let (mut ann, mut bob) = Servers::new().ann_and_bob(English).await;
    ann.send(&[&format!("say {}", "x".repeat(201))]).await;
    ann.expect(&["say 1 -1 10 That is too long."]).await;
    ann.send(&["say hi"; 40]).await;
    ann.expect(&["say 1 -1 10 Not so fast."; 32]).await;
    ann.link.close().await.unwrap();
    bob.expect(&["say 1 "; 8]).await;
    bob.expect(&["out 1 "]).await;
}

#[tokio::test(start_paused = true)]
async fn the_shop_sells_only_what_is_paid_for() {
    let mut ann = Servers::new().enter("Ann", English).await;
    ann.send(&["npc_req 2 1", "buy 2 1 1 2"]).await;
    ann.expect(&["gold 1000 ", "n_inv 2 1 ", "ivn 1 1.1007.2.", "gold 910 "]).await;
    ann.send(&["buy 2 1 0 -5", "buy 2 1 2 1", "buy 2 1 -1 1", "buy 2 9 0 1", "buy 2 1 0 46"]).await;
    ann.send(&["buy 2 1 1 1"]).await;
    ann.expect(&["info You lack", "ivn 1 1.1007.3.", "gold 865 "]).await;
}

#[tokio::test(start_paused = true)]
async fn a_group_needs_an_invitation_and_ends_when_one_leaves() {
    let (mut ann, mut bob) = Servers::new().ann_and_bob(English).await;
    bob.send(&[&format!("#pjoin^3^{}", ann.id)]).await;
    bob.expect(&["say 1 -1 10 There is no such invitation."]).await;
    for (accepts, result) in [(false, "say 1 -1 10 Bob has declined."), (true, "pinit 2 ")] {
        ann.send(&[&format!("pjoin 0 {}", bob.id)]).await;
        let Dlg { yes, no, .. } = bob.link.wait_for().await.unwrap();
        bob.link.answer(if accepts { &yes } else { &no }).await.unwrap();
        ann.expect(&[result]).await;
    }
    bob.link.close().await.unwrap();
    ann.expect(&["out 1 ", "pinit 0"]).await;
}

#[tokio::test(start_paused = true)]
async fn a_character_is_on_the_map_only_once() {
    let servers = Servers::new();
    let mut ann = servers.enter("Ann", English).await;
    let mut twin = servers.connect(&servers.log_in("Ann", English).await).await;
    twin.send(&["select 0", "game_start"]).await;
    twin.expect(&["clist_start ", "clist 0 ", "clist_end", "OK", "info Ann is", "the end"]).await;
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
