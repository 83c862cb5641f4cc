//! The list of saved games, which typing narrows to some players or some game.

use jiff::tz::TimeZone;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::HistoryCommand;
use crate::stats::Summary;
use crate::store::history::History;
use crate::text::{Say, Ui, history, names, sentence};
use crate::tui::command::Command;
use crate::tui::keys::Input;
use crate::tui::look::{Look, PLAIN, badge};
use crate::tui::overlay::page::{moved, note_rows};
use crate::tui::prompt::Prompt;
use crate::tui::widgets::{Cut, Pen, padded, window, wrap};

pub struct Games {
    history: History,
    pub zone: TimeZone,
    filter: Prompt,
    /// Whether the filter has been edited, even if it is empty again.
    pub was_narrowed: bool,
    /// The indices of the games that pass the filter.
    shown: Vec<usize>,
    /// The chosen game, as an index into `shown`.
    place: usize,
    /// Whether the page is asking if the chosen game should be deleted.
    pub is_confirming: bool,
    pub refusal: Option<Box<dyn Say>>,
}

/// Whether each of these words begins a word of a player's name or of the game's name.
fn matches_filter(game: &Summary, words: &[String], ui: Ui) -> bool {
    let players = game.roster.participants().iter().map(|player| names::in_records(player).say(ui));
    let game = game.contest.game;
    let names = players.chain([game.say(ui), game.to_string()]).collect::<Vec<_>>().join(" ").to_lowercase();
    words.iter().all(|word| names.split([' ', '(']).any(|name| name.starts_with(word)))
}

impl Games {
    pub fn new(history: History, zone: TimeZone) -> Self {
        let shown = (0..history.games.len()).collect();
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
        Some(&self.all()[*self.shown.get(self.place)?])
    }

    pub fn remove_chosen(&mut self) {
        self.history.games.remove(self.shown.remove(self.place));
        self.shown[self.place..].iter_mut().for_each(|later| *later -= 1);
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
                self.shown = (0..self.all().len())
                    .filter(|&place| matches_filter(&self.all()[place], &words, ui))
                    .collect();
                self.place = 0;
            }
            _ => self.place = moved(self.place, self.shown.len(), input),
        }
    }

    fn footnote(&self, look: Look) -> Span<'static> {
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
        let game = &self.all()[self.shown[place]];
        let date = game.date(&self.zone);
        let name = padded(&look.say(game.contest.game), if width < 100 { 11 } else { 17 });
        let result = history::result(&game.outcome, &game.roster, look.ui);
        let text = if width < 60 {
            format!("{} {name} {result}", date.get(5..10).unwrap_or_default())
        } else {
            let players = padded(&look.say(&game.roster), width.saturating_sub(30) * 9 / 20);
            format!("{date}  {name} {players} {result}")
        };
        Line::styled(padded(&text, width), if place == self.place { badge(PLAIN) } else { PLAIN })
    }

    pub fn draw(&self, pen: &mut Pen, area: Rect) {
        let look = pen.look;
        let title = match (self.shown.len(), self.all().len()) {
            (shown, all) if shown < all => look.say(history::narrowed_title(shown, all)),
            (_, all) => look.say(history::games_title(all)),
        };
        let mut inside = pen.popup(area, area.width, area.height, &title);
        let footnote = wrap(self.footnote(look), inside.width);
        pen.lines(inside.cut_bottom(footnote.len().min(4) as u16), footnote);
        if self.all().is_empty() {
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
