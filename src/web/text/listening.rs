//! The words for hearing and recording, and of the two lessons about sound.

messages! {
    listening => "Listening", "Luisteren";
    word_to_hear => "Word to hear", "Te horen woord";
    plays_on_click => "Play on click", "Afspelen bij klik";
    play_group => "Play across its group", "Afspelen in zijn groep";
    play_line => "Play along the line between them", "Afspelen langs de lijn ertussen";
    play_selection => "Play across these sites", "Afspelen in deze plaatsen";
    measure_recordings => "Measure the recordings", "De opnamen meten";
    compare_measures => "Compare the two measures", "De twee maten vergelijken";
    words_hint =>
        "Click a word to see where its two recordings differ.",
        "Klik op een woord om te zien waar de twee opnamen verschillen.";
    stop => "Stop", "Stop";
    word_at(item: &str, site: &str) => "“{item}” in {site}", "‘{item}’ in {site}";
    play_word_at(item: &str, site: &str) => "Play “{item}” in {site}", "‘{item}’ in {site} afspelen";
    no_recording(item: &str, site: &str) =>
        "{site} has no recording of “{item}”", "{site} heeft geen opname van ‘{item}’";
    one_of(what: &str, number: usize, count: usize) => "{what} ({number} of {count})", "{what} ({number} van {count})";
    cannot_play(cause: &str) =>
        "The browser could not play the sound ({cause}).", "De browser kon het geluid niet afspelen ({cause}).";

    microphone_refused =>
        "Tongval was not allowed to use the microphone. Allow it in the browser’s settings for this site, usually left \
         of the address, and try again.",
        "Tongval mocht de microfoon niet gebruiken. Sta dat toe in de browserinstellingen voor deze site, meestal links \
         van het adres, en probeer het opnieuw.";
    no_microphone =>
        "No microphone was found. Connect one and try again.",
        "Er is geen microfoon gevonden. Sluit er een aan en probeer het opnieuw.";
    microphone_needs_https =>
        "A browser only gives the microphone to a page whose address starts with https.",
        "Een browser geeft de microfoon alleen aan een pagina waarvan het adres met https begint.";
    microphone_failed(cause: &str) =>
        "Nothing could be recorded ({cause}). Close other programs that use the microphone, and try again.",
        "Er kon niets worden opgenomen ({cause}). Sluit andere programma’s die de microfoon gebruiken, en probeer het \
         opnieuw.";

    where_from => "Where do I sound from?", "Waar klink ik vandaan?";
    type_hint =>
        "Type how you say some of these words, or pick a form from a word’s list. More words give a surer answer.",
        "Typ hoe jij een paar van deze woorden zegt, of kies een vorm uit de lijst bij het woord. Meer woorden geven een \
         zekerder antwoord.";
    say_hint =>
        "Press Record, and say the word once in your own dialect. Your voice stays on this computer, and is gone when \
         you close the page unless you keep it.",
        "Druk op Opnemen en zeg het woord één keer in je eigen dialect. Je stem blijft op deze computer en is weg als je \
         de pagina sluit, tenzij je haar bewaart.";
    your_words => "Your words", "Jouw woorden";
    awaiting_words => "The map comes with your first word.", "De kaart verschijnt bij je eerste woord.";
    record => "Record", "Opnemen";
    record_word(item: &str) => "Record “{item}”", "‘{item}’ opnemen";
    opening_microphone => "Wait…", "Wacht…";
    say_now(item: &str) => "Say “{item}” now", "Zeg nu ‘{item}’";
    hear_own(item: &str) => "Play your “{item}”", "Jouw ‘{item}’ afspelen";
    clear_words => "Clear my words", "Mijn woorden wissen";
    keep_voice => "Keep my voice in this analysis", "Mijn stem in deze analyse bewaren";
    voice_kept(site: &str) =>
        "Your words are now the reference variety “{site}”, saved in this browser and in the project file. Undo takes \
         them out again.",
        "Je woorden zijn nu de referentievariëteit ‘{site}’, bewaard in deze browser en in het projectbestand. Ongedaan \
         maken haalt ze er weer uit.";

    warping => "Warping", "Warping";
    warping_hint =>
        "A recording is a row of moments. Here each letter is one, so “aaa” is an a that is held longer. The two tables \
         are filled in the same way, and differ in one rule.",
        "Een opname is een rij momenten. Hier is elke letter er een, dus ‘aaa’ is een a die langer duurt. De twee tabellen \
         worden op dezelfde manier gevuld, en verschillen in één regel.";
    edit_rule =>
        "A step down or to the right deletes or inserts a letter, and always costs 1.",
        "Een stap omlaag of naar rechts schrapt een letter of voegt er een in, en kost altijd 1.";
    warp_rule =>
        "Such a step holds a sound longer. It costs 1 only if the two letters differ, so speaking slowly is free.",
        "Zo’n stap houdt een klank langer aan. Hij kost alleen 1 als de twee letters verschillen, dus langzaam praten is gratis.";
    hear_word(word: &str) => "Play “{word}” in a simulated voice", "‘{word}’ met een gesimuleerde stem afspelen";
    real_sound =>
        "Real sound has a moment every 10 ms, and two moments differ by degrees. The table grows, and the rule stays.",
        "Echt geluid heeft elke 10 ms een moment, en twee momenten verschillen meer of minder. De tabel groeit, de regel blijft.";
}
