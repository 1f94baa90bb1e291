use crate::catalog;
use crate::game::Spec;
use std::io::{self, Write};

/// Each game as a line that can be run, with its title and its rule below.
pub fn list(out: &mut dyn Write) -> io::Result<()> {
    for kind in catalog::kinds().iter().chain(catalog::shipped()) {
        let example = Spec::first_example(kind);
        let given = example.params().filter(|(_, setting)| !setting.to_string().is_empty());
        let settings: Vec<String> = given.map(|(param, setting)| format!("{}={setting}", param.key)).collect();
        writeln!(out, "{} {}\n    {}: {}", kind.name, settings.join(" "), kind.title, kind.summary)?;
    }
    Ok(())
}
