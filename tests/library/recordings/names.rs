//! From the names of files to sites and items, and from those to the names in other files.

use super::*;

/// As in `Aam Bes × huis muis, 4`, with the number of takes.
fn table_of(names: &[String]) -> String {
    let bytes = wav(&word(0));
    let files = names.iter().map(|name| SourceFile::new(format!("{name}.wav"), bytes.clone()));
    let dataset = block_on(analysis(files, &[]).dataset()).unwrap();
    let atlas = dataset.atlas().unwrap();
    let mut sites = atlas.sites.clone();
    let mut items: Vec<&str> = atlas.items.iter().map(|item| item.name.as_str()).collect();
    let cells = (0..sites.len()).flat_map(|site| (0..items.len()).map(move |item| (site, item)));
    let takes: usize = cells.map(|(site, item)| dataset.takes(site, item).len()).sum();
    sites.sort();
    items.sort();
    format!("{} × {}, {takes}", sites.join(" "), items.join(" "))
}

#[test]
fn all_names_together_show_where_site_and_item_meet() {
    let cases: [(&[&str], &str, &str); 18] = [
        (&["S_I"], "Aam Bes Cor", "huis muis"),
        (&["wav/S_I"], "Den_Bosch Den_Haag Ee", "huis muis"),
        (&["S_I"], "Aam Bes Cor", "de_muis het_huis vuur"),
        (&["S_I"], "Den_Haag Ee Sint_Anna_ter_Muiden", "de_muis te_zijn vuur"),
        (&["S_I"], "Den_Bosch Den_Haag Ee", "huis"),
        (&["S_I"], "Aam_Fr Bes_Fr Cor_Gn", "1 2 3 4 5 6"),
        (&["S_I"], "Aam Bes", "1 2 3"),
        (&["S_I"], "site_01 site_02 site_03", "1 2 3"),
        (&["S_I"], "Aam Den_Haag Ee", "word_1 word_2 word_3"),
        (&["all/S/I"], "Aam Den_Haag", "de_muis huis thumbs"),
        (&["S/S_I"], "Aam Bes Cor", "huis muis"),
        (&["S/sound/I"], "Aam Bes", "word_1 word_2"),
        (&["S/I"], "Aam", "huis muis"),
        (&["S-I"], "Aam Bes", "huis muis"),
        (&["S_I", "S_I_2", "S_I (3)"], "Aam Den_Haag", "huis muis"),
        (&["S_I_1", "S_I_2"], "Aam Bes Cor", "huis muis"),
        (&["S/I_take1", "S/I_take2"], "Aam Bes", "huis muis"),
        (&["S/I/1", "S/I/2"], "Aam Bes", "huis muis"),
    ];
    for (patterns, sites, items) in cases {
        let cells = || sites.split(' ').flat_map(|site| items.split(' ').map(move |item| (site, item)));
        let names = patterns
            .iter()
            .flat_map(|pattern| cells().map(move |(site, item)| pattern.replace('I', item).replace('S', site)));
        let names: Vec<String> = names.collect();
        assert_eq!(table_of(&names), format!("{sites} × {items}, {}", names.len()), "{patterns:?}");
    }
}

#[test]
fn gaps_single_repeats_and_namesakes_are_told_apart() {
    let table = |names: &str| table_of(&names.split(' ').map(String::from).collect::<Vec<_>>());
    assert_eq!(table("A_x A_y B_x_1 B_x_2 B_y C_y"), "A B C × x y, 6");
    assert_eq!(table("Gl/Ee/x Gl/Ee/y NH/Ee/x NH/Ee/y NH/Urk/x"), "Ee (Gl) Ee (NH) Urk × x y, 5");
}

#[test]
fn a_folder_within_a_sites_folder_does_not_name_the_site() {
    let sites = |folders: &str| {
        let names = folders.split(' ').flat_map(|folder| ["x", "y"].map(|item| format!("{folder}/{item}")));
        table_of(&names.collect::<Vec<_>>()).split(" ×").next().unwrap().to_owned()
    };
    assert_eq!(sites("Aam/sound Bes/sound Cor Dam/memos"), "Aam Bes Cor Dam");
    assert_eq!(sites("Aam/sound Bes/sound Cor/memos"), "Aam Bes Cor");
    assert_eq!(sites("Aam Bes/sound/wav Cor"), "Aam Bes Cor");
    assert_eq!(sites("Fr/Aam/sound Fr/Bes Gl/Cor/sound"), "Aam Bes Cor");
    assert_eq!(sites("Anna/Aam Bob/Bes Carl/Cor Dam"), "Aam Bes Cor Dam");
    assert_eq!(sites("Anna/Aam Bob/Aam Carl/Cor Dirk/Dam"), "Aam (Anna) Aam (Bob) Cor Dam");
}

#[test]
fn each_student_may_name_the_files_in_another_way() {
    let table = |patterns: &str, items: &[&str]| {
        let names = patterns.split('|').flat_map(|pattern| {
            (1..).zip(items).map(move |(number, item)| pattern.replace('I', item).replace('#', &number.to_string()))
        });
        table_of(&names.collect::<Vec<_>>())
    };
    let words = ["huis", "muis", "vuur"];
    let in_folders = "Aam/I|Bes/bes I|Cor/Anna de Wit - I|Dam/0#. I|Ee/I_Ee|Urk/Urk_0#_I.m4a";
    assert_eq!(table(in_folders, &words), "Aam Bes Cor Dam Ee Urk × huis muis vuur, 18");
    assert_eq!(table("Aam_I|Bes I|Cor-I|Dam - I", &words), "Aam Bes Cor Dam × huis muis vuur, 12");
    assert_eq!(table("Anna/Aam_I|Bob/Bes_I", &words), "Aam Bes × huis muis vuur, 6");
    let phrases = ["de kat", "de muis", "de vos"];
    assert_eq!(table("Aam/I|Bes/I|Cor/Anna I", &phrases), "Aam Bes Cor × de kat de muis de vos, 9");
    let of_two_phones = "Aam Bes Cor × Memo 1 Memo 2 Memo 3 Voice 1 Voice 2 Voice 3, 9";
    assert_eq!(table("Aam/Memo #|Bes/Memo #|Cor/Voice #", &words), of_two_phones);
}

#[test]
fn the_numbers_that_a_phone_gives_are_words_and_not_takes() {
    let names = |ends: [usize; 3]| -> Vec<String> {
        let of_site = |(site, end): (&'static str, usize)| {
            (1..=end).map(move |number| format!("{site}/Memo {number}").replace(" 1", ""))
        };
        ["Aam", "Bes", "Cor"].into_iter().zip(ends).flat_map(of_site).collect()
    };
    assert_eq!(table_of(&names([3, 3, 3])), "Aam Bes Cor × Memo Memo 2 Memo 3, 9");
    let doubts = |ends| {
        let files = names(ends).into_iter().map(|name| SourceFile::new(format!("{name}.wav"), wav(&word(0))));
        findings(&analysis(files, &[]))
    };
    assert_eq!(doubts([7, 7, 7]), []);
    assert_eq!(doubts([7, 8, 7]), [("numbered-recordings", "Bes".into())]);
}

#[test]
fn places_show_that_the_item_comes_first() {
    let mut files = files_named(&["huis_Aam.wav", "huis_Bes.wav", "muis_Aam.wav", "muis_Bes.wav"]);
    files.push(SourceFile::new("places.csv", "site,lat,lon\nAam,52,5\nBes,53,6\n"));
    assert_eq!(block_on(analysis(files, &[]).dataset()).unwrap().sites(), ["Aam", "Bes"]);
}

#[test]
fn a_province_or_a_letter_is_matched_only_where_one_name_fits() {
    let sites =
        ["Aalten", "Eisden", "Loenen-Utrecht", "Grou", "Laren", "Arum", "Bergen", "Ee", "Urk", "Tiel", "Echt", "Edam"];
    let others = ["Vaals", "Joure", "Meije", "Ingen"];
    let rows =
        "Aalten Gl|Eijsden Lb|Loenen Ut|Grouw Fr - Grou Fr|Laren Gl|Laren NH|Marum Gn|Bergen op Zoom|Ee (Friesland)";
    let rows = rows.split('|').chain(sites[8..].iter().copied()).chain(others);
    let table: String = rows.map(|name| format!("{name}\t52\t5\n")).collect();
    let names: Vec<String> = sites.iter().chain(&others).map(|site| format!("{site}/huis.wav")).collect();
    let mut files = files_named(&names.iter().map(String::as_str).collect::<Vec<_>>());
    files.push(SourceFile::new("places.tsv", format!("site\tlat\tlon\n{table}")));
    let unplaced = |analysis: &Analysis| {
        let dataset = block_on(analysis.dataset()).unwrap();
        let places = dataset.sites().iter().zip(&dataset.geography.places);
        places.filter(|own| own.1.is_none()).map(|own| own.0.as_str()).collect::<Vec<_>>().join(" ")
    };
    // So many names are left over that the lists may be of other sites, and a letter is not overlooked.
    assert_eq!(unplaced(&analysis(files.clone(), &[])), "Arum Bergen Eisden Laren");
    files.retain(|file| !file.name.starts_with("Bergen") && !file.name.starts_with("Laren"));
    let loose = analysis(files.clone(), &[]);
    assert_eq!(unplaced(&loose), "Arum");
    assert_eq!(findings(&loose), [("respelt-name", "Eijsden Lb = Eisden".into())]);
    assert_eq!(unplaced(&analysis(files, &[("exact-names", "true")])), "Aalten Arum Ee Eisden Grou Loenen-Utrecht");
}

#[test]
fn the_real_recordings_open_with_their_places_and_groups() {
    let folder = shared!("atlases/recordings");
    let words = real_words(&folder.join("wav"), 1, 1).into_iter();
    let sounds = words.map(|(name, samples)| SourceFile::new(format!("recordings/wav/{name}"), wav(&samples)));
    let tables = ["coordinates.csv", "gold_numeric_106.csv", "GTRP_subset10_distances_LD_106.csv"];
    let tables =
        tables.map(|name| SourceFile::new(format!("recordings/{name}"), std::fs::read(folder.join(name)).unwrap()));
    let analysis = analysis(sounds.chain(tables), &[]);
    let dataset = block_on(analysis.dataset()).unwrap();
    assert_eq!(dataset.geography.places.iter().flatten().filter(|place| place.latitude > 50.0).count(), 106);
    assert_eq!(dataset.attributes[0].values.iter().flatten().count(), 106);
    assert_eq!(dataset.further_matrices[0].sites.iter().flatten().count(), 106);
}
