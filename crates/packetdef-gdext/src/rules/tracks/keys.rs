//! What one track sets or calls.

use godot::classes::Animation;
use godot::classes::animation::{TrackType, UpdateMode};
use godot::prelude::*;
use packetdef::{CompactString, quoted};

use super::Tracks;
use crate::catalog::{Family, Source, Target};
use crate::failure::{Failure, Result};
use crate::rules::budget::Load;
use crate::rules::costs::cost_of_state;
use crate::rules::node_paths::could_leave;
use crate::rules::properties::Via;
use crate::rules::routes::ancestry;
use crate::table::{self, Account, Role, Rule, Shape};

/// The frames that the budget covers, less the one that a spawn is charged for.
const FRAMES: f64 = 4.0;

/// About what it costs to judge a key, and to ask every class of the table for a name.
const KEY: f64 = 1.0;
const SEARCH: f64 = 40.0;

pub(super) struct Track<'a> {
    pub animation: &'a Gd<Animation>,
    pub index: i32,
    /// `None` if the node is not there. It may come later, and be of any class.
    pub target: Option<Target>,
    pub subnames: &'a [CompactString],
}

impl Track<'_> {
    fn keys(&self) -> impl Iterator<Item = Variant> {
        let Self { animation, index, .. } = *self;
        let is_value = animation.track_get_type(index) == TrackType::VALUE;
        (0..animation.track_get_key_count(index)).map(move |key| match is_value {
            true => animation.track_get_key_value(index, key),
            false => animation.bezier_track_get_key_value(index, key).to_variant(),
        })
    }
}

impl Tracks<'_, '_> {
    pub(super) fn calls(&mut self, track: &Track) -> Result {
        if !track.subnames.is_empty() && !self.rules.rules.trusting {
            let cause = "the track calls methods of a resource";
            return Err(Failure::new(cause).see("allow_everything", &[]));
        }
        let holder = self.holder(track);
        for key in 0..track.animation.track_get_key_count(track.index) {
            let method = track.animation.method_track_get_name(track.index, key).to_string();
            self.rules.method(track.target.as_ref(), &method)?;
            let arguments = track.animation.method_track_get_params(track.index, key);
            self.spend(KEY * arguments.len() as f64)?;
            self.rules.node_paths.watch(holder, &method, &arguments.to_variant())?;
        }
        Ok(())
    }

    pub(super) fn values(&mut self, track: &Track, blends_all: bool) -> Result {
        let Track { animation, index, subnames, .. } = *track;
        let is_discrete = !blends_all
            && animation.track_get_type(index) == TrackType::VALUE
            && animation.value_track_get_update_mode(index) == UpdateMode::DISCRETE;
        let via = if is_discrete { Via::Key } else { Via::Blend };
        self.spend(KEY * f64::from(animation.track_get_key_count(index)))?;
        self.follow(track, track.target.as_ref(), subnames, via)
    }

    /// Judges the keys as values at the end of `subnames`, which start at `object`.
    fn follow(
        &mut self,
        track: &Track,
        object: Option<&Target>,
        subnames: &[CompactString],
        via: Via,
    ) -> Result {
        let Some((name, rest)) = subnames.split_first() else { return Ok(()) };
        match object {
            Some(object) => self.known(track, object, name, rest, via),
            None => (self.unknown(track, None, name, rest, via)).and_then(|()| {
                if is_part(rest) { Ok(()) } else { self.follow(track, None, rest, via) }
            }),
        }
        .map_err(|failure| failure.in_property(name))
    }

    fn known(
        &mut self,
        track: &Track,
        object: &Target,
        name: &str,
        rest: &[CompactString],
        via: Via,
    ) -> Result {
        let property = object.property(name)?;
        let is_resource = object.class.family == Family::Resource;
        // Another track, or an update, may put a resource of another class in this one's place.
        if is_resource && self.rules.rules.properties.get(Some(&object.class), name).is_none() {
            self.unknown(track, Some(object), name, rest, via)?;
        }
        let present = object.handle.get(&property.name);
        if rest.is_empty() {
            self.animate(object)?;
            return track.keys().try_for_each(|key| {
                if property.rule.is_none()
                    && !matches!(property.kind, VariantType::STRING | VariantType::STRING_NAME)
                {
                    self.no_path_as_text(&key, property.kind == VariantType::NODE_PATH)?;
                }
                if is_resource {
                    self.no_cycle(object, &key)?;
                }
                self.rules.property(object, &property, &key, via).map(drop)
            });
        }
        // The engine takes the value, changes the part that the rest names, and sets it again.
        let kind = if present.is_nil() { property.kind } else { present.get_type() };
        let is_open = matches!(property.source, Source::Script | Source::Metadata);
        let resource = present.try_to::<Gd<Resource>>().ok();
        let may_hold_node = match kind {
            VariantType::NIL | VariantType::OBJECT => is_open && resource.is_none(),
            VariantType::ARRAY | VariantType::DICTIONARY => true,
            _ => is_open && property.kind == VariantType::NIL,
        };
        let is_whole = matches!(kind, VariantType::NIL | VariantType::OBJECT);
        let whole = if is_whole { Via::Key } else { Via::Blend };
        self.rules.judge(object, &property, &present, present.get_type(), whole)?;
        // A script may fill a variable with any node of the game once the entity is in the tree.
        if (may_hold_node || property.source == Source::Metadata)
            && !self.rules.rules.outside_node_paths
        {
            let cause = "the track could reach any node through it";
            return Err(Failure::new(cause).see("allow_outside_node_paths", &[]));
        }
        if is_whole {
            let resource = resource.map(|it| self.rules.catalog.target(&it)).transpose()?;
            return self.follow(track, resource.as_ref(), rest, via);
        }
        self.animate(object)?;
        let part = Shape::Typed(VariantType::FLOAT, None);
        let is_number =
            |key: &Variant| matches!(key.get_type(), VariantType::INT | VariantType::FLOAT);
        (track.keys().filter(is_number).try_for_each(|key| part.check(&key, key.get_type())))
            .map_err(|failure| failure.see("allow_everything", &[]))
    }

    /// Judges a property on every class that it could be on: the kin of `like`, or else any.
    fn unknown(
        &mut self,
        track: &Track,
        like: Option<&Target>,
        name: &str,
        rest: &[CompactString],
        via: Via,
    ) -> Result {
        self.spend(SEARCH)?;
        let (rules, catalog) = (self.rules.rules, self.rules.catalog);
        let could_be = |rule: &&Rule| {
            let class = catalog.class(rule.class);
            class.is_ok_and(|it| like.is_none_or(|like| it.is(like.class.kin())))
        };
        let all: Vec<_> = table::rules_named(name).filter(could_be).collect();
        let is_denied = rules.properties.get(None, name).is_some();
        if like.is_none() && (is_denied || all.is_empty() && !rules.trusting) {
            let cause = format!("the track sets {} on a missing node or resource", quoted(name));
            return Err(Failure::new(cause).see("allow_everything", &[]));
        }
        for rule in all {
            // A key of another type is turned into the property's own, in its range if that has none.
            let is_loose =
                rule.shape.can_blend() && rule.role == Role::Plain && rule.terms.is_empty();
            for key in track.keys() {
                self.spend(KEY)?;
                if rule.shape.kind() == VariantType::NODE_PATH {
                    self.no_path_as_text(&key, true)?;
                }
                if !is_loose {
                    let via = if rest.is_empty() { via } else { Via::Blend };
                    self.rules.under(rule, None, name, (&key, key.get_type()), via, false)?;
                }
            }
        }
        let holder = self.holder(track);
        track.keys().try_for_each(|key| self.rules.node_paths.watch(holder, name, &key))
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
            None => std::mem::take(&mut self.building),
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

    fn holder(&self, track: &Track) -> InstanceId {
        track.target.as_ref().map_or(self.root.instance_id(), |it| it.handle.id())
    }

    /// Nobody looks at what a setter makes of a key's text.
    fn no_path_as_text(&self, key: &Variant, is_path: bool) -> Result {
        let is_text = matches!(key.get_type(), VariantType::STRING | VariantType::STRING_NAME);
        if is_text
            && (is_path || could_leave(&key.stringify()))
            && !self.rules.rules.outside_node_paths
        {
            let cause = "the track gives text where a node path may be taken";
            return Err(Failure::new(cause).see("allow_outside_node_paths", &[]));
        }
        Ok(())
    }

    /// A resource that is given one of its own kin could come to hold itself.
    fn no_cycle(&self, holder: &Target, key: &Variant) -> Result {
        let held = key.try_to::<Gd<Resource>>().ok();
        if held.is_some_and(|it| it.is_class(holder.class.kin())) {
            self.rules.cycle()
        } else {
            Ok(())
        }
    }
}

/// Whether subnames name a part of a vector or a colour, and no property.
fn is_part(subnames: &[CompactString]) -> bool {
    matches!(subnames, [part] if part.len() == 1)
}
