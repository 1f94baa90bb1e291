use crate::catalog;
use crate::error::Result;
use crate::export::Paper;
use crate::formula::Of;
use crate::game::{Game, Outcome, Over, Range};
use crate::method::Method;
use crate::practice::{Kind, MOST_PUPILS, MOST_QUESTIONS};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use std::path::PathBuf;

const GAME_LINES: &str = "\
A GAME is one line, quoted or as several words:
  nim stones=N [take=1-3] [last=wins|loses]
  can-i-win max=M total=T [reuse=no|yes]
  divisor n=N [divisors=proper|nontrivial|all] [last=wins|loses]
  count-up target=T [add=1-4] [last=wins|loses]
  split stones=N [code=0.77]
  tree leaves=[[3,12,8],[2,4,6]] [first=max|min]
  graph edges=\"a>b b>c c>a\" [start=a] [last=wins|loses]
  RULE.py [NAME=VALUE...]      a game of your own; “nimscope games” lists those that ship

take or add is a list (1,3,4 or 2-5,9) or squares, cubes, primes, fibonacci, powers-of-2 or any.
Several heaps are written stones=3+4+5. Short forms work too: nim 7, canIWin(10, 11), divisor 1e6.

Exit status: 0 done; 2 bad input, a method that does not apply, or past a limit; 3 a guess is wrong;
1 anything else.";

/// Shows why a take-away game is won or lost. With no command, it opens the window.
#[derive(Parser)]
#[command(name = "nimscope", version, after_help = GAME_LINES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Let a rule file take N times the usual time and memory
    #[arg(long, global = true, value_name = "N", default_value = "1")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000))]
    pub budget: u32,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open the window on a game, a rule file or a lesson
    #[command(after_help = GAME_LINES)]
    Open {
        /// A game line, or the path of a rule file or a lesson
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
        /// Keep only the rows with this outcome
        #[arg(long, value_name = "OUTCOME", ignore_case = true, value_parser = outcome())]
        only: Option<Outcome>,
        /// Keep only the games that best play ends in K moves, both players' counted
        #[arg(long, value_name = "K", value_parser = crate::text::read_number, allow_negative_numbers = true)]
        moves_to_end: Option<u64>,
        /// Keep only the games that some play, however poor, ends in exactly K moves
        #[arg(long, value_name = "K", value_parser = crate::text::read_number, allow_negative_numbers = true)]
        can_end_in: Option<u64>,
        /// Print just the number of rows
        #[arg(long)]
        count: bool,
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
    /// Make fresh questions about a game, or a different sheet of them for each pupil
    #[command(after_help = GAME_LINES)]
    Practice(Practice),
    /// Check a lesson, a rule file and its guess, or a solution to one of the ten puzzles
    Check {
        #[command(flatten)]
        what: GameLine,
        /// Run this program once for each game of the range, with the values on its standard input. No shell runs
        #[arg(long, value_name = "COMMAND", requires = "over")]
        run: Option<String>,
        /// The words that the program prints for a win and for a loss, if they are not usual ones
        #[arg(long, value_name = "WIN,LOSS", requires = "run")]
        says: Option<String>,
        /// Print one JSON object, for a rule file, a solution or a program
        #[arg(long)]
        json: bool,
    },
    /// Look for a short formula, and write it in words and as Python
    Formula {
        /// A game line, which may start with the path of a rule file
        #[arg(required = true, allow_negative_numbers = true)]
        game: Vec<String>,
        /// What the formula gives. Without this it is the outcome; in a game that splits the Grundy value; and for points the lead
        #[arg(long, ignore_case = true, value_parser = formula_of())]
        of: Option<Of>,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// List the games that ship, with their parameters
    Games,
}

#[derive(Args)]
pub struct GameLine {
    /// A game line, which may start with the path of a rule file
    #[arg(required = true, allow_negative_numbers = true)]
    pub game: Vec<String>,
    /// Go through the values of an integer parameter; given several times, through every combination
    #[arg(long, value_name = "NAME=A..B")]
    over: Vec<String>,
}

impl GameLine {
    pub fn has_range(&self) -> bool {
        !self.over.is_empty()
    }

    /// The game, and the range of it if one is asked for.
    pub fn read(&self) -> Result<(Game, Option<Range>)> {
        let written: Vec<Over> = self.over.iter().map(|over| Over::read(over)).collect::<Result<_>>()?;
        // A value that a built-in game requires may be left to its range.
        let completed = |fault| {
            let lines = (1..1usize << written.len().min(4)).map(|chosen| {
                let added = written.iter().take(4).enumerate().filter(|(place, _)| chosen >> place & 1 == 1);
                self.game
                    .iter()
                    .cloned()
                    .chain(added.map(|(_, over)| format!("{}={}", over.key, over.last)))
                    .collect::<Vec<_>>()
                    .join(" ")
            });
            lines.into_iter().find_map(|line| catalog::read(&line).ok()).ok_or(fault)
        };
        let game = catalog::read_words(&self.game).or_else(completed)?;
        let range = catalog::range_of(&game, &written)?;
        Ok((game, self.has_range().then_some(range)))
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
    /// Leave out the title, the headline and the caption
    #[arg(long)]
    pub bare: bool,
    /// Save these steps of the table or the tree, with the code: as .gif, or as .pdf with a page for each
    #[arg(long, value_name = "all|A..B", value_parser = crate::export::Stretch::read)]
    pub steps: Option<crate::export::Stretch>,
    /// The size of a worksheet
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = paper())]
    pub paper: Paper,
    /// The file; its ending chooses the format: .svg, .png, .pdf, .gif, .csv, .py, .js or .cpp
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
}

#[derive(Args)]
pub struct Practice {
    /// A game line, whose rules the questions keep
    #[arg(required = true, allow_negative_numbers = true)]
    pub game: Vec<String>,
    /// The same seed gives the same questions; without one they are new each time
    #[arg(long, value_name = "S", value_parser = crate::text::read_number)]
    pub seed: Option<u64>,
    /// How many questions, or how many on each sheet
    #[arg(long, value_name = "N", default_value = "10", value_parser = clap::value_parser!(u16).range(1..=MOST_QUESTIONS as i64))]
    pub count: u16,
    /// Ask only this; without it, all that suit the game are mixed
    #[arg(long, value_name = "K", ignore_case = true, value_parser = kind())]
    pub kind: Option<Kind>,
    /// Print one JSON object for each question
    #[arg(long, conflicts_with = "output")]
    pub json: bool,
    /// How many different sheets
    #[arg(long, value_name = "P", requires = "output", value_parser = clap::value_parser!(u16).range(1..=MOST_PUPILS as i64))]
    pub pupils: Option<u16>,
    /// The size of the sheets
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = paper())]
    pub paper: Paper,
    /// A .pdf for the sheets, with their keys after them
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

fn kind() -> impl TypedValueParser<Value = Kind> {
    PossibleValuesParser::new(Kind::ALL.map(Kind::word))
        .try_map(|word| Kind::ALL.into_iter().find(|kind| kind.word().eq_ignore_ascii_case(&word)).ok_or("no kind"))
}

fn method() -> impl TypedValueParser<Value = Method> {
    let named = |word: String| {
        Method::ALL.into_iter().find(|method| method.word().eq_ignore_ascii_case(&word)).unwrap_or_default()
    };
    PossibleValuesParser::new(Method::ALL.map(Method::word)).map(named)
}

fn outcome() -> impl TypedValueParser<Value = Outcome> {
    PossibleValuesParser::new(Outcome::ALL.map(Outcome::word))
        .try_map(|word| Outcome::named(&word.to_lowercase()).ok_or("no outcome"))
}

fn paper() -> impl TypedValueParser<Value = Paper> {
    PossibleValuesParser::new(["a4", "letter"])
        .map(|word| if word.eq_ignore_ascii_case("a4") { Paper::A4 } else { Paper::Letter })
}

fn formula_of() -> impl TypedValueParser<Value = Of> {
    PossibleValuesParser::new(["outcome", "grundy", "score"]).map(|word| match word.to_lowercase().as_str() {
        "outcome" => Of::Outcome,
        "grundy" => Of::Grundy,
        _ => Of::Score,
    })
}
