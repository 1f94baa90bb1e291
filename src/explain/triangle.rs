//! The positions of a game on a row of piles, by the stretch that is left: its first pile, and the one past its last.

use crate::error::{Result, not_applicable, past_limit};
use crate::game::{Position, Score, Stretch, Value, Values};
use crate::solve::Planner;
use crate::text::prose::grouped;
use crate::work::{Job, memory};
use smallvec::SmallVec;

/// About as many cells as a game can have positions.
const MOST_PILES: usize = 7_000;
const POSITIONS_AT_ONCE: usize = 4_096;
const NO_POSITION: u32 = u32::MAX;

/// A value for each pair of numbers whose first is not above its second.
struct Half<T>(Vec<T>);

impl<T: Copy> Half<T> {
    fn new(side: usize, blank: T) -> Self {
        Self(vec![blank; side * (side + 1) / 2])
    }

    fn index(first: usize, past: usize) -> usize {
        past * (past + 1) / 2 + first
    }

    fn get(&self, first: usize, past: usize) -> Option<T> {
        if first <= past { self.0.get(Self::index(first, past)).copied() } else { None }
    }

    fn set(&mut self, first: usize, past: usize, value: T) {
        self.0[Self::index(first, past)] = value;
    }
}

/// The scores in a block of cells, each in parts of `WHOLE`. They are kept apart by sign, since in many games they
/// alternate, and their mean would be nothing.
#[derive(Clone, Copy)]
pub struct Shade {
    /// How many are above 0, and how many below.
    counts: [u8; 2],
    /// The sums of those, for each cell of the block, where the largest score is `WHOLE`.
    sums: [u8; 2],
}

const WHOLE: f32 = 255.0;

impl Shade {
    fn of(score: Score, largest: u64) -> Self {
        let sides = [score.0 > 0, score.0 < 0].map(u8::from);
        let size = (score.0.unsigned_abs() as f32 / largest.max(1) as f32 * WHOLE).ceil() as u8;
        Self { counts: sides.map(|side| side * u8::MAX), sums: sides.map(|side| side * size) }
    }

    fn mean(shades: &[Self]) -> Option<Self> {
        let mean = |part: &dyn Fn(&Self) -> u8| {
            shades.iter().map(|shade| usize::from(part(shade))).sum::<usize>().div_ceil(shades.len()) as u8
        };
        (!shades.is_empty()).then(|| Self {
            counts: [0, 1].map(|side| mean(&|shade| shade.counts[side])),
            sums: [0, 1].map(|side| mean(&|shade| shade.sums[side])),
        })
    }

    /// For the scores above 0 and for those below: their share of the cells, and their mean, from -1 to 1.
    pub fn sides(self) -> [(f32, f32); 2] {
        [0, 1].map(|side| {
            (
                f32::from(self.counts[side]) / WHOLE,
                [1.0, -1.0][side] * f32::from(self.sums[side]) / f32::from(self.counts[side].max(1)),
            )
        })
    }
}

pub struct Triangle {
    pub piles: usize,
    /// The number of each cell's position.
    numbers: Half<u32>,
    /// The cell of each position, by its number.
    stretches: Vec<[u16; 2]>,
    /// How many positions found their cell taken by one that was met earlier.
    pub left_out: u64,
    /// For blocks of 1, 2, 4, ... cells a side.
    shades: Vec<Half<Option<Shade>>>,
}

impl Triangle {
    /// The game must be solved.
    pub async fn of(planner: &Planner, job: &Job) -> Result<Self> {
        let (game, known) = (&planner.game, planner.known());
        let piles = game.offers.piles.as_ref().ok_or_else(|| not_applicable!("This game has no row."))?;
        let (piles, shape) = (piles.all.len(), known.shape().unwrap_or_default());
        if piles > MOST_PILES {
            return Err(past_limit!(
                "The triangle holds at most {} piles. Positions lists the game without it.",
                grouped(MOST_PILES as u64)
            ));
        }
        memory::reserve((piles * piles * 6) as u64 + shape.positions * 4, "The triangle")?;
        let mut triangle = Self {
            piles,
            numbers: Half::new(piles + 1, NO_POSITION),
            stretches: Vec::new(),
            left_out: 0,
            shades: vec![Half::new(piles + 1, None)],
        };
        for first in (0..shape.positions as usize).step_by(POSITIONS_AT_ONCE) {
            job.checkpoint("Laying out the triangle", first as u64, shape.positions).await?;
            let positions: Vec<Position> =
                (first..first + POSITIONS_AT_ONCE).map_while(|number| known.nth(number)).collect();
            for (position, stretch) in positions.iter().zip(game.rule_file()?.stretches(&positions, job).await?) {
                if stretch.end > piles {
                    return Err(not_applicable!(
                        "At {} the row is longer than at the start, so the table is no triangle.",
                        game.words().describe(position)
                    ));
                }
                let Value::Known(score) = known.value(position) else {
                    unreachable!("every numbered position is solved")
                };
                triangle.add(stretch, Shade::of(score, shape.largest_lead));
            }
        }
        triangle.add_blocks(job).await?;
        Ok(triangle)
    }

    fn add(&mut self, Stretch { start, end }: Stretch, shade: Shade) {
        if self.numbers.get(start, end) == Some(NO_POSITION) {
            self.numbers.set(start, end, self.stretches.len() as u32);
            self.shades[0].set(start, end, Some(shade));
        } else {
            self.left_out += 1;
        }
        self.stretches.push([start as u16, end as u16]);
    }

    async fn add_blocks(&mut self, job: &Job) -> Result<()> {
        let mut side = self.piles + 1;
        while side > 1 {
            side = side.div_ceil(2);
            let finer = &self.shades[self.shades.len() - 1];
            let mut blocks = Half::new(side, None);
            for past in 0..side {
                job.tick().await?;
                for first in 0..=past {
                    let quarters = [(0, 0), (0, 1), (1, 0), (1, 1)]
                        .map(|(down, right)| finer.get(2 * first + down, 2 * past + right));
                    let shaded: SmallVec<[Shade; 4]> = quarters.into_iter().flatten().flatten().collect();
                    blocks.set(first, past, Shade::mean(&shaded));
                }
            }
            self.shades.push(blocks);
        }
        Ok(())
    }

    pub fn number_in(&self, cell: &Stretch) -> Option<usize> {
        self.numbers.get(cell.start, cell.end).filter(|&number| number != NO_POSITION).map(|number| number as usize)
    }

    pub fn cell_of(&self, number: usize) -> Option<Stretch> {
        self.stretches.get(number).map(|&[first, past]| first.into()..past.into())
    }

    /// Of a block of 2^`level` cells a side, counted in such blocks.
    pub fn shade(&self, level: usize, first: usize, past: usize) -> Option<Shade> {
        self.shades.get(level)?.get(first, past)?
    }
}
