//! From the bytes of a saved file to UTF-8 with `\n`.

use std::fs;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::line_at;
use crate::error::{At, Error, Result};

/// The limit on a source, a statement, a page or a settings file.
pub const MAX_TEXT_BYTES: u64 = 16 << 20;

/// Reads a regular file of at most `limit` bytes.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let metadata = fs::metadata(path).at(path)?;
    if !metadata.is_file() {
        let error = Error::new(t!("core.not-a-file")).help(t!("core.not-found-help"));
        return Err(error.in_file(path));
    }
    if metadata.len() > limit {
        let error = Error::new(t!("core.too-big", mib = limit >> 20));
        return Err(error.in_file(path).help(t!("core.too-big-help")));
    }
    fs::read(path).at(path)
}

pub fn read_text(path: &Path) -> Result<String> {
    decode(&read_bytes(path, MAX_TEXT_BYTES)?).map_err(|error| error.in_file(path))
}

/// Decodes UTF-8, UTF-16 or CP949, drops a BOM, and turns every line end into `\n`.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let (text, _, is_broken) = encoding_of(bytes).decode(bytes);
    if is_broken {
        let line = line_at(bytes, Encoding::utf8_valid_up_to(bytes));
        let error = Error::new(t!("core.encoding")).at_line(line);
        return Err(error.help(t!("core.encoding-help")));
    }
    Ok(tidy(&text))
}

/// As [`decode`], with a stand-in for each broken byte.
pub fn decode_lossy(bytes: &[u8]) -> String {
    tidy(&encoding_of(bytes).decode(bytes).0)
}

/// A text with the line ends, BOM and CP949 of the file that it replaces, so that the editor
/// which saved that file still reads it. What CP949 cannot hold is UTF-8, and so is UTF-16.
pub fn encode_like(old: &[u8], text: &str) -> Vec<u8> {
    let (before, encoding, _) = encoding_of(old).decode(old);
    let line_end = if before.contains("\r\n") {
        "\r\n"
    } else {
        "\n"
    };
    let text = tidy(text).replace('\n', line_end);
    let (korean, _, is_lossy) = EUC_KR.encode(&text);
    // A few Korean letters alone may not be recognised as CP949 again.
    if encoding == EUC_KR && !is_lossy && encoding_of(&korean) == EUC_KR {
        return korean.into_owned();
    }
    let mark = Encoding::for_bom(old).map_or("", |_| "\u{feff}");
    [mark, &text].concat().into_bytes()
}

/// The encoding of a text that has no BOM.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let guess = || {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(Some(b"kr"), Utf8Detection::Allow)
    };
    // `EUC_KR` is the web's name for CP949. Any other guess is likelier to be damaged UTF-8.
    let is_cp949 = || str::from_utf8(bytes).is_err() && guess() == EUC_KR;
    unmarked_utf16(bytes).unwrap_or_else(|| if is_cp949() { EUC_KR } else { UTF_8 })
}

fn tidy(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}');
    if !text.contains('\r') {
        return text.to_owned();
    }
    // `\r\r\n` is what a text-mode write on Windows makes of `\r\n`.
    let unified = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    unified.replace('\r', "\n")
}

/// UTF-16 without a BOM shows in the zero byte beside each ASCII character.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    if !bytes.len().is_multiple_of(2) {
        return None;
    }
    let sample = &bytes[..bytes.len().min(4096)];
    let zeros = |side: usize| sample.chunks(2).filter(|unit| unit[side] == 0).count();
    let mostly = |side: usize| zeros(side) * 10 > sample.len() && zeros(side) > 4 * zeros(1 - side);
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find_map(|(side, encoding)| mostly(side).then_some(encoding))
}
