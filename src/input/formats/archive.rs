//! Zip archives, and the workbooks that are such archives.

use std::io::{Cursor, Read};

use serde::{Deserialize, Serialize};
use zip::ZipArchive;

use super::{
    dbase::Dbase,
    paths::base_name,
    shapefile::has_ending,
    workbook::{self, Worksheet},
};
use crate::{
    input::{
        error::{ErrorKind, InputError},
        finding::Position,
        limits::{self, Limit},
    },
    runtime::host::FormatJob,
};

/// Whether the file is of the kind that travels with data in a folder or archive, and holds none.
pub(crate) fn is_companion(path: &str) -> bool {
    let name = base_name(path).to_ascii_lowercase();
    let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
    is_hidden(path)
        || matches!(extension, "md" | "bib" | "py")
        || matches!(stem, "readme" | "license" | "licence" | "requirements" | "lingpy-rcparams")
        || name == "thumbs.db"
}

/// Whether the file, or a folder that it is in, is one that the operating system hides.
pub(crate) fn is_hidden(path: &str) -> bool {
    path.split('/').any(|part| part == "__MACOSX" || part.starts_with('.') && !matches!(part, "." | ".."))
}

/// Whether the bytes start as a zip archive does.
pub(crate) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// Opens a zip, kmz, xlsx or ods file, and those inside it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Unpack {
    /// Of the file, for messages.
    pub name: String,
    /// Its content.
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

/// A member of an archive, or a sheet of a workbook.
#[derive(Serialize, Deserialize)]
pub(crate) enum Unpacked {
    File(#[serde(with = "serde_bytes")] Vec<u8>),
    Sheet { worksheet: Worksheet, has_others: bool },
    Dbase(Dbase),
}

impl Unpacked {
    pub(super) fn bytes(&self) -> Option<&[u8]> {
        if let Self::File(bytes) = self { Some(bytes) } else { None }
    }

    pub(super) fn table(&self) -> Option<&Dbase> {
        if let Self::Dbase(table) = self { Some(table) } else { None }
    }
}

impl FormatJob for Unpack {
    const NAME: &'static str = "unpack";
    type Output = Result<Vec<(String, Unpacked)>, InputError>;

    fn run(self) -> Self::Output {
        let mut unpacker = Unpacker::default();
        match unpacker.unpack(&self.name, &self.bytes, 1) {
            Ok(()) => Ok(unpacker.members),
            Err(kind) => Err(InputError { position: Position::file(&self.name), kind }),
        }
    }
}

/// The limits hold for all levels together.
#[derive(Default)]
struct Unpacker {
    members: Vec<(String, Unpacked)>,
    bytes: u64,
    entries: u64,
    sheet_bytes: u64,
}

impl Unpacker {
    fn unpack(&mut self, path: &str, bytes: &[u8], depth: u64) -> Result<(), ErrorKind> {
        Limit::Nesting.check(depth)?;
        // Workbooks are unpacked here too, since their reader trusts the sizes that they declare.
        let mut files = self.inflate(bytes)?;
        let part = |name: &str| files.iter().find(|file| file.0 == name).map(|file| file.1.as_slice());
        let sheets = if part("xl/workbook.xml").is_some() {
            workbook::read_xlsx(bytes, &files)?
        } else if let (Some(workbook::ODS_TYPE), Some(content)) = (part("mimetype"), part("content.xml")) {
            workbook::read_ods(bytes, content)?
        } else if part("[Content_Types].xml").or(part("mimetype")).is_some() {
            return Err(ErrorKind::OtherFormat(path.rsplit('.').next().unwrap_or(path).into()));
        } else {
            files.retain(|file| !is_companion(&file.0) && !file.0.ends_with('/'));
            for (name, bytes) in files {
                let path = format!("{path}/{name}");
                match is_zip(&bytes) {
                    true => self.unpack(&path, &bytes, depth + 1)?,
                    false if has_ending(&path, "dbf") => {
                        self.members.push((path, Unpacked::Dbase(Dbase::read(&bytes)?)))
                    }
                    false => self.members.push((path, Unpacked::File(bytes))),
                }
            }
            return Ok(());
        };
        let has_others = sheets.len() > 1;
        for worksheet in sheets {
            self.sheet_bytes += worksheet.grid.text().len() as u64;
            Limit::UnpackedBytes.check(self.sheet_bytes)?;
            self.members.push((path.into(), Unpacked::Sheet { worksheet, has_others }));
        }
        Ok(())
    }

    fn inflate(&mut self, bytes: &[u8]) -> Result<Vec<(String, Vec<u8>)>, ErrorKind> {
        let damaged = |cause: &dyn std::fmt::Display| ErrorKind::damaged("zip", cause);
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|cause| damaged(&cause))?;
        self.entries += archive.len() as u64;
        Limit::Sheets.check(self.entries)?;
        let declared = archive.decompressed_size().unwrap_or(0).min(u128::from(u64::MAX / 2)) as u64;
        Limit::UnpackedBytes.check(self.bytes + declared)?;
        let mut files = Vec::new();
        for index in 0..archive.len() {
            let file = archive.by_index(index).map_err(|cause| damaged(&cause))?;
            let name = file.name().map_err(|cause| damaged(&cause))?.into_owned();
            let size = file.size();
            self.bytes += size.min(limits::BYTES as u64 * 1024);
            Limit::UnpackedBytes.check(self.bytes)?;
            let mut content = Vec::with_capacity(size as usize + 1);
            file.take(size + 1).read_to_end(&mut content).map_err(|cause| damaged(&cause))?;
            if content.len() as u64 > size {
                return Err(damaged(&name));
            }
            files.push((name, content));
        }
        Ok(files)
    }
}
