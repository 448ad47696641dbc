//! Recordings: simulated words, and a part of the real ones.

mod faults;
mod files;
mod measures;
mod names;
mod references;
mod warping;

use std::{f32::consts::TAU, io::Write, path::Path};

use pollster::block_on;
use tongval::{Analysis, input::SourceFile};

use crate::support::analysis;

type Settings<'a> = &'a [(&'a str, &'a str)];

/// A simulated word of a quarter of a second or so: a buzz, of which two formants glide as `seed` has it.
fn word(seed: usize) -> Vec<f32> {
    let length = 3200 + 320 * (seed % 5);
    let sample = |index: usize| {
        let time = index as f32 / 16_000.0;
        let phase = index as f32 / length as f32;
        let formant = |middle: f32, turn: usize| middle * (1.0 + 0.4 * (phase * 3.0 + (seed * turn) as f32).sin());
        let formants = [formant(600.0, 1), formant(1800.0, 2)];
        let harmonic = |number: u8| {
            let hertz = 190.0 * f32::from(number);
            let gain = |formant: f32| 1.0 / (1.0 + ((hertz - formant) / 150.0).powi(2));
            (gain(formants[0]) + gain(formants[1])) * (TAU * hertz * time).sin()
        };
        0.15 * (phase * TAU / 2.0).sin() * (1..20).map(harmonic).sum::<f32>()
    };
    (0..length).map(sample).collect()
}

/// Format 1 has whole numbers, and format 3 floating-point ones.
fn riff(format: u16, channels: u16, rate: u32, bits: u16, data: &[u8]) -> Vec<u8> {
    let block = channels * bits / 8;
    let sizes = [36 + data.len() as u32, rate * u32::from(block), data.len() as u32].map(u32::to_le_bytes);
    let [format, channels, block, bits] = [format, channels, block, bits].map(u16::to_le_bytes);
    let header: [&[u8]; 9] =
        [b"RIFF", &sizes[0], b"WAVEfmt \x10\0\0\0", &format, &channels, &rate.to_le_bytes(), &sizes[1], &block, &bits];
    [&header.concat(), &b"data"[..], &sizes[2], data].concat()
}

fn sixteen_bits(samples: impl Iterator<Item = f32>) -> Vec<u8> {
    samples.flat_map(|sample| ((sample * 32768.0).round() as i16).to_le_bytes()).collect()
}

fn wav(samples: &[f32]) -> Vec<u8> {
    riff(1, 1, 16_000, 16, &sixteen_bits(samples.iter().copied()))
}

fn float_wav(samples: &[f32], rate: u32) -> Vec<u8> {
    riff(3, 1, rate, 32, &samples.iter().flat_map(|sample| sample.to_le_bytes()).collect::<Vec<_>>())
}

/// Each of these files has another word.
fn files_named(names: &[&str]) -> Vec<SourceFile> {
    names.iter().enumerate().map(|(seed, name)| SourceFile::new(*name, wav(&word(seed)))).collect()
}

const SIX: [&str; 6] = ["Aam_huis.wav", "Aam_muis.wav", "Bes_huis.wav", "Bes_muis.wav", "Cor_huis.wav", "Cor_muis.wav"];

fn zipped(name: &str, files: &[SourceFile]) -> SourceFile {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for file in files {
        zip.start_file(&file.name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&file.bytes).unwrap();
    }
    SourceFile::new(name, zip.finish().unwrap().into_inner())
}

fn distances(files: Vec<SourceFile>, settings: Settings<'_>) -> Vec<f32> {
    block_on(analysis(files, settings).matrix()).unwrap().values().to_vec()
}

fn largest_difference(a: &[f32], b: &[f32]) -> f32 {
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max)
}

/// The kind and the text of each finding that names recordings or spellings.
fn findings(analysis: &Analysis) -> Vec<(&'static str, String)> {
    let groups = block_on(analysis.findings()).unwrap().into_iter();
    let all = groups.flat_map(|group| group.findings).map(|finding| (finding.kind.name, finding.text));
    all.filter(|(kind, _)| ["recording", "textgrid", "frames", "respelt"].iter().any(|own| kind.contains(own)))
        .collect()
}

/// The real words of every `step`-th site, each with the name of its file.
fn real_words(folder: &Path, step: usize, items: usize) -> Vec<(String, Vec<f32>)> {
    let mut paths: Vec<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let read = |path: &std::path::PathBuf| {
        let bytes = std::fs::read(path).unwrap();
        let samples = bytes[44..].as_chunks().0.iter().map(|&two| f32::from(i16::from_le_bytes(two)) / 32768.0);
        (path.file_name().unwrap().to_string_lossy().into_owned(), samples.collect())
    };
    paths.chunks(10).step_by(step).flat_map(|site| &site[..items]).map(read).collect()
}
