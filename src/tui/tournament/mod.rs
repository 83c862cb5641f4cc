//! A tournament's screen. It holds the open match's own screen, and shows the table between matches.

mod dialog;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use self::dialog::Dialog;
use crate::catalog::{AnyLog, Key, Plan, Value};
use crate::darts::matches;
use crate::darts::matches::bare_score::{is_bare_score, rulings_for};
use crate::game::tournament::{Format, Pair, Played, Tournament};
use crate::store::{OpenTournament, Problem, SaveFile, Unreadable};
use crate::text::commands::Wording;
use crate::text::{Phrase, Say, Ui, app, sentence, throwing, tournament as text};
use crate::tui::command::{
    AnyControls, Command, Effect, Listing, Offer, commands, listed_as, listings, with_key,
};
use crate::tui::context::{Action, Context};
use crate::tui::keys::Input;
use crate::tui::line::{self, Entered, PlaysLines, Question};
use crate::tui::playing::OpenGame;
use crate::tui::prompt::{Prompt, Refusal};
use crate::tui::screen::Screen;
use crate::tui::screens;
use crate::tui::widgets::Pen;

commands! {
    pub enum TournamentCommand {
        PlayNext: Key(Enter), PLAY_NEXT, Plays;
        ShowTable: MenuOnly, SHOW_TABLE_NOW, Harmless;
        BackToMatch: Key(Esc), BACK_TO_MATCH, Harmless;
        OtherMatch: MenuOnly, OTHER_MATCH, Harmless;
        ShowResults: Key(Right), SHOW_RESULTS, Harmless;
        ShowStandings: Key(Right), SHOW_STANDINGS, Harmless;
        BareScore: MenuOnly, BARE_SCORE, Harmless;
        End: MenuOnly, END_TOURNAMENT, Harmless;
        PlayOn: MenuOnly, TOURNAMENT_GOES_ON, Harmless;
        Arrival: MenuOnly, ARRIVAL, Harmless;
        Departure: MenuOnly, DEPARTURE, Harmless;
        Reopen: MenuOnly, REOPEN, Harmless;
        Answer: Key(Enter), ANSWER, Harmless;
        GoAhead: Key(Enter), GO_AHEAD, Plays;
        Cancel: Key(Esc), CANCEL, Harmless;
    }
}

pub struct TournamentScreen {
    plan: Plan,
    file: SaveFile,
    /// Whether the table is shown in place of the open match.
    is_at_table: bool,
    /// Whether a league's grid of results stands in the table's place.
    shows_results: bool,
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
            shows_results: false,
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
            screen.prompt.add_message(sentence(lost));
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
            screen.prompt.add_message(text::CARRYING_ON);
        } else {
            screen.game.prompt_mut().show_message(text::CARRYING_ON);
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

    /// Returns the settings of a game at the board. Only such a game can be entered as a bare score.
    fn match_settings(&self) -> Option<&matches::Settings> {
        self.plan.setup.settings_of()
    }

    /// Saves a match from another board as a game whose legs are all given. The match that was called stays first.
    fn enter_bare_score(&mut self, pair: Pair, score: &str, cx: &mut Context) -> Result<(), Refusal> {
        let (Some(settings), Some(&called)) = (self.match_settings(), self.due.first()) else {
            return Ok(());
        };
        rulings_for(score, settings).ok_or(text::no_final_score(settings.legs))?;
        self.play(pair, cx)?;
        let outcome = if self.game.open_game().standing().0 > 0 {
            Err(text::IS_UNDER_WAY.into())
        } else {
            self.game.play_line(&Entered { text: score.to_owned(), is_retry: false }, cx)
        };
        self.follow_match();
        let played = self.tournament().open.map(|number| &self.tournament().matches[number]);
        let result = played.map(|played| text::result(self.tournament(), played, cx.look.ui));
        if self.due.contains(&called) {
            self.play(called, cx)?;
        }
        self.show_table();
        outcome?;
        self.prompt.show_message(text::entered(result.unwrap_or_default(), score.trim().to_owned()));
        Ok(())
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

    /// Where darts are thrown on the screen, only a question's answer is typed.
    fn has_line(&self) -> bool {
        self.dialog.is_some() || !matches!(self.plan.setup.value(Key::Throw), Some(Value::Speed(_)))
    }

    fn offers(&self, cx: &Context) -> Vec<Offer<TournamentCommand>> {
        use TournamentCommand::*;
        // While something is typed, Esc clears that first.
        let is_blank = self.prompt.is_blank();
        if let Some(question) = &self.dialog {
            return match question.about {
                Dialog::List { .. } => vec![Answer.hinted(), Cancel.prominent(), Offer::arrows_choose()],
                _ if !is_blank => vec![Answer.hinted()],
                Dialog::Name | Dialog::Score(_) => vec![Answer.hinted(), Cancel.prominent()],
                Dialog::Confirm { .. } => vec![GoAhead.prominent(), Cancel.prominent()],
            };
        }
        let (tournament, is_at_table) = (self.tournament(), self.is_at_table);
        let has_result_behind = self.game.open_game().outcome().is_some();
        let has_results = tournament.counting().next().is_some();
        let applying = [
            (is_at_table && !self.due.is_empty(), PlayNext.prominent()),
            (is_at_table && !self.has_line(), PlayNext.also_on(Input::Type(' '))),
            (is_at_table && has_result_behind && is_blank, BackToMatch.prominent()),
            (
                is_at_table
                    && is_blank
                    && tournament.format == Format::League
                    && !view::shows_both(tournament, cx.area),
                if self.shows_results { ShowStandings } else { ShowResults }.prominent(),
            ),
            (!self.due.is_empty() && self.match_settings().is_some(), BareScore.listed()),
            (
                tournament.format == Format::WinnerStays && tournament.has_move(),
                if tournament.is_ended { PlayOn } else { End }.listed(),
            ),
            (!is_at_table && !has_result_behind, ShowTable.listed()),
            (self.due.len() > 1, OtherMatch.listed()),
            (tournament.takes_latecomers() || !tournament.left.is_empty(), Arrival.listed()),
            (!self.due.is_empty(), Departure.listed()),
            (has_results, Reopen.listed()),
            (has_results && is_at_table, Reopen.also_on(Input::Ctrl('z'))),
        ];
        applying.into_iter().filter(|(applies, _)| *applies).map(|(_, offer)| offer).collect()
    }

    /// Takes up what the match has asked for, and returns any action that is the app's.
    fn follow_up(&mut self, mut action: Option<Action>) -> Option<Action> {
        // A match's moves do not change the tournament's file, so they would not notice that it has gone. The check
        // waits while a line is typed, since the next key would wipe its news.
        if !self.is_typing() {
            self.file.repair_if_disturbed();
        }
        if action.take_if(|action| matches!(action, Action::ShowTable)).is_some() {
            self.show_table();
        }
        action
    }

    fn run(&mut self, command: TournamentCommand, cx: &mut Context) {
        use TournamentCommand::*;
        match command {
            PlayNext => line::play_with(self, cx, |screen, _, cx| screen.play_next(cx)),
            ShowTable => self.show_table(),
            BackToMatch => self.show_match(),
            OtherMatch => self.ask(self.choice_of_match(), cx),
            ShowResults | ShowStandings => self.shows_results = command == ShowResults,
            BareScore => self.ask(self.choice_of_played(), cx),
            End | PlayOn => {
                self.plan.tournament.is_ended = command == End;
                self.show_table();
            }
            Arrival => self.ask(Dialog::Name, cx),
            Departure => self.ask(self.choice_of_leaver(), cx),
            Reopen => self.ask(self.choice_of_result(), cx),
            Answer => {}
            GoAhead => self.go_ahead(cx),
            Cancel => self.close_dialog(),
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

impl PlaysLines for TournamentScreen {
    fn prompt_mut(&mut self) -> &mut Prompt {
        if self.is_at_table { &mut self.prompt } else { self.game.prompt_mut() }
    }

    /// The table names who plays now, so a line that is typed there opens their match.
    fn play_line(&mut self, line: &Entered, cx: &mut Context) -> Result<(), Refusal> {
        if self.dialog.is_some() {
            return self.answer(&line.text, cx);
        }
        if let (Some(&called), Some(_)) = (self.due.first(), self.match_settings())
            && is_bare_score(&line.text)
        {
            return self.enter_bare_score(called, &line.text, cx);
        }
        self.play_next(cx)?;
        // The table shows neither whose turn it is in a begun match, nor the prizes of a points game.
        if line.is_retry || self.game.open_game().is_under_way() || self.plan.setup.deal().is_some() {
            return Err(app::LINE_WAITS.into());
        }
        self.game.update(cx, true);
        self.game.prompt_mut().set(&line.text);
        self.game.press(&Input::Enter, cx);
        Ok(())
    }
}

/// The screen has the match's commands beside its own, so it cannot have the one enum that `Controls` asks for.
impl AnyControls for TournamentScreen {
    fn listings(&self, cx: &Context) -> Vec<Listing> {
        let of_match = if self.is_at_table { Vec::new() } else { self.game.listings(cx) };
        [of_match, listings(self.offers(cx))].concat()
    }

    fn press(&mut self, input: &Input, cx: &mut Context) -> Option<Action> {
        if !self.is_at_table {
            let action = self.game.press(input, cx);
            return self.follow_up(action);
        } else if line::enter(self, input, cx) {
            return None;
        }
        match with_key(self.offers(cx), input) {
            Some(offer) if offer.listing.effect == Effect::Plays && !cx.keys.may_play() => {}
            Some(Offer { command: Some(command), .. }) => self.run(command, cx),
            _ if self.has_line() => self.edit(input),
            _ if input.is_typing() => self.prompt.show_message(throwing::NOT_TYPED),
            _ => {}
        }
        None
    }

    fn run_listed(&mut self, wording: Wording, cx: &mut Context) -> Option<Action> {
        if let Some(command) = listed_as(self.offers(cx), wording) {
            self.run(command, cx);
            return None;
        }
        let action = if self.is_at_table { None } else { self.game.run_listed(wording, cx) };
        self.follow_up(action)
    }

    fn is_typing(&self) -> bool {
        if self.is_at_table { self.prompt.has_draft() } else { self.game.is_typing() }
    }
}
