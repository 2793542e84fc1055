//! Files' bytes as text, held to the standard library's encoders.

mod support;

use ninefold::Sudoku;
use ninefold::text;
use proptest::prelude::*;

const PUZZLE: &str =
    ".983..7.2...7.9.5...7.8....36.8.....1.29.64.3.....2.61....6.9...2.1.8...5.9..718.";

fn latin1(text: &str) -> Vec<u8> {
    text.chars().map(|c| u8::try_from(c).unwrap()).collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn puzzles_in(bytes: &[u8]) -> Vec<String> {
    Sudoku::read_all(bytes).unwrap().iter().map(Sudoku::to_string).collect()
}

#[test]
fn windows_signs_are_read_and_the_guess_is_owned_up_to() {
    let read = text::read(b"Zo\xeb isn\x92t \x93it\x94 \x96 \x80").unwrap();
    assert_eq!((&*read.text, read.assumed), ("Zoë isn’t “it” – €", Some("Windows-1252")));
}

/// Statistical detectors take the first for Cyrillic, and look at too little for the second.
#[test]
fn a_list_may_turn_to_latin_1_anywhere_and_back() {
    let dotted = PUZZLE.replace('.', "·") + "\n";
    assert_eq!(puzzles_in(&latin1(&dotted)), [PUZZLE]);
    let ascii = format!("{PUZZLE}\n").repeat(3000);
    let joined = [ascii.as_bytes(), &latin1(&dotted), dotted.as_bytes()].concat();
    assert_eq!(puzzles_in(&joined), [PUZZLE; 3002]);
}

#[test]
fn files_of_other_kinds_are_named_with_what_to_do() {
    let zip = |name: &str| [b"PK\x03\x04\x14\0\0\0\x08\0", &[0; 20][..], name.as_bytes()].concat();
    for (start, kind, advice) in [
        (zip("xl/workbook.xml"), "a workbook (.xlsx)", "as CSV"),
        (zip("word/document.xml"), "a document (.docx)", "plain text"),
        (zip("puzzles.txt"), "a zip archive", "unpack"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0".into(), "an Office workbook", "as CSV"),
        (b"\x1f\x8b\x08\0".into(), "an archive (.gz)", "unpack"),
        (b"%PDF-1.4\n".into(), "a PDF", "copy and paste"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".into(), "a picture (.png)", "type out"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF".into(), "a picture (.jpg)", "type out"),
        (b"\0asm\x01\0\0\0".into(), "a binary file (.wasm)", "a text file"),
    ] {
        let file = [&start[..], b"\n", PUZZLE.as_bytes()].concat();
        let message = Sudoku::read_all(&file).unwrap_err().to_string();
        assert!(message.starts_with(&format!("this is {kind}")), "{message}");
        assert!(message.contains(advice), "{message}");
        assert_eq!(text::read(&file).err().unwrap().to_string(), message);
    }
}

#[test]
fn a_text_that_starts_like_a_signature_is_text() {
    for title in [
        "BMW owners",
        "MZ 1",
        "ID3",
        "GIFT",
        "%PDF puzzles",
        "<html>",
        "<?xml ?>",
        "#!/bin/sh",
        "{\\rtf1",
    ] {
        assert_eq!(puzzles_in(format!("{title}\n{PUZZLE}").as_bytes()), [PUZZLE]);
    }
}

proptest! {
    #![proptest_config(support::seeded(500))]

    #[test]
    fn any_text_comes_back_from_every_unicode_encoding(text in "[ -~]\\PC{0,40}") {
        let marked = format!("\u{feff}{text}");
        for form in [&text, &marked] {
            for bytes in [form.clone().into(), utf16(form, u16::to_le_bytes), utf16(form, u16::to_be_bytes)] {
                let read = text::read(&bytes).unwrap();
                prop_assert_eq!((&read.text, read.assumed), (&text, None));
            }
        }
    }
}
