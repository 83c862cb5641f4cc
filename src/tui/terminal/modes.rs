//! Taking the terminal over, and giving it back on every way out.

use std::io;

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};

pub fn set() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    // GNU screen has no alternate screen unless it is told to, and the shell's text would show through.
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All))?;
    // An old Windows console has no bracketed paste, and plays well without.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Asks for clicks and the wheel only, since reports of motion would wake the program.
pub fn report_mouse(is_wanted: bool) {
    // Windows has one switch for all of the mouse, and no escape code does its work.
    let _ = match (cfg!(windows), is_wanted) {
        (true, true) => execute!(io::stdout(), EnableMouseCapture),
        (true, false) => execute!(io::stdout(), DisableMouseCapture),
        (false, true) => execute!(io::stdout(), Print("\x1b[?1000h\x1b[?1006h")),
        (false, false) => execute!(io::stdout(), Print("\x1b[?1006l\x1b[?1000l")),
    };
}

/// Restores the terminal. Each step is tried even if the last failed, since the terminal may be dead.
pub fn restore() {
    report_mouse(false);
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    let _ = execute!(
        io::stdout(),
        Clear(ClearType::All),
        cursor::MoveTo(0, 0),
        LeaveAlternateScreen,
        cursor::Show
    );
    let _ = terminal::disable_raw_mode();
}

/// Puts the terminal into raw mode. From here on, a panic on any thread ends the program, with its message
/// where it can be read.
pub fn take_over() -> io::Result<()> {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
        std::process::exit(101);
    }));
    set()
}
