//! What a command line asks for, and in which format. The ending of the output's name is never a lie.

use clap::ArgMatches;
use tongval::{
    Language,
    export::{self, Export, picture, table::Format},
    figure::{self, FigureName},
    settings::Choice,
    table::{self, TableName},
};

use crate::{arguments::chosen, error::CommandError, text};

/// The exports that `tongval distances` chooses from, the usual one first.
const MATRIX_EXPORTS: [&str; 6] = ["distances", "distances-csv", "distances-xlsx", "l04", "phylip", "nexus"];

/// One result, in one format.
#[derive(Clone, Copy)]
pub enum Request {
    /// What was read, and every problem.
    Check,
    /// A file for another program.
    Export(&'static Export),
    /// A table under its header.
    Table(TableName, Format),
    /// Names and values, without a header.
    Statistics,
    /// The alignments of all items.
    Alignments,
    /// A figure.
    Figure(FigureName, picture::Format),
}

impl Request {
    /// The command's usual format, or the first that `--format` and the output's `ending` both allow.
    pub fn new(
        command: &str,
        matches: &ArgMatches,
        ending: Option<&str>,
        language: Language,
    ) -> Result<Self, CommandError> {
        if !matches.contains_id("files") && !matches.contains_id("example") {
            return Err(CommandError::Usage(text::no_data(language)));
        }
        let offered = Self::offered(command, matches);
        let Some(ending) = ending else { return Ok(offered[0].0) };
        let found = offered.iter().find(|(_, usual)| *usual == ending || other_endings(usual).contains(&ending));
        found.map(|&(request, _)| request).ok_or_else(|| {
            let mut endings: Vec<String> = offered.iter().map(|(_, usual)| format!(".{usual}")).collect();
            endings.dedup();
            CommandError::Usage(text::wrong_ending(language, ending, &endings.join(" ")))
        })
    }

    /// The table that it asks for, or that holds the numbers of its figure.
    pub fn table(self) -> Option<TableName> {
        match self {
            Self::Table(name, _) => Some(name),
            Self::Figure(figure, _) => Some(TableName::behind(figure)),
            Self::Check | Self::Export(_) | Self::Statistics | Self::Alignments => None,
        }
    }

    /// Each format of the command with its usual ending, the default first.
    fn offered(command: &str, matches: &ArgMatches) -> Vec<(Self, &'static str)> {
        let name = || matches.get_one::<String>("name").expect("the command requires it").as_str();
        let export = |name: &str| {
            let export = export::named(name).expect("the name was checked");
            (Self::Export(export), export.file_name.rsplit('.').next().unwrap_or_default())
        };
        let table = |name: TableName, formats: &[Format]| {
            formats.iter().map(|&format| (Self::Table(name, format), format.name())).collect::<Vec<_>>()
        };
        match command {
            "check" => vec![(Self::Check, "txt")],
            "distances" => MATRIX_EXPORTS.map(export).to_vec(),
            "tree" => vec![export("newick")],
            "export" => vec![export(name())],
            "groups" => table(TableName::Groups, Format::ALL),
            "compare" => table(TableName::Compare, Format::ALL),
            "table" => table(table::named(name()).expect("the name was checked"), &allowed(matches)),
            "stats" => {
                [vec![(Self::Statistics, "tsv")], table(TableName::Stats, &[Format::Csv, Format::Xlsx])].concat()
            }
            "align" => vec![(Self::Alignments, "tsv")],
            "figure" => {
                let figure = figure::named(name()).expect("the name was checked");
                let formats = allowed::<picture::Format>(matches).into_iter();
                formats.map(|format| (Self::Figure(figure, format), format.extension())).collect()
            }
            _ => unreachable!("the command was checked"),
        }
    }
}

/// The format that `--format` names, or else all.
fn allowed<C: Choice>(matches: &ArgMatches) -> Vec<C> {
    chosen(matches, "format").map_or_else(|| C::ALL.to_vec(), |format| vec![format])
}

/// The endings that a format has beside its usual one. Some say no more than that a file is text.
fn other_endings(usual: &str) -> &'static [&'static str] {
    match usual {
        "txt" => &["out", "log"],
        "tsv" => &["tab", "txt", "out", "dat"],
        "nwk" => &["newick", "nw", "tree", "tre", "txt", "out"],
        "dif" => &["txt", "out"],
        "phy" => &["phylip", "dist", "txt", "out"],
        "nex" => &["nexus", "nxs", "txt", "out"],
        "geojson" | "tongval" => &["json"],
        "html" => &["htm"],
        _ => &[],
    }
}
