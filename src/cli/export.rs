use super::arguments::Export;
use crate::error::{Result, bad_input, past_limit};
use crate::explain::listing;
use crate::export::{self, Figure, Worksheet};
use crate::game::{MOST_STARTS, Range};
use crate::method::Method;
use crate::model::{Action, Choice, Picture, Tab, View, WIDEST_FOLD};
use crate::solve::Planner;
use crate::solve::rows::games_of_table;
use crate::text::prose::grouped;
use crate::work::{Job, Runner, finish};
use eframe::egui::Theme;

pub fn run(request: &Export, job: &Job) -> Result<()> {
    let (game, range) = request.game.read()?;
    let path = &request.output;
    let is_steps = request.steps.is_some();
    if is_steps
        && (!["gif", "pdf"].contains(&export::ending(path).as_str()) || request.view.eq_ignore_ascii_case("worksheet"))
    {
        return Err(bad_input!("--steps goes with --view table or tree, and a file that ends in .gif or .pdf."));
    }
    if !is_steps && export::ending(path) == "gif" {
        return Err(bad_input!(
            "A .gif shows the stepper. Choose --view table or tree, and add --steps all or --steps A..B."
        ));
    }
    if export::ending(path) == "csv" {
        let games = if range.is_some() { range.clone() } else { games_of_table(&game, None)? };
        if let Some(games) = games {
            return export::save(path, async |out| export::write_range(&game, &games, out, job).await);
        }
    }
    let overs = range.as_ref().map_or(&[][..], Range::overs);
    if range.as_ref().is_some_and(|range| range.len() > MOST_STARTS || overs.len() > 2) {
        return Err(past_limit!(
            "A picture holds one or two ranges, of at most {} games. A .csv table goes further.",
            grouped(MOST_STARTS)
        ));
    }
    let has_starts = Picture::Plot.shows_starts_of(&game);
    let game = match overs {
        _ if has_starts => finish(game.loaded(job)).map_err(|fault| fault.at(&game))?,
        [] => game,
        [only] if only.key == game.spec.kind.size_key => game.at(only.last as u64)?,
        _ => {
            return Err(bad_input!(
                "The picture of a built-in game runs along {} alone. A .csv table takes any range.",
                game.spec.kind.size_key
            ));
        }
    };
    let method = request.method;
    let planner = Planner::for_drawing(&game);
    let is_worksheet = request.view.eq_ignore_ascii_case("worksheet");
    let picture = match (request.view.to_lowercase().as_str(), overs.len()) {
        ("worksheet", _) => Picture::named("table", &game)?,
        ("plot" | "pattern", 2) => Picture::Grid,
        ("plot" | "pattern", 1) if has_starts => Picture::Plot,
        ("plot", 0) if has_starts => View::Pattern.pictures(&game).next().unwrap_or(Picture::Positions),
        _ => Picture::named(&request.view, &game)?,
    };
    if picture == Picture::Listing || export::ending(path) == "csv" {
        planner.tables.heaps.allow_long_search();
    }
    if let Some(language) = export::language_of(path)
        && picture == Picture::Listing
    {
        let request = listing::Request { language, method, ..Default::default() };
        return export::save(path, async |out| export::write_listing(&planner, request, out, job).await);
    }
    if export::ending(path) == "csv" && picture.view() == View::Table && !is_worksheet {
        return export::save(path, async |out| export::write_table(&planner, out, job).await);
    }
    if !is_steps {
        export::check_picture_ending(path)?;
    }
    if picture == Picture::Review {
        return Err(bad_input!("A game is played in the window, and its review is exported from there."));
    }
    // What cannot be solved is refused, rather than drawn as a page that says so.
    let solve =
        || finish(planner.solve(if picture == Picture::Listing || has_starts { Method::Auto } else { method }, job));
    // Nobody is there to ask for a longer search for a period.
    solve().or_else(|fault| {
        if game.offers.heaps.is_none() {
            return Err(fault);
        }
        planner.tables.heaps.allow_long_search();
        solve()
    })?;
    if is_worksheet {
        let mut worksheet = finish(Worksheet::of(&planner, picture, job))?;
        (worksheet.paper, worksheet.is_bare) = (request.paper, request.bare);
        return export::save(path, async |out| worksheet.write(path, out, job).await);
    }
    let mut tab = Tab::sharing(planner.clone(), false);
    let by_table = picture == Picture::Memo && method == Method::Table;
    tab.apply(Action::Show(if by_table { Picture::AllSets } else { picture }));
    tab.apply(Action::Choose(Choice::Method(method)));
    tab.apply(Action::Choose(Choice::Over(overs.to_vec())));
    tab.refresh(&Runner::Inline);
    if let Some(fault) = tab.scene.shortfall() {
        return Err(fault.clone());
    }
    if let Some(period @ 2..=WIDEST_FOLD) = tab.scene.pattern().and_then(|pattern| pattern.period?.try_into().ok()) {
        tab.scene.choices.sheet.fold_width = period;
    }
    let mut figure = Figure::new(tab.scene, Default::default(), if request.dark { Theme::Dark } else { Theme::Light });
    figure.is_bare = request.bare;
    export::save(path, async |out| match request.steps {
        Some(stretch) => export::write_steps(&figure, &planner, stretch, path, out, job).await,
        None => export::write_figure(&figure, path, out, job).await,
    })
}
