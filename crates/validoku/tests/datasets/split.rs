//! The choice of a part, which is fixed for good.

use validoku::Split;

/// The expected parts come from the Python in `docs/datasets.md`.
#[test]
fn the_parts_of_the_first_keys_never_change() {
    for (seed, shares, expected) in [
        (
            0,
            &[80.0, 20.0][..],
            "0010000010000000000000010010010000100000",
        ),
        (
            1,
            &[80.0, 20.0][..],
            "0100100000000101001100010000000001000001",
        ),
        (
            u64::MAX,
            &[0.5, 0.25, 0.25][..],
            "0000002002222021210001221110002002000002",
        ),
        (
            7,
            &[1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0][..],
            "7224559225481981171026436491910495261919",
        ),
    ] {
        let split = Split::new(shares, seed).unwrap();
        let parts: String = (0..40).map(|key| split.part_of(key).to_string()).collect();
        assert_eq!(parts, expected, "seed {seed}");
    }
}

#[test]
fn parts_follow_the_proportions_of_the_shares() {
    let [percent, fractions] =
        [[70.0, 20.0, 10.0], [0.7, 0.2, 0.1]].map(|shares| Split::new(&shares, 3).unwrap());
    let mut counts = [0_u32; 3];
    for key in 0..100_000 {
        assert_eq!(percent.part_of(key), fractions.part_of(key));
        counts[percent.part_of(key)] += 1;
    }
    for (count, expected) in counts.into_iter().zip([70_000, 20_000, 10_000]) {
        assert!(count.abs_diff(expected) < 500, "{counts:?}");
    }
}

#[test]
fn shares_must_be_positive_and_finite() {
    for shares in [
        &[][..],
        &[0.0, 1.0],
        &[2.0, -1.0],
        &[f64::NAN],
        &[f64::MAX, f64::MAX],
    ] {
        assert_eq!(Split::new(shares, 0), None, "{shares:?}");
    }
}
