//! Whatever is written reads back as the same boards.

use crate::support::*;
use validoku::Shape;
use validoku_formats::internal::{Label, Options, Target, write_board, write_header};
use validoku_reference::{Rng, random};

/// Boards that tempt a reader to take them for something else.
fn awkward_board(rng: &mut Rng, shape: Shape, solution: &[u8]) -> Vec<u8> {
    let size = shape.size();
    let kind = rng.u8(..8);
    let cell = |(index, &digit): (usize, &u8)| match kind {
        0 => 0,
        1 => digit,
        2 => digit * u8::from(digit <= 4),
        3 => digit * u8::from(digit > 9 && rng.bool()),
        4 => digit * u8::from(index / size == 2),
        5 => rng.u8(..=size as u8),
        6 if index < size || index % size == 0 => (index % size + index / size) as u8,
        _ => digit * u8::from(rng.bool()),
    };
    solution.iter().enumerate().map(cell).collect()
}

#[test]
fn every_target_at_every_shape() {
    let mut rng = Rng::with_seed(3);
    let shapes = (2..=12)
        .flat_map(|rows| (2..=12).filter_map(move |columns| Shape::new(rows, columns).ok()));
    for shape in shapes {
        let solution = random::solution(&mut rng, shape.box_rows(), shape.box_columns()).cells;
        let counts: &[usize] = if shape.size() <= 9 {
            &[1, 1, 1, 1, 1, 1, 1, 1, 2, 4, 9, 16, 17, 36, 70]
        } else {
            &[1, 1, 1, 3]
        };
        for &count in counts {
            let boards: Vec<Vec<u8>> = (0..count)
                .map(|_| awkward_board(&mut rng, shape, &solution))
                .collect();
            let labels: Vec<Label<'_>> = (0..count)
                .map(|_| {
                    [
                        Label::Absent,
                        Label::Digits(&solution),
                        Label::Damaged("12, \"3\""),
                    ][rng.usize(..3)]
                })
                .collect();
            let labelled = labels.iter().any(|&label| label != Label::Absent);
            for target in [Target::Line, Target::Grid, Target::Json, Target::Csv] {
                let (mut text, mut expected) = (Vec::new(), Vec::new());
                write_header(&mut text, target, labelled);
                for (board, &label) in boards.iter().zip(&labels) {
                    write_board(&mut text, target, labelled, shape, board, label);
                    expected.push(match (target, label) {
                        (Target::Line | Target::Grid, _) | (_, Label::Absent) => line_of(board),
                        (_, Label::Digits(digits)) => {
                            format!("{} {}", line_of(board), line_of(digits))
                        }
                        (_, Label::Damaged(text)) => format!("{} damaged {text}", line_of(board)),
                    });
                }
                let unusual =
                    Some(shape).filter(|&shape| Shape::of_size(shape.size()) != Ok(shape));
                let found = read_with(
                    &text,
                    &Options {
                        shape: unusual,
                        ..with_labels()
                    },
                );
                assert!(
                    found == expected,
                    "{shape} as {target}:\n{:.1500}\n{:.600}",
                    String::from_utf8_lossy(&text),
                    found.join("\n")
                );
            }
        }
    }
}
