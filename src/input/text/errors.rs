//! Why files cannot be used, and the ways out.

use crate::{input::limits::Limit, language::Language};

messages! {
    too_many_bytes(value: &str, most: usize) =>
        "The file has {value} MiB, and the limit is {most} MiB. Split it, or remove what is not needed.",
        "Het bestand is {value} MiB groot en de grens is {most} MiB. Splits het of verwijder wat niet nodig is.";
    too_many_unpacked(value: &str, most: usize) =>
        "Unpacked, the file has at least {value} MiB, and the limit is {most} MiB. Split it, or remove what is not needed.",
        "Uitgepakt is het bestand minstens {value} MiB groot en de grens is {most} MiB. Splits het of verwijder wat niet nodig is.";
    too_many_sites(value: u64, most: usize) =>
        "There are at least {value} sites, and the limit is {most}. Open a selection of them.",
        "Er zijn minstens {value} plaatsen en de grens is {most}. Open een selectie.";
    too_many_items(value: u64, most: usize) =>
        "There are at least {value} items, and the limit is {most}. Open a selection of them.",
        "Er zijn minstens {value} items en de grens is {most}. Open een selectie.";
    too_many_cells(value: u64, most: usize) =>
        "There are at least {value} cells, and the limit is {most}. Open fewer rows or columns.",
        "Er zijn minstens {value} cellen en de grens is {most}. Open minder rijen of kolommen.";
    too_deep(value: u64, most: usize) =>
        "The nesting is at least {value} levels deep, and the limit is {most}. Save the file with a flatter structure.",
        "De nesting is minstens {value} niveaus diep en de grens is {most}. Sla het bestand op met een vlakkere structuur.";
    too_many_sheets(value: u64, most: usize) =>
        "There are at least {value} files and sheets, and the limit is {most}. Open fewer of them.",
        "Er zijn minstens {value} bestanden en werkbladen en de grens is {most}. Open er minder.";
    empty => "There is no data in this file.", "In dit bestand staan geen gegevens.";
    not_text(encoding: &str) =>
        "This is not valid {encoding} text. Name the file’s encoding, or save it as UTF-8 (in Excel: “CSV UTF-8”).",
        "Dit is geen geldige {encoding}-tekst. Geef de codering van het bestand op of sla het op als UTF-8 (in Excel: ‘CSV UTF-8’).";
    unknown_encoding(label: &str) =>
        "There is no encoding named “{label}”. Usual ones are windows-1252, iso-8859-2, macintosh and utf-16le.",
        "Er is geen codering met de naam ‘{label}’. Gangbaar zijn windows-1252, iso-8859-2, macintosh en utf-16le.";
    other_format(format: &str) =>
        "Tongval does not read {format} files. Save the table as xlsx, ods or text.",
        "Tongval leest geen {format}-bestanden. Sla de tabel op als xlsx, ods of tekst.";
    damaged(format: &str, cause: &str) =>
        "The {format} file is damaged or incomplete ({cause}). Save or download it again.",
        "Het {format}-bestand is beschadigd of onvolledig ({cause}). Sla het opnieuw op of download het opnieuw.";
    not_understood =>
        "No transcriptions, distances, places or groups were found. A table needs names in its first row and column, and tabs, commas or semicolons between its cells.",
        "Er zijn geen transcripties, afstanden, plaatsen of groepen gevonden. Een tabel heeft namen in de eerste rij en kolom nodig, en tabs, komma’s of puntkomma’s tussen de cellen.";
    not_square =>
        "This table of numbers is not a matrix of distances: its rows and its columns must have the same names.",
        "Deze tabel met getallen is geen afstandsmatrix: de rijen en de kolommen moeten dezelfde namen hebben.";
    unexpected_line(text: &str) =>
        "“{text}” belongs to no site and item. Correct the line or remove it.",
        "‘{text}’ hoort bij geen plaats en item. Verbeter de regel of verwijder hem.";
    no_such_column(header: &str) => "No column has the header “{header}”.", "Geen kolom heeft de kop ‘{header}’.";
    no_such_row(name: &str) => "No row has the name “{name}”.", "Geen rij heeft de naam ‘{name}’.";
    which_axis(rows: &str, columns: &str) =>
        "It is unclear which are the sites: the rows ({rows}) or the columns ({columns}). Choose one, or write “site” or “item” above the first column.",
        "Het is onduidelijk wat de plaatsen zijn: de rijen ({rows}) of de kolommen ({columns}). Maak een keuze of zet ‘plaats’ of ‘item’ boven de eerste kolom.";
    which_order(first: &str, second: &str) =>
        "It is unclear which is the latitude: {first} or {second}. Choose one, or write “latitude” and “longitude” above the columns.",
        "Het is onduidelijk wat de breedtegraad is: {first} of {second}. Maak een keuze of zet ‘latitude’ en ‘longitude’ boven de kolommen.";
    no_coordinates(text: &str) =>
        "“{text}” is not a position. Give latitude (−90 to 90) and longitude (−180 to 180) in degrees, or x and y in the metres of a grid.",
        "‘{text}’ is geen positie. Geef breedte (−90 tot 90) en lengte (−180 tot 180) in graden, of x en y in de meters van een coördinatenstelsel.";
    not_a_number(text: &str) =>
        "A number is needed here, but the cell has “{text}”.", "Hier hoort een getal, maar in de cel staat ‘{text}’.";
    ambiguous_number(text: &str) =>
        "In “{text}” the mark could separate decimals or thousands. Say which decimal mark the table uses.",
        "In ‘{text}’ kan het teken decimalen of duizendtallen scheiden. Geef op welk decimaalteken de tabel gebruikt.";
    negative_distance(text: &str) =>
        "A distance cannot be negative, but this one is {text}.", "Een afstand kan niet negatief zijn, maar deze is {text}.";
    diagonal(text: &str) =>
        "Here the diagonal has {text}. For distances it must be 0 or empty throughout. For similarities it must be one number, which no other cell exceeds.",
        "Hier staat {text} op de diagonaal. Bij afstanden moet die overal 0 of leeg zijn. Bij gelijkenissen moet er overal hetzelfde getal staan, waar geen andere cel boven komt.";
    asymmetric(a: &str, b: &str, there: &str, back: &str) =>
        "The distance from {a} to {b} is {there}, but the other way it is {back}. Correct one, or take the mean.",
        "De afstand van {a} naar {b} is {there}, maar andersom {back}. Verbeter er een of neem het gemiddelde.";
    no_distance(a: &str, b: &str) =>
        "The matrix has no distance between {a} and {b}. Fill it in, or leave sites out.",
        "De matrix heeft geen afstand tussen {a} en {b}. Vul die in of laat plaatsen weg.";
    wrong_count(found: u64, expected: u64) =>
        "The size on the first line calls for {expected} distances, but there are {found}. Check that the file is complete.",
        "Bij het aantal op de eerste regel horen {expected} afstanden, maar er zijn er {found}. Controleer of het bestand volledig is.";
    uneven_lists(found: usize, expected: usize) =>
        "This list has {found} forms and the first has {expected}. Write - for a missing form, or put each item’s name and a tab before its form.",
        "Deze lijst heeft {found} vormen en de eerste {expected}. Schrijf - voor een ontbrekende vorm, of zet de naam van het item en een tab voor elke vorm.";
    mostly_nameless =>
        "Most rows, such as this one, lack the name of their site or item. Write the names on every row.",
        "Bij de meeste rijen, zoals deze, ontbreekt de naam van de plaats of het item. Schrijf de namen op elke rij.";
    repeated(name: &str) => "“{name}” has two rows. Remove one.", "‘{name}’ heeft twee rijen. Verwijder er een.";
    only_attachments =>
        "This has places, groups or segments, but no transcriptions or distances. Open it together with those.",
        "Hierin staan plaatsen, groepen of segmenten, maar geen transcripties of afstanden. Open het samen daarmee.";
    no_forms => "The table has names, but no forms. Fill in its cells.", "De tabel heeft namen, maar geen vormen. Vul de cellen in.";
    numbers_as_names(text: &str) =>
        "This table of numbers has “{text}” where a name should stand. It needs a first row and a first column that name its sites and its items.",
        "In deze tabel met getallen staat ‘{text}’ waar een naam hoort. Ze heeft een eerste rij en een eerste kolom nodig met de namen van de plaatsen en de items.";
    empty_name(site: &str) => "The new name of “{site}” is empty.", "De nieuwe naam van ‘{site}’ is leeg.";
    name_taken(name: &str) => "Another site is called “{name}” already.", "Een andere plaats heet al ‘{name}’.";
    nothing_left =>
        "Every site or every item is left out. Bring some back, or ask for less coverage.",
        "Alle plaatsen of alle items zijn weggelaten. Zet er enkele terug of vraag minder dekking.";
    read_as_encoding(label: &str) => "Read as {label}", "Lezen als {label}";
    sites_are(names: &str) => "The sites are {names}", "De plaatsen zijn {names}";
    latitude_is(value: &str) => "The latitude is {value}", "De breedtegraad is {value}";
    decimal_point => "A point marks decimals", "Een punt geeft decimalen aan";
    decimal_comma => "A comma marks decimals", "Een komma geeft decimalen aan";
    take_the_mean => "Take the mean of both directions", "Het gemiddelde van beide richtingen nemen";
    leave_out(names: &str) => "Leave out {names}", "{names} weglaten";
}

pub(crate) fn too_large(language: Language, limit: Limit, value: u64) -> String {
    let most = limit.most();
    let mebibytes = || crate::language::decimal(language, (value as f64 / f64::from(1 << 20) * 10.0).ceil() / 10.0, 1);
    match limit {
        Limit::Bytes | Limit::SoundBytes => too_many_bytes(language, &mebibytes(), most >> 20),
        Limit::UnpackedBytes => too_many_unpacked(language, &mebibytes(), most >> 20),
        Limit::Sites => too_many_sites(language, value, most),
        Limit::Items => too_many_items(language, value, most),
        Limit::Cells => too_many_cells(language, value, most),
        Limit::Nesting => too_deep(language, value, most),
        Limit::Sheets => too_many_sheets(language, value, most),
        Limit::Recordings => super::recordings::too_many(language, value, most),
        Limit::SoundMebibytes => super::recordings::too_much(language, value, most),
    }
}
