//! What the engine does again in each frame in which a track changes something.

use godot::prelude::*;

use super::Tracks;
use super::keys::Track;
use crate::catalog::Target;
use crate::failure::Result;
use crate::rules::budget::Load;
use crate::rules::costs::{cost_of_copy, cost_of_state};
use crate::rules::properties::Via;
use crate::rules::routes::ancestry;
use crate::table::Account;

/// The frames that the budget covers, less the one that a spawn is charged for.
const FRAMES: f64 = 4.0;

/// The part of its cost that a node spends on hearing of a change above it, and of a new resource
/// there, such as a theme.
const NEWS: f64 = 0.02;
const NEW_RESOURCE: f64 = 0.5;

impl Tracks<'_, '_> {
    /// Charges for what setters do at once. All of a discrete track's keys may fall in one frame.
    pub(super) fn charge_keys(
        &mut self,
        track: &Track,
        object: &Target,
        via: Via,
        kind: VariantType,
    ) -> Result {
        let keys = track.animation.track_get_key_count(track.index);
        let part = if kind == VariantType::OBJECT { NEW_RESOURCE } else { NEWS };
        let each = match object.handle.object::<Node>() {
            _ if keys == 0 => 0.0,
            Some(node) => part * self.rules.cost_of_tree(&node)?.of(Account::Work),
            None if object.class.spreads => {
                cost_of_copy(object).of(Account::Work) + NEWS * self.building.of(Account::Work)
            }
            None => cost_of_state(object).of(Account::Work),
        };
        self.spend((FRAMES + 1.0) * each * f64::from(if via == Via::Key { keys } else { 1 }))
    }

    /// Charges for what an object does again in each frame in which it changes.
    pub(super) fn animate(&mut self, object: &Target) -> Result {
        if !self.animated.insert(object.handle.id()) {
            return Ok(());
        }
        let others = match object.handle.object::<Node>() {
            _ if !object.class.spreads => Load::default(),
            Some(node) => self.around(&node)?,
            // Nothing tells which nodes hold a resource.
            None if self.redone.insert(self.root.instance_id()) => self.building,
            None => Load::default(),
        };
        // Others redo a part of their work only.
        let again =
            |account| FRAMES * (cost_of_state(object).of(account) + others.of(account) / 2.0);
        self.rules.spend(
            Load::work(again(Account::Work)) + Load::on(Account::Movers, again(Account::Movers)),
        )
    }

    /// The cost of the nodes that are laid out or combined with this one, unless it has been charged.
    fn around(&mut self, node: &Gd<Node>) -> Result<Load> {
        let spreads = |it: &Gd<Node>| self.rules.catalog.class_of(it).is_ok_and(|it| it.spreads);
        let top = ancestry(self.root, node).take_while(spreads).last();
        let top = top.filter(|top| self.redone.insert(top.instance_id()));
        top.map_or(Ok(Load::default()), |top| self.rules.cost_of_tree(&top))
    }
}
