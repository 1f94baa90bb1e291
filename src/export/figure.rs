//! Lays a picture out on a page, with its title, in a context that has no window.

use crate::model::{Action, Picture, Scene, Secrets, Tab, View};
use crate::solve::Planner;
use crate::text::prose::shortened;
use crate::views::kit::camera::Camera;
use crate::views::kit::theme;
use crate::views::panels::{stepper, verdict};
use crate::views::{self, Canvas, Medium};
use crate::work::task::Runner;
use eframe::egui::{self, Pos2, Rect, RichText, Theme, Ui, Vec2, vec2};

const SLIDE: Vec2 = vec2(1120.0, 630.0);
/// In the proportions of A4, and near enough those of US Letter.
const PAGE: Vec2 = vec2(840.0, 1188.0);
const MARGIN: f32 = 26.0;
/// Layout and plots settle over a few passes.
const PASSES: usize = 3;

pub struct Figure {
    pub scene: Scene,
    pub camera: Camera,
    pub theme: Theme,
    /// A lesson's title and text, which head the figure in place of the game's.
    pub heading: Option<(String, String)>,
    /// For a worksheet, which is the table twice: to fill in, and as its key.
    key: Option<Scene>,
}

impl Figure {
    pub fn new(scene: Scene, camera: Camera, theme: Theme) -> Self {
        Self { scene, camera, theme, heading: None, key: None }
    }

    /// In running sums, if that is how the picture on screen counts.
    pub fn worksheet(planner: &Planner, on_screen: Picture) -> Self {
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
        tab.refresh(&Runner::Inline);
        let mut blank = tab.scene.clone();
        blank.secrets = Secrets::hiding(true);
        Self { key: Some(tab.scene), ..Self::new(blank, Camera::default(), Theme::Light) }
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

    pub fn to_svg(&self) -> String {
        let size = if self.key.is_some() { PAGE } else { SLIDE };
        let context = egui::Context::default();
        theme::install(&context);
        context.set_theme(self.theme);
        let input =
            || egui::RawInput { screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)), ..Default::default() };
        let mut cameras = [self.camera.clone(), Camera::default()];
        let passes = (0..PASSES).map(|_| {
            let mut output = context.run_ui(input(), |ui| self.page_ui(ui, &mut cameras));
            output.textures_delta.clear();
            output.shapes
        });
        super::svg::write(&passes.last().unwrap_or_default(), size, &self.title())
    }

    fn page_ui(&self, ui: &mut Ui, [camera, key_camera]: &mut [Camera; 2]) {
        let scene = &self.scene;
        let page = ui.max_rect();
        ui.painter().rect_filled(page, 0.0, theme::palette(ui).paper);
        let (top, bottom) = page.split_top_bottom_at_fraction(if self.key.is_some() { 0.54 } else { 1.0 });
        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(page));
        let part = |ui: &mut Ui, name: &str, area: Rect| {
            ui.new_child(egui::UiBuilder::new().id_salt(name).max_rect(area.shrink(MARGIN)))
        };
        let main = &mut part(ui, "main", top);
        main.label(RichText::new(self.title()).font(theme::bold(27.0)));
        main.label(
            RichText::new(
                self.heading.as_ref().map_or_else(|| scene.words().sentence(), |(_, text)| shortened(text, 400)),
            )
            .size(17.0),
        );
        let finding = verdict::pattern_sentence(scene).filter(|_| !verdict::is_withheld(scene));
        let finding = finding.map(|(sentence, sureness)| {
            sentence + &sureness.map(|sureness| format!(" ({sureness}.)")).unwrap_or_default()
        });
        let task = self
            .key
            .as_ref()
            .map(|_| match scene.shows_draws() {
                _ if scene.game.splits() => "Write the Grundy value under each: the least number that no move is worth. Two parts are worth their XOR.",
_ if scene.game.is_scored() => { "Write the lead of the player to move: the best of points − the lead that the move leaves."
                }
                true => "Write W where the player to move can force a win, L where the other can, or else D.",
                false => "Write W where the player to move can force a win, and L where they cannot.",
            })
            .map(String::from);
        if let Some(line) = task.or(stepper::sentence(scene)).or(finding) {
            main.label(RichText::new(line).font(theme::bold(17.0)));
        }
        let medium = if self.key.is_some() { Medium::Worksheet } else { Medium::Figure };
        views::picture_ui(main, &mut Canvas { scene, camera, actions: &mut Vec::new(), medium, is_presented: false });
        if let Some(key) = &self.key {
            ui.painter().extend(egui::Shape::dashed_line(
                &[bottom.left_top(), bottom.right_top()],
                (1.0, theme::palette(ui).faint),
                8.0,
                6.0,
            ));
            let lower = &mut part(ui, "key", bottom);
            lower.label(RichText::new("The key").font(theme::bold(20.0)));
            views::picture_ui(
                lower,
                &mut Canvas { scene: key, camera: key_camera, actions: &mut Vec::new(), medium, is_presented: false },
            );
        }
    }
}
