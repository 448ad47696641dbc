//! Words of the page's frame and of its first screen.

messages! {
    own_name => "English", "Nederlands";
    manual => "Help", "Hulp";
    views => "Views", "Weergaven";
    overview => "Dialect areas", "Dialectgebieden";
    maps => "Maps", "Kaarten";
    distances => "Distances", "Afstanden";
    certainty => "How sure?", "Hoe zeker?";
    traits => "What defines a group?", "Wat kenmerkt een groep?";
    geography => "Geography", "Geografie";
    comparison => "Which method?", "Welke methode?";
    method => "Measure", "Maat";
    data => "Data", "Gegevens";
    learn => "Learn", "Leren";
    publish => "Publish", "Publiceren";

    map => "Map", "Kaart";
    measure => "Method", "Methode";
    linkage => "Linkage", "Clustering";
    download_distances => "Download distances", "Afstanden downloaden";
    welcome =>
        "Drop or paste your own transcriptions, answers, numbers, recordings or distances.",
        "Sleep of plak hier je eigen transcripties, antwoorden, getallen, opnamen of afstanden.";
    stays_here =>
        "Nothing is uploaded.",
        "Er wordt niets geüpload.";
    try_simulated => "Try simulated transcriptions", "Probeer gesimuleerde transcripties";
    how_it_works => "How it works", "Zo werkt het";
    left_out(what: &str) => "{what} left out", "{what} weggelaten";
    one_reference(name: &str) => "{name} left out as reference", "{name} weggelaten als referentie";
    many_references(count: usize) => "{count} sites left out as references", "{count} plaatsen weggelaten als referenties";
    to_check(count: usize) => "{count} to check", "{count} om na te kijken";

    open_files => "Open files", "Bestanden openen";
    open_folder => "Open folder", "Map openen";
    drop_here =>
        "Drop transcriptions, recordings, a matrix, places or a project",
        "Laat transcripties, opnamen, een matrix, plaatsen of een project los";
    too_much(count: usize, size: u64, most: u64) =>
        "These {count} files take {size} MiB together, and the page opens up to {most} MiB at once. Save recordings as \
         FLAC or at 16 kHz, open a part of them, or use the command.",
        "Deze {count} bestanden zijn samen {size} MiB, en de pagina opent tot {most} MiB tegelijk. Bewaar opnamen als \
         FLAC of op 16 kHz, open een deel ervan, of gebruik de opdracht.";
    unreadable(file: &str, cause: &str) =>
        "The browser could not read {file}: {cause}", "De browser kon {file} niet lezen: {cause}";
    replaced(files: &str) => "{files} replaced the earlier data.", "{files} heeft de vorige gegevens vervangen.";
    new_version_of(file: &str) => "Use as the new version of {file}", "Gebruiken als nieuwe versie van {file}";
    add_instead => "Add instead", "Liever toevoegen";
    nothing_to_attach_to =>
        "These files hold no transcriptions and no distances. Open them together with a file that does.",
        "Deze bestanden bevatten geen transcripties en geen afstanden. Open ze samen met een bestand dat die wel heeft.";
    waiting_for_data =>
        "These files do not fit the example. They will be used with the data that you open next, if they fit that.",
        "Deze bestanden passen niet bij het voorbeeld. Ze worden gebruikt bij de gegevens die je hierna opent, als ze daarbij passen.";
    try_again => "Try again", "Opnieuw proberen";
    see_above => "Nothing to show yet: see the message above.", "Nog niets te zien: zie de melding hierboven.";

    undo => "Undo", "Ongedaan maken";
    redo => "Redo", "Opnieuw";
    cancel => "Cancel", "Annuleren";
    close => "Close", "Sluiten";
    dark => "Dark colours", "Donkere kleuren";
    light => "Light colours", "Lichte kleuren";
    find_site => "Find a site", "Zoek een plaats";
    no_match => "No site matches.", "Geen plaats gevonden.";
    show_more(hidden: usize) => "Show more ({hidden} left)", "Toon meer (nog {hidden})";

    selection => "Selection", "Selectie";
    nothing_selected =>
        "Click a site or a branch to select it, and two sites to see why they differ.",
        "Klik op een plaats of een tak om die te selecteren, en op twee plaatsen om te zien waarin ze verschillen.";
    pair => "The two selected sites", "De twee gekozen plaatsen";
    choose_second => "Choose a second site to compare.", "Kies een tweede plaats om te vergelijken.";
    what_defines_these => "What sets these apart?", "Wat onderscheidt deze?";
    leave_out => "Leave out", "Weglaten";
    clear_selection => "Clear the selection", "Selectie wissen";
    fold => "Fold", "Invouwen";
    unfold => "Unfold", "Uitvouwen";
    unfold_all => "Unfold all", "Alles uitvouwen";
    fold_hint => "Double-click to fold or unfold", "Dubbelklik om in of uit te vouwen";

    zoom_in => "Zoom in", "Inzoomen";
    zoom_out => "Zoom out", "Uitzoomen";
    zoom_reset => "Show all", "Alles tonen";
    figure_keys => "Plus and minus zoom; the arrow keys pan.", "Plus en min zoomen; de pijltjestoetsen verschuiven.";
    show_table => "Show as a table", "Als tabel tonen";
    save_figure => "Save the figure", "Figuur opslaan";
    present => "Present", "Presenteren";
    previous_figure => "Previous figure", "Vorige figuur";
    next_figure => "Next figure", "Volgende figuur";
    lesson_keys =>
        "← → through the lesson’s steps, if it has any · Esc back",
        "← → door de stappen van de les, als die er zijn · Esc terug";
    presenter_keys =>
        "← → other figures · ↑ ↓ more or fewer groups · Esc back",
        "← → andere figuren · ↑ ↓ meer of minder groepen · Esc terug";
}
