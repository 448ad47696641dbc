//! Positions in files, the lines of the check, and the headings of the tables about the data.

messages! {
    make_reference => "Make it a reference variety", "Maak er een referentievariëteit van";
    reading => "Reading the files", "Bestanden lezen";
    at_cell(file: &str, row: u32, column: u32) => "{file}, row {row}, column {column}", "{file}, rij {row}, kolom {column}";
    at_row(file: &str, row: u32) => "{file}, row {row}", "{file}, rij {row}";
    at_column(file: &str, column: u32) => "{file}, column {column}", "{file}, kolom {column}";
    found_at(finding: &str, cell: &str) => "{finding} at {cell}", "{finding} bij {cell}";
    more_places(count: usize) => "and {count} more", "en nog {count}";
    no_problems => "No problems were found.", "Er zijn geen problemen gevonden.";
    filled(percentage: usize) => "{percentage}% of the cells filled", "{percentage}% van de cellen gevuld";
    placed(sites: &str) => "{sites} with coordinates", "{sites} met coördinaten";
    left_out_counts(sites: &str, items: &str) => "Left out: {sites} and {items}.", "Weggelaten: {sites} en {items}.";
    attributes(names: &str) => "Also known of the sites: {names}.", "Ook bekend van de plaatsen: {names}.";
    item_attributes(names: &str) => "Also known of the items: {names}.", "Ook bekend van de items: {names}.";
    read_as_one(name: &str) => "Read both as “{name}”", "Beide lezen als ‘{name}’";
    join_all(count: usize) => "Join all {count} pairs", "Alle {count} paren samenvoegen";
    that_is_right => "That is right", "Dat klopt";
    inactive => "Waiting for their site, item or column", "Wachten op hun plaats, item of kolom";
    inactive_advice =>
        "These have no effect on the files that are open now. They hold again when what they name returns.",
        "Deze hebben geen effect op de bestanden die nu open zijn. Ze gelden weer als wat ze noemen terugkomt.";
    pool => "Pool what has the same name", "Samenvoegen wat dezelfde naam heeft";
    leave_all_out(count: usize) => "Leave out all {count}", "Alle {count} weglaten";
    transcriptions => "Cleaned data", "Opgeschoonde gegevens";
    problems => "Problems in the data", "Problemen in de gegevens";
    findings => "Problems, cell by cell", "Problemen, cel voor cel";
    count => "Count", "Aantal";
    first => "First at", "Eerst bij";
    site_coverage => "Coverage by site", "Dekking per plaats";
    item_coverage => "Coverage by item", "Dekking per item";
    kind => "Kind", "Soort";
    text => "Text", "Tekst";
    detail => "Detail", "Toelichting";
    cell => "Cell", "Cel";
    file => "File", "Bestand";
    row => "Row", "Rij";
    column => "Column", "Kolom";
    responses => "Responses", "Antwoorden";
    share => "Share", "Aandeel";
    status => "Status", "Status";
    compared => "compared", "vergeleken";
    reference => "reference", "referentie";
    left_out => "left out", "weggelaten";
    thin => "too little data", "te weinig gegevens";
    corrections => "Your corrections", "Je verbeteringen";
}
