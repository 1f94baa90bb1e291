//! The stepper with its code: as an animation, or as a page for each step.

use super::figure::{MARGIN, SLIDE};
use super::page::{Easel, Page};
use super::pdf::Pdf;
use super::{Figure, ending, svg};
use crate::error::{Result, bad_input, not_applicable, past_limit};
use crate::model::{Action, Scene, Step, Tab};
use crate::solve::Planner;
use crate::text::files::write_whole;
use crate::text::prose::{counted, grouped};
use crate::text::{normalized, quoted, read_number};
use crate::views::kit::camera::Camera;
use crate::views::kit::{theme, widgets};
use crate::views::panels::{machine, stepper};
use crate::views::{self, Canvas, Medium};
use crate::work::Job;
use crate::work::task::Runner;
use eframe::egui::{RichText, Ui, UiBuilder};
use std::io::{self, Write};
use std::ops::Range;
use std::path::Path;

const MOST_STEPS: u64 = 2_000;
/// In hundredths of a second.
const EACH_STEP: u16 = 110;
const LAST_STEP: u16 = 400;

/// Counted from 1, with both ends.
#[derive(Clone, Copy, Debug)]
pub enum Stretch {
    All,
    Between(u64, u64),
}

impl Stretch {
    pub fn read(text: &str) -> Result<Self> {
        let plain = normalized(text);
        if plain == "all" {
            return Ok(Self::All);
        }
        let (first, last) = ["..=", "...", "..", " to ", "-"]
            .into_iter()
            .find_map(|sign| plain.split_once(sign))
            .unwrap_or((&plain, &plain));
        match (read_number(first), read_number(last)) {
            (Ok(first @ 1..), Ok(last)) if first <= last => {
                Self::limited(last - first + 1).map(|()| Self::Between(first, last))
            }
            _ => Err(bad_input!("{} names no steps. Write all, or the first and the last, as in 1..20.", quoted(text))),
        }
    }

    fn limited(count: u64) -> Result<()> {
        let refusal = || {
            past_limit!(
                "That is {} steps, and the limit is {}. Choose a stretch of them, such as 1..200, or a smaller game.",
                grouped(count),
                grouped(MOST_STEPS)
            )
        };
        (count <= MOST_STEPS).then_some(()).ok_or_else(refusal)
    }

    fn within(self, count: usize) -> Result<Range<usize>> {
        match self {
            Self::All => Self::limited(count as u64).map(|()| 0..count),
            Self::Between(first, last) if last <= count as u64 => Ok(first as usize - 1..last as usize),
            Self::Between(..) => Err(bad_input!("The stepper has only {} here.", counted(count as u64, "step"))),
        }
    }
}

/// A tab of its own, with the figure's picture and its stepper open.
fn stepping(figure: &Figure, planner: &Planner) -> Result<(Tab, usize)> {
    let mut tab = Tab::sharing(planner.clone(), false);
    tab.set_up(figure.scene.choices.clone(), false);
    tab.scene.secrets = figure.scene.secrets.clone();
    tab.scene.choices.by_line = false;
    tab.refresh(&Runner::Inline);
    tab.apply(Action::Step(Step::To(0)));
    tab.refresh(&Runner::Inline);
    let unstepped = || {
        tab.scene
            .shortfall()
            .cloned()
            .unwrap_or_else(|| not_applicable!("Only the table and the tree can be stepped through."))
    };
    let count = tab.scene.steps().ok_or_else(unstepped)?.len();
    Ok((tab, count))
}

fn step_ui(ui: &mut Ui, scene: &Scene, camera: &mut Camera, footer: &str) {
    let canvas = &mut Canvas { scene, camera, actions: &mut Vec::new(), medium: Medium::Figure, is_presented: false };
    let (left, right) = ui.max_rect().split_left_right_at_fraction(0.39);
    ui.painter().rect_filled(left.expand(MARGIN).with_max_x(left.right()), 0.0, theme::palette(ui).panel);
    machine::machine_ui(
        &mut ui.new_child(UiBuilder::new().id_salt("code").max_rect(left.with_max_x(left.right() - 14.0))),
        canvas,
    );
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("picture").max_rect(right.with_min_x(right.left() + 18.0)));
    ui.vertical(|ui| {
        // The picture keeps its place from one step to the next.
        ui.set_min_height(76.0);
        ui.label(RichText::new(stepper::sentence(scene).unwrap_or_default()).font(theme::bold(20.0)));
    });
    let area = widgets::above_ui(ui, |ui| drop(ui.label(widgets::faint(ui, footer))));
    views::picture_ui(&mut ui.new_child(UiBuilder::new().max_rect(area)), canvas);
}

pub fn save_steps(figure: &Figure, planner: &Planner, stretch: Stretch, path: &Path, job: &Job) -> Result<()> {
    if !["gif", "pdf"].contains(&ending(path).as_str()) {
        return Err(bad_input!(
            "Steps are saved as .gif, or as .pdf with a page for each, and {} is neither.",
            path.display()
        ));
    }
    let (mut tab, count) = stepping(figure, planner)?;
    let steps = stretch.within(count)?;
    let (easel, mut camera) = (Easel::new(figure.theme), Camera::default());
    let pages = steps.clone().map(|step| {
        job.report("Drawing the steps", (step - steps.start) as u64, steps.len() as u64)?;
        tab.apply(Action::Step(Step::To(step)));
        tab.refresh(&Runner::Inline);
        let footer = format!("{} · step {} of {}", planner.game, grouped(step as u64 + 1), grouped(count as u64));
        Ok(easel.page(SLIDE, MARGIN, |ui| step_ui(ui, &tab.scene, &mut camera, &footer)))
    });
    if ending(path) == "gif" {
        return write_whole(path, |file| animate(pages, file));
    }
    let mut pdf = Pdf::new(&planner.game.to_string(), false);
    for page in pages {
        pdf.add(&page?);
    }
    let bytes = pdf.finish()?;
    write_whole(path, |file| file.write_all(&bytes))
}

fn animate(pages: impl ExactSizeIterator<Item = Result<Page>>, file: &mut dyn Write) -> io::Result<()> {
    let (width, height, count) = (SLIDE.x as u16, SLIDE.y as u16, pages.len());
    let mut encoder = gif::Encoder::new(file, width, height, &[]).map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
    let mut shown: Vec<u8> = Vec::new();
    for (number, page) in (1..).zip(pages) {
        let pixels = page.and_then(|page| svg::pixels_of(&page, 1.0)).map_err(io::Error::other)?.take();
        // What has not changed is left clear, which takes almost no room.
        let mut changes = pixels.clone();
        changes.chunks_mut(4).zip(shown.chunks(4)).filter(|(new, old)| new == old).for_each(|(new, _)| new.fill(0));
        let frame = gif::Frame::from_rgba_speed(width, height, &mut changes, if number == 1 { 3 } else { 10 });
        let delay = if number == count { LAST_STEP } else { EACH_STEP };
        encoder
            .write_frame(&gif::Frame { delay, dispose: gif::DisposalMethod::Keep, ..frame })
            .map_err(io::Error::other)?;
        shown = pixels;
    }
    encoder.into_inner().map(drop).map_err(io::Error::other)
}
