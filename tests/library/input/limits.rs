//! Input that is too large is refused with its value and the limit.

use tongval::input::{limits::Limit, size_checks::check_file};

use super::*;

#[track_caller]
fn passed(bytes: impl Into<Vec<u8>>) -> Limit {
    match problem(&analysis([SourceFile::new("big", bytes)], &[])).kind {
        ErrorKind::TooLarge(limit, value) if value > limit.most() as u64 => limit,
        other => panic!("{other:?}"),
    }
}

fn repeated(count: usize, text: fn(usize) -> String) -> String {
    (0..count).map(text).collect()
}

#[test]
fn sites_and_items_are_counted() {
    let rows = |count| format!("site\ta\n{}", repeated(count, |site| format!("s{site}\tpa\n")));
    assert_eq!(dataset(&given(&[("a", &rows(10_000))], &[])).sites().len(), 10_000);
    assert_eq!(passed(rows(10_001)), Limit::Sites);
    assert_eq!(
        passed(format!("site{}\nA{}", repeated(10_001, |item| format!("\ti{item}")), "\tpa".repeat(10_001))),
        Limit::Items
    );
    assert_eq!(passed("1000000000000\nA 0.0 0.1\nB 0.1 0.0"), Limit::Sites);
}

#[test]
fn cells_are_counted_also_where_few_are_written() {
    assert_eq!(passed(vec![b'\t'; 21_000_000]), Limit::Cells);
    assert_eq!(
        passed(format!("site,item,form\n{}", repeated(5000, |row| format!("s{row},i{row},pa\n")))),
        Limit::Cells
    );
    let cell =
        r#"<table:table-cell table:number-columns-repeated="16000" office:value-type="float" office:value="1"/>"#;
    assert_eq!(
        passed(ods(&format!(r#"<table:table-row table:number-rows-repeated="5000">{cell}</table:table-row>"#))),
        Limit::Cells
    );
}

#[test]
fn a_stray_far_cell_in_a_workbook_costs_nothing() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet
        .write_row_matrix(0, 0, [["site", "a"], ["A", "pa"], ["B", "ba"]])
        .unwrap()
        .write(1_048_575, 16_383, "x")
        .unwrap();
    assert_eq!(written(&analysis([SourceFile::new("far", workbook.save_to_buffer().unwrap())], &[])), "→a⏎A→pa⏎B→ba");
}

#[test]
fn bytes_are_counted_before_unpacking() {
    let message = check_file("big", (512 << 20) + 1, b"site,item,form").unwrap_err().to_string();
    assert!(message.starts_with("big: The file has 512.1 MiB, and the limit is 512 MiB."), "{message}");
    let declaring = |size: u32| {
        let mut bytes = zipped(&[("a.txt", &[b'a'; 5000])]);
        let directory = bytes.windows(4).position(|window| window == b"PK\x01\x02").unwrap();
        bytes[directory + 24..directory + 28].copy_from_slice(&size.to_le_bytes());
        bytes
    };
    assert_eq!(passed(declaring(1 << 30)), Limit::UnpackedBytes);
    assert!(matches!(problem(&analysis([SourceFile::new("liar", declaring(10))], &[])).kind, ErrorKind::Damaged(..)));
    let long = format!(
        r#"<table:table-cell table:number-columns-repeated="1000" office:value-type="string"><text:p>{}</text:p></table:table-cell>"#,
        "a".repeat(1000)
    );
    assert_eq!(
        passed(ods(&format!(r#"<table:table-row table:number-rows-repeated="1000">{long}</table:table-row>"#))),
        Limit::UnpackedBytes
    );
}

#[test]
fn nesting_is_counted() {
    assert_eq!(passed(format!("<kml>{}", "<Folder>".repeat(100_000))), Limit::Nesting);
    assert_eq!(passed(format!("{{\"a\":{}", "[".repeat(100_000))), Limit::Nesting);
    assert_eq!(passed((0..65).fold(Vec::new(), |inner, _| zipped(&[("a.zip", &inner)]))), Limit::Nesting);
}

#[test]
fn thousands_of_sites_may_each_have_a_second_spelling() {
    let rows = repeated(3000, |site| format!("Site{site},a,pə\nSite{site},b,bə\nSITE{site},c,tə\n"));
    let read = dataset(&given(&[("a", &format!("site,item,form\n{rows}"))], &[]));
    assert_eq!(read.sites().len(), 3000);
    assert!(read.sites().iter().all(|site| site.starts_with("Site")));
}

#[test]
fn speakers_may_be_numbered_anew_at_thousands_of_sites() {
    let forms = repeated(3000, |site| format!("S{site},1,a,pə\nS{site},2,a,bə\nS{site},1,b,tə\nS{site},2,b,də\n"));
    let speakers = repeated(3000, |site| format!("S{site},{},f\nS{site},{},m\n", 1 + site % 2, 2 - site % 2));
    let forms = format!("site,speaker,item,form\n{forms}");
    let speakers = format!("site,speaker,sex\n{speakers}");
    let table = written(&given(&[("a", &forms), ("b", &speakers)], &[("where", "sex=f")]));
    assert!(table.contains("⏎S2998→pə→tə") && table.contains("⏎S2999→bə→də"));
}
