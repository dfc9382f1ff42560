//! `validoku-bindgen FOLDER MODULE...` writes each module into the folder, with its JavaScript bindings.

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut paths = std::env::args_os().skip(1);
    let folder = paths.next().ok_or("name a folder, and then the modules")?;
    for module in paths {
        Bindgen::new()
            .input_path(module)
            .web(true)?
            .typescript(true)
            // Else a bundler would look for a `.wasm` file.
            .omit_default_module_path(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .reset_state_function(true)
            .generate(&folder)?;
    }
    Ok(())
}
