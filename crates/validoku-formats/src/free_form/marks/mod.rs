//! Pencil marks, in the forms that programs and forums print them.
//!
//! Each reader takes only what could not be meant as plain boards, and leaves the rest to the other stages.

mod grid;
pub mod hodoku;
pub mod lists;
pub mod notes;
pub mod places;
mod spread;
mod squares;
pub mod text;
mod tokens;

/// Gives the lines of a text from the present one on, by number from 0. The flag says whether to wait for a line that
/// has not arrived.
type LineAt<'a> = &'a mut dyn FnMut(usize, bool) -> Option<String>;

/// Whether a line is empty, or only draws a frame.
fn is_gap(line: &str) -> bool {
    let is_drawn = |c: char| matches!(c, '-' | '=' | '─' | '━' | '═');
    let is_spacer = line
        .chars()
        .all(|c| c.is_whitespace() || crate::free_form::words::is_bar(c));
    is_spacer || (!line.contains(char::is_alphanumeric) && line.matches(is_drawn).count() > 3)
}
