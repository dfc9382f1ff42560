//! Dates, times, decimals and page numbers: the digits in titles and logs that are no cells.

pub fn is_time(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'0'..=b'2', b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9', rest @ ..]
            if rest.len() < 12 && !rest.first().is_some_and(u8::is_ascii_digit)
    )
}

/// A row with one blank looks the same, but has no `0` beside its `.`, and a board is longer.
pub fn is_decimal(text: &str) -> bool {
    let number = text.trim_end_matches(['s', 'Z']);
    let digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    number.split_once('.').is_some_and(|(whole, fraction)| {
        whole.len() < 5
            && digits(whole)
            && digits(fraction)
            && match text.len() {
                9 => false,
                25.. => text.contains('0'),
                11.. => text.contains(['0', '5', '6', '7', '8', '9']),
                _ => text.contains(['0', 's', 'Z']),
            }
    })
}

/// A version or a network address. A row with single dots has no `0` beside them, unless that is a digit of 16x16.
pub fn is_version(text: &str) -> bool {
    let parts = Vec::from_iter(
        text.trim_start_matches(['^', '~', 'v'])
            .trim_end_matches('.')
            .split('.'),
    );
    let is_number = |part: &&str| {
        (1..=4).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit())
    };
    text.contains('0')
        && text.contains('.')
        && parts.len() <= 4
        && parts.iter().all(is_number)
        && (parts.len() > 2 || text.len() == 5 && text.starts_with("20"))
        && !matches!(text.len(), 9 | 16)
}

/// A number as only source code writes it: `0x1F`, `1_000_000`, `6.02e-23`, or in a line of words, the range `0..9`.
pub fn is_code_number(text: &str, line: &str) -> bool {
    if text.len() < 3 {
        return false;
    }
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_hex = text.strip_prefix("0x").is_some_and(|digits| {
        digits
            .bytes()
            .all(|byte| byte.is_ascii_hexdigit() || byte == b'_')
    });
    let is_grouped = text.contains('0')
        && text.contains('_')
        && text
            .split('_')
            .skip(1)
            .all(|group| group.len() == 3 && is_digits(group));
    let is_scientific = text
        .split_once("e-")
        .is_some_and(|(mantissa, exponent)| mantissa.parse::<f64>().is_ok() && is_digits(exponent));
    let is_range = text.split_once("..").is_some_and(|(from, to)| {
        is_digits(from) && from.len() <= 2 && (1..=2).contains(&to.len()) && !to.contains('.')
    });
    is_version(text)
        || is_hex
        || is_grouped
        || is_scientific
        || (is_range && (line.contains(" in ") || line.contains(['(', '['])))
}

/// Whether a whole line is a page's number, such as `- 12 -` or `12 / 40`, or a date in three words.
pub fn is_folio(line: &str) -> bool {
    let is_number =
        |word: &str| word.len() <= 4 && !word.starts_with('0') && word.parse::<u16>().is_ok();
    let is_dash =
        |word: &str| word.len() <= 6 && word.chars().all(|c| matches!(c, '-' | '–' | '—' | '~'));
    match line.split_whitespace().take(4).collect::<Vec<_>>()[..] {
        [left, page, right] if is_dash(left) && left == right => is_number(page),
        [page, "/" | "|", pages] => {
            is_number(page) && is_number(pages) && page.len() <= pages.len() && pages.len() > 2
        }
        [a, b, c] => is_date(&format!("{a}/{b}/{c}")),
        _ => false,
    }
}

/// Whether a line is a title, a leader of dots and a page's number, as in a table of contents.
pub fn is_in_contents(line: &str) -> bool {
    let rest = line
        .trim_end()
        .trim_end_matches(|c: char| c.is_ascii_digit());
    let title = rest.trim_end().trim_end_matches('.');
    let is_word = |word: &str| word.len() > 2 && word.chars().all(char::is_alphabetic);
    (1..=4).contains(&(line.trim_end().len() - rest.len()))
        && (10..81).contains(&(rest.trim_end().len() - title.len()))
        && !title.contains("..")
        && title.split_whitespace().all(|word| word.len() < 16)
        && title.split_whitespace().any(is_word)
        && (rest.ends_with(' ') || title.ends_with(char::is_alphabetic))
}

pub fn is_year(number: u64) -> bool {
    (1900..2100).contains(&number)
}

/// Whether text starts with a date, such as `2024-05-01`, `1.5.2024` or `20240501`.
pub fn is_date(text: &str) -> bool {
    let end = text
        .find(|c: char| !matches!(c, '0'..='9' | '-' | '.' | '/'))
        .unwrap_or(text.len());
    if end == 9 && !text[..end].contains(['0', '/']) {
        // `3.25.1986` is as likely a row.
        return false;
    }
    let year = |part: &str| part.len() == 4 && (part.starts_with("19") || part.starts_with("20"));
    let within = |part: &str, most: u8| {
        part.len() <= 2
            && part
                .parse()
                .is_ok_and(|number| (1..=most).contains(&number))
    };
    match text[..end].splitn(4, ['-', '.', '/']).collect::<Vec<_>>()[..] {
        [a, b, c] => {
            (year(a) && within(b, 12) && within(c, 31))
                || (year(c) && within(a, 31) && within(b, 31))
        }
        [from, to] => year(from) && year(to) && text[..end].contains('-') && text.contains('0'),
        [all] => {
            all.len() == 8 && year(&all[..4]) && within(&all[4..6], 12) && within(&all[6..], 31)
        }
        _ => false,
    }
}
