//! The packets that a client sends.

mod arena;
mod bank;
mod battle;
mod battlepass;
mod bazaar;
mod character;
mod chat;
mod command;
mod entities;
mod event;
mod family;
mod friends;
mod group;
mod inventory;
mod login;
mod mail;
mod mates;
mod miniland;
mod movement;
mod npc;
mod quest;
mod raid;
mod shop;
mod specialist;
mod timespace;
mod trade;
mod ui;
mod warehouse;

use packetdef::Protocol;

pub use arena::*;
pub use bank::*;
pub use battle::*;
pub use battlepass::*;
pub use bazaar::*;
pub use character::*;
pub use chat::*;
pub use command::*;
pub use entities::*;
pub use event::*;
pub use family::*;
pub use friends::*;
pub use group::*;
pub use inventory::*;
pub use login::*;
pub use mail::*;
pub use mates::*;
pub use miniland::*;
pub use movement::*;
pub use npc::*;
pub use quest::*;
pub use raid::*;
pub use shop::*;
pub use specialist::*;
pub use timespace::*;
pub use trade::*;
pub use ui::*;
pub use warehouse::*;

/// A packet that a NosTale client sends.
#[derive(Protocol, Debug, Clone, PartialEq)]
#[expect(missing_docs, reason = "each variant is documented by the packet that it holds")]
pub enum Client {
    // Arena
    Arena(Arena),
    Bsc(Bsc),
    TaCall(TaCall),
    // Bank
    Gbox(Gbox),
    // Battle
    Mtlist(Mtlist),
    Ncif(Ncif),
    ObA(ObA),
    UAs(UAs),
    US(US),
    // Battlepass
    BpClose(BpClose),
    BpMsel(BpMsel),
    BpOpen(BpOpen),
    BpPsel(BpPsel),
    Bpm(Bpm),
    Bpo(Bpo),
    Bpp(Bpp),
    Bpt(Bpt),
    // Bazaar
    CBlist(CBlist),
    CBuy(CBuy),
    CMod(CMod),
    CReg(CReg),
    CScalc(CScalc),
    CSkill(CSkill),
    CSlist(CSlist),
    // Character
    Compl(Compl),
    Eqinfo(Eqinfo),
    Npinfo(Npinfo),
    Ranksk(Ranksk),
    Snap(Snap),
    TitEq(TitEq),
    UpGr(UpGr),
    // Chat
    Btk(Btk),
    Csp(Csp),
    CspE(CspE),
    CspR(CspR),
    FamilyChat(FamilyChat),
    GroupChat(GroupChat),
    Hero(Hero),
    Say(Say),
    TimeSpaceChat(TimeSpaceChat),
    Whisper(Whisper),
    // Command
    FriendInvite(FriendInvite),
    GroupInvite(GroupInvite),
    GroupLocation(GroupLocation),
    MinilandInvite(MinilandInvite),
    TimeSpaceInvite(TimeSpaceInvite),
    // Entities
    RInfo(RInfo),
    ReqInfo(ReqInfo),
    // Event
    Fb(Fb),
    Revival(Revival),
    Rsel(Rsel),
    // Family
    FamilyAppointDeputy(FamilyAppointDeputy),
    FamilyAppointHead(FamilyAppointHead),
    FamilyAppointKeeper(FamilyAppointKeeper),
    FamilyDisband(FamilyDisband),
    FamilyDismiss(FamilyDismiss),
    FamilyInvite(FamilyInvite),
    FamilyLeave(FamilyLeave),
    FamilyMembers(FamilyMembers),
    FamilyNotice(FamilyNotice),
    FamilySetGender(FamilySetGender),
    FamilySetTitle(FamilySetTitle),
    FamilyShout(FamilyShout),
    FamilyToday(FamilyToday),
    Fauth(Fauth),
    FhisCts(FhisCts),
    Fmg(Fmg),
    FrankCts(FrankCts),
    Fws(Fws),
    Gjoin(Gjoin),
    Gleave(Gleave),
    Glist(Glist),
    Glmk(Glmk),
    Glrm(Glrm),
    TodayCts(TodayCts),
    // Friends
    Bldel(Bldel),
    Blins(Blins),
    BlockByName(BlockByName),
    Fdel(Fdel),
    Fins(Fins),
    Fl(Fl),
    Reloadfinfo(Reloadfinfo),
    // Group
    Pinv(Pinv),
    Pjoin(Pjoin),
    Pleave(Pleave),
    // Inventory
    BI(BI),
    Get(Get),
    Isort(Isort),
    Mve(Mve),
    Mve2(Mve2),
    Mvi(Mvi),
    Pdtclose(Pdtclose),
    Put(Put),
    Remove(Remove),
    Sortopen(Sortopen),
    UI(UI),
    Wear(Wear),
    WearPc(WearPc),
    // Login
    CharDel(CharDel),
    CharNew(CharNew),
    CharNewJob(CharNewJob),
    CharRen(CharRen),
    Dac(Dac),
    GameStart(GameStart),
    Idle(Idle),
    Lbs(Lbs),
    NoS0575(Box<NoS0575>),
    NoS0577(Box<NoS0577>),
    Select(Select),
    // Mail
    Pcl(Pcl),
    Pst(Pst),
    // Mates
    PsOp(PsOp),
    Psl(Psl),
    Ptctl(Ptctl),
    SayP(SayP),
    ScPCts(ScPCts),
    Suctl(Suctl),
    UPet(UPet),
    UPs(UPs),
    // Miniland
    Addobj(Addobj),
    Mg(Mg),
    Mjoin(Mjoin),
    Mledit(Mledit),
    Rmvobj(Rmvobj),
    Useobj(Useobj),
    // Movement
    Dir(Dir),
    Preq(Preq),
    Pulse(Pulse),
    Rest(Rest),
    Walk(Walk),
    // NPCs
    NRun(NRun),
    NpcReq(NpcReq),
    // Quest
    Qt(Qt),
    Script(Script),
    // Raid
    Mkraid(Mkraid),
    Raidopen(Raidopen),
    Rd(Rd),
    Rl(Rl),
    // Shop
    Buy(Buy),
    CClose(CClose),
    MShop(MShop),
    Pdtse(Pdtse),
    Sell(Sell),
    Shopclose(Shopclose),
    Shopping(Shopping),
    // Specialist
    SCarrier(SCarrier),
    Sl(Sl),
    // Timespace
    Escape(Escape),
    Git(Git),
    Hidn(Hidn),
    Rstart(Rstart),
    Rxit(Rxit),
    Sreq(Sreq),
    Taw(Taw),
    Treq(Treq),
    Wreq(Wreq),
    // Trade
    ExcList(ExcList),
    ReqExc(ReqExc),
    // User interface
    Gop(Gop),
    Guri(Guri),
    Mall(Mall),
    Qset(Qset),
    // Warehouse
    Deposit(Deposit),
    FDeposit(FDeposit),
    FRepos(FRepos),
    FStashEnd(FStashEnd),
    FWithdraw(FWithdraw),
    FslogCts(FslogCts),
    Repos(Repos),
    StashEnd(StashEnd),
    Withdraw(Withdraw),
}
