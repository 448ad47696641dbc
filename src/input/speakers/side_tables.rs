//! A table without forms that says something about speakers or their sites, and the row in it that is about each.

use hashbrown::HashMap;

use crate::input::{
    description::{Column, Description},
    headers::{HeaderMeaning, meaning},
    layout::Layout,
    names::{NameIndex, clean_name, fold_name},
    roles::Role,
};

/// The column that tells the speakers of one site apart.
pub(super) fn speaker_column(description: &Description) -> Option<&Column> {
    let is_named = |column: &&Column| {
        matches!(column.role, Role::Attribute | Role::Speaker)
            && meaning(&column.header).is_some_and(|own| own.0 == HeaderMeaning::Speaker)
    };
    description.columns.iter().find(is_named).or(description.first(Role::Speaker))
}

/// A table of places or groups.
#[derive(Debug)]
pub(crate) struct SideTable {
    /// Its index among all sheets.
    pub sheet: usize,
    pub layout: Layout,
    pub description: Description,
    sites: NameIndex,
    /// One for each of `sites`.
    first_rows: Vec<usize>,
}

impl SideTable {
    pub(super) fn new(sheet: usize, layout: &Layout, description: &Description) -> Self {
        let mut sites = NameIndex::of_sites(&[]);
        let mut first_rows = Vec::new();
        if let Some(column) = description.first(Role::Site) {
            for row in description.data_rows() {
                if sites.add(&clean_name(layout.grid().cell(row, column.index))) == first_rows.len() {
                    first_rows.push(row);
                }
            }
        }
        Self { sheet, layout: layout.clone(), description: description.clone(), sites, first_rows }
    }

    /// The column that has the same speakers as one of this header in the data.
    pub(super) fn speakers(&self, header: &str) -> Option<usize> {
        let same = self.description.columns.iter().find(|column| fold_name(&column.header) == fold_name(header));
        same.map(|column| column.index).or(self.layout.find(&[HeaderMeaning::Speaker]).map(|header| header.column))
    }

    /// For each of these names of sites, its first row.
    pub(super) fn rows_of_sites(&self, sites: &[String]) -> Vec<Option<usize>> {
        self.sites.matches(sites).into_iter().map(|site| Some(self.first_rows[site?])).collect()
    }

    /// For each site and speaker, its row. The site counts only where speakers are numbered anew at each.
    pub(super) fn rows_of_speakers<'a>(
        &self,
        column: usize,
        speakers: impl Iterator<Item = [&'a str; 2]>,
    ) -> Vec<Option<usize>> {
        let grid = self.layout.grid();
        let sites = self.description.first(Role::Site).map_or(column, |sites| sites.index);
        // `None` for a speaker who has several rows.
        let mut only_rows: HashMap<String, Option<usize>> = HashMap::new();
        let mut first_rows: HashMap<[String; 2], usize> = HashMap::new();
        for row in self.description.data_rows() {
            let [site, speaker] = [sites, column].map(|own| fold_name(grid.cell(row, own)));
            only_rows.entry(speaker.clone()).and_modify(|only| *only = None).or_insert(Some(row));
            first_rows.entry([site, speaker]).or_insert(row);
        }
        let find = |names: [&str; 2]| {
            let [site, speaker] = names.map(fold_name);
            only_rows.get(&speaker)?.or_else(|| first_rows.get(&[site, speaker]).copied())
        };
        let mut found = HashMap::new();
        speakers.map(|key| *found.entry(key).or_insert_with(|| find(key))).collect()
    }
}
