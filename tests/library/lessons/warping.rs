//! The lesson on warping.

use pollster::block_on;
use tongval::{
    Analysis,
    analysis::Query,
    document::examples,
    figure::{FigureName, Frame},
    lessons::{CompareLetters, LetterComparison},
    table::{Cell, TableName},
};

use super::with;

fn lesson(first: &str, second: &str) -> Analysis {
    with(examples::table_4(), &[("first-sounds", first), ("second-sounds", second)])
}

fn comparison(first: &str, second: &str) -> LetterComparison {
    block_on(CompareLetters.answer(&lesson(first, second))).unwrap()
}

#[test]
fn holding_a_sound_costs_levenshtein_and_is_free_under_warping() {
    let results = |first, second| comparison(first, second).tables.map(|table| table.result);
    assert_eq!(results("man", "mmaaan"), ["3 / (3 + 6) = 0.33", "0 / (3 + 6) = 0.00"]);
    assert_eq!(results("maan", "mmaaaon"), ["3 / (4 + 7) = 0.27", "1 / (4 + 7) = 0.09"]);
    assert_eq!(results("man", "min"), ["2 / (3 + 3) = 0.33", "2 / (3 + 3) = 0.33"]);
}

#[test]
fn each_inner_cell_is_the_least_of_its_three_sums() {
    for table in comparison("salmon", "ssoumm").tables {
        for cell in table.cells[1..].iter().flat_map(|row| &row[1..]) {
            let total = |sum: &(String, bool)| sum.0.rsplit(' ').next().unwrap().parse().unwrap_or(f64::INFINITY);
            let least = cell.sums.iter().map(total).fold(f64::INFINITY, f64::min);
            assert_eq!(cell.value.parse(), Ok(least));
            assert!(cell.sums.iter().all(|sum| sum.1 == (total(sum) == least)));
        }
    }
}

#[test]
fn the_simulated_voice_is_nearer_to_itself_slowed_down_than_to_another_word() {
    let distance = |second| {
        let table = block_on(TableName::LessonWarping.make(&lesson("sami", second))).unwrap();
        table.rows.iter().map(|row| if let Cell::Number(part) = row[4] { part } else { f64::NAN }).sum::<f64>()
    };
    assert_eq!(distance("sami"), 0.0);
    assert!(2.0 * distance("ssaammii") < distance("sumo"), "{} {}", distance("ssaammii"), distance("sumo"));
}

#[test]
fn words_that_cannot_be_shown_or_said_are_explained() {
    let refusal = block_on(CompareLetters.answer(&lesson("", "man"))).unwrap_err();
    assert_eq!(refusal.to_string(), "Type two words of 1 to 12 letters.");
    assert_eq!(comparison("Kät ɛ", "cat").tables[0].cells.len(), 5);
    let refusal = block_on(FigureName::LessonWarping.scene(&lesson("kat", "man"), Frame::new(600.0, 400.0)));
    assert!(refusal.unwrap_err().to_string().contains("can only say"));
}
