//! From the bytes of files to sheets. A file's content says what format it has.

mod archive;
mod cldf;
mod cldf_table;
mod conllu;
mod dbase;
mod delimited;
mod drawing;
mod features;
mod geojson;
mod json;
mod kml;
mod l04;
mod lines;
mod nexus;
mod paths;
mod phylip;
mod shapefile;
mod sheet;
mod triangle;
mod workbook;

use std::{borrow::Cow, cell::RefCell, sync::Arc};

use archive::Unpacked;
pub(crate) use archive::{Unpack, is_companion, is_hidden, is_zip};
pub(crate) use cldf::{Metadata, TableMetadata};
pub(crate) use conllu::FORMAT as CONLLU;
pub(crate) use drawing::{Drawing, Xy};
use encoding_rs::{Encoding, UTF_8};
use hashbrown::{HashMap, HashSet};
use lines::lines;
pub(crate) use paths::base_name;
use shapefile::Companions;
pub use shapefile::SHAPEFILE_COMPANIONS;
pub(crate) use shapefile::{PART as SHAPEFILE_PART, ReadShapes};
pub(crate) use sheet::Sheet;

use super::{
    choices::SheetRole, error::ErrorKind, format_error::FormatErrorKind, limits::Limit, names::excerpt, size_checks,
    source::SourceFile, text::labels as text,
};
use crate::{
    Result,
    runtime::host::{Host, encode},
};

/// The sheets of the files that were opened last, so that a file that joins them does not make them be read again.
#[derive(Default)]
pub(crate) struct SheetCache(RefCell<HashMap<Vec<u8>, Vec<Arc<Sheet>>>>);

impl SheetCache {
    /// The sheets of all files, each with the index of its file. A file that is given twice is opened once.
    /// `complete` is the last step in opening each sheet.
    pub(crate) async fn open_all(
        &self,
        files: &[SourceFile],
        encoding: Option<&str>,
        complete: fn(Sheet) -> Result<Sheet>,
        host: &(dyn Host + 'static),
    ) -> Result<Vec<(usize, Arc<Sheet>)>> {
        let metadata = files.iter().filter_map(|file| Metadata::of_file(&file.name, &file.bytes)).collect();
        let shapefile_parts = files.iter().filter(|file| shapefile::is_part(&file.name)).cloned().collect();
        let context = FileContext { encoding: encoding.map(named_encoding).transpose()?, metadata, shapefile_parts };
        let mut fingerprints: Vec<u64> = context.metadata.iter().map(|metadata| metadata.fingerprint).collect();
        fingerprints.extend(context.shapefile_parts.iter().map(|file| file.fingerprint));
        let keys: Vec<Vec<u8>> = files.iter().map(|file| encode(&(file, encoding, &fingerprints))).collect();
        let mut unopened: HashSet<&Vec<u8>> = keys.iter().collect();
        self.0.borrow_mut().retain(|key, _| unopened.contains(key));
        let mut sheets = Vec::new();
        for (index, (file, key)) in files.iter().zip(&keys).enumerate() {
            if !unopened.remove(key) {
                continue;
            }
            let cached = self.0.borrow().get(key).cloned();
            let opened = match cached {
                Some(opened) => opened,
                None => {
                    host.step(text::reading, index, files.len()).await;
                    let opened = context.open(file, host).await?;
                    opened.into_iter().map(|sheet| complete(sheet).map(Arc::new)).collect::<Result<_>>()?
                }
            };
            sheets.extend(opened.iter().map(|sheet| (index, sheet.clone())));
            self.0.borrow_mut().insert(key.clone(), opened);
            Limit::Sheets.check(sheets.len() as u64).map_err(|error_kind| error_kind.in_file(&file.name))?;
        }
        l04::name_and_weigh_items(&mut sheets)?;
        conllu::add_absent_trigrams(&mut sheets)?;
        Ok(sheets)
    }
}

fn named_encoding(label: &str) -> Result<&'static Encoding> {
    let encoding = Encoding::for_label_no_replacement(label.as_bytes());
    encoding.ok_or_else(|| ErrorKind::UnknownEncoding(excerpt(label)).in_file(""))
}

/// What is known of a file before it is opened.
#[derive(Clone)]
struct FileContext {
    /// The one that the user named.
    encoding: Option<&'static Encoding>,
    /// Of the CLDF data sets among the files.
    metadata: Vec<Metadata>,
    /// The loose files that belong to shapefiles.
    shapefile_parts: Vec<SourceFile>,
}

impl FileContext {
    async fn open(&self, file: &SourceFile, host: &(dyn Host + 'static)) -> Result<Vec<Sheet>> {
        let is_in_folder = file.name.contains('/');
        if !is_in_folder {
            return self.open_alone(file, host).await;
        }
        let sheets = self.open_alone(file, host).await;
        let sheets = sheets.unwrap_or_else(|error| vec![Sheet::failed(error).named(&file.name)]);
        Ok(sheets.into_iter().map(|sheet| self.as_member(sheet)).collect())
    }

    async fn open_alone(&self, file: &SourceFile, host: &(dyn Host + 'static)) -> Result<Vec<Sheet>> {
        size_checks::check_file(&file.name, file.bytes.len() as u64, &file.bytes)?;
        if !archive::is_zip(&file.bytes) {
            let parts: Vec<_> = self.shapefile_parts.iter().map(|part| (part.name.as_str(), &part.bytes[..])).collect();
            let companions = Companions::of(&file.name, &parts, None, self.encoding);
            return self.open_among(&file.name, &file.bytes, companions, host).await;
        }
        let members = host.send(&Unpack { name: file.name.clone(), bytes: file.bytes.to_vec() }).await??;
        let mut context = self.clone();
        for (path, member) in &members {
            if let Unpacked::File(bytes) = member {
                context.metadata.extend(Metadata::of_file(path, bytes));
            }
        }
        let total = members.len();
        let mut sheets = Vec::new();
        let (parts, members): (Vec<_>, Vec<_>) = members.into_iter().partition(|(path, member)| {
            shapefile::is_part(path) && member.bytes().is_some() || member.table().is_some()
        });
        let files: Vec<_> = parts.iter().filter_map(|(path, part)| Some((path.as_str(), part.bytes()?))).collect();
        let tables = || parts.iter().filter_map(|(path, part)| Some((path.as_str(), part.table()?)));
        let companions =
            |path: &str| Companions::of(path, &files, shapefile::companion(tables(), path, "dbf"), self.encoding);
        let or_failed =
            |path: &str, opened: Result<_>| opened.unwrap_or_else(|error| vec![Sheet::failed(error).named(path)]);
        for (path, member) in members {
            host.step(text::reading, sheets.len(), total).await;
            match member {
                Unpacked::Sheet { worksheet, has_others } => sheets.push(worksheet.into_sheet(&path, has_others)),
                _ => sheets.extend(or_failed(
                    &path,
                    context.open_among(&path, member.bytes().unwrap_or_default(), companions(&path), host).await,
                )),
            }
        }
        for (path, _) in &parts {
            sheets.extend(or_failed(path, shapefile::open(path, companions(path), host).await));
        }
        if total > 1 {
            sheets = sheets.into_iter().map(|sheet| context.as_member(sheet)).collect();
        }
        if sheets.is_empty() { Err(ErrorKind::Empty.in_file(&file.name)) } else { Ok(sheets) }
    }

    async fn open_among(
        &self,
        path: &str,
        bytes: &[u8],
        companions: Companions<'_>,
        host: &(dyn Host + 'static),
    ) -> Result<Vec<Sheet>> {
        if shapefile::is_part(path) && !archive::is_companion(path) {
            return shapefile::open(path, companions, host).await;
        }
        let sheet = self.open_text(path, bytes)?;
        Ok(vec![Sheet { crs: sheet.crs.clone().or(companions.crs()), ..sheet }.named(path)])
    }

    /// A CLDF data set often comes with its sources and scripts, which are no part of it.
    fn as_member(&self, sheet: Sheet) -> Sheet {
        let is_other_data = sheet.error.is_some() || sheet.sheet_role.is_some_and(SheetRole::is_content);
        let top_folder = sheet.name.split('/').next();
        let is_beside_cldf = self.metadata.iter().any(|metadata| metadata.path.split('/').next() == top_folder);
        if is_other_data && is_beside_cldf && self.description(&sheet.name).is_none() {
            return Sheet::unused().named(&sheet.name);
        }
        Sheet { is_member: true, ..sheet }
    }

    fn description(&self, path: &str) -> Option<&TableMetadata> {
        self.metadata.iter().find_map(|metadata| metadata.table_at(path))
    }

    fn open_text(&self, name: &str, bytes: &[u8]) -> Result<Sheet> {
        if let Some(metadata) = self.metadata.iter().find(|metadata| metadata.path == name) {
            return Ok(Sheet { format: "CLDF", metadata: Some(metadata.clone()), ..Sheet::unused() });
        }
        // Lexibank keeps a data set's title and licence in a `metadata.json` of its own.
        if archive::is_companion(name) || !self.metadata.is_empty() && base_name(name) == "metadata.json" {
            return Ok(Sheet::unused());
        }
        if let Some((_, format)) = OTHER_FORMATS.iter().find(|format| bytes.starts_with(format.0)) {
            return Err(ErrorKind::OtherFormat((*format).into()).in_file(name));
        }
        let description = self.description(name);
        let declared = description.map_or_else(|| kml::declared_encoding(bytes), TableMetadata::encoding);
        let (text, encoding) = decode(name, bytes, declared.or(self.encoding))?;
        let sheet = match description {
            Some(description) => description.read(&text).map_err(|error_kind| error_kind.in_file(name))?,
            None => read_by_content(name, text)?,
        };
        Ok(Sheet { encoding: Some(encoding.name()), ..sheet })
    }
}

/// The first bytes of formats that are not read, with their names.
const OTHER_FORMATS: [(&[u8], &str); 6] = [
    (b"%PDF", "PDF"),
    (b"\xd0\xcf\x11\xe0", "xls/doc"),
    (b"{\\rtf", "RTF"),
    (b"\x89PNG", "PNG"),
    (b"\xff\xd8\xff", "JPEG"),
    (b"\x1f\x8b", "gzip"),
];

fn read_by_content(name: &str, text: Cow<'_, str>) -> Result<Sheet> {
    let code = without_fence(&text);
    if kml::is_xml(code) {
        kml::read(name, code)
    } else if geojson::is_json(code) {
        geojson::read(name, code)
    } else if nexus::is_nexus(code) {
        nexus::read(code).map_err(|error_kind| error_kind.in_file(name))
    } else if conllu::is_conllu(&text) {
        conllu::read(name, &text)
    } else if l04::is_item_file(&text) {
        l04::read_item(name, &text)
    } else {
        phylip::read(&text).unwrap_or_else(|| delimited::read(text)).map_err(|error_kind| error_kind.in_file(name))
    }
}

/// Without the fence of a Markdown code block, which copied text may have around it. Lines keep their numbers.
fn without_fence(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inside.map_or(text, |inside| inside.trim_start_matches(char::is_alphanumeric))
}

/// A named encoding is for the files that are not Unicode: it must not garble those that came with them.
fn decode<'a>(
    name: &str,
    bytes: &'a [u8],
    named: Option<&'static Encoding>,
) -> Result<(Cow<'a, str>, &'static Encoding)> {
    let has_zeros = |bytes| memchr::memchr(0, bytes).is_some();
    let encoding = named.filter(|_| has_zeros(bytes) || str::from_utf8(bytes).is_err()).unwrap_or(UTF_8);
    let (text, encoding, is_malformed) = encoding.decode(bytes);
    if is_malformed || has_zeros(text.as_bytes()) {
        let before = &text[..text.find(['\u{fffd}', '\0']).unwrap_or(0)];
        let line = lines(before).count().max(1) as u32 + u32::from(before.ends_with(['\n', '\r']));
        // UTF-16 that is taken for UTF-8 has a zero in nearly every other byte.
        let is_stray_zero = !is_malformed && 20 * memchr::memchr_iter(0, text.as_bytes()).count() < text.len();
        let error_kind = if is_stray_zero {
            FormatErrorKind::NulCharacter.into()
        } else {
            ErrorKind::NotText(encoding.name().into())
        };
        return Err(error_kind.on_line(name, line));
    }
    Ok((text, encoding))
}
