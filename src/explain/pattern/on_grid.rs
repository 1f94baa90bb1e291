//! The shape of the losses over two parameters. It is only ever seen.

use crate::game::Over;
use crate::solve::period;
use crate::text::prose::signed_if_negative;
use std::collections::BTreeSet;

/// How wide a line may be, in cells, and how many losses make one.
const LEEWAY: f64 = 1.0;
const FEWEST_ON_A_LINE: usize = 4;

type Point = [i128; 2];

/// `lost` has the columns one after another.
pub fn find(lost: &[bool], across: &Over, up: &Over) -> Option<String> {
    let rows = up.len() as usize;
    let point = |place: usize| [across.first + (place / rows) as i128, up.first + (place % rows) as i128];
    let losses: Vec<Point> = (0..lost.len()).filter(|&place| lost[place]).map(point).collect();
    let wins = (0..lost.len()).filter(|&place| !lost[place]).map(point);
    on_one_edge(&losses, [across, up])
        .or_else(|| band(&losses, wins, across, up))
        .or_else(|| on_lines(&losses, across, up))
        .or_else(|| tiled(lost, across, up))
}

/// Losses that share a row or a column have no slope to speak of.
fn on_one_edge(losses: &[Point], overs: [&Over; 2]) -> Option<String> {
    if losses.len() < FEWEST_ON_A_LINE {
        return None;
    }
    let axis = (0..2).find(|&axis| losses.iter().all(|loss| loss[axis] == losses[0][axis]))?;
    Some(format!("Every loss has {} = {}.", overs[axis].key, signed_if_negative(losses[0][axis])))
}

/// Neighbouring diagonals that lose from end to end, with no loss outside them.
fn band(losses: &[Point], mut others: impl Iterator<Item = Point>, across: &Over, up: &Over) -> Option<String> {
    let difference = |[x, y]: Point| x - y;
    let least = losses.iter().copied().map(difference).min()?;
    let most = losses.iter().copied().map(difference).max()?;
    let has_two_sides = least > across.first - up.last && most < across.last - up.first;
    if least == most || !has_two_sides || others.any(|other| (least..=most).contains(&difference(other))) {
        return None;
    }
    let (x, y) = (&across.key, &up.key);
    let [from, to] = [least, most].map(signed_if_negative);
    Some(if least == -most {
        format!("The losses are the band where {x} and {y} differ by at most {to}.")
    } else {
        format!("The losses are the band where {x} − {y} is from {from} to {to}.")
    })
}

#[derive(Clone, Copy)]
struct Line {
    slope: f64,
    /// Whether every point is right on it.
    is_exact: bool,
}

/// The line that fits these points best, if they are one cell thick and none is far from it.
fn line_through(points: &[Point]) -> Option<Line> {
    let distinct = [0, 1].map(|axis| points.iter().map(|point| point[axis]).collect::<BTreeSet<_>>().len());
    if distinct.iter().any(|&count| count < FEWEST_ON_A_LINE) || !distinct.contains(&points.len()) {
        return None;
    }
    let near: Vec<[f64; 2]> =
        points.iter().map(|point| [0, 1].map(|axis| (point[axis] - points[0][axis]) as f64)).collect();
    let [x, y] = [0, 1].map(|axis| near.iter().map(|point| point[axis]).sum::<f64>() / near.len() as f64);
    let spread: f64 = near.iter().map(|point| (point[0] - x).powi(2)).sum();
    let slope = near.iter().map(|point| (point[0] - x) * (point[1] - y)).sum::<f64>() / spread;
    let furthest = near.iter().map(|point| (point[1] - y - slope * (point[0] - x)).abs()).fold(0.0, f64::max);
    (furthest <= LEEWAY * slope.hypot(1.0) / 2.0 + 1e-9).then_some(Line { slope, is_exact: furthest < 1e-6 })
}

/// Losses along one line, or along one on each side of the diagonal.
fn on_lines(losses: &[Point], across: &Over, up: &Over) -> Option<String> {
    // More digits than the grid can tell would be made up.
    let digits = (across.len().min(up.len()).ilog10() as i32 + 1).min(3);
    let rounded = |line: Line| {
        let zeros = (-line.slope.abs().log10().ceil() as i32).clamp(0, 9);
        let scale = 10f64.powi(digits + zeros);
        (line.slope * scale).round() / scale
    };
    let written = |line: Line| rounded(line).to_string().replace('-', "−");
    if let Some(only) = line_through(losses) {
        let about = if only.is_exact && (rounded(only) - only.slope).abs() < 1e-9 { "" } else { "about " };
        return Some(format!("The losses lie along a line of slope {about}{}.", written(only)));
    }
    let side = |sign: i128| {
        let points: Vec<Point> = losses.iter().copied().filter(|[x, y]| (y - x) * sign >= 0).collect();
        line_through(&points).map(written)
    };
    let (steep, shallow) = side(1).zip(side(-1))?;
    Some(if steep == shallow {
        format!("The losses lie along two lines, both of slope about {steep}.")
    } else {
        format!("The losses lie along two lines, of slopes about {steep} and {shallow}.")
    })
}

/// A tile that fills the grid, three times over each way.
fn tiled(lost: &[bool], across: &Over, up: &Over) -> Option<String> {
    let columns: Vec<&[bool]> = lost.chunks(up.len() as usize).collect();
    let wide = period::seen(&columns, 3)?;
    let row = |row: usize| columns[..wide].iter().map(|column| column[row]).collect();
    let rows: Vec<Vec<bool>> = (0..up.len() as usize).map(row).collect();
    let high = period::seen(&rows, 3)?;
    (wide * high > 1)
        .then(|| format!("The losses repeat every {wide} in {} and every {high} in {}.", across.key, up.key))
}
