//! What the app needs of a game's screen, beside its controls.

use std::time::Duration;

use ratatui::layout::Rect;

use super::command::AnyControls;
use super::context::Context;
use super::line::PlaysLines;
use super::playing::OpenGame;
use super::widgets::Pen;
use crate::catalog::Plan;
use crate::game::Roster;
use crate::store::SaveFile;
use crate::text::{Phrase, Ui};

pub trait Screen: AnyControls + PlaysLines {
    fn open_game(&self) -> &dyn OpenGame;

    fn open_game_mut(&mut self) -> &mut dyn OpenGame;

    /// Returns the tournament, if this is a tournament's screen.
    fn tournament(&self) -> Option<&Plan> {
        None
    }

    /// Returns the tournament's entrants, or else the game's players.
    fn players(&self) -> &Roster {
        self.tournament().map_or(self.open_game().setup().roster(), |plan| &plan.tournament.entrants)
    }

    /// Returns the tournament's id, which it has from its first move on.
    fn tournament_id(&self) -> Option<&str> {
        None
    }

    /// Returns the files that the screen keeps up to date.
    fn files(&mut self) -> Vec<&mut SaveFile> {
        Vec::from_iter(self.open_game_mut().file_mut())
    }

    /// Starts whatever a new game must find out before its first move.
    fn prepare_new_game(&mut self, _cx: &Context) {}

    /// Lets time pass and takes in background work. Returns whether the picture has changed. `is_watched` is false
    /// while the screen is covered or on the other tab.
    fn update(&mut self, cx: &mut Context, is_watched: bool) -> bool;

    /// Notes that the program has been stopped or asleep since `cx.now`. That time must cost nobody anything.
    fn interrupt(&mut self, cx: &Context);

    /// Returns when `update` next has something to do.
    fn deadline(&self, now: Duration) -> Option<Duration>;

    fn draw(&self, pen: &mut Pen, area: Rect, cx: &Context);

    /// Returns the header line, which gives the rules in force and how far the game is.
    fn status(&self, ui: Ui) -> String;

    /// Returns a line to leave on the terminal at quitting, where it is easy to copy.
    fn parting_line(&self, _ui: Ui) -> Option<String> {
        None
    }

    /// Returns the paragraphs that explain this game.
    fn help(&self) -> Vec<Phrase>;
}
