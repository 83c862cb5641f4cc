//! `hotseat completions`

use std::io::{self, Write};

use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;

/// A shell offers file names for any value that it knows nothing about, such as a number of lives.
fn with_files_only_for_paths(command: Command) -> Command {
    let is_other =
        |flag: &Arg| flag.get_action().takes_values() && flag.get_value_hint() == ValueHint::Unknown;
    command
        .mut_args(|flag| if is_other(&flag) { flag.value_hint(ValueHint::Other) } else { flag })
        .mut_subcommands(with_files_only_for_paths)
}

pub fn print(shell: Shell, mut command: Command, out: &mut dyn Write) -> io::Result<()> {
    // The subcommands get their flags only when they are built.
    command.build();
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut with_files_only_for_paths(command), "hotseat", &mut script);
    out.write_all(&script)
}
