//! The names of variants, as tables spell them: `Sudoku X`, `hyper`, `Anti-Knight + Anti-King`.

use validoku::variant::NamedRule;

/// What a name stands for.
#[derive(Clone, Copy)]
enum Meaning {
    Rule(NamedRule),
    Jigsaw,
    /// A variant that needs more than its name.
    Drawn,
    Classic,
    /// Nothing that bears on the rules.
    Filler,
}

/// In lower case, and without spaces or hyphens.
const NAMES: [(&str, Meaning); 10] = [
    (
        "x diagonal sudokux xsudoku",
        Meaning::Rule(NamedRule::Diagonal),
    ),
    (
        "windoku hyper hypersudoku nrc",
        Meaning::Rule(NamedRule::Windoku),
    ),
    (
        "disjoint disjointgroup disjointset offset",
        Meaning::Rule(NamedRule::Disjoint),
    ),
    ("antiknight", Meaning::Rule(NamedRule::AntiKnight)),
    (
        "antiking touchless notouch",
        Meaning::Rule(NamedRule::AntiKing),
    ),
    (
        "nonconsecutive noncon",
        Meaning::Rule(NamedRule::NonConsecutive),
    ),
    ("jigsaw irregular squiggly nonomino", Meaning::Jigsaw),
    (
        "killer killercage cage sumdoku thermo thermometer arrow sandwich kropki xv renban whisper palindrome \
         skyscraper xsum quadruple consecutive oddeven evenodd greaterthan futoshiki fortress samurai miracle \
         knight king queen antiqueen antibishop antidiagonal argyle asterisk girandola centerdot centredot \
         extraregion betweenline entropic lockout zipper nabner kenken calcudoku",
        Meaning::Drawn,
    ),
    ("classic standard vanilla traditional", Meaning::Classic),
    (
        "sudoku puzzle rule and with apply normal regular plain none original mini very beginner simple easy medium \
         moderate intermediate hard difficult tough expert master evil extreme fiendish diabolical \
         xwing xchain xcycle",
        Meaning::Filler,
    ),
];

/// What the words of a text say.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Named {
    pub rules: Vec<NamedRule>,
    pub is_jigsaw: bool,
    pub is_classic: bool,
    /// The first name that stands for cages, lines or the like, which it does not give.
    pub drawn: Option<String>,
    /// The words that are no name.
    pub others: Vec<String>,
}

impl Named {
    pub fn of(text: &str) -> Self {
        let text = text.to_lowercase();
        let words = text.split(|c: char| !c.is_alphanumeric());
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
        let (mut named, mut rest) = (Self::default(), &words[..]);
        while let Some(first) = rest.first() {
            let meaning = |count: usize| Some((count, meaning_of(&rest.get(..count)?.concat())?));
            let (count, meaning) = match meaning(2).or_else(|| meaning(1)) {
                // A size, as in `9x9` or `9 x 9`.
                _ if is_number(first)
                    && rest.get(1) == Some(&"x")
                    && rest.get(2).is_some_and(|next| is_number(next)) =>
                {
                    (3, Some(Meaning::Filler))
                }
                _ if is_number(first) => (1, Some(Meaning::Filler)),
                Some((count, meaning)) => (count, Some(meaning)),
                None => (1, None),
            };
            match meaning {
                Some(Meaning::Rule(rule)) => named.rules.push(rule),
                Some(Meaning::Jigsaw) => named.is_jigsaw = true,
                Some(Meaning::Drawn) => drop(named.drawn.get_or_insert(rest[..count].join(" "))),
                Some(Meaning::Classic) => named.is_classic = true,
                Some(Meaning::Filler) => {}
                None => named.others.push((*first).to_owned()),
            }
            rest = &rest[count..];
        }
        named
    }

    /// Whether any word is that of a variant.
    pub fn has_variant(&self) -> bool {
        !self.rules.is_empty() || self.is_jigsaw || self.drawn.is_some()
    }
}

fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
        && word.chars().all(|c| c.is_ascii_digit() || c == 'x')
}

fn meaning_of(word: &str) -> Option<Meaning> {
    let stem = word
        .strip_suffix("sudoku")
        .or_else(|| word.strip_suffix('s'));
    let is_listed = |names: &str| {
        names
            .split(' ')
            .any(|name| name == word || Some(name) == stem)
    };
    NAMES
        .iter()
        .find(|names| is_listed(names.0))
        .map(|names| names.1)
}
