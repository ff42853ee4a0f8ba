//! What one track sets or calls.

use godot::classes::Animation;
use godot::classes::animation::{TrackType, UpdateMode};
use godot::prelude::*;
use packetdef::{CompactString, quoted};

use super::Tracks;
use crate::failure::{Failure, Result};
use crate::rules::properties::{Verdict, is_familiar, refusal};

pub(super) struct Track<'a> {
    pub animation: &'a Gd<Animation>,
    pub index: i32,
    /// `None` if the node is not there. It may come later, and be of any class.
    pub target: Option<Gd<Node>>,
    pub subnames: &'a [CompactString],
}

impl Tracks<'_> {
    pub(super) fn calls(&mut self, track: &Track) -> Result {
        if !track.subnames.is_empty() && !self.rules.trusting {
            return Err(Failure::new("the track calls methods of a resource"));
        }
        let holder = track.target.as_ref().unwrap_or(self.root).instance_id();
        for key in 0..track.animation.track_get_key_count(track.index) {
            let method = track.animation.method_track_get_name(track.index, key).to_string();
            self.rules.method(track.target.as_ref(), &method)?;
            let arguments = track.animation.method_track_get_params(track.index, key);
            self.spend(1 + arguments.len())?;
            self.node_paths.watch(holder, &method, &arguments.to_variant())?;
        }
        Ok(())
    }

    pub(super) fn values(&mut self, track: &Track, blends_all: bool) -> Result {
        let Some((name, steps)) = track.subnames.split_last() else { return Ok(()) };
        let mut object = track.target.clone().map(Gd::upcast::<Object>);
        if object.is_none() && !self.rules.trusting {
            self.spend(FAMILIAR_STEPS)?;
            let first = &track.subnames[0];
            if !first.contains('/') && !is_familiar(first) {
                let name = quoted(first);
                return Err(Failure::new(format!("the track sets {name} on a missing node")));
            }
        }
        for (level, step) in steps.iter().enumerate() {
            object = self.enter(object, step, level).map_err(|cause| cause.in_property(step))?;
        }
        self.keys(track, object.as_ref(), name, blends_all).map_err(|cause| cause.in_property(name))
    }

    /// The verdict on a property of the track's node, or of a resource at some level below it.
    fn verdict(&mut self, object: Option<&Gd<Object>>, name: &str, level: usize) -> Verdict {
        let class = object.map(|object| object.get_class().to_string());
        match self.rules.verdict(class.as_deref(), name) {
            Verdict::Foreign
                if object.is_some_and(|it| self.rules.facts.variable_type(it, name).is_some()) =>
            {
                Verdict::Plain
            }
            Verdict::Aim | Verdict::Track
                if self.rules.trusting
                    || self.rules.properties.get(class.as_deref(), name) == Some(true) =>
            {
                Verdict::Plain
            }
            // Another track may put a resource of another class in this one's place.
            Verdict::Plain if level > 0 && self.rules.properties.get(None, name).is_none() => {
                self.rules.verdict(None, name)
            }
            verdict => verdict,
        }
    }

    /// Follows a subname that is not the last, to the resource there if there is one.
    fn enter(
        &mut self,
        object: Option<Gd<Object>>,
        name: &str,
        level: usize,
    ) -> Result<Option<Gd<Object>>> {
        match self.verdict(object.as_ref(), name, level) {
            Verdict::Plain => {}
            verdict => return Err(not_animated(verdict)),
        }
        let Some(object) = object else { return Ok(None) };
        let value = object.get(name);
        let resource = value.try_to::<Gd<Resource>>().ok();
        // A script may fill a variable with any node of the game once the entity is in the tree.
        let variable = self.rules.facts.variable_type(&object, name);
        let may_hold_node = match variable.unwrap_or(value.get_type()) {
            VariantType::NIL => variable.is_some(),
            VariantType::OBJECT => resource.is_none(),
            VariantType::ARRAY | VariantType::DICTIONARY => true,
            _ => false,
        };
        if (may_hold_node || name.starts_with("metadata/")) && !self.rules.outside_node_paths {
            return Err(Failure::new(
                "the track could reach any node through it (see allow_outside_node_paths)",
            ));
        }
        Ok(resource.map(Gd::upcast))
    }

    fn keys(
        &mut self,
        track: &Track,
        object: Option<&Gd<Object>>,
        name: &str,
        blends_all: bool,
    ) -> Result {
        let Track { animation, index, .. } = *track;
        let is_value = animation.track_get_type(index) == TrackType::VALUE;
        let verdict = self.verdict(object, name, track.subnames.len() - 1);
        match verdict {
            Verdict::Plain if !is_value => return Ok(()),
            Verdict::Plain => {}
            // Text is blended letter by letter, which can spell a tag that no key has.
            Verdict::Markup
                if is_value
                    && !blends_all
                    && animation.value_track_get_update_mode(index) == UpdateMode::DISCRETE => {}
            Verdict::Markup => return Err(refusal("may hold BBCode, and the track is blended")),
            verdict => return Err(not_animated(verdict)),
        }
        // A property such as `settings/0/target_node` appears only when its list has grown.
        let takes_path = match object.map(|object| object.get(name).get_type()) {
            Some(VariantType::NODE_PATH) => true,
            Some(VariantType::NIL) => name.contains('/') && !name.starts_with("metadata/"),
            Some(_) => false,
            None => !matches!(name, "text" | "animation"),
        };
        let holder = track.target.as_ref().unwrap_or(self.root).instance_id();
        for key in 0..animation.track_get_key_count(index) {
            self.spend(1)?;
            let value = animation.track_get_key_value(index, key);
            let is_text =
                matches!(value.get_type(), VariantType::STRING | VariantType::STRING_NAME);
            if takes_path && is_text && !self.rules.outside_node_paths {
                return Err(Failure::new("the track gives text where a node path may be taken"));
            }
            self.rules.value(verdict, object, name, &value)?;
            self.node_paths.watch(holder, name, &value)?;
        }
        Ok(())
    }
}

/// About what it costs to ask every harmless class for a name.
const FAMILIAR_STEPS: usize = 300;

fn not_animated(verdict: Verdict) -> Failure {
    refusal(if let Verdict::Refused(cause) = verdict { cause } else { "may not be animated" })
}
