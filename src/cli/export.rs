use super::arguments::Export;
use crate::error::{Result, bad_input};
use crate::explain::listing;
use crate::export::{self, Figure};
use crate::method::Method;
use crate::model::{Action, Picture, Tab, View};
use crate::solve::planner;
use crate::work::Job;
use crate::work::task::Runner;
use eframe::egui::Theme;

pub fn run(request: &Export, job: &Job) -> Result<()> {
    let (game, path, method) = (request.game.read()?, &request.output, request.method);
    let is_worksheet = request.view.eq_ignore_ascii_case("worksheet");
    let picture = Picture::named(if is_worksheet { "table" } else { &request.view }, &game)?;
    if let Some(language) = export::language_of(path).filter(|_| picture == Picture::Listing) {
        return export::save_listing(&game, listing::Request { language, method, ..Default::default() }, path, job);
    }
    if export::ending(path) == "csv" && picture.view() == View::Table && !is_worksheet {
        return export::save_table(&game, path, job);
    }
    export::check_picture_ending(path)?;
    if picture.view() == View::Play {
        return Err(bad_input!("A game is played in the window, and exported from there."));
    }
    // What cannot be solved is refused, rather than drawn as a page that says so.
    planner::values(&game, if picture == Picture::Listing { Method::Auto } else { method }, job)?;
    if is_worksheet {
        return export::save_figure(&Figure::worksheet(&game), path);
    }
    let mut tab = Tab::new(game.clone(), false);
    let by_table = picture == Picture::Memo && method == Method::Table;
    tab.apply(Action::Show(if by_table { Picture::AllSets } else { picture }));
    if picture == Picture::Listing {
        tab.scene.choices.method =
            listing::write(&game, listing::Request { method, ..Default::default() }, job)?.method;
    }
    tab.refresh(&Runner::Inline);
    let computed = &tab.scene.computed;
    let needs_axis = matches!(picture, Picture::Plot | Picture::Fold | Picture::Proof);
    let axis_error = computed.series.error.as_ref().filter(|_| needs_axis);
    let errors = [&computed.rows.error, &computed.listing.error, &computed.twins.error, &computed.diagram.error];
    if let Some(error) = errors.into_iter().flatten().chain(axis_error).next() {
        return Err(error.clone());
    }
    if let Some(period) = tab.scene.foldable_period() {
        tab.scene.choices.fold_width = period;
    }
    export::save_figure(
        &Figure::new(tab.scene, Default::default(), if request.dark { Theme::Dark } else { Theme::Light }),
        path,
    )
}
