//! A reference variety is measured by what was learned from the other sites.

use super::*;

#[test]
fn a_reference_changes_no_distance_and_is_at_zero_from_its_copy() {
    // With 7 sites, the reference would be the eighth speaker, from whom on classes of sound are learned.
    for sites in [7, 9] {
        let names: Vec<String> =
            (0..3 * sites).map(|file| format!("s{}_{}.wav", file / 3, ["x", "y", "z"][file % 3])).collect();
        let files = files_named(&names.iter().map(String::as_str).collect::<Vec<_>>());
        let own = files_named(&["Me_x.wav", "Me_y.wav", "Me_z.wav", "Me_more.wav"]);
        let with_reference = analysis([files.clone(), own].concat(), &[("reference", "Me")]);
        assert_eq!(block_on(with_reference.matrix()).unwrap().values(), distances(files, &[]));
        let from_reference = block_on(with_reference.distances_from(sites)).unwrap();
        assert!(from_reference[0].unwrap() < 1e-3 && from_reference[1].unwrap() > 0.01, "{from_reference:?}");
    }
}
