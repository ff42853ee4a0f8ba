//! The packets that a server sends.

mod arena;
mod bank;
mod battle;
mod battlepass;
mod bazaar;
mod character;
mod chat;
mod descriptions;
mod entities;
mod event;
mod family;
mod friends;
mod group;
mod inventory;
mod item_changes;
mod item_links;
mod login;
mod mail;
mod map;
mod mates;
mod miniland;
mod movement;
mod npc;
mod quest;
mod raid;
mod raid_teams;
mod shop;
mod specialist;
mod states;
mod timespace;
mod timespace_results;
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
pub use descriptions::*;
pub use entities::*;
pub use event::*;
pub use family::*;
pub use friends::*;
pub use group::*;
pub use inventory::*;
pub use item_changes::*;
pub use item_links::*;
pub use login::*;
pub use mail::*;
pub use map::*;
pub use mates::*;
pub use miniland::*;
pub use movement::*;
pub use npc::*;
pub use quest::*;
pub use raid::*;
pub use raid_teams::*;
pub use shop::*;
pub use specialist::*;
pub use states::*;
pub use timespace::*;
pub use timespace_results::*;
pub use trade::*;
pub use ui::*;
pub use warehouse::*;

/// A packet that a NosTale server sends.
#[derive(Protocol, Debug, Clone, PartialEq)]
#[expect(missing_docs, reason = "each variant is documented by the packet that it holds")]
pub enum Server {
    // Arena
    TaF(TaF),
    TaFc(TaFc),
    TaM(TaM),
    TaP(TaP),
    TaPn(TaPn),
    TaPs(TaPs),
    TaS(TaS),
    TaSt(TaSt),
    TaSv(TaSv),
    TaT(TaT),
    TawD(TawD),
    TawOpen(TawOpen),
    TawSv(TawSv),
    // Bank
    Gb(Gb),
    Gbex(Gbex),
    // Battle
    Bf(Bf),
    BfD(BfD),
    BfE(BfE),
    Bs(Bs),
    Cancel(Cancel),
    Ct(Ct),
    CtN(CtN),
    Die(Die),
    Dm(Dm),
    HawkS(HawkS),
    MsC(MsC),
    Mslot(Mslot),
    RankCool(RankCool),
    Rc(Rc),
    Revive(Revive),
    Sr(Sr),
    St(St),
    Su(Su),
    Tbf(Tbf),
    Vb(Vb),
    // Battlepass
    Bpm(Bpm),
    Bpo(Bpo),
    Bpp(Bpp),
    Bpt(Bpt),
    // Bazaar
    RcBlist(RcBlist),
    RcBuy(RcBuy),
    RcReg(RcReg),
    RcScalc(RcScalc),
    RcSlist(RcSlist),
    // Character
    Bn(Bn),
    CInfo(Box<CInfo>),
    CInfoReset(CInfoReset),
    CMode(CMode),
    Cond(Cond),
    Fd(Fd),
    Fish(Fish),
    Food(Food),
    Fs(Fs),
    Lev(Lev),
    Levelup(Levelup),
    Npinfo(Npinfo),
    PSex(PSex),
    Rage(Rage),
    Rsfi(Rsfi),
    Sc(Sc),
    Scr(Scr),
    Ski(Ski),
    Stat(Stat),
    Stbm(Stbm),
    Stp(Stp),
    Stp2(Stp2),
    Stpm(Stpm),
    TcInfo(Box<TcInfo>),
    Tit(Tit),
    Titinfo(Titinfo),
    Title(Title),
    // Chat
    Csp(Csp),
    CspE(CspE),
    CspR(CspR),
    Hero(Hero),
    IconInfo(IconInfo),
    Inbox(Inbox),
    Say(Say),
    SayP(SayP),
    Sayi(Sayi),
    Sayi2(Sayi2),
    Sayt(Sayt),
    Spk(Spk),
    Talk(Talk),
    // Descriptions
    EInfo(EInfo),
    Pslinfo(Box<Pslinfo>),
    Slinfo(Box<Slinfo>),
    // Entities
    CaT(CaT),
    CharSc(CharSc),
    Cl(Cl),
    Dance(Dance),
    Eff(Eff),
    EffS(EffS),
    EffT(EffT),
    In(In),
    Out(Out),
    Rest(Rest),
    // Event
    Df(Df),
    Dg(Dg),
    EffD(EffD),
    Esf(Esf),
    Evnt(Evnt),
    Evtb(Evtb),
    Fblst(Fblst),
    Fbs(Fbs),
    Fbt(Fbt),
    Rp(Rp),
    // Family
    Fc(Fc),
    Fclear(Fclear),
    FhisStc(FhisStc),
    Fmi(Fmi),
    Fmp(Fmp),
    FrankStc(FrankStc),
    FslogStc(FslogStc),
    Gcon(Gcon),
    Gexp(Gexp),
    Ghis(Ghis),
    Gidx(Gidx),
    Ginfo(Ginfo),
    Gmbr(Gmbr),
    Gmsg(Gmsg),
    TodayStc(TodayStc),
    // Friends
    Blinit(Blinit),
    Finfo(Finfo),
    Finit(Finit),
    // Group
    Ftpt(Ftpt),
    Pinit(Pinit),
    Pst(Pst),
    Pidx(Pidx),
    // Inventory
    Equip(Equip),
    Equipped(Box<Equipped>),
    Equp(Equp),
    Exts(Exts),
    Gold(Gold),
    Inv(Inv),
    Pairy(Pairy),
    // Item changes
    Get(Get),
    ItemDrop(ItemDrop),
    Ivn(Ivn),
    Pdti(Pdti),
    // Item links
    Sayitem(Box<Sayitem>),
    Sayitemt(Box<Sayitemt>),
    // Login
    Clinit(Clinit),
    Clist(Box<Clist>),
    ClistEnd(ClistEnd),
    ClistStart(ClistStart),
    Fail(Fail),
    Failc(Failc),
    Flinit(Flinit),
    It(It),
    Kdlinit(Kdlinit),
    Mz(Mz),
    NsTeST(Box<NsTeST>),
    OK(OK),
    Scene(Scene),
    Skyinit(Skyinit),
    Success(Success),
    // Mail
    Parcel(Parcel),
    Post(Post),
    // Map
    At(At),
    Bc(Bc),
    Bgm(Bgm),
    Bgm2(Bgm2),
    CMap(CMap),
    EffG(EffG),
    EffOb(EffOb),
    Gp(Gp),
    Mapclear(Mapclear),
    Mapout(Mapout),
    Rsfp(Rsfp),
    Throw(Throw),
    Wp(Wp),
    // Mates
    Ctl(Ctl),
    Dpski(Dpski),
    Ib(Ib),
    Minipet(Minipet),
    Pdelay(Pdelay),
    PetCool2(PetCool2),
    Petski(Petski),
    Psd(Psd),
    Pski(Pski),
    ScN(Box<ScN>),
    ScP(Box<ScP>),
    ScPStc(ScPStc),
    // Miniland
    Mlinfo(Mlinfo),
    Mlinfobr(Mlinfobr),
    Mlintro(Mlintro),
    MloInfo(MloInfo),
    MloLv(MloLv),
    MloMg(MloMg),
    MloPmg(MloPmg),
    MloRw(MloRw),
    MloSt(MloSt),
    Mlobj(Mlobj),
    Mlobjlst(Mlobjlst),
    Mlpt(Mlpt),
    Mltobj(Mltobj),
    Useobj(Useobj),
    // Movement
    Dir(Dir),
    Mv(Mv),
    Tp(Tp),
    // NPCs
    NpcReq(NpcReq),
    // Quest
    Act(Act),
    Qnamli(Qnamli),
    Qnamli2(Qnamli2),
    Qnpc(Qnpc),
    Qr(Qr),
    Qsti(Qsti),
    Qstlist(Qstlist),
    Script(Script),
    Sqst(Sqst),
    Target(Target),
    Targetoff(Targetoff),
    // Raid
    Hcscore(Hcscore),
    Raid(Raid),
    Raidbf(Raidbf),
    Raidf(Raidf),
    Raidfhp(Raidfhp),
    Raidfmp(Raidfmp),
    Raidmbf(Raidmbf),
    Raidopen(Raidopen),
    Rboss(Rboss),
    Rdlst(Rdlst),
    Rdlstf(Rdlstf),
    Rdlstv(Rdlstv),
    Rl(Rl),
    // Shop
    Ishop(Ishop),
    MList(MList),
    NInv(NInv),
    Pflag(Pflag),
    SMemo(SMemo),
    SMemoi(SMemoi),
    SMemoi2(SMemoi2),
    SellList(SellList),
    Shop(Shop),
    ShopEnd(ShopEnd),
    Sopen(Sopen),
    // Specialist
    Scp(Scp),
    Sd(Sd),
    Sp(Sp),
    // States
    Gmapr(Gmapr),
    ObAr(ObAr),
    Petsr(Petsr),
    Psr(Psr),
    RvM(RvM),
    SMode(SMode),
    // Timespace
    Minfo(Minfo),
    Rbr(Box<Rbr>),
    Repay(Repay),
    Rnsc(Rnsc),
    Rsfm(Rsfm),
    Rsfn(Rsfn),
    Score(Score),
    Sinfo(Sinfo),
    // Trade
    ExcClose(ExcClose),
    ExcList(ExcList),
    // User interface
    Act6(Act6),
    Ascr(Ascr),
    Bsinfo(Bsinfo),
    ChDm(ChDm),
    Delay(Delay),
    Dlg(Dlg),
    Dlgi(Dlgi),
    Dlgi2(Dlgi2),
    Fishopen(Fishopen),
    Guri(Guri),
    Icon(Icon),
    Info(Info),
    Infoi(Infoi),
    Infoi2(Infoi2),
    Mall(Mall),
    Modal(Modal),
    Modali(Modali),
    Msg(Msg),
    Msgi(Msgi),
    Msgi2(Msgi2),
    Nowtime(Nowtime),
    PClear(PClear),
    Qna(Qna),
    Qnai(Qnai),
    Qnai2(Qnai2),
    Qnaml(Qnaml),
    Qset(Qset),
    Qslot(Qslot),
    RInfo(RInfo),
    Rdi(Rdi),
    Shopclose(Shopclose),
    TaClose(TaClose),
    TaRank(Box<TaRank>),
    Twk(Box<Twk>),
    Umi(Umi),
    Wopen(Wopen),
    Zzim(Zzim),
    // Warehouse
    FStash(FStash),
    FStashAll(FStashAll),
    PStash(PStash),
    PStashAll(PStashAll),
    Pstash(Pstash),
    PstashAll(PstashAll),
    Stash(Stash),
    StashAll(StashAll),
}
