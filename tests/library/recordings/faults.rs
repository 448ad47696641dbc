//! A file that cannot be used is named, and the rest loads.

use tongval::{
    Language,
    table::{Cell, TableName},
};

use super::*;

#[test]
fn each_bad_file_is_a_finding_and_a_gap() {
    let whole = wav(&word(1));
    let hiss = (0..8000_u32).map(|index| (index.wrapping_mul(index).wrapping_mul(2_654_435_761) >> 24) as f32 / 1e5);
    let cases = [
        ("silent-recording", wav(&[0.0; 8000])),
        ("silent-recording", wav(&[0.2; 8000])),
        ("silent-recording", wav(&hiss.collect::<Vec<_>>())),
        ("short-recording", wav(&word(1)[1000..1500])),
        ("short-recording", wav(&[])),
        ("overlong-recording", wav(&word(1).repeat(140))),
        ("overlong-recording", float_wav(&word(1).repeat(80), 8000)),
        ("damaged-recording", whole[..whole.len() / 2].to_vec()),
        ("damaged-recording", whole[..30].to_vec()),
        ("damaged-recording", float_wav(&[f32::NAN; 8000], 16_000)),
        ("undecodable-recording", b"no sound at all".to_vec()),
        ("undecodable-recording", Vec::new()),
    ];
    let mfcc = [("method", "mfcc")];
    let expected = distances(files_named(&SIX[..5]), &mfcc);
    for (number, (kind, bytes)) in cases.into_iter().enumerate() {
        let files = [files_named(&SIX[..5]), vec![SourceFile::new(SIX[5], bytes)]].concat();
        assert_eq!(findings(&analysis(files.clone(), &[])), [(kind, SIX[5].into())], "case {number}");
        assert_eq!(distances(files, &mfcc), expected);
    }
}

#[test]
fn a_site_that_loses_all_its_recordings_is_named() {
    let unread = SIX[4..].iter().map(|name| SourceFile::new(*name, "no sound at all"));
    let found = findings(&analysis(files_named(&SIX[..4]).into_iter().chain(unread), &[]));
    assert_eq!(found[0], ("no-usable-recording", "Cor".into()));
    assert_eq!(found.len(), 3);
}

#[test]
fn a_bad_file_counts_once_among_the_problems() {
    let files = [files_named(&SIX[..5]), vec![SourceFile::new(SIX[5], "no sound at all")]].concat();
    let rows = block_on(TableName::Problems.make(&analysis(files, &[]))).unwrap().rows;
    assert_eq!(rows[0][1..3], [Cell::Form(SIX[5].into()), Cell::Count(1)]);
}

#[test]
fn a_clipped_or_long_take_is_named_and_measured() {
    let loud: Vec<f32> = word(5).iter().map(|sample| sample * 20.0).collect();
    for (kind, samples) in [("clipped-recording", loud), ("long-recording", [word(5), vec![0.0; 96_000]].concat())] {
        let analysis = analysis([files_named(&SIX[..5]), vec![SourceFile::new(SIX[5], wav(&samples))]].concat(), &[]);
        assert_eq!(findings(&analysis), [(kind, SIX[5].into())]);
        assert_eq!(block_on(analysis.dataset()).unwrap().takes(2, 1).len(), 1);
    }
}

#[test]
fn a_correction_that_names_no_take_is_reported() {
    let analysis = analysis(files_named(&SIX), &[("correct", "Aam::huis::hœys"), ("correct", "Bes::huis::")]);
    assert_eq!(findings(&analysis), [("unknown-recording", "hœys".into())]);
}

#[test]
fn without_any_usable_take_the_error_names_a_file_and_the_cause() {
    let message =
        |files, settings| block_on(analysis(files, settings).matrix()).unwrap_err().message(Language::English);
    assert!(message(files_named(&["word.wav"]), &[]).contains("without a site and an item: word.wav"));
    let table = vec![SourceFile::new("words.csv", "site,huis\nAam,hœys\nBes,huːs\n")];
    assert!(message(table.clone(), &[("kind", "recordings")]).starts_with("There are no recordings"));
    assert_eq!(distances([table, files_named(&["word.wav"])].concat(), &[]).len(), 1);
}

#[test]
fn no_damage_to_a_file_stops_the_others() {
    let good = files_named(&SIX[..2]);
    let originals = ["flac", "mp3", "ogg", "m4a"].map(files::encoded).into_iter().chain([float_wav(&word(1), 22_050)]);
    for bytes in originals {
        for round in 0..40 {
            let mut bytes = bytes.clone();
            let place = if round % 2 == 0 { round } else { round * 7919 % bytes.len() };
            if round % 5 == 4 {
                bytes.truncate(place)
            } else {
                bytes[place] ^= 0xd5
            }
            let files = [good.clone(), vec![SourceFile::new("Bes_huis.mp3", bytes)]].concat();
            assert_eq!(block_on(analysis(files, &[]).dataset()).unwrap().takes(0, 1).len(), 1);
        }
    }
}
