//! Several answers, counts and gaps in a cell.

use pollster::block_on;
use tongval::{Analysis, analysis::categories::SameOrDifferent};

use super::{answered, cells};
use crate::support::typed;

/// One item, with a site for each cell.
fn of_cells(texts: &[&str], settings: &[(&str, &str)]) -> Analysis {
    let rows: Vec<String> = texts.iter().enumerate().map(|(site, text)| format!("S{site}→{text}")).collect();
    let settings = [&[("kind", "categories"), ("sites", "rows")], settings].concat();
    typed(&format!("site→q⏎{}", rows.join("⏎")), &settings)
}

#[test]
fn a_sign_separates_answers_where_the_other_cells_show_it() {
    for sign in ["/", " / ", " | ", "|", " ~ ", ", ", ";"] {
        let both = format!("loft{sign}attic");
        assert_eq!(cells(&of_cells(&["attic", &both, "loft"], &[])), "attic⏎attic / loft⏎loft", "{sign}");
    }
    for labels in [["yes", "yes, often", "no, never"], ["and/or", "s/he", "w/o"]] {
        assert_eq!(cells(&of_cells(&labels, &[])), labels.join("⏎"));
    }
    assert_eq!(cells(&of_cells(&["a", "b/a"], &[("answer-separator", "none")])), "a⏎b/a");
}

#[test]
fn the_usual_ways_to_write_a_count_agree() {
    for cell in [
        "attic / attic / loft / attic",
        "attic (3) / loft (1)",
        "attic (3), loft (1)",
        "attic(3x) / loft",
        "attic [n=3] / loft",
        "attic:3;loft:1",
        "attic=3 | loft=1",
        "attic*3 / loft",
        "attic x3 / loft",
        "3× attic / 1× loft",
        "3x attic / loft / cellar (0)",
    ] {
        assert_eq!(cells(&of_cells(&[cell, "loft"], &[])), "attic ×3 / loft⏎loft", "{cell}");
    }
    let shares = of_cells(&["attic 75% / loft 25%", "attic (0,25) / loft (0,75)"], &[]);
    assert_eq!(block_on(shares.matrix()).unwrap().get(0, 1), 0.5);
}

#[test]
fn a_sign_before_three_digits_parts_thousands_unless_the_counts_show_decimals() {
    for (first, distance) in [
        ("attic (1,200) / loft (400)", 0.25),
        ("attic (1.200) / loft (400)", 0.25),
        ("attic (1.200) / loft (0.400)", 0.25),
        ("attic (1.125) / loft (1.5)", 4.0 / 7.0),
        ("attic (33.333) / loft (16.667) / cellar (50)", 0.66667),
    ] {
        let found = block_on(of_cells(&[first, "attic (7)"], &[]).matrix()).unwrap().get(0, 1);
        assert!((found - distance).abs() < 1e-6, "{first}: {found}");
    }
}

#[test]
fn a_number_in_a_label_is_no_count() {
    assert_eq!(cells(&of_cells(&["type (1)", "type (2)", "other"], &[])), "type (1)⏎type (2)⏎other");
    assert_eq!(cells(&of_cells(&["a (1) / b", "b"], &[("cell-counts", "no")])), "a (1) / b⏎b");
}

#[test]
fn a_dash_is_an_answer_only_beside_a_plus() {
    assert_eq!(cells(&of_cells(&["+", "-", "−", "+/-", "?"], &[])), "+⏎-⏎-⏎+ / -⏎");
    assert_eq!(cells(&of_cells(&["a", "-", "n/a", "NA", "b / n/a"], &[])), "a⏎⏎⏎⏎b");
    let judgements = of_cells(&["ok", "*", "ok"], &[]);
    let found = block_on(judgements.findings()).unwrap();
    let gap = found.iter().find(|group| group.kind.name == "no-answer").unwrap();
    assert_eq!(cells(&judgements.variation(|document| document.apply(&gap.findings[0].remedies[0]))), "ok⏎*⏎ok");
}

#[test]
fn labels_that_differ_in_case_or_spacing_are_a_question() {
    let analysis = of_cells(&["fat cake", "Fat cake", "fatcake", "fat cake", "cruller"], &[]);
    assert!(block_on(analysis.matrix()).unwrap_err().cause::<SameOrDifferent>().is_some());
    assert_eq!(cells(&answered(&analysis, 0)), "fat cake⏎fat cake⏎fat cake⏎fat cake⏎cruller");
    assert_eq!(cells(&answered(&analysis, 1)), "fat cake⏎Fat cake⏎fatcake⏎fat cake⏎cruller");
    let with_reference =
        of_cells(&["cruller", "cruller", "Cruller"], &[("reference", "S2"), ("similar-labels", "same")]);
    assert_eq!(block_on(with_reference.distances_from(2)).unwrap(), [Some(0.0); 2]);
    assert_eq!(cells(&of_cells(&["n\u{fc}me", "nu\u{308}me"], &[])), "nüme⏎nüme");
}

#[test]
fn an_answer_with_a_note_is_pointed_out_beside_the_same_without() {
    let analysis = of_cells(&["spud", "spud (rare)", "type (a)", "type (b)"], &[]);
    let found = block_on(analysis.findings()).unwrap();
    let notes = found.iter().find(|group| group.kind.name == "answer-with-note").unwrap();
    assert_eq!(notes.findings.iter().map(|finding| finding.heading()).collect::<Vec<_>>(), ["spud (rare)"]);
}
