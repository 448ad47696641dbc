//! Opens all files, and has each of their sheets described.

use std::{cell::RefCell, sync::Arc};

use super::{
    atlas::Atlas,
    choices::{Reading, SheetRole},
    continued::with_continued_names,
    crs,
    formats::{Sheet, SheetCache},
    infer::{self, Inferred, TownShare},
    layout::Layout,
    merge::Origins,
    readers::code_names::is_code_table,
    recordings::{Opened, RecordingCache},
    roles::{CellKind, names_sheet},
    source::SourceFile,
};
use crate::{Result, runtime::host::Host};

/// The table of fewer polygons than this describes an outline, and holds no data.
const LEAST_SPARE_ROWS: usize = 4;

/// The last reading's sheets and atlas, so that a file that joins them does not make them be read again.
#[derive(Default)]
pub(crate) struct ParseCache {
    sheets: SheetCache,
    recordings: RecordingCache,
    pub(super) merged: RefCell<Option<(Arc<Atlas>, Arc<Origins>)>>,
}

/// A sheet of one of the files, described.
pub(crate) struct DescribedSheet {
    pub(super) inferred: Inferred,
    /// Index into the files.
    pub file: usize,
    /// Whether it is known to hold nothing of use, as opposed to not being understood.
    pub(super) is_dismissed: bool,
    /// The takes that its cells name, if it was made of the recordings.
    pub(super) recordings: Option<Arc<Opened>>,
}

impl DescribedSheet {
    pub(super) fn sheet_role(&self) -> SheetRole {
        self.inferred.description.sheet_role
    }

    /// Whether it is the table of a shapefile's polygons, and holds the data.
    pub(crate) fn is_table_of_polygons(&self) -> bool {
        self.layout().sheet.is_spare && self.sheet_role().is_content()
    }

    pub(super) fn layout(&self) -> &Layout {
        &self.inferred.layout
    }
}

/// The sheets of all files, in their order.
pub(crate) async fn describe_sheets(
    files: &[SourceFile],
    reading: &Reading,
    host: &(dyn Host + 'static),
    gazetteer: TownShare<'_>,
    cache: &ParseCache,
) -> Result<Vec<DescribedSheet>> {
    let (recordings, others) = cache.recordings.open(files, reading, host).await?;
    let (file_of_other, others): (Vec<usize>, Vec<SourceFile>) = others.into_iter().unzip();
    let mut sheets = cache.sheets.open_all(&others, reading.encoding.as_deref(), with_continued_names, host).await?;
    sheets.iter_mut().for_each(|sheet| sheet.0 = file_of_other[sheet.0]);
    sheets.extend(recordings.iter().map(|(file, opened)| (*file, opened.sheet.clone())));
    // Choosing the recordings says nothing about the cells of the other sheets.
    let reading = &Reading { kind: reading.kind.filter(|&kind| kind != CellKind::Recordings), ..reading.clone() };
    let mut described = describe(&sheets, reading, host, gazetteer, false).await?;
    let has_data = described.iter().any(|sheet| sheet.sheet_role().is_content());
    if !has_data && sheets.iter().any(|sheet| sheet.1.is_spare) {
        let with_spare = describe(&sheets, reading, host, gazetteer, true).await;
        let is_recognised = |sheet: &DescribedSheet| sheet.inferred.description.kind.is_some();
        described = with_spare.ok().filter(|sheets| sheets.iter().any(is_recognised)).unwrap_or(described);
    }
    for DescribedSheet { inferred, .. } in &mut described {
        crs::convert(&mut inferred.layout, &inferred.description, reading, host).await?;
    }
    if let (Some(last), Some((_, opened))) = (described.last_mut(), recordings) {
        last.recordings = Some(opened);
    }
    Ok(described)
}

async fn describe(
    sheets: &[(usize, Arc<Sheet>)],
    reading: &Reading,
    host: &dyn Host,
    gazetteer: TownShare<'_>,
    uses_spare: bool,
) -> Result<Vec<DescribedSheet>> {
    let metadata: Vec<_> = sheets.iter().filter_map(|(_, sheet)| sheet.metadata.as_ref()).collect();
    let mut tables = Vec::new();
    for (_, sheet) in sheets {
        let declared = metadata.iter().find_map(|metadata| metadata.table_at(&sheet.name));
        let layout = Layout::new(sheet.clone(), declared.map_or(&[][..], |table| &table.terms));
        let is_stray = !metadata.is_empty() && sheet.is_member && sheet.sheet_role.is_none();
        let is_spared = sheet.is_spare && (!uses_spare || sheet.grid.height() < LEAST_SPARE_ROWS);
        let choice = reading.read_as.iter().rfind(|choice| names_sheet(&choice.sheet, &sheet.name));
        let is_possible = |chosen: &SheetRole| match sheet.sheet_role {
            Some(SheetRole::Distances) => matches!(chosen, SheetRole::FurtherMatrix | SheetRole::Nothing),
            Some(_) => *chosen == SheetRole::Nothing,
            None => true,
        };
        let chosen = choice.map(|choice| choice.sheet_role).filter(is_possible);
        let sheet_role = chosen
            .or(sheet.sheet_role)
            .or(declared.map(|table| table.sheet_role))
            .or((is_stray || is_spared || is_code_table(&layout)).then_some(SheetRole::Nothing));
        tables.push((layout, sheet_role));
    }
    let dismissed: Vec<bool> = tables.iter().map(|table| table.1 == Some(SheetRole::Nothing)).collect();
    let described = infer::describe(tables, reading, gazetteer, host).await?.into_iter().zip(sheets).zip(dismissed);
    Ok(described
        .map(|((inferred, sheet), is_dismissed)| DescribedSheet {
            inferred,
            file: sheet.0,
            is_dismissed,
            recordings: None,
        })
        .collect())
}
