//! Animation tracks set properties and call methods, so they obey the same rules.
//!
//! Every mixer in the tree is looked at, whoever made it. A track is passed over only where one of
//! the project's scenes animates its own nodes, as it does with no peer.

mod costs;
mod keys;
mod targets;

use foldhash::HashSet;
use godot::classes::animation::TrackType;
use godot::classes::animation_mixer::AnimationCallbackModeDiscrete;
use godot::classes::{Animation, AnimationMixer, AnimationPlayer, AnimationTree};
use godot::prelude::*;
use packetdef_godot::variant::NodePath as Route;

use self::targets::{Casts, Claims};
use super::budget::Load;
use super::inspection::Inspection;
use super::routes::{ancestry, follow, placed, route, stays_inside};
use crate::failure::{Failure, Result};

/// What a mixer spends on each track of its animations, whoever made them.
const TRACK: f64 = 6.0;

/// What a message did that bears on animations.
#[derive(Default)]
pub(super) struct Changes {
    /// The mixers whose animations or root it set.
    pub aimed: Vec<InstanceId>,
    /// Whether it has made a mixer, or has nodes that a scene or a script made.
    pub may_have_mixers: bool,
    /// Its own animations.
    pub animations: Vec<InstanceId>,
}

/// Judges the animations of a tree that is whole.
pub(super) fn check(rules: &mut Inspection, root: &Gd<Node>, is_mixer: bool) -> Result {
    if rules.rules.allows_any_track()
        || !rules.changes.may_have_mixers && rules.changes.animations.is_empty()
    {
        return Ok(());
    }
    let below = (rules.changes.may_have_mixers)
        .then(|| root.find_children_ex("").type_("AnimationMixer").owned(false).done());
    let mut mixers: Vec<Gd<AnimationMixer>> = (is_mixer.then(|| root.clone()))
        .into_iter()
        .chain(below.iter().flat_map(Array::iter_shared))
        .filter_map(|node| node.try_cast().ok())
        // A node that is a property's value is not below the root.
        .chain(rules.changes.aimed.iter().filter_map(|&id| Gd::try_from_instance_id(id).ok()))
        .collect();
    if mixers.is_empty() && rules.changes.animations.is_empty() {
        return Ok(());
    }
    mixers.sort_by_key(Gd::instance_id);
    mixers.dedup();
    let mut tracks = Tracks::new(rules, root);
    for mixer in &mixers {
        tracks.mixer(mixer).map_err(|failure| placed(failure, root, &mixer.clone().upcast()))?;
    }
    tracks.unplayed()
}

/// Judges the animations that an update brings.
pub(super) fn check_unplayed(rules: &mut Inspection, root: &Gd<Node>) -> Result {
    if rules.rules.allows_any_track() { Ok(()) } else { Tracks::new(rules, root).unplayed() }
}

struct Tracks<'a, 'r> {
    rules: &'a mut Inspection<'r>,
    root: &'a Gd<Node>,
    casts: Casts,
    aimed: HashSet<InstanceId>,
    played: HashSet<InstanceId>,
    /// The objects that have been charged for changing in each frame.
    animated: HashSet<InstanceId>,
    /// The tops of the trees that have been charged for following such a change.
    redone: HashSet<InstanceId>,
    /// What the entity costs to build.
    building: Load,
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

impl<'a, 'r> Tracks<'a, 'r> {
    fn new(rules: &'a mut Inspection<'r>, root: &'a Gd<Node>) -> Self {
        let aimed = rules.changes.aimed.iter().copied().collect();
        let building = rules.spent() - rules.spent_before;
        let (casts, played, animated, redone) = Default::default();
        Self { rules, root, casts, aimed, played, animated, redone, building }
    }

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
    fn unplayed(&mut self) -> Result {
        let mut holders = None;
        for id in &std::mem::take(&mut self.rules.changes.animations) {
            let animation = Gd::try_from_instance_id(*id).ok();
            let Some(animation) = animation.filter(|_| !self.played.contains(id)) else { continue };
            let holders = holders.get_or_insert_with(|| self.rules.node_paths.holders(self.root));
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
        self.spend(TRACK * f64::from(1 + animation.get_track_count()))?;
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
        self.spend((route.names.len() + route.subnames.len()) as f64)?;
        if !self.rules.rules.outside_node_paths {
            stays_inside(self.root, &stage.node, &route)?;
        }
        let kind = animation.track_get_type(index);
        stage.claims.claim(kind, &node_path)?;
        let target = target.map(|node| self.rules.catalog.target(&node)).transpose()?;
        let track = keys::Track { animation, index, target, subnames: &path.subnames };
        match kind {
            TrackType::VALUE | TrackType::BEZIER => self.values(&track, stage.blends_all),
            TrackType::METHOD => self.calls(&track),
            // It calls `play` and the like on whatever it is given.
            TrackType::AUDIO => track.target.map_or(Ok(()), |it| self.rules.check_class(&it.class)),
            // Players that seek one another would do so without end.
            TrackType::ANIMATION => self.rules.method(track.target.as_ref(), "play"),
            // These act only on a node of the fitting class.
            TrackType::POSITION_3D
            | TrackType::ROTATION_3D
            | TrackType::SCALE_3D
            | TrackType::BLEND_SHAPE => track.target.map_or(Ok(()), |it| self.animate(&it)),
            _ => {
                let cause = "the kind of track is not known to be harmless";
                Err(Failure::new(cause).see("allow_everything", &[]))
            }
        }
    }

    fn spend(&mut self, work: f64) -> Result {
        self.rules.spend(Load::work(work))
    }
}
