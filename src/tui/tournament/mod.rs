//! A tournament's screen. It holds the open match's own screen, and shows the table between matches.

mod bracket_view;
mod command;
mod controls;
mod dialog;
mod standings_view;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;

use self::dialog::Dialog;
use super::context::Context;
use super::line::Question;
use super::look::{Look, PLAIN};
use super::playing::OpenGame;
use super::prompt::{Prompt, Refusal};
use super::screen::Screen;
use super::screens;
use super::widgets::Pen;
use crate::catalog::{AnyLog, Plan};
use crate::game::Seat;
use crate::game::tournament::{Entrant, Pair, Played, Tournament};
use crate::store::{OpenTournament, Problem, SaveFile, Unreadable};
use crate::text::{Phrase, Say, Ui, sentence, tournament as text};

pub struct TournamentScreen {
    plan: Plan,
    file: SaveFile,
    /// Whether the table is shown in place of the open match.
    is_at_table: bool,
    /// The matches that could be played now. They are worked out once for each change, and not for each frame.
    due: Vec<Pair>,
    /// The open match. Where there is none, a game that is never saved stands in.
    game: Box<dyn Screen>,
    /// The table's line.
    prompt: Prompt,
    dialog: Option<Question<Dialog>>,
}

fn stand_in(plan: &Plan, cx: &Context) -> Box<dyn Screen> {
    screens::open(plan.setup.clone(), AnyLog::new(&plan.setup), None, cx)
}

impl TournamentScreen {
    fn new(plan: Plan, file: SaveFile, cx: &Context) -> Self {
        Self {
            is_at_table: true,
            due: plan.tournament.due(),
            game: stand_in(&plan, cx),
            prompt: Prompt::default(),
            dialog: None,
            plan,
            file,
        }
    }

    /// Begins a tournament, and opens its first match.
    pub fn start(plan: Plan, cx: &Context) -> Self {
        let file = cx.store.new_file(plan.setup.clone());
        let mut screen = Self::new(plan, file, cx);
        let opened = screen.play_next(cx);
        screen.report(opened);
        screen
    }

    /// Opens a saved tournament where it stood.
    pub fn resume(OpenTournament { saved, lost, file, .. }: OpenTournament, cx: &Context) -> Self {
        let mut screen = Self::new(saved.plan, file, cx);
        let open = screen.plan.tournament.open.filter(|_| lost.is_empty());
        let opened = open.map_or(Ok(()), |number| screen.open_match(number, cx));
        if saved.is_at_table || screen.is_at_table {
            screen.show_table();
        }
        screen.report(opened);
        for lost in lost {
            screen.prompt.add(sentence(lost));
        }
        screen
    }

    /// Opens the unfinished tournament that was found for the plan that is `asked` for, and says so.
    pub fn found(open: OpenTournament, asked: Box<Plan>, cx: &Context) -> Self {
        let is_stale = open.is_stale;
        let mut screen = Self::resume(open, cx);
        if is_stale {
            screen.ask(Dialog::carry_on_or_start(asked), cx);
        } else if screen.is_at_table {
            screen.prompt.add(text::CARRYING_ON);
        } else {
            screen.game.prompt_mut().tell(text::CARRYING_ON);
        }
        screen
    }

    fn tournament(&self) -> &Tournament {
        &self.plan.tournament
    }

    /// Works out what is due after a change, and saves the change.
    fn note_change(&mut self) {
        self.due = self.tournament().due();
        self.file.save_tournament(&self.plan, self.is_at_table);
    }

    /// The line follows the players from a match to the table.
    fn show_table(&mut self) {
        if !std::mem::replace(&mut self.is_at_table, true) {
            self.prompt = self.game.prompt_mut().take_line();
        }
        self.note_change();
    }

    /// The line follows the players from the table to the match.
    fn show_match(&mut self) {
        if std::mem::replace(&mut self.is_at_table, false) {
            let line = std::mem::take(&mut self.prompt).take_line();
            if !line.is_blank() {
                *self.game.prompt_mut() = line;
            }
        }
        self.note_change();
    }

    fn play_next(&mut self, cx: &Context) -> Result<(), Refusal> {
        let pair = *self.due.first().ok_or(text::IS_OVER)?;
        self.play(pair, cx)
    }

    fn play(&mut self, pair: Pair, cx: &Context) -> Result<(), Refusal> {
        let number = self.plan.tournament.begin(pair);
        self.open_match(number, cx)
    }

    /// Goes from the table to a match: its saved game if that can be read, and else a new one.
    fn open_match(&mut self, number: usize, cx: &Context) -> Result<(), Refusal> {
        let played = self.tournament().matches[number].clone();
        let is_open_already = played.game.is_some() && self.game_id() == played.game.as_deref();
        self.plan.tournament.open = Some(number);
        if !is_open_already {
            // The match before must not be taken for this one, if this one cannot be opened.
            self.game = stand_in(&self.plan, cx);
            self.game = self.screen_for(played.pair, played.game.as_deref(), cx)?;
            self.game.open_game_mut().make_match();
        }
        self.show_match();
        Ok(())
    }

    /// Shows why something failed that no line asked for.
    fn report(&mut self, outcome: Result<(), Refusal>) {
        if let Err(refusal) = outcome {
            self.prompt.refuse(refusal);
        }
    }

    fn screen_for(&self, pair: Pair, game: Option<&str>, cx: &Context) -> Result<Box<dyn Screen>, Refusal> {
        match game.map(|id| cx.store.resume(id)) {
            Some(Ok(Some((log, file)))) => return Ok(screens::resumed(log, file, cx)),
            Some(Err(busy @ Unreadable { problem: Problem::Busy, .. })) => return Err(busy.into()),
            _ => {}
        }
        let plan = &self.plan;
        // A points game keeps the tournament's language, whatever the interface's is by now.
        let lang = plan.setup.deal().map_or(cx.look.ui.into(), |deal| deal.lang);
        let setup = plan
            .setup_for(pair, cx.fresh_seed())
            .and_then(|setup| cx.store.deal(&setup, lang, cx.fresh_seed()));
        Ok(screens::new_game(setup?, None, cx))
    }

    fn game_id(&self) -> Option<&str> {
        self.game.open_game().file().and_then(SaveFile::id)
    }

    /// Takes the open match's id and result into the tournament.
    fn follow_match(&mut self) {
        let Some(number) = self.tournament().open.filter(|_| self.game.open_game().file().is_some()) else {
            return;
        };
        let (id, result) =
            (self.game_id().map(String::from), self.game.open_game().outcome().and_then(Played::of));
        let played = &mut self.plan.tournament.matches[number];
        let has_new_id = id.is_some() && played.game != id;
        if has_new_id || played.played != result {
            played.game = id.or(played.game.take());
            played.played = result;
            self.note_change();
        }
    }
}

impl Screen for TournamentScreen {
    fn open_game(&self) -> &dyn OpenGame {
        self.game.open_game()
    }

    fn open_game_mut(&mut self) -> &mut dyn OpenGame {
        self.game.open_game_mut()
    }

    fn tournament(&self) -> Option<&Plan> {
        Some(&self.plan)
    }

    fn tournament_id(&self) -> Option<&str> {
        self.file.id()
    }

    fn files(&mut self) -> Vec<&mut SaveFile> {
        self.game.files().into_iter().chain([&mut self.file]).collect()
    }

    fn update(&mut self, cx: &mut Context, is_watched: bool) -> bool {
        let has_changed = self.game.update(cx, is_watched && !self.is_at_table);
        self.follow_match();
        has_changed
    }

    fn interrupt(&mut self, cx: &Context) {
        self.game.interrupt(cx);
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        if self.is_at_table { None } else { self.game.deadline(now) }
    }

    fn draw(&self, pen: &mut Pen, area: Rect, cx: &Context) {
        if self.is_at_table { view::draw(self, pen, area) } else { self.game.draw(pen, area, cx) }
    }

    fn status(&self, ui: Ui) -> String {
        let format = self.tournament().format.say(ui);
        if self.is_at_table {
            format!(
                "{} · {format} · {}",
                self.plan.setup.name().say(ui),
                text::progress(self.tournament(), self.due.len(), ui)
            )
        } else {
            format!("{format} · {}", self.game.status(ui))
        }
    }

    fn help(&self) -> Vec<Phrase> {
        [vec![text::HELP], self.game.help()].concat()
    }
}

/// Returns the style of an entrant's name: that of their seat if they play now, and faint if they are out or gone.
fn name_style(entrant: Entrant, now: Option<Pair>, is_gone: bool, look: Look) -> Style {
    match now.and_then(|pair| pair.iter().position(|&player| player == entrant)) {
        Some(seat) => look.strong_player(Seat(seat)),
        None if is_gone => look.faint(),
        None => PLAIN,
    }
}
