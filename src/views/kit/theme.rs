//! The one place that names colours, sizes and spacing.

use eframe::egui::epaint::text::VariationCoords;
use eframe::egui::{
    self, Color32, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Stroke, TextStyle, Theme, Vec2, vec2,
};

/// The sizes of text.
pub const SMALL: f32 = 14.0;
pub const BODY: f32 = 16.0;
pub const LARGE: f32 = 18.0;
pub const TITLE: f32 = 20.0;
pub const HEADLINE: f32 = 27.0;
/// The height of a control, the space between two, and the radius of their corners.
pub const CONTROL: f32 = 28.0;
pub const GAP: f32 = 7.0;
pub const CORNER: f32 = 7.0;
/// The margins of the bars, the side panel and the stage.
pub const BAR_MARGIN: Vec2 = vec2(12.0, 6.0);
pub const SIDE_MARGIN: Vec2 = vec2(14.0, 10.0);
pub const STAGE_MARGIN: Vec2 = vec2(18.0, 6.0);
pub const SIDE_WIDTH: f32 = 330.0;
/// The weights of Inter that stand for plain and for bold text.
pub const WEIGHTS: [f32; 2] = [450.0, 700.0];

/// Blue and orange stay apart for colour-blind eyes; a loss is also the only solid square.
pub struct Palette {
    pub paper: Color32,
    pub panel: Color32,
    pub raised: Color32,
    pub rule: Color32,
    /// The outline of a control.
    pub edge: Color32,
    pub ink: Color32,
    pub faint: Color32,
    /// The selection, and whatever is happening now.
    pub accent: Color32,
    pub accent_wash: Color32,
    pub win: Color32,
    pub win_wash: Color32,
    pub loss: Color32,
    pub loss_wash: Color32,
    pub loss_text: Color32,
    pub on_loss: Color32,
    pub draw: Color32,
    pub error: Color32,
    /// A right answer.
    pub right: Color32,
    pub right_wash: Color32,
    /// For things that must only be told apart, such as the cost curves.
    pub series: [Color32; 4],
    /// The two sides in Play.
    pub players: [Color32; 2],
    /// What pieces are made of. None is the colour of an outcome.
    pub stone: Color32,
    pub coin: Color32,
    pub chocolate: Color32,
    pub poison: Color32,
    pub ivory: Color32,
    pub stripe: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

static LIGHT: Palette = Palette {
    paper: rgb(0xFFFFFF),
    panel: rgb(0xF5F3EE),
    raised: rgb(0xE7E4DC),
    rule: rgb(0xCFCBC1),
    edge: rgb(0x8A8577),
    ink: rgb(0x1B2230),
    faint: rgb(0x596172),
    accent: rgb(0x6134C4),
    accent_wash: rgb(0xE6DDFA),
    win: rgb(0x125CB5),
    win_wash: rgb(0xD8E8FB),
    loss: rgb(0xF59321),
    loss_wash: rgb(0xFEF1E0),
    loss_text: rgb(0xB04E00),
    on_loss: rgb(0x231300),
    draw: rgb(0xC4C8D0),
    error: rgb(0xB3202C),
    right: rgb(0x14702F),
    right_wash: rgb(0xDDF6DF),
    series: [rgb(0xC42B72), rgb(0x0B7A67), rgb(0x6134C4), rgb(0x686E00)],
    players: [rgb(0xC42B72), rgb(0x0B7A67)],
    stone: rgb(0x5E9E62),
    coin: rgb(0xEBCB4B),
    chocolate: rgb(0x70422A),
    poison: rgb(0x9BD141),
    ivory: rgb(0xFFFDF5),
    stripe: rgb(0xD03A3A),
};

static DARK: Palette = Palette {
    paper: rgb(0x12161F),
    panel: rgb(0x1B212D),
    raised: rgb(0x2C3546),
    rule: rgb(0x414C61),
    edge: rgb(0x727F97),
    ink: rgb(0xEEF1F6),
    faint: rgb(0xA6B0C2),
    accent: rgb(0xC3A9FF),
    accent_wash: rgb(0x3D3266),
    win: rgb(0x86BEFF),
    win_wash: rgb(0x1A3558),
    loss: rgb(0xFFA53D),
    loss_wash: rgb(0x2B2319),
    loss_text: rgb(0xFFB45E),
    on_loss: rgb(0x231300),
    draw: rgb(0x566075),
    error: rgb(0xFF8F96),
    right: rgb(0x6FE08F),
    right_wash: rgb(0x14321F),
    series: [rgb(0xFF7EB6), rgb(0x4FD6B8), rgb(0xC3A9FF), rgb(0xD2DA55)],
    players: [rgb(0xFF7EB6), rgb(0x4FD6B8)],
    stone: rgb(0x74B878),
    coin: rgb(0xEBCB4B),
    chocolate: rgb(0x9A6240),
    poison: rgb(0x9BD141),
    ivory: rgb(0xF2EFE4),
    stripe: rgb(0xD03A3A),
};

pub fn palette(ui: &egui::Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

/// As WCAG defines it: from 1 to 21.
pub fn contrast(one: Color32, other: Color32) -> f32 {
    let [one, other] = [one, other].map(|colour| {
        let linear = egui::Rgba::from(colour);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    });
    (one / other).max(other / one)
}

/// The colour for text on a fill that comes from a scale.
pub fn ink_on(fill: Color32) -> Color32 {
    if contrast(fill, Color32::BLACK) > contrast(fill, Color32::WHITE) { Color32::BLACK } else { Color32::WHITE }
}

fn calm_id() -> egui::Id {
    egui::Id::unique("calm")
}

/// Whether the system asks for less motion. Things then change at once, where they would glide.
pub fn is_calm(context: &egui::Context) -> bool {
    context.data(|data| data.get_temp(calm_id())).unwrap_or(false)
}

pub fn set_calm(context: &egui::Context, calm: bool) {
    if calm == is_calm(context) {
        return;
    }
    context.data_mut(|data| data.insert_temp(calm_id(), calm));
    let usual = egui::Style::default();
    context.all_styles_mut(|style| {
        style.animation_time = if calm { 0.0 } else { usual.animation_time };
        style.scroll_animation = if calm { egui::style::ScrollAnimation::none() } else { usual.scroll_animation };
    });
    context.request_repaint();
}

pub fn bold(size: f32) -> FontId {
    static FAMILY: std::sync::LazyLock<FontFamily> = std::sync::LazyLock::new(|| FontFamily::Name("bold".into()));
    FontId::new(size, FAMILY.clone())
}

/// Inter for text, DejaVu Sans for the symbols that it lacks, and DejaVu Sans Mono for code.
pub fn font_files() -> [&'static [u8]; 3] {
    [damascene_fonts_inter::INTER_VARIABLE, dejavu::sans::regular(), dejavu::sans_mono::regular()]
}

pub fn install(context: &egui::Context) {
    let [inter, symbols, mono] = font_files().map(FontData::from_static);
    let [plain, heavy] = WEIGHTS.map(|weight| {
        inter.clone().tweak(FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() })
    });
    let mut fonts = FontDefinitions::empty();
    for (name, data) in [("plain", plain), ("heavy", heavy), ("symbols", symbols), ("mono", mono)] {
        fonts.font_data.insert(name.into(), data.into());
    }
    for (family, first) in
        [(FontFamily::Proportional, "plain"), (bold(BODY).family, "heavy"), (FontFamily::Monospace, "mono")]
    {
        fonts.families.insert(family, vec![first.into(), "symbols".into()]);
    }
    context.set_fonts(fonts);
    context.set_font_providers(vec![std::sync::Arc::new(super::system_fonts::provide)]);
    context.style_mut_of(Theme::Light, |style| dress(style, &LIGHT));
    context.style_mut_of(Theme::Dark, |style| dress(style, &DARK));
}

fn dress(style: &mut egui::Style, palette: &Palette) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(SMALL)),
        (TextStyle::Body, FontId::proportional(BODY)),
        (TextStyle::Button, FontId::proportional(BODY)),
        (TextStyle::Heading, bold(TITLE)),
        (TextStyle::Monospace, FontId::monospace(SMALL)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.3;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(GAP, GAP - 1.0);
    spacing.button_padding = vec2(10.0, 4.0);
    spacing.interact_size.y = CONTROL;
    spacing.icon_width = 18.0;
    spacing.icon_width_inner = 11.0;
    spacing.slider_rail_height = 6.0;
    spacing.scroll = egui::style::ScrollStyle { foreground_color: true, ..egui::style::ScrollStyle::solid() };
    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.panel;
    visuals.window_fill = palette.panel;
    visuals.extreme_bg_color = palette.paper;
    visuals.weak_text_color = Some(palette.faint);
    visuals.error_fg_color = palette.error;
    visuals.slider_trailing_fill = true;
    visuals.selection.bg_fill = palette.accent_wash;
    visuals.selection.stroke = Stroke::new(1.5, palette.accent);
    visuals.window_stroke = Stroke::new(1.0, palette.rule);
    let widgets = &mut visuals.widgets;
    for (look, fill, outline) in [
        (&mut widgets.noninteractive, palette.panel, Stroke::new(1.0, palette.rule)),
        (&mut widgets.inactive, palette.raised, Stroke::new(1.0, palette.edge)),
        (&mut widgets.hovered, palette.raised, Stroke::new(1.0, palette.accent)),
        (&mut widgets.active, palette.accent_wash, Stroke::new(2.0, palette.accent)),
        (&mut widgets.open, palette.accent_wash, Stroke::new(1.0, palette.accent)),
    ] {
        look.bg_fill = fill;
        look.weak_bg_fill = fill;
        look.bg_stroke = outline;
        look.expansion = 0.0;
        look.fg_stroke = Stroke::new(1.5, palette.ink);
        look.corner_radius = CORNER.into();
    }
    widgets.inactive.weak_bg_fill = palette.paper;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_is_the_one_that_wcag_defines() {
        assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
        assert!((contrast(rgb(0x767676), Color32::WHITE) - 4.54).abs() < 0.01);
    }

    #[test]
    fn text_and_outlines_meet_wcag_aa_in_both_themes() {
        let mut weak = Vec::new();
        for own in [&LIGHT, &DARK] {
            let mut hold = |least: f32, fronts: &[Color32], grounds: &[Color32]| {
                let pairs = fronts.iter().flat_map(|&front| grounds.iter().map(move |&ground| (front, ground)));
                weak.extend(pairs.filter(|&(front, ground)| contrast(front, ground) < least));
            };
            let grounds = [own.paper, own.panel, own.accent_wash, own.right_wash, own.loss_wash];
            hold(4.5, &[own.ink, own.faint, own.accent, own.error, own.right], &grounds);
            hold(4.5, &[own.win, own.loss_text], &[own.paper, own.panel, own.right_wash, own.loss_wash]);
            hold(4.5, &[&own.players[..], &own.series].concat(), &[own.paper, own.panel]);
            hold(4.5, &[own.ink], &[own.raised, own.win_wash, own.draw]);
            hold(4.5, &[own.win], &[own.win_wash]);
            hold(4.5, &[own.on_loss], &[own.loss, own.coin]);
            hold(4.5, &[own.paper], &[own.accent, own.right, own.series[0], own.players[0], own.players[1]]);
            hold(3.0, &[own.edge, own.loss_text], &[own.paper, own.panel]);
            for step in 0..=50 {
                let fills = [own.win, own.loss].map(|end| own.draw.lerp_to_gamma(end, step as f32 / 50.0));
                fills.into_iter().for_each(|fill| hold(4.5, &[ink_on(fill)], &[fill]));
            }
        }
        assert_eq!(weak, []);
    }
}
