//! The marks in a lesson's text: `**bold**`, code between backticks, and powers such as `2^n` or `2^{n-1}`.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub is_bold: bool,
    pub is_code: bool,
    pub is_raised: bool,
}

/// Pieces of text, each in one style.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marked(pub Vec<(String, Style)>);

impl Marked {
    pub fn plain(text: &str) -> Self {
        Self(vec![(text.into(), Style::default())])
    }

    /// A mark that is not closed stays as it is.
    pub fn read(text: &str) -> Self {
        let mut marked = Self::default();
        marked.add(text, Style::default());
        marked
    }

    fn add(&mut self, mut rest: &str, style: Style) {
        let between = |text: &str, open: &str, close: &str| {
            let (inside, _) = text.strip_prefix(open)?.split_once(close).filter(|(inside, _)| !inside.is_empty())?;
            Some(open.len()..open.len() + inside.len())
        };
        while let Some(first) = rest.chars().next() {
            let has_base = self.0.last().is_some_and(|(text, _)| !text.ends_with(char::is_whitespace));
            let word = rest[first.len_utf8()..].chars().take_while(char::is_ascii_alphanumeric).count();
            let taken = if let Some(code) = between(rest, "`", "`") {
                self.push(&rest[code.clone()], Style { is_code: true, ..style });
                code.end + 1
            } else if let Some(bold) = between(rest, "**", "**") {
                self.add(&rest[bold.clone()], Style { is_bold: true, ..style });
                bold.end + 2
            } else if has_base && let Some(power) = between(rest, "^{", "}") {
                self.push(&rest[power.clone()], Style { is_raised: true, ..style });
                power.end + 1
            } else if first == '^' && has_base && word > 0 {
                self.push(&rest[1..=word], Style { is_raised: true, ..style });
                word + 1
            } else {
                self.push(&rest[..first.len_utf8()], style);
                first.len_utf8()
            };
            rest = &rest[taken..];
        }
    }

    fn push(&mut self, text: &str, style: Style) {
        match self.0.last_mut() {
            Some((last, own)) if *own == style => last.push_str(text),
            _ => self.0.push((text.into(), style)),
        }
    }
}

/// Without styles; a power keeps its sign.
impl std::fmt::Display for Marked {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.iter().try_for_each(|(text, style)| match style.is_raised {
            true if text.chars().all(char::is_alphanumeric) => write!(formatter, "^{text}"),
            true => write!(formatter, "^({text})"),
            false => write!(formatter, "{text}"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_are_read_and_stray_ones_stay() {
        let pieces = Marked::read("**2^n** of `a ^ **b**`, 2^{n-1}; x ^ y ** z`").0;
        let told: Vec<_> =
            pieces.iter().map(|(text, style)| (text.as_str(), style.is_bold, style.is_code, style.is_raised)).collect();
        let expected = [
            ("2", true, false, false),
            ("n", true, false, true),
            (" of ", false, false, false),
            ("a ^ **b**", false, true, false),
            (", 2", false, false, false),
            ("n-1", false, false, true),
            ("; x ^ y ** z`", false, false, false),
        ];
        assert_eq!(told, expected);
    }
}
