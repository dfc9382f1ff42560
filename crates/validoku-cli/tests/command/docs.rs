use crate::harness::*;

#[test]
fn the_examples_print_what_the_docs_show() {
    for page in [
        include_str!("../../../../README.md"),
        include_str!("../../../../docs/command.md"),
        include_str!("../../../../docs/datasets.md"),
        include_str!("../../../../docs/explain.md"),
        include_str!("../../../../docs/hints.md"),
        include_str!("../../../../docs/marks.md"),
        include_str!("../../../../docs/generate.md"),
        include_str!("../../../../docs/reading.md"),
        include_str!("../../../../docs/variants.md"),
    ] {
        let examples: Vec<&str> = page.split("\n$ validoku ").skip(1).collect();
        assert!(!examples.is_empty());
        for example in examples {
            let example = example.split("```").next().unwrap();
            let (args, shown) = example.split_once('\n').unwrap();
            let out = run_alone(args).out;
            // A line of three dots stands for any output.
            for part in shown.split("...\n") {
                assert!(out.contains(part), "{args} printed\n{out}");
            }
        }
    }
}
