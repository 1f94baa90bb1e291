//! The stepper with its code: as an animation, or as a page for each step.

use super::figure::{MARGIN, SLIDE};
use super::page::{Easel, Page};
use super::pdf::Pdf;
use super::{Figure, ending, pixels};
use crate::error::{Result, bad_input, not_applicable, past_limit};
use crate::model::{Action, Scene, Step, Tab};
use crate::solve::Planner;

use crate::text::prose::{counted, grouped};
use crate::text::{normalized, quoted, read_number};
use crate::views::kit::camera::Camera;
use crate::views::kit::{theme, widgets};
use crate::views::panels::{machine, stepper};
use crate::views::{self, Canvas, Medium};
use crate::work::Job;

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
        if count > MOST_STEPS {
            return Err(past_limit!(
                "That is {} steps, and the limit is {}. Choose a stretch of them, such as 1..200, or a smaller game.",
                grouped(count),
                grouped(MOST_STEPS)
            ));
        }
        Ok(())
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
async fn stepping(figure: &Figure, planner: &Planner, job: &Job) -> Result<(Tab, usize)> {
    let mut tab = Tab::sharing(planner.clone(), false);
    tab.set_up(figure.scene.choices.clone(), false);
    tab.scene.secrets = figure.scene.secrets.clone();
    tab.scene.choices.stepper.by_line = false;
    tab.settle(job).await?;
    tab.apply(Action::Step(Step::To(0)));
    tab.settle(job).await?;
    let unstepped = || {
        tab.scene
            .shortfall()
            .cloned()
            .unwrap_or_else(|| not_applicable!("Only the table and the tree can be stepped through."))
    };
    let count = tab.scene.step_count().ok_or_else(unstepped)?;
    Ok((tab, count))
}

fn step_ui(ui: &mut Ui, scene: &Scene, camera: &mut Camera, footer: &str) {
    let canvas = &mut Canvas { scene, camera, actions: &mut Vec::new(), medium: Medium::Figure, is_presented: false };
    let mut area = ui.max_rect();
    if scene.steps_beside_code() {
        let (left, right) = area.split_left_right_at_fraction(0.39);
        ui.painter().rect_filled(left.expand(MARGIN).with_max_x(left.right()), 0.0, theme::palette(ui).panel);
        let code = UiBuilder::new().id_salt("code").max_rect(left.with_max_x(left.right() - 14.0));
        machine::machine_ui(&mut ui.new_child(code), canvas);
        area = right.with_min_x(right.left() + 18.0);
    }
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("picture").max_rect(area));
    ui.vertical(|ui| {
        // The picture keeps its place from one step to the next.
        ui.set_min_height(76.0);
        ui.label(RichText::new(stepper::sentence(scene).unwrap_or_default()).font(theme::bold(20.0)));
    });
    let area = widgets::above_ui(ui, |ui| drop(ui.label(widgets::faint(ui, footer))));
    views::picture_ui(&mut ui.new_child(UiBuilder::new().max_rect(area)), canvas);
}

/// `name` chooses the format.
pub async fn write_steps(
    figure: &Figure,
    planner: &Planner,
    stretch: Stretch,
    name: &Path,
    out: &mut dyn Write,
    job: &Job,
) -> io::Result<()> {
    if !["gif", "pdf"].contains(&ending(name).as_str()) {
        return Err(bad_input!(
            "Steps are saved as .gif, or as .pdf with a page for each, and {} is neither.",
            name.display()
        )
        .into());
    }
    let (mut tab, count) = stepping(figure, planner, job).await?;
    let steps = stretch.within(count)?;
    let (easel, mut camera) = (Easel::new(figure.theme), Camera::default());
    let mut page_at = async |step: usize| {
        job.checkpoint("Drawing the steps", (step - steps.start) as u64, steps.len() as u64).await?;
        tab.apply(Action::Step(Step::To(step)));
        tab.settle(job).await?;
        let footer = format!("{} · step {} of {}", planner.game, grouped(step as u64 + 1), grouped(count as u64));
        easel
            .page_of_boards(planner.game.boards(), SLIDE, MARGIN, job, |ui| {
                step_ui(ui, &tab.scene, &mut camera, &footer)
            })
            .await
    };
    if ending(name) == "gif" {
        return animate(steps.clone(), page_at, out, job).await;
    }
    let mut pdf = Pdf::new(&planner.game.to_string(), false);
    for step in steps.clone() {
        pdf.add(&page_at(step).await?, job).await?;
    }
    out.write_all(&pdf.finish()?)
}

async fn animate(
    steps: Range<usize>,
    mut page_at: impl AsyncFnMut(usize) -> Result<Page>,
    out: &mut dyn Write,
    job: &Job,
) -> io::Result<()> {
    let mut encoder = gif::Encoder::new(out, SLIDE.x as u16, SLIDE.y as u16, &[]).map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
    let mut shown = None;
    for step in steps.clone() {
        let pixmap = pixels::of_page(&page_at(step).await?, 1.0, job).await?;
        let frame = pixels::gif_frame(&pixmap, shown.as_ref(), job).await?;
        let delay = if step + 1 == steps.end { LAST_STEP } else { EACH_STEP };
        encoder.write_frame(&gif::Frame { delay, dispose: gif::DisposalMethod::Keep, ..frame }).map_err(plain)?;
        shown = Some(pixmap);
    }
    encoder.into_inner().map(drop).map_err(io::Error::other)
}

/// Keeps the cause of a failed write.
fn plain(error: gif::EncodingError) -> io::Error {
    if let gif::EncodingError::Io(error) = error { error } else { io::Error::other(error) }
}
