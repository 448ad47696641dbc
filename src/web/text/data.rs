//! The page's view of the data.

messages! {
    parts => "Parts of the data", "Delen van de gegevens";
    files => "Files", "Bestanden";
    table => "Table", "Tabel";
    problems => "Problems", "Problemen";
    segments => "Segments", "Segmenten";
    coverage => "Sites and items", "Plaatsen en items";
    places => "Places", "Ligging";

    files_hint =>
        "This is what Tongval understood of each file. Where it judged wrongly, change the choice; the files themselves never change.",
        "Dit heeft Tongval van elk bestand begrepen. Klopt een oordeel niet, wijzig dan de keuze; de bestanden zelf veranderen nooit.";
    template => "Download a template", "Sjabloon downloaden";
    template_file => "tongval-template.xlsx", "tongval-sjabloon.xlsx";
    read_as => "Read as", "Lezen als";
    sites_in => "Sites in", "Plaatsen in";
    coordinates => "Coordinates", "Coördinaten";
    encoding => "Encoding", "Codering";
    notation => "Notation", "Notatie";
    remove_file(name: &str) => "Remove {name}", "{name} verwijderen";
    preview_of(name: &str) => "The first cells of {name}", "De eerste cellen van {name}";
    replace_file => "Replace this file", "Dit bestand vervangen";
    replace_named_file(name: &str) => "Replace this file: {name}", "Dit bestand vervangen: {name}";
    cells_are => "Cells", "Cellen";
    role_of_column(name: &str) => "Role of column {name}", "Rol van kolom {name}";
    role_of_row(number: u32) => "Role of row {number}", "Rol van rij {number}";
    more_columns(count: usize) => "More columns ({count})", "Meer kolommen ({count})";
    more_rows(count: usize) => "More rows ({count})", "Meer rijen ({count})";
    more_files(count: usize) => "Show more files ({count})", "Meer bestanden tonen ({count})";
    forget_choices => "Judge everything afresh", "Alles opnieuw laten beoordelen";

    table_hint =>
        "The data as it was read. A marked cell has a problem and a cell in italics is corrected. Press Enter or double-click to correct one.",
        "De gegevens zoals ze zijn gelezen. Een gemarkeerde cel heeft een probleem en een cursieve is verbeterd. Druk op Enter of dubbelklik om er een te verbeteren.";
    go_to_site => "Go to site", "Ga naar plaats";
    no_marks => "No cell has a problem.", "Geen enkele cel heeft een probleem.";
    go_to_item => "Go to item", "Ga naar item";
    next_problem => "Next problem", "Volgend probleem";
    this_cell => "This cell", "Deze cel";
    correct => "Correct", "Verbeteren";
    correction(site: &str, item: &str) => "Form of {item} at {site}", "Vorm van {item} in {site}";
    rename => "Rename", "Hernoemen";
    rename_one(site: &str) => "Rename {site}", "{site} hernoemen";
    new_name(site: &str) => "New name of {site}", "Nieuwe naam van {site}";
    save => "Save", "Opslaan";
    restore(text: &str) => "Restore “{text}”", "‘{text}’ terugzetten";
    empty_cell => "No response", "Geen antwoord";
    read_to => "is read as", "wordt gelezen als";
    has_problem => "has a problem", "heeft een probleem";
    is_corrected => "corrected", "verbeterd";

    problems_hint =>
        "What looks doubtful in the data, by kind. None of it stops the analysis. Each place leads to its cell, where you can correct it.",
        "Wat twijfelachtig is in de gegevens, per soort. Niets hiervan houdt de analyse tegen. Elke vindplaats leidt naar haar cel, waar je die kunt verbeteren.";
    about_distances => "About the distances", "Over de afstanden";
    is_ignored(symbol: &str) => "{symbol} is ignored", "{symbol} wordt genegeerd";
    map_to => "Read as…", "Lezen als…";
    map_symbol(symbol: &str) => "Read {symbol} everywhere as", "{symbol} overal lezen als";
    code_hint =>
        "How the RND’s code is turned into IPA. Change a row that you know better.",
        "Zo wordt de code van de RND omgezet in IPA. Wijzig een rij als je het beter weet.";
    take_back => "Take back", "Terugdraaien";
    take_back_one(cell: &str) => "Take back {cell}", "{cell} terugdraaien";

    segments_hint =>
        "Every segment in the forms that take part, with how often it occurs. Sort by that: the rarest are often slips of the keyboard.",
        "Elk segment in de vormen die meedoen, met hoe vaak het voorkomt. Sorteer daarop: de zeldzaamste zijn vaak tikfouten.";

    coverage_hint =>
        "Distances to a site with few responses are less certain. Leave sites and items out by their coverage, one by one, or by selecting them on a map or in the tree. A reference variety, such as the standard language, can be compared with but stays out of tree and map.",
        "Afstanden tot een plaats met weinig antwoorden zijn minder zeker. Laat plaatsen en items weg op grond van hun dekking, één voor één, of door ze op een kaart of in de boom te kiezen. Met een referentievariëteit, zoals de standaardtaal, kun je vergelijken, maar ze blijft buiten boom en kaart.";
    least_for_sites => "Least coverage of a site, %", "Minimale dekking van een plaats, %";
    least_for_items => "Least coverage of an item, %", "Minimale dekking van een item, %";
    bring_all_back => "Bring everything back", "Alles terugzetten";
    sites => "Sites", "Plaatsen";
    items => "Items", "Items";
    coverage_map => "Coverage", "Dekking";
    filter => "Filter", "Filter";
    some_of(count: usize, all: &str) => "{count} of {all}", "{count} van {all}";
    status_of(name: &str) => "Status of {name}", "Status van {name}";
}
