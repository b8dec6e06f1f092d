//! A table of figures.

use yew::prelude::*;

use super::hooked;
use crate::report::Table;
use crate::ui::{element, flag, table_parts, text, text_if_any, wrap};

const SHADES: [&str; 6] = ["shade-0", "shade-1", "shade-2", "shade-3", "shade-4", "shade-5"];

pub fn table(table: &Table) -> Html {
    let cell = |row: usize, column: usize, content: &String| {
        if column == 0 {
            return element("th", &[("scope", "row")], vec![content.into()]);
        }
        let shade =
            table.shade_up_to.zip(content.parse::<u32>().ok()).map(|(most, value)| (5 * value).div_ceil(most.max(1)));
        let class = shade.and_then(|shade| SHADES.get(shade as usize).copied());
        let is_own = table.own_cell == Some((row, column));
        let content = table
            .result_keys
            .get(row)
            .filter(|_| column == 1)
            .map_or_else(|| content.into(), |key| hooked(key, content));
        element("td", &[("class", class.unwrap_or_default()), ("aria-current", flag(is_own))], vec![content])
    };
    let row = |(row, cells): (usize, &Vec<String>)| {
        wrap("tr", "", cells.iter().enumerate().map(|(column, content)| cell(row, column, content)).collect())
    };
    let header = table.header.iter().map(|heading| text("th", "", heading)).collect();
    let class = if table.is_prose {
        "prose"
    } else if table.shade_up_to.is_some() {
        "grid"
    } else {
        ""
    };
    let rows = table.rows.iter().enumerate().map(row).collect();
    wrap("table", class, vec![text_if_any("caption", "", table.title), table_parts(header, rows)])
}
