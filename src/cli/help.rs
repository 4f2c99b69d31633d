//! Every subcommand accepts all the shared options, but its help lists only those that it uses.

use clap::{Arg, Command};

/// The shared options that a subcommand uses, by their fields in [`Options`](super::Options).
fn used_by(subcommand: &[&str]) -> &'static [&'static str] {
    match subcommand {
        ["play"] => &["board", "game", "world", "seed", "data_dir"],
        ["host"] => &["game", "seed", "data_dir", "listen", "allow_host"],
        ["join"] => &["board", "backend", "data_dir"],
        ["new" | "pack" | "add"] => &["data_dir"],
        ["workshop"] => &["seed", "data_dir", "listen", "allow_host"],
        ["setup"] => &["board"],
        ["doctor"] => &["board", "data_dir"],
        ["rails", "import"] => &["seed", "data_dir"],
        [_, "import" | "export" | "add-box"] | ["rails", "render"] => &["data_dir"],
        [_, "generate" | "autoplay" | "selfplay" | "bot"] => &["seed"],
        _ => &[],
    }
}

pub fn with_own_options_first(program: Command) -> Command {
    let shared: Vec<Arg> = program
        .get_arguments()
        .filter(|option| option.is_global_set())
        .cloned()
        .collect();
    program.mut_subcommands(|subcommand| add_shared(subcommand, &[], &shared))
}

/// clap hands a shared option down only to subcommands that lack it, so each gets its own copy first.
fn add_shared(command: Command, parents: &[&str], shared: &[Arg]) -> Command {
    let name = command.get_name().to_owned();
    let path = [parents, &[name.as_str()]].concat();
    let copies = shared.iter().map(|option| {
        let is_used = used_by(&path).contains(&option.get_id().as_str());
        option.clone().hide(!is_used).help_heading("Shared options")
    });
    command
        .args(copies)
        .mut_subcommands(|inner| add_shared(inner, &path, shared))
}
