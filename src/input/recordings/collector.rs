//! Reads every take once, and keeps those that can be used.

use hashbrown::HashMap;

use super::{
    fault::{CLIPPED, Fault, UNUSUALLY_LONG, UnusableTake, Usable},
    member::Member,
    name_parts::Cell,
    naming, npy,
    pcm::Pcm,
    plan::{Plan, paths, take_name},
    take::{Sound, TAKES_AT_ONCE, Take, read_sounds},
};
use crate::{
    Result,
    input::{finding::Finding, limits::TAKE_BYTES, text::recordings as text},
    runtime::{host::Host, progress::Progress},
};

/// Decoded words are kept up to this many bytes, which is 70 minutes.
const KEPT_BYTES: usize = 128 << 20;
/// The files that go to the decoder together have about this many bytes.
const BYTES_AT_ONCE: u64 = 16 << 20;
/// A take is reported if this share of its samples were cut off.
const CLIPPED_SHARE: f32 = 0.005;
/// A take is reported if it lasts this many seconds, and this many times as long as the item usually does.
const LONG_SECONDS: f32 = 5.0;
const LONG_FACTOR: f32 = 8.0;

#[derive(Default)]
pub(super) struct Collector {
    /// Each take has its whole path for a name.
    pub takes: Vec<(Cell, Take)>,
    /// What is left out.
    pub faults: Vec<UnusableTake>,
    /// What is doubtful in the takes that are used.
    pub doubts: Vec<Finding>,
    kept_bytes: usize,
}

impl Collector {
    pub(super) async fn add_sounds(&mut self, plans: &[Plan<'_>], host: &(dyn Host + 'static)) -> Result<()> {
        let mut done = 0;
        while done < plans.len() {
            host.step(text::reading, done, plans.len()).await;
            let mut bytes = 0;
            let has_room = |plan: &&Plan<'_>| {
                bytes += plan.member.size;
                bytes - plan.member.size < BYTES_AT_ONCE
            };
            let batch: Vec<&Plan<'_>> = plans[done..].iter().take(TAKES_AT_ONCE).take_while(has_room).collect();
            let sounds = read_sounds(batch.iter().map(|plan| (plan.member, &plan.spans[..])).collect(), host).await?;
            for (plan, sounds) in batch.iter().zip(sounds) {
                sounds.into_iter().enumerate().for_each(|(index, sound)| self.add_sound(plan, index, sound));
            }
            done += batch.len();
        }
        self.note_long_takes();
        Ok(())
    }

    fn add_sound(&mut self, plan: &Plan<'_>, index: usize, sound: Usable<Pcm>) {
        let name = take_name(&plan.member.path, plan.spans.get(index));
        let pcm = match sound {
            Ok(pcm) => pcm,
            Err(fault) => return self.faults.push(fault.in_take(&name)),
        };
        if pcm.clipped >= CLIPPED_SHARE {
            let detail = format!("{}%", (100.0 * pcm.clipped).ceil());
            self.doubts.push(Finding { detail, ..Finding::new(&CLIPPED, &name, Vec::new()) });
        }
        let seconds = pcm.seconds();
        // To decode a long recording again for each word would take too long.
        let is_kept = !plan.spans.is_empty() || pcm.own_bytes() == 0 || self.kept_bytes < KEPT_BYTES;
        self.kept_bytes = self.kept_bytes.saturating_add(pcm.own_bytes());
        let sound = if is_kept { Sound::Kept(pcm) } else { Sound::Unkept(plan.member.clone()) };
        self.takes.push((plan.cells[index].clone(), Take { name, seconds, sound: Some(sound), frames: None }));
    }

    fn note_long_takes(&mut self) {
        let mut lengths: HashMap<&str, Vec<f32>> = HashMap::new();
        self.takes.iter().for_each(|([_, item], take)| lengths.entry(item).or_default().push(take.seconds));
        lengths.values_mut().for_each(|lengths| lengths.sort_unstable_by(f32::total_cmp));
        for ([_, item], take) in self.takes.iter().filter(|(_, take)| take.seconds > LONG_SECONDS) {
            let lengths = &lengths[item.as_str()];
            if take.seconds > LONG_FACTOR * lengths[(lengths.len() - 1) / 2] {
                let detail = format!("{:.0} s", take.seconds);
                self.doubts.push(Finding { detail, ..Finding::new(&UNUSUALLY_LONG, &take.name, Vec::new()) });
            }
        }
    }

    /// A file of frames joins a recording of its cell that has none yet, or else is a take of its own.
    pub(super) async fn add_frames(&mut self, files: &[&Member], host: &dyn Host) {
        if files.is_empty() {
            return;
        }
        let width = |index: usize| Ok(npy::read(&files[index].bytes(TAKE_BYTES)?)?.width);
        let widths: Vec<Usable<usize>> =
            Progress::new(host, text::reading).map(files.len(), 4 * files[0].size.min(1 << 24) as usize, width).await;
        let mut sorted: Vec<usize> = widths.iter().flatten().copied().collect();
        sorted.sort_unstable();
        let usual = sorted.chunk_by(|a, b| a == b).find(|same| 2 * same.len() > sorted.len()).map(|same| same[0]);
        let mut without_frames: HashMap<Cell, Vec<usize>> = HashMap::new();
        for (index, (cell, _)) in self.takes.iter().enumerate().rev() {
            without_frames.entry(cell.clone()).or_default().push(index);
        }
        let cells = naming::cells(&paths(files.iter().copied())).cells;
        for ((&file, cell), width) in files.iter().zip(cells).zip(widths) {
            let checked = width.and_then(|width| if Some(width) == usual { Ok(()) } else { Err(Fault::BadFrames) });
            let frames = Some(file.clone());
            match checked.and(cell.ok_or(Fault::Unnamed)) {
                Err(fault) => self.faults.push(fault.in_take(&file.path)),
                Ok(cell) => match without_frames.get_mut(&cell).and_then(Vec::pop) {
                    Some(index) => self.takes[index].1.frames = frames,
                    None => {
                        self.takes.push((cell, Take { name: file.path.clone(), seconds: 0.0, sound: None, frames }))
                    }
                },
            }
        }
    }
}
