//! Saved games, to replay, carry on or delete, and each player's record.

use jiff::tz::TimeZone;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Overlay, Request, moved};
use crate::game::text::counted;
use crate::store::history::{History, Summary};
use crate::store::records::{Record, records};
use crate::tui::context::Context;
use crate::tui::keys::{Action, Hint};
use crate::tui::prompt::sentence;
use crate::tui::task::Task;
use crate::tui::theme::{BOLD, PLAIN, Theme, badge};
use crate::tui::widgets::{Cut, Pen, padded, window, wrap};

const AVERAGES_SHOWN: usize = 6;

pub struct HistoryPage {
    scan: Task<(History, TimeZone)>,
    records: Vec<Record>,
    shows_players: bool,
    place: usize,
    is_confirming: bool,
    refusal: Option<String>,
}

impl HistoryPage {
    pub fn new(cx: &Context) -> Self {
        let store = cx.store.clone();
        let scan =
            Task::scan(&cx.workers, move |is_wanted| (store.history_while(is_wanted), TimeZone::system()));
        Self {
            scan,
            records: Vec::new(),
            shows_players: false,
            place: 0,
            is_confirming: false,
            refusal: None,
        }
    }

    fn games(&self) -> &[Summary] {
        self.scan.answer().map_or(&[], |(history, _)| &history.games)
    }

    fn chosen(&self) -> Option<&Summary> {
        self.games().get(self.place).filter(|_| !self.shows_players)
    }

    fn footnote(&self, history: &History, zone: &TimeZone, theme: Theme) -> Span<'static> {
        match (self.chosen(), &self.refusal, history.unreadable.as_slice()) {
            (Some(game), ..) if self.is_confirming => Span::styled(
                format!("Delete the game of {} for good? Enter deletes it.", game.date(zone)),
                theme.bad(),
            ),
            (_, Some(refusal), _) => Span::styled(sentence(refusal), theme.bad()),
            (_, _, [first, others @ ..]) => {
                let more = if others.is_empty() {
                    String::new()
                } else {
                    format!("; `hotseat history` names {} more", others.len())
                };
                Span::styled(sentence(&format!("{first}{more}")), theme.bad())
            }
            (Some(game), ..) => Span::styled(
                format!(
                    "{} · {} · {}",
                    game.players.names().join(", "),
                    counted(game.moves, "move"),
                    game.id
                ),
                theme.faint(),
            ),
            _ => Span::default(),
        }
    }

    fn game_lines(&self, zone: &TimeZone, area: Rect) -> Vec<Line<'static>> {
        let lines = window(self.games().len(), area.height.into(), self.place).map(|place| {
            let game = &self.games()[place];
            let (date, players) = (
                game.date(zone),
                padded(&game.players.names().join(", "), area.width.saturating_sub(30) * 9 / 20),
            );
            let text = match area.width {
                ..60 => format!(
                    "{} {:<7} {}",
                    date.get(5..10).unwrap_or_default(),
                    game.game,
                    game.outcome.result
                ),
                _ => format!("{date}  {:<10} {players} {}", game.game, game.outcome.result),
            };
            Line::styled(padded(&text, area.width), if place == self.place { badge(PLAIN) } else { PLAIN })
        });
        lines.collect()
    }

    fn player_lines(&self, area: Rect, theme: Theme) -> Vec<Line<'static>> {
        let lines = self.records.iter().skip(self.place).take(area.height.into()).flat_map(|record| {
            let out = (record.times_out > 0)
                .then(|| format!(" · knocked out {}", counted(record.times_out, "time")));
            let counts = format!(
                "  {} · {}{}",
                counted(record.games, "game"),
                counted(record.wins, "win"),
                out.unwrap_or_default()
            );
            let details = [("best: ", record.bests()), ("averages: ", record.trend(AVERAGES_SHOWN))]
                .into_iter()
                .filter(|(_, text)| !text.is_empty());
            let details = details.map(move |(label, text)| {
                Line::from(vec![Span::styled(format!("  {label}"), theme.faint()), text.into()])
            });
            [Line::from(vec![Span::styled(record.name.clone(), BOLD), counts.into()])]
                .into_iter()
                .chain(details)
        });
        lines.flat_map(|line| wrap(line, area.width)).collect()
    }
}

impl Overlay for HistoryPage {
    fn act(&mut self, action: Action, cx: &Context) -> Option<Request> {
        let (was_confirming, chosen) = (
            std::mem::take(&mut self.is_confirming),
            self.chosen().map(|game| (game.id.clone(), game.finished)),
        );
        self.refusal = None;
        match (action, chosen) {
            (Action::Enter, Some((id, _))) if was_confirming => {
                let copies = self.chosen().map(|game| game.copies.clone()).unwrap_or_default();
                return Some(Request::Delete(copies.into_iter().chain([id]).collect()));
            }
            _ if was_confirming => {}
            (Action::Cancel, _) => return Some(Request::Close),
            (Action::Switch, _) => (self.shows_players, self.place) = (!self.shows_players, 0),
            (Action::Enter, Some((id, _))) => match cx.store.load(&id) {
                Ok(Some(loaded)) => return Some(Request::Replay(Box::new(loaded.saved))),
                Ok(None) => self.refusal = Some("that game is no longer there".to_owned()),
                Err(unreadable) => self.refusal = Some(unreadable.to_string()),
            },
            (Action::CarryOn, Some((id, false))) => return Some(Request::CarryOn(id)),
            (Action::CarryOn, Some(_)) => {
                self.refusal = Some("that game is finished; Enter replays it".to_owned())
            }
            (Action::Delete | Action::Backspace, Some(_)) => self.is_confirming = true,
            (action, _) => {
                self.place = moved(
                    self.place,
                    if self.shows_players { self.records.len() } else { self.games().len() },
                    &action,
                )
            }
        }
        None
    }

    fn update(&mut self) -> bool {
        let has_come = self.scan.poll();
        if has_come {
            self.records = records(self.games().iter());
        }
        has_come
    }

    fn answer(&mut self, refusal: Option<String>) {
        if let (None, Task::Done((history, _))) = (&refusal, &mut self.scan) {
            history.games.remove(self.place);
            self.place = self.place.min(history.games.len().saturating_sub(1));
            self.records = records(history.games.iter());
        }
        self.refusal = refusal;
    }

    fn draw(&self, pen: &mut Pen, area: Rect) {
        let title = if self.shows_players {
            "History · players".to_owned()
        } else {
            format!("History · {}", counted(self.games().len(), "game"))
        };
        let mut inside = pen.popup(area, area.width, area.height, &title);
        let Some((history, zone)) = self.scan.answer() else {
            return pen.line(inside, "Reading the saved games…");
        };
        let footnote = wrap(self.footnote(history, zone, pen.theme), inside.width);
        pen.lines(inside.cut_bottom(footnote.len().min(4) as u16), footnote);
        match if self.shows_players {
            self.player_lines(inside, pen.theme)
        } else {
            self.game_lines(zone, inside)
        } {
            lines if lines.is_empty() && self.shows_players => pen.line(inside, "No game is finished yet."),
            lines if lines.is_empty() => pen.line(inside, "No game is saved yet."),
            lines => pen.lines(inside, lines),
        }
    }

    fn hints(&self) -> Vec<Hint> {
        if self.is_confirming {
            return vec![Action::Enter.hint("delete it"), Action::Cancel.hint("keep it")];
        }
        let hints = [
            self.chosen().map(|_| Action::Enter.hint("replay")),
            Some(Action::History.hint("close")),
            self.chosen().filter(|game| !game.finished).map(|_| Action::CarryOn.hint("carry on")),
            self.chosen().map(|_| Action::Delete.hint("delete")),
            Some(Action::Switch.hint(if self.shows_players { "games" } else { "players" })),
        ];
        hints.into_iter().flatten().collect()
    }
}
