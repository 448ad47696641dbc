//! The commands and their flags. The flags are the document's settings.

use clap::{
    Arg, ArgAction, ArgMatches, Command,
    builder::{ArgPredicate, PossibleValue},
    value_parser,
};
use tongval::{
    Document, Language,
    distance::Preset,
    document::examples,
    export,
    figure::{self, Colour, FigureName},
    input::CellKind,
    settings::{Choice, Setting, Value},
    table,
};

use crate::{error::CommandError, text};

/// The groups of settings that mean something without the page, with their headings.
const HEADINGS: [(&str, &str); 11] = [
    ("measure", "Measuring"),
    ("clustering", "Clustering"),
    ("reading", "Reading"),
    ("spelling", "Transcriptions"),
    ("edits", "Corrections"),
    ("placing", "Places"),
    ("inference", "Statistics"),
    ("focus", "Focus"),
    ("mapping", "Maps"),
    ("style", "Look"),
    ("lesson", "Lessons"),
];

/// The whole command line, for clap.
pub fn command() -> Command {
    let plain = [
        ("check", "What was read, and every problem"),
        ("distances", "The matrix of distances between sites"),
        ("tree", "The tree, in Newick; --bootstrap N or --noise N adds support"),
        ("groups", "Each site's group, for --count groups"),
        ("stats", "Reliability, fit and geography, as names and values"),
        ("align", "The alignment of each pair of distinct forms of an item"),
        ("compare", "One row for each method, with its scores"),
    ];
    let size = |name, help| Arg::new(name).long(name).help(help).value_parser(value_parser!(u32).range(200..=20_000));
    let figure = Command::new("figure")
        .about("A figure of the page")
        .arg(name(figure::all().map(|figure| (figure.name(), figure.title(Language::English)))))
        .args([size("width", "The width in pixels, 96 to the inch"), size("height", "The height in pixels")])
        .arg(
            Arg::new("type-size")
                .long("type-size")
                .help("The size of labels in pixels")
                .value_parser(value_parser!(u8).range(4..=72)),
        )
        .arg(format(export::picture::Format::CHOICES))
        .arg(
            Arg::new("dpi")
                .long("dpi")
                .help("The resolution of a PNG; 300 unless the project or --figure-dpi says otherwise")
                .value_parser(value_parser!(u32).range(24..=2400)),
        );
    let table = Command::new("table")
        .about("A table of the page")
        .arg(name(table::all().map(|table| (table.name(), table.title(Language::English)))))
        .arg(format(export::table::Format::CHOICES));
    let export = Command::new("export")
        .about("A file for another program, the report or the project")
        .arg(name(export::EXPORTS.iter().map(|export| (export.name, (export.title)(Language::English)))));
    // Deferred, since making the flags for every command would take a tenth of a short run.
    let plain = plain.map(|(name, about)| Command::new(name).about(about).defer(with_shared));
    let for_lesson = |command| with_shared(command).mut_arg("example", example_for_lesson);
    let named = [figure, table].map(|command| command.defer(for_lesson));
    Command::new("tongval")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Dialectometry: distances, trees and maps from transcriptions, answers, numbers or recordings")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(plain.into_iter().chain(named).chain([export.defer(with_shared)]))
}

fn with_shared(command: Command) -> Command {
    command.args(shared_arguments()).args_override_self(true)
}

/// The lesson on warping makes its own simulated sound, so it needs no files.
fn example_for_lesson(example: Arg) -> Arg {
    let example = example.default_value_if("files", ArgPredicate::IsPresent, None);
    example.default_value_if("name", FigureName::LessonWarping.name(), examples::SIMULATED)
}

fn name(choices: impl Iterator<Item = (&'static str, String)>) -> Arg {
    let choices: Vec<_> = choices.map(|(name, title)| PossibleValue::new(name).help(title)).collect();
    Arg::new("name").value_name("NAME").required(true).value_parser(choices)
}

fn format(choices: &'static [&'static str]) -> Arg {
    let help = format!("The kind of file [default: as the output's name ends, else {}]", choices[0]);
    Arg::new("format").long("format").help(help).value_parser(choices.to_vec())
}

fn shared_arguments() -> Vec<Arg> {
    let own = [
        Arg::new("files")
            .value_name("FILE")
            .num_args(1..)
            .value_parser(value_parser!(std::path::PathBuf))
            .action(ArgAction::Append)
            .help("Dialect data or a matrix, with any places, groups or features; a folder; a project; - for standard input"),
        Arg::new("example").long("example").value_parser(examples::NAMES).help("Use a built-in data set"),
        Arg::new("preset").long("preset").value_parser(Preset::CHOICES.to_vec()).help("The settings of a paper, of Gabmap or of LED-A; other flags override them"),
        Arg::new("output").long("output").short('o').value_name("FILE").value_parser(value_parser!(std::path::PathBuf)).help("Write to this file, in the format that its name ends in"),
        Arg::new("language").long("language").value_parser(Language::CHOICES.to_vec()).help("The language of figures and messages"),
    ];
    let settings = flags(&Document::default()).map(|(heading, setting)| flag(setting).help_heading(heading));
    own.into_iter().chain(settings).collect()
}

fn flags(document: &Document) -> impl Iterator<Item = (&'static str, Setting)> + use<> {
    let groups = document.groups();
    HEADINGS.into_iter().flat_map(move |(name, heading)| {
        let settings = groups.iter().filter(|group| group.0 == name).flat_map(|group| group.1.clone());
        settings.map(|setting| (heading, setting)).collect::<Vec<_>>()
    })
}

fn flag(setting: Setting) -> Arg {
    let action = if setting.repeats { ArgAction::Append } else { ArgAction::Set };
    let help = match setting.values.as_slice() {
        [default] if default != "false" => format!("{} [default: {default}]", setting.help),
        _ => setting.help.into(),
    };
    let flag = Arg::new(&setting.name).long(&setting.name).value_name("VALUE").help(help).action(action);
    match setting.choices {
        [] => flag,
        choices if choices == bool::CHOICES => flag
            .value_name("true|false")
            .value_parser(choices.to_vec())
            .hide_possible_values(true)
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("true"),
        choices => flag.value_parser(choices.to_vec()),
    }
}

/// The value of a flag with named values.
pub fn chosen<C: Value>(matches: &ArgMatches, flag: &str) -> Option<C> {
    C::read(&[matches.get_one::<String>(flag)?])
}

/// Gives the document every setting that the command line names.
pub fn apply(matches: &ArgMatches, document: &mut Document) -> Result<(), CommandError> {
    let preset = chosen::<Preset>(matches, "preset");
    for (name, texts) in preset.into_iter().flat_map(Preset::settings) {
        document.set(name, texts);
    }
    for (_, Setting { name, .. }) in flags(document) {
        let Some(texts) = matches.get_many::<String>(&name) else { continue };
        let texts: Vec<&str> = texts.map(String::as_str).collect();
        if !document.set(&name, &texts) {
            return Err(CommandError::Usage(text::invalid_value(document.language, &texts.join("', '"), &name)));
        }
    }
    // Where recordings stand beside a table, asking for a method of theirs chooses them.
    if matches.contains_id("method") && document.measure.method.applies_to(CellKind::Recordings) {
        document.reading.kind.get_or_insert(CellKind::Recordings);
    }
    let is_colour = |text: &&String| text.rsplit_once('=').is_some_and(|(_, colour)| Colour::parse(colour).is_some());
    if let Some(value) = document.style.group_colour.iter().find(|text| !is_colour(text)) {
        return Err(CommandError::Usage(text::invalid_group_colour(document.language, value)));
    }
    match document.clustering.count {
        0 => Err(CommandError::Usage(text::count_is_zero(document.language))),
        _ => Ok(()),
    }
}
