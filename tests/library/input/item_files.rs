//! RuG/L04's files for one item.

use super::*;

#[test]
fn a_comment_names_the_item_only_if_the_files_differ_in_it() {
    let items = |comments: [&str; 2]| {
        let house = format!("%utf8⏎# {}⏎: North⏎- huːs⏎: West⏎- hœys", comments[0]);
        let ice = format!("%utf8⏎# {}⏎: North⏎- iːs⏎: West⏎- ɛis", comments[1]);
        written(&given(&[("a.fon", &house), ("b.fon", &ice)], &[]))
    };
    assert_eq!(items(["house", "ice"]), "→house→ice⏎North→huːs→iːs⏎West→hœys→ɛis");
    assert_eq!(items(["Atlas of 1950", "Atlas of 1950"]), "→a→b⏎North→huːs→iːs⏎West→hœys→ɛis");
}

#[test]
fn names_may_be_quoted_escaped_or_follow_the_colon_at_once() {
    let text = r#": "Den Haag"⏎- hœys⏎:North⏎-huːs⏎: Fl&#275;n⏎- hyːs⏎: "De \"Punt\""⏎- hus"#;
    assert_eq!(read(text), "→data⏎Den Haag→hœys⏎North→huːs⏎Flēn→hyːs⏎De \"Punt\"→hus");
}

#[test]
fn a_weight_makes_its_item_count_more() {
    let distance = |weight: &str| {
        let same = format!("{weight}⏎: A⏎- pə⏎: B⏎- pə");
        let analysis = given(&[("same.fon", &same), ("other.fon", ": A⏎- kɔ⏎: B⏎- tɪ")], &[]);
        block_on(analysis.matrix()).unwrap().get(0, 1)
    };
    let unweighted = distance("");
    assert!(unweighted > 0.0);
    crate::support::assert_close((distance("* 2") / unweighted).into(), 2.0 / 3.0, 1e-6);
    crate::support::assert_close((distance("* 0.5") / unweighted).into(), 4.0 / 3.0, 1e-6);
}

#[test]
fn a_line_that_is_not_understood_is_refused_at_its_place() {
    let refusal = problem(&given(&[("a.fon", ": A⏎- pə⏎pa⏎: B⏎- pə")], &[]));
    assert_eq!((refusal.kind, refusal.position.row), (ErrorKind::UnexpectedLine("pa".into()), Some(3)));
}

#[test]
fn an_item_may_be_called_as_the_thumbnails_of_windows_are() {
    let files = [("ice.fon", ": North⏎- iːs⏎: West⏎- ɛis"), ("thumbs.fon", ": North⏎- dumən⏎: West⏎- dœymə")];
    let analysis = given(&[files[0], files[1], ("Thumbs.db", "\0")], &[]);
    assert_eq!(written(&analysis), "→ice→thumbs⏎North→iːs→dumən⏎West→ɛis→dœymə");
}
