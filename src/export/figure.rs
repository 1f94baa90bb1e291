//! Lays a picture out on a page: as a slide, or bare.

use super::Paper;
use super::page::{Easel, Page};
use super::pdf::Pdf;
use crate::error::Result;
use crate::model::Scene;
use crate::text::prose::shortened;
use crate::views::kit::camera::Camera;
use crate::views::kit::theme;
use crate::views::panels::{stepper, verdict};
use crate::views::{self, Canvas, Medium};
use crate::work::Job;

use eframe::egui::{RichText, Theme, Ui, Vec2, vec2};

pub(super) const SLIDE: Vec2 = vec2(1120.0, 630.0);
pub(super) const MARGIN: f32 = 26.0;

#[derive(Clone)]
pub struct Figure {
    pub scene: Scene,
    pub camera: Camera,
    pub theme: Theme,
    /// A lesson's title and text, which head the figure in place of the game's.
    pub heading: Option<(String, String)>,
    /// Whether the picture stands alone, with no title, headline or caption.
    pub is_bare: bool,
    /// That of a worksheet that is ordered with it.
    pub paper: Paper,
}

impl Figure {
    pub fn new(scene: Scene, camera: Camera, theme: Theme) -> Self {
        Self { scene, camera, theme, heading: None, is_bare: false, paper: Paper::default() }
    }

    fn title(&self) -> String {
        let game = self.scene.game.title();
        match &self.heading {
            Some((title, _)) => shortened(title, 70),
            None if self.scene.stepper().is_some() || verdict::is_withheld(&self.scene) => game.into(),
            None => format!("{game}: {}", verdict::headline(&self.scene).to_lowercase()),
        }
    }

    pub async fn to_svg(&self, job: &Job) -> Result<String> {
        super::svg::write(&self.on_one_page(job).await?, &self.title(), job).await
    }

    pub(super) async fn on_one_page(&self, job: &Job) -> Result<Page> {
        let mut camera = self.camera.clone();
        Easel::new(self.theme)
            .page_of_boards(self.scene.game.boards(), SLIDE, MARGIN, job, |ui| self.figure_ui(ui, &mut camera))
            .await
    }

    pub async fn to_pdf(&self, job: &Job) -> Result<Vec<u8>> {
        let mut pdf = Pdf::new(&self.title(), false);
        pdf.add(&self.on_one_page(job).await?, job).await?;
        pdf.finish()
    }

    fn figure_ui(&self, ui: &mut Ui, camera: &mut Camera) {
        if !self.is_bare {
            self.heading_ui(ui, &self.title());
        }
        let medium = if self.is_bare { Medium::Bare } else { Medium::Figure };
        views::picture_ui(
            ui,
            &mut Canvas { scene: &self.scene, camera, actions: &mut Vec::new(), medium, is_presented: false },
        );
    }

    fn heading_ui(&self, ui: &mut Ui, title: &str) {
        let scene = &self.scene;

        ui.label(RichText::new(title).font(theme::bold(27.0)));
        let words = scene.words();
        let about = match (&self.heading, words.name_start()) {
            (Some((_, text)), _) => shortened(text, 400),
            (None, Some(start)) => format!("{} {start}", words.sentence()).trim_start().into(),
            (None, None) => words.sentence(),
        };
        ui.label(RichText::new(about).size(17.0));
        let finding = verdict::pattern_sentence(scene);
        let finding = finding.map(|(sentence, sureness)| {
            sentence + &sureness.map(|sureness| format!(" ({sureness}.)")).unwrap_or_default()
        });
        if let Some(line) = stepper::sentence(scene).or(finding) {
            ui.label(RichText::new(line).font(theme::bold(17.0)));
        }
    }
}
