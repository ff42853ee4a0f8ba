//! What is listed and what is chosen, and the work that changes them.

use std::collections::BTreeMap;

use packetdef_tools::Filter;

use super::block::Block;
use super::detail::Detail;
use super::presenter::Presenter;

/// Where a packet is kept. Places are in the order of the log.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    block: usize,
    row: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pane {
    List,
    Fields,
    Tree,
}

/// What the line being typed is for.
#[derive(Clone, Copy)]
pub(super) enum Prompt {
    Headers,
    Search,
}

#[derive(Clone, Copy)]
pub(super) enum Goal {
    Failure,
    Words,
    /// The first listed packet from this one on, or else the last.
    Near(Place),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Up,
    Down,
}

/// A jump under way. What lies beyond `edge`, in its direction, is still to be looked at.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    goal: Goal,
    direction: Direction,
    edge: usize,
}

pub(super) struct Browser {
    pub(super) presenter: Presenter,
    blocks: Vec<Block>,
    /// Whether the input has ended.
    pub(super) has_all: bool,
    pub(super) failures: usize,
    pub(super) filter: Filter,
    /// How many blocks the filter has been through.
    sifted: usize,
    pub(super) listed: Vec<Place>,
    /// Positions in `listed`: the chosen packet, and the first on the screen.
    pub(super) chosen: usize,
    pub(super) top: usize,
    /// How many packets fit on the screen.
    pub(super) page: usize,
    /// The lines of the packets that were on the screen last.
    drawn: BTreeMap<Place, Vec<u8>>,
    detail: Option<(Place, Detail)>,
    pub(super) pane: Pane,
    pub(super) typing: Option<(Prompt, String)>,
    pub(super) words: String,
    pub(super) jump: Option<Jump>,
    pub(super) notice: &'static str,
}

impl Browser {
    pub(super) fn new(presenter: Presenter, filter: Filter) -> Self {
        Self {
            presenter,
            blocks: Vec::new(),
            has_all: false,
            failures: 0,
            filter,
            sifted: 0,
            listed: Vec::new(),
            chosen: 0,
            top: 0,
            page: 1,
            drawn: BTreeMap::new(),
            detail: None,
            pane: Pane::List,
            typing: None,
            words: String::new(),
            jump: None,
            notice: "",
        }
    }

    /// Takes the next block, or `None` at the end of the input.
    pub(super) fn receive(&mut self, block: Option<Block>) {
        let Some(block) = block else { return self.has_all = true };
        self.failures += block.records.iter().filter(|record| record.fault.is_some()).count();
        self.blocks.push(block);
    }

    /// Whether the list will grow no more.
    pub(super) fn is_complete(&self) -> bool {
        self.has_all && self.sifted == self.blocks.len()
    }

    /// The file of the chosen packet.
    pub(super) fn file(&self) -> &str {
        let block = self.listed.get(self.chosen).map_or(0, |place| place.block);
        self.blocks.get(block).map_or("", |block| &block.file)
    }

    pub(super) fn detail(&mut self) -> Option<&mut Detail> {
        let place = *self.listed.get(self.chosen)?;
        self.detail.take_if(|(of, _)| *of != place);
        let (_, detail) = self.detail.get_or_insert_with(|| {
            let block = self.blocks[place.block].unpack();
            (place, Detail::of(block.packet(place.row), &self.presenter))
        });
        detail.fetch(&self.presenter);
        Some(detail)
    }

    /// The line of each packet that is on the screen.
    pub(super) fn lines_of_page(&mut self) -> impl Iterator<Item = &Vec<u8>> {
        let page = &self.listed[self.top..self.listed.len().min(self.top + self.page)];
        self.drawn.retain(|place, _| page.binary_search(place).is_ok());
        let new: Vec<_> = page.iter().filter(|place| !self.drawn.contains_key(place)).collect();
        for run in new.chunk_by(|one, next| one.block == next.block) {
            let block = self.blocks[run[0].block].unpack();
            for &&place in run {
                let (mut lines, _) = self.presenter.lines(block.packet(place.row), 0..1);
                self.drawn.insert(place, lines.pop().unwrap_or_default());
            }
        }
        self.drawn.values()
    }

    /// Lists only these headers, or all if there are none, and stays near the chosen packet.
    pub(super) fn show_headers(&mut self, headers: Vec<String>) {
        let near = self.listed.get(self.chosen).copied();
        self.filter.headers = headers;
        self.listed.clear();
        (self.sifted, self.chosen, self.top) = (0, 0, 0);
        if let Some(place) = near {
            self.start_jump(Goal::Near(place), Direction::Down);
        }
    }

    pub(super) fn jump_to_end(&mut self) {
        self.start_jump(Goal::Near(Place { block: usize::MAX, row: 0 }), Direction::Down);
    }

    pub(super) fn start_jump(&mut self, goal: Goal, direction: Direction) {
        let edge = self.chosen + usize::from(direction == Direction::Down);
        self.jump = Some(Jump { goal, direction, edge });
    }

    /// Does one block's worth of work, and tells whether there may be more.
    pub(super) fn work(&mut self) -> bool {
        let sifted = self.sift();
        self.jump.take().is_some_and(|jump| self.advance(jump)) || sifted
    }

    fn sift(&mut self) -> bool {
        let Some(block) = self.blocks.get(self.sifted) else { return false };
        let unpacked = block.unpack();
        let rows = (0..block.records.len()).filter(|&row| {
            let packet = unpacked.packet(row);
            self.filter.admits(packet.untyped(&packet.origin()))
        });
        self.listed.extend(rows.map(|row| Place { block: self.sifted, row }));
        self.sifted += 1;
        true
    }

    /// Puts `jump` back unless it is over, and tells whether it got any further.
    fn advance(&mut self, jump @ Jump { goal, direction, edge }: Jump) -> bool {
        if let Goal::Near(wanted) = goal {
            let position = self.listed.partition_point(|&place| place < wanted);
            self.chosen = position.min(self.listed.len().saturating_sub(1));
            self.jump = (position == self.listed.len() && !self.is_complete()).then_some(jump);
            return false;
        }
        let is_down = direction == Direction::Down;
        let next = if is_down { Some(edge) } else { edge.checked_sub(1) };
        let Some(&Place { block, .. }) = next.and_then(|next| self.listed.get(next)) else {
            match goal {
                _ if is_down && !self.is_complete() => self.jump = Some(jump),
                Goal::Failure if is_down => self.notice = "no failure below",
                Goal::Failure => self.notice = "no failure above",
                _ if is_down => self.notice = "no match below",
                _ => self.notice = "no match above",
            }
            return false;
        };
        let unpacked = self.blocks[block].unpack();
        let is_goal = |&position: &usize| {
            let packet = unpacked.packet(self.listed[position].row);
            match goal {
                Goal::Words => self.presenter.mentions(packet, &self.words),
                _ => packet.record.fault.is_some(),
            }
        };
        let (found, edge) = if is_down {
            let end = self.listed.partition_point(|place| place.block <= block);
            ((edge..end).find(is_goal), end)
        } else {
            let start = self.listed.partition_point(|place| place.block < block);
            ((start..edge).rfind(is_goal), start)
        };
        match found {
            Some(position) => self.chosen = position,
            None => self.jump = Some(Jump { edge, ..jump }),
        }
        true
    }
}
