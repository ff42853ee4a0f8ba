//! An NPC who sells two kinds of potion.

use packetdef_net::{Context, Result, Session};
use packetdef_nostale::client::{Buy, NpcReq, Shopping};
use packetdef_nostale::server::{Gold, In, Info, Ivn, NInv, Shop, ShopEntry, StackChange};
use packetdef_nostale::types::{Bag, EntityId, EntityKind, ItemVnum, NpcVnum};

use crate::world::World;

const KEEPER: EntityId = EntityId(1);
/// Each item and its price. Its slot in the shop is its slot in the buyer's bag too.
const GOODS: [(ItemVnum, i64); 2] = [(ItemVnum(1002), 20), (ItemVnum(1007), 45)];
const LARGEST_STACK: i32 = 999;

/// What a character owns.
pub struct Belongings {
    gold: i64,
    stacks: [i32; GOODS.len()],
}

impl Default for Belongings {
    fn default() -> Self {
        Self { gold: 1000, stacks: [0; GOODS.len()] }
    }
}

/// Shows the keeper and the sign to a newcomer.
pub fn show(session: &Session<World>) -> Result {
    session.send(&In::npc(NpcVnum(305), KEEPER, 74, 116))?;
    Ok(session
        .send(&Shop { name: Some("Potions".into()), ..Shop::new(EntityKind::Npc, KEEPER) })?)
}

pub async fn talk(cx: &mut Context<World>, NpcReq { kind, id, .. }: NpcReq) -> Result {
    list(cx, kind, id)
}

pub async fn browse(cx: &mut Context<World>, Shopping { kind, id, .. }: Shopping) -> Result {
    list(cx, kind, id)
}

fn list(cx: &Context<World>, kind: EntityKind, id: EntityId) -> Result {
    expect_keeper(kind, id)?;
    let entry = |(slot, (vnum, price))| ShopEntry::stack(Bag::Main, slot, vnum, price);
    cx.session.send(&Gold::new(cx.state.belongings.gold))?;
    Ok(cx.session.send(&NInv::new(KEEPER, (0..).zip(GOODS).map(entry).collect()))?)
}

pub async fn buy(cx: &mut Context<World>, order: Buy) -> Result {
    // Every number in an order is the client's claim. A real server checks the distance too.
    expect_keeper(order.kind, order.id)?;
    let slot = usize::try_from(order.slot).ok().filter(|&slot| slot < GOODS.len());
    let slot = slot.ok_or("the shop has no such slot")?;
    let (vnum, price) = GOODS[slot];
    let amount = order.amount.filter(|amount| (1..=LARGEST_STACK).contains(amount));
    let amount = amount.ok_or("no such amount can be bought")?;

    let Belongings { gold, stacks } = &mut cx.state.belongings;
    let cost = price * i64::from(amount);
    if cost > *gold || stacks[slot] + amount > LARGEST_STACK {
        return Ok(cx.session.send(&Info::new("You lack the gold or the room for that."))?);
    }
    *gold -= cost;
    stacks[slot] += amount;
    let stack = StackChange::new(slot.try_into()?, Some(vnum), stacks[slot]);
    cx.session.send(&Ivn::Main { slots: vec![stack] })?;
    Ok(cx.session.send(&Gold::new(*gold))?)
}

fn expect_keeper(kind: EntityKind, id: EntityId) -> Result {
    if (kind, id) == (EntityKind::Npc, KEEPER) { Ok(()) } else { Err("it has no shop".into()) }
}
