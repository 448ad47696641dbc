//! Words of the report.

messages! {
    heading => "Dialectometric analysis", "Dialectometrische analyse";
    made_with(program: &str) => "Made with {program}.", "Gemaakt met {program}.";
    simulated =>
        "The data in this report is simulated. It shows the method, and is no evidence about any dialect.",
        "De gegevens in dit verslag zijn gesimuleerd. Ze tonen de methode en zeggen niets over enig dialect.";
    figure(number: usize, caption: &str) => "Figure {number}. {caption}", "Figuur {number}. {caption}";
    groups => "Groups", "Groepen";
    statistics => "Statistics", "Statistiek";
    statistic => "Statistic", "Grootheid";
    meaning => "How to read it", "Betekenis";
    estimate(meaning: &str) => "Estimated from a sample. {meaning}", "Geschat uit een steekproef. {meaning}";
    problems => "Problems in the data", "Problemen in de gegevens";
    no_problems => "None were found.", "Er zijn er geen gevonden.";
    methods => "Methods", "Methode";
    references => "References", "Literatuur";
    reproduction => "Reproducing the numbers", "De getallen reproduceren";
    with_files =>
        "In a folder with the data files, these commands give the same distances, tree, groups and statistics. The \
         project file can stand in for both the files and the settings.",
        "In een map met de gegevensbestanden geven deze opdrachten dezelfde afstanden, boom, groepen en statistiek. Het \
         projectbestand kan zowel de bestanden als de instellingen vervangen.";
    with_example =>
        "The data is built into Tongval. These commands give the same distances, tree, groups and statistics.",
        "De gegevens zijn in Tongval ingebouwd. Deze opdrachten geven dezelfde afstanden, boom, groepen en statistiek.";
    with_project(name: &str) =>
        "The project file holds the data and the settings. Download it under Publish, where it gets the name \
         “{name}”, and keep it with this report. In its folder, these commands give the same distances, tree, groups and statistics.",
        "Het projectbestand bevat de gegevens en de instellingen. Download het onder Publiceren, waar het de naam \
         ‘{name}’ krijgt, en bewaar het bij dit verslag. In die map geven deze opdrachten dezelfde afstanden, boom, groepen en statistiek.";
    hashes => "The data has these SHA-256 hashes.", "De gegevens hebben deze SHA-256-hashes.";
    every_setting => "Every setting", "Alle instellingen";
    setting => "Setting", "Instelling";
    value => "Value", "Waarde";

    ready_matrix(sites: &str) =>
        "The distances between {sites} were read from a ready matrix.",
        "De afstanden tussen {sites} zijn uit een kant-en-klare matrix gelezen.";
    transcriptions(sites: &str, items: &str, notations: &str) =>
        "We compared {sites} on {items}, written in {notations}.",
        "We vergeleken {sites} op {items}, genoteerd in {notations}.";
    stress_counted => "Stress was counted.", "Klemtoon telde mee.";
    stress_ignored => "Stress was ignored.", "Klemtoon is genegeerd.";
    levenshtein(phones: &str, source: &str) =>
        "Two words were compared by Levenshtein distance ({source}) over {phones}.",
        "Twee woorden zijn vergeleken met de Levenshtein-afstand ({source}) over {phones}.";
    segments => "segments, each a letter with its diacritics", "segmenten, elk een letter met zijn diakritische tekens";
    diphthongs => "segments, with each run of vowels as one phone", "segmenten, met elke reeks klinkers als één klank";
    bases => "letters without their diacritics", "letters zonder hun diakritische tekens";
    code_points => "single letters and diacritics", "losse letters en diakritische tekens";
    only_vowels => "Only vowels were compared.", "Alleen klinkers zijn vergeleken.";
    only_consonants => "Only consonants were compared.", "Alleen medeklinkers zijn vergeleken.";
    plain_costs =>
        "A substitution cost 2, and an insertion or deletion 1.",
        "Een vervanging kostte 2, een invoeging of weglating 1.";
    diacritic_costs =>
        "A substitution cost 0.2 if only diacritics differed and 2 otherwise; an insertion or deletion cost 1.",
        "Een vervanging kostte 0,2 als alleen diakritische tekens verschilden en anders 2; een invoeging of weglating \
         kostte 1.";
    feature_costs(metric: &str, table: &str, source: &str) =>
        "A substitution cost {metric} of the phones’ feature vectors ({source}), and an insertion or deletion half \
         the mean cost of a substitution. The features came from the table “{table}”.",
        "Een vervanging kostte {metric} van de kenmerkvectoren van de klanken ({source}), een invoeging of weglating \
         de helft van een gemiddelde vervanging. De kenmerken kwamen uit de tabel ‘{table}’.";
    manhattan => "the Manhattan distance", "de Manhattan-afstand";
    euclidean => "the Euclidean distance", "de Euclidische afstand";
    pearson => "one minus the Pearson correlation", "één min de Pearson-correlatie";
    tones =>
        "Four features were added for tones: being a tone, and the pitch at its start, middle and end, from 0 to 1.",
        "Voor tonen zijn vier kenmerken toegevoegd: of het een toon is, en de toonhoogte aan het begin, in het midden en \
         aan het eind, van 0 tot 1.";
    weighted => "Features were weighted by information gain.", "De kenmerken zijn gewogen naar informatiewinst.";
    class_costs =>
        "Every operation cost 1, and vowels were not aligned with consonants.",
        "Elke bewerking kostte 1, en klinkers zijn niet met medeklinkers opgelijnd.";
    half_indel_costs =>
        "As in LED-A, a substitution cost 1 and an insertion or deletion 0.5, and vowels were not aligned with consonants.",
        "Zoals in LED-A kostte vervangen 1 en invoegen of weglaten 0,5, en klinkers zijn niet met medeklinkers opgelijnd.";
    token_costs =>
        "As in Gabmap’s tokenised comparison, every operation cost 1, but a substitution cost 0.5 if only the diacritics differed, and 2 between a vowel and a consonant that was not a semivowel.",
        "Zoals in de tokenised vergelijking van Gabmap kostte elke bewerking 1, maar vervangen kostte 0,5 als alleen de diakritische tekens verschilden, en 2 tussen een klinker en een medeklinker die geen halfklinker was.";
    chart_costs(source: &str) =>
        "Costs were distances in the features of Almeida and Braun ({source}), within vowels or within consonants, scaled in each class to at most 1 for a substitution and 0.5 for an insertion or deletion.",
        "De kosten waren afstanden in de kenmerken van Almeida en Braun ({source}), binnen de klinkers of binnen de medeklinkers, per klasse geschaald tot hoogstens 1 voor vervangen en 0,5 voor invoegen of weglaten.";
    as_typed =>
        "Every character counted as it was typed, including stress marks and boundaries.",
        "Elk teken telde zoals het getypt was, ook klemtoontekens en grenzen.";
    learned_costs(source: &str) =>
        "Costs were learned from the data by pointwise mutual information ({source}).",
        "De kosten zijn uit de gegevens geleerd met pointwise mutual information ({source}).";
    own_costs => "Costs came from a table given with the data.", "De kosten kwamen uit een tabel bij de gegevens.";
    identity =>
        "Two words were at distance 0 if they were equal, and at 1 otherwise.",
        "Twee woorden hadden afstand 0 als ze gelijk waren, en anders 1.";
    weighted_identity(source: &str) =>
        "Words were compared by weighted identity ({source}): unequal words were at distance 1, and equal words at \
         their form’s share of the item’s responses.",
        "Woorden zijn vergeleken met gewogen identiteit ({source}): ongelijke woorden hadden afstand 1, gelijke \
         woorden het aandeel van hun vorm in de antwoorden op het item.";
    divided(length: &str) => "The total was divided by {length}.", "Het totaal is gedeeld door {length}.";
    undivided => "The total was not divided by a length.", "Het totaal is niet door een lengte gedeeld.";
    longer => "the length of the longer word", "de lengte van het langste woord";
    mean_length => "the mean length of the two words", "de gemiddelde lengte van de twee woorden";
    summed_length => "the summed length of the two words", "de lengte van beide woorden samen";
    alignment_length => "the length of the longest cheapest alignment", "de lengte van de langste goedkoopste oplijning";
    matched =>
        "Where a site gave several variants of an item, each had an equal share, and the shares of two sites were \
         matched at the least cost.",
        "Waar een plaats meer varianten van een item gaf, had elk een gelijk aandeel; de aandelen van twee plaatsen zijn \
         tegen de laagste kosten gekoppeld.";
    all_pairs => "Variants were compared in all pairs, and averaged.", "Varianten zijn in alle paren vergeleken en gemiddeld.";
    skipped => "Only items that both sites had were counted.", "Alleen items die beide plaatsen hadden telden mee.";
    inserted =>
        "An item that one of two sites lacked counted as the distance to an empty word.",
        "Een item dat bij één van twee plaatsen ontbrak telde als de afstand tot een leeg woord.";
    site_mean =>
        "The distance between two sites was the mean over their items.",
        "De afstand tussen twee plaatsen was het gemiddelde over hun items.";
    site_cosine(source: &str) =>
        "The distance between two sites was one minus the cosine of their vectors of word distances to the reference \
         variety ({source}).",
        "De afstand tussen twee plaatsen was één min de cosinus van hun vectoren van woordafstanden tot de \
         referentievariëteit ({source}).";
    clustered(linkage: &str, count: usize) =>
        "The sites were clustered by {linkage}, and the tree was cut at k = {count} groups.",
        "De plaatsen zijn geclusterd met {linkage}, en de boom is bij k = {count} groepen doorgesneden.";
    ward(source: &str) =>
        "Ward’s method on squared distances ({source}; ward.D2 in R)",
        "de methode van Ward op gekwadrateerde afstanden ({source}; ward.D2 in R)";
    ward_unsquared(source: &str) =>
        "Ward’s method on unsquared distances ({source}; ward.D in R)",
        "de methode van Ward op ongekwadrateerde afstanden ({source}; ward.D in R)";
    upgma => "average linkage (UPGMA)", "het groepsgemiddelde (UPGMA)";
    wpgma => "weighted average linkage (WPGMA)", "het gewogen gemiddelde (WPGMA)";
    single => "single linkage", "de kleinste afstand (single linkage)";
    complete => "complete linkage", "de grootste afstand (complete linkage)";
    bootstrap(count: u32) =>
        "A branch’s support is the share of {count} resamplings of the items that contain it.",
        "De steun van een tak is het aandeel van {count} hersteekproeven van de items waarin hij voorkomt.";
    noise(count: u32, level: &str) =>
        "A branch’s support is the share of {count} clusterings that contain it, each after adding uniform noise of up \
         to {level} standard deviations to the distances.",
        "De steun van een tak is het aandeel van {count} clusteringen waarin hij voorkomt, elk na uniforme ruis van ten \
         hoogste {level} standaardafwijking op de afstanden.";
    overlap(source: &str) =>
        "A replicate counts not only if it has exactly the branch’s sites, but by the Jaccard index of those and the \
         sites of its own most similar branch (after {source}).",
        "Een herhaling telt niet alleen als zij precies de plaatsen van de tak heeft, maar naar de Jaccardindex van die \
         plaatsen en die van haar meest gelijkende tak (naar {source}).";
    alpha(source: &str) =>
        "The items’ consistency was measured by coefficient alpha ({source}).",
        "De consistentie van de items is gemeten met coëfficiënt alfa ({source}).";
    closing(seed: u64, program: &str) =>
        "Multidimensional scaling was classical, and random steps used seed {seed}. All results were computed with {program}.",
        "De multidimensionale schaling was klassiek, en willekeurige stappen gebruikten seed {seed}. Alles is berekend \
         met {program}.";
    mantel =>
        "The correlation with geographic distance was tested by a Mantel test with 999 permutations.",
        "De correlatie met de geografische afstand is getoetst met een Manteltoets met 999 permutaties.";
    effect(column: &str) =>
        "The distances were regressed on log kilometres and on the sites’ difference in “{column}”, whose effect was \
         tested by 999 permutations of its values over the sites.",
        "De afstanden zijn met regressie verklaard uit de logaritme van de kilometers en het verschil in ‘{column}’, \
         waarvan het effect is getoetst met 999 permutaties van de waarden over de plaatsen.";
    effect_regions =>
        "It was also set against 999 random contiguous divisions of the same sizes.",
        "Het is ook vergeleken met 999 willekeurige indelingen in even grote aaneengesloten gebieden.";
    effect_interval(replicates: usize) =>
        "Its interval is from {replicates} bootstrap samples of both sites and items, and no narrower than the \
         permutations allow.",
        "Het interval komt uit {replicates} bootstrapsteekproeven van zowel plaatsen als items, en is niet smaller dan \
         de permutaties toelaten.";
    length_ignored => "Length marks were ignored.", "Lengtetekens zijn genegeerd.";
    diacritics_ignored =>
        "Diacritics other than length marks were ignored.", "Andere diakritische tekens dan lengtetekens zijn genegeerd.";
    semivowels =>
        "The sounds [i], [j], [u] and [w] could be aligned with both vowels and consonants, and schwa with sonorants.",
        "De klanken [i], [j], [u] en [w] mochten met klinkers en met medeklinkers worden opgelijnd, en de sjwa met sonoranten.";
    smoothed =>
        "The counts from which costs were learned were smoothed.", "De tellingen waaruit de kosten zijn geleerd zijn gladgestreken.";

    sites_left_out(names: &str) => "Among the sites, we left out {names}.", "Van de plaatsen lieten we {names} weg.";
    items_left_out(names: &str) => "Among the items, we left out {names}.", "Van de items lieten we {names} weg.";
    thin_items(percent: usize) =>
        "Items recorded at fewer than {percent}% of the sites were left out.",
        "Items die in minder dan {percent}% van de plaatsen zijn opgetekend, zijn weggelaten.";
    thin_sites(percent: usize) =>
        "Sites with fewer than {percent}% of the items were left out.",
        "Plaatsen met minder dan {percent}% van de items zijn weggelaten.";
    references_apart(names: &str) =>
        "We used {names} for reference only, outside the clustering and the maps.",
        "We gebruikten {names} alleen als referentie, buiten de clustering en de kaarten.";
    one_correction => "One entry was corrected by hand.", "Eén opgave is met de hand verbeterd.";
    corrections(count: usize) => "We corrected {count} entries by hand.", "We verbeterden {count} opgaven met de hand.";
    read_as(from: &str, to: &str) => "⟨{from}⟩ as [{to}]", "⟨{from}⟩ als [{to}]";
    symbols_replaced(list: &str) => "We read {list}.", "We lazen {list}.";
    symbols_ignored(list: &str) => "Among the symbols, we ignored {list}.", "Van de symbolen negeerden we {list}.";
    marks_missing(list: &str) => "Cells with only {list} counted as missing.", "Cellen met alleen {list} telden als ontbrekend.";
    from_similarities =>
        "The matrix held similarities; each distance was one minus the similarity as a share of that between a site \
         and itself.",
        "De matrix bevatte gelijkenissen; elke afstand was één min de gelijkenis als deel van die van een plaats met \
         zichzelf.";
    pooled =>
        "Entries under the same name were pooled as variants.", "Opgaven onder dezelfde naam zijn als varianten samengenomen.";
    symmetrised =>
        "Where the matrix gave a pair of sites two distances, we took their mean.",
        "Waar de matrix een paar plaatsen twee afstanden gaf, namen we het gemiddelde.";
    placed_by_name(sites: &str) =>
        "The coordinates of {sites} were looked up by name in GeoNames.",
        "De coördinaten van {sites} zijn op naam opgezocht in GeoNames.";
    empty_items(count: usize) =>
        "No site had a response to {count} of the items.", "Bij {count} van de items had geen enkele plaats een opgave.";
    converted_from(grids: &str) =>
        "Coordinates were converted to degrees from {grids}.", "Coördinaten zijn uit {grids} omgerekend naar graden.";
    placed_by_hand(sites: &str) =>
        "The coordinates of {sites} were set by hand.", "De coördinaten van {sites} zijn met de hand bepaald.";
}
