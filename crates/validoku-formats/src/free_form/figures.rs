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
                9 | 25.. => false,
                11.. => text.contains(['0', '5', '6', '7', '8', '9']),
                _ => text.contains(['0', 's', 'Z']),
            }
    })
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
        [all] => {
            all.len() == 8 && year(&all[..4]) && within(&all[4..6], 12) && within(&all[6..], 31)
        }
        _ => false,
    }
}
