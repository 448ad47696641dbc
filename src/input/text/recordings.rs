//! What is wrong or doubtful in recordings, and in names that only resemble each other.

messages! {
    reading => "Reading the recordings", "De opnamen worden gelezen";
    no_recordings =>
        "There are no recordings. Open sound files that are named SITE_ITEM or SITE/ITEM, or long recordings with their TextGrids.",
        "Er zijn geen opnamen. Open geluidsbestanden die PLAATS_ITEM of PLAATS/ITEM heten, of lange opnamen met hun TextGrids.";
    too_many(value: u64, most: usize) =>
        "There are {value} files of recordings, and the limit is {most}. Open a selection of them.",
        "Er zijn {value} bestanden met opnamen en de grens is {most}. Open een selectie.";
    too_much(value: u64, most: usize) =>
        "Unpacked, the recordings have {value} MiB, and the limit is {most} MiB. Save them as FLAC or at 16 kHz, or open a selection.",
        "Uitgepakt zijn de opnamen {value} MiB groot en de grens is {most} MiB. Sla ze op als FLAC of op 16 kHz, of open een selectie.";

    tier => "Items from the tier", "Items uit de tier";
    swap => "Exchange the sites and the items", "De plaatsen en de items verwisselen";

    unknown_take => "Cells that name no recording", "Cellen die geen opname noemen";
    unknown_take_advice =>
        "They count as missing. A corrected cell must hold the names of recordings, with “ / ” between them.",
        "Ze tellen als ontbrekend. In een verbeterde cel horen namen van opnamen, met ‘ / ’ ertussen.";
    silent => "Silent recordings", "Stille opnamen";
    silent_advice =>
        "No speech was found in them, so they count as missing. Check that they were cut at the right place.",
        "Er is geen spraak in gevonden, dus ze tellen als ontbrekend. Kijk na of ze op de juiste plek zijn geknipt.";
    damaged => "Damaged or incomplete recordings", "Beschadigde of onvolledige opnamen";
    damaged_advice =>
        "They cannot be read to their end, or they end before their TextGrid does, so they count as missing. Copy or export them again.",
        "Ze zijn niet tot het eind te lezen of eindigen eerder dan hun TextGrid, dus ze tellen als ontbrekend. Kopieer of exporteer ze opnieuw.";
    undecodable => "Recordings that are damaged or in a format that is not read", "Opnamen die beschadigd zijn of een onbekend formaat hebben";
    undecodable_advice =>
        "They count as missing. Tongval reads WAV, AIFF, FLAC, MP3, Ogg Vorbis and M4A, but not Opus or WMA. Save them as WAV.",
        "Ze tellen als ontbrekend. Tongval leest WAV, AIFF, FLAC, MP3, Ogg Vorbis en M4A, maar geen Opus of WMA. Sla ze op als WAV.";
    overlong => "Recordings that are too long", "Te lange opnamen";
    overlong_advice =>
        "One item may last 30 seconds or have 3,000 frames, so these count as missing. Cut the word out, or add a TextGrid of the same name.",
        "Eén item mag 30 seconden duren of 3000 frames hebben, dus deze tellen als ontbrekend. Knip het woord uit of voeg een TextGrid met dezelfde naam toe.";
    too_short => "Recordings that are empty or too short", "Lege of te korte opnamen";
    too_short_advice =>
        "A word must last at least 0.05 seconds, so these count as missing. Cut them again.",
        "Een woord moet minstens 0,05 seconde duren, dus deze tellen als ontbrekend. Knip ze opnieuw.";
    unnamed => "Recordings without a site and an item", "Opnamen zonder plaats en item";
    unnamed_advice =>
        "They are not used. Name each SITE_ITEM, as in Aalten_house.wav, or put it in a folder named after its site. A long recording needs a TextGrid of the same name.",
        "Ze worden niet gebruikt. Noem ze PLAATS_ITEM, zoals Aalten_huis.wav, of zet ze in een map met de naam van hun plaats. Bij een lange opname hoort een TextGrid met dezelfde naam.";
    bad_frames => "Files of frames that cannot be used", "Onbruikbare bestanden met frames";
    bad_frames_advice =>
        "They count as missing. Each must hold one array of finite floating-point numbers, with a row for each frame, and all must have the same number of columns.",
        "Ze tellen als ontbrekend. Elk moet één array van eindige kommagetallen bevatten, met een rij per frame, en alle moeten evenveel kolommen hebben.";
    bad_text_grid => "TextGrids that cannot be used", "Onbruikbare TextGrids";
    bad_text_grid_advice =>
        "They are damaged, or lack a tier of labelled intervals, or the tier that you named. Save them from Praat as a text file.",
        "Ze zijn beschadigd, of missen een tier met gelabelde intervallen of de tier die je noemde. Sla ze in Praat op als tekstbestand.";
    lone_text_grid => "TextGrids without a recording", "TextGrids zonder opname";
    lone_text_grid_advice =>
        "They are not used. Open each together with the sound file of the same name.",
        "Ze worden niet gebruikt. Open ze samen met het geluidsbestand van dezelfde naam.";
    nothing_usable => "Sites and items without any usable recording", "Plaatsen en items zonder één bruikbare opname";
    nothing_usable_advice =>
        "They are in no table or figure. Their files are listed here too, each under its cause.",
        "Ze staan in geen enkele tabel of figuur. Hun bestanden staan hier ook, elk onder de oorzaak.";
    out_of_step => "Numbered recordings that may be different words", "Genummerde opnamen die andere woorden kunnen zijn";
    out_of_step_advice =>
        "Files with the same number are compared as one word. These sites end at another number than is usual, so a word may have been skipped or said twice. Listen to them, and name the files after their words.",
        "Bestanden met hetzelfde nummer worden als één woord vergeleken. Deze plaatsen eindigen op een ander nummer dan gebruikelijk, dus er kan een woord zijn overgeslagen of herhaald. Luister ernaar en noem de bestanden naar hun woord.";
    clipped => "Clipped recordings", "Overstuurde opnamen";
    clipped_advice =>
        "They were too loud, and this share of their samples was cut off. They are measured all the same. Listen to them, and empty the cell of any that sounds distorted.",
        "Ze waren te luid en dit deel van hun samples is afgekapt. Ze worden toch gemeten. Luister ernaar en maak de cel leeg als een opname vervormd klinkt.";
    unusually_long => "Recordings that are much longer than others of their item", "Opnamen die veel langer zijn dan andere van hun item";
    unusually_long_advice =>
        "They are measured all the same. Listen whether they hold more than the word and silence.",
        "Ze worden toch gemeten. Luister of er meer in zit dan het woord en stilte.";
    unmatched => "Recorded sites and items that the table lacks", "Opgenomen plaatsen en items die in de tabel ontbreken";
    unmatched_advice =>
        "Their recordings cannot be played from the table. Give them the same name in both.",
        "Hun opnamen zijn niet vanuit de tabel af te spelen. Geef ze in beide dezelfde naam.";

    respelt => "Names matched although a letter differs", "Namen die gekoppeld zijn hoewel er een letter verschilt";
    respelt_advice =>
        "Each pair is taken for two spellings of one name, since no other name fits either. Check that this is right.",
        "Elk paar is opgevat als twee spellingen van één naam, want op geen van beide past een andere. Kijk na of dat klopt.";
    match_exactly => "Match only equal names", "Alleen gelijke namen koppelen";
}
