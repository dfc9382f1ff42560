//! `validoku completions` and `validoku man`, both made from the flag definitions.

use crate::cli;
use crate::console::{Console, Status};
use clap_complete::Shell;
use clap_mangen::Man;
use std::io;

/// Print the script that completes commands and flags in a shell
#[derive(clap::Args)]
pub struct CompletionsArgs {
    /// The shell
    shell: Shell,
}

pub fn completions(args: &CompletionsArgs) -> Status {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut cli::definition(), "validoku", &mut script);
    Console::print_all(&script)
}

pub fn man_page() -> Status {
    Console::print_all(&render().expect("memory takes every write"))
}

/// One page for everything, with a section for each subcommand.
fn render() -> io::Result<Vec<u8>> {
    let mut command = cli::definition().disable_help_subcommand(true);
    command.build();
    let (mut page, man) = (Vec::new(), Man::new(command.clone()));
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    for subcommand in command.get_subcommands() {
        let (mut section, man) = (Vec::new(), Man::new(subcommand.clone()));
        man.render_synopsis_section(&mut section)?;
        man.render_description_section(&mut section)?;
        man.render_options_section(&mut section)?;
        let name = subcommand.get_name().to_uppercase();
        let section = String::from_utf8_lossy(&section).replace("\n.SH ", "\n.SS ");
        page.extend(format!(".SH \"VALIDOKU {name}\"\n{section}").bytes());
    }
    page.extend(b".SH NOTES\n.nf\n");
    page.extend(format!("{}\n.fi\n", cli::AFTER_HELP.replace('-', "\\-")).bytes());
    Ok(page)
}
