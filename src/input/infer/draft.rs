//! A description in the making, with what is still open about it.

use super::{
    chosen,
    lines::{Lines, Symbols},
};
use crate::input::{
    cells::examples,
    choices::{Reading, SheetRole},
    description::{Column, Description},
    error::ErrorKind,
    headers::HeaderMeaning,
    layout::{Header, Layout, spread},
    question::Question,
    roles::{CellKind, Role, RowRole},
};

/// A sheet with its description so far. Its `columns` stand in the order of the layout's headers.
#[derive(Clone)]
pub(crate) struct Draft {
    pub layout: Layout,
    pub description: Description,
    /// The symbols that its forms have.
    pub symbols: Symbols,
    /// Whether its role is known, whatever the other sheets hold.
    pub is_settled: bool,
    /// Whether the columns that have the roles of site and item may have to swap them.
    pub needs_orientation: bool,
    /// Columns that could name the rows as well as the one that does.
    pub rival_names: Vec<usize>,
    /// What the user must decide, if the sheet turns out to hold forms.
    pub question: Option<ErrorKind>,
}

impl Draft {
    /// A draft in which no column is used yet.
    pub(crate) fn new(layout: Layout, sheet_role: SheetRole) -> Self {
        let column = |header: &Header| Column {
            index: header.column,
            header: header.text.clone(),
            role: Role::Unused,
            is_about_items: false,
        };
        let description = Description {
            sheet_role,
            header_row: Some(layout.header_row).filter(|&row| row < layout.grid().height()),
            body: layout.body.clone(),
            columns: layout.headers.iter().map(column).collect(),
            ..Description::default()
        };
        Self {
            layout,
            description,
            symbols: Symbols::Plain,
            is_settled: false,
            needs_orientation: false,
            rival_names: Vec::new(),
            question: None,
        }
    }

    /// The role that the user gave each column.
    pub(crate) fn chosen_roles(&self, reading: &Reading) -> Vec<Option<Role>> {
        self.layout.headers.iter().map(|header| chosen::column_role(reading, &self.layout, header)).collect()
    }

    /// Whether a column's header has one of these meanings.
    pub(crate) fn means(&self, column: usize, meanings: &[HeaderMeaning]) -> bool {
        self.layout.headers[column].means(meanings)
    }

    /// Whether its cells were found to be numbers.
    pub(crate) fn has_numbers(&self) -> bool {
        self.description.kind.is_some_and(CellKind::has_numbers)
    }

    /// The first column that has this role.
    pub(crate) fn position(&self, role: Role) -> Option<usize> {
        self.description.columns.iter().position(|column| column.role == role)
    }

    pub(crate) fn set_role(&mut self, column: usize, role: Role) {
        self.description.columns[column].role = role;
    }

    /// Takes the first row for data if the user says so, or else if `seems_data`.
    pub(crate) fn decide_first_row(&mut self, reading: &Reading, seems_data: bool) {
        let Some(row) = self.description.header_row else { return };
        let chosen = chosen::row_role(reading, &self.layout, row, "");
        if chosen.map_or(seems_data, |role| role == RowRole::Data) {
            self.description.header_row = None;
            self.description.body = self.layout.all_rows();
            self.description.columns.iter_mut().for_each(|column| column.header.clear());
        }
    }

    /// Leaves out the rows that the user has marked as unused, in a table that has no rows of attributes.
    pub(crate) fn skip_chosen_rows(&mut self, reading: &Reading) {
        if !reading.row.is_empty() {
            let is_unused = |&row: &usize| chosen::row_role(reading, &self.layout, row, "") == Some(RowRole::Unused);
            let unused = self.description.body.clone().filter(is_unused);
            self.description.other_rows = unused.map(|row| (row, RowRole::Unused)).collect();
        }
    }

    /// A column's name and a few of its cells, as a question offers it.
    pub(crate) fn option(&self, column: usize) -> (String, Vec<String>) {
        (self.description.columns[column].name(), examples(self.layout.column(&self.layout.headers[column])))
    }

    /// Notes the question whether a column is measured, unless there is a question already.
    pub(crate) fn ask_about_column(&mut self, column: usize) {
        let (name, examples) = self.option(column);
        self.question.get_or_insert(Question::Column { name, examples }.into());
    }

    /// The same for the row that has this name and these cells.
    pub(crate) fn ask_about_row<'a>(&mut self, name: &str, cells: impl Iterator<Item = &'a str>) {
        self.question.get_or_insert(Question::Row { name: name.into(), examples: examples(cells) }.into());
    }

    /// The columns that have this role.
    pub(crate) fn positions(&self, role: Role) -> Vec<usize> {
        let columns = &self.description.columns;
        (0..columns.len()).filter(|&column| columns[column].role == role).collect()
    }

    /// The columns that hold forms, with their cells in the rows that do.
    pub(crate) fn form_columns(&self) -> Lines<'_> {
        column_lines(&self.layout, self.positions(Role::Form), self.description.data_rows().collect())
    }

    /// The number of cells that would be measured.
    pub(crate) fn size(&self) -> usize {
        self.description.body.len() * self.description.with_role(Role::Form).count()
    }
}

/// Some columns of a table as lines, each with its cells in these rows.
pub(crate) fn column_lines<'a>(layout: &'a Layout, columns: Vec<usize>, rows: Vec<usize>) -> Lines<'a> {
    let names = columns.iter().map(|&column| layout.headers[column].text.as_str()).collect();
    let length = rows.len();
    let cell =
        move |line: usize, position: usize| layout.grid().cell(rows[position], layout.headers[columns[line]].column);
    Lines { names, length, cell: Box::new(cell) }
}

/// Some rows of a table as lines, each with its cells in these columns and its name from the column `names`.
pub(crate) fn row_lines<'a>(layout: &'a Layout, rows: Vec<usize>, columns: Vec<usize>, names: usize) -> Lines<'a> {
    let names = rows.iter().map(|&row| layout.grid().cell(row, layout.headers[names].column)).collect();
    let length = columns.len();
    let cell =
        move |line: usize, position: usize| layout.grid().cell(rows[line], layout.headers[columns[position]].column);
    Lines { names, length, cell: Box::new(cell) }
}

/// The symbols in a sample of all these lines.
pub(crate) fn symbols_of(lines: &Lines<'_>) -> Symbols {
    Symbols::of(spread(lines.names.len(), 24).flat_map(|line| lines.sample(line, 12)))
}
