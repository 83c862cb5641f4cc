//! The languages whose files `check` takes, and the tools that build and run them.

use std::io;
use std::path::Path;
use std::process::Command;

use crate::lesson::exercise::Case;
use crate::text::{Phrase, check};

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Python,
    JavaScript,
    Java,
    Cpp,
}

/// These make the JVM start quickly and leave no file behind.
const JVM_OPTIONS: [&str; 4] =
    ["-XX:-UsePerfData", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx512m"];

macro_rules! adapters {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../../assets/adapters/", $name)))),*] };
}

pub fn write_adapters(folder: &Path) -> io::Result<()> {
    std::fs::create_dir(folder.join("bits"))?;
    adapters!(
        "adapter.py",
        "adapter.cjs",
        "hooks.mjs",
        "Adapter.java",
        "Compile.java",
        "adapter.cpp",
        "bits/stdc++.h"
    )
    .into_iter()
    .try_for_each(|(name, source)| std::fs::write(folder.join(name), source))
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "py" => Some(Self::Python),
            "js" | "cjs" | "mjs" => Some(Self::JavaScript),
            "java" => Some(Self::Java),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            _ => None,
        }
    }

    /// The name of the learner's file beside the adapter.
    pub fn copy_name(self) -> &'static str {
        match self {
            Self::Python | Self::JavaScript => "solution.txt",
            Self::Java => "solution.java",
            Self::Cpp => "learners-copy.cpp",
        }
    }

    /// The first of these that works is used. On Windows, `python3` is usually a stub that opens the Store.
    pub fn tools(self) -> &'static [&'static str] {
        match self {
            Self::Python if cfg!(windows) => &["py", "python", "python3"],
            Self::Python => &["python3", "python"],
            Self::JavaScript => &["node"],
            Self::Java => &["java"],
            Self::Cpp => &["c++", "g++", "clang++"],
        }
    }

    pub fn needs(self) -> Phrase {
        match self {
            Self::Python => check::PYTHON,
            Self::JavaScript => check::NODE,
            Self::Java => check::JDK,
            Self::Cpp => check::CPP_COMPILER,
        }
    }

    /// Compiles the copy in `folder` or, for a script, fails if the tool is too old.
    pub fn build(self, tool: &str, folder: &Path, original: &Path) -> Command {
        let mut command = Command::new(tool);
        match self {
            Self::Python => command.args(["-c", "import sys; sys.exit(sys.version_info < (3, 7))"]),
            Self::JavaScript => command.args(["-e", "process.exit(require('module').register ? 0 : 1)"]),
            Self::Java => command.current_dir(folder).args(JVM_OPTIONS).arg("Compile.java").arg(original),
            Self::Cpp => command
                .current_dir(folder)
                .env("TMPDIR", folder)
                .args([
                    "-std=gnu++2a",
                    "-w",
                    "-idirafter",
                    ".",
                    "adapter.cpp",
                    "-o",
                    "solution.exe",
                    "-iquote",
                ])
                .arg(original.with_file_name("")),
        };
        command
    }

    /// The exit code by which the build blames the learner's file, and not its tool.
    pub fn refusal(self) -> Option<i32> {
        match self {
            Self::Python | Self::JavaScript => None,
            Self::Java => Some(3),
            Self::Cpp => Some(1),
        }
    }

    /// Starts the adapter.
    pub fn run(self, tool: &str, folder: &Path, original: &Path) -> Command {
        let mut command =
            Command::new(if self == Self::Cpp { folder.join("solution.exe") } else { tool.into() });
        let files = |adapter| [folder.join(adapter), folder.join(self.copy_name()), original.to_owned()];
        match self {
            // Without UTF-8, printing Hangul fails where the system's encoding has none.
            Self::Python => command.args(["-B", "-X", "utf8"]).args(files("adapter.py")),
            Self::JavaScript => command.args(files("adapter.cjs")),
            Self::Java => {
                command.current_dir(folder).args(JVM_OPTIONS).args(["-cp", "solution.jar", "hotseat.Adapter"])
            }
            Self::Cpp => command.current_dir(folder),
        };
        command
    }

    /// The call of `solution` on this case, as the learner would write it.
    pub fn call(self, case: &Case) -> String {
        let Case::Chain(chain) = case else { return format!("solution(\"{case}\")") };
        let (open, close) = match self {
            Self::Python | Self::JavaScript => ("[", "]"),
            // Equal literals would be one object, which hides a comparison by `==`.
            Self::Java => {
                return format!("solution({}, \"{}\".split(\" \"))", chain.players, chain.texts().join(" "));
            }
            Self::Cpp => ("{", "}"),
        };
        format!("solution({}, {open}\"{}\"{close})", chain.players, chain.texts().join("\", \""))
    }
}
