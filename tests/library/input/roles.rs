//! Each column and row gets the role that its content shows, and only forms are measured.

use tongval::{
    analysis::Query,
    input::{CellKind, Question, Role, RowRole},
    queries::{data::SheetPreview, overview::Open},
};

use super::*;
use crate::support::file;

/// Invented forms of five words at six sites.
const ATLAS: &str = "site→house→ice→mouse→water→milk⏎Assen→huːs→iːs→muːs→ʋɔːtər→mɛlk⏎Borne→hyːs→iːs→myːs→ʋaːtər→mɛlək⏎\
    Delft→hœys→ɛis→mœys→ʋaːtər→mɛlək⏎Gent→œːs→ɛːs→mœːs→wɔːtər→mælk⏎Venlo→huːs→iːs→muːs→waːtər→mɪlək⏎\
    Sneek→hyːs→is→mus→ʋɛtər→mɔlkə";

fn rows() -> impl Iterator<Item = Vec<&'static str>> {
    ATLAS.split('⏎').map(|row| row.split('→').collect())
}

/// The atlas with one more column, whose first cell is its header.
fn with_column(cells: &str, position: usize) -> String {
    let rows = rows().zip(cells.split('|')).map(|(mut row, cell)| {
        row.insert(position, cell);
        row.join("→")
    });
    rows.collect::<Vec<_>>().join("⏎")
}

/// The atlas as a long table, with a row written from each site, item and form.
fn long(header: &str, row: impl Fn(&str, &str, &str) -> String) -> String {
    let items = rows().next().unwrap();
    let responses =
        rows().skip(1).flat_map(|cells| (1..6).map(|item| row(cells[0], items[item], cells[item])).collect::<Vec<_>>());
    [header.to_owned()].into_iter().chain(responses).collect::<Vec<_>>().join("⏎")
}

#[track_caller]
fn question(analysis: &Analysis) -> Question {
    match block_on(analysis.matrix()).expect_err("a question").cause::<InputError>().map(|problem| problem.kind.clone())
    {
        Some(ErrorKind::Question(question)) => question,
        other => panic!("{other:?}"),
    }
}

/// With one of the answers to its question.
fn answered(analysis: &Analysis, answer: usize) -> Analysis {
    let remedies = block_on(analysis.matrix()).expect_err("a question").remedies(analysis.language());
    analysis.variation(|document| document.apply(&remedies[answer]))
}

#[test]
fn every_layout_of_the_same_forms_gives_the_same_distances() {
    let folder = shared!("cases/layout");
    let expected = block_on(analysis([file(folder.join("clean.tsv"))], &[]).matrix()).unwrap();
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let found = block_on(analysis([file(&path)], &[]).matrix()).unwrap_or_else(|error| panic!("{error}"));
        assert!(found.values() == expected.values(), "{}", path.display());
    }
}

#[test]
fn a_column_unlike_the_forms_is_a_named_attribute_under_any_header() {
    for cells in [
        "sukupuoli|m|n|n|m|m|n",
        "m/v|m|v|v|m|m|v",
        "M/F|M|F|F|M|M|F",
        "oud/jong|oud|jong|jong|oud|oud|jong",
        "sexe|homme|femme|femme|homme|homme|femme",
        "Beruf|Bauer|Lehrerin|Schmied|Hausfrau|Bauer|Schmied",
        "Alter|58|61|70|58|49|83",
        "źródło|taśma|list|taśma|taśma|list|list",
        "kysely|A. Aalto|B. Berg|C. Carp|D. Dahl|E. Elo|F. Fors",
        "huom||asked twice|||not sure about this|",
        "päivä|1958-05-02|1958-05-03|1961-10-11|1958-05-02|1970-01-30|1958-06-02",
    ] {
        for position in [0, 1, 6] {
            let analysis = given(&[("a", &with_column(cells, position))], &[]);
            let name = cells.split('|').next().unwrap();
            assert_eq!(read(&with_column(cells, position)), read(ATLAS), "{name} at {position}");
            assert_eq!(dataset(&analysis).attributes[0].name, name);
            assert_eq!(found(&analysis, "not-measured"), [name]);
        }
    }
}

#[test]
fn a_word_in_plain_letters_is_measured_among_transcriptions() {
    for cells in ["knee|kni|kne|kni|kni|knei|kni", "Q17|bet|bed|bet|bat|bed|bet", "ik/ek|ik|ek|ik|ik|ek|ek"] {
        for position in [1, 3, 6] {
            assert_eq!(dataset(&given(&[("a", &with_column(cells, position))], &[])).atlas().unwrap().items.len(), 6);
        }
    }
}

#[test]
fn a_site_that_was_typed_without_phonetic_symbols_is_a_question() {
    let in_code = "Utrecht→h9ys→Ei:s→m9ys→wa:t@r→mEl@k";
    let spelled = "Utrecht→huus→ies→muus→woater→mellek";
    let before_delft = |row: &str| ATLAS.replace("Delft", &format!("{row}⏎Delft"));
    for table in [before_delft(in_code), before_delft(spelled), format!("{ATLAS}⏎{in_code}")] {
        let analysis = given(&[("a", &table)], &[]);
        assert!(matches!(question(&analysis), Question::Row { name, .. } if name == "Utrecht"), "{table}");
        assert_eq!(dataset(&answered(&analysis, 0)).sites().len(), 7);
        assert_eq!(written(&answered(&analysis, 1)), read(ATLAS));
    }
    assert_eq!(read(&ATLAS.replacen('⏎', "⏎Dutch→huis→ijs→muis→water→melk⏎", 1)), read(ATLAS));
}

#[test]
fn glosses_in_a_related_language_among_spellings_are_a_question() {
    let lines = [
        "item Haus Wasser Apfel ich Kind Milch Zeit machen Pferd klein",
        "English house water apple I child milk time make horse small",
        "Köln Huus Wasser Appel ich Kink Milch Zick maache Pääd klein",
        "Hamburg Huus Water Appel ik Kind Melk Tiet maken Peerd lütt",
        "München Haus Wossa Opfe i Kind Muich Zeit macha Ross kloa",
        "Stuttgart Hous Wassr Epfl i Kend Milch Zeit macha Gaul kloi",
        "Berlin Haus Wassa Appel ick Kind Milch Zeit machen Ferd kleen",
    ];
    let in_rows = |lines: &[&str]| lines.join("⏎").replace(' ', "→").replace("item", "site");
    let in_columns = |lines: &[&str]| {
        let row = |item| lines.iter().map(|line| line.split(' ').nth(item).unwrap()).collect::<Vec<_>>().join("→");
        (0..11).map(row).collect::<Vec<_>>().join("⏎")
    };
    let clean = [&lines[..1], &lines[2..]].concat();
    for [glossed, clean] in [[in_rows(&lines), in_rows(&clean)], [in_columns(&lines), in_columns(&clean)]] {
        let analysis = given(&[("a", &glossed)], &[]);
        let asked = question(&analysis);
        assert!(matches!(asked, Question::Row { name, .. } | Question::Column { name, .. } if name == "English"));
        assert_eq!(dataset(&answered(&analysis, 0)).sites().len(), 6);
        assert_eq!(written(&answered(&analysis, 1)), read(&clean));
    }
}

#[test]
fn words_that_their_header_lists_are_measured_but_letters_are_a_question() {
    let table = "site→m/v→patat/friet→als/dan→jij/gij→hebben/zijn⏎A→m→patat→als→jij→zijn⏎B→v→friet→dan→gij→zijn⏎\
        C→v→friet→als→gij→hebben⏎D→m→patat→dan→jij→hebben⏎E→m→friet→dan→jij→zijn⏎F→v→patat→als→gij→hebben";
    let analysis = given(&[("a", table)], &[("kind", "categories")]);
    assert!(matches!(question(&analysis), Question::Column { name, .. } if name == "m/v"));
    let dataset = dataset(&answered(&analysis, 1));
    let items: Vec<&str> = dataset.atlas().unwrap().items.iter().map(|item| item.name.as_str()).collect();
    assert_eq!(items, ["patat/friet", "als/dan", "jij/gij", "hebben/zijn"]);
}

#[test]
fn a_choice_overrules_a_role_and_needs_no_report() {
    let table = with_column("sex|m|f|f|m|m|f", 1);
    let items = |settings| dataset(&given(&[("a", &table)], settings)).atlas().unwrap().items.len();
    assert_eq!([items(&[]), items(&[("column", "SEX=form")]), items(&[("column", "a::#3=unused")])], [5, 6, 4]);
    assert_eq!(found(&given(&[("a", &table)], &[("column", "sex=attribute")]), "not-measured"), [""; 0]);
    assert_eq!(dataset(&given(&[("a", &table)], &[("row", "Gent=unused"), ("row", "#2=unused")])).sites().len(), 4);
    assert_eq!(dataset(&given(&[("a", ATLAS)], &[("column", "site=item")])).sites()[0], "house");
    assert_eq!(inactive(&given(&[("a", ATLAS)], &[("column", "sex=form"), ("row", "Gouda=unused")])).len(), 2);
}

#[test]
fn rows_of_attributes_attach_to_the_columns() {
    let sites_in_columns = "item→Assen→Borne→Delft→Gent⏎latitude→53.0→52.3→52.0→51.05⏎longitude→6.55→6.75→4.36→3.72⏎\
        Glaube→Protestant→Catholic→Protestant→Catholic⏎house→huːs→hyːs→hœys→œːs⏎ice→iːs→iːs→ɛis→ɛːs⏎mouse→muːs→myːs→mœys→mœːs";
    let turned = dataset(&given(&[("a", sites_in_columns)], &[]));
    assert_eq!(turned.atlas().unwrap().items.len(), 3);
    assert_eq!(turned.geography.places[3].unwrap().longitude, 3.72);
    assert_eq!(turned.attributes[0].values[1].as_deref(), Some("Catholic"));
    let glossed = ATLAS.replacen('⏎', "⏎suomeksi→talo→jää→hiiri→vesi→maito⏎", 1);
    assert_eq!(read(&glossed), read(ATLAS));
    assert_eq!(dataset(&given(&[("a", &glossed)], &[])).item_attributes[0].values[3].as_deref(), Some("vesi"));
}

#[test]
fn a_long_table_is_found_by_its_content() {
    for table in [
        long("Kylä→Sana→Ääntämys", |site, item, form| format!("{site}→{item}→{form}")),
        long("forme→pays→mot→lieu", |site, item, form| {
            format!("{form}→{}→{item}→{site}", if site == "Gent" { "BE" } else { "NL" })
        }),
        long("Ort→Wort→Schreibung→Lautung", |site, item, form| {
            format!("{site}→{item}→{item}{}→{form}", site.len())
        }),
    ] {
        assert_eq!(read(&table), read(ATLAS), "{table}");
    }
}

#[test]
fn questionnaires_that_differ_in_one_column_are_word_lists() {
    let items = rows().next().unwrap();
    let list = |row: Vec<&str>| {
        let lines = (1..6).map(|item| format!("⏎{item}→{}→sens {item}→{}", items[item], row[item]));
        (format!("{}.tsv", row[0]), format!("n°→mot→sens→forme{}", lines.collect::<String>()))
    };
    let lists: Vec<(String, String)> = rows().skip(1).map(list).collect();
    let files: Vec<(&str, &str)> = lists.iter().map(|list| (list.0.as_str(), list.1.as_str())).collect();
    assert_eq!(written(&given(&files, &[])), read(ATLAS));
}

#[test]
fn files_that_each_have_one_item_are_named_after_it() {
    let list = |item: usize| {
        let lines = rows().skip(1).map(|row| format!("⏎{}→{}", row[0], row[item]));
        (format!("{}.tsv", rows().next().unwrap()[item]), format!("Kloeke→IPA{}", lines.collect::<String>()))
    };
    let lists: Vec<(String, String)> = (1..6).map(list).collect();
    let files: Vec<(&str, &str)> = lists.iter().map(|list| (list.0.as_str(), list.1.as_str())).collect();
    assert_eq!(written(&given(&files, &[])), read(ATLAS));
}

#[test]
fn no_form_is_lost_beside_another_column_or_pooled_for_want_of_a_name() {
    assert_eq!(
        read("site,item,form,form2⏎A,a,pa,pə⏎A,b,kɪ,kɛ⏎B,a,pə,⏎B,b,ki,ku"),
        "→a→b⏎A→pa / pə→kɪ / kɛ⏎B→pə→ki / ku"
    );
    assert_eq!(read("site,item,form,tokens⏎A,a,kɪ,-⏎B,a,kɛ,k ɛ"), "→a⏎A→kɪ⏎B→k ɛ");
    let nameless = read("North⏎house,huːs⏎ice,iːs⏎⏎East⏎house,hyːs⏎ice,iːs⏎⏎house,hœys⏎ice,ɛis");
    assert!(nameless.contains("row 9"), "{nameless}");
    assert_eq!(read("site,rel,a,b⏎A,c,pa,kɪ⏎B,p,pə,ki⏎C,c,bə,ku⏎D,p,bu,kɔ"), "→a→b⏎A→pa→kɪ⏎B→pə→ki⏎C→bə→ku⏎D→bu→kɔ");
}

#[test]
fn metadata_is_found_among_spellings_too() {
    let clean = "Lieu→вода→молоко→голова→хлеб→снег⏎Вологда→вода→молоко→голова→хлиб→сниг⏎Рязань→вада→малако→галава→хлеп→снех⏎\
        Псков→вада→мълако→гълава→хлеп→снек⏎Курск→вада→мылако→гылава→хлеб→снех";
    let rows = clean.split('⏎').zip(["sexe", "homme", "femme", "femme", "homme"]);
    let untidy: Vec<String> = rows.map(|(row, sex)| format!("{row}→{sex}")).collect();
    assert_eq!(read(&untidy.join("⏎")), clean.strip_prefix("Lieu").unwrap());
}

#[test]
fn several_speakers_for_each_site_do_not_make_a_table_long() {
    let rows = |sex| rows().skip(1).map(move |row| format!("⏎{}→{sex}→{}", row[0], row[1..4].join("→")));
    let table = format!("Ort→Geschlecht→Haus→Eis→Maus{}", rows("m").chain(rows("w")).collect::<String>());
    assert_eq!(dataset(&given(&[("a", &table)], &[])).atlas().unwrap().items.len(), 3);
}

#[test]
fn namesakes_in_two_provinces_are_two_sites() {
    let row = |site: &str, item: &str, form: &str| match site {
        "Assen" => format!("Hengelo→Overijssel→{item}→{form}"),
        "Borne" => format!("Hengelo→Gelderland→{item}→{form}"),
        _ => format!("{site}→Elsewhere→{item}→{form}"),
    };
    for header in ["site→province→item→form", "Ort→Kreis→Begriff→Lautung"] {
        let dataset = dataset(&given(&[("a", &long(header, row))], &[]));
        assert_eq!(dataset.sites()[..3], ["Hengelo (Overijssel)", "Hengelo (Gelderland)", "Delft"]);
        assert_eq!(dataset.attributes[0].values[1].as_deref(), Some("Gelderland"));
    }
}

#[test]
fn names_on_only_the_first_row_of_their_block_hold_for_all_its_rows() {
    let read = |table: &str| written(&given(&[("a", table)], &[]));
    let clean = read(ATLAS);
    let once = |site: &str, item: &str| if item == "house" { site.to_owned() } else { String::new() };
    for header in ["site→item→form", "Dorp→Vraag→Uitspraak"] {
        assert_eq!(read(&long(header, |site, item, form| format!("{}→{item}→{form}", once(site, item)))), clean);
    }
    let sites_last = long("item→form→site", |site, item, form| format!("{item}→{form}→{}", once(site, item)));
    assert_eq!(error_kind(&sites_last), ErrorKind::MostlyNameless);

    let items = rows().next().unwrap();
    let of_item = |item: usize| {
        let name = [items[item]].into_iter().chain(std::iter::repeat(""));
        rows().skip(1).zip(name).map(move |(cells, name)| format!("⏎{name}→{}→{}", cells[0], cells[item]))
    };
    assert_eq!(read(&format!("item→site→form{}", (1..6).flat_map(of_item).collect::<String>())), clean);

    let with_glosses: String = ATLAS
        .split_inclusive('⏎')
        .enumerate()
        .map(|(row, cells)| match row {
            1..6 => format!("{cells}→huis→ijs→muis→water→melk⏎"),
            _ => cells.to_owned(),
        })
        .collect();
    assert_eq!(read(&format!("{with_glosses}⏎→huis→ijs→muis→water→melk")), clean);

    let with_province = long("site→province→item→form", |site, item, form| {
        format!("{}→{}→{item}→{form}", once(site, item), once(if site == "Borne" { "" } else { "North" }, item))
    });
    let provinces = dataset(&given(&[("a", &with_province)], &[])).attributes[0].values.clone();
    assert_eq!(provinces[..3], [Some("North".into()), None, Some("North".into())]);
}

#[test]
fn an_empty_province_continues_the_one_above_only_where_provinces_are_written_once() {
    let sites = |has_province: fn(&str, &str) -> bool| {
        let row = |site: &str, item: &str, form: &str| {
            let [name, province] = match site {
                "Assen" => ["Hengelo", "Overijssel"],
                "Borne" => [site, "Gelderland"],
                "Delft" => ["Hengelo", "Gelderland"],
                _ => [site, "Elsewhere"],
            };
            format!("{name}→{}→{item}→{form}", if has_province(site, item) { province } else { "" })
        };
        dataset(&given(&[("a", &long("site→province→item→form", row))], &[])).sites()[..3].to_vec()
    };
    let told_apart = ["Hengelo (Overijssel)", "Borne", "Hengelo (Gelderland)"];
    assert_eq!(sites(|_, item| item == "house"), told_apart);
    assert_eq!(sites(|site, item| item == "house" && ["Assen", "Borne", "Gent"].contains(&site)), told_apart);
    assert_eq!(sites(|site, item| (site, item) != ("Delft", "house")), ["Hengelo (Overijssel)", "Borne", "Hengelo"]);
}

#[test]
fn a_misspelled_name_is_reported_and_one_action_joins_it() {
    let table = long("site→item→form", |site, item, form| match (site, item) {
        ("Borne", "ice" | "milk") => format!("Born→{item}→{form}"),
        ("Gent", "water") => format!("{site}→watr→{form}"),
        ("Delft", "ice") => format!("DELFT→Ice→{form}"),
        _ => format!("{site}→{item}→{form}"),
    });
    let analysis = given(&[("a", &table)], &[]);
    assert_eq!(found(&analysis, "similar-names"), ["Born = Borne", "watr = water"]);
    let group =
        block_on(analysis.findings()).unwrap().into_iter().find(|group| group.kind.name == "similar-names").unwrap();
    let joined =
        analysis.variation(|document| group.findings.iter().for_each(|finding| document.apply(&finding.remedies[0])));
    assert_eq!(written(&joined), read(ATLAS));
    assert_eq!(found(&joined, "similar-names"), [""; 0]);
}

#[test]
fn two_columns_of_forms_are_a_question() {
    let table = long("site→item→eng→weit", |site, item, form| format!("{site}→{item}→{form}ʰ→{form}"));
    let analysis = given(&[("a", &table)], &[]);
    assert!(matches!(question(&analysis), Question::WhichColumn { role: Role::Form, .. }));
    let readings = [0, 1].map(|answer| written(&answered(&analysis, answer)));
    assert!(readings.contains(&read(ATLAS)) && readings[0] != readings[1]);
}

#[test]
fn categories_and_numbers_are_never_sounds() {
    for (table, kind) in [
        ("site,q1,q2⏎A,1,3⏎B,12,3⏎C,2,3", CellKind::Numbers),
        ("site,i F1,i F2,a F1⏎A,385,2210,790⏎B,402,2190,815⏎C,371,2305,760", CellKind::Numbers),
        (
            "ID,Language_ID,Parameter_ID,Value⏎1,a,81A,SVO⏎2,b,81A,SOV⏎3,c,81A,SVO⏎4,a,82A,SV⏎5,b,82A,VS⏎6,c,82A,VS",
            CellKind::Categories,
        ),
        (
            "site,vowel,F1,F2⏎A,ɪ,385,2210⏎A,ɑ,790,1200⏎B,ɪ,402,2190⏎B,ɑ,815,1150⏎C,ɪ,371,2305⏎C,ɑ,760,1240",
            CellKind::Numbers,
        ),
        ("site,q1,q2,q3⏎A,yes,no,no⏎B,no,no,yes⏎C,yes,yes,no⏎D,no,yes,no", CellKind::Categories),
    ] {
        let analysis = given(&[("a", table)], &[]);
        assert_eq!(dataset(&analysis).kind(), Some(kind), "{table}");
    }
}

#[test]
fn real_categories_and_numbers_are_said_to_be_so() {
    let atlases = shared!("atlases");
    for (path, kind) in [
        ("swiss/sads-1-12.txt", CellKind::Numbers),
        ("vowels/nsp_vows.csv", CellKind::Numbers),
        ("pennsylvania/PA-lex.txt", CellKind::Categories),
        ("ewave/values.csv", CellKind::Categories),
    ] {
        assert_eq!(dataset(&analysis([file(atlases.join(path))], &[])).kind(), Some(kind), "{path}");
    }
}

#[test]
fn what_is_no_dialect_data_neither_replaces_nor_attaches() {
    let placemark = |name| {
        format!("<kml><Placemark><name>{name}</name><Point><coordinates>11,43</coordinates></Point></Placemark></kml>")
    };
    for text in [
        "Date,Description,Amount⏎2026-01-05,Train to the archive,23.40⏎2026-01-06,Lunch,12.10⏎2026-01-09,Tapes,48.00",
        "what,who,paid⏎Train ticket,Anna,yes⏎Hotel room,Bert,no⏎New microphone,Anna,yes",
        "library(vegan)⏎d <- read.csv(\"a.csv\", header = TRUE)⏎m <- mantel(d, km, permutations = 999)⏎plot(d, km)",
        "Dear colleague,⏎here are the words, as promised",
        "Hi Anna, thanks for the files⏎See you on Monday, Bert",
        "site,lat,lon⏎Pisa,43.7,10.4⏎Siena,43.3,11.3",
        &placemark("Siena"),
    ] {
        let both = given(&[("a", ATLAS), ("b", text)], &[]);
        let open = |earlier| block_on(Open { earlier, given: both.document.files[1..].to_vec() }.answer(&both));
        assert!(open(1).and_then(|sites| sites.map_or_else(|| open(0), |sites| Ok(Some(sites)))).is_err(), "{text}");
    }
}

#[test]
fn a_preview_shows_the_first_lines_and_those_that_are_not_measured() {
    let analysis = given(&[("a", &format!("My survey⏎{}", with_column("age|1|2|3|4|5|6", 6)))], &[]);
    let preview = block_on(SheetPreview { sheet: 0, columns: 2, rows: 1 }.answer(&analysis)).unwrap();
    let roles: Vec<Role> = preview.columns.iter().map(|column| column.role).collect();
    assert_eq!(roles, [Role::Site, Role::Form, Role::Attribute]);
    let roles: Vec<RowRole> = preview.rows.iter().map(|row| row.role).collect();
    assert_eq!(roles, [RowRole::Unused, RowRole::Header, RowRole::Data]);
    assert_eq!(preview.rows[2].cells, ["Assen", "huːs", "1"]);
    assert_eq!([preview.more_columns, preview.more_rows], [4, 5]);
}

#[test]
fn a_shifted_row_is_found_in_a_dialect_with_forms_of_its_own() {
    let shifted = |row: &str| found(&given(&[("a", &format!("{ATLAS}⏎Eupen→{row}"))], &[]), "shifted-site");
    assert_eq!(shifted("hʊˑs→mʊˑs→vɑˑtəʀ→mɛˑlək"), ["Eupen"]);
    assert_eq!(shifted("hʊˑs→iˑs→mʊˑs→vɑˑtəʀ→mɛˑlək"), [""; 0]);
}

#[test]
fn a_few_speakers_with_a_column_for_each_word_are_a_wide_table() {
    let table = "site→speaker→generation→age→huis→melk⏎Aam→s1→old→71→ɦuːs→mɛlək⏎Aam→s2→young→23→ɦœys→mɛlk⏎\
                 Bes→s3→old→80→uːs→mælək⏎Bes→s4→young→31→ɦyːs→mɛlk";
    assert_eq!(read(table), "→huis→melk⏎Aam→ɦuːs / ɦœys→mɛlək / mɛlk⏎Bes→uːs / ɦyːs→mælək / mɛlk");
}

#[test]
fn names_in_another_case_are_joined_under_their_best_spelling() {
    let names = ["Assen", "assen", "den bosch", "Den Bosch", "Gent", "GENT"];
    let rows =
        rows().zip(["site"].into_iter().chain(names)).map(|(row, name)| format!("{name}→{}", row[1..].join("→")));
    let analysis = given(&[("a", &rows.collect::<Vec<_>>().join("⏎"))], &[]);
    let groups = block_on(analysis.findings()).unwrap();
    let group = groups.iter().find(|group| group.kind.name == "similar-names").unwrap();
    let joined = analysis.variation(|document| document.apply(&group.remedies[0]));
    assert_eq!(dataset(&joined).sites(), ["Assen", "Den Bosch", "Gent"]);
}

#[test]
fn ages_in_the_last_column_are_a_question_among_whole_percentages() {
    let table = |cells: [u32; 6]| {
        let rows = ["5→80→33", "62→10→91", "48→55→0", "97→21→70", "12→100→45", "30→64→8"];
        let row = |site: usize| format!("⏎S{site}→{}→{}", rows[site], cells[site]);
        format!("site→a→b→c→wiek{}", (0..6).map(row).collect::<String>())
    };
    assert!(read(&table([67, 71, 58, 80, 45, 62])).contains("the column “wiek”"));
    assert!(read(&table([67, 71, 8, 80, 45, 62])).starts_with("→a→b→c→wiek⏎"));
}
