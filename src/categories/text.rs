//! Messages about categories.

messages! {
    reading_answers => "Reading the answers", "De antwoorden lezen";
    needs_categories =>
        "This needs categories, and the data is of another kind.",
        "Hiervoor zijn categorieën nodig, en de gegevens zijn van een andere soort.";
    similar_labels => "Answers that differ only in case or spacing", "Antwoorden die alleen in hoofdletters of spaties verschillen";
    similar_labels_advice =>
        "They count as different answers, as they are typed.", "Ze tellen als verschillende antwoorden, zoals ze zijn getypt.";
    same_or_different(rare: &str, usual: &str, item: &str) =>
        "Many answers differ from others only in case or spacing, such as “{rare}” and “{usual}” for the item “{item}”. Are those the same answer?",
        "Veel antwoorden verschillen alleen in hoofdletters of spaties van andere, zoals ‘{rare}’ en ‘{usual}’ bij het item ‘{item}’. Is dat hetzelfde antwoord?";
    are_the_same => "All such answers are the same", "Zulke antwoorden zijn steeds gelijk";
    are_different => "They are different answers", "Het zijn verschillende antwoorden";
    noted_answer => "Answers with a note in brackets", "Antwoorden met een opmerking tussen haakjes";
    noted_answer_advice =>
        "Each counts as another answer than the one without the note. If they are the same, take the note out of the cell.",
        "Elk telt als een ander antwoord dan dat zonder de opmerking. Haal de opmerking uit de cel als ze gelijk zijn.";
    doubtful_gap => "Marks that count as no answer", "Tekens die als geen antwoord tellen";
    doubtful_gap_advice =>
        "These usually mean that there is no answer, so they are not compared. Say so if one is an answer.",
        "Deze betekenen meestal dat er geen antwoord is, dus ze worden niet vergeleken. Geef het aan als er een wel een antwoord is.";
    is_answer(mark: &str) => "“{mark}” is an answer", "‘{mark}’ is een antwoord";
    doubtful_separator => "Cells that may hold several answers", "Cellen die meer antwoorden kunnen bevatten";
    doubtful_separator_advice =>
        "Each is compared as one label, with the sign in it.", "Elk wordt als één label vergeleken, met het teken erin.";
    separates(sign: &str) => "“{sign}” separates answers", "‘{sign}’ scheidt antwoorden";
    numbers_as_codes => "Numbers that are read as codes", "Getallen die als codes worden gelezen";
    numbers_as_codes_advice =>
        "They count as categories, so 1 is as far from 2 as from 3. Say so if they are ratings or amounts.",
        "Ze tellen als categorieën, dus 1 ligt even ver van 2 als van 3. Geef het aan als het oordelen of hoeveelheden zijn.";
    are_numbers => "They are numbers", "Het zijn getallen";
    missing => "Missing answer", "Ontbrekend";
    count_as_different => "Count it as different", "Als verschil tellen";
    separator => "Between answers", "Tussen antwoorden";
    nothing_separates => "Nothing", "Niets";
    counts => "Numbers in a cell", "Getallen in een cel";
    are_counts => "Counts", "Aantallen";
    are_labels => "Part of the answer", "Deel van het antwoord";
    as_cells_show => "As the cells show", "Zoals uit de cellen blijkt";
    separated_by(signs: &str) =>
        "Several answers in a cell are separated by {signs}.", "Meer antwoorden in een cel zijn gescheiden door {signs}.";
    answer => "Answer", "Antwoord";
    answers => "Answers", "Antwoorden";
    answers_of_item => "Answers to an item", "Antwoorden op een item";
    all_answers => "All answers", "Alle antwoorden";
    other_answers(count: usize) => "{count} other answers", "{count} andere antwoorden";
    without_answer(count: usize) => "Sites without an answer: {count}", "Plaatsen zonder antwoord: {count}";
    share_of(answer: &str, item: &str) => "Share of “{answer}” in “{item}” (%)", "Aandeel van ‘{answer}’ in ‘{item}’ (%)";
    item_description(item: &str) => "Map of the answers to “{item}”.", "Kaart van de antwoorden op ‘{item}’.";
    symbols => "Symbols", "Symbolen";
    pies => "Shares", "Aandelen";
    suited_style => "As suits the item", "Wat bij het item past";
    whole_cells => "Each cell is one answer.", "Elke cel is één antwoord.";
    numbers_are_counts => "A number beside an answer is its count.", "Een getal naast een antwoord is het aantal keren.";
}
