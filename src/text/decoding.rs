//! Bytes become text here and nowhere else: as UTF-8, or as UTF-16 with its byte order mark.

use crate::error::{Result, bad_input};
use encoding_rs::DecoderResult;

/// Stands for bytes that do not decode. No text has it of its own.
const NO_TEXT: char = '\0';

/// Decodes a stream piece by piece.
pub struct Decoder(encoding_rs::Decoder);

impl Decoder {
    pub fn new() -> Self {
        Self(encoding_rs::UTF_8.new_decoder())
    }

    /// Each line of the result must pass [`check_is_text`].
    pub fn decode(&mut self, mut bytes: &[u8], is_last: bool) -> String {
        let mut text = String::new();
        loop {
            text.reserve(bytes.len() + 4);
            let (result, read) = self.0.decode_to_string_without_replacement(bytes, &mut text, is_last);
            bytes = &bytes[read..];
            match result {
                DecoderResult::InputEmpty => return text,
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(..) => text.push(NO_TEXT),
            }
        }
    }
}

pub fn check_is_text(line: &str) -> Result<()> {
    if line.contains(NO_TEXT) {
        return Err(bad_input!(
            "This is not text in UTF-8. Save the file as UTF-8: in Notepad, choose it under Encoding in Save as; \
             in VS Code, use Save with Encoding; in a spreadsheet, save as CSV UTF-8."
        ));
    }
    Ok(())
}

/// The text of a whole file, with `\n` line ends.
pub fn decoded(bytes: &[u8]) -> Result<String> {
    let text = Decoder::new().decode(bytes, true).replace("\r\n", "\n").replace('\r', "\n");
    for (number, line) in (1..).zip(text.lines()) {
        check_is_text(line).map_err(|fault| fault.at(format_args!("line {number}")))?;
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "nim 7\r\nnim 8\r# misère 🎲 \u{fffd}\n";

    fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(to_bytes).collect()
    }

    #[test]
    fn utf8_and_marked_utf16_are_read_whole_or_a_byte_at_a_time() {
        let marked = format!("\u{feff}{TEXT}");
        for bytes in
            [TEXT.into(), marked.clone().into(), utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes)]
        {
            assert_eq!(decoded(&bytes).unwrap(), "nim 7\nnim 8\n# misère 🎲 \u{fffd}\n");
            let mut decoder = Decoder::new();
            let pieces: String = bytes.chunks(1).map(|byte| decoder.decode(byte, false)).collect();
            assert_eq!(pieces, TEXT);
        }
    }

    #[test]
    fn anything_else_is_refused_with_its_line() {
        let cut_short = [utf16("\u{feff}a\nb", u16::to_le_bytes), vec![b'c']].concat();
        let half_a_pair = [utf16("\u{feff}a\r\n\r\n", u16::to_be_bytes), vec![0xD8, 0, 0, b'x']].concat();
        for (bytes, line) in [
            (b"a\r\nb\rmis\xe8re\n\xe8".to_vec(), 3),
            (b"\xef\xbb\xbfa\n\xc3\xa9 \x92".to_vec(), 2),
            (b"a\n\xc3".to_vec(), 2),
            (encoding_rs::WINDOWS_1251.encode("a\n# Игра").0.into(), 2),
            (utf16("nim 7", u16::to_le_bytes), 1),
            (b"\xff\xfe\0\0a\0\0\0".to_vec(), 1),
            (b"PK\x03\x04\0\0".to_vec(), 1),
            (cut_short, 2),
            (half_a_pair, 3),
        ] {
            let refusal = decoded(&bytes).unwrap_err().to_string();
            assert!(refusal.starts_with(&format!("line {line}: ")) && refusal.contains("Save the file as UTF-8"));
        }
    }
}
