//! The server's packets about warehouses, trades and minilands.

use packetdef::prelude::*;

use crate::types::{Bag, EntityId, ItemVnum, Rarity};

#[derive(Protocol)]
pub(in crate::superseded) enum Stores {
    ExcList(ExcList),
    FStash(FStash),
    FStashAll(FStashAll),
    MloMg(MloMg),
    Mlobj(Mlobj),
    Mlobjlst(Mlobjlst),
    PStash(PStash),
    PStashAll(PStashAll),
    Pstash(Pstash),
    PstashAll(PstashAll),
    Stash(Stash),
    StashAll(StashAll),
}

#[derive(Packet)]
#[packet(header = "exc_list")]
pub(in crate::superseded) enum ExcList {
    #[packet(tag = 1)]
    Player { id: EntityId, gold: Option<i64>, goods: TradeGoods },
}

#[derive(Packet)]
#[packet(header = "f_stash")]
pub(in crate::superseded) struct FStash {
    slots: Vec<WarehouseSlot>,
}

#[derive(Packet)]
#[packet(header = "f_stash_all")]
pub(in crate::superseded) struct FStashAll {
    content: WarehouseContent,
}

#[derive(Packet)]
#[packet(header = "mlo_mg")]
pub(in crate::superseded) struct MloMg {
    vnum: ItemVnum,
    points: i64,
    unknown_1: i32,
    unknown_2: i32,
    durability: i64,
    max_durability: i64,
    #[packet(extra)]
    extra: Extra<i64>,
}

#[derive(Packet)]
#[packet(header = "mlobj")]
pub(in crate::superseded) struct Mlobj {
    placed: bool,
    slot: i16,
    object: MinilandObject,
}

#[derive(Packet)]
#[packet(header = "mlobjlst")]
pub(in crate::superseded) struct Mlobjlst {
    objects: Vec<MinilandSlot>,
}

#[derive(Packet)]
#[packet(header = "p_stash")]
pub(in crate::superseded) struct PStash {
    slots: Vec<WarehouseSlot>,
}

#[derive(Packet)]
#[packet(header = "p_stash_all")]
pub(in crate::superseded) struct PStashAll {
    content: WarehouseContent,
}

#[derive(Packet)]
#[packet(header = "pstash")]
pub(in crate::superseded) struct Pstash {
    #[packet(separator = '.')]
    slot: WarehouseSlot,
}

#[derive(Packet)]
#[packet(header = "pstash_all")]
pub(in crate::superseded) struct PstashAll {
    content: WarehouseContent,
}

#[derive(Packet)]
#[packet(header = "stash")]
pub(in crate::superseded) struct Stash {
    slots: Vec<WarehouseSlot>,
}

#[derive(Packet)]
#[packet(header = "stash_all")]
pub(in crate::superseded) struct StashAll {
    content: WarehouseContent,
}

#[derive(Packet)]
#[packet(text)]
pub(in crate::superseded) struct MinilandObject {
    x: i16,
    y: i16,
    width: i32,
    height: i32,
    unknown_1: i32,
    durability: i64,
    unknown_2: i32,
    unknown_3: i32,
    #[packet(extra)]
    extra: Extra<i64>,
}

#[derive(Packet)]
#[packet(text)]
pub(in crate::superseded) struct MinilandSlot {
    slot: i16,
    placed: bool,
    object: MinilandObject,
}

#[derive(Packet)]
#[packet(text)]
pub(in crate::superseded) struct WarehouseContent {
    size: i16,
    slots: Vec<WarehouseSlot>,
}

#[derive(Packet)]
#[packet(text)]
pub(in crate::superseded) struct WarehouseSlot {
    slot: i16,
    vnum: Option<ItemVnum>,
    bag: Bag,
    amount: i32,
    #[packet(optional)]
    rarity: Option<Rarity>,
    #[packet(optional)]
    upgrade: Option<i16>,
    #[packet(extra)]
    extra: Extra<i64>,
}

#[derive(Packet)]
#[packet(text)]
pub(in crate::superseded) enum TradeGoods {
    WithBank { bank_gold: Option<i64>, items: Vec<Option<TradeItem>> },
    WithoutBank { items: Vec<Option<TradeItem>> },
}

#[derive(Packet)]
#[packet(text)]
pub(in crate::superseded) struct TradeItem {
    slot: i16,
    bag: Bag,
    vnum: ItemVnum,
    amount_or_rarity: i32,
    #[packet(optional)]
    upgrade: Option<i16>,
    #[packet(extra)]
    extra: Extra<i64>,
}
