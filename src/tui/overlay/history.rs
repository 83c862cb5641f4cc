//! Saved games, to replay, carry on or delete, and each player's record.

use jiff::tz::TimeZone;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::page::{Overlay, Request, moved, note_rows};
use crate::stats::{Record, Summary, records};
use crate::store::history::History;
use crate::text::{Say, files, history, names, sentence};
use crate::tui::command::{Command, Offer, Presence};
use crate::tui::context::Context;
use crate::tui::keys::Input;
use crate::tui::task::Task;
use crate::tui::theme::{BOLD, PLAIN, Theme, badge};
use crate::tui::widgets::{Cut, Pen, padded, window, wrap};

const AVERAGES_SHOWN: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum View {
    Games,
    ConfirmingDeletion,
    Players,
}

pub struct HistoryPage {
    scan: Task<(History, TimeZone)>,
    records: Vec<Record>,
    view: View,
    place: usize,
    refusal: Option<Box<dyn Say>>,
}

impl HistoryPage {
    pub fn new(cx: &Context) -> Self {
        let store = cx.store.clone();
        let scan =
            Task::scan(&cx.workers, move |is_wanted| (store.history_while(is_wanted), TimeZone::system()));
        Self { scan, records: Vec::new(), view: View::Games, place: 0, refusal: None }
    }

    fn games(&self) -> &[Summary] {
        self.scan.answer().map_or(&[], |(history, _)| &history.games)
    }

    fn chosen(&self) -> Option<&Summary> {
        self.games().get(self.place).filter(|_| self.view != View::Players)
    }

    fn footnote(&self, history: &History, zone: &TimeZone, theme: Theme) -> Span<'static> {
        let warning = match (self.chosen(), &self.refusal, history.unreadable.as_slice()) {
            (Some(game), ..) if self.view == View::ConfirmingDeletion => {
                theme.say(history::confirm_deletion(&game.date(zone)))
            }
            (_, Some(refusal), _) => theme.say(sentence(refusal)),
            (_, _, [only]) => theme.say(sentence(only)),
            (_, _, [first, others @ ..]) => {
                format!(
                    "{} {}",
                    theme.say(sentence(first)),
                    theme.say(history::more_unreadable(others.len()))
                )
            }
            (Some(game), ..) => {
                let about = [theme.say(&game.roster), theme.say(history::moves(game.moves)), game.id.clone()];
                return Span::styled(about.join(" · "), theme.faint());
            }
            _ => String::new(),
        };
        Span::styled(warning, theme.bad())
    }

    fn game_lines(&self, zone: &TimeZone, area: Rect, theme: Theme) -> Vec<Line<'static>> {
        let lines = window(self.games().len(), area.height.into(), self.place).map(|place| {
            let game = &self.games()[place];
            let date = game.date(zone);
            let name = padded(&theme.say(game.game), 11);
            let result = history::result(&game.outcome, &game.roster, theme.ui);
            let text = if area.width < 60 {
                format!("{} {name} {result}", date.get(5..10).unwrap_or_default())
            } else {
                let players = padded(&theme.say(&game.roster), area.width.saturating_sub(30) * 9 / 20);
                format!("{date}  {name} {players} {result}")
            };
            Line::styled(padded(&text, area.width), if place == self.place { badge(PLAIN) } else { PLAIN })
        });
        lines.collect()
    }

    fn player_lines(&self, area: Rect, theme: Theme) -> Vec<Line<'static>> {
        let lines = self.records.iter().skip(self.place).take(area.height.into()).flat_map(|record| {
            let name = Span::styled(theme.say(names::in_records(&record.player)), BOLD);
            let counts = format!("  {}", history::counts(record, theme.ui));
            let scoring = record.figures.scoring;
            let averages = scoring.average().map(|average| {
                let overall = theme.say(history::overall_average(average, scoring.darts));
                format!("{} · {overall}", history::trend(record.latest_averages(AVERAGES_SHOWN)))
            });
            let details = [
                (history::BEST, history::bests(record, theme.ui)),
                (history::AVERAGES, averages.unwrap_or_default()),
            ];
            let details =
                details.into_iter().filter(|(_, text)| !text.is_empty()).map(move |(label, text)| {
                    Line::from(vec![
                        Span::styled(format!("  {} ", label.get(theme.ui)), theme.faint()),
                        text.into(),
                    ])
                });
            [Line::from(vec![name, counts.into()])].into_iter().chain(details)
        });
        lines.flat_map(|line| wrap(line, area.width)).collect()
    }
}

impl Overlay for HistoryPage {
    fn offers(&self) -> Vec<Offer> {
        use Command::*;
        match (self.view, self.chosen()) {
            (View::ConfirmingDeletion, _) => vec![ConfirmDeletion.prominent(), Cancel.prominent()],
            (View::Players, _) => vec![ListGames.prominent()],
            (View::Games, None) => vec![ListPlayers.prominent()],
            (View::Games, Some(game)) => {
                let is_finished = game.outcome.is_final();
                vec![
                    Replay.prominent(),
                    CarryOn.offer(if is_finished {
                        Presence::Refused(history::FINISHED)
                    } else {
                        Presence::Prominent
                    }),
                    ListPlayers.prominent(),
                    DeleteGame.prominent(),
                    DeleteGame.also_on(Input::Backspace),
                ]
            }
        }
    }

    fn run(&mut self, command: Command, cx: &Context) -> Option<Request> {
        self.refusal = None;
        self.view = match command {
            Command::ListPlayers => View::Players,
            Command::DeleteGame => View::ConfirmingDeletion,
            _ => View::Games,
        };
        if matches!(command, Command::ListPlayers | Command::ListGames) {
            self.place = 0;
        }
        let game = self.chosen()?;
        match command {
            Command::ConfirmDeletion => {
                return Some(Request::Delete(game.copies.iter().chain([&game.id]).cloned().collect()));
            }
            Command::CarryOn => return Some(Request::CarryOn(game.id.clone())),
            Command::Replay => match cx.store.load(&game.id) {
                Ok(Some(loaded)) => return Some(Request::Replay(Box::new(loaded.saved))),
                Ok(None) => self.refusal = Some(Box::new(files::GAME_GONE)),
                Err(unreadable) => self.refusal = Some(Box::new(unreadable)),
            },
            _ => {}
        }
        None
    }

    fn edit(&mut self, input: &Input, _: &Context) {
        self.refusal = None;
        match self.view {
            View::ConfirmingDeletion => self.view = View::Games,
            View::Games => self.place = moved(self.place, self.games().len(), input),
            View::Players => self.place = moved(self.place, self.records.len(), input),
        }
    }

    fn update(&mut self) -> bool {
        let has_come = self.scan.poll();
        if has_come {
            self.records = records(self.games().iter());
        }
        has_come
    }

    fn answer(&mut self, refusal: Option<Box<dyn Say>>) {
        if let (None, Task::Done((history, _))) = (&refusal, &mut self.scan) {
            history.games.remove(self.place);
            self.place = self.place.min(history.games.len().saturating_sub(1));
            self.records = records(history.games.iter());
        }
        self.refusal = refusal;
    }

    fn draw(&self, pen: &mut Pen, area: Rect) {
        let theme = pen.theme;
        let title = match self.view {
            View::Players => theme.say(history::PLAYERS_TITLE),
            _ => theme.say(history::games_title(self.games().len())),
        };
        let mut inside = pen.popup(area, area.width, area.height, &title);
        let Some((history, zone)) = self.scan.answer() else {
            return pen.line(inside, history::READING.get(theme.ui));
        };
        let footnote = wrap(self.footnote(history, zone, theme), inside.width);
        pen.lines(inside.cut_bottom(footnote.len().min(4) as u16), footnote);
        let (lines, if_none) = match self.view {
            View::Players => (self.player_lines(inside, theme), history::NONE_FINISHED),
            _ => (self.game_lines(zone, inside, theme), history::NONE_SAVED),
        };
        if self.view == View::Games {
            let games = window(self.games().len(), inside.height.into(), self.place);
            note_rows(pen, inside, games, self.place, Command::Replay.key());
        }
        if lines.is_empty() { pen.line(inside, if_none.get(theme.ui)) } else { pen.lines(inside, lines) }
    }
}
