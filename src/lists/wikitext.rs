//! The source of a wiki table, as rows of cells.

use super::rows::{MOST_COLUMNS, Row, tidied};
use crate::input::{split_all, split_once};

/// What a reader would see: the last part of each link and template, without pictures, tags or attributes.
fn plain(cell: &str) -> String {
    let (mut text, mut opened, mut rest) = (String::new(), Vec::new(), cell);
    while let Some(next) = rest.chars().next() {
        let mut used = next.len_utf8();
        let start = opened.last().copied().unwrap_or(0);
        let is_picture = || ["File:", "Image:"].iter().any(|kind| text[start..].starts_with(kind));
        match rest.as_bytes() {
            [b'[', b'[', ..] | [b'{', b'{', ..] => (used, _) = (2, opened.push(text.len())),
            [b']', b']', ..] | [b'}', b'}', ..] => {
                text.truncate(if is_picture() { start } else { text.len() });
                (used, _) = (2, opened.pop());
            }
            [b'|', ..] if !is_picture() => text.truncate(start),
            [b':', ..] if text[start..].eq_ignore_ascii_case("formatnum") => text.truncate(start),
            [b'\'', b'\'', ..] => used = rest.bytes().take_while(|byte| *byte == b'\'').count(),
            [b'<', b'r', b'e', b'f', ..] => break,
            [b'<', ..] => (used, _) = (rest.find('>').map_or(rest.len(), |end| end + 1), text.push(' ')),
            [b'&', ..] => {
                let (letter, length) = entity(rest).unwrap_or(('&', 1));
                (used, _) = (length, text.push(letter));
            }
            _ => text.push(next),
        }
        rest = &rest[used..];
    }
    tidied(&text)
}

/// The character that the text starts with the code of, and the length of the code.
fn entity(text: &str) -> Option<(char, usize)> {
    let end = text.bytes().take(10).position(|byte| byte == b';')?;
    let letter = match &text[1..end] {
        "amp" => '&',
        "nbsp" => ' ',
        code => char::from_u32(code.strip_prefix('#')?.parse().ok()?)?,
    };
    Some((letter, end + 1))
}

/// `None` if the text holds no wiki table.
pub fn split(text: &str, most: usize) -> Option<Vec<Row>> {
    let (mut rows, mut is_table, mut is_new_row) = (Vec::<Row>::new(), false, true);
    for (line, source) in (1..).zip(text.split('\n').map(str::trim_ascii)) {
        match source.as_bytes() {
            [b'{', b'|', ..] => (is_table, is_new_row) = (true, true),
            [b'|', b'-' | b'}' | b'+', ..] => is_new_row = true,
            [b'|' | b'!', ..] if is_table => {
                if std::mem::take(&mut is_new_row) {
                    if rows.len() == most {
                        break;
                    }
                    rows.push(Row { line, cells: Vec::new(), is_unclosed: false });
                }
                let mark = if source.starts_with('!') && split_once(source, "||").is_none() { "!!" } else { "||" };
                let cells = &mut rows.last_mut()?.cells;
                cells.extend(split_all(&source[1..], mark).into_iter().take(MOST_COLUMNS - cells.len()).map(plain));
            }
            _ => {}
        }
    }
    rows.retain(|row| !row.is_empty());
    is_table.then_some(rows)
}
