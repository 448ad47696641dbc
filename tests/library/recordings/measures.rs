//! The methods for recordings.

use tongval::{
    analysis::recordings::SpokenWord,
    figure::{FigureName, Frame},
    stats::origin::WordSums,
};

use super::*;
use crate::support::{assert_close, rows};

fn as_files(words: &[(String, Vec<f32>)], store: impl Fn(usize, &[f32]) -> Vec<u8>) -> Vec<SourceFile> {
    words.iter().enumerate().map(|(number, (name, samples))| SourceFile::new(name, store(number, samples))).collect()
}

#[test]
fn mfcc_equals_the_expected_distances() {
    let words = real_words(&shared!("atlases/recordings/wav"), 22, 10);
    let expected = rows(&std::fs::read_to_string(shared!("expected/recordings/mfcc.tsv")).unwrap());
    let analysis = analysis(as_files(&words, |_, samples| wav(samples)), &[("method", "mfcc")]);
    let matrix = block_on(analysis.matrix()).unwrap();
    let names = &block_on(analysis.active_sites()).unwrap().names;
    let place = |site: usize| expected[0].iter().position(|name| *name == names[site]).unwrap();
    for (a, b) in (0..5).flat_map(|a| (0..a).map(move |b| (a, b))) {
        assert_close(matrix.get(a, b).into(), expected[place(a)][place(b)].parse().unwrap(), 2e-5);
    }
}

/// At twice the rate, by a windowed sinc.
fn doubled(samples: &[f32]) -> Vec<f32> {
    let tap = |tap: i16| (f32::from(tap) - 0.5) * TAU / 2.0;
    let taps: Vec<f32> = (-7..=8).map(tap).map(|x| x.sin() / x * (0.5 + 0.5 * (x / 8.0).cos())).collect();
    let padded = [&[0.0; 7], samples, &[0.0; 8]].concat();
    padded.windows(16).flat_map(|near| [near[7], near.iter().zip(&taps).map(|(a, b)| a * b).sum()]).collect()
}

#[test]
fn loudness_rate_and_silence_barely_change_the_default() {
    let words = real_words(&shared!("atlases/recordings/wav"), 14, 3);
    let expected = distances(as_files(&words, |_, samples| wav(samples)), &[]);
    let mean = expected.iter().sum::<f32>() / expected.len() as f32;
    let scaled = |samples: &[f32], gain: f32| samples.iter().map(|sample| sample * gain).collect::<Vec<_>>();
    let hiss =
        |length: usize| (0..length).map(|index| (index * index % 1009) as f32 / 1e6 - 0.0005).collect::<Vec<_>>();
    let versions = [
        (
            "loudness",
            as_files(&words, |number, samples| float_wav(&scaled(samples, [1.0, 0.3, 0.03, 1.4][number % 4]), 16_000)),
        ),
        ("rate", as_files(&words, |_, samples| float_wav(&doubled(samples), 32_000))),
        (
            "silence",
            as_files(&words, |number, samples| wav(&[&vec![0.0; 777 * number], samples, &[0.0; 5000]].concat())),
        ),
        ("hiss", as_files(&words, |number, samples| wav(&[&hiss(8000 + number), samples, &hiss(6000)].concat()))),
    ];
    for (name, files) in versions {
        let change = largest_difference(&distances(files, &[]), &expected) / mean;
        assert!(change < 0.05, "{name} changes a distance by {change} of the mean");
    }
}

#[test]
fn the_default_knows_nothing_of_the_names() {
    let names: Vec<String> = (0..18).map(|number| format!("s{}_{}.wav", number / 2, ["x", "y"][number % 2])).collect();
    let mut names: Vec<&str> = names.iter().map(String::as_str).collect();
    let forwards = block_on(analysis(files_named(&names), &[]).matrix()).unwrap();
    names.reverse();
    let backwards = block_on(analysis(files_named(&names), &[]).matrix()).unwrap();
    for site in 1..9 {
        assert_close(forwards.get(0, site).into(), backwards.get(8, 8 - site).into(), 1e-4);
    }
}

#[test]
fn gaps_and_repeated_takes_follow_the_rules_for_words() {
    let named = [("Aam_x", 0), ("Aam_x_2", 1), ("Aam_y", 2), ("Bes_x", 1), ("Bes_x_2", 0), ("Cor_x", 0), ("Cor_y", 2)];
    let files: Vec<_> =
        named.iter().map(|(name, seed)| SourceFile::new(format!("{name}.wav"), wav(&word(*seed)))).collect();
    let apart = distances(files_named(&["A_x.wav", "B_x.wav"]), &[("method", "mfcc")])[0];
    let cases = [
        (("missing", "skip"), [0.0, apart / 4.0, apart / 2.0]),
        (("variants", "all-pairs"), [apart / 2.0, apart / 4.0, apart / 2.0]),
        (("missing", "insert"), [0.5, apart / 4.0, apart / 4.0 + 0.5]),
    ];
    for (setting, expected) in cases {
        let analysis = analysis(files.clone(), &[("method", "mfcc"), setting]);
        assert!(largest_difference(block_on(analysis.matrix()).unwrap().values(), &expected) < 1e-5, "{setting:?}");
        assert_close(block_on(analysis.explanation([0, 1])).unwrap().distance, expected[0].into(), 1e-5);
    }
    let emptied = distances(files, &[("method", "mfcc"), ("correct", "Aam::x::Aam_x.wav")]);
    assert_close(emptied[1].into(), 0.0, 1e-6);
}

#[test]
fn a_new_speaker_is_nearest_to_the_site_whose_words_they_say() {
    let words = real_words(&shared!("atlases/recordings/wav"), 12, 3);
    let analysis = analysis(as_files(&words, |_, samples| wav(samples)), &[]);
    let spoken = |item: usize| SpokenWord { item, rate: 32_000, samples: doubled(&words[4 * 3 + item].1) };
    let silent = SpokenWord { item: 1, rate: 48_000, samples: vec![0.0; 9000] };
    let found = block_on(analysis.distances_of_speaker(&[spoken(0), silent, spoken(2)])).unwrap();
    assert!(found.words[1].is_none());
    let mut sums = WordSums::new(block_on(analysis.active_sites()).unwrap().compared);
    found.words.iter().flatten().for_each(|distances| sums.add(distances));
    let means: Vec<f64> = sums.means().into_iter().flatten().collect();
    assert!((0..9).all(|site| site == 4 || means[site] > 2.0 * means[4]), "{means:?}");
}

#[test]
fn support_scaling_geography_and_the_comparison_work_on_recordings() {
    let names: Vec<String> = (0..15).map(|number| format!("s{}_w{}.wav", number / 3, number % 3)).collect();
    let mut files = files_named(&names.iter().map(String::as_str).collect::<Vec<_>>());
    let places: String = (0..5).map(|site| format!("s{site},52.{site},5.{},g{}\n", site * 3 % 5, site % 2)).collect();
    files.push(SourceFile::new("places.csv", format!("site,lat,lon,group\n{places}")));
    let analysis = analysis(files, &[("bootstrap", "10"), ("select", "s0"), ("select", "s1")]);
    assert_eq!(block_on(analysis.support()).unwrap().unwrap().len(), 4);
    for figure in [FigureName::Dendrogram, FigureName::Map, FigureName::Continuum, FigureName::FuzzyMap] {
        block_on(figure.scene(&analysis, Frame::new(400.0, 300.0))).unwrap();
    }
    let scores = block_on(analysis.method_scores(9)).unwrap();
    assert!(
        scores.len() == 2
            && scores
                .iter()
                .all(|row| row.1.as_ref().is_some_and(|own| own.concordance.is_some() && own.alpha.is_some()))
    );
}
