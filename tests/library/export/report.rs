use std::{path::Path, process::Command};

use tongval::{Analysis, distance::Method, document::examples, export::report, input::SourceFile, settings::Choice};

use super::{awkward, simulated, text};
use crate::support::{analysis, typed};

fn between<'a>(html: &'a str, start: &str, end: &str) -> &'a str {
    html.split_once(start).unwrap().1.split_once(end).unwrap().0
}

#[test]
fn the_report_is_whole_and_its_names_stay_text() {
    let html = text(&awkward(&[("title", "<i>Title</i>"), ("leave-out", "Ede:2"), ("bootstrap", "10")]), "report");
    assert_eq!(html.matches("<figure><svg ").count(), report::FIGURES.len());
    assert!(!html.contains("<b>") && !html.contains("<i>") && html.contains("&lt;b&gt;x&lt;/b&gt;"));
    let methods = between(&html, "<h2>Methods</h2>", "</p>");
    for stated in ["7 sites on 4 items", "Ward 1963", "10 resamplings", "we left out Ede:2."] {
        assert!(methods.contains(stated), "{stated} in {methods}");
    }
    assert!(html.contains("Ward, J. H. (1963)") && !html.contains("Goebl") && !html.contains("simulated"));
    // As sha256sum prints it.
    assert!(html.contains("b5b1214966055ede6a171441fbb0eb9acc93c6f306140471705ea848e678987e  awkward.tsv"));
}

#[test]
fn the_methods_say_that_similarities_were_converted() {
    let matrix = "→A→B→C⏎A→100→80→60⏎B→80→100→70⏎C→60→70→100";
    assert!(text(&typed(matrix, &[]), "report").contains("The matrix held similarities"));
    assert!(!text(&Analysis::new(examples::table_4()), "report").contains("The matrix held similarities"));
}

#[test]
fn the_methods_say_in_words_what_was_changed() {
    let changes = [
        ("method", "1997-3", "added for tones"),
        ("correct", "B::a::mu²¹", "One entry was corrected"),
        ("reference", "D", "D for reference only"),
        ("item-coverage", "50", "fewer than 50% of the sites"),
        ("map-symbol", "u=o", "⟨u⟩ as [o]"),
        ("missing-mark", "xx", "only xx counted as missing"),
        ("length-marks", "false", "Length marks were ignored"),
        ("place", "A=52,5", "1 site were set by hand"),
    ];
    let settings = changes.map(|(name, value, _)| (name, value));
    let html = text(&typed("site→a⏎A→mɑ⁵⁵⏎B→mɑ²¹⏎C→mɑ³³⏎D→mi³³", &settings), "report");
    let methods = between(&html, "<h2>Methods</h2>", "</p>");
    changes.iter().for_each(|(_, _, words)| assert!(methods.contains(words), "{words} in {methods}"));
    assert!(!methods.contains("--"), "{methods}");
}

#[test]
fn each_method_is_described_in_its_own_words() {
    let describe = |method: Method| {
        let html =
            text(&typed("site→a→b⏎A→pa→ku⏎B→pi→ki⏎C→ba→ku", &[("method", method.name()), ("sites", "rows")]), "report");
        between(&html, "<h2>Methods</h2>", "</p>").to_owned()
    };
    let paragraphs: std::collections::BTreeSet<_> = Method::self_contained().map(describe).collect();
    assert_eq!(paragraphs.len(), Method::self_contained().count());
}

#[test]
fn the_effect_of_a_column_is_reported_once_it_is_chosen() {
    let html = text(&simulated(&[("factor", "group")]), "report");
    assert!(html.contains("difference in “group”") && html.contains("p, against other regions (group)"));
    assert!(!text(&simulated(&[]), "report").contains("against chance"));
}

#[test]
fn the_table_of_settings_has_those_that_were_in_force() {
    let html = text(&Analysis::new(examples::categories()), "report");
    let settings = between(&html, "Every setting", "</details>");
    assert!(settings.contains(">binary<") && !settings.contains(">diacritics<") && !settings.contains(">encoding<"));
    assert!(text(&simulated(&[]), "report").contains(">diacritics<"));
}

#[test]
fn the_methods_name_empty_items_and_the_grid_of_the_coordinates() {
    let table = "site→x→y→a→b→c⏎A→155000→463000→pɑ→kə→⏎B→165000→473000→pi→kɪ→⏎C→175000→453000→bɑ→kə→";
    let html = text(&typed(table, &[("crs", "rd"), ("column", "c=form")]), "report");
    let methods = between(&html, "<h2>Methods</h2>", "</p>");
    assert!(
        methods.contains("response to 1 of the items") && methods.contains("converted to degrees from"),
        "{methods}"
    );
}

#[test]
fn the_maps_of_an_item_are_reported_once_it_is_chosen() {
    let analysis = Analysis::new(examples::categories());
    let plain = text(&analysis, "report");
    let chosen = text(&analysis.variation(|document| assert!(document.add("item", "potato"))), "report");
    assert_eq!(chosen.matches("<figure>").count(), plain.matches("<figure>").count() + 2);
    assert!(chosen.contains("8 nearest neighbours. The two-sided") && chosen.contains("Ord, J. K."));
    assert!(!plain.contains("Getis"));
}

#[test]
fn simulated_data_is_announced() {
    assert!(text(&simulated(&[]), "report").contains("The data in this report is simulated."));
}

/// Runs the report's commands in a folder.
#[cfg(all(unix, feature = "cli"))]
fn assert_reproduced(analysis: &Analysis, folder: &Path) {
    let html = text(analysis, "report");
    let commands = quick_xml::escape::unescape(between(&html, r#"<pre id="commands">"#, "</pre>")).unwrap();
    let script = format!("set -e; tongval() {{ \"$PROGRAM\" \"$@\"; }}\n{commands}");
    let mut shell = Command::new("sh");
    shell.current_dir(folder).env("PROGRAM", env!("CARGO_BIN_EXE_tongval"));
    let output = shell.args(["-c", &script]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let groups = tongval::table::named("groups").unwrap();
    let groups = pollster::block_on(tongval::export::table::listing(analysis, groups, Default::default())).unwrap();
    let expected = text(analysis, "distances") + &text(analysis, "newick") + str::from_utf8(&groups).unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().starts_with(&expected), "{commands}");
}

#[test]
#[cfg(all(unix, feature = "cli"))]
fn the_commands_give_the_same_numbers_for_files_examples_and_pasted_text() {
    let settings = [
        ("leave-out", "'t Veld (oud)"),
        ("leave-out", "<b>x</b>"),
        ("method", "vc"),
        ("stress", "true"),
        ("count", "2"),
    ];
    assert_reproduced(&awkward(&settings), &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"));

    let folder = tempfile::tempdir().unwrap();
    for mut example in [examples::table_4(), examples::simulated()] {
        // The examples open with another number of groups than other data.
        example.clustering = Default::default();
        example.edits.leave_out.push("Nes".into());
        assert_reproduced(&Analysis::new(example), folder.path());
    }

    let pasted = SourceFile::new("Pasted text", "site\ta\tb\nA\tpa\tku\nB\tpi\tki\nC\tbə\tku\n");
    let pasted = analysis([pasted], &[("count", "2")]);
    std::fs::write(folder.path().join("Pasted text-analysis.tongval"), text(&pasted, "project")).unwrap();
    assert_reproduced(&pasted, folder.path());
}
