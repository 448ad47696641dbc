//! Which columns among percentages are measured.

use super::{read, read_with};

/// Invented percentages at six sites, after one more column. `sign` follows each number.
fn percentages_after(header: &str, cells: [u32; 6], sign: &str) -> String {
    let rows = [[5, 80, 33], [62, 10, 91], [48, 55, 0], [97, 21, 70], [12, 100, 45], [30, 64, 8]];
    let row = |site: usize| {
        let [a, b, c] = rows[site];
        format!("⏎S{site}→{}{sign}→{a}{sign}→{b}{sign}→{c}{sign}", cells[site])
    };
    format!("site→{header}→a→b→c{}", (0..6).map(row).collect::<String>())
}

#[test]
fn a_variable_is_not_set_aside_for_one_word_of_its_name() {
    let cells = [72, 3, 48, 63, 20, 95];
    for header in ["n-deletion", "onset cluster", "word order"] {
        assert!(read(&percentages_after(header, cells, "%")).contains(&format!("{header}: 0.72 0.03")), "{header}");
        assert!(read(&percentages_after(header, cells, "")).contains(&format!("the column “{header}”")), "{header}");
    }
    for header in ["n", "n speakers", "age at recording"] {
        assert!(read(&percentages_after(header, cells, "")).ends_with("; c: 33 91 0 70 45 8"), "{header}");
        assert_eq!(read(&percentages_after(header, cells, "")).matches(':').count(), 3, "{header}");
    }
}

#[test]
fn what_may_be_ages_among_percentages_is_a_question() {
    let table = percentages_after("wiek", [67, 71, 58, 80, 45, 62], "");
    assert!(read(&table).contains("the column “wiek”"), "{}", read(&table));
    assert!(read_with(&[&table], &[("column", "wiek=attribute")]).ends_with("c: 33 91 0 70 45 8"));
    assert!(read(&percentages_after("d", [67, 71, 8, 80, 45, 62], "")).ends_with("d: 67 71 8 80 45 62"));
}

#[test]
fn ages_in_a_later_column_are_a_question_among_decimals() {
    let table = |cells: [u32; 6]| {
        let rows = [[5, 80, 33], [62, 10, 91], [48, 55, 0], [97, 21, 70], [12, 99, 45], [30, 64, 8]];
        let row = |site: usize| {
            let [a, b, c] = rows[site];
            format!("⏎S{site}→{a}.5→{b}.2→{}→{c}.7", cells[site])
        };
        format!("site→a→b→wiek→c{}", (0..6).map(row).collect::<String>())
    };
    assert!(read(&table([67, 71, 58, 80, 45, 62])).contains("the column “wiek”"));
    assert!(read(&table([65, 70, 55, 80, 45, 60])).ends_with("wiek: 65 70 55 80 45 60"));
}
