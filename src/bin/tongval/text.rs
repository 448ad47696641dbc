//! What only the command says.

tongval::messages! {
    no_data =>
        "There is no data. Give a FILE or a folder, or choose built-in data with --example.",
        "Er zijn geen gegevens. Geef een bestand of een map, of kies ingebouwde gegevens met --example.";
    output_is_input(path: &str) =>
        "“{path}” is one of the input files, so the result is not written over it. Give the output another name or folder.",
        "‘{path}’ is een van de invoerbestanden, dus het resultaat wordt er niet overheen geschreven. Geef de uitvoer een andere naam of map.";
    wrong_ending(ending: &str, endings: &str) =>
        "This result cannot be written as a .{ending} file. Let the output’s name end in one of: {endings}.",
        "Dit resultaat kan niet als .{ending}-bestand worden geschreven. Laat de naam van de uitvoer eindigen op een van: {endings}.";
    cannot_write(path: &str, cause: &str) =>
        "The result could not be written to “{path}”: {cause}.",
        "Het resultaat kon niet naar ‘{path}’ worden geschreven: {cause}.";
    invalid_value(value: &str, flag: &str) =>
        "invalid value '{value}' for '--{flag}'", "ongeldige waarde '{value}' voor '--{flag}'";
    invalid_group_colour(value: &str) =>
        "invalid value '{value}' for '--group-colour': write SITE=#RRGGBB",
        "ongeldige waarde '{value}' voor '--group-colour': schrijf PLAATS=#RRGGBB";
    count_is_zero => "'--count' must be 1 or more", "'--count' moet 1 of meer zijn";
    unused_method =>
        "The method is not in use: the file has distances, not transcriptions.",
        "De methode wordt niet gebruikt: het bestand bevat afstanden, geen transcripties.";
}
