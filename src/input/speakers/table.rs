//! What the files say about whoever gave each response.
//!
//! A *record* is a row of a long table, or one site's row or column of a wide one. The records of all sheets are
//! numbered in a row. A column is only read when it is asked for.

use hashbrown::{HashMap, HashSet};

use super::{
    error::SpeakerError,
    side_tables::{SideTable, speaker_column},
    values::Values,
};
use crate::{
    Result,
    input::{
        cells::is_filled,
        choices::{Axis, SheetRole},
        description::{Column, Description},
        layout::Layout,
        names::{clean_name, fold_name},
        part::{Cells, Part, Response, names},
        roles::Role,
    },
};

/// The column that every data set has.
pub(crate) const FILE: &str = "file";

/// A sheet with forms.
#[derive(Debug)]
pub(crate) struct SpeakerSheet {
    /// Its index among all sheets.
    pub(super) sheet: usize,
    pub(super) layout: Layout,
    pub(super) description: Description,
    /// The name of each of its part's sites.
    pub(super) sites: Vec<String>,
    /// One response of each record.
    pub(super) records: Vec<Response>,
    is_wide: bool,
}

impl SpeakerSheet {
    pub(crate) fn new(sheet: usize, layout: &Layout, description: &Description, part: &Part) -> Self {
        let mut records = Vec::new();
        match &part.cells {
            Cells::Crossed(_) => part.for_each_response(0, |response| records.push(response)),
            Cells::Listed(responses) => {
                records = responses.concat();
                records.sort_unstable_by_key(|response| (response.row, response.site));
                records.dedup_by_key(|response| (response.row, response.site));
            }
        }
        let sites = names(&part.sites);
        Self {
            sheet,
            layout: layout.clone(),
            description: description.clone(),
            sites,
            records,
            is_wide: part.is_crossed(),
        }
    }

    /// The number, within this sheet, of the record that a response is in.
    #[inline]
    pub(super) fn record_of(&self, response: Response) -> usize {
        match self.is_wide {
            true => response.site as usize,
            false => self.records.partition_point(|own| (own.row, own.site) < (response.row, response.site)),
        }
    }

    fn has_sites_in_columns(&self) -> bool {
        self.description.sheet_role == SheetRole::Wide && self.description.site_axis() == Axis::Columns
    }

    /// The name of each column, or row, that is about the speakers, with its number in the grid.
    fn attributes(&self) -> Vec<(String, usize)> {
        let description = &self.description;
        if self.has_sites_in_columns() {
            let named = |row| (description.row_name(self.layout.grid(), row), row);
            return description.attribute_rows().map(named).collect();
        }
        let is_about_speakers = |column: &&Column| match column.role {
            Role::Attribute => !column.is_about_items,
            role => matches!(role, Role::Site | Role::Speaker | Role::Unused),
        };
        description.columns.iter().filter(is_about_speakers).map(|column| (column.name(), column.index)).collect()
    }

    fn cells(&self, line: usize) -> impl Iterator<Item = &str> {
        let is_row = self.has_sites_in_columns();
        self.records.iter().map(move |record| match is_row {
            true => self.layout.grid().cell(line, record.column as usize),
            false => self.layout.grid().cell(record.row as usize, line),
        })
    }

    /// Recordings have a file for each word, so the outermost folder in which they differ stands for their file.
    fn folders(&self) -> impl Iterator<Item = &str> {
        let paths =
            self.records.iter().map(|record| self.layout.grid().cell(record.row as usize, record.column as usize));
        paths.map(|path| path.split_once('/').map_or("", |split| split.0.trim_end_matches(".zip")))
    }

    fn site_of_records(&self) -> impl Iterator<Item = &str> {
        self.records.iter().map(|record| self.sites[record.site as usize].as_str())
    }

    /// The column of speakers here, and the one in the table that has the same.
    pub(super) fn speaker_columns(&self, table: &SideTable) -> Option<[usize; 2]> {
        let own = speaker_column(&self.description).filter(|_| !self.has_sites_in_columns())?;
        Some([own.index, table.speakers(&own.header)?])
    }

    /// For each record, the table's row about its speaker, or else about its site.
    pub(super) fn rows_in(&self, table: &SideTable) -> Vec<Option<usize>> {
        if let Some([own, other]) = self.speaker_columns(table) {
            return table.rows_of_speakers(other, self.site_of_records().zip(self.cells(own)).map(<[&str; 2]>::from));
        }
        let rows = table.rows_of_sites(&self.sites);
        self.records.iter().map(|record| rows[record.site as usize]).collect()
    }
}

/// The records of all sheets, and the tables that say more about them.
#[derive(Debug, Default)]
pub(crate) struct Speakers {
    pub(super) sheets: Vec<SpeakerSheet>,
    pub(super) tables: Vec<SideTable>,
}

impl Speakers {
    pub(crate) fn add_sheet(&mut self, sheet: SpeakerSheet) {
        self.sheets.push(sheet);
    }

    pub(crate) fn add_table(&mut self, sheet: usize, layout: &Layout, description: &Description) {
        self.tables.push(SideTable::new(sheet, layout, description));
    }

    /// The names of all columns, without repeats.
    pub(crate) fn columns(&self) -> Vec<String> {
        let own = self.sheets.iter().flat_map(SpeakerSheet::attributes).map(|attribute| attribute.0);
        let joined = self.tables.iter().flat_map(table_attributes).map(Column::name);
        let mut seen = HashSet::new();
        let all = own.chain(joined).chain([FILE.into()]);
        all.filter(|name| seen.insert(fold_name(name))).map(|name| clean_name(&name)).collect()
    }

    /// Whether a sheet with forms has a column about the speakers, besides their sites.
    pub(super) fn has_own_attributes(&self) -> bool {
        self.sheets.iter().any(|sheet| sheet.attributes().len() > usize::from(!sheet.has_sites_in_columns()))
    }

    /// The column's name as the files spell it, with its values. The error lists the columns that there are.
    pub(crate) fn column(&self, name: &str) -> Result<(String, Values)> {
        let columns = self.columns();
        match columns.iter().find(|own| fold_name(own) == fold_name(name)) {
            Some(own) => Ok((own.clone(), self.values(own))),
            None => Err(SpeakerError::NoSuchColumn { name: name.into(), columns }.into()),
        }
    }

    /// A sheet's own column goes before that of another table, and both go before the name of the file.
    pub(crate) fn values(&self, name: &str) -> Values {
        let wanted = fold_name(name);
        let mut cells: Vec<&str> = Vec::new();
        let files = if wanted == FILE { self.file_names() } else { vec![""; self.sheets.len()] };
        for (sheet, file) in self.sheets.iter().zip(files) {
            let own = sheet.attributes().into_iter().find(|own| fold_name(&own.0) == wanted);
            let joined = self.tables.iter().rev().find_map(|table| {
                Some((table, table_attributes(table).find(|column| fold_name(&column.name()) == wanted)?.index))
            });
            let filled = |text| if is_filled(text) { text } else { "" };
            match (own, joined) {
                (Some((_, line)), _) => cells.extend(sheet.cells(line).map(filled)),
                (None, Some((table, column))) => {
                    let cell = |row: Option<usize>| row.map_or("", |row| table.layout.grid().cell(row, column));
                    cells.extend(sheet.rows_in(table).into_iter().map(cell).map(filled));
                }
                (None, None) if wanted == FILE && sheet.layout.sheet.has_recordings => cells.extend(sheet.folders()),
                (None, None) => cells.extend(sheet.records.iter().map(|_| file)),
            }
        }
        Values::new(cells.into_iter())
    }

    /// Without folder and ending, unless only those tell the files apart.
    fn file_names(&self) -> Vec<&str> {
        let sheets = || self.sheets.iter().map(|sheet| &sheet.layout.sheet);
        let stems: HashSet<&str> = sheets().map(|sheet| sheet.stem.as_str()).collect();
        let are_distinct = stems.len() == self.sheets.len();
        sheets().map(|sheet| if are_distinct { sheet.stem.as_str() } else { sheet.name.as_str() }).collect()
    }

    /// The site that the files give each record.
    pub(super) fn sites(&self) -> Values {
        Values::new(self.sheets.iter().flat_map(SpeakerSheet::site_of_records))
    }

    /// For each record, a key that it shares with the other records of its speaker. In a wide table, each row under
    /// one name is another speaker.
    pub(super) fn speaker_keys(&self) -> Vec<(&str, &str, u32)> {
        let mut keys = Vec::new();
        for sheet in &self.sheets {
            let column = speaker_column(&sheet.description).filter(|_| !sheet.has_sites_in_columns());
            let mut rows: HashMap<[&str; 2], u32> = HashMap::new();
            for (record, site) in sheet.records.iter().zip(sheet.site_of_records()) {
                let speaker = column.map_or("", |column| sheet.layout.grid().cell(record.row as usize, column.index));
                let count = rows.entry([site, speaker]).or_default();
                keys.push((site, speaker, *count));
                *count += u32::from(sheet.is_wide);
            }
        }
        keys
    }

    /// One record of each speaker.
    pub(super) fn first_records(&self) -> Vec<usize> {
        let mut seen = HashSet::new();
        self.speaker_keys().into_iter().enumerate().filter(|own| seen.insert(own.1)).map(|own| own.0).collect()
    }
}

fn table_attributes(table: &SideTable) -> impl Iterator<Item = &Column> {
    table.description.columns.iter().filter(|column| matches!(column.role, Role::Attribute | Role::Speaker))
}
