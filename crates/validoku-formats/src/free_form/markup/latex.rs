//! LaTeX, and the `\n` of a string in source code.

/// Commands whose first arguments are settings and no content, with the number of those.
const SETTINGS: [(&str, usize); 13] = [
    ("arrayrulecolor", 1),
    ("cellcolor", 1),
    ("cline", 1),
    ("color", 1),
    ("colorbox", 1),
    ("hhline", 1),
    ("hphantom", 1),
    ("hspace", 1),
    ("multicolumn", 2),
    ("phantom", 1),
    ("rowcolor", 1),
    ("rule", 2),
    ("textcolor", 1),
];

const BLANKS: [&str; 8] = [
    "Box",
    "bullet",
    "cdot",
    "hphantom",
    "ldotp",
    "phantom",
    "square",
    "textperiodcentered",
];

/// No argument is sought further than this.
const LONGEST_ARGUMENT: usize = 256;

#[derive(Default)]
pub struct Latex {
    /// Whether the environment of the `sudoku` package is open, whose rows end in a full stop.
    in_puzzle: bool,
}

impl Latex {
    pub fn is_in_puzzle(&self) -> bool {
        self.in_puzzle
    }

    pub fn strip(&mut self, line: &str, is_reply: bool) -> Vec<String> {
        // A frame may have a backslash for a corner.
        let is_frame =
            !line.contains(|c: char| c.is_alphanumeric() || c == '&') && line.contains("--");
        let is_latex = (line.contains('\\') && !is_frame) || line.matches('&').nth(2).is_some();
        if !(is_latex || self.in_puzzle || (is_reply && line.contains('$'))) {
            return vec![line.to_owned()];
        }
        let (mut plain, mut rest, mut ends_table) = (String::new(), line, false);
        while let Some(start) = rest.find('\\') {
            plain.push_str(&rest[..start]);
            ends_table |= rest[start..].starts_with("\\end");
            let (after, replacement) = self.command(&rest[start + 1..]);
            plain.push_str(replacement);
            rest = after;
        }
        plain.push_str(rest);
        let plain = plain.replace(['{', '}', '$', '~'], " ");
        let is_left_over = |text: &&str| {
            text.trim_matches([' ', '\t', '"', '\'', ',', ';', '+', ')'])
                .is_empty()
        };
        let lines = plain.split('\n').filter(|text| !is_left_over(text));
        let without_stop = |text: &str| match text.trim_end().strip_suffix("|.") {
            Some(row) if self.in_puzzle || ends_table => format!("{row}|"),
            _ => text.to_owned(),
        };
        lines
            .map(without_stop)
            .chain(ends_table.then(String::new))
            .collect()
    }

    /// What follows the command that `text` starts with, and what stands for that command.
    fn command<'a>(&mut self, text: &'a str) -> (&'a str, &'static str) {
        let (name, after) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
        match name {
            "" => match text.as_bytes().first() {
                Some(b'\\') => (without_option(&text[1..]), "\n"),
                Some(b'[' | b']') => (&text[1..], "\n"),
                Some(b'(' | b')' | b',' | b';' | b'!' | b':') => (&text[1..], " "),
                _ => (text, " "),
            },
            "n" | "cr" | "tabularnewline" => (after, "\n"),
            "begin" | "end" => {
                if after.starts_with("{sudoku") {
                    self.in_puzzle = name == "begin";
                }
                // The layout of an array, such as `{|c|c|}`, is no row.
                let has_layout =
                    name == "begin" && (after.starts_with("{array") || after.starts_with("{tab"));
                (without_arguments(after, 1 + usize::from(has_layout)), "\n")
            }
            _ => {
                let settings = SETTINGS
                    .iter()
                    .find(|known| known.0 == name)
                    .map_or(0, |known| known.1);
                (
                    without_arguments(after, settings),
                    if BLANKS.contains(&name) { " . " } else { " " },
                )
            }
        }
    }
}

/// Skips an option in square brackets, such as `[2pt]`. A row in them has spaces or commas.
fn without_option(text: &str) -> &str {
    let end = text
        .bytes()
        .take(16)
        .position(|byte| byte == b']')
        .filter(|_| text.starts_with('['));
    end.filter(|&end| !text[..end].contains([' ', ',']))
        .map_or(text, |end| &text[end + 1..])
}

fn without_arguments(mut text: &str, count: usize) -> &str {
    for _ in 0..count {
        text = without_option(text);
        let mut depth = 0;
        let closes = |byte| {
            depth += i32::from(byte == b'{') - i32::from(byte == b'}');
            depth == 0
        };
        match text.bytes().take(LONGEST_ARGUMENT).position(closes) {
            Some(end) if text.starts_with('{') => text = &text[end + 1..],
            _ => break,
        }
    }
    text
}
