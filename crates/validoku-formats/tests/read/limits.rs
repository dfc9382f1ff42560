//! Input beyond the limits is refused briefly, and input within them has no limit on its length.

use crate::support::*;
use validoku_reference::Rng;

fn only(records: Vec<String>, words: &str) {
    assert!(
        matches!(&records[..], [record] if record.contains(words) && record.len() < 200),
        "{:.400}",
        records.join("\n")
    );
}

#[test]
fn what_is_beyond_a_limit_is_refused() {
    let mut rng = Rng::with_seed(1);
    only(read("[".repeat(2 << 20)), "16 levels");
    only(read("{\"a\":".repeat(100)), "16 levels");
    only(read(format!("[[{}", "1,".repeat(1 << 20))), "1 MiB");
    only(read(format!("[\"{}", "1".repeat(2 << 20))), "1 MiB");
    only(
        read(format!("<?xml?><a b=\"{}", "1".repeat(2 << 20))),
        "1 MiB",
    );
    only(
        read(Vec::from_iter((0..9999).map(|_| rng.u8(..)))),
        "binary",
    );
    let row = Vec::from_iter((0..36).map(|number| number.to_string()));
    only(read(format!("{}\n", row.join(" ")).repeat(36)), "no 36x36");
    only(
        read(format!("{}\n", row.join(",").replace("1,", "0,")).repeat(36)),
        "no 36x36",
    );
    only(
        read(format!(
            "[{}]",
            vec![format!("[{}]", row.join(",")); 36].join(",")
        )),
        "no 36x36",
    );
    only(
        read("12.4.6.8.A.C.E.G.I.K.M.O.Q.S.U.W.Y.0\n".repeat(36)),
        "no 36x36",
    );
    only(read("1.".repeat(648)), "no 36x36");
}

#[test]
fn the_rest_is_read_after_a_line_that_is_too_long() {
    let long = "1".repeat(3 << 20);
    for header in ["", "puzzle,note\n"] {
        let records = read(format!("{header}{PUZZLE},a\n{long}\n{OTHER},b\n"));
        assert!(
            records.len() == 3 && records[1].contains("1 MiB") && records[2] == OTHER,
            "{records:?}"
        );
    }
}

#[test]
fn a_list_may_be_far_longer_than_a_record() {
    let entries = vec![
        format!(
            "{{\"puzzle\":\"{PUZZLE}\",\"note\":\"{}\"}}",
            "n".repeat(900)
        );
        2500
    ]
    .join(",");
    assert_eq!(read(format!("[{entries}]")), [PUZZLE; 2500]);
    assert_eq!(
        read(format!(
            "{{\"name\":\"set\",\"data\":[{entries}],\"count\":2500}}"
        )),
        [PUZZLE; 2500]
    );
    let cut = read(format!("[{entries},{{\"puz"));
    assert!(cut.len() == 2501 && cut[2500].contains("never closed"));
}
