use std::cell::RefCell;

use pollster::block_on;
use tongval::{
    Analysis, Document, Error, Language,
    analysis::Query,
    document::examples,
    export::project,
    input::SourceFile,
    queries::overview::Open,
    state::opening::{Outcome, Page, Plan, Replacement},
};

use super::{WORDS, own_data, with};

struct NativePage {
    document: RefCell<Document>,
    waiting_files: RefCell<Vec<SourceFile>>,
}

impl Page for NativePage {
    type WordedError = Error;

    fn document(&self) -> Document {
        self.document.borrow().clone()
    }

    async fn test_open(&self, document: Document, query: Open) -> Result<Option<usize>, Error> {
        query.answer(&Analysis::new(document)).await
    }

    fn waiting_files(&self) -> Vec<SourceFile> {
        self.waiting_files.borrow().clone()
    }

    fn set_waiting_files(&self, files: Vec<SourceFile>) {
        self.waiting_files.replace(files);
    }
}

impl NativePage {
    fn showing(document: Document) -> Self {
        Self { document: document.into(), waiting_files: RefCell::default() }
    }

    fn give(&self, files: &[SourceFile]) -> Outcome<Error> {
        self.execute(Plan::for_files(self, files.to_vec()).unwrap())
    }

    fn execute(&self, plan: Plan) -> Outcome<Error> {
        let outcome = block_on(plan.execute(self));
        if let Outcome::Opened { document, .. } | Outcome::Extended(document) = &outcome {
            self.document.replace(document.clone());
        }
        outcome
    }

    fn file_names(&self) -> Vec<String> {
        self.document().files.iter().map(|file| file.name.clone()).collect()
    }

    fn replace_by(&self, file: SourceFile) -> Replacement {
        match self.give(&[file]) {
            Outcome::Opened { replacement: Some(replacement), .. } => *replacement,
            other => panic!("{other:?}"),
        }
    }
}

fn places() -> SourceFile {
    SourceFile::new("spots.tsv", "site\tlat\tlon\nQuaxdorp\t52\t5\nZwibbel\t52.4\t6\nMurk\t53\t6\n")
}

fn more_words() -> SourceFile {
    SourceFile::new("more.tsv", "site\tone\ttwo\nVlonder\tbo\tgo\nOverdiep\tpo\tko\nAchterom\tbu\tgu\n")
}

#[test]
fn data_replaces_an_example_without_a_question_and_with_few_enough_groups() {
    let page = NativePage::showing(Document { language: Language::Dutch, ..examples::table_4() });
    assert!(matches!(page.give(&own_data().files), Outcome::Opened { replacement: None, .. }));
    assert_eq!(page.document(), Document { language: Language::Dutch, ..with(own_data(), &[("count", "2")]) });
}

#[test]
fn places_attach_to_the_open_analysis_and_keep_its_settings() {
    let page = NativePage::showing(with(own_data(), &[("linkage", "upgma")]));
    assert!(matches!(page.give(&[places()]), Outcome::Extended(_)));
    assert_eq!(page.file_names(), ["fieldnotes.tsv", "spots.tsv"]);
    assert_eq!(page.document().clustering, with(own_data(), &[("linkage", "upgma")]).clustering);
    page.give(&[more_words()]);
    assert_eq!(page.file_names(), ["more.tsv"]);
}

#[test]
fn places_that_come_before_their_data_wait_for_it() {
    let page = NativePage::showing(examples::table_4());
    page.give(&[places()]);
    page.give(&own_data().files);
    assert_eq!(page.file_names(), ["spots.tsv", "fieldnotes.tsv"]);
    page.give(&[more_words()]);
    assert_eq!(page.file_names(), ["more.tsv"]);
}

#[test]
fn places_that_fit_neither_the_example_nor_the_next_data_are_dropped() {
    let page = NativePage::showing(examples::table_4());
    let elsewhere = SourceFile::new("tuscany.csv", "site,lat,lon\nPisa,43.7,10.4\nSiena,43.3,11.3");
    assert!(matches!(page.give(&[elsewhere]), Outcome::Waiting));
    page.give(&own_data().files);
    assert_eq!(page.file_names(), ["fieldnotes.tsv"]);
}

#[test]
fn a_mended_file_that_was_opened_can_take_the_place_of_its_earlier_version() {
    let earlier = Document::new(vec![places(), own_data().files.remove(0)]);
    let page = NativePage::showing(with(earlier, &[("correct", "Murk::one::ba")]));
    let replacement = page.replace_by(SourceFile::new("mended.tsv", WORDS.replace("gi", "go")));
    let old = replacement.earlier_version().unwrap().clone();
    page.execute(Plan::replace_file_instead(replacement, old));
    assert_eq!(page.file_names(), ["spots.tsv", "mended.tsv"]);
    assert_eq!(page.document().edits.correct.len(), 1);
}

#[test]
fn a_recording_is_a_new_version_only_of_its_namesake() {
    let sound = |name: &str| SourceFile::new(name, include_bytes!("../../fixtures/recordings/word.wav").to_vec());
    let earlier_version = |name: &str| {
        let page = NativePage::showing(Document::new(vec![sound("week/Aam_huis.wav"), sound("week/Bes_huis.wav")]));
        page.replace_by(sound(name)).earlier_version().map(|old| old.name.clone())
    };
    assert_eq!(earlier_version("Cor_huis.wav"), None);
    assert_eq!(earlier_version("Bes_huis.wav").as_deref(), Some("week/Bes_huis.wav"));
}

#[test]
fn a_new_version_of_a_file_keeps_corrections_places_and_settings() {
    let settings = [("correct", "Murk::one::ba"), ("linkage", "upgma"), ("select", "Murk")];
    let analysis = |words: &SourceFile| {
        let document = with(Document::new(vec![words.clone(), places()]), &settings);
        with(document, &[("read-as", &format!("{}=wide", words.name))])
    };
    let old = own_data().files.remove(0);
    let page = NativePage::showing(analysis(&old));
    let refused = page.execute(Plan::replace_file(old.clone(), SourceFile::new("empty.tsv", "")));
    assert!(!matches!(refused, Outcome::Extended(_) | Outcome::Opened { .. }));
    let new = SourceFile::new("mended.tsv", WORDS.replace("gi", "go"));
    assert!(matches!(page.execute(Plan::replace_file(old, new.clone())), Outcome::Extended(_)));
    assert_eq!(page.document(), analysis(&new));
}

#[test]
fn places_alone_are_no_data() {
    assert!(matches!(NativePage::showing(Document::default()).give(&[places()]), Outcome::NothingToAttachTo));
}

#[test]
fn adding_instead_keeps_what_was_done_before_and_since() {
    let page = NativePage::showing(with(own_data(), &[("correct", "Murk::one::ba"), ("linkage", "upgma")]));
    let replacement = page.replace_by(more_words());
    page.document.replace(with(page.document(), &[("correct", "Vlonder::two::ka"), ("method", "vc")]));
    page.execute(Plan::add_instead(replacement));
    let both = Document::new([own_data().files.to_vec(), vec![more_words()]].concat());
    let settings =
        [("correct", "Murk::one::ba"), ("correct", "Vlonder::two::ka"), ("linkage", "upgma"), ("method", "vc")];
    assert_eq!(page.document(), with(both, &settings));
}

#[test]
fn the_alternatives_to_a_replacement_leave_a_third_analysis_that_undo_has_reached() {
    let page = NativePage::showing(own_data());
    let replacement = page.replace_by(more_words());
    let old = own_data().files[0].clone();
    let alternatives = [
        (Plan::add_instead(replacement.clone()), vec!["fieldnotes.tsv", "more.tsv"]),
        (Plan::replace_file_instead(replacement, old), vec!["more.tsv"]),
    ];
    for (plan, names) in alternatives {
        page.document.replace(examples::simulated());
        assert!(matches!(page.execute(plan), Outcome::Opened { replacement: None, .. }));
        assert_eq!(page.file_names(), names);
    }
}

#[test]
fn unreadable_files_leave_the_analysis_and_open_with_a_remedy() {
    let page = NativePage::showing(own_data());
    let latin_1 = [WORDS.as_bytes(), b"Ath\xe8ne\tpa\tki\n"].concat();
    let Outcome::Refused(error, plan) = page.give(&[SourceFile::new("old.tsv", latin_1)]) else { panic!("it opened") };
    assert_eq!(page.document(), own_data());
    page.execute(plan.with_remedy(error.remedies(Language::English).remove(0)));
    assert!(block_on(Analysis::new(page.document()).active_sites()).unwrap().find("Athène").is_ok());
}

#[test]
fn files_that_come_with_a_project_join_it() {
    let saved = with(own_data(), &[("count", "3")]);
    let page = NativePage::showing(examples::table_4());
    page.give(&[places(), SourceFile::new("work.tongval", project::save(&saved))]);
    assert_eq!(page.document(), Document { files: [saved.files.to_vec(), vec![places()]].concat().into(), ..saved });
}

#[test]
fn a_project_opens_even_if_its_data_raises_a_question() {
    let saved = Document::new(vec![SourceFile::new("codes.csv", "site,q1,q2\nA,1,3\nB,12,3\nC,2,3")]);
    let page = NativePage::showing(examples::table_4());
    page.give(&[SourceFile::new("work.tongval", project::save(&saved))]);
    assert_eq!(page.document(), saved);
}
