//! What a move does to a board, worked out from the boards before and after it.

use super::grid::{Grid, Square};
use super::layout::{Board, Layout, Pins, Roads, Span, Spot, Tiles};
use crate::game::{Move, Row};
use std::collections::BTreeSet;

/// No more of one heap's stones than this are ever in sight.
pub const MOST_IN_SIGHT: u64 = 120;

/// It is empty where the two boards do not tell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Difference {
    pub gone: Vec<Span>,
    pub come: Vec<Span>,
    /// From where on the first board, to where on the second.
    pub moved: Vec<[Spot; 2]>,
    /// What a player would point at to make the move.
    pub handles: Vec<Spot>,
    pub cut: Option<Cut>,
}

/// One heap or run is replaced by its pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cut {
    pub part: usize,
    pub whole: u64,
    pub pieces: Vec<u64>,
    pub taken: u64,
}

impl Difference {
    pub fn between(before: &Board, after: &Board, via: &Move) -> Self {
        let cut = || Cut::between(&before.counts()?, &after.counts()?, via);
        match (&before.layout, &after.layout) {
            (Layout::Heaps(old), Layout::Heaps(new)) if via.splits() || old.len() != new.len() => cut().map(of_a_heap),
            (Layout::Heaps(old), Layout::Heaps(new)) | (Layout::Stairs(old), Layout::Stairs(new)) => of_heaps(old, new),
            (Layout::Pins(pins), Layout::Pins(_)) => cut().map(|cut| of_pins(pins, cut, via.name.piece > 0)),
            // Parts that stand side by side shift when one of them changes.
            _ if via.splits() => None,
            (Layout::Grid(old), Layout::Grid(new)) => of_grids(old, new),
            (Layout::Row(old), Layout::Row(new)) => of_rows(old, new),
            (Layout::Tiles(old), Layout::Tiles(new)) => Some(of_tiles(old, new, via)),
            (Layout::Graph(old), Layout::Graph(new)) => of_tokens(old, new),
            (&Layout::Track { at, target }, &Layout::Track { at: next, .. }) if at != next => {
                let [from, to] = [at, next].map(|number| [0, number.min(target)]);
                Some(Self { moved: vec![[from, to]], handles: vec![to], ..Self::default() })
            }
            _ => None,
        }
        .unwrap_or_default()
    }

    pub fn takes(&self, spot: Spot) -> bool {
        self.gone.iter().any(|span| span.contains(spot))
    }

    pub fn brings(&self, spot: Spot) -> bool {
        self.come.iter().any(|span| span.contains(spot))
    }

    pub fn touches(&self, spot: Spot) -> bool {
        self.takes(spot)
            || self.brings(spot)
            || self.handles.contains(&spot)
            || self.moved.iter().any(|way| way[0] == spot)
    }

    /// Whether just one piece goes somewhere else.
    pub fn is_a_step(&self) -> bool {
        self.moved.len() == 1 && self.cut.is_none()
    }

    /// How many things it changes.
    pub fn size(&self) -> u64 {
        self.gone.iter().chain(&self.come).map(Span::len).fold(self.moved.len() as u64, u64::saturating_add)
    }

    /// `after`, with its pins where they stood on `before`.
    pub fn in_place(&self, before: &Board, after: &Board) -> Option<Board> {
        let (Layout::Pins(pins), Some(cut), [gone]) = (&before.layout, &self.cut, &self.gone[..]) else { return None };
        let whole = &pins.runs[cut.part];
        let pieces = [whole.places.start..gone.places.start, gone.places.end..whole.places.end];
        let pieces = pieces.into_iter().filter(|places| !places.is_empty());
        let mut pins = pins.clone();
        pins.runs.splice(cut.part..=cut.part, pieces.map(|places| Span { group: whole.group, places }));
        Some(Board { layout: Layout::Pins(pins), ..after.clone() })
    }
}

impl Cut {
    fn between(old: &[u64], new: &[u64], via: &Move) -> Option<Self> {
        let first_change = || old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let part = if via.splits() { via.name.part } else { first_change() };
        let (&whole, later) = old.get(part..)?.split_first()?;
        let mut pieces = new.strip_prefix(&old[..part])?.strip_suffix(later)?.to_vec();
        pieces.retain(|&piece| piece > 0);
        let taken = pieces.iter().try_fold(whole, |left, &piece| left.checked_sub(piece))?;
        (pieces.len() <= 2 && pieces != [whole] && whole > 0).then_some(Self { part, whole, pieces, taken })
    }
}

/// The top `count` stones of one heap, each with its place on top of another. Each heap is a group and its height.
fn carried(count: u64, [from, old_top]: Spot, [to, new_top]: Spot) -> Vec<[Spot; 2]> {
    (1..=count.min(MOST_IN_SIGHT)).map(|down| [[from, old_top - down], [to, new_top - down]]).collect()
}

/// A stone is picked up with all those above it.
fn of_heaps(old: &[u64], new: &[u64]) -> Option<Difference> {
    if old.len() != new.len() {
        return None;
    }
    let mut difference = Difference::default();
    for ((&old, &new), group) in old.iter().zip(new).zip(0..) {
        if new < old {
            difference.gone.push(Span { group, places: new..old });
            difference.handles.push([group, new]);
        } else if new > old {
            difference.come.push(Span { group, places: old..new });
            difference.handles.push([group, new - 1]);
        }
    }
    if let ([gone], [come]) = (&difference.gone[..], &difference.come[..])
        && gone.len() == come.len()
    {
        let moved = carried(gone.len(), [gone.group, gone.places.end], [come.group, come.places.end]);
        return Some(Difference { moved, handles: vec![[gone.group, gone.places.start]], ..Difference::default() });
    }
    Some(difference)
}

fn of_a_heap(cut: Cut) -> Difference {
    let (group, first) = (cut.part as u64, cut.pieces.first().copied().unwrap_or_default());
    let parted = cut.pieces.get(1).map(|&second| carried(second, [group, cut.whole], [group + 1, second]));
    Difference {
        gone: vec![Span { group, places: first..first + cut.taken }],
        moved: parted.unwrap_or_default(),
        handles: vec![[group, first]],
        cut: Some(cut),
        ..Difference::default()
    }
}

/// One points at the middle of the pins that fall.
fn of_pins(pins: &Pins, cut: Cut, is_at_the_right: bool) -> Difference {
    let run = &pins.runs[cut.part];
    let before_them = match cut.pieces[..] {
        [first, _] => first,
        [only] if is_at_the_right => only,
        _ => 0,
    };
    let first = run.places.start + before_them;
    let mut handles = [cut.taken.saturating_sub(1) / 2, cut.taken / 2].map(|along| [run.group, first + along]).to_vec();
    handles.dedup();
    let gone = vec![Span { group: run.group, places: first..first + cut.taken }];
    Difference { gone, handles, cut: Some(cut), ..Difference::default() }
}

fn of_grids(old: &Grid, new: &Grid) -> Option<Difference> {
    // Beyond a board that has shrunk there is nothing.
    let at = |grid: &Grid, spot: Spot| Some(grid.at(spot).clone()).filter(Square::is_piece);
    let spots: BTreeSet<Spot> = old.pieces().chain(new.pieces()).map(|(spot, _)| spot).collect();
    let changed = spots.into_iter().filter(|&spot| at(old, spot) != at(new, spot));
    let (come, mut gone): (Vec<Spot>, Vec<Spot>) = changed.partition(|&spot| at(new, spot).is_some());
    let spans = |spots: &[Spot]| spots.iter().copied().map(Span::at).collect();
    // Of equal pieces that have gone, the farthest has jumped over the others.
    if let [to] = come[..]
        && let sources = gone.iter().copied().filter(|&from| at(old, from) == at(new, to))
        && let Some(from) = sources.max_by_key(|from| from[0].abs_diff(to[0]) + from[1].abs_diff(to[1]))
    {
        gone.retain(|&spot| spot != from);
        let (moved, handles) = (vec![[from, to]], vec![to, from]);
        return Some(Difference { gone: spans(&gone), moved, handles, ..Difference::default() });
    }
    // A piece that is put down may turn others over.
    let mut handles: Vec<Spot> = come.iter().copied().filter(|&spot| at(old, spot).is_none()).collect();
    if handles.is_empty() {
        handles = [&gone[..], &come].concat();
    }
    Some(Difference { gone: spans(&gone), come: spans(&come), handles, ..Difference::default() })
}

/// A pile is taken with all those between it and its end.
fn of_rows(old: &Row, new: &Row) -> Option<Difference> {
    let (start, end) = (old.left.start, old.left.end);
    let count = old.left.len().checked_sub(new.left.len()).filter(|&count| count > 0)?;
    let is_same_row = old.piles == new.piles;
    let stays = |left: std::ops::Range<usize>| {
        if is_same_row { left == new.left } else { old.piles[left] == new.piles[new.left.clone()] }
    };
    let (piles, handle) = if stays(start + count..end) {
        (start..start + count, start + count - 1)
    } else if stays(start..end - count) {
        (end - count..end, end - count)
    } else {
        return None;
    };
    let gone = vec![Span { group: 0, places: piles.start as u64..piles.end as u64 }];
    Some(Difference { gone, handles: vec![[0, handle as u64]], ..Difference::default() })
}

fn of_tiles(old: &Tiles, new: &Tiles, via: &Move) -> Difference {
    let picked = new.used.iter().filter(|number| !old.used.contains(number));
    let mut handles: Vec<Spot> = picked.map(|&number| [0, number]).collect();
    // A tile that may be used again leaves no trace but in the sum.
    if handles.is_empty() && old.progress.is_some() {
        handles.push([0, via.name.number]);
    }
    Difference { gone: handles.iter().copied().map(Span::at).collect(), handles, ..Difference::default() }
}

fn of_tokens(old: &Roads, new: &Roads) -> Option<Difference> {
    if old.nodes != new.nodes {
        return None;
    }
    let place_of =
        |roads: &Roads, name: &str| roads.tokens.iter().find(|token| token.0 == name).map(|token| [0, token.1]);
    let names: BTreeSet<&String> = old.tokens.iter().chain(&new.tokens).map(|token| &token.0).collect();
    let mut difference = Difference::default();
    for name in names {
        let (from, to) = (place_of(old, name), place_of(new, name));
        match (from, to) {
            _ if from == to => continue,
            (Some(from), Some(to)) => difference.moved.push([from, to]),
            (Some(from), None) => difference.gone.push(Span::at(from)),
            (None, to) => difference.come.extend(to.map(Span::at)),
        }
        difference.handles.extend(to.into_iter().chain(from));
    }
    Some(difference)
}
