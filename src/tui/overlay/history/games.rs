//! The list of saved games, which typing narrows to some players or some game.

use jiff::tz::TimeZone;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::HistoryCommand;
use crate::catalog::GameName;
use crate::game::Roster;
use crate::game::tournament::Format;
use crate::stats::{Summary, date};
use crate::store::SavedTournament;
use crate::store::history::History;
use crate::text::{Say, Ui, history, names, sentence, tournament};
use crate::tui::command::Command;
use crate::tui::keys::Input;
use crate::tui::look::{Look, PLAIN, badge};
use crate::tui::overlay::page::{moved, note_rows};
use crate::tui::prompt::Prompt;
use crate::tui::widgets::{Cut, Pen, padded, window, wrap};

/// A row of the list, as an index into the history's games or its tournaments.
#[derive(Clone, Copy, PartialEq)]
enum Row {
    Game(usize),
    Tournament(usize),
}

pub struct Games {
    history: History,
    pub zone: TimeZone,
    filter: Prompt,
    /// Whether the filter has been edited, even if it is empty again.
    pub was_narrowed: bool,
    /// The rows that pass the filter, the newest first.
    shown: Vec<Row>,
    /// The chosen game, as an index into `shown`.
    place: usize,
    /// Whether the page is asking if the chosen game should be deleted.
    pub is_confirming: bool,
    pub refusal: Option<Box<dyn Say>>,
}

/// Whether each of these words begins a word of a player's name, the game's name or the tournament's format.
fn matches_filter(roster: &Roster, game: GameName, format: Option<Format>, words: &[String], ui: Ui) -> bool {
    if words.is_empty() {
        return true;
    }
    let players = roster.participants().iter().map(|player| names::in_records(player).say(ui));
    let names = players
        .chain([game.say(ui), game.to_string()])
        .chain(format.map(|format| format.say(ui)))
        .collect::<Vec<_>>()
        .join(" ")
        .to_lowercase();
    words.iter().all(|word| names.split([' ', '(']).any(|name| name.starts_with(word)))
}

/// Lists the rows that have all of these words. A tournament stands just above the latest of its games.
fn rows_with(history: &History, words: &[String], ui: Ui) -> Vec<Row> {
    let games = history
        .games
        .iter()
        .enumerate()
        .filter(|(_, game)| matches_filter(&game.roster, game.kind.game, None, words, ui));
    let mut rows: Vec<_> = games.map(|(place, game)| (game.started(), Row::Game(place))).collect();
    for (place, saved) in history.tournaments.iter().enumerate() {
        let tournament = &saved.plan.tournament;
        if matches_filter(&tournament.entrants, saved.plan.setup.name(), Some(tournament.format), words, ui) {
            let last_id = tournament.matches.iter().filter_map(|played| played.game.as_ref()).max();
            let last_played = history
                .games
                .iter()
                .find(|game| Some(&game.id) == last_id)
                .map_or(saved.started, Summary::started);
            rows.insert(
                rows.partition_point(|(started, _)| *started > last_played),
                (last_played, Row::Tournament(place)),
            );
        }
    }
    rows.into_iter().map(|(_, row)| row).collect()
}

impl Games {
    pub fn new(history: History, zone: TimeZone) -> Self {
        let shown = rows_with(&history, &[], Ui::default());
        Self {
            history,
            zone,
            filter: Prompt::default(),
            was_narrowed: false,
            shown,
            place: 0,
            is_confirming: false,
            refusal: None,
        }
    }

    pub fn all(&self) -> &[Summary] {
        &self.history.games
    }

    pub fn chosen(&self) -> Option<&Summary> {
        if let Row::Game(place) = *self.shown.get(self.place)? { self.all().get(place) } else { None }
    }

    pub fn chosen_tournament(&self) -> Option<&SavedTournament> {
        if let Row::Tournament(place) = *self.shown.get(self.place)? {
            self.history.tournaments.get(place)
        } else {
            None
        }
    }

    fn date_of(&self, saved: &SavedTournament) -> String {
        date(saved.started, &self.zone)
    }

    pub fn remove_chosen(&mut self) {
        let removed = self.shown.remove(self.place);
        match removed {
            Row::Game(place) => drop(self.history.games.remove(place)),
            Row::Tournament(place) => drop(self.history.tournaments.remove(place)),
        }
        for row in &mut self.shown {
            if let (Row::Game(place), Row::Game(gone)) | (Row::Tournament(place), Row::Tournament(gone)) =
                (row, removed)
            {
                *place -= usize::from(*place > gone);
            }
        }
        self.place = self.place.min(self.shown.len().saturating_sub(1));
    }

    pub fn edit(&mut self, input: &Input, ui: Ui) {
        self.refusal = None;
        match input {
            _ if std::mem::take(&mut self.is_confirming) => {}
            Input::Type(_) | Input::Paste(_) | Input::Backspace | Input::Ctrl('u' | 'w') => {
                self.filter.edit(input);
                self.was_narrowed = true;
                let words: Vec<String> =
                    self.filter.text().split_whitespace().map(str::to_lowercase).collect();
                self.shown = rows_with(&self.history, &words, ui);
                self.place = 0;
            }
            _ => self.place = moved(self.place, self.shown.len(), input),
        }
    }

    fn footnote(&self, look: Look) -> Span<'static> {
        match self.chosen_tournament() {
            Some(saved) if self.is_confirming => {
                return Span::styled(
                    look.say(tournament::confirm_deletion(&self.date_of(saved))),
                    look.bad(),
                );
            }
            Some(saved) if self.refusal.is_none() && self.history.unreadable.is_empty() => {
                return Span::styled(
                    format!("{} · {}", look.say(&saved.plan.tournament.entrants), saved.id),
                    look.faint(),
                );
            }
            _ => {}
        }
        let warning = match (self.chosen(), &self.refusal, self.history.unreadable.as_slice()) {
            (Some(game), ..) if self.is_confirming => {
                look.say(history::confirm_deletion(&game.date(&self.zone)))
            }
            (_, Some(refusal), _) => look.say(sentence(refusal)),
            (_, _, [only]) => look.say(sentence(only)),
            (_, _, [first, others @ ..]) => {
                format!("{} {}", look.say(sentence(first)), look.say(history::more_unreadable(others.len())))
            }
            (Some(game), ..) => {
                let about = [look.say(&game.roster), look.say(history::moves(game.moves)), game.id.clone()];
                return Span::styled(about.join(" · "), look.faint());
            }
            _ => String::new(),
        };
        Span::styled(warning, look.bad())
    }

    fn line(&self, place: usize, width: u16, look: Look) -> Line<'static> {
        let (date, game, players, result, style) = match self.shown[place] {
            Row::Game(at) => {
                let game = &self.all()[at];
                (
                    game.date(&self.zone),
                    game.kind.game,
                    &game.roster,
                    history::result(&game.outcome, &game.roster, look.ui),
                    PLAIN,
                )
            }
            Row::Tournament(at) => {
                let saved = &self.history.tournaments[at];
                let played = &saved.plan.tournament;
                let result = format!(
                    "{}, {}",
                    look.say(played.format),
                    tournament::progress(played, played.due().len(), look.ui)
                );
                (self.date_of(saved), saved.plan.setup.name(), &played.entrants, result, look.key())
            }
        };
        let name = padded(&look.say(game), if width < 100 { 11 } else { 17 });
        let text = if width < 60 {
            format!("{} {name} {result}", date.get(5..10).unwrap_or_default())
        } else {
            let players = padded(&look.say(players), width.saturating_sub(30) * 9 / 20);
            format!("{date}  {name} {players} {result}")
        };
        Line::styled(padded(&text, width), if place == self.place { badge(style) } else { style })
    }

    pub fn draw(&self, pen: &mut Pen, area: Rect) {
        let look = pen.look;
        let title =
            match (self.shown.iter().filter(|row| matches!(row, Row::Game(_))).count(), self.all().len()) {
                (shown, all) if shown < all => look.say(history::narrowed_title(shown, all)),
                (_, all) => look.say(history::games_title(all)),
            };
        let mut inside = pen.popup(area, area.width, area.height, &title);
        let footnote = wrap(self.footnote(look), inside.width);
        pen.lines(inside.cut_bottom(footnote.len().min(4) as u16), footnote);
        if self.all().is_empty() && self.history.tournaments.is_empty() {
            return pen.line(inside, history::NONE_SAVED.get(look.ui));
        }
        self.filter.draw(pen, inside.cut_top(1), "> ".into(), history::NARROW_PROMPT.get(look.ui));
        if self.shown.is_empty() {
            return pen.line(inside, history::NONE_MATCH.get(look.ui));
        }
        let rows = window(self.shown.len(), inside.height.into(), self.place);
        // A click must not confirm a deletion.
        let on_second_click = if self.is_confirming { None } else { HistoryCommand::Replay.key() };
        note_rows(pen, inside, rows.clone(), self.place, on_second_click);
        pen.lines(inside, rows.map(|place| self.line(place, inside.width, look)));
    }
}
