//! From the pointer to a move. A gesture that fits several moves only narrows them down.

use crate::game::board::Spot;
use crate::model::offers::{Offer, Offers};
use crate::views::kit::boards::Laid;
use eframe::egui::{Pos2, Response};

/// What is kept of one position's gestures from frame to frame.
#[derive(Clone, Default)]
pub struct Hand {
    pub picked: Vec<Spot>,
    /// The places of the moves that the last gesture fitted, if they have no spot in common.
    shortlist: Vec<usize>,
    /// Why the last gesture made no move.
    pub objection: String,
    grabbed: Option<Spot>,
}

/// What the pointer means in this frame.
#[derive(Default)]
pub struct Meaning<'a> {
    /// The moves that it fits, the likeliest first.
    pub fitting: Vec<&'a Offer>,
    pub chosen: Option<&'a Offer>,
    /// Why it fits none.
    pub objection: String,
}

impl Hand {
    pub fn is_choosing(&self) -> bool {
        !self.picked.is_empty() || !self.shortlist.is_empty()
    }

    /// The moves that are still in question.
    pub fn candidates<'a>(&self, offers: &'a Offers) -> Vec<&'a Offer> {
        match self.shortlist[..] {
            [] => offers.fitting(&self.picked),
            _ => self.shortlist.iter().map(|&place| &offers.each[place]).collect(),
        }
    }

    fn choose_among<'a>(&mut self, offers: &'a Offers, fitting: &[&'a Offer]) -> Option<&'a Offer> {
        *self = Self::default();
        if let [only] = fitting {
            return Some(only);
        }
        let place = |offer: &&Offer| offers.each.iter().position(|other| std::ptr::eq(other, *offer));
        self.shortlist = fitting.iter().filter_map(place).collect();
        None
    }

    /// `reach` is how far off a finger may be.
    pub fn follow<'a>(&mut self, surface: &Response, laid: &Laid, offers: &'a Offers, reach: f32) -> Meaning<'a> {
        let Some(pointer) = surface.interact_pointer_pos().or(surface.hover_pos()) else { return Meaning::default() };
        let spot = laid.place_at(pointer).map(|place| place.spot);
        if surface.drag_started() {
            let origin = surface.ctx.input(|input| input.pointer.press_origin());
            self.grabbed = origin.and_then(|origin| laid.place_at(origin)).map(|place| place.spot);
        }
        let grabbed = if surface.drag_stopped() { self.grabbed.take() } else { self.grabbed };
        // A drag that began beside the pieces has missed what it was for.
        let is_done = surface.clicked() || (surface.drag_stopped() && grabbed.is_some());
        let has_moved =
            surface.ctx.input(|input| input.pointer.time_since_last_movement() < input.pointer.time_since_last_click());
        let mut meaning = match grabbed {
            Some(from) if Some(from) != spot => self.drag(offers, from, spot, is_done),
            _ if is_done && let near @ [_, _, ..] = &near(laid, offers, pointer, reach)[..] => {
                Meaning { chosen: self.choose_among(offers, near), ..Meaning::default() }
            }
            _ => match spot {
                Some(spot) => self.point(offers, spot, is_done),
                None => Meaning::default(),
            },
        };
        // A pointer that rests where it has just moved is asking nothing.
        if !is_done && !has_moved {
            meaning.objection.clear();
        }
        let is_beside_it = spot.is_none() && grabbed.is_none() && self.shortlist.is_empty();
        if is_done && (is_beside_it || !meaning.objection.is_empty()) {
            *self = Self { objection: meaning.objection.clone(), ..Self::default() };
        }
        meaning
    }

    fn drag<'a>(&mut self, offers: &'a Offers, from: Spot, to: Option<Spot>, is_done: bool) -> Meaning<'a> {
        let fitting = offers.dragged(from, to);
        let objection = match (fitting.is_empty(), offers.fitting(&[from]).is_empty()) {
            (false, _) => String::new(),
            (true, true) => objection(offers, from),
            (true, false) => "No move goes from there to here".into(),
        };
        Meaning { chosen: if is_done { self.choose_among(offers, &fitting) } else { None }, fitting, objection }
    }

    fn point<'a>(&mut self, offers: &'a Offers, spot: Spot, is_done: bool) -> Meaning<'a> {
        let is_again = self.picked.contains(&spot);
        let mut picked = self.picked.clone();
        picked.extend((!is_again).then_some(spot));
        if offers.fitting(&picked).is_empty() {
            picked = vec![spot];
        }
        let mut fitting = offers.fitting(&picked);
        // Pointing at the same spot again says that there is no more to the move.
        let is_whole = |offer: &&Offer| offer.difference.handles.len() == picked.len();
        if is_again && fitting.iter().any(is_whole) {
            fitting.retain(is_whole);
        }
        let mut chosen = None;
        if is_done {
            match fitting[..] {
                [only] => chosen = Some(only),
                _ => *self = Self { picked: if is_again { Vec::new() } else { picked }, ..Self::default() },
            }
        }
        let objection = if fitting.is_empty() { objection(offers, spot) } else { String::new() };
        Meaning { fitting, chosen, objection }
    }
}

fn objection(offers: &Offers, spot: Spot) -> String {
    match offers.is_all {
        true => offers.board.objection(spot),
        false => "There are too many moves to offer all: type this one".into(),
    }
}

/// Where places are smaller than a finger: the moves of all that it covers.
fn near<'a>(laid: &Laid, offers: &'a Offers, pointer: Pos2, reach: f32) -> Vec<&'a Offer> {
    let covered = laid
        .places
        .iter()
        .filter(|place| place.rect.size().min_elem() < reach * 1.97 && place.rect.center().distance(pointer) <= reach);
    let mut covered: Vec<_> = covered.collect();
    covered.sort_by(|one, other| one.rect.center().distance(pointer).total_cmp(&other.rect.center().distance(pointer)));
    let mut near: Vec<&Offer> = Vec::new();
    for offer in covered.iter().flat_map(|place| offers.fitting(&[place.spot])) {
        if !near.iter().any(|other| std::ptr::eq(*other, offer)) {
            near.push(offer);
        }
    }
    near
}
