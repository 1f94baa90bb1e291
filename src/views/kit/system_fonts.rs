//! The system's fonts, for the letters that the app's own lack. They are looked through only once such a letter is met.

use eframe::egui::epaint::text::{FallbackRequest, FontData, FontInsert, FontPriority, InsertFontFamily};
use resvg::usvg::fontdb::{Database, FaceInfo, Style};
use skrifa::MetadataProvider;
use std::sync::{LazyLock, Mutex, PoisonError};

#[derive(Clone, Copy)]
pub struct Face {
    pub file: &'static [u8],
    /// Its place in a file of several.
    pub index: u32,
}

/// They stay for as long as the program runs.
static FOUND: Mutex<Vec<(String, Face)>> = Mutex::new(Vec::new());

fn has_letter(file: &[u8], index: u32, letter: char) -> bool {
    skrifa::FontRef::from_index(file, index).is_ok_and(|font| font.charmap().map(letter).is_some())
}

impl Face {
    pub fn has(self, letter: char) -> bool {
        has_letter(self.file, self.index, letter)
    }
}

/// Those that some text has needed so far.
pub fn in_use() -> Vec<Face> {
    FOUND.lock().unwrap_or_else(PoisonError::into_inner).iter().map(|&(_, face)| face).collect()
}

fn search(letter: char) -> Option<(String, Face)> {
    static INSTALLED: LazyLock<Database> = LazyLock::new(|| {
        let mut fonts = Database::new();
        fonts.load_system_fonts();
        fonts
    });
    let mut faces: Vec<&FaceInfo> = INSTALLED.faces().collect();
    // A font of last resort has a placeholder for every letter.
    faces.retain(|face| !face.post_script_name.contains("LastResort"));
    faces.sort_by_key(|face| {
        (
            face.style != Style::Normal,
            face.weight.0.abs_diff(400),
            face.monospaced,
            !face.post_script_name.contains("Sans"),
            &face.post_script_name,
        )
    });
    faces.into_iter().find_map(|face| {
        let kept =
            |file: &[u8], index| has_letter(file, index, letter).then(|| Face { file: file.to_vec().leak(), index });
        Some((face.post_script_name.clone(), INSTALLED.with_face_data(face.id, kept)??))
    })
}

/// egui asks this for what no font of its own has.
pub fn provide(request: &FallbackRequest<'_>) -> Option<FontInsert> {
    let letter = request.cluster.chars().next().filter(|letter| !letter.is_control())?;
    let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    if !found.iter().any(|(_, face)| face.has(letter)) {
        found.push(search(letter)?);
    }
    let (name, face) = found.iter().find(|(_, face)| face.has(letter))?;
    let family = InsertFontFamily { family: request.family.clone(), priority: FontPriority::Lowest };
    Some(FontInsert {
        name: name.clone(),
        data: FontData { index: face.index, ..FontData::from_static(face.file) },
        families: vec![family],
    })
}
