//! A table as wikitext, Markdown or CSV.

use super::escaped;
use crate::input::Joined;
use crate::report::Table;

fn line(cells: &[String], cell: fn(&str) -> String, [start, between, end]: [&str; 3]) -> String {
    [start, &cells.iter().map(|text| cell(text)).joined(between), end].concat()
}

pub fn wikitext(table: &Table) -> String {
    let mut text = line(&table.header, escaped, ["{| class=\"wikitable sortable\"\n! ", " !! ", "\n"]);
    table.rows.iter().for_each(|row| text += &line(row, escaped, ["|-\n| ", " || ", "\n"]));
    text + "|}\n"
}

pub fn markdown(table: &Table) -> String {
    const MARKS: [&str; 3] = ["| ", " | ", " |\n"];
    let mut text = line(&table.header, escaped, MARKS) + &line(&table.header, |_| "---".into(), MARKS);
    table.rows.iter().for_each(|row| text += &line(row, escaped, MARKS));
    text
}

/// Quotes every cell, so that a spreadsheet that splits at semicolons cannot find a formula inside one.
fn csv_cell(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    [if is_formula { "\"'" } else { "\"" }, &text.split('"').joined("\"\""), "\""].concat()
}

/// The byte order mark makes Excel read it as UTF-8.
pub fn csv(table: &Table) -> String {
    let mut text = "\u{feff}".to_owned();
    [&table.header].into_iter().chain(&table.rows).for_each(|row| text += &line(row, csv_cell, ["", ",", "\r\n"]));
    text
}
