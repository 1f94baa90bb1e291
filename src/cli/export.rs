use super::arguments::Export;
use crate::error::{Result, bad_input};
use crate::explain::listing;
use crate::export::{self, Figure};
use crate::game::Range;
use crate::method::Method;
use crate::model::{Action, Choice, Picture, Tab, View};
use crate::solve::Planner;
use crate::work::task::Runner;
use crate::work::{Job, finish};
use eframe::egui::Theme;

pub fn run(request: &Export, job: &Job) -> Result<()> {
    let (game, range) = request.game.read()?;
    let path = &request.output;
    if range.is_some() || game.script().is_some() {
        if export::ending(path) != "csv" {
            return Err(bad_input!("A range or a rule file is exported as a table, to a .csv file."));
        }
        return export::save_range(&game, &range.map_or_else(|| Range::up_to_size(&game.spec, None), Ok)?, path, job);
    }
    let method = request.method;
    let planner = Planner::for_drawing(&game);
    let is_worksheet = request.view.eq_ignore_ascii_case("worksheet");
    let picture = Picture::named(if is_worksheet { "table" } else { &request.view }, &game)?;
    if let Some(language) = export::language_of(path).filter(|_| picture == Picture::Listing) {
        return export::save_listing(&planner, listing::Request { language, method, ..Default::default() }, path, job);
    }
    if export::ending(path) == "csv" && picture.view() == View::Table && !is_worksheet {
        return export::save_table(&planner, path, job);
    }
    export::check_picture_ending(path)?;
    if picture.view() == View::Play {
        return Err(bad_input!("A game is played in the window, and exported from there."));
    }
    // What cannot be solved is refused, rather than drawn as a page that says so.
    finish(planner.solve(if picture == Picture::Listing { Method::Auto } else { method }, job))?;
    if is_worksheet {
        return export::save_figure(&Figure::worksheet(&planner, picture), path);
    }
    let mut tab = Tab::sharing(planner, false);
    let by_table = picture == Picture::Memo && method == Method::Table;
    tab.apply(Action::Show(if by_table { Picture::AllSets } else { picture }));
    tab.apply(Action::Choose(Choice::Method(method)));
    tab.refresh(&Runner::Inline);
    if let Some(fault) = tab.scene.shortfall() {
        return Err(fault.clone());
    }
    if let Some(period) = tab.scene.foldable_period() {
        tab.scene.choices.fold_width = period;
    }
    export::save_figure(
        &Figure::new(tab.scene, Default::default(), if request.dark { Theme::Dark } else { Theme::Light }),
        path,
    )
}
