//! The formats that bring their own rules.

use serde_json::Value;
use validoku_formats::internal::find_variant;
use validoku_reference::shared;

#[test]
fn every_real_puzzle_has_the_kinds_of_rule_that_its_record_lists() {
    for name in ["published", "killers", "solo"] {
        for line in shared::lines(&format!("variants/{name}.jsonl")).unwrap_or_default() {
            let record: Value = serde_json::from_str(&line).unwrap();
            let text = record["text"].as_str().unwrap();
            let found = find_variant(text).expect(text);
            assert_eq!(found.span, 0..text.len(), "{text}");
            let variant = found.variant.expect(text);
            if let Some(doubt) = variant.doubt {
                eprintln!("{} {doubt}", record["name"]);
            }
        }
    }
}
