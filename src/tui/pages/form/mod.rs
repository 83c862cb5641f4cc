//! The new-game form, in two steps: the names, and the options. Enter starts from either.

mod names;
mod options;
mod word_list;

use ratatui::layout::Rect;
use ratatui::text::Span;

use self::FormCommand::{AddOtherwise, ToOptions};
use self::names::Names;
use self::options::Options;
use self::word_list::NamedList;
use crate::catalog::{Key, OptionError, Plan, Request, Setup, Tab, Value, Way};
use crate::game::tournament::Tournament;
use crate::game::{Level, Seat, Skill};
use crate::store::ListOptions;
use crate::text::commands::CHANGE;
use crate::text::form;
use crate::tui::app_command::AppCommand;
use crate::tui::command::{Command, Controls, Offer, commands};
use crate::tui::context::{Action, Context};
use crate::tui::keys::Input;
use crate::tui::look::Look;
use crate::tui::pages::Page;
use crate::tui::prompt::Prompt;
use crate::tui::widgets::{Cut, Pen};
use crate::words::Source;

const WIDTH: u16 = 72;
const HEIGHT: u16 = 19;
const PREVIEW_WIDTH: u16 = 78;
const PREVIEW_HEIGHT: u16 = 30;

commands! {
    pub enum FormCommand {
        StartGame: Key(Enter), START_GAME, Harmless;
        AddName: Key(Enter), ADD_NAME, Harmless;
        RemoveName: Key(Delete), REMOVE_NAME, Harmless;
        RemoveNames: Key(Ctrl('u')), REMOVE_NAMES, Harmless;
        MoveUp: Key(Left), MOVE_SEAT, Harmless;
        MoveDown: Key(Right), MOVE_SEAT, Harmless;
        NextRecent: Key(Right), RECENT_NAME, Harmless;
        ToNames: Key(Tab), TO_NAMES, Harmless;
        OtherFormat: Key(Ctrl('t')), OTHER_FORMAT, Harmless;
        AddOtherwise: Key(Ctrl('o')), ADD_OTHERWISE, Harmless;
        ToOptions: Key(Tab), TO_OPTIONS, Harmless;
    }
}

#[derive(PartialEq)]
enum Step {
    Names,
    Options,
}

pub struct Form {
    request: Request,
    step: Step,
    /// The option that the second step opens on.
    main_option: Option<Key>,
    names: Names,
    options: Options,
}

impl Form {
    fn new(last: &Setup, cx: &Context) -> Self {
        let request = Request::after(last);
        Self {
            names: Names::new(request.people.as_ref(), cx),
            options: Options::default(),
            request,
            step: Step::Names,
            main_option: Way::of(last).main_option(),
        }
    }

    /// Opens with the last game's players and options. After a tournament, it has that tournament's format and options
    /// instead, and the entrants who are still there.
    pub fn after(last: &Setup, tournament: Option<&Plan>, cx: &Context) -> Self {
        let Some(plan) = tournament else { return Self::new(last, cx) };
        let entrants = plan.tournament.entrants.only(plan.tournament.present().map(Seat));
        let mut form = Self::new(&plan.setup, cx);
        form.names.seat_for(plan.tournament.format, &entrants);
        form
    }

    /// Goes to the preview of this word list.
    pub fn preview(&mut self, path: String, options: ListOptions, cx: &Context) {
        self.options.list = NamedList::new(path, options, cx);
        self.show_option(Some(Key::List), cx.look);
    }

    /// Checks the request, for one game or for the tournament that was chosen.
    fn resolve(&self, cx: &Context) -> Result<(Setup, Option<Tournament>), OptionError> {
        let (request, tournament) = match self.names.tournament() {
            Some((format, entrants)) => {
                let (request, tournament) = self.request.for_tournament(format, entrants)?;
                (request, Some(tournament))
            }
            None => (self.request.clone(), None),
        };
        Ok((cx.deal(&request.resolve(cx.fresh_seed())?)?, tournament))
    }

    /// Returns the line under which this step's refusals are shown.
    fn prompt(&self) -> &Prompt {
        if self.step == Step::Options { &self.options.line } else { &self.names.line }
    }

    fn show_option(&mut self, key: Option<Key>, look: Look) {
        self.step = Step::Options;
        // Some options apply only to so many players.
        self.request.people = self.names.roster();
        self.options.go_to(key, &self.request, look);
    }

    /// Returns the request to start the game, or else goes to whatever is wrong and returns `None`.
    fn start(&mut self, cx: &Context) -> Option<Action> {
        if !self.options.settle(&mut self.request, cx) {
            return None;
        }
        let mut list_words = None;
        // Where a file is named, it takes the place of the list last played with.
        if !self.options.list.path.is_empty() && self.request.is_relevant(Key::List) {
            let is_in_view = self.step == Step::Options && self.options.shows_preview(&self.request);
            let Some(list) = self.options.list.for_start(is_in_view, cx) else {
                self.show_option(Some(Key::List), cx.look);
                return None;
            };
            self.request.set(Key::List, Value::List(cx.store.import_list(list)));
            list_words = Some(list.reading.report.words);
        }
        self.request.people = self.names.roster();
        // Whoever comes alone to a theme is most likely a child, and needs somebody to play.
        if matches!(self.request.value(Key::Words), Some(Value::Source(Source::Theme(_))))
            && self.request.resolve(0) == Err(OptionError::NoOpponent)
        {
            self.request.set(Key::Computer, Value::Skill(Skill::Named(Level::Easy)));
        }
        let error = match self.resolve(cx) {
            Ok((setup, tournament)) => {
                return Some(Action::Start { setup: setup.into(), tournament, list_words });
            }
            Err(error) => error,
        };
        // The refusal is shown where it can be mended.
        match error {
            OptionError::Players(_) | OptionError::NoOpponent => self.step = Step::Names,
            // The form has not asked for the file yet, so it asks without showing an error.
            OptionError::NoList if self.step == Step::Names => {
                self.show_option(Some(Key::List), cx.look);
                return None;
            }
            _ => self.show_option(error.key(), cx.look),
        }
        let line = if self.step == Step::Options { &mut self.options.line } else { &mut self.names.line };
        line.hand_back(error);
        None
    }

    fn explanation(&self, look: Look) -> String {
        match (&self.step, self.names.spaced_names()) {
            (Step::Options, _) => look.say(self.options.explanation(&self.request)),
            (_, Some((count, true))) => look.say(form::seats_several(count, AddOtherwise.key_name())),
            (_, Some((count, false))) => look.say(form::seats_one(count, AddOtherwise.key_name())),
            (_, None) => look.say(form::chosen_options(&self.request, ToOptions.key_name())),
        }
    }
}

impl Page for Form {
    fn opener(&self) -> AppCommand {
        AppCommand::NewGame
    }

    fn draw(&self, pen: &mut Pen, area: Rect) {
        let look = pen.look;
        let game = if self.request.game.tab() == Tab::Words { form::NEW_WORDS } else { form::NEW_DARTS };
        let step = if self.step == Step::Names { form::NAMES_STEP } else { form::OPTIONS_STEP };
        let is_large = self.step == Step::Options && self.options.shows_preview(&self.request);
        let (width, height) = if is_large { (PREVIEW_WIDTH, PREVIEW_HEIGHT) } else { (WIDTH, HEIGHT) };
        let mut inside =
            pen.popup(area, width, height, &format!("{} · {}", game.get(look.ui), step.get(look.ui)));
        inside.cut_top((inside.height > 12).into());
        if self.prompt().has_notice() {
            pen.text_at_bottom(&mut inside, self.prompt().notice(look));
        } else {
            pen.text_at_bottom(&mut inside, Span::styled(self.explanation(look), look.faint()));
        }
        match &self.step {
            Step::Names => self.names.draw(pen, inside),
            Step::Options => self.options.draw(pen, inside, &self.request),
        }
    }

    fn update(&mut self) -> bool {
        self.options.list.update() | self.names.update()
    }
}

impl Controls for Form {
    type Command = FormCommand;

    fn offers(&self, _: &Context) -> Vec<Offer<FormCommand>> {
        use FormCommand::*;
        match self.step {
            Step::Names => {
                let enter = if self.names.line.is_blank() { StartGame.prominent() } else { AddName.hinted() };
                [enter, ToOptions.prominent()].into_iter().chain(self.names.offers()).collect()
            }
            Step::Options => {
                let change = self.options.can_step(&self.request).then(|| Offer::hint("←→", CHANGE));
                let others = [Offer::arrows_choose(), ToNames.prominent()];
                [StartGame.prominent()].into_iter().chain(change).chain(others).collect()
            }
        }
    }

    fn run(&mut self, command: FormCommand, cx: &mut Context) -> Option<Action> {
        use FormCommand::*;
        match command {
            StartGame => return self.start(cx),
            AddName | AddOtherwise => drop(self.names.add_typed(command == AddOtherwise)),
            RemoveName => self.names.remove_chosen(),
            RemoveNames => self.names.remove_all(),
            MoveUp => self.names.move_chosen(-1),
            MoveDown => self.names.move_chosen(1),
            OtherFormat => self.names.choose_next_format(),
            NextRecent => self.names.offer_next_recent(),
            ToOptions if self.names.add_typed(false) => self.show_option(self.main_option, cx.look),
            ToNames if self.options.settle(&mut self.request, cx) => self.step = Step::Names,
            // What was typed could not be read, so the step stays and says why.
            ToOptions | ToNames => {}
        }
        None
    }

    fn has_draft(&self) -> bool {
        self.prompt().has_draft()
    }

    fn edit(&mut self, input: &Input, cx: &mut Context) {
        match &mut self.step {
            Step::Names => self.names.edit(input),
            Step::Options => self.options.edit(input, &mut self.request, cx),
        }
    }
}
