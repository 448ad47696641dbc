//! Tests of numbers as a kind of data, of graded maps and of hot spots.

mod distances;
mod hot_spots;
mod maps;
mod measured;
mod reading;
mod tagged_texts;

use pollster::block_on;
use tongval::{Analysis, input::SourceFile};

use crate::support::analysis;

/// Files in which `→` is a tab and `⏎` ends a row.
fn given(tables: &[&str], settings: &[(&str, &str)]) -> Analysis {
    let file = |(table, number): (&&str, usize)| {
        SourceFile::new(format!("{number}.txt"), table.replace('→', "\t").replace('⏎', "\n"))
    };
    analysis(tables.iter().zip(1..).map(file), settings)
}

/// The numbers as they were read, as `item: value value; item: …`, with the items and the sites in the order of their
/// names. If they cannot be read, the message.
fn read_with(tables: &[&str], settings: &[(&str, &str)]) -> String {
    let numbers = block_on(given(tables, &[settings, &[("scale", "none")]].concat()).numbers());
    let line = |item: &tongval::distance::NumberItem| {
        let values: Vec<String> = item.values.iter().map(|value| ((value * 1e6).round() / 1e6).to_string()).collect();
        format!("{}: {}", item.name, values.join(" "))
    };
    numbers.map_or_else(|error| error.to_string(), |own| own.items().iter().map(line).collect::<Vec<_>>().join("; "))
}

fn read(table: &str) -> String {
    read_with(&[table], &[])
}
