use serde::Serialize;

/// How a game is solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Method {
    /// The quickest that applies.
    #[default]
    Auto,
    /// A theorem, or a period that has been proved.
    Formula,
    /// The table, filled from the bottom up.
    Table,
    /// A search from the top, with a memo.
    Memo,
}

impl Method {
    pub(crate) const ALL: [Self; 4] = [Self::Auto, Self::Formula, Self::Table, Self::Memo];

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Formula => "formula",
            Self::Table => "table",
            Self::Memo => "memo",
        }
    }
}
