//! The server's packets about characters, entities, battle and items.

mod descriptions;
mod entities;
mod items;

use packetdef::prelude::*;

#[derive(Protocol)]
pub(super) enum Play {
    EInfo(descriptions::EInfo),
    Slinfo(Box<descriptions::Slinfo>),
    Sayitem(Box<descriptions::Sayitem>),
    Sayitemt(Box<descriptions::Sayitemt>),
    RcBlist(descriptions::RcBlist),
    RcSlist(descriptions::RcSlist),
    Bc(entities::Bc),
    CInfo(Box<entities::CInfo>),
    EffOb(entities::EffOb),
    In(entities::In),
    Petski(entities::Petski),
    ScN(Box<entities::ScN>),
    ScP(Box<entities::ScP>),
    Sr(entities::Sr),
    St(entities::St),
    Stbm(entities::Stbm),
    Exts(items::Exts),
    Ivn(items::Ivn),
    MList(items::MList),
    NInv(items::NInv),
    #[packet(fallback)]
    Society(super::society::Society),
}
