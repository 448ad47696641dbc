//! Messages of “Where do I sound from?”.

messages! {
    speaker => "You", "Jij";
    speaker_map => "Where the speaker sounds from", "Waar de spreker vandaan klinkt";
    nearest_sites => "The sites nearest to the speaker", "De plaatsen die het dichtst bij de spreker liggen";
    no_words =>
        "This needs a speaker’s words. Give them in the lesson “Where do I sound from?”, or mark the speaker as a \
         reference variety.",
        "Hiervoor zijn woorden van een spreker nodig. Geef ze in de les ‘Waar klink ik vandaan?’, of maak van de \
         spreker een referentievariëteit.";
    say_needs_item => "Give each word as ITEM=FORM.", "Geef elk woord als ITEM=VORM.";
    nothing_usable =>
        "None of the words could be compared. A recording must hold one clearly spoken word, and a typed word some \
         letters.",
        "Geen van de woorden kon worden vergeleken. Een opname moet één duidelijk gesproken woord bevatten, en een \
         getypt woord enkele letters.";
    unusable(items: &str) =>
        "These words do not count, for nothing in them could be compared: {items}. Give them again.",
        "Deze woorden tellen niet mee, want er viel niets aan te vergelijken: {items}. Geef ze opnieuw.";
    own_site => "Me", "Ik";
    voice_not_kept =>
        "Your words cannot join these recordings as one more site, so the analysis stays as it was. Check that you can \
         hear them, and that no filter or pooling of speakers leaves them out.",
        "Je woorden kunnen niet als extra plaats bij deze opnamen, dus de analyse blijft zoals ze was. Controleer of je \
         ze kunt horen, en of geen filter of samenvoeging van sprekers ze weglaat.";
    one_word => "1 word", "1 woord";
    many_words(count: usize) => "{count} words", "{count} woorden";
    most_like(words: &str, sites: &str) =>
        "By {words}, you sound most like {sites}.", "Op grond van {words} klink je het meest als {sites}.";
    tried(trials: usize, error: &str, chance: &str, level: usize, within: usize, all: usize) =>
        "That is an estimate. With the same words, {trials} sites were each tried in your place: for half of them the \
         answer was within {error} km, where a blind guess is {chance} km off. To be {level}% sure, it takes {within} of \
         the {all} sites. This holds for speakers like those in the data.",
        "Dat is een schatting. Met dezelfde woorden zijn {trials} plaatsen elk op jouw plek gezet: bij de helft lag het \
         antwoord binnen {error} km, terwijl een blinde gok er {chance} km naast zit. Voor {level}% zekerheid zijn \
         {within} van de {all} plaatsen nodig. Dit geldt voor sprekers zoals die in de gegevens.";
    untried =>
        "How sure that is cannot be tried out, for fewer than ten sites have both a place and these words.",
        "Hoe zeker dat is, valt niet te beproeven, want minder dan tien plaatsen staan op de kaart en hebben deze woorden.";
    outsider =>
        "You are further from every site than 95% of the sites are from their nearest. Your dialect may not be here, or \
         your microphone or way of writing differs. Trust the map less than its percentages say.",
        "Je staat verder van elke plaats af dan 95% van de plaatsen van hun naaste. Misschien zit je dialect er niet bij, \
         of wijkt je microfoon of schrijfwijze af. Vertrouw de kaart minder dan de percentages zeggen.";
    chance_of_home => "Chance that the speaker’s home is in", "Kans dat de spreker thuishoort in";
    first_area(level: usize) => "the nearest and this area: {level}%", "die plaats en dit gebied: {level}%";
    further_area(level: usize) => "with this area added: {level}%", "met dit gebied erbij: {level}%";
    nearest_site(name: &str) => "Nearest: {name}", "Het dichtstbij: {name}";
    distance_to_speaker => "Distance to the speaker", "Afstand tot de spreker";
    area => "In the area for (%)", "In het gebied voor (%)";
    description(name: &str) =>
        "A map of the sites that a new speaker sounds like. The nearest is {name}.",
        "Een kaart van de plaatsen waarop een nieuwe spreker lijkt. Het dichtstbij ligt {name}.";
}
