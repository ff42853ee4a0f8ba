//! Animation tracks set properties and call methods, so they obey the same rules.
//!
//! Every mixer in the tree is looked at, whoever made it. A track is passed over only where one of
//! the project's scenes animates its own nodes, as it does with no peer.

mod keys;
mod targets;

use foldhash::HashSet;
use godot::classes::animation::TrackType;
use godot::classes::animation_mixer::AnimationCallbackModeDiscrete;
use godot::classes::{Animation, AnimationMixer, AnimationPlayer, AnimationTree};
use godot::prelude::*;
use packetdef_godot::variant::NodePath as Route;

use self::targets::{Casts, Claims};
use super::Rules;
use super::node_paths::NodePaths;
use super::routes::{ancestry, follow, placed, route, stays_inside};
use crate::failure::{Failure, Result};

/// Many mixers can share one long animation, so the work is not bounded by the message's size.
const MAX_STEPS: usize = 1_000_000;

/// What a message did that bears on animations.
#[derive(Default)]
pub(super) struct Changes {
    /// The mixers whose animations or root it set.
    pub aimed: Vec<InstanceId>,
    /// Its own animations.
    pub animations: Vec<InstanceId>,
}

pub(super) fn check(
    rules: &Rules,
    node_paths: &mut NodePaths,
    changes: &Changes,
    root: &Gd<Node>,
) -> Result {
    let below = (root.get_child_count_ex().include_internal(true).done() > 0)
        .then(|| root.find_children_ex("").type_("AnimationMixer").owned(false).done());
    let mut mixers: Vec<Gd<AnimationMixer>> =
        (rules.facts.class(root).is_mixer.then(|| root.clone()))
            .into_iter()
            .chain(below.iter().flat_map(Array::iter_shared))
            .filter_map(|node| node.try_cast().ok())
            // A node that is a property's value is not below the root.
            .chain(changes.aimed.iter().filter_map(|&id| Gd::try_from_instance_id(id).ok()))
            .collect();
    if mixers.is_empty() && changes.animations.is_empty() {
        return Ok(());
    }
    mixers.sort_by_key(Gd::instance_id);
    mixers.dedup();
    let mut tracks = Tracks {
        rules,
        node_paths,
        root,
        casts: Casts::default(),
        aimed: changes.aimed.iter().copied().collect(),
        played: HashSet::default(),
        steps: 0,
    };
    for mixer in &mixers {
        tracks.mixer(mixer).map_err(|failure| placed(failure, root, &mixer.clone().upcast()))?;
    }
    tracks.unplayed(&changes.animations)
}

struct Tracks<'a> {
    rules: &'a Rules,
    node_paths: &'a mut NodePaths,
    root: &'a Gd<Node>,
    casts: Casts,
    aimed: HashSet<InstanceId>,
    played: HashSet<InstanceId>,
    steps: usize,
}

/// Where animations are played.
struct Stage {
    /// Tracks start at the end of `start`, which starts here.
    node: Gd<Node>,
    start: Route,
    /// The instance that brought the mixer, if the message left its aim alone.
    home: Option<Gd<Node>>,
    /// Whether even discrete values are blended.
    blends_all: bool,
    claims: Claims,
}

impl Tracks<'_> {
    fn mixer(&mut self, mixer: &Gd<AnimationMixer>) -> Result {
        let mut stage = self.stage(mixer);
        self.libraries(&mut stage, mixer)?;
        // A tree takes its player's animations, and its root too if that is there.
        let player = mixer.clone().try_cast::<AnimationTree>().ok().and_then(|tree| {
            let path = route(&tree.get_animation_player());
            follow(&stage.node, &path, path.names.len())?.try_cast::<AnimationPlayer>().ok()
        });
        let Some(player) = player.map(Gd::upcast) else { return Ok(()) };
        let theirs = self.stage(&player);
        let start = &theirs.start;
        if !start.names.is_empty() && follow(&theirs.node, start, start.names.len()).is_some() {
            stage = Stage { blends_all: stage.blends_all, ..theirs };
        }
        self.libraries(&mut stage, &player)
    }

    fn stage(&self, mixer: &Gd<AnimationMixer>) -> Stage {
        let node: Gd<Node> = mixer.clone().upcast();
        let home = ancestry(self.root, &node).find(|node| !node.get_scene_file_path().is_empty());
        Stage {
            start: route(&mixer.get_root_node()),
            home: home.filter(|_| !self.aimed.contains(&node.instance_id())),
            blends_all: mixer.get_callback_mode_discrete()
                == AnimationCallbackModeDiscrete::FORCE_CONTINUOUS,
            claims: Claims::default(),
            node,
        }
    }

    fn libraries(&mut self, stage: &mut Stage, mixer: &Gd<AnimationMixer>) -> Result {
        let names = mixer.get_animation_library_list();
        for library in names.iter_shared().filter_map(|name| mixer.get_animation_library(&name)) {
            for name in library.get_animation_list().iter_shared() {
                let Some(animation) = library.get_animation(&name) else { continue };
                self.animation(stage, &animation).map_err(|failure| failure.in_property(name))?;
            }
        }
        Ok(())
    }

    /// A script may play an animation that no mixer has. It is judged from the node that holds it.
    fn unplayed(&mut self, animations: &[InstanceId]) -> Result {
        let mut holders = None;
        for id in animations {
            let animation = Gd::try_from_instance_id(*id).ok();
            let Some(animation) = animation.filter(|_| !self.played.contains(id)) else { continue };
            let holders = holders.get_or_insert_with(|| self.node_paths.holders(self.root));
            let mut stage = Stage {
                node: holders.get(id).unwrap_or(self.root).clone(),
                start: Route::default(),
                home: None,
                blends_all: true,
                claims: Claims::default(),
            };
            self.animation(&mut stage, &animation)
                .map_err(|failure| placed(failure, self.root, &stage.node))?;
        }
        Ok(())
    }

    fn animation(&mut self, stage: &mut Stage, animation: &Gd<Animation>) -> Result {
        self.spend(1)?;
        self.played.insert(animation.instance_id());
        let is_file = !animation.get_path().is_empty();
        (0..animation.get_track_count()).try_for_each(|index| {
            self.track(stage, animation, index, is_file)
                .map_err(|failure| failure.in_property(format!("tracks/{index}")))
        })
    }

    fn track(
        &mut self,
        stage: &mut Stage,
        animation: &Gd<Animation>,
        index: i32,
        is_file: bool,
    ) -> Result {
        let node_path = animation.track_get_path(index);
        let path = route(&node_path);
        let route = Route {
            absolute: stage.start.absolute || path.absolute,
            names: [&stage.start.names[..], &path.names[..]].concat(),
            subnames: path.subnames.clone(),
        };
        let target = follow(&stage.node, &route, route.names.len());
        if let Some(home) = stage.home.as_ref().filter(|_| is_file)
            && stays_inside(home, &stage.node, &route).is_ok()
            && target.as_ref().is_none_or(|target| self.casts.has(home, target))
        {
            return Ok(());
        }
        self.spend(1 + route.names.len() + route.subnames.len())?;
        if !self.rules.outside_node_paths {
            stays_inside(self.root, &stage.node, &route)?;
        }
        let kind = animation.track_get_type(index);
        stage.claims.claim(kind, &node_path)?;
        let track = keys::Track { animation, index, target, subnames: &path.subnames };
        match kind {
            TrackType::VALUE | TrackType::BEZIER => self.values(&track, stage.blends_all),
            TrackType::METHOD => self.calls(&track),
            // It calls `play` and the like on whatever it is given.
            TrackType::AUDIO => track
                .target
                .map_or(Ok(()), |target| self.rules.class(&target.get_class().to_string())),
            // These act only on a node of the fitting class, and a player is judged by itself.
            TrackType::POSITION_3D
            | TrackType::ROTATION_3D
            | TrackType::SCALE_3D
            | TrackType::BLEND_SHAPE
            | TrackType::ANIMATION => Ok(()),
            _ => Err(Failure::new("the kind of track is not known to be harmless")),
        }
    }

    fn spend(&mut self, steps: usize) -> Result {
        self.steps += steps;
        if self.steps > MAX_STEPS {
            return Err(Failure::new("the animations have too many tracks and keys to check"));
        }
        Ok(())
    }
}
