//! The games' tabs. Each puzzle always has one; any other game has one from when it is opened until
//! it is closed.

use super::desk::Desk;
use super::editor::Editor;
use super::saved::{Draft, Saved, free_name};
use crate::catalog;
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

fn index_of(desks: &[Desk], name: &str) -> Option<usize> {
    desks.iter().position(|desk| kind_of(desk).name == name)
}

impl Tabs {
    pub fn restore(kinds: &[Arc<Kind>], saved: &Saved) -> Self {
        let desk = |kind: &Arc<Kind>| {
            let remembered = saved.games.get(&kind.name).and_then(|line| catalog::read_game(line, kinds).ok());
            let game = remembered.filter(|game| game.spec.kind.name == kind.name);
            let mut desk = Desk::new(game.unwrap_or_else(|| Game::new(Spec::first_example(kind))), saved.hide_answers);
            desk.tab.scene.solution = saved.solutions.get(&kind.name).map_or("", String::as_str).into();
            desk
        };
        let mut desks: Vec<Desk> = kinds.iter().map(desk).chain(catalog::shipped().map(desk)).collect();
        desks.extend(saved.drafts.iter().map(|draft| Desk::editing(draft.clone(), saved.hide_answers)));

        let mut open: Vec<usize> = (0..kinds.len()).filter(|&index| is_permanent(&kinds[index])).collect();
        for index in saved.open_tabs.iter().filter_map(|name| index_of(&desks, name)) {
            if !open.contains(&index) {
                open.push(index);
            }
        }
        let current = index_of(&desks, &saved.tab).filter(|index| open.contains(index)).unwrap_or_default();
        Self { desks, open, current }
    }

    /// Opens a tab for a rule of the user's own, under a name that no other has.
    pub fn add_own(&mut self, draft: Draft, hidden: bool) {
        let name = free_name(&draft.name, |name| index_of(&self.desks, name).is_some());
        self.desks.push(Desk::editing(Draft { name, ..draft }, hidden));
        self.show_desk(self.desks.len() - 1);
    }

    /// The user's own rules, with their places among the desks and their titles.
    pub fn own_games(&self) -> impl Iterator<Item = (usize, &str, &Editor)> {
        self.desks
            .iter()
            .enumerate()
            .filter_map(|(index, desk)| Some((index, kind_of(desk).title.as_str(), desk.editor.as_ref()?)))
    }

    pub fn forget_own(&mut self, index: usize) {
        if let Some(place) = self.open.iter().position(|&open| open == index) {
            self.close(place);
        }
        self.desks.remove(index);
        for later in self.open.iter_mut().chain([&mut self.current]).filter(|other| **other > index) {
            *later -= 1;
        }
    }

    pub fn desk_named(&mut self, name: &str) -> Option<&mut Desk> {
        index_of(&self.desks, name).map(|index| &mut self.desks[index])
    }

    pub fn remember(&self, saved: &mut Saved) {
        saved.drafts =
            self.desks.iter().filter_map(|desk| Some(desk.editor.as_ref()?.draft(&desk.tab.scene))).collect();
        for &index in self.open.iter().filter(|&&index| self.desks[index].editor.is_none()) {
            let game = &self.desks[index].tab.scene.game;
            saved.games.insert(game.spec.kind.name.clone(), game.to_string());
        }
        let solutions = self
            .desks
            .iter()
            .map(|desk| (kind_of(desk), desk.solution.text(&desk.tab.scene)))
            .filter(|(_, text)| !text.is_empty());
        saved.solutions = solutions.map(|(kind, text)| (kind.name.clone(), text.into())).collect();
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
        index_of(&self.desks, kind).map(|index| self.desks[index].tab.scene.latest_game())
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
        if let Some(index) = index_of(&self.desks, &kind.name) {
            self.show_desk(index);
        }
    }

    pub fn show_desk(&mut self, index: usize) {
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
