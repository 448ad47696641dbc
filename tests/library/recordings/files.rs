//! The same words give the same distances, however they are stored.

use tongval::{distance::Method, input::CellKind, sound::mfcc_frames, table::TableName};

use super::*;

/// One simulated word, as ffmpeg wrote it at 44.1 kHz in stereo. `word.wav` is its source.
pub(super) fn encoded(ending: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/recordings/word.{ending}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn changed(change: impl Fn(usize, &str) -> SourceFile) -> Vec<SourceFile> {
    SIX.iter().enumerate().map(|(seed, name)| change(seed, name)).collect()
}

#[test]
fn folders_archives_channels_and_order_change_nothing() {
    let in_folders = changed(|seed, name| SourceFile::new(name.replace('_', "/"), wav(&word(seed))));
    let stereo = |sign: f32| {
        changed(|seed, name| {
            let data = sixteen_bits(word(seed).into_iter().flat_map(|sample| [sample * sign, sample]));
            SourceFile::new(name, riff(1, 2, 16_000, 16, &data))
        })
    };
    let extras = [SourceFile::new("__MACOSX/._Aam_huis.wav", "fork"), SourceFile::new("README.md", "# Words")];
    let by_site = |site: &[SourceFile]| zipped(&format!("{}.zip", &site[0].name[..3]), site);
    let versions = [
        vec![zipped("all.zip", &[files_named(&SIX), extras.into()].concat())],
        vec![zipped("all.zip", &in_folders.chunks(2).map(by_site).collect::<Vec<_>>())],
        in_folders,
        stereo(1.0),
        stereo(-1.0),
        files_named(&SIX).into_iter().rev().collect(),
    ];
    for method in ["mfcc", "acoustic"] {
        let expected = distances(files_named(&SIX), &[("method", method)]);
        for (number, files) in versions.iter().enumerate() {
            let found = distances(files.clone(), &[("method", method)]);
            assert!(largest_difference(&found, &expected) < 1e-4, "{method}, version {number}");
        }
    }
}

#[test]
fn a_word_in_any_format_is_near_its_source() {
    let endings = ["wav", "flac", "mp3", "ogg", "m4a"];
    let files = endings.map(|ending| SourceFile::new(format!("{ending}_huis.{ending}"), encoded(ending)));
    let analysis = analysis([&files[..], &files_named(&["other_huis.wav"])].concat(), &[]);
    assert_eq!(findings(&analysis), []);
    let sites = block_on(analysis.active_sites()).unwrap();
    let matrix = block_on(analysis.matrix()).unwrap();
    let from_source = |site: &str| matrix.get(sites.find("wav").unwrap(), sites.find(site).unwrap());
    for ending in &endings[1..] {
        assert!(from_source(ending) < from_source("other") / 10.0, "{ending}: {}", from_source(ending));
    }
}

/// A site's two words with pauses around them, and a TextGrid that also has their phones and transcriptions.
fn long_recording(site: usize, is_short: bool) -> (Vec<u8>, String) {
    let mut samples = Vec::new();
    let mut intervals = Vec::new();
    for (label, part) in
        [("", vec![0.0; 1234]), ("huis", word(2 * site)), ("sil", vec![0.0; 900]), ("muis", word(2 * site + 1))]
    {
        let start = samples.len() as f64 / 16e3;
        samples.extend(part);
        intervals.push((start, samples.len() as f64 / 16e3, label.to_owned()));
    }
    let relabelled = |label: &dyn Fn(f64) -> String| intervals.iter().map(|own| (own.0, own.1, label(own.0))).collect();
    let phones =
        (1..8).map(|phone| (f64::from(phone) / 16.0, f64::from(phone + 1) / 16.0, format!("p{phone}"))).collect();
    let tiers: [(&str, Vec<_>); 3] = [
        ("phones", phones),
        ("ipa", relabelled(&|start| format!("\"\"hœys = {site} {start}"))),
        ("words", intervals.clone()),
    ];
    let mut text =
        "File type = \"ooTextFile\"\nObject class = \"TextGrid\"\n\nxmin = 0\nxmax = 1\ntiers? <exists>\nsize = 4\n\
        item []:\nitem [1]:\nclass = \"TextTier\"\nname = \"notes\"\nxmin = 0\nxmax = 1\npoints: size = 1\n\
        points [1]:\nnumber = 0.5\nmark = \"cough\"\n"
            .to_owned();
    for (name, intervals) in tiers {
        text +=
            &format!("class = \"IntervalTier\"\nname = \"{name}\"\nxmin = 0\nxmax = 1\nsize = {}\n", intervals.len());
        for (start, end, label) in intervals {
            text += &format!("intervals [1]:\nxmin = {start}\nxmax = {end}\ntext = \"{label}\"\n");
        }
    }
    let value = |(number, line): (usize, &str)| match line.split_once(" = ") {
        _ if number < 2 => format!("{line}\r\n"),
        Some((_, value)) => format!("{value}\r\n"),
        None => String::new(),
    };
    (wav(&samples), if is_short { text.lines().enumerate().map(value).collect() } else { text })
}

#[test]
fn text_grids_of_either_form_and_encoding_cut_the_same_words() {
    let utf_16 =
        |text: String| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<u8>>();
    let of_site = |(site, name): (usize, &str)| {
        let (sound, text) = long_recording(site, site == 1);
        let text_grid = if site == 2 { utf_16(text) } else { text.into() };
        [SourceFile::new(format!("sound/{name}.wav"), sound), SourceFile::new(format!("{name}.TextGrid"), text_grid)]
    };
    let mut files: Vec<SourceFile> = ["Aam", "Bes", "Cor"].into_iter().enumerate().flat_map(of_site).collect();
    let mfcc = [("method", "mfcc")];
    assert_eq!(distances(files.clone(), &mfcc), distances(files_named(&SIX), &mfcc));
    let by_phones = block_on(analysis(files.clone(), &[("tier", "phones")]).dataset()).unwrap();
    assert_eq!(by_phones.atlas().unwrap().items.len(), 7);

    files[0] = SourceFile::new("sound/Aam.wav", files[0].bytes[..10_000].to_vec());
    files.remove(2);
    files.extend(files_named(&["sound/Dam.wav", "sound/Eem.wav"]));
    let expected = [
        ("lone-textgrid", "Bes.TextGrid".into()),
        ("unnamed-recording", "sound/Dam.wav".into()),
        ("unnamed-recording", "sound/Eem.wav".into()),
        ("damaged-recording", "sound/Aam.wav 0.33–0.55".into()),
    ];
    assert_eq!(findings(&analysis(files, &[])), expected);
}

fn npy(frames: usize, width: usize, values: impl Iterator<Item = f32>) -> Vec<u8> {
    let header = format!("{{'descr': '<f4', 'fortran_order': False, 'shape': (1, {frames}, {width}), }}\n");
    let data: Vec<u8> = values.flat_map(f32::to_le_bytes).collect();
    [b"\x93NUMPY\x01\0", &(header.len() as u16).to_le_bytes()[..], header.as_bytes(), &data].concat()
}

#[test]
fn given_frames_are_compared_by_their_correlation() {
    // With its opposite beside it, a vector has a mean of 0 and keeps its angles.
    let mut frames = changed(|seed, name| {
        let frames =
            mfcc_frames(&word(seed).iter().map(|sample| (sample * 32768.0).round() / 32768.0).collect::<Vec<_>>());
        let numbers = (0..frames.len()).flat_map(|frame| frames.row(frame)).map(|&number| f32::from(number));
        SourceFile::new(
            name.replace("wav", "npy"),
            npy(frames.len(), 16, numbers.flat_map(|own| [7.0 + own, 7.0 - own])),
        )
    });
    let expected = distances(files_named(&SIX), &[("method", "mfcc")]);
    assert!(largest_difference(&distances(frames.clone(), &[]), &expected) < 1e-4);
    let only_frames = analysis(frames.clone(), &[]);
    let refusal = block_on(TableName::TwoMatrices.make(&only_frames)).unwrap_err().message(only_frames.language());
    assert!(refusal.contains("second matrix"), "{refusal}");
    let both = [files_named(&SIX), frames.clone()].concat();
    assert_eq!(block_on(analysis(both.clone(), &[]).measure()).unwrap().method, Method::Frames);
    assert_eq!(distances(both, &[("method", "mfcc")]), expected);

    frames[0] = SourceFile::new("Aam_huis.npy", npy(2, 3, (0..6_u8).map(f32::from)));
    assert_eq!(findings(&analysis(frames, &[])), [("bad-frames", "Aam_huis.npy".into())]);
}

#[test]
fn recordings_stand_beside_transcriptions_and_either_is_measured() {
    let table = SourceFile::new("words.csv", "site,Muis,Huis\nCor Fr,mus,hus\nAam Gl,mœys,hœys\nBes Gl,muːs,hus\n");
    let both = analysis([files_named(&SIX), vec![table.clone()]].concat(), &[]);
    assert_eq!(block_on(both.matrix()).unwrap().values(), distances(vec![table], &[]));
    let dataset = block_on(both.dataset()).unwrap();
    let takes = dataset.takes(1, 0);
    assert_eq!(takes[0].name, "Aam_muis.wav");
    assert!(largest_difference(&block_on(both.samples(takes[0])).unwrap(), &word(1)) < 1e-4);

    let recordings = block_on(both.other_measure()).unwrap();
    assert_eq!(block_on(recordings.capabilities()).unwrap().cells, Some(CellKind::Recordings));
    assert_eq!(block_on(recordings.active_sites()).unwrap().names, ["Aam Gl", "Bes Gl", "Cor Fr"]);
    assert_eq!(block_on(recordings.matrix()).unwrap().values(), distances(files_named(&SIX), &[]));
    let corrected = both.variation(|document| assert!(document.add("correct", "Aam Gl::Huis::hɔs")));
    let recordings = block_on(corrected.other_measure()).unwrap();
    assert_eq!(block_on(recordings.dataset()).unwrap().takes(0, 0).len(), 1);
    let warping = |analysis: &Analysis| block_on(analysis.warping(0, [0, 1], [0, 0])).unwrap().warping;
    assert_eq!(warping(&both), warping(&recordings));
}
