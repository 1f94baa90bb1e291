use crate::error::Result;
use crate::game::Game;
use crate::method::Method;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use std::path::PathBuf;

const GAME_LINES: &str = "\
A GAME is one line, quoted or as several words:
  nim stones=N [take=1-3] [last=wins|loses]
  can-i-win max=M total=T [reuse=no|yes]
  divisor n=N [divisors=proper|nontrivial|all] [last=wins|loses]
  count-up target=T [add=1-4] [last=wins|loses]

take or add is a list (1,3,4 or 2-5,9) or squares, cubes, primes, fibonacci, powers-of-2 or any.
Several heaps are written stones=3+4+5. Short forms work too: nim 7, canIWin(10, 11), divisor 1e6.

Exit status: 0 done; 2 bad input, a method that does not apply, or past a limit; 1 anything else.";

/// Shows why a take-away game is won or lost. With no command, it opens the window.
#[derive(Parser)]
#[command(name = "nimscope", version, after_help = GAME_LINES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open the window on a game or a lesson file
    #[command(after_help = GAME_LINES)]
    Open {
        /// A game line, or the path of a lesson
        #[arg(required = true, value_name = "GAME|LESSON", allow_negative_numbers = true)]
        what: Vec<String>,
    },
    /// Say who wins, and by which moves
    #[command(after_help = GAME_LINES)]
    Solve {
        /// A game line
        #[arg(required_unless_present = "file", conflicts_with = "file", allow_negative_numbers = true)]
        game: Vec<String>,
        /// Solve one game from each line of a file; - is standard input
        #[arg(long, value_name = "F")]
        file: Option<PathBuf>,
        /// How to solve it; auto takes the quickest that applies
        #[arg(long, default_value = "auto", ignore_case = true, value_parser = method())]
        method: Method,
        /// Print one JSON object for each game
        #[arg(long)]
        json: bool,
    },
    /// Print the table as CSV: n, outcome, grundy, winning_moves
    #[command(after_help = GAME_LINES)]
    Table {
        #[command(flatten)]
        game: GameLine,
        /// Start at this position, not at the smallest
        #[arg(long, value_name = "A", value_parser = crate::text::read_number, allow_negative_numbers = true)]
        from: Option<u64>,
    },
    /// Find the pattern of wins and losses, and say how sure it is
    #[command(after_help = GAME_LINES)]
    Pattern {
        #[command(flatten)]
        game: GameLine,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Save a picture, a table or a program, with no display
    #[command(after_help = GAME_LINES)]
    Export(Export),
    /// Check a lesson file, and report each mistake with its line
    Check {
        /// The lesson's TOML file
        lesson: PathBuf,
    },
}

#[derive(Args)]
pub struct GameLine {
    /// A game line
    #[arg(required = true, allow_negative_numbers = true)]
    game: Vec<String>,
}

impl GameLine {
    pub fn read(&self) -> Result<Game> {
        crate::catalog::read(&self.game.join(" "))
    }
}

#[derive(Args)]
pub struct Export {
    #[command(flatten)]
    pub game: GameLine,
    /// plot, table, tree, code or worksheet; or another picture, such as fold, map, binary, graph, strategy or cost
    #[arg(long, default_value = "plot")]
    pub view: String,
    /// Which program the code view writes
    #[arg(long, default_value = "auto", ignore_case = true, value_parser = method())]
    pub method: Method,
    /// Draw on a dark background (a worksheet stays white, for paper)
    #[arg(long)]
    pub dark: bool,
    /// The file; its ending chooses the format: .svg, .png, .csv, .py, .js or .cpp
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
}

fn method() -> impl TypedValueParser<Value = Method> {
    let named = |word: String| {
        Method::ALL.into_iter().find(|method| method.word().eq_ignore_ascii_case(&word)).unwrap_or_default()
    };
    PossibleValuesParser::new(Method::ALL.map(Method::word)).map(named)
}
