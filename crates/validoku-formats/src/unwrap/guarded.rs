//! Calls into libraries that panic on some damaged files.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static IS_GUARDED: Cell<bool> = const { Cell::new(false) };
}

/// Runs `call`, and gives `None` if it panics, with nothing printed. What it was changing is then not to be trusted.
pub fn guarded<T>(call: impl FnOnce() -> T) -> Option<T> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let previous = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !IS_GUARDED.get() {
                previous(info);
            }
        }));
    });
    let was_guarded = IS_GUARDED.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(call));
    IS_GUARDED.set(was_guarded);
    outcome.ok()
}

/// A library's error as part of a message. It may quote the file, so it is cut short and kept to one line.
pub fn brief(error: impl ToString) -> String {
    let text = error.to_string();
    let printable = text.chars().filter(|symbol| !symbol.is_control());
    printable.take(120).collect()
}
