//! The games' tabs. Each puzzle always has one; any other game has one from when it is opened until
//! it is closed.

use super::desk::Desk;
use super::saved::Saved;
use crate::game::{Game, Kind, Spec};
use std::sync::Arc;

pub struct Tabs {
    /// One for each kind, so that a closed tab comes back as it was.
    desks: Vec<Desk>,
    /// Places in `desks`, in the order of the tabs.
    open: Vec<usize>,
    current: usize,
}

fn kind_of(desk: &Desk) -> &Kind {
    &desk.tab.scene.game.spec.kind
}

pub fn is_permanent(kind: &Kind) -> bool {
    kind.problem.is_some()
}

impl Tabs {
    pub fn restore(kinds: &[Arc<Kind>], saved: &Saved) -> Self {
        let desk = |kind: &Arc<Kind>| {
            let remembered = saved.games.get(&kind.name).and_then(|line| crate::catalog::read_game(line, kinds).ok());
            let game = remembered.filter(|game| game.spec.kind.name == kind.name);
            Desk::new(game.unwrap_or_else(|| Game::new(Spec::first_example(kind))), saved.hide_answers)
        };
        let mut open: Vec<usize> = (0..kinds.len()).filter(|&index| is_permanent(&kinds[index])).collect();
        for index in saved.open_tabs.iter().filter_map(|name| kinds.iter().position(|kind| kind.name == *name)) {
            if !open.contains(&index) {
                open.push(index);
            }
        }
        let current = open.iter().copied().find(|&index| kinds[index].name == saved.tab).unwrap_or_default();
        Self { desks: kinds.iter().map(desk).collect(), open, current }
    }

    pub fn remember(&self, saved: &mut Saved) {
        for &index in &self.open {
            let game = &self.desks[index].tab.scene.game;
            saved.games.insert(game.spec.kind.name.clone(), game.to_string());
        }
        saved.open_tabs = self.open_kinds().filter(|kind| !is_permanent(kind)).map(|kind| kind.name.clone()).collect();
        saved.tab = kind_of(self.current()).name.clone();
    }

    pub fn current(&self) -> &Desk {
        &self.desks[self.current]
    }

    pub fn current_mut(&mut self) -> &mut Desk {
        &mut self.desks[self.current]
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Desk> {
        self.desks.iter_mut()
    }

    pub fn open_kinds(&self) -> impl Iterator<Item = &Kind> {
        self.open.iter().map(|&index| kind_of(&self.desks[index]))
    }

    pub fn game_of(&self, kind: &str) -> Option<&Game> {
        self.desks.iter().find(|desk| kind_of(desk).name == kind).map(|desk| &desk.tab.scene.game)
    }

    pub fn current_place(&self) -> usize {
        self.open.iter().position(|&index| index == self.current).unwrap_or_default()
    }

    /// A tab that is out of sight holds no memory and does no work.
    pub fn show(&mut self, place: usize) {
        if let Some(&index) = self.open.get(place).filter(|&&index| index != self.current) {
            self.current_mut().tab.rest();
            self.current = index;
        }
    }

    /// Shows the tab of this kind, and opens it first if need be.
    pub fn show_kind(&mut self, kind: &Kind) {
        let Some(index) = self.desks.iter().position(|desk| kind_of(desk).name == kind.name) else { return };
        let place = self.open.iter().position(|&open| open == index).unwrap_or_else(|| {
            self.open.push(index);
            self.open.len() - 1
        });
        self.show(place);
    }

    pub fn close(&mut self, place: usize) {
        if self.open_kinds().nth(place).is_none_or(is_permanent) {
            return;
        }
        if place == self.current_place() {
            self.show(place.saturating_sub(1));
        }
        self.open.remove(place);
    }
}
