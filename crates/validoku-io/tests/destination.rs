//! Finding an output among the inputs.

use std::fs;
use validoku_io::destination::Destination;
use validoku_io::stream::Input;

#[test]
fn a_file_is_found_by_another_name_but_not_by_its_content() {
    let folder = tempfile::tempdir().unwrap();
    let [file, link, copy, missing] =
        ["file", "link", "copy", "missing"].map(|name| folder.path().join(name));
    fs::write(&file, "text").unwrap();
    fs::hard_link(&file, &link).unwrap();
    fs::copy(&file, &copy).unwrap();
    let inputs = [
        Input::Text("text".into()),
        Input::File(missing.clone()),
        Input::File(copy),
        Input::File(link),
    ];
    assert_eq!(
        Destination::File(&file).find_among(&inputs),
        Some(&inputs[3])
    );
    assert_eq!(Destination::File(&file).find_among(&inputs[..3]), None);
    assert_eq!(Destination::File(&missing).find_among(&inputs), None);
}
