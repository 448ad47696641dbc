//! Decides what newly given files become. They are tried out first, so that a failed load leaves the analysis as it was.

use crate::{
    Document,
    document::screen::Screen,
    error::Remedy,
    export::project,
    input::{SourceFile, files_not_in, is_sound},
    queries::overview::Open,
};

/// What is to be done with some files. The user may work on while they load, or before pressing a button of a notice,
/// so the document is only made from the plan at the last moment.
#[derive(Clone, Debug)]
pub struct Plan {
    purpose: Purpose,
    /// The settings that the user has chosen to make the files readable.
    remedies: Vec<Remedy>,
}

#[derive(Clone, Debug)]
enum Purpose {
    /// The files are to be a new data set, or to attach to the open one if they hold no data themselves.
    Replace {
        given: Vec<SourceFile>,
        /// Places or groups that were given before, and wait for this data.
        waiting: Vec<SourceFile>,
    },
    /// The files join the open analysis.
    Attach(Vec<SourceFile>),
    /// A new version of one file takes its place, and all else stays.
    ReplaceFile { old: SourceFile, new: SourceFile },
    /// A project file, with any files that came with it.
    Project(Box<Document>),
    /// The files join the analysis that they had replaced.
    AddInstead(Box<Replacement>),
    /// The file that had replaced an analysis takes the place of this one file of it.
    ReplaceFileInstead(Box<Replacement>, SourceFile),
}

/// A new data set that has taken the place of the user's own.
#[derive(Clone, Debug)]
pub struct Replacement {
    /// The analysis that was open before.
    pub(crate) earlier: Document,
    /// The new analysis, as it opened.
    pub(crate) opened: Document,
    /// The files that the user gave.
    pub(crate) given: Vec<SourceFile>,
}

/// What files turn out to be.
#[derive(Debug)]
pub enum Outcome<E> {
    /// Another analysis than the open one.
    Opened {
        /// The new analysis.
        document: Document,
        /// Present if the user may have meant to add the files to their own data.
        replacement: Option<Box<Replacement>>,
    },
    /// The open analysis, with more files or with one replaced.
    Extended(Document),
    /// They hold no data, and there is none to attach them to.
    NothingToAttachTo,
    /// They hold no data and do not fit the example on show, so they wait for the data that comes next.
    Waiting,
    /// They cannot be read. The plan may succeed with one of the failure's remedies.
    Refused(E, Plan),
}

/// What opening needs from the page.
pub trait Page {
    /// Why files cannot be read.
    type WordedError;

    /// The document that is open at this moment.
    fn document(&self) -> Document;
    /// Answers the query about a document.
    fn test_open(
        &self,
        document: Document,
        query: Open,
    ) -> impl Future<Output = Result<Option<usize>, Self::WordedError>>;
    /// Places or groups that were given while an example showed, and so are meant for the data that comes next.
    fn waiting_files(&self) -> Vec<SourceFile>;
    /// Replaces [`Self::waiting_files`].
    fn set_waiting_files(&self, files: Vec<SourceFile>);
}

impl Plan {
    /// The plan for files that the user has just given. It fails if they hold a project that cannot be read.
    pub fn for_files(page: &impl Page, given: Vec<SourceFile>) -> crate::Result<Self> {
        if let Some(saved) = project::open(&given)? {
            return Ok(Self::new(Purpose::Project(Box::new(saved))));
        }
        let open = page.document();
        let mut waiting = page.waiting_files();
        waiting.retain(|file| (open.example.is_some() || open.files.contains(file)) && !given.contains(file));
        Ok(Self::new(Purpose::Replace { given, waiting }))
    }

    /// The plan that adds files to the open analysis, also if they could be a data set by themselves.
    pub fn attach(files: Vec<SourceFile>) -> Self {
        Self::new(Purpose::Attach(files))
    }

    /// The plan that swaps one file of the open analysis for a new version, and keeps corrections and settings.
    pub fn replace_file(old: SourceFile, new: SourceFile) -> Self {
        Self::new(Purpose::ReplaceFile { old, new })
    }

    /// The plan that joins the two data sets of a replacement.
    pub fn add_instead(replacement: Replacement) -> Self {
        Self::new(Purpose::AddInstead(Box::new(replacement)))
    }

    /// The plan that takes the file of a replacement for a new version of `old`.
    pub fn replace_file_instead(replacement: Replacement, old: SourceFile) -> Self {
        Self::new(Purpose::ReplaceFileInstead(Box::new(replacement), old))
    }

    fn new(purpose: Purpose) -> Self {
        Self { purpose, remedies: Vec::new() }
    }

    /// This plan with one more remedy.
    #[must_use]
    pub fn with_remedy(mut self, remedy: Remedy) -> Self {
        self.remedies.push(remedy);
        self
    }

    /// Tries the files out, and says what they become.
    pub async fn execute<P: Page>(self, page: &P) -> Outcome<P::WordedError> {
        let before = page.document();
        let mut trial = self.document(&before);
        let is_replacing = matches!(self.purpose, Purpose::Replace { .. });
        let earlier_files = if is_replacing { files_not_in(&before.files, &trial.files) } else { Vec::new() };
        let query = Open { earlier: earlier_files.len(), given: self.given_files() };
        trial.files.splice(..0, earlier_files);
        match page.test_open(trial, query).await {
            Ok(Some(sites)) => self.succeed(page, sites),
            Ok(None) => {
                let Purpose::Replace { given, waiting } = self.purpose else { return Outcome::NothingToAttachTo };
                let may_wait = before.example.is_some() || !waiting.is_empty();
                if may_wait {
                    page.set_waiting_files([waiting, given.clone()].concat());
                }
                match Box::pin(Self { purpose: Purpose::Attach(given), ..self }.execute(page)).await {
                    Outcome::Refused(..) if may_wait => Outcome::Waiting,
                    outcome => outcome,
                }
            }
            Err(error) => match &self.purpose {
                // A project may hold data about which a later release has a question. The views then ask it.
                Purpose::Project(_) => self.succeed(page, 0),
                // The files that waited may be meant for other data still.
                Purpose::Replace { given, waiting } if !waiting.is_empty() => {
                    let alone = Self {
                        purpose: Purpose::Replace { given: given.clone(), waiting: Vec::new() },
                        ..self.clone()
                    };
                    match Box::pin(alone.execute(page)).await {
                        Outcome::Refused(error, _) => Outcome::Refused(error, self),
                        outcome => outcome,
                    }
                }
                _ => Outcome::Refused(error, self),
            },
        }
    }

    fn given_files(&self) -> Vec<SourceFile> {
        match &self.purpose {
            Purpose::Replace { given, waiting } => [&waiting[..], given].concat(),
            Purpose::Attach(given) => given.clone(),
            Purpose::ReplaceFile { new, .. } => vec![new.clone()],
            Purpose::Project(_) | Purpose::AddInstead(_) | Purpose::ReplaceFileInstead(..) => Vec::new(),
        }
    }

    fn succeed<P: Page>(self, page: &P, sites: usize) -> Outcome<P::WordedError> {
        let open = page.document();
        let mut document = self.document(&open);
        match self.purpose {
            Purpose::AddInstead(replacement) | Purpose::ReplaceFileInstead(replacement, _)
                if replacement.is_apart_from(&open) =>
            {
                Outcome::Opened { document, replacement: None }
            }
            Purpose::Attach(_)
            | Purpose::ReplaceFile { .. }
            | Purpose::AddInstead(_)
            | Purpose::ReplaceFileInstead(..) => Outcome::Extended(document),
            Purpose::Project(_) => Outcome::Opened { document, replacement: None },
            Purpose::Replace { given, .. } => {
                page.set_waiting_files(Vec::new());
                document.clustering.count = document.clustering.count.min(sites.div_ceil(4).max(2) as u32);
                if matches!(open.route.view, Screen::Data(_)) {
                    document.route = open.route.clone();
                }
                let replaces_own_data = open.example.is_none() && !open.files.is_empty();
                let replacement =
                    replaces_own_data.then(|| Box::new(Replacement { earlier: open, opened: document.clone(), given }));
                Outcome::Opened { document, replacement }
            }
        }
    }

    /// The document that the plan makes while `open` is on show.
    fn document(&self, open: &Document) -> Document {
        let mut document = match &self.purpose {
            Purpose::Replace { given, waiting } => Document::new([&waiting[..], given].concat()),
            Purpose::Attach(files) => extended(open, files),
            Purpose::ReplaceFile { old, new } => with_file_replaced(open, old, new),
            Purpose::Project(saved) => Document::clone(saved),
            Purpose::AddInstead(replacement) => replacement.joined(open),
            Purpose::ReplaceFileInstead(replacement, old) => replacement.as_new_version_of(old, open),
        };
        self.remedies.iter().for_each(|remedy| document.apply(remedy));
        document.with_preferences_of(open)
    }
}

impl Replacement {
    /// The earlier file of which the given one may be a new version: that with its name, or else with its ending.
    pub fn earlier_version(&self) -> Option<&SourceFile> {
        let [new] = &self.given[..] else { return None };
        let ending = |file: &SourceFile| file.name.rsplit('.').next().map(str::to_owned);
        let files = || self.earlier.files.iter();
        let only = files().next().filter(|_| self.earlier.files.len() == 1);
        let most_alike = files()
            .filter(|old| ending(old) == ending(new))
            .min_by_key(|old| old.bytes.len().abs_diff(new.bytes.len()));
        // A recording under another name is another word or site, whatever its size.
        let renamed = most_alike.or(only).filter(|_| !is_sound(&new.name, &[]));
        let in_folder = files().find(|old| old.name.strip_suffix(&new.name).is_some_and(|rest| rest.ends_with('/')));
        files().find(|old| old.name == new.name).or(in_folder).or(renamed)
    }

    /// The earlier analysis if undo has left the new one: as it is open, or as it was left if undo has gone further.
    fn undone<'a>(&'a self, open: &'a Document) -> Option<&'a Document> {
        if open.files == self.earlier.files {
            return Some(open);
        }
        // Not by name, since that of pasted text follows the language.
        let contents: foldhash::HashSet<u64> = open.files.iter().map(|file| file.fingerprint).collect();
        let is_new_one_open = self.given.iter().all(|file| contents.contains(&file.fingerprint));
        (!is_new_one_open).then_some(&self.earlier)
    }

    /// Whether the open analysis is neither of the two, and so must stay as it is.
    fn is_apart_from(&self, open: &Document) -> bool {
        self.undone(open).is_some_and(|earlier| earlier.files != open.files)
    }

    /// The earlier analysis with the given file in place of `old`, and what the user has done since.
    fn as_new_version_of(&self, old: &SourceFile, open: &Document) -> Document {
        if let Some(earlier) = self.undone(open) {
            return with_file_replaced(earlier, old, &self.given[0]);
        }
        with_changes(with_file_replaced(&self.earlier, old, &self.given[0]), &self.opened, open)
    }

    /// Both data sets, with what the user has done to either.
    fn joined(&self, open: &Document) -> Document {
        if let Some(earlier) = self.undone(open) {
            return extended(earlier, &self.given);
        }
        let mut both = with_changes(extended(&self.earlier, &open.files), &self.opened, open);
        both.focus.fold.clear();
        both
    }
}

fn extended(document: &Document, files: &[SourceFile]) -> Document {
    let mut document = Document { example: None, ..document.clone() };
    // A file that is given again moves to the end, where it overrules the others. The first stays, since of several
    // matrices the first is the one that is analysed.
    let moved: Vec<SourceFile> = files.iter().filter(|&file| Some(file) != document.files.first()).cloned().collect();
    document.files = files_not_in(&document.files, &moved).into();
    document.files.extend(moved);
    document
}

fn with_file_replaced(document: &Document, old: &SourceFile, new: &SourceFile) -> Document {
    let mut document = Document { example: None, ..document.clone() };
    document.files.iter_mut().filter(|file| *file == old).for_each(|file| file.clone_from(new));
    document.rename_file_in_settings(&old.name, &new.name);
    document
}

/// The document with what the user has changed from `before` to `after`. Lists, such as the corrections, are joined.
fn with_changes(mut document: Document, before: &Document, after: &Document) -> Document {
    for ((own, before), after) in document.settings().zip(before.settings()).zip(after.settings()) {
        if before != after {
            let kept = own.values.iter().filter(|value| own.repeats && !after.values.contains(value));
            document.set(&own.name, &kept.chain(&after.values).map(String::as_str).collect::<Vec<_>>());
        }
    }
    document
}
