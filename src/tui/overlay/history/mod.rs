//! Saved games, to replay, carry on or delete, and the players with a page for each.

mod career_view;
mod command;
mod games;
mod players_view;
mod trend_view;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use ratatui::layout::Rect;

use self::career_view::Part;
use self::games::Games;
use super::page::{Overlay, moved};
use crate::stats::{Career, Record, lifetime_records, tonight};
use crate::store::Store;
use crate::store::history::History;
use crate::text::{Phrase, Say, files, history};
use crate::tui::command::{Command, Controls, Offer, Presence};
use crate::tui::context::{Action, Context};
use crate::tui::keys::{Click, Input};
use crate::tui::task::Task;
use crate::tui::widgets::Pen;

pub use self::command::HistoryCommand;

struct Players {
    records: Vec<Record>,
    tonight: Vec<Record>,
    place: usize,
    /// The chosen player's page while it is open, with the part of it that is shown.
    page: Option<(Box<Career>, Part)>,
}

pub struct HistoryPage {
    scan: Task<(History, TimeZone)>,
    /// The saved games, once they have been read.
    games: Option<Games>,
    /// The players, while they are shown in place of the games.
    players: Option<Players>,
    /// Tab was pressed before the games had been read.
    wants_players: bool,
}

impl HistoryPage {
    pub fn new(cx: &Context) -> Self {
        let store = cx.store.clone();
        let scan = Task::scan(&cx.workers, move |is_wanted| {
            (store.with_tournaments(store.history_while(is_wanted)), TimeZone::system())
        });
        Self { scan, games: None, players: None, wants_players: false }
    }

    fn list_players(&mut self) {
        self.wants_players = self.games.is_none();
        self.players = self.games.as_ref().map(|games| Players {
            records: lifetime_records(games.all().iter()),
            tonight: tonight(games.all(), Timestamp::now()),
            place: 0,
            page: None,
        });
    }

    /// Returns the action that replays the chosen game, or else says why there is none.
    fn replay(&mut self, store: &Store) -> Option<Action> {
        let refusal: Box<dyn Say> = match store.load(&self.games.as_ref()?.chosen()?.id) {
            Ok(Some(loaded)) => return Some(Action::Replay(Box::new(loaded.saved))),
            Ok(None) => Box::new(files::GAME_GONE),
            Err(unreadable) => Box::new(unreadable),
        };
        self.answer(Some(refusal));
        None
    }

    fn open_players_page(&mut self) {
        let (Some(players), Some(games)) = (&mut self.players, &self.games) else { return };
        let career = Career::of(&players.records[players.place].player, games.all(), &games.zone);
        let part = Part::first_for(&career);
        players.page = Some((career.into(), part));
    }
}

impl Controls for HistoryPage {
    type Command = HistoryCommand;

    fn offers(&self, _: &Context) -> Vec<Offer<HistoryCommand>> {
        use HistoryCommand::*;
        match (&self.players, &self.games) {
            (Some(Players { page: Some(_), .. }), _) => {
                vec![
                    NextPart.prominent(),
                    Back.prominent(),
                    NextPart.also_on(Input::Tab),
                    NextPart.also_on(Input::Enter),
                ]
            }
            (Some(players), _) if players.records.is_empty() => vec![ListGames.prominent()],
            (Some(_), _) => vec![OpenPage.prominent(), ListGames.prominent(), Offer::arrows_choose()],
            (None, Some(games)) if games.is_confirming => {
                vec![ConfirmDeletion.prominent(), CancelDeletion.prominent()]
            }
            (None, Some(games)) if games.chosen_tournament().is_some() => vec![
                CarryOnTournament.prominent(),
                CarryOnTournament.also_on(Input::Ctrl('o')),
                ListPlayers.prominent(),
                DeleteGame.prominent(),
            ],
            (None, games) => {
                let Some((games, game)) = games.as_ref().and_then(|games| Some((games, games.chosen()?)))
                else {
                    return vec![ListPlayers.prominent()];
                };
                let can_go_on = if game.outcome.is_final() {
                    Presence::Refused(history::FINISHED)
                } else {
                    Presence::Prominent
                };
                let mut offers = vec![
                    Replay.prominent(),
                    CarryOn.offer(can_go_on),
                    ListPlayers.prominent(),
                    DeleteGame.prominent(),
                ];
                // After the filter has been edited, one Backspace too many must not ask to delete a game.
                if !games.was_narrowed {
                    offers.push(DeleteGame.also_on(Input::Backspace));
                }
                offers
            }
        }
    }

    fn run(&mut self, command: HistoryCommand, cx: &mut Context) -> Option<Action> {
        use HistoryCommand::*;
        if let Some(games) = &mut self.games {
            games.refusal = None;
            games.is_confirming = command == DeleteGame;
        }
        let tournament = self.games.as_ref().and_then(Games::chosen_tournament);
        let game = self.games.as_ref().and_then(Games::chosen);
        match command {
            CarryOnTournament => {
                return tournament
                    .map(|saved| Action::CarryOnTournament(saved.id.clone(), saved.plan.setup.tab()));
            }
            ConfirmDeletion if tournament.is_some() => {
                return tournament.map(|saved| Action::DeleteTournament(saved.id.clone()));
            }
            ConfirmDeletion => {
                return game
                    .map(|game| Action::Delete(game.copies.iter().chain([&game.id]).cloned().collect()));
            }
            Replay => return self.replay(&cx.store),
            CarryOn => return game.map(|game| Action::CarryOn(game.id.clone())),
            // These two only open and close the question, which is done above.
            DeleteGame | CancelDeletion => {}
            ListPlayers => self.list_players(),
            ListGames => self.players = None,
            OpenPage => self.open_players_page(),
            NextPart => {
                if let Some(Players { page: Some((_, part)), .. }) = &mut self.players {
                    *part = part.after(1);
                }
            }
            Back => {
                if let Some(players) = &mut self.players {
                    players.page = None;
                }
            }
        }
        None
    }

    fn show_refusal(&mut self, reason: Phrase) {
        self.answer(Some(Box::new(reason)));
    }

    fn edit(&mut self, input: &Input, cx: &mut Context) {
        match (&mut self.players, &mut self.games) {
            (Some(Players { page: Some((_, part)), .. }), _) => {
                *part = match input {
                    Input::Left => part.after(Part::ALL.len() - 1),
                    Input::Click(Click::Value(wanted)) => Part::ALL[*wanted],
                    _ => Part::ALL[moved(*part as usize, Part::ALL.len(), input)],
                }
            }
            (Some(players), _) => players.place = moved(players.place, players.records.len(), input),
            (None, Some(games)) => games.edit(input, cx.look.ui),
            (None, None) => {}
        }
    }
}

impl Overlay for HistoryPage {
    fn update(&mut self) -> bool {
        if !self.scan.poll() {
            return false;
        }
        if let Task::Done((history, zone)) = std::mem::take(&mut self.scan) {
            self.games = Some(Games::new(history, zone));
        }
        if self.wants_players {
            self.list_players();
        }
        true
    }

    fn answer(&mut self, refusal: Option<Box<dyn Say>>) {
        let Some(games) = &mut self.games else { return };
        if refusal.is_none() {
            games.remove_chosen();
        }
        games.refusal = refusal;
    }

    fn draw(&self, pen: &mut Pen, area: Rect) {
        match (&self.players, &self.games) {
            (Some(Players { page: Some((career, part)), .. }), _) => {
                career_view::draw(career, *part, pen, area)
            }
            (Some(players), _) => players_view::draw(players, pen, area),
            (None, Some(games)) => games.draw(pen, area),
            (None, None) => {
                let inside = pen.popup(area, area.width, area.height, &pen.look.say(history::games_title(0)));
                pen.line(inside, history::READING.get(pen.look.ui));
            }
        }
    }
}
