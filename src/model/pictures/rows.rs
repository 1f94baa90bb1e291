//! The games of Map and Compare, a row each.

use super::common::rules_only;
use super::needs::Needs;
use crate::error::Result;
use crate::explain::{analysis, pattern};
use crate::game::{Game, Series, Tally};
use crate::model::choices::picture::Picture;
use crate::model::results::Harmless;
use crate::model::scene::Scene;
use crate::model::scene::secrets::Seen;
use crate::text::prose::grouped;

/// How far the rows of Compare are computed where they have no formula.
const ROW_LENGTH: u64 = 100_000;
/// The same with only the plain table.
const PLAIN_ROW_LENGTH: u64 = 2_000;

pub struct Row {
    pub game: Game,
    /// By rank or by size.
    series: Series,
}

impl Harmless for Vec<Row> {}

impl Row {
    /// Laid along the axis of the game on show.
    fn along(&self, scene: &Scene) -> Series {
        scene.counting().numbered(self.series.clone())
    }

    pub fn known_to(&self, scene: &Scene) -> u64 {
        self.along(scene).known_to()
    }

    pub fn seen(&self, scene: &Scene, n: u64) -> Seen {
        if scene.conceals() { Seen::Hidden } else { Seen::of(&self.along(scene).at(n)) }
    }

    pub fn tally(&self, scene: &Scene, first: u64, last: u64) -> Option<Tally> {
        (!scene.conceals()).then(|| self.along(scene).tally(first, last))
    }

    /// The theorem that gives a point's outcome, unless that is hidden.
    pub fn theorem(&self, scene: &Scene, n: u64) -> Option<&'static str> {
        if scene.conceals() { None } else { self.series.explained_by(n) }
    }

    /// The game that a cell stands for, and what is said of it. Where the players count up, a row is all one game.
    pub fn readout(&self, scene: &Scene, n: u64) -> Option<(Game, String)> {
        let game = self.game.at(if scene.counts_up() { scene.axis().top } else { n }).ok()?;
        let seen = match (self.seen(scene, n), game.convention_at(n)) {
            (Seen::Known(_), Some(score)) => Seen::Known(score.outcome()),
            (seen, _) => seen,
        };
        let verdict = match scene.counts_up() {
            true => format!("{} is {}", grouped(n), scene.wording().phrase_in_full(seen)),
            false => seen.phrase_for("the first player"),
        };
        let theorem = self.theorem(scene, n).map(|theorem| format!(", by {theorem}")).unwrap_or_default();
        let told = format!("{game}: {verdict}{theorem}");
        Some((game, told))
    }
}

pub(super) fn ask(needs: &mut Needs<'_>) {
    let Some(rules) = rules_only(&needs.scene.game) else { return };
    if needs.scene.choices.picture == Picture::Map {
        return needs.essential().beyond_this_game().lingering().ask(rules, async |game, _, job, _| {
            let rows = game.offers.sweep.as_ref().ok_or_else(pattern::no_sequence)?.map(job).await?;
            let row = |(change, series)| Ok(Row { game: game.with(&[change])?, series });
            rows.into_iter().map(row).collect::<Result<Vec<Row>>>()
        });
    }
    let mut games = needs.scene.choices.rows.pinned.clone();
    if !games.iter().any(|game| game.spec.has_rules_of(&rules.spec)) {
        games.push(rules);
    }
    needs.essential().beyond_this_game().ask(games, async |games, _, job, _| {
        let mut rows = Vec::new();
        for game in games {
            let is_plain = game.line().is_some_and(|line| line.fast_tables.is_none());
            let last = if is_plain { PLAIN_ROW_LENGTH } else { ROW_LENGTH };
            rows.push(Row { series: analysis::row_of(&game, last, job).await?, game });
        }
        Ok(rows)
    });
}
