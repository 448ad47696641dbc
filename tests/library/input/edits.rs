//! Corrections, leaving out, and the report of findings.

use tongval::{
    analysis::Query,
    export::table::tsv,
    input::{Rename, is_date},
    queries::{
        data::{CellDetail, NextFinding, Window},
        places::InexactMatches,
    },
};

use super::*;

fn table(analysis: &Analysis, name: &str) -> String {
    let table = block_on(tongval::table::named(name).unwrap().make(analysis)).unwrap();
    String::from_utf8(tsv(&table)).unwrap().replace('\t', "→").replace('\n', "⏎")
}

const FAULTY: (&str, &str) = ("a.tsv", "Title⏎site→a→b⏎A→pɑ→ki⏎Ede:2→bɑ→k§i⏎C→pɑ→k§i");

#[test]
fn a_correction_lies_over_the_file_and_clears_its_finding() {
    let analysis = given(&[FAULTY], &[("correct", "Ede%3A2::b::gi / xi"), ("correct", "c::B::")]);
    assert_eq!(written(&analysis), "→a→b⏎A→pɑ→ki⏎Ede:2→bɑ→gi / xi⏎C→pɑ→");
    assert_eq!(found(&analysis, "unknown-symbol"), [""; 0]);
    let detail = block_on(CellDetail([1, 1]).answer(&analysis)).unwrap();
    assert_eq!((detail.original.as_deref(), detail.reading), (Some("k§i"), vec!["ɡ i".into(), "x i".into()]));
    let unedited = analysis.variation(|document| document.edits.correct.clear());
    assert!(Rc::ptr_eq(&block_on(analysis.original()).unwrap(), &dataset(&unedited)));
}

#[test]
fn an_edit_whose_target_is_gone_lies_inactive_until_it_returns() {
    let edits =
        [("correct", "D::b::pa"), ("leave-out", "E"), ("leave-out-item", "z"), ("rename", "F::G"), ("reference", "H")];
    let analysis = given(&[FAULTY], &edits);
    assert_eq!(block_on(analysis.active_sites()).unwrap().compared, 3);
    assert_eq!(inactive(&analysis).len(), 5);
    assert!(block_on(analysis.check_report()).unwrap().contains("--leave-out=E: There is no site named “E”."));
    let more = SourceFile::new("b", "site,b,z\nD,tɑ,mɪ\nE,dɑ,mɪ\nF,dɑ,nɪ\nH,tɑ,nɪ");
    let returned = analysis.variation(|document| document.files.push(more));
    assert_eq!(inactive(&returned), [""; 0]);
    assert_eq!(block_on(returned.active_sites()).unwrap().names, ["A", "C", "D", "Ede:2", "G", "H"]);
}

#[test]
fn findings_have_their_site_item_and_position() {
    let analysis = given(&[FAULTY], &[]);
    let rows = table(&analysis, "findings");
    assert!(rows.contains("→Ede:2→b→k§i→a.tsv→4→3⏎") && rows.contains("→C→b→k§i→a.tsv→5→3⏎"), "{rows}");
    let report = block_on(analysis.check_report()).unwrap();
    for part in
        ["wide table of transcriptions, 3 sites, 2 items", "SECTION SIGN", "Ede:2, b: k§i (a.tsv, row 4, column 3)"]
    {
        assert!(report.contains(part), "{report}");
    }
    let warning = block_on(analysis.warnings()).unwrap().remove(0);
    assert!(warning.contains("U+00A7") && warning.contains("Ede:2, b"), "{warning}");
    let cells = block_on(Window { sites: 0..9, items: 1..9 }.answer(&analysis)).unwrap();
    assert_eq!([0, 1, 2].map(|site| cells.get(site, 1).unwrap().has_problem), [false, true, true]);
    assert_eq!(
        [[1, 1], [2, 1]].map(|cell| block_on(NextFinding(cell).answer(&analysis)).unwrap()),
        [Some([2, 1]), Some([1, 1])]
    );
}

const GAPPY: (&str, &str) = ("a", "site→z→y→x→w⏎D→pɑ→ki→tu→so⏎C→pɑ→ki→tu→⏎B→bɑ→gi→du→-⏎A→bɑ→?→NA→");

#[test]
fn sites_and_items_are_left_out_by_name_and_by_coverage() {
    let active_sites = |settings| block_on(given(&[GAPPY], settings).active_sites()).unwrap();
    let by_name = active_sites(&[("leave-out", "b"), ("reference", "A"), ("leave-out-item", "y")]);
    assert_eq!((by_name.names.concat(), by_name.compared), ("CDA".into(), 2));
    assert_eq!((&by_name.input_sites, &by_name.input_items), (&vec![1, 0, 3], &vec![3, 2, 0]));
    let by_coverage = active_sites(&[("item-coverage", "50"), ("site-coverage", "100")]);
    assert_eq!((by_coverage.names.concat(), by_coverage.input_items.len()), ("BCD".into(), 3));
    assert_eq!(problem(&given(&[GAPPY], &[("item-coverage", "101")])).kind, ErrorKind::NothingLeft);
}

#[test]
fn coverage_and_the_cleaned_table_follow_the_edits() {
    let analysis = given(&[GAPPY], &[]);
    assert_eq!((found(&analysis, "thin-site"), found(&analysis, "thin-item")), (vec!["A".into()], vec!["w".into()]));
    let analysis = given(&[GAPPY], &[("leave-out", "D"), ("leave-out-item", "w")]);
    assert!(table(&analysis, "site-coverage").ends_with("B→3→1.000000→compared⏎A→1→0.333333→compared⏎"));
    assert_eq!(table(&analysis, "transcriptions"), "site→z→y→x⏎C→pɑ→ki→tu⏎B→bɑ→ɡi→du⏎A→bɑ→→⏎");
}

#[test]
fn copies_and_nearly_equal_names_are_found() {
    let file = ("a", "site→a→b→c→d→e⏎Ee→pɑ→ki→tu→so→me⏎B→pɑ→ki→tu→so→ne⏎ee→pɑ→ki→tu→so→me");
    let analysis = given(&[file], &[]);
    assert_eq!(["identical-sites", "similar-names"].map(|kind| found(&analysis, kind)), [["Ee = ee"], ["Ee = ee"]]);
    assert_eq!(found(&given(&[file], &[("leave-out", "ee")]), "identical-sites"), [""; 0]);
}

#[test]
fn a_row_with_a_cell_too_few_or_too_many_is_reported() {
    let others = "site→a→b→c→d→e⏎A→hus→mys→bɛt→kɔp→ruk⏎B→hys→mus→bet→kop→rɔk⏎";
    for (row, expected) in [
        ("C→hus→bɛt→kop→rɔk→", &["C (b – d)"][..]),
        ("C→hus→hys→mus→bɛt→kop", &["C (c – e)"]),
        ("C→hus→bɛt→kop→kɔp→ruk", &[]),
        ("C→hœs→mœs→bit→kup→rak", &[]),
    ] {
        let groups = block_on(given(&[("a", &format!("{others}{row}"))], &[("sites", "rows")]).findings()).unwrap();
        let shifted = groups.iter().filter(|group| group.kind.name == "shifted-site").flat_map(|group| &group.findings);
        assert_eq!(shifted.map(|finding| finding.heading()).collect::<Vec<_>>(), expected, "{row}");
    }
}

#[test]
fn codes_and_forms_that_items_share_are_no_shifts() {
    for rows in ["A→a→b→c→d⏎B→b→c→d→e", "A→pa→ki→mu→so⏎B→ki→mu→so→le⏎C→pa→pa→ki→mu⏎D→pa→pa→ki→mu"]
    {
        let analysis = given(&[("a", &format!("site→a→b→c→d⏎{rows}"))], &[("sites", "rows")]);
        assert_eq!(found(&analysis, "shifted-site"), [""; 0], "{rows}");
    }
}

#[test]
fn a_number_with_a_note_is_still_a_number() {
    let analysis = given(&[("a", "site→a→b⏎A→pɑ→46147 (oud)⏎B→bɑ→ki⏎C→bɑ→ki")], &[]);
    assert_eq!(found(&analysis, "number"), ["46147"]);
}

#[test]
fn notes_come_after_the_problems_that_change_results() {
    let analysis = given(&[("a", "site→a→b⏎A→pɑ (oud)→ki⏎B→bɑ→ku⏎B→bɔ→ko")], &[]);
    let groups = block_on(analysis.findings()).unwrap();
    let place = |kind: &str| groups.iter().position(|group| group.kind.name == kind).unwrap();
    assert!(place("repeated-site") < place("dropped-note"));
}

/// With the first remedy of each finding of this kind.
fn remedied(analysis: &Analysis, kind: &str) -> Analysis {
    let group = block_on(analysis.findings()).unwrap().into_iter().find(|group| group.kind.name == kind).unwrap();
    analysis.variation(|document| group.findings.iter().for_each(|finding| document.apply(&finding.remedies[0])))
}

#[test]
fn dates_and_numbers_count_as_missing_and_are_reported() {
    let dates = ["5-mei", "5-May", "mei-05", "05. Mär", "5-févr.", "5/5/2026", "2026-05-05", "2026-05-05T00:00:00"];
    let numbers = ["46147", "2", "0", "0,5", "-3.5", "12:30", "1/2"];
    for (kind, cell) in dates.map(|date| ("date", date)).into_iter().chain(numbers.map(|number| ("number", number))) {
        for [a, b] in [["pɑ", "bɑ"], ["pa", "ba"]] {
            let file = format!("site→a→b⏎A→{a}→{cell}⏎B→{b}→ki⏎C→{b}→ki");
            let analysis = given(&[("a", &file)], &[]);
            assert_eq!(block_on(analysis.matrix()).unwrap().get(0, 1), 1.0, "{file}");
            assert_eq!((found(&analysis, kind), found(&analysis, "unknown-symbol")), (vec![cell.into()], vec![]));
            assert_eq!(block_on(NextFinding([0, 0]).answer(&analysis)).unwrap(), Some([0, 1]));
            assert_eq!(found(&given(&[("a", &file)], &[("leave-out", "A")]), kind), [""; 0]);
        }
    }
    assert_eq!(["mei", "mai55", "2/9/8", "m2:-t@", "55-mai", "5"].map(is_date), [false; 6]);
}

#[test]
fn digits_stay_where_they_are_letters_codes_or_tones() {
    let first_row = |rows: &str, settings| {
        let analysis = given(&[("a", &format!("site→p→q⏎{rows}"))], &[settings, &[("sites", "rows")][..]].concat());
        table(&analysis, "transcriptions").split('⏎').nth(1).unwrap().to_owned()
    };
    assert_eq!(first_row("A→2:→9⏎B→d@→9y⏎C→d@→5-mei", &[]), "A→øː→œ");
    assert_eq!(first_row("A→5-mei→9⏎B→d@→9y⏎C→dE→Ai", &[("notation", "xsampa")]), "A→→œ");
    assert_eq!(first_row("A→0→v)rk⏎B→0:→v)r@k", &[]), "A→ø→vɔrk");
    assert_eq!(first_row("A→10→1/2/12⏎B→2→3⏎C→2→3", &[("notation", "text")]), "A→10→1 / 2 / 12");
    assert_eq!(first_row("A→mɑ⁵⁵→mɑ55⏎B→mɑ²¹→mɑ21", &[]), "A→mɑ⁵⁵→mɑ55");
}

#[test]
fn a_cell_without_a_form_is_not_filled() {
    let is_filled = |cell: &str, notation| {
        let analysis = given(&[("a", &format!("site→a→b⏎A→pe→{cell}⏎B→bé→ki"))], &[("notation", notation)]);
        let has_form = block_on(analysis.corpus()).unwrap().items[1].cell_of_site[0] != 0;
        let extent = block_on(analysis.extent()).unwrap();
        assert!(extent.contains(if has_form { "100% of the cells" } else { "75% of the cells" }), "{cell}: {extent}");
        has_form
    };
    for cell in ["ˈ", "ˌ. / -", "ː", "5-mei", "46147", "NA"] {
        assert!(!is_filled(cell, "ipa"), "{cell}");
    }
    assert_eq!(["2:", "NA", "%", "5-mei"].map(|cell| is_filled(cell, "xsampa")), [true, true, false, false]);
    assert_eq!(["2a", "46147", "-"].map(|cell| is_filled(cell, "text")), [true, false, false]);
}

#[test]
fn who_takes_part_follows_the_notation() {
    let as_ipa = given(&[("a", "site→a→b⏎A→pe→ˈ⏎B→be→ki")], &[("site-coverage", "100"), ("notation", "ipa")]);
    assert_eq!(block_on(as_ipa.active_sites()).unwrap().names, ["B"]);
    let as_text = as_ipa.variation(|document| assert!(document.add("notation", "text")));
    assert_eq!(block_on(as_text.active_sites()).unwrap().names, ["A", "B"]);
}

const MISSPELLED: (&str, &str) = ("a", "site→a→b⏎Gulpn→pɑ→ki⏎Oirschott→bɑ→ki⏎Assen→bɑ→gi");

#[test]
fn a_new_name_is_matched_with_places_and_the_gazetteer() {
    let placed = |analysis: &Analysis| block_on(analysis.places()).unwrap().iter().flatten().count();
    let places = ("b", "site,lat,lon⏎Gulpen,50.8,5.9⏎Oirschott,51.5,5.3⏎Assen,53,6.6");
    for files in [&[MISSPELLED][..], &[MISSPELLED, places]] {
        let before = given(files, &[]);
        assert_eq!(placed(&before), 2);
        let after = before.variation(|document| assert!(document.add("rename", "Gulpn::Gulpen")));
        assert_eq!((placed(&after), found(&after, "unmatched-name").len()), (3, 0));
    }
    let unplaced = given(&[MISSPELLED, places], &[]);
    assert_eq!(remedied(&unplaced, "site-without-place").document.edits.reference, ["Gulpn"]);
    let inexact = block_on(InexactMatches.answer(&given(&[MISSPELLED], &[]))).unwrap();
    assert!(matches!(&inexact[..], [(site, town)] if site == "Oirschott" && town.starts_with("Oirschot,")));
}

#[test]
fn a_renamed_repeat_keeps_its_place() {
    let file = ("a", "site,lat,lon,a,b⏎Ede,52,5,pɑ,kɪ⏎Ede,51,4,bɑ,kɪ⏎Epe,53,6,bɑ,gɪ");
    assert_eq!(found(&given(&[file], &[]), "repeated-site"), ["Ede"]);
    let analysis = given(&[file], &[("rename", "Ede (2)::Ede-Zuid")]);
    assert_eq!(dataset(&analysis).geography.places[1].unwrap().latitude, 51.0);
    assert_eq!([found(&analysis, "repeated-site"), found(&analysis, "repeated-place")], [[""; 0]; 2]);
}

#[test]
fn settings_follow_a_new_name_which_must_be_free() {
    let refused = |value| inactive(&given(&[MISSPELLED], &[("rename", value)]));
    assert_eq!(refused("Gulpn:: "), ["The new name of “Gulpn” is empty."]);
    assert_eq!(refused("Gulpn::Assen"), ["Another site is called “Assen” already."]);
    let first = given(&[MISSPELLED], &[("correct", "Gulpn::a::tɑ"), ("reference", "Gulpn"), ("place", "Gulpn=50,6")]);
    let first = first.variation(|document| assert!(document.add("group-name", "Gulpn=South")));
    let second = first.variation(|document| document.rename_site(&Rename::new("Gulpn", "Gulpen")));
    assert!(written(&second).contains("Gulpen→tɑ") && block_on(second.active_sites()).unwrap().compared == 2);
    assert_eq!(second.document.placing.place, ["Gulpen=50,6"]);
    assert_eq!(second.document.style.group_name, ["Gulpen=South"]);
    assert!(block_on(second.check_report()).unwrap().contains("(2)\n  - Gulpn → Gulpen\n  - Gulpen, a → tɑ\n"));
    assert_eq!(
        second.variation(|document| document.rename_site(&Rename::new("Gulpen", "Gulpn"))).document,
        first.document
    );
}
