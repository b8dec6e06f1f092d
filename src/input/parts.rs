//! Splitting and joining text. The standard ways add nearly 2 KB to the download.

/// The text before the first `mark`, and after it.
///
/// ```
/// use combat_odds::input::split_once;
/// assert_eq!(split_once("½ to 2 to 3", "to"), Some(("½ ", " 2 to 3")));
/// assert_eq!(split_once("t o", "to"), None);
/// ```
pub fn split_once<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    (0..text.len()).filter(|&at| text.as_bytes().get(at) == mark.as_bytes().first()).find_map(|at| {
        let (before, rest) = text.split_at_checked(at)?;
        Some((before, rest.strip_prefix(mark)?))
    })
}

/// The parts between the marks, which must not be empty.
///
/// ```
/// assert_eq!(combat_odds::input::split_all("||é|||b||", "||"), ["", "é", "|b", ""]);
/// ```
pub fn split_all<'a>(mut text: &'a str, mark: &str) -> Vec<&'a str> {
    let mut parts = Vec::new();
    while let Some((part, rest)) = split_once(text, mark) {
        parts.push(part);
        text = rest;
    }
    parts.push(text);
    parts
}

/// As collecting and then `join`.
///
/// ```
/// use combat_odds::input::Joined;
/// assert_eq!(["", "a", "b"].iter().joined(", "), ", a, b");
/// ```
pub trait Joined: Iterator<Item: AsRef<str>> + Sized {
    fn joined(self, between: &str) -> String {
        let (mut text, mut before) = (String::new(), "");
        for part in self {
            append(&mut text, before, part.as_ref());
            before = between;
        }
        text
    }
}

impl<T: Iterator<Item: AsRef<str>>> Joined for T {}

#[inline(never)]
fn append(text: &mut String, before: &str, part: &str) {
    text.push_str(before);
    text.push_str(part);
}
