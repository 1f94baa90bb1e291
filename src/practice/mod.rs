//! Fresh questions about any game, from a seed. `docs/homework.md` describes them.

mod exercise;
mod pool;
mod starts;
#[cfg(test)]
mod tests;

pub use exercise::{Exercise, Kind};

use crate::error::{Result, not_applicable, past_limit};
use crate::game::{Game, Outcome};
use crate::text::prose::{counted, grouped};
use crate::work::Job;
use pool::Start;

pub const MOST_QUESTIONS: usize = 100;
pub const MOST_PUPILS: usize = 200;
/// How often a sheet is drawn again when another pupil has it already.
const TRIES: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wish {
    pub seed: u64,
    pub count: usize,
    /// With none, all that apply are mixed.
    pub kind: Option<Kind>,
    /// Whether the mix has what only students of the theory know.
    pub is_deep: bool,
    pub pupils: usize,
}

pub struct Sheets {
    /// For each pupil, the easiest first.
    pub each: Vec<Vec<Exercise>>,
    /// Where the game has too little for the wish.
    pub shortfall: Option<String>,
}

/// Short enough to be copied from a key.
pub fn new_seed() -> u64 {
    fastrand::u64(..1_000_000)
}

/// `usize` has another width on the web page, and would draw other numbers there.
fn below(random: &mut fastrand::Rng, end: usize) -> usize {
    random.u64(..end as u64) as usize
}

pub async fn sheets(game: &Game, wish: Wish, job: &Job) -> Result<Sheets> {
    if wish.count > MOST_QUESTIONS || wish.pupils > MOST_PUPILS {
        return Err(past_limit!("A sheet may have {MOST_QUESTIONS} questions, and a class {MOST_PUPILS} pupils."));
    }
    let (game, mut random) = (game.loaded(job).await?, fastrand::Rng::with_seed(wish.seed));
    let kinds = wish.kind.map_or_else(|| Kind::usual_for(&game, wish.is_deep), |kind| vec![kind]);
    let pool = pool::gather(&game, wish.count, &mut random, job).await?;
    let kinds: Vec<Kind> = kinds.into_iter().filter(|kind| pool.iter().any(|start| kind.fits(start))).collect();
    if kinds.is_empty() {
        let what = wish.kind.map_or("no question".into(), |kind| format!("no question of the kind {}", kind.word()));
        return Err(not_applicable!("{} has {what} to ask.", game.title()));
    }
    let (mut chosen, mut repeated) = (Vec::new(), 0);
    for _ in 0..wish.pupils {
        job.tick().await?;
        let mut tries = std::iter::repeat_with(|| choose(&pool, &kinds, wish.count, &mut random)).take(TRIES);
        let first = tries.next().unwrap_or_default();
        let fresh = [first.clone()].into_iter().chain(tries).find(|sheet| !chosen.contains(sheet));
        repeated += u64::from(fresh.is_none());
        chosen.push(fresh.unwrap_or(first));
    }
    let mut each = Vec::new();
    for sheet in &chosen {
        let mut exercises = Vec::new();
        for &(place, kind) in sheet {
            exercises.push(Exercise::of(&pool[place], kind, job).await?);
        }
        each.push(exercises);
    }
    let fewest = chosen.iter().map(Vec::len).min().unwrap_or_default();
    let too_few = (fewest < wish.count).then(|| {
        format!("Only {} could be found, of {} asked for.", counted(fewest as u64, "different question"), wish.count)
    });
    let alike = (repeated > 0).then(|| {
        format!("The game has too few questions for all sheets to differ: {} repeat another.", grouped(repeated))
    });
    let told: Vec<String> = too_few.into_iter().chain(alike).collect();
    Ok(Sheets { each, shortfall: (!told.is_empty()).then(|| told.join(" ")) })
}

/// Places in the pool, which is in the order of difficulty, from all along it.
fn choose(pool: &[Start], kinds: &[Kind], count: usize, random: &mut fastrand::Rng) -> Vec<(usize, Kind)> {
    let (mut chosen, first) = (Vec::<(usize, Kind)>::new(), below(random, kinds.len()));
    // Of each two questions about an outcome, one is about a win.
    let mut owed: Option<bool> = None;
    for rank in 0..count {
        let free = |kind: Kind| {
            let is_free = |place: &usize| chosen.iter().all(|other| other.0 != *place) && kind.fits(&pool[*place]);
            (0..pool.len()).filter(is_free).collect::<Vec<_>>()
        };
        let in_turn = (0..kinds.len()).map(|shift| kinds[(first + rank + shift) % kinds.len()]);
        let Some((kind, mut places)) = in_turn.map(|kind| (kind, free(kind))).find(|(_, places)| !places.is_empty())
        else {
            break;
        };
        if kind == Kind::Outcome {
            let wants_a_win = owed.unwrap_or_else(|| random.bool());
            owed = owed.is_none().then_some(!wants_a_win);
            let is_wanted = |place: &usize| (pool[*place].solution.outcome == Outcome::Win) == wants_a_win;
            if places.iter().any(is_wanted) {
                places.retain(is_wanted);
            }
        }
        let aim = (rank * places.len() + below(random, places.len())) / count;
        let near = (aim + below(random, 5)).saturating_sub(2).min(places.len() - 1);
        chosen.push((places[near], kind));
    }
    chosen.sort_by_key(|&(place, _)| place);
    chosen
}
