//! What one track sets or calls.

use godot::classes::Animation;
use godot::classes::animation::{TrackType, UpdateMode};
use godot::prelude::*;
use packetdef::{CompactString, quoted};

use super::Tracks;
use crate::catalog::{Declared, Family, Source, Target};
use crate::failure::{Failure, Result};
use crate::rules::node_paths::could_leave;
use crate::rules::properties::Via;
use crate::table::{self, Role, Rule, Shape};

/// About what it costs to judge a key, and to ask every class of the table for a name.
const KEY: f64 = 1.0;
const SEARCH: f64 = 40.0;

/// They are followed by recursion.
const MOST_SUBNAMES: usize = 32;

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
        if subnames.len() > MOST_SUBNAMES {
            return Err(Failure::new(format!("its path has more than {MOST_SUBNAMES} subnames")));
        }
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
        if !rest.is_empty() {
            return self.inside(track, object, &property, rest, via);
        }
        self.animate(object)?;
        self.charge_keys(track, object, via, property.kind)?;
        let is_text = matches!(property.kind, VariantType::STRING | VariantType::STRING_NAME);
        track.keys().try_for_each(|key| {
            if property.rule.is_none() && !is_text {
                self.no_path_as_text(&key, property.kind == VariantType::NODE_PATH)?;
            }
            if is_resource {
                self.no_cycle(object, &key)?;
            }
            self.rules.property(object, &property, &key, via).map(drop)
        })
    }

    /// The engine takes a property's value, changes the part that `rest` names, and sets it again.
    fn inside(
        &mut self,
        track: &Track,
        object: &Target,
        property: &Declared,
        rest: &[CompactString],
        via: Via,
    ) -> Result {
        let present = object.handle.get(&property.name);
        let kind = if present.is_nil() { property.kind } else { present.get_type() };
        let is_open = matches!(property.source, Source::Script | Source::Metadata);
        let resource = present.try_to::<Gd<Resource>>().ok();
        let may_hold_node = match kind {
            VariantType::NIL | VariantType::OBJECT => is_open && resource.is_none(),
            VariantType::ARRAY | VariantType::DICTIONARY => true,
            _ => is_open && property.kind == VariantType::NIL,
        };
        // A resource stays the same one. A vector with a new part may be any vector.
        let is_resource = matches!(kind, VariantType::NIL | VariantType::OBJECT);
        let change = if is_resource { Via::Key } else { Via::Blend };
        self.rules.judge(object, property, &present, present.get_type(), change)?;
        // A script may fill a variable with any node of the game once the entity is in the tree.
        if (may_hold_node || property.source == Source::Metadata)
            && !self.rules.rules.outside_node_paths
        {
            let cause = "the track could reach any node through it";
            return Err(Failure::new(cause).see("allow_outside_node_paths", &[]));
        }
        if is_resource {
            let resource = resource.map(|it| self.rules.catalog.target(&it)).transpose()?;
            return self.follow(track, resource.as_ref(), rest, via);
        }
        self.animate(object)?;
        self.charge_keys(track, object, via, kind)?;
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
        let is_node = rest.len() + 1 == track.subnames.len();
        let kin = like.map_or(if is_node { "Node" } else { "Resource" }, |it| it.class.kin());
        let with_class = |rule: &'static Rule| Some((rule, catalog.class(rule.class).ok()?));
        let all = table::rules_named(name).filter_map(with_class);
        let all: Vec<_> =
            all.filter(|(_, class)| class.is(kin) || &*class.name == "Object").collect();
        let is_denied = rules.properties.get(None, name).is_some();
        if like.is_none() && (is_denied || all.is_empty() && !rules.trusting) {
            let cause = format!("the track sets {} on a missing node or resource", quoted(name));
            return Err(Failure::new(cause).see("allow_everything", &[]));
        }
        for (rule, class) in all {
            let is_allowed = rules.properties.get(Some(&class), name) == Some(true);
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
                    self.rules.under(rule, None, name, (&key, key.get_type()), via, is_allowed)?;
                }
            }
        }
        let holder = self.holder(track);
        track.keys().try_for_each(|key| self.rules.node_paths.watch(holder, name, &key))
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
