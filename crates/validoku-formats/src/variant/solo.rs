//! The game IDs of Simon Tatham's Solo: `PARAMS:GRID[,REGIONS][,CAGES,SUMS]`.

use super::combine::combined;
use super::stated::{Taken, Variant, shape_of_size};
use super::text::run;
use crate::problem::Problem;
use validoku::variant::{NamedRule, Regions, Rule, Rules};
use validoku::{Cell, Shape};

/// What comes before the colon: `3x3`, `9j`, and then letters such as `xk`.
struct Parameters {
    box_rows: usize,
    box_columns: usize,
    is_jigsaw: bool,
    has_diagonals: bool,
    has_cages: bool,
}

/// What only steers Solo's generator: symmetries, the longest first, and difficulties.
const FOR_GENERATOR: [&str; 14] = [
    "md2", "md4", "r2", "r4", "m2", "m4", "m8", "a", "dt", "db", "di", "da", "de", "du",
];

impl Parameters {
    fn of(text: &str) -> Option<Self> {
        let (box_rows, rest) = leading_number(text)?;
        let columns = rest.strip_prefix('x').and_then(leading_number);
        let (box_columns, mut rest) = columns.or(rest.starts_with('j').then_some((1, rest)))?;
        let mut flags = String::new();
        while !rest.is_empty() {
            let mut words = ["j", "x", "k"].iter().chain(&FOR_GENERATOR);
            let word = words.find(|&word| rest.starts_with(word))?;
            flags += word;
            rest = &rest[word.len()..];
        }
        Some(Self {
            box_rows,
            box_columns,
            is_jigsaw: flags.contains('j'),
            has_diagonals: flags.contains('x'),
            has_cages: flags.contains('k'),
        })
    }
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(run(text, |byte| byte.is_ascii_digit()));
    Some((digits.parse::<u16>().ok()?.into(), rest))
}

/// The game ID that `text` starts with.
pub fn read(text: &str) -> Option<Taken> {
    let (head, rest) = text.split_at(run(text, |byte| byte.is_ascii_alphanumeric()));
    let parameters = Parameters::of(head)?;
    let is_part = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'_';
    let body = rest.get(1..)?;
    let first = &body[..run(body, is_part)];
    if rest.starts_with('#') && !first.is_empty() {
        let problem = Problem::unsupported("this is a random seed of Solo, which holds no puzzle")
            .with_advice("copy the game ID, from Specific in the Game menu");
        return Some((head.len() + 1 + first.len(), Err(problem)));
    }
    // A size and a colon may also stand before a plain board, or a title.
    let is_plain = !(parameters.is_jigsaw || parameters.has_diagonals || parameters.has_cages);
    let size = parameters.box_rows * parameters.box_columns;
    let is_grid = first.contains(|c: char| !c.is_ascii_digit())
        && (size <= 25 && numbers(first, size, "").is_ok()
            || first.len() > 16 && first.contains('_'));
    if !rest.starts_with(':') || first.is_empty() || (is_plain && !is_grid) {
        return None;
    }
    let count = 1 + usize::from(parameters.is_jigsaw) + 2 * usize::from(parameters.has_cages);
    let body = &body[..run(body, |byte| is_part(byte) || byte == b',')];
    let parts = Vec::from_iter(body.split(',').take(count));
    let length = head.len() + parts.iter().map(|part| part.len() + 1).sum::<usize>();
    let variant = if parts.len() < count {
        Err(flaw("lacks its regions, its cages or its sums"))
    } else {
        puzzle(&parameters, &parts)
    };
    Some((length, variant))
}

fn flaw(what: impl std::fmt::Display) -> Problem {
    Problem::not_a_board(format!("the Solo game ID {what}"))
        .with_advice("copy all of it again, and in a CSV put it in quotes")
}

fn puzzle(parameters: &Parameters, parts: &[&str]) -> Result<Variant, Problem> {
    let size = parameters.box_rows * parameters.box_columns;
    let shape = shape_of_size(size)?;
    let labels = if parameters.is_jigsaw {
        Vec::from_iter(pieces(parts[1], size, "regions")?.into_iter().map(Some))
    } else {
        // Boxes that are not the usual ones are regions, so that no other format loses them.
        let boxes = Shape::new(parameters.box_rows, parameters.box_columns)
            .map_err(Problem::not_a_board)?;
        boxes.cells().map(|cell| boxes.box_of(cell)).collect()
    };
    let regions = Regions::new(labels).map_err(Problem::not_a_board)?;
    let mut list = Vec::from_iter(
        parameters
            .has_diagonals
            .then_some(NamedRule::Diagonal.into()),
    );
    if let [_, .., walls, sums] = parts {
        list.extend(cages(
            shape,
            &pieces(walls, size, "cages")?,
            &numbers(sums, size, "sums")?,
        )?);
    }
    let mut variant = Variant::new(combined(&Rules::classic(shape), Some(&regions), list)?);
    let clues = shape.cells().zip(numbers(parts[0], size, "grid")?);
    for (digit, (cell, clue)) in variant.cells.digits.iter_mut().zip(clues) {
        if clue > size {
            return Err(flaw(format!(
                "has {clue} at {cell}, which is no digit of a {size}x{size} grid"
            )));
        }
        *digit = clue as u8;
    }
    Ok(variant)
}

/// A number for each cell. The letters `a` to `z` are runs of 1 to 26 zeros, and `_` parts two numbers.
fn numbers(mut text: &str, size: usize, name: &str) -> Result<Vec<usize>, Problem> {
    let mut numbers = Vec::new();
    while let Some(first) = text.bytes().next().filter(|_| numbers.len() <= size * size) {
        if first.is_ascii_digit() {
            let (number, rest) = leading_number(text)
                .ok_or_else(|| flaw(format!("has too large a number in its {name}")))?;
            numbers.push(number);
            text = rest;
        } else {
            numbers.resize(
                numbers.len() + usize::from(first.saturating_sub(b'a' - 1)),
                0,
            );
            text = &text[1..];
        }
    }
    if numbers.len() != size * size {
        return Err(flaw(format!(
            "does not have {} cells in its {name}",
            size * size
        )));
    }
    Ok(numbers)
}

/// For each cell, the first cell of the piece that the walls put it in.
fn pieces(text: &str, size: usize, name: &str) -> Result<Vec<usize>, Problem> {
    let inner = (0..size).flat_map(|line| (0..size - 1).map(move |step| (line, step)));
    let across = inner.clone().map(|(row, column)| (row * size + column, 1));
    let down = inner.map(|(column, row)| (row * size + column, size));
    let edges = Vec::from_iter(across.chain(down));
    // Solo writes `z` for 25 open edges and reads it as 26. Only one of them gives the right total.
    let walls = [25, 26]
        .into_iter()
        .find_map(|long_run| walls(text, long_run, edges.len()))
        .ok_or_else(|| flaw(format!("does not have {} edges in its {name}", edges.len())))?;
    let mut firsts = Vec::from_iter(0..size * size);
    for (&(cell, step), _) in edges.iter().zip(walls).filter(|edge| !edge.1) {
        let (a, b) = (firsts[cell], firsts[cell + step]);
        let joined = firsts.iter_mut().filter(|first| **first == a.max(b));
        joined.for_each(|first| *first = a.min(b));
    }
    Ok(firsts)
}

/// Whether each edge is a wall. `_` is one, `a` to `y` are open edges and then one, and one more closes the list.
fn walls(text: &str, long_run: usize, edges: usize) -> Option<Vec<bool>> {
    let mut walls = Vec::new();
    for symbol in text.bytes().take(edges + 2) {
        let open = match symbol {
            b'_' => 0,
            b'a'..=b'y' => usize::from(symbol - b'a') + 1,
            b'z' => long_run,
            _ => return None,
        };
        walls.resize(walls.len() + open, false);
        walls.extend((symbol != b'z').then_some(true));
    }
    (walls.pop()? && walls.len() == edges).then_some(walls)
}

fn cages(shape: Shape, firsts: &[usize], sums: &[usize]) -> Result<Vec<Rule>, Problem> {
    let cage = |first: usize| {
        let members = (shape.cells().zip(sums).zip(firsts)).filter(|member| *member.1 == first);
        let (cells, sums): (Vec<Cell>, Vec<usize>) = members.map(|member| member.0).unzip();
        let mut sums = sums.into_iter().filter(|&sum| sum > 0);
        match (sums.next(), sums.next()) {
            (sum, None) => Ok(Rule::KillerCage {
                cells,
                sum: sum.map(|sum| sum as u32),
            }),
            _ => Err(flaw(format!("has two sums in the cage at {}", cells[0]))),
        }
    };
    (0..firsts.len())
        .filter(|&cell| firsts[cell] == cell)
        .map(cage)
        .collect()
}
