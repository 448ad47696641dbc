//! The command, as a script would use it.

use std::{
    io::Write,
    process::{Command, Stdio},
};

use crate::support::{assert_close, rows};

const THREE_SITES: &str = "site\tpath\tmouse\nZuid\tpat\tmus\nNoord\tpad\tmys\nMidden\tpat\tmus / mys\n";

/// The exit code, standard output and standard error, with `input` on standard input.
fn run(words: &[&str], input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tongval"));
    let mut child =
        command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // Wrong usage ends the command before it reads.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, errors)
}

fn printed(words: &[&str], input: &str) -> String {
    let (code, out, errors) = run(words, input);
    assert_eq!(code, 0, "{errors}");
    out
}

#[test]
fn distances_keep_the_input_order_and_have_six_decimals() {
    let expected = "\tZuid\tNoord\tMidden\nZuid\t0.000000\t0.666667\t0.166667\nNoord\t0.666667\t0.000000\t0.500000\n\
                    Midden\t0.166667\t0.500000\t0.000000\n";
    assert_eq!(printed(&["distances", "-", "--sites", "rows"], THREE_SITES), expected);
}

#[test]
fn a_figure_has_its_own_size_and_resolution_unless_a_flag_says_otherwise() {
    let png_width = |flags: &str| {
        let settings = "--example table4 --format png --figure-size dendrogram=127,50,8 --figure-dpi dendrogram=40";
        let words = format!("figure dendrogram {settings} {flags}");
        let png = Command::new(env!("CARGO_BIN_EXE_tongval")).args(words.split_whitespace()).output().unwrap().stdout;
        u32::from_be_bytes(png[16..20].try_into().unwrap())
    };
    // 127 mm is five inches, and 288 pixels are three.
    assert_eq!(["", "--dpi 30", "--width 288"].map(png_width), [200, 150, 120]);
}

#[test]
fn groups_have_a_header_and_keep_the_input_order() {
    assert_eq!(printed(&["groups", "-", "--count", "2"], THREE_SITES), "site\tgroup\nZuid\t2\nNoord\t1\nMidden\t2\n");
}

#[test]
fn alignments_have_one_header_and_a_row_for_each_pair_of_forms() {
    assert_eq!(
        printed(&["align", "-"], THREE_SITES).lines().collect::<Vec<_>>(),
        ["item\ta\tb", "mouse\tm u s\tm y s", "path\tp a t\tp a d"]
    );
}

#[test]
fn every_result_of_simulated_data_says_so() {
    for command in ["check", "distances", "tree", "groups", "stats", "align", "compare"] {
        let result = printed(&[command, "-"], &format!("# Simulated\n{THREE_SITES}"));
        assert!(result.contains("Simulated data"), "{command}: {result}");
    }
}

#[test]
fn geojson_of_sites_without_places_is_refused() {
    for export in ["sites-geojson", "areas-geojson"] {
        let (code, _, errors) = run(&["export", export, "-", "--gazetteer=false"], THREE_SITES);
        assert!(code == 1 && errors.contains("No site has a place"), "{errors}");
    }
}

#[test]
fn only_the_lesson_on_warping_needs_no_data() {
    assert!(printed(&["figure", "lesson-warping"], "").contains("Simulated data"));
    assert!(printed(&["table", "lesson-warping"], "").contains("first_frame"));
    assert_eq!(run(&["figure", "map"], "").0, 2);
}

#[test]
fn a_flag_overrides_the_preset() {
    let preset = printed(&["tree", "-", "--preset", "1996", "--linkage", "single"], THREE_SITES);
    assert_eq!(preset, printed(&["tree", "-", "--linkage", "single"], THREE_SITES));
    assert_ne!(preset, printed(&["tree", "-", "--preset", "1996"], THREE_SITES));
}

#[test]
fn wrong_usage_exits_with_2_and_unusable_input_with_1() {
    let cases: [(&[&str], &str, i32, &str); 12] = [
        (&["figure", "map", "-", "--group-colour", "Zuid=red"], THREE_SITES, 2, "SITE=#RRGGBB"),
        (&["figure", "map", "-", "--group-name", "Oost=East"], THREE_SITES, 1, "no site named “Oost”"),
        (&["tree"], "", 2, "FILE"),
        (&["tree", "-", "--linkage", "median"], THREE_SITES, 2, "median"),
        (&["tree", "-", "--seed", "many"], THREE_SITES, 2, "--seed"),
        (&["tree", "-", "--encoding", "morse"], THREE_SITES, 2, "morse"),
        (&["groups", "-", "--count", "0"], THREE_SITES, 2, "--count"),
        (&["figure", "sketch", "-"], THREE_SITES, 2, "sketch"),
        (&["groups", "-", "--count", "4"], THREE_SITES, 1, "only 3 sites"),
        (&["tree", "absent.tsv"], "", 1, "absent.tsv"),
        (&["figure", "dendrogram", "-", "--select", "West"], THREE_SITES, 1, "West"),
        (&["distances", "-"], "site\ta\tb\nA\tpa\t\nB\t\tki\nC\tpa\tku\n", 1, "--leave-out="),
    ];
    for (words, input, expected, named) in cases {
        let (code, out, errors) = run(words, input);
        assert_eq!((code, out.as_str()), (expected, ""), "{words:?}: {errors}");
        assert!(errors.contains(named), "{words:?}: {errors}");
    }
}

#[test]
fn a_method_that_a_ready_matrix_cannot_follow_gets_a_warning() {
    let warnings = |words: &[&str]| run(words, "\tA\tB\nA\t0\t1\nB\t1\t0\n").2;
    assert!(warnings(&["tree", "-", "--method", "vc"]).starts_with("warning: The method is not in use"));
    assert_eq!(warnings(&["tree", "-"]), "");
}

/// The exit code, and the file if one was written.
fn written(words: &str, name: &str) -> (i32, Option<Vec<u8>>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let words = [&words.split(' ').collect::<Vec<_>>()[..], &["-", "-o", path.to_str().unwrap()]].concat();
    let (code, out, _) = run(&words, THREE_SITES);
    assert_eq!(out, "");
    (code, std::fs::read(path).ok())
}

#[test]
fn the_outputs_name_chooses_the_format() {
    let cases: [(&str, &str, &[u8]); _] = [
        ("figure dendrogram --dpi 24", "a.png", b"\x89PNG"),
        ("figure dendrogram", "a.PDF", b"%PDF"),
        ("figure dendrogram --format svg-text", "a.svg", b"<"),
        ("figure dendrogram --format pdf", "figure", b"%PDF"),
        ("distances", "a.txt", b"\tZuid"),
        ("distances", "run.2", b"\tZuid"),
        ("distances", "a.csv", "\u{feff},Zuid".as_bytes()),
        ("distances", "a.xlsx", b"PK"),
        ("distances", "a.nexus", b"#NEXUS"),
        ("groups", "a.xlsx", b"PK"),
        ("stats", "a.tsv", b"sites\t3"),
        ("stats", "a.xlsx", b"PK"),
        ("table merges", "a.csv", "\u{feff}".as_bytes()),
        ("tree", "a.tre", b"("),
    ];
    for (words, name, start) in cases {
        assert!(written(words, name).1.is_some_and(|bytes| bytes.starts_with(start)), "{words} -o {name}");
    }
}

#[test]
fn an_ending_that_the_result_cannot_have_is_wrong_usage() {
    let commands = [
        "check",
        "distances",
        "tree",
        "groups",
        "stats",
        "align",
        "compare",
        "figure map",
        "table groups",
        "export l04",
    ];
    let conflicts = [
        ("figure map --format png", "a.pdf"),
        ("table groups --format csv", "a.xlsx"),
        ("export distances", "a.xlsx"),
        ("tree", "a.svg"),
    ];
    for (words, name) in commands.map(|words| (words, "a.jpg")).into_iter().chain(conflicts) {
        assert_eq!(written(words, name), (2, None), "{words} -o {name}");
    }
}

#[cfg(unix)]
#[test]
fn an_input_is_never_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    std::fs::create_dir(path("data")).unwrap();
    std::fs::write(path("data/a.tsv"), THREE_SITES).unwrap();
    std::fs::hard_link(path("data/a.tsv"), path("hard.tsv")).unwrap();
    std::os::unix::fs::symlink(path("data/a.tsv"), path("soft.tsv")).unwrap();
    for input in ["data/a.tsv", "data", "soft.tsv", "-"] {
        for output in ["data/a.tsv", "data/../data/a.tsv", "hard.tsv", "soft.tsv"] {
            let mut command = Command::new(env!("CARGO_BIN_EXE_tongval"));
            command.current_dir(&folder).args(["distances", input, "-o", output]);
            let done = command.stdin(std::fs::File::open(path("data/a.tsv")).unwrap()).output().unwrap();
            assert_eq!(done.status.code(), Some(2), "{input} -o {output}");
            assert_eq!(std::fs::read_to_string(path(output)).unwrap(), THREE_SITES);
        }
    }
}

#[cfg(unix)]
#[test]
fn an_old_file_is_replaced_whole_or_not_at_all() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let old = folder.path().join("old.tsv");
    std::fs::write(&old, "earlier results").unwrap();
    std::fs::set_permissions(&old, std::fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&old, folder.path().join("link.tsv")).unwrap();
    let write_after = |setup: &str| {
        let script = format!("{setup}; exec \"$0\" distances --example table4 -o link.tsv");
        let mut shell = Command::new("sh");
        shell.current_dir(&folder).args(["-c", &script, env!("CARGO_BIN_EXE_tongval")]);
        shell.output().unwrap().status.code()
    };

    // With room for only one block, the write fails as on a full disk.
    assert_eq!(write_after("trap '' XFSZ; ulimit -f 1"), Some(1));
    assert_eq!(std::fs::read_to_string(&old).unwrap(), "earlier results");
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 2);

    assert_eq!(write_after("true"), Some(0));
    assert_eq!(std::fs::read_to_string(&old).unwrap(), printed(&["distances", "--example", "table4"], ""));
    assert_eq!(std::fs::metadata(&old).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn the_rnd_gives_the_independent_matrix() {
    let expected = rows(&std::fs::read_to_string(shared!("expected/rnd/1996.tsv")).unwrap());
    let found = rows(&printed(&["distances", shared!("atlases/rnd/Nederlands-ipa.txt").to_str().unwrap()], ""));
    assert_eq!((&found[0], found.len()), (&expected[0], expected.len()));
    for (found, expected) in found[1..].iter().zip(&expected[1..]) {
        assert_eq!((&found[0], found.len()), (&expected[0], expected.len()));
        found[1..]
            .iter()
            .zip(&expected[1..])
            .for_each(|(a, b)| assert_close(a.parse().unwrap(), b.parse().unwrap(), 1e-5));
    }
}

#[test]
fn a_method_for_another_kind_of_data_is_refused() {
    let (code, out, errors) = run(&["tree", "--example", "simulated-categories", "--method", "pmi"], "");
    assert_eq!((code, out.as_str()), (1, ""));
    assert!(errors.contains("Choose one of binary, giw"), "{errors}");
}
