//! Files that are not text, named for what they are.

use infer::MatcherType;
use thiserror::Error;

#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("this is {kind}, not plain text; {advice}")]
pub struct NotText {
    pub kind: String,
    advice: &'static str,
}

const SAVE_SHEET: &str = "save the sheet as CSV, or copy and paste its cells";
const SAVE_TEXT: &str = "save it as CSV or plain text, or copy and paste from it";

/// `start` is the first part of a file. A few kilobytes are enough.
pub fn refuse_other_kinds(start: &[u8]) -> Result<(), NotText> {
    // Some signatures are only letters, as "BM" is, with which a text may start too.
    let is_binary = start.iter().any(|&byte| byte < b'\t');
    let Some(found) = infer::get(start).filter(|_| is_binary || start.starts_with(b"%PDF-")) else {
        return Ok(());
    };
    let named = |kind: &str| format!("{kind} (.{})", found.extension());
    let (kind, advice) = match (found.matcher_type(), found.extension()) {
        (MatcherType::Text, _) | (_, "rtf") => return Ok(()),
        (_, "pdf") => ("a PDF".into(), "copy and paste from it, or type out what it shows"),
        (_, "xlsx" | "ods") => (named("a workbook"), SAVE_SHEET),
        // These share one signature.
        (_, "doc" | "xls" | "ppt") => ("an Office workbook or document".into(), SAVE_TEXT),
        (MatcherType::Doc | MatcherType::Book, _) => (named("a document"), SAVE_TEXT),
        // Office files are zips too, and not every program starts one in the way that shows it.
        (_, "zip") => (
            "a zip archive, workbook or document".into(),
            "unpack an archive, or save the others as CSV or plain text",
        ),
        (MatcherType::Archive, "tar" | "gz" | "bz2" | "xz" | "zst" | "7z" | "rar" | "lz" | "Z") => {
            (named("an archive"), "unpack it first")
        }
        (MatcherType::Image, _) => (named("a picture"), "type out what it shows"),
        _ => (named("a binary file"), "choose a text file"),
    };
    Err(NotText { kind, advice })
}
