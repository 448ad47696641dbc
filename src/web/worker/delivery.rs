//! Brings a document's files to the worker, once. After that, requests name the list by its fingerprint.

use std::sync::Arc;

use foldhash::HashMap;
use js_sys::{Array, Function, Reflect, Uint8Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};

use super::protocol::MovedBytes;
use crate::{
    input::{FileList, SourceFile},
    runtime::host::{decode, encode},
};

/// So much of a blob is read at once.
const WINDOW_BYTES: u32 = 4 << 20;

/// A file, with its size if its bytes come along.
type Listed = (SourceFile, Option<u32>);

/// A list of files that the worker lacks.
#[derive(Serialize, Deserialize)]
pub(crate) struct Delivery {
    list: MovedBytes,
    /// The new bytes, end to end, for a browser is slow to move thousands of buffers. They are a `Uint8Array`, or a
    /// `Blob` if the page has some of them only as that.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    contents: JsValue,
    /// Whether the worker is to forget all other lists.
    pub replaces_others: bool,
}

/// What a worker is known to hold, by fingerprint.
#[derive(Default)]
pub(crate) struct Delivered {
    lists: foldhash::HashSet<u64>,
    files: foldhash::HashSet<u64>,
}

impl Delivered {
    /// What the worker needs for a request about these files. Those of a separate document push no others out.
    pub(crate) fn next(&mut self, files: &FileList, is_separate: bool, moved: &Array) -> Option<Delivery> {
        if self.lists.contains(&files.fingerprint()) {
            return None;
        }
        let is_new = |file: &&SourceFile| !self.files.contains(&file.fingerprint);
        let listed = |file: &SourceFile| (file.clone(), is_new(&file).then(|| size_of(file) as u32));
        let list: Vec<Listed> = files.iter().map(listed).collect();
        let new: Vec<SourceFile> = files.iter().filter(is_new).cloned().collect();
        let contents = in_one_piece(&new, moved);
        let replaces_others = !is_separate && !new.is_empty();
        if replaces_others {
            *self = Self::default();
        }
        self.lists.insert(files.fingerprint());
        self.files.extend(files.iter().map(|file| file.fingerprint));
        Some(Delivery { list: MovedBytes::new(&encode(&list), moved), contents, replaces_others })
    }
}

/// Only the page keeps files outside its memory.
fn size_of(file: &SourceFile) -> usize {
    #[cfg(feature = "web")]
    return crate::web::file_blobs::size_of(file) as usize;
    #[cfg(not(feature = "web"))]
    file.bytes.len()
}

fn in_one_piece(files: &[SourceFile], moved: &Array) -> JsValue {
    #[cfg(feature = "web")]
    if files.iter().any(crate::web::file_blobs::is_moved_out) {
        return crate::web::file_blobs::joined(files).into();
    }
    let array = Uint8Array::new_with_length(files.iter().map(|file| file.bytes.len() as u32).sum());
    let mut start = 0;
    for file in files {
        let end = start + file.bytes.len() as u32;
        array.subarray(start, end).copy_from(&file.bytes);
        start = end;
    }
    moved.push(&array.buffer());
    array.into()
}

impl Delivery {
    /// Adds the list, with the bytes of all its files, to those that the worker holds.
    pub(crate) fn add_to(self, held: &mut Vec<FileList>) {
        let known = held.iter().flat_map(|list| list.iter());
        let known: HashMap<u64, &SourceFile> = known.map(|file| (file.fingerprint, file)).collect();
        let mut position = 0;
        let mut window = Uint8Array::new_with_length(0);
        let with_bytes = |(file, size): Listed| {
            let Some(size) = size else { return SourceFile { bytes: known[&file.fingerprint].bytes.clone(), ..file } };
            let mut bytes = vec![0; size as usize];
            let mut rest = &mut bytes[..];
            while !rest.is_empty() {
                let offset = position % WINDOW_BYTES;
                if offset == 0 {
                    window = self.window_at(position).expect("the browser keeps the page's copy of the files");
                }
                let count = (rest.len() as u32).min(WINDOW_BYTES - offset);
                let (part, after) = rest.split_at_mut(count as usize);
                window.subarray(offset, offset + count).copy_to(part);
                rest = after;
                position += count;
            }
            SourceFile { bytes: Arc::new(bytes), ..file }
        };
        let files: Vec<SourceFile> = decode::<Vec<Listed>>(&self.list.bytes()).into_iter().map(with_bytes).collect();
        if self.replaces_others {
            held.clear();
        }
        held.push(files.into());
    }

    /// A blob is read without waiting, so that no later request comes before its files.
    fn window_at(&self, start: u32) -> Result<Uint8Array, JsValue> {
        let end = start + WINDOW_BYTES;
        if let Some(array) = self.contents.dyn_ref::<Uint8Array>() {
            return Ok(array.subarray(start, end));
        }
        let part = self.contents.unchecked_ref::<web_sys::Blob>().slice_with_f64_and_f64(start.into(), end.into())?;
        let reader = Reflect::get(&js_sys::global(), &"FileReaderSync".into())?;
        let reader = Reflect::construct(reader.unchecked_ref::<Function>(), &Array::new())?;
        let read: Function = Reflect::get(&reader, &"readAsArrayBuffer".into())?.unchecked_into();
        Ok(Uint8Array::new(&read.call1(&reader, &part)?))
    }
}
