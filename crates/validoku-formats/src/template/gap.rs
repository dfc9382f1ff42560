//! What may differ from record to record beside the cells. A gap takes only text that no reader would object to.

/// The most digits of a record's number. Eight could be a date, and nine a row.
pub const LONGEST_NUMBER: usize = 7;

#[derive(Clone, Copy)]
pub enum Gap {
    /// The number in a title or a name.
    Number,
    /// A field of a table with this delimiter, on one line.
    Field(u8),
    /// A scalar or a shallow list, on one line: JSON if this quote is `"`, and else Python.
    Value(u8),
}

impl Gap {
    /// The length of the gap that `text` starts with.
    #[inline]
    pub fn length(self, text: &[u8]) -> Option<usize> {
        match (self, text) {
            (Self::Number, _) => digits(text, 0, LONGEST_NUMBER),
            (Self::Field(_), [b'"', inner @ ..]) => {
                let end = first_of(inner, |word| equal(word, b'"') | below(word, b' '))?;
                (inner[end] == b'"').then_some(end + 2)
            }
            (Self::Field(delimiter), _) => first_of(text, |word| {
                equal(word, delimiter) | equal(word, b'"') | below(word, b' ')
            }),
            (Self::Value(quote), _) => value(text, quote, 2),
        }
    }
}

const ONES: u64 = u64::from_le_bytes([1; 8]);
const TOPS: u64 = ONES << 7;

/// Marks the top bit of each byte that is below an ASCII one. A borrow marks wrong bytes only after a right one.
#[inline]
fn below(word: u64, byte: u8) -> u64 {
    word.wrapping_sub(ONES * u64::from(byte)) & !word & TOPS
}

/// As [`below`], for each byte that is this one.
#[inline]
pub fn equal(word: u64, byte: u8) -> u64 {
    below(word ^ (ONES * u64::from(byte)), 1)
}

/// The first byte that is marked, eight at a time. Identifiers and ratings end sooner than `memchr` is set up.
#[inline]
fn first_of(text: &[u8], marks: impl Fn(u64) -> u64) -> Option<usize> {
    let mut at = 0;
    loop {
        let found = match text.get(at..)?.first_chunk() {
            Some(&word) => marks(u64::from_le_bytes(word)),
            None => marks(last_word(&text[at..])),
        };
        if found != 0 {
            return Some(at + found.trailing_zeros() as usize / 8).filter(|&at| at < text.len());
        }
        at += 8;
    }
}

#[cold]
fn last_word(bytes: &[u8]) -> u64 {
    (bytes.iter().rev()).fold(0, |word, &byte| word << 8 | u64::from(byte))
}

/// The end of the digits at `start`, if there are from one to `most`.
#[inline]
fn digits(text: &[u8], start: usize, most: usize) -> Option<usize> {
    let others = |word: u64| {
        let values = word ^ (ONES * u64::from(b'0'));
        (values.wrapping_add(ONES * (0x80 - 10)) | values) & TOPS
    };
    let count = first_of(&text[start..], others)?;
    (1..=most).contains(&count).then_some(start + count)
}

#[inline]
fn value(text: &[u8], quote: u8, levels: u8) -> Option<usize> {
    match *text.first()? {
        b'0'..=b'9' | b'-' => number(text),
        first if first == quote => string(text, quote),
        b'[' => list(text, quote, levels.checked_sub(1)?),
        _ => {
            let words = match quote {
                b'"' => ["null", "true", "false"],
                _ => ["None", "True", "False"],
            };
            let word = words.iter().find(|word| text.starts_with(word.as_bytes()));
            word.map(|word| word.len())
        }
    }
}

/// With so few digits, no number is out of range.
#[inline]
fn number(text: &[u8]) -> Option<usize> {
    let start = usize::from(text[0] == b'-');
    let most = if *text.get(start)? == b'0' { 1 } else { 99 };
    let mut end = digits(text, start, most)?;
    if text[end] == b'.' {
        end = digits(text, end + 1, 99)?;
    }
    if matches!(text[end], b'e' | b'E') {
        let sign = usize::from(matches!(text.get(end + 1)?, b'+' | b'-'));
        end = digits(text, end + 1 + sign, 2)?;
    }
    Some(end)
}

#[inline]
fn string(text: &[u8], quote: u8) -> Option<usize> {
    let end = 1 + first_of(&text[1..], |word| {
        equal(word, quote) | equal(word, b'\\') | below(word, b' ') | word & TOPS
    })?;
    if text[end] == quote {
        return Some(end + 1);
    }
    unusual_string(text, quote)
}

/// One with escapes, or with more than ASCII.
fn unusual_string(text: &[u8], quote: u8) -> Option<usize> {
    let mut end = 1;
    while *text.get(end).filter(|&&byte| byte >= b' ')? != quote {
        end += 1 + usize::from(text[end] == b'\\');
    }
    let string = &text[..=end];
    let is_sound = match quote {
        b'"' => {
            let mut parser = serde_json::Deserializer::from_slice(string);
            <Box<str> as serde::Deserialize>::deserialize(&mut parser).is_ok()
        }
        _ => !string.contains(&b'\\'),
    };
    is_sound.then_some(string.len())
}

fn list(text: &[u8], quote: u8, levels: u8) -> Option<usize> {
    let mut end = 1;
    while *text.get(end)? != b']' {
        if end > 1 {
            (text[end] == b',').then_some(())?;
            end += 1 + usize::from(*text.get(end + 1)? == b' ');
        }
        end += value(&text[end..], quote, levels)?;
    }
    Some(end + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every text of up to `most` of these pieces.
    fn texts(pieces: &[&[u8]], most: u32) -> impl Iterator<Item = Vec<u8>> {
        let base = pieces.len();
        (0..=most).flat_map(move |count| {
            (0..base.pow(count)).map(move |number| {
                let piece = |place| pieces[number / base.pow(place) % base];
                (0..count).flat_map(piece).copied().collect()
            })
        })
    }

    #[test]
    fn the_searches_agree_with_a_loop() {
        for text in texts(
            &[b",", b"-", b"\x0B", b"\xAC", b"/", b":", b"09", b"1234567"],
            5,
        ) {
            let first = |test: fn(u8) -> bool| text.iter().position(|&byte| test(byte));
            assert_eq!(
                first_of(&text, |word| equal(word, b',') | below(word, b' ')),
                first(|byte| byte == b',' || byte < b' ')
            );
            assert_eq!(
                digits(&text, 0, 99),
                first(|byte| !byte.is_ascii_digit()).filter(|&count| count > 0)
            );
        }
    }

    #[test]
    fn a_value_is_what_the_json_parser_takes() {
        let pieces = b"0|7|-|.|e|\"|\\|\\ud83d|\\ude00|\xC3|\xA9|\t|[|]|,|null";
        for text in texts(&Vec::from_iter(pieces.split(|&byte| byte == b'|')), 4) {
            let length = Gap::Value(b'"').length(&[&text[..], b"}"].concat());
            let is_json = serde_json::from_slice::<serde_json::Value>(&text).is_ok();
            assert_eq!(
                length == Some(text.len()),
                is_json && !text.contains(&b'\t'),
                "{}",
                text.escape_ascii()
            );
        }
    }
}
