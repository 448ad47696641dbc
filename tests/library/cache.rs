//! No cached result outlives a change to what it was made from. Each stage states its dependencies by hand, so here
//! every setting is changed in turn, and every table and figure is compared with that of a fresh analysis.

use pollster::block_on;
use rayon::prelude::*;
use tongval::{
    Analysis, Document, Language,
    figure::{self, Frame},
    input::SourceFile,
    runtime::host::encode,
    settings::{Choice, Setting},
    table,
};

use crate::support::file;

type Flags = &'static [(&'static str, &'static str)];

/// Under these, nearly every table and figure can be made, and is quick.
const BASE: Flags = &[
    ("method", "1997-3"),
    ("only-method", "vc"),
    ("reference", "Standard"),
    ("versus-method", "binary"),
    ("count", "5"),
    ("lesson-words", "4"),
    ("bootstrap", "3"),
    ("mantel", "true"),
    ("regression-permutations", "19"),
    ("select", "Aam"),
    ("select", "Fem"),
    ("base-map", "false"),
];

/// A setting, a new value, and the settings under which that matters. A setting that is not listed takes several of its
/// other choices, or the number 2.
const CHANGES: &[(&str, &str, Flags)] = &[
    ("encoding", "windows-1252", &[]),
    ("column", "word 01=attribute", &[]),
    ("row", "Bes=unused", &[]),
    ("same-site", "Bes::Aam", &[]),
    ("same-item", "word 01::word 02", &[]),
    ("site-column", "word 01", &[]),
    ("item-column", "word 01", &[]),
    ("form-column", "word 01", &[]),
    ("crs", "places.tsv::none", &[]),
    ("tier", "words", &[]),
    ("read-as", "places.tsv=nothing", &[]),
    ("where", "side=x", &[]),
    ("split-by", "side", &[]),
    ("first", "y", &[("split-by", "side")]),
    ("second", "x", &[("split-by", "side")]),
    ("layer", "y", &[("split-by", "side")]),
    ("pool-by", "side", &[]),
    ("towards", "Aam", &[]),
    ("rename", "Bes::Zon", &[]),
    ("correct", "Aam::word 01::kuːk", &[]),
    ("leave-out", "Bes", &[]),
    ("leave-out-item", "word 02", &[]),
    ("item-coverage", "95", &[]),
    ("site-coverage", "95", &[]),
    ("reference", "Bes", &[]),
    ("notation", "text", &[]),
    ("map-symbol", "p=t", &[]),
    ("ignore-symbol", "p", &[]),
    ("harmonise", "side", &[]),
    ("same-sound", "p=t", &[]),
    ("rnd-code", "A=a", &[]),
    ("extent", "4,51,6,53", &[]),
    ("place", "Aam=52.5,5.5", &[]),
    ("linkage", "single", &[("method", "binary")]),
    ("code-points", "true", &[("method", "1996")]),
    ("as-typed", "true", &[("method", "1996"), ("code-points", "true")]),
    ("semivowels", "true", &[("method", "pmi")]),
    ("learning", "textbook", &[("method", "pmi")]),
    ("noise", "4", &[("bootstrap", "0"), ("noise", "3")]),
    ("noise-level", "3", &[("bootstrap", "0"), ("noise", "3")]),
    ("experts", "side", &[]),
    ("factor", "side", &[]),
    ("predictor", "side", &[]),
    ("as-categories", "side", &[]),
    ("as-numbers", "side", &[]),
    ("versus-matrix", "travel", &[]),
    ("select", "Bes", &[]),
    ("item", "word 02", &[]),
    ("between", "2", &[]),
    ("group-with", "Bes", &[]),
    ("mapped-trait", "forms::word 01::x", &[]),
    ("from", "Standard", &[]),
    ("pattern", "p", &[]),
    ("map-column", "side", &[]),
    ("map-answer", "x", &[]),
    ("title", "A title", &[]),
    ("analysis-title", "A title", &[]),
    ("figure-title", "map=A title", &[]),
    ("figure-size", "map=100,80,9", &[]),
    ("figure-dpi", "map=150", &[]),
    ("missing-mark", "t", &[]),
    ("real-word", "na", &[]),
    ("group-name", "Aam=West", &[]),
    ("group-colour", "Aam=#102030", &[]),
    ("lesson-site", "Aam", &[]),
    ("first-sounds", "sim", &[]),
    ("second-sounds", "sum", &[]),
    ("say", "word 01=pa", &[]),
];

/// The settings of these groups are for the page alone.
const PAGE_GROUPS: &[&str] = &["route"];

fn base(context: Flags) -> Document {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/oracle");
    let mut files = ["words.tsv", "places.tsv"].map(|name| file(format!("{folder}/{name}"))).to_vec();
    files.push(SourceFile::new("sides.tsv", "site\tside\nAam\tx\nBes\ty\nCor\tx\nDal\ty\nElp\tx\nFem\ty\nGor\ty\n"));
    let travel = "\tAam\tBes\tCor\tDal\tElp\tFem\nAam\t0\nBes\t3\t0\nCor\t5\t4\t0\nDal\t9\t7\t2\t0\n\
                  Elp\t8\t6\t5\t3\t0\nFem\t4\t9\t7\t6\t2\t0\n";
    files.push(SourceFile::new("travel.tsv", travel));
    let mut document = Document::new(files);
    BASE.iter().chain(context).for_each(|(name, value)| assert!(document.add(name, value), "{name}={value}"));
    document
}

/// Changes of this setting, each with its name, the document before, and the document after.
fn changes_of(setting: &Setting) -> Vec<(String, Document, Document)> {
    let listed = CHANGES.iter().find(|change| change.0 == setting.name);
    assert!(listed.is_some() || !setting.private, "give the setting {} an example in CHANGES", setting.name);
    let other_choices =
        setting.choices.iter().copied().filter(|choice| !setting.values.iter().any(|own| own == choice));
    let values: Vec<&str> = match listed {
        Some(change) => vec![change.1],
        None if setting.choices.is_empty() => vec!["2"],
        None => other_choices.rev().take(5).collect(),
    };
    let before = base(listed.map_or(&[], |change| change.2));
    let change = |value: &str| {
        let mut after = before.clone();
        assert!(after.add(&setting.name, value) && after != before, "{}={value} changes nothing", setting.name);
        (format!("{}={value}", setting.name), before.clone(), after)
    };
    values.into_iter().map(change).collect()
}

/// Each table and figure by name, and the warnings, with its bytes or the message of its failure.
fn outputs(analysis: &Analysis) -> Vec<(&'static str, Result<Vec<u8>, String>)> {
    let frame = Frame::new(400.0, 300.0);
    let tables = table::all().map(|table| (table.name(), block_on(table.make(analysis)).map(|it| encode(&it))));
    let figures =
        figure::all().map(|figure| (figure.name(), block_on(figure.scene(analysis, frame)).map(|it| encode(&it))));
    let warnings = ("warnings", block_on(analysis.warnings()).map(|it| encode(&it)));
    let all = tables.chain(figures).chain([warnings]);
    all.map(|(name, made)| (name, made.map_err(|error| error.message(analysis.language())))).collect()
}

#[test]
fn after_any_change_every_table_and_figure_equals_that_of_a_fresh_analysis() {
    let start = base(&[]);
    let groups = start.groups().into_iter().filter(|(group, _)| !PAGE_GROUPS.contains(group));
    let mut changes: Vec<_> =
        groups.flat_map(|(_, settings)| settings).flat_map(|setting| changes_of(&setting)).collect();
    changes.push(("language".into(), start.clone(), Document { language: Language::Dutch, ..start.clone() }));
    changes.push((
        "files".into(),
        start.clone(),
        Document { files: start.files[..1].to_vec().into(), ..start.clone() },
    ));

    let check = |changes: &[(String, Document, Document)]| {
        let mut warm = Analysis::new(start.clone());
        let made = outputs(&warm);
        let failed: Vec<_> = made
            .iter()
            .filter(|(_, output)| {
                output.as_ref().is_err_and(|why| {
                    !["two layers", "needs categories", "needs recordings"].iter().any(|need| why.contains(need))
                })
            })
            .collect();
        assert!(failed.len() <= 3, "a failure tests no cache: {failed:?}");
        let mut stale = Vec::new();
        for (change, before, after) in changes {
            if *warm.document != *before {
                warm = warm.revised(before.clone());
                outputs(&warm);
            }
            let cached = outputs(&warm.variation(|document| *document = after.clone()));
            let fresh = outputs(&Analysis::new(after.clone()));
            let differing = cached.iter().zip(&fresh).filter(|(cached, fresh)| cached != fresh);
            stale.extend(differing.map(|((name, _), _)| format!("{name} is stale after {change}")));
        }
        stale
    };
    let share = changes.len().div_ceil(rayon::current_num_threads());
    let stale: Vec<String> = changes.par_chunks(share).flat_map(check).collect();
    assert!(stale.is_empty(), "{stale:#?}");
}
