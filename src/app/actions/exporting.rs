//! From what is on screen to the order for an export.

use crate::app::commands::Export;
use crate::app::desk::is_narrow;
use crate::app::parts::order::Order;
use crate::app::parts::overlay::Overlay;
use crate::app::platform;
use crate::app::state::App;
use crate::export::Figure;
use eframe::egui;

impl App {
    pub(in crate::app) fn order(&self, context: &egui::Context, what: Export) -> Box<Order> {
        let desk = self.desk();
        // A view that was only fitted to a phone would be tiny on a slide.
        let camera = if is_narrow(context) && !desk.camera.moved { Default::default() } else { desk.camera.clone() };
        let mut figure = Figure::new(desk.tab.scene.clone(), camera, context.theme());
        figure.heading = self.teaching.as_ref().map(|teaching| teaching.heading());
        let steps = match desk.tab.scene.step().zip(desk.tab.scene.step_count()) {
            Some((step, count @ 201..)) => Some(format!("{}..{}", step + 1, (step + 50).min(count))),
            _ => None,
        };
        let (text, rule_name) =
            desk.editor.as_ref().map(|editor| (editor.text().to_owned(), editor.file_name())).unwrap_or_default();
        let order = Order {
            what,
            figure,
            planner: desk.tab.planner().clone(),
            text,
            rule_name,
            rule_file: desk.editor.as_ref().and_then(|editor| Some((editor.path()?.clone(), editor.on_disk()?.into()))),
            link: self.link(),
            homework: None,
            ending: "",
            steps: steps.unwrap_or("all".into()),
        };
        Box::new(Order { ending: order.endings()[0], ..order })
    }

    /// What is exported is what is on screen now, whatever happens before the file is named.
    pub(in crate::app) fn begin_export(&mut self, context: &egui::Context, what: Export) {
        let order = self.order(context, what);
        match what {
            _ if self.transfers.is_dialog_open => {}
            _ if self.desk().shows_stale_game && what != Export::Rule => self.refuse_stale_export(),
            Export::Steps if order.figure.scene.offered_stepper().is_none() => {
                self.overlay = Some(Overlay::Message(
                    "Steps are those of a table or a search. Choose Table or Tree first.".into(),
                ));
            }
            Export::Page => self.export_page(*order),
            _ if order.endings().len() > 1 => self.overlay = Some(Overlay::Export(order, Default::default())),
            _ => self.ask_for_file(Some(order)),
        }
    }

    /// If there is no page to copy, that is said before a name is asked for.
    pub(in crate::app) fn export_page(&self, order: Order) {
        let ask = move |app: &mut Self, _: &egui::Context, page| {
            app.ask_for_file(Some(Box::new(Order { text: page, ..order })))
        };
        self.transfer(async |_| platform::web_page(), ask);
    }

    pub(in crate::app) fn refuse_stale_export(&mut self) {
        let told = "The picture is of an earlier input, since this one does not work yet. Mend it, and then export.";
        self.overlay = Some(Overlay::Message(told.into()));
    }
}
