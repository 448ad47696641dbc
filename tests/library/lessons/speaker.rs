//! “Where do I sound from?”, and whether its percentages hold for sites that it has never seen.

use std::path::Path;

use pollster::block_on;
use tongval::{
    Analysis,
    analysis::Query,
    document::examples,
    export::project,
    geo::kilometres,
    input::SourceFile,
    lessons::speaker::{queries::JudgeSpeaker, voice_files::NameVoice},
    sound::Clip,
    stats::origin::{LEVELS, WordSums},
    table::TableName,
};

use super::with;
use crate::support::{analysis, assert_close, file, rows, typed};

const WORDS: &str = "site→a→b→c⏎A→pa→ki→mus⏎B→po→ku→mys⏎C→ta→su→mœys⏎Me→pa→xu→møːs";

#[test]
fn typed_words_are_as_far_as_those_of_a_reference_variety_under_any_costs() {
    for method in ["1996", "1997-2", "1997-3", "1997-9", "vc", "pmi", "binary"] {
        let reference = typed(WORDS, &[("method", method), ("reference", "Me")]);
        let expected = block_on(reference.distances_from(3)).unwrap();
        let said = [("method", method), ("leave-out", "Me"), ("say", "c=møːs"), ("say", "a=pa"), ("say", "b=xu")];
        for speaker in [typed(WORDS, &said), reference] {
            let found = block_on(speaker.speaker_origin()).unwrap();
            for (found, expected) in found.distances.iter().zip(&expected) {
                assert_close(found.unwrap(), expected.unwrap().into(), 1e-5);
            }
        }
    }
}

#[test]
fn a_site_does_not_come_near_by_lacking_words() {
    let mut sums = WordSums::new(3);
    sums.add(&[Some(0.1), Some(0.2), Some(0.0)]);
    sums.add(&[Some(0.8), None, None]);
    sums.add(&[Some(0.6), Some(0.6), None]);
    let means = sums.means();
    assert!(means[0] < means[1] && means[2].is_none(), "{means:?}");
}

#[test]
fn the_verdict_names_what_it_could_not_use_and_what_it_could_not_try() {
    let verdict = block_on(JudgeSpeaker.answer(&typed(WORDS, &[("say", "a=po"), ("say", "b=?")]))).unwrap();
    assert_eq!(verdict.nearest, "By 1 word, you sound most like B.");
    assert!(verdict.certainty.contains("cannot be tried out"));
    assert!(verdict.cautions[0].contains("could be compared: b."));
    let refusal = block_on(typed(WORDS, &[("say", "d=po")]).speaker_origin()).unwrap_err();
    assert_eq!(refusal.to_string(), "There is no item named “d”.");
}

#[test]
fn the_table_has_no_column_for_areas_that_could_not_be_tried() {
    let table = block_on(TableName::SpeakerSites.make(&typed(WORDS, &[("say", "a=po")]))).unwrap();
    assert_eq!([table.columns.len(), table.rows[0].len()], [2, 2]);
}

#[test]
fn a_speaker_of_another_language_is_told_that_the_map_means_little() {
    let items = block_on(with(examples::simulated(), &[]).corpus()).unwrap().items.clone();
    let words: Vec<String> = items[..6].iter().map(|words| format!("{}=ʃʊʒɲ", words.name)).collect();
    let said: Vec<_> = words.iter().map(|word| ("say", word.as_str())).collect();
    let verdict = block_on(JudgeSpeaker.answer(&with(examples::simulated(), &said))).unwrap();
    assert!(verdict.cautions[0].starts_with("You are further from every site"), "{verdict:?}");
}

#[test]
fn a_voice_is_in_no_project() {
    let mut document = examples::simulated();
    let without = project::save(&document);
    document.voice.push(("word".into(), tongval::sound::Clip::of(&[0.5; 1000])));
    assert_eq!(project::save(&document), without);
}

/// Leaves every `step`th site out, starting from each of `firsts`, and has `speak` give its words as a new speaker's.
/// Returns how often the site nearest to its place was in each area, in per cent.
pub fn coverage(
    whole: &Analysis,
    step: usize,
    firsts: &[usize],
    speak: &dyn Fn(&mut tongval::Document, usize),
) -> [f64; 3] {
    let names = block_on(whole.active_sites()).unwrap().names.clone();
    let places = block_on(whole.places()).unwrap();
    let mut hits = [0.0; 3];
    let mut speakers = 0.0;
    let mut outsiders = 0;
    for &first in firsts {
        let left_out: Vec<usize> = (first..names.len()).step_by(step).collect();
        let rest =
            whole.variation(|all| all.edits.leave_out = left_out.iter().map(|&site| names[site].clone()).collect());
        let others = block_on(rest.places()).unwrap();
        for site in left_out {
            let mut document = tongval::Document::clone(&rest.document);
            speak(&mut document, site);
            let (Some(own), Ok(origin)) = (places[site], block_on(rest.revised(document).speaker_origin())) else {
                continue;
            };
            let known = others
                .iter()
                .zip(&origin.areas)
                .filter_map(|(place, area)| Some((kilometres(own, (*place)?), (*area)?)));
            let (_, area) = known.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
            hits[area..].iter_mut().for_each(|hits| *hits += 1.0);
            speakers += 1.0;
            outsiders += usize::from(origin.calibration.as_ref().unwrap().is_outsider(&origin.distances));
        }
    }
    let shares = hits.map(|hits| 100.0 * hits / speakers);
    println!("{speakers} speakers, of whom {outsiders} were warned: {shares:.0?} for {LEVELS:?}");
    shares
}

fn coverage_in_rnd(folder: &Path, words: usize, step: usize, firsts: &[usize]) -> [f64; 3] {
    let table = rows(&std::fs::read_to_string(folder.join("Nederlands-ipa.txt")).unwrap());
    let part: Vec<String> = table.iter().map(|row| row[..=words].join("\t")).collect();
    let whole = analysis([SourceFile::new("part.tsv", part.join("\n")), file(folder.join("Nederlands.kml"))], &[]);
    let corpus = block_on(whole.corpus()).unwrap();
    coverage(&whole, step, firsts, &|document, site| {
        let said = corpus.items.iter().enumerate().map(|(item, words)| (&words.name, corpus.response(item, site)));
        document.lesson.say =
            said.filter(|word| !word.1.is_empty()).map(|(item, form)| format!("{item}={form}")).collect();
    })
}

#[track_caller]
pub fn assert_calibrated(found: [f64; 3], margin: f64) {
    assert!(found.iter().zip(LEVELS).all(|(found, level)| (found - level as f64).abs() <= margin), "{found:?}");
}

#[test]
fn the_areas_hold_sites_that_were_left_out_about_as_often_as_they_say() {
    assert_calibrated(coverage_in_rnd(&shared!("atlases/rnd"), 5, 6, &[0]), 13.0);
}

#[test]
#[ignore = "it takes a minute, and gives the figures of the manual"]
fn the_areas_are_calibrated_for_every_site_of_the_rnd() {
    for words in [3, 10] {
        assert_calibrated(coverage_in_rnd(&shared!("atlases/rnd"), words, 5, &[0, 1, 2, 3, 4]), 8.0);
    }
}

fn tone(pitch: usize) -> Clip {
    let sample = |at: usize| (at as f32 * (10 + pitch) as f32 / 100.0).sin();
    Clip::of(&(0..4000).map(sample).collect::<Vec<_>>())
}

#[test]
fn a_kept_voice_is_one_more_site_however_the_recordings_are_named() {
    const SITES: [&str; 5] = ["Arum", "Breda", "Echt", "Edam", "Me"];
    const ITEMS: [&str; 3] = ["arm", "deeg", "vuur"];
    let swapped = [("column", "#1=item")];
    let layouts: [(&str, &[(&str, &str)]); 8] = [
        ("SITE_ITEM.wav", &[]),
        ("SITE-ITEM.wav", &[]),
        ("SITE ITEM.wav", &[]),
        ("ITEM-SITE.wav", &swapped),
        ("atlas/SITE/ITEM.wav", &[]),
        ("atlas/SITE/ITEM/1.wav", &[]),
        ("ITEM_SITE.wav", &swapped),
        ("atlas/ITEM/SITE.wav", &swapped),
    ];
    for (layout, settings) in layouts {
        let cells = SITES.iter().flat_map(|site| ITEMS.map(|item| layout.replace("SITE", site).replace("ITEM", item)));
        let files = cells.enumerate().map(|(pitch, name)| SourceFile::new(name, tone(pitch).wav()));
        let before = analysis(files, settings);
        let voice = ["arm", "vuur", "of other data"].map(|item| (item.to_owned(), tone(20)));
        let kept = block_on(NameVoice(voice.into()).answer(&before)).expect(layout);
        assert_eq!((kept.site.as_str(), kept.files.len()), ("Me+", 2), "{layout}");
        let files = kept.files.into_iter().map(|(name, bytes)| SourceFile::new(name, bytes.into_vec()));
        let after = before.variation(|document| document.files.extend(files));
        assert_eq!(block_on(after.active_sites()).unwrap().names[..], [&SITES[..], &["Me+"]].concat()[..], "{layout}");
    }
}

#[test]
fn a_voice_that_adds_no_site_is_refused() {
    let files = ["A_arm.wav", "B_arm.wav", "C_arm.wav"].map(|name| SourceFile::new(name, tone(0).wav()));
    let refusal = block_on(NameVoice(vec![("vuur".into(), tone(1))]).answer(&analysis(files, &[]))).unwrap_err();
    assert!(refusal.to_string().contains("stays as it was"));
}
