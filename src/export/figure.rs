//! Lays a picture out on a page: as a slide, bare, or as a worksheet.

use super::page::{Easel, Page};
use super::pdf::{self, Pdf};
use crate::error::Result;
use crate::model::{Action, Picture, Scene, Secrets, Tab, View};
use crate::solve::Planner;
use crate::text::prose::shortened;
use crate::views::kit::camera::Camera;
use crate::views::kit::theme;
use crate::views::panels::{stepper, verdict};
use crate::views::{self, Canvas, Medium};
use crate::work::Job;

use eframe::egui::{self, RichText, Theme, Ui, Vec2, vec2};

pub(super) const SLIDE: Vec2 = vec2(1120.0, 630.0);
pub(super) const MARGIN: f32 = 26.0;
/// 12 mm, which every copier reaches.
const PAPER_MARGIN: f32 = 48.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    fn size(self) -> Vec2 {
        let in_pdf_points = if self == Self::A4 { vec2(595.28, 841.89) } else { vec2(612.0, 792.0) };
        in_pdf_points / pdf::SCALE
    }
}

#[derive(Clone)]
pub struct Figure {
    pub scene: Scene,
    pub camera: Camera,
    pub theme: Theme,
    /// A lesson's title and text, which head the figure in place of the game's.
    pub heading: Option<(String, String)>,
    /// Whether the picture stands alone, with no title, headline or caption.
    pub is_bare: bool,
    pub paper: Paper,
    /// For a worksheet, which is the table twice: to fill in, and as its key.
    key: Option<Scene>,
}

impl Figure {
    pub fn new(scene: Scene, camera: Camera, theme: Theme) -> Self {
        Self { scene, camera, theme, heading: None, is_bare: false, paper: Paper::default(), key: None }
    }

    /// In running sums, if that is how the picture on screen counts.
    pub async fn worksheet(planner: &Planner, on_screen: Picture, job: &Job) -> Result<Self> {
        let game = &planner.game;
        let mut tab = Tab::sharing(planner.clone(), false);
        let is_recounted = on_screen == Picture::CountUp && game.offers.in_sums.is_some();
        let table = View::Table.pictures(game).next().filter(|_| !is_recounted);
        tab.apply(Action::Show(table.unwrap_or(on_screen)));
        // A table is filled in from its first cell, however far off the game's start is.
        let is_long = game.offers.cells.is_some() && game.cell_of(&game.start).is_none_or(|cell| cell >= 60);
        if is_long && !tab.scene.axis_is_games() {
            tab.apply(Action::Select(game.position_in(0)));
        }
        tab.settle(job).await?;
        let mut blank = tab.scene.clone();
        blank.secrets = Secrets::hiding(true);
        Ok(Self { key: Some(tab.scene), ..Self::new(blank, Camera::default(), Theme::Light) })
    }

    fn title(&self) -> String {
        match (&self.heading, &self.key) {
            (Some((title, _)), _) => shortened(title, 70),
            (_, Some(_)) => format!("{}: who wins?", self.scene.game.spec.kind.title),
            _ if self.scene.stepper().is_some() || verdict::is_withheld(&self.scene) => {
                self.scene.game.spec.kind.title.clone()
            }
            _ => format!("{}: {}", self.scene.game.spec.kind.title, verdict::headline(&self.scene).to_lowercase()),
        }
    }

    pub async fn to_svg(&self, job: &Job) -> Result<String> {
        super::svg::write(&self.on_one_page(job).await?, &self.title(), job).await
    }

    /// A worksheet's key stands below it.
    pub(super) async fn on_one_page(&self, job: &Job) -> Result<Page> {
        let (easel, mut camera, mut key_camera) = (Easel::new(self.theme), self.camera.clone(), Camera::default());
        match &self.key {
            None => easel.page(SLIDE, MARGIN, job, |ui| self.figure_ui(ui, &mut camera)).await,
            Some(key) => {
                easel
                    .page(self.paper.size().round(), MARGIN, job, |ui| {
                        let (top, bottom) = ui.max_rect().split_top_bottom_at_fraction(0.56);
                        ui.painter().extend(egui::Shape::dashed_line(
                            &[bottom.left_top(), bottom.right_top()],
                            (1.0, theme::palette(ui).faint),
                            8.0,
                            6.0,
                        ));
                        let [top, bottom] = [
                            ("main", top.with_max_y(top.bottom() - MARGIN)),
                            ("key", bottom.with_min_y(bottom.top() + MARGIN)),
                        ]
                        .map(|(name, area)| egui::UiBuilder::new().id_salt(name).max_rect(area));
                        self.figure_ui(&mut ui.new_child(top), &mut camera);
                        self.key_ui(&mut ui.new_child(bottom), key, &mut key_camera, false);
                    })
                    .await
            }
        }
    }

    /// A worksheet is in shades of grey, and its key has a page of its own.
    pub async fn to_pdf(&self, job: &Job) -> Result<Vec<u8>> {
        let (size, margin) = if self.key.is_some() { (self.paper.size(), PAPER_MARGIN) } else { (SLIDE, MARGIN) };
        let page = async |draw: &dyn Fn(&mut Ui, &mut Camera)| {
            let mut camera = self.camera.clone();
            Easel::new(self.theme).page(size, margin, job, |ui| draw(ui, &mut camera)).await
        };
        let mut pdf = Pdf::new(&self.title(), self.key.is_some());
        pdf.add(&page(&|ui, camera| self.figure_ui(ui, camera)).await?, job).await?;
        if let Some(key) = &self.key {
            pdf.add(&page(&|ui, camera| self.key_ui(ui, key, camera, true)).await?, job).await?;
        }
        pdf.finish()
    }

    fn figure_ui(&self, ui: &mut Ui, camera: &mut Camera) {
        if !self.is_bare {
            if self.key.is_some() {
                name_line_ui(ui);
            }
            self.heading_ui(ui, &self.title());
        }
        let medium = match () {
            () if self.key.is_some() => Medium::Worksheet,
            () if self.is_bare => Medium::Bare,
            () => Medium::Figure,
        };
        views::picture_ui(
            ui,
            &mut Canvas { scene: &self.scene, camera, actions: &mut Vec::new(), medium, is_presented: false },
        );
    }

    fn key_ui(&self, ui: &mut Ui, key: &Scene, camera: &mut Camera, has_own_page: bool) {
        if has_own_page && !self.is_bare {
            self.heading_ui(ui, &format!("The key: {}", key.game.spec.kind.title))
        } else if !has_own_page {
            ui.label(RichText::new("The key").font(theme::bold(20.0)));
        }
        views::picture_ui(
            ui,
            &mut Canvas {
                scene: key,
                camera,
                actions: &mut Vec::new(),
                medium: Medium::Worksheet,
                is_presented: false,
            },
        );
    }

    fn heading_ui(&self, ui: &mut Ui, title: &str) {
        let scene = &self.scene;

        ui.label(RichText::new(title).font(theme::bold(27.0)));
        ui.label(
            RichText::new(
                self.heading.as_ref().map_or_else(|| scene.words().sentence(), |(_, text)| shortened(text, 400)),
            )
            .size(17.0),
        );
        let finding = verdict::pattern_sentence(scene).filter(|_| !verdict::is_withheld(scene));
        let finding = finding.map(|(sentence, sureness)| {
            sentence + &sureness.map(|sureness| format!(" ({sureness}.)")).unwrap_or_default()
        });
        let task = self.key.as_ref().map(|_| task(scene).into());
        if let Some(line) = task.or(stepper::sentence(scene)).or(finding) {
            ui.label(RichText::new(line).font(theme::bold(17.0)));
        }
        if self.key.is_some() {
            ui.add_space(8.0);
        }
    }
}

fn name_line_ui(ui: &mut Ui) {
    let name = ui.label(RichText::new("Name").size(17.0)).rect;
    ui.painter().hline(name.right() + 8.0..=name.left() + 420.0, name.bottom(), (1.0, theme::palette(ui).ink));
    ui.add_space(6.0);
}

fn task(scene: &Scene) -> &'static str {
    match scene.shows_draws() {
        _ if scene.game.splits() => {
            "Write the Grundy value under each: the least number that no move is worth. Two parts are worth their XOR."
        }
        _ if scene.game.is_scored() => {
            "Write the lead of the player to move: the best of points − the lead that the move leaves."
        }
        true => "Write W where the player to move can force a win, L where the other can, or else D.",
        false => "Write W where the player to move can force a win, and L where they cannot.",
    }
}
