//! A solution in C++ or Java: built with the user's own compiler, beside a caller from `assets/judge`.

use super::candidate::{Candidate, MOST_PRINTED, Reply, accepted, at_line, possible_puzzles};
use super::puzzles::{Row, Takes};
use super::{Got, Input, Language, Puzzle};
use crate::error::{Cause, Fault, Result, bad_input};
use crate::store::Datum;
use crate::text::prose::shortened;
use crate::work::process::{Ending, Folder, MOST_OUTPUT_MIB, Process, crash_in_words};
use crate::work::{Deadline, Job};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

const TO_COMPILE: Duration = Duration::from_secs(60);
const TO_START: Duration = Duration::from_secs(10);
/// For a small input: at first, and at the least once it has given out.
const TO_ANSWER: [Duration; 2] = [Duration::from_secs(2), Duration::from_millis(250)];
/// Time is counted in steps at about Python's rate.
const STEPS_A_MICROSECOND: u64 = 10;
/// On the first line, so that the others keep their numbers.
const JAVA_IMPORTS: &str =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; ";

pub struct Compiled<'a> {
    pub puzzle: &'static Puzzle,
    language: Language,
    function: String,
    /// What tells the caller's lines from the solution's own.
    mark: String,
    /// As the inputs so far have left it. It ends before the folder goes.
    running: Option<Process>,
    folder: Folder,
    allowed: Duration,
    deadline: Deadline,
    job: &'a Job,
}

fn of_system(error: std::io::Error) -> Fault {
    Fault::new(Cause::System, format!("The solution could not be built or run: {error}."))
}

fn java_tool(name: &str) -> PathBuf {
    let in_home = std::env::var_os("JAVA_HOME").map(|home| Path::new(&home).join("bin")).filter(|bin| bin.is_dir());
    in_home.unwrap_or_default().join(name)
}

/// Its first error, at the user's line if one is named.
fn compiler_error(printed: &str, file: &str) -> Fault {
    let own_line = |text: &str| text.split_once(file)?.1.strip_prefix(':')?.split([':', ',']).next()?.parse().ok();
    let lines: Vec<&str> = printed.lines().collect();
    let first = lines.iter().position(|line| line.contains("error")).unwrap_or_default();
    let error = lines.get(first).copied().unwrap_or_default();
    // An error inside the library comes after the line that led there.
    let line = own_line(error).or_else(|| {
        lines[..first].iter().rev().filter(|line| line.contains("required from")).find_map(|line| own_line(line))
    });
    let message = error.split_once("error: ").map_or(error, |(_, message)| message);
    let symbol = lines.iter().skip(first).take(4).find_map(|line| line.trim().strip_prefix("symbol:"));
    let message =
        shortened(&format!("{message}{}", symbol.map(|name| format!(": {}", name.trim())).unwrap_or_default()), 300);
    let hint =
        if error.contains("call.cpp") { " The function must be public, with the puzzle's own parameters." } else { "" };
    let stop = if message.ends_with('?') { "" } else { "." };
    at_line(bad_input!("It does not compile: {message}{stop}{hint}"), line)
}

impl<'a> Compiled<'a> {
    pub fn build(text: &str, language: Language, wanted: Option<&'static Puzzle>, job: &'a Job) -> Result<Self> {
        let text = crate::text::without_fences(text).replace(['\u{a0}', '\u{feff}'], " ");
        let puzzle = accepted(possible_puzzles(&text, wanted).first().copied(), wanted)?;
        let mut compiled = Self {
            puzzle,
            language,
            function: puzzle.spelling_in(&text).unwrap_or(puzzle.function).into(),
            mark: format!("nimscope-{:x}", fastrand::u64(..)),
            running: None,
            folder: Folder::new().map_err(of_system)?,
            allowed: TO_ANSWER[0] * job.budget(),
            deadline: Deadline::from_now(job),
            job,
        };
        job.report("Compiling", 0, 1)?;
        match language {
            Language::Cpp => compiled.compile_cpp(&text)?,
            Language::Java => compiled.compile_java(&text)?,
        }
        compiled.deadline = Deadline::from_now(job);
        compiled.running = Some(compiled.start()?);
        Ok(compiled)
    }

    fn write(&self, files: &[(&str, &str)]) -> Result<()> {
        files.iter().try_for_each(|(name, text)| std::fs::write(self.folder.path().join(name), text)).map_err(of_system)
    }

    /// Whatever it writes goes into the folder.
    fn command(&self, program: impl AsRef<Path>, arguments: &[&str]) -> Command {
        let (mut command, folder) = (Command::new(program.as_ref()), self.folder.path());
        command
            .args(arguments)
            .current_dir(folder)
            .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)))
            .env("LC_ALL", "C");
        command
    }

    fn compile_cpp(&self, text: &str) -> Result<()> {
        let arguments = match self.puzzle.takes {
            Takes::Numbers { each, .. } => {
                (0..each.len()).map(|place| format!("numbers[{place}]")).collect::<Vec<_>>().join(", ")
            }
            Takes::Row(Row { letters: Some(_), .. }) => "word".into(),
            Takes::Row(_) => "numbers".into(),
        };
        let has_class = ["class Solution", "struct Solution"].iter().any(|head| text.contains(head));
        let call = format!(
            "return {}{}({arguments});\n",
            if has_class { "std::make_unique<Solution>()->" } else { "" },
            self.function
        );
        self.write(&[
            ("judge.cpp", include_str!("../../assets/judge/judge.cpp")),
            ("solution.cpp", &format!("{text}\n")),
            ("call.cpp", &call),
        ])?;
        let compilers: Vec<PathBuf> = match std::env::var_os("CXX") {
            Some(chosen) => vec![chosen.into()],
            None => ["c++", "g++", "clang++"].map(PathBuf::from).into(),
        };
        // With the assertions, an index past the end of a vector is a crash, and not a matter of luck.
        let flags = ["-std=c++2a", "-O1", "-w", "-D_GLIBCXX_ASSERTIONS", "-o", "judge.exe", "judge.cpp"];
        self.compile(&compilers, &flags, "solution.cpp", "Install g++ or clang++, or name yours in the variable CXX.")
    }

    fn compile_java(&self, text: &str) -> Result<()> {
        let without_package = |line| if str::trim_start(line).starts_with("package ") { "" } else { line };
        let text = JAVA_IMPORTS.to_owned() + &text.lines().map(without_package).collect::<Vec<_>>().join("\n");
        self.write(&[
            ("NimscopeJudge.java", include_str!("../../assets/judge/NimscopeJudge.java")),
            ("Solution.java", &text),
        ])?;
        let flags = [
            "-J-XX:-UsePerfData",
            "-J-XX:TieredStopAtLevel=1",
            "-J-Duser.language=en",
            "-encoding",
            "UTF-8",
            "-nowarn",
            "-proc:none",
            "-cp",
            ".",
            "Solution.java",
            "NimscopeJudge.java",
        ];
        self.compile(
            &[java_tool("javac")],
            &flags,
            "Solution.java",
            "Install a JDK, or name its folder in the variable JAVA_HOME.",
        )
    }

    /// With the first of these compilers that is there.
    fn compile(&self, compilers: &[PathBuf], flags: &[&str], file: &str, advice: &str) -> Result<()> {
        let started = compilers.iter().find_map(|compiler| Process::start(self.command(compiler, flags)).ok());
        let mut compiler =
            started.ok_or_else(|| bad_input!("No compiler for {} was found. {advice}", self.language.name()))?;
        match compiler.wait_for_exit(TO_COMPILE, self.job)? {
            Ending::Exited(status) if status.success() => Ok(()),
            Ending::TimedOut => {
                Err(bad_input!("The compiler was still at work after {} seconds.", TO_COMPILE.as_secs()))
            }
            _ => Err(compiler_error(&compiler.take_printed().concat(), file)),
        }
    }

    fn start(&self) -> Result<Process> {
        let count = if let Takes::Numbers { each, .. } = self.puzzle.takes { each.len() } else { 1 };
        let command = match self.language {
            Language::Cpp => self.command(self.folder.path().join("judge.exe"), &[&self.mark]),
            Language::Java => {
                let flags =
                    ["-XX:-UsePerfData", "-XX:-OmitStackTraceInFastThrow", "-XX:+UseSerialGC", "-Xmx2g", "-cp", "."];
                self.command(
                    java_tool("java"),
                    &[&flags[..], &["NimscopeJudge", &self.mark, &self.function, &count.to_string()]].concat(),
                )
            }
        };
        let mut process = Process::start(command).map_err(of_system)?;
        match self.reply(&mut process, TO_START, &mut String::new())? {
            Ok(told) if told == "ready" => Ok(process),
            Ok(_) => Err(self.unfit()),
            Err(Got::Exception(fault) | Got::GaveOut(fault)) => Err(fault.at("Before the first input")),
            Err(_) => Err(self.unfit()),
        }
    }

    fn unfit(&self) -> Fault {
        bad_input!("There is no class Solution whose {} has the puzzle's own parameters.", self.function)
    }

    /// What the caller tells next; or else how the program has failed.
    fn reply(
        &self,
        process: &mut Process,
        allowed: Duration,
        own_output: &mut String,
    ) -> Result<std::result::Result<String, Got>> {
        let mark = format!("\n{} ", self.mark);
        let is_told = |printed: &[u8]| {
            printed.ends_with(b"\n")
                && printed.windows(mark.len()).rev().take(1 << 12).any(|part| part == mark.as_bytes())
        };
        let ending = process.wait_for(is_told, allowed, self.job)?;
        let [printed, errors] = process.take_printed();
        let (own, told) = printed.rsplit_once(&mark).unwrap_or((&printed, ""));
        *own_output =
            shortened(&[own.trim_end_matches('\r'), if told.is_empty() { "" } else { &errors }].concat(), MOST_PRINTED);
        let gave_out = |why: String| Err(Got::GaveOut(Fault::new(Cause::Budget, why)));
        Ok(match ending {
            Ending::Answered => Ok(told.trim_end().into()),
            Ending::Exited(status) => Err(Got::Exception(bad_input!("{}", crash_in_words(status, &errors)))),
            Ending::TimedOut => gave_out(format!("It was still running after {:.2} seconds.", allowed.as_secs_f64())),
            Ending::Flooded => gave_out(format!("It printed more than {MOST_OUTPUT_MIB} MiB.")),
        })
    }

    fn understood(&self, told: &str, input: &Input) -> Result<Got> {
        let (what, rest) = told.split_once(' ').unwrap_or((told, ""));
        let thrown = || {
            let (line, message) = rest.split_once(' ').unwrap_or_default();
            at_line(
                bad_input!("{}.", shortened(message.trim_end_matches('.'), 300)),
                line.parse().ok().filter(|&line| line > 0),
            )
        };
        Ok(match what {
            "answer" => {
                let value = rest
                    .parse()
                    .map(Datum::Bool)
                    .or(rest.parse().map(Datum::Int))
                    .unwrap_or(Datum::Text(shortened(rest, 30)));
                Got::returned(
                    self.puzzle.asks,
                    value.clone(),
                    !["false", "0", "null"].contains(&rest),
                    value.to_string(),
                )
            }
            "threw" => Got::Exception(thrown()),
            "deep" if input.is_large => Got::GaveOut(thrown()),
            "deep" => Got::Endless(thrown()),
            "memory" => Got::GaveOut(bad_input!("It needs more than 2 GiB of memory.")),
            _ => return Err(self.unfit()),
        })
    }
}

impl Candidate for Compiled<'_> {
    async fn ask(&mut self, input: &Input, is_alone: bool, most_steps: Option<u64>) -> Result<Reply> {
        self.deadline.check()?;
        let began = Instant::now();
        let kept = if is_alone { None } else { self.running.take() };
        let mut process = kept.map_or_else(|| self.start(), Ok)?;
        let word = if let [Datum::Text(word)] = &input.arguments()[..] { word.clone() } else { "none".into() };
        let numbers: String = input.numbers.iter().map(|number| format!(" {number}")).collect();
        process.send(&format!("{word} {}{numbers}", input.numbers.len()));
        let left = Duration::from_micros(most_steps.map_or(u64::MAX, |steps| steps / STEPS_A_MICROSECOND + 1));
        let mut printed = String::new();
        let got = match self.reply(
            &mut process,
            left.min(self.allowed * if input.is_large { 3 } else { 1 }),
            &mut printed,
        )? {
            Ok(told) => {
                if !is_alone {
                    self.running = Some(process);
                }
                self.understood(&told, input)?
            }
            Err(failure) => failure,
        };
        if matches!(got, Got::GaveOut(_)) {
            self.allowed = (self.allowed / 2).max(TO_ANSWER[1]);
        }
        Ok(Reply { got, steps: began.elapsed().as_micros() as u64 * STEPS_A_MICROSECOND, printed })
    }
}
