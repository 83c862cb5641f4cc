//! A path as it arrives in the form, where no shell has read it: typed, or dragged into the terminal.

use std::path::PathBuf;

use crate::game::typed::unquoted;

fn expanded(path: &str) -> PathBuf {
    let in_home = || Some(etcetera::home_dir().ok()?.join(path.strip_prefix("~/")?));
    in_home().unwrap_or_else(|| path.into())
}

/// Takes the text as it is, unless only its reading as a shell word names a file.
/// A backslash may be a shell's escape, or Windows's separator.
pub fn typed_path(text: &str) -> PathBuf {
    // PowerShell puts its call operator, `&`, before a quoted path.
    let text = text.trim().trim_start_matches("& ");
    let as_typed = expanded(unquoted(text));
    match shlex::split(text).as_deref() {
        Some([word]) if !as_typed.exists() && expanded(word).exists() => expanded(word),
        _ => as_typed,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
    fn a_dragged_file_is_found() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("Ann's words (1).txt");
        std::fs::write(&path, "").unwrap();
        let folder = folder.path().display();
        for dragged in [
            format!(r"{folder}/Ann\'s\ words\ \(1\).txt "),
            format!(r"'{folder}/Ann'\''s words (1).txt'"),
            format!("& \"{folder}/Ann's words (1).txt\""),
        ] {
            assert_eq!(typed_path(&dragged), path, "{dragged}");
        }
        assert_eq!(typed_path(r"C:\lists\words.txt"), PathBuf::from(r"C:\lists\words.txt"));
    }
}
