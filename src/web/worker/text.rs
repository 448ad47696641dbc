//! What is said when a worker fails.

messages! {
    worker_died =>
        "The computation stopped, most likely for lack of memory. Your data and settings are unchanged. Try again, with fewer sites or items if it happens again.",
        "De berekening is gestopt, waarschijnlijk door geheugengebrek. Je gegevens en instellingen zijn ongewijzigd. Probeer het opnieuw, zo nodig met minder plaatsen of items.";
    worker_absent =>
        "The part of Tongval that computes could not be loaded. Check the connection and try again, or reload the page.",
        "Het rekenende deel van Tongval kon niet worden geladen. Controleer de verbinding en probeer het opnieuw, of herlaad de pagina.";
}
