//! The saved games, to replay, carry on or delete. Typing narrows them to some players or some game.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Span;
use ratatui::widgets::Row;

use super::players::Players;
use crate::catalog::{GameName, Way};
use crate::game::{Role, Roster};
use crate::stats::{Summary, date};
use crate::store::{History, SavedTournament, Store};
use crate::text::{Phrase, Say, Ui, files, history, names, sentence, tournament};
use crate::tui::app_command::AppCommand;
use crate::tui::command::{Command, Controls, Offer, Presence, commands};
use crate::tui::context::{Action, Context};
use crate::tui::keys::Input;
use crate::tui::look::{Look, PLAIN};
use crate::tui::pages::Page;
use crate::tui::prompt::Prompt;
use crate::tui::task::Task;
use crate::tui::widgets::table::{Table, moved};
use crate::tui::widgets::{Cut, Pen, is_roomy};

commands! {
    pub enum HistoryCommand {
        Replay: Key(Enter), REPLAY, Harmless;
        CarryOn: Key(Ctrl('o')), CARRY_ON, Harmless;
        CarryOnTournament: Key(Enter), CARRY_ON, Harmless;
        DeleteGame: Key(Delete), DELETE_GAME, Harmless;
        ConfirmDeletion: Key(Enter), CONFIRM_DELETION, Plays;
        CancelDeletion: Key(Esc), CANCEL, Harmless;
        ListPlayers: Key(Tab), LIST_PLAYERS, Harmless;
        ListGames: Key(Tab), LIST_GAMES, Harmless;
        OpenPage: Key(Enter), OPEN_PAGE, Harmless;
        NextPart: Key(Right), NEXT_PART, Harmless;
        RenamePlayer: Key(Ctrl('r')), RENAME, Harmless;
        Back: Key(Esc), BACK, Harmless;
    }
}

pub struct HistoryPage {
    scan: Task<(History, TimeZone)>,
    /// The list is empty until the games have been read, but its filter can be typed.
    games: Games,
    /// The players, while they are shown in place of the games.
    players: Option<Players>,
    /// Tab was pressed before the games had been read.
    wants_players: bool,
    today: Date,
}

impl HistoryPage {
    pub fn new(cx: &Context) -> Self {
        let store = cx.store.clone();
        let scan =
            Task::start(&cx.workers, move || (store.with_tournaments(store.history()), TimeZone::system()));
        Self { scan, games: Games::new(), players: None, wants_players: false, today: cx.store.today() }
    }

    fn list_players(&mut self) {
        self.wants_players = self.scan.is_waiting();
        self.players = (!self.wants_players).then(|| Players::new(self.games.all(), self.today));
    }

    /// Returns the action that replays the chosen game, or else says why there is none.
    fn replay(&mut self, store: &Store) -> Option<Action> {
        let refusal: Box<dyn Say> = match store.load(&self.games.chosen()?.id) {
            Ok(Some(loaded)) => return Some(Action::Replay(Box::new(loaded.saved))),
            Ok(None) => Box::new(files::GAME_GONE),
            Err(unreadable) => Box::new(unreadable),
        };
        self.answer(Err(refusal));
        None
    }
}

impl Page for HistoryPage {
    fn opener(&self) -> AppCommand {
        AppCommand::History
    }

    fn draw(&self, pen: &mut Pen, area: Rect) {
        match &self.players {
            Some(players) => players.draw(pen, area),
            None => self.games.draw(pen, area, self.scan.is_waiting()),
        }
    }

    fn update(&mut self) -> bool {
        if !self.scan.poll() {
            return false;
        }
        if let Task::Done((history, zone)) = std::mem::take(&mut self.scan) {
            (self.games.history, self.games.zone) = (history, zone);
            self.games.apply_filter();
        }
        if self.wants_players {
            self.list_players();
        }
        true
    }

    /// Of the actions that succeed, only a deletion leaves the page open.
    fn answer(&mut self, outcome: Result<(), Box<dyn Say>>) {
        self.games.refusal = outcome.map(|()| self.games.remove_chosen()).err();
    }
}

impl Controls for HistoryPage {
    type Command = HistoryCommand;

    fn offers(&self, _: &Context) -> Vec<Offer<HistoryCommand>> {
        use HistoryCommand::*;
        let chosen = self.players.as_ref().and_then(Players::chosen);
        let rename = chosen.filter(|player| player.role == Role::Person).map(|_| RenamePlayer.prominent());
        let offers = match (&self.players, &self.games) {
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
            (None, games) if games.is_confirming => {
                vec![ConfirmDeletion.prominent(), CancelDeletion.prominent()]
            }
            (None, games) if games.chosen_tournament().is_some() => vec![
                CarryOnTournament.prominent(),
                CarryOnTournament.also_on(Input::Ctrl('o')),
                ListPlayers.prominent(),
                DeleteGame.prominent(),
            ],
            (None, games) => {
                let Some(game) = games.chosen() else {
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
                if games.filter_ui.is_none() {
                    offers.push(DeleteGame.also_on(Input::Backspace));
                }
                offers
            }
        };
        offers.into_iter().chain(rename).collect()
    }

    fn run(&mut self, command: HistoryCommand, cx: &mut Context) -> Option<Action> {
        use HistoryCommand::*;
        self.games.refusal = None;
        self.games.is_confirming = command == DeleteGame;
        let (tournament, game) = (self.games.chosen_tournament(), self.games.chosen());
        match command {
            CarryOnTournament => {
                return tournament
                    .map(|saved| Action::ResumeTournament(saved.id.clone(), saved.plan.setup.tab()));
            }
            ConfirmDeletion if tournament.is_some() => {
                return tournament.map(|saved| Action::DeleteTournament(saved.id.clone()));
            }
            ConfirmDeletion => {
                return game
                    .map(|game| Action::Delete(game.copies.iter().chain([&game.id]).cloned().collect()));
            }
            Replay => return self.replay(&cx.store),
            CarryOn => return game.map(|game| Action::Resume(game.id.clone())),
            // These two only open and close the question, which is done above.
            DeleteGame | CancelDeletion => {}
            ListPlayers => self.list_players(),
            ListGames => self.players = None,
            RenamePlayer => return Some(Action::AskToRename(self.players.as_ref()?.chosen()?.name.clone())),
            OpenPage => self.players.as_mut()?.open_page(self.games.all(), &self.games.zone),
            NextPart => self.players.as_mut()?.edit(&Input::Right),
            Back => self.players.as_mut()?.page = None,
        }
        None
    }

    fn show_refusal(&mut self, reason: Phrase) {
        self.answer(Err(Box::new(reason)));
    }

    fn edit(&mut self, input: &Input, cx: &mut Context) {
        match &mut self.players {
            Some(players) => players.edit(input),
            None => self.games.edit(input, cx.look.ui),
        }
    }
}

/// A row of the list, as an index into the history's games or its tournaments.
#[derive(Clone, Copy, PartialEq)]
enum Item {
    Game(usize),
    Tournament(usize),
}

struct Games {
    history: History,
    zone: TimeZone,
    filter: Prompt,
    /// The language in which the filter was last edited. It stays, even once the filter is empty again.
    filter_ui: Option<Ui>,
    /// The rows that pass the filter, the newest first.
    shown: Vec<Item>,
    /// The chosen game, as an index into `shown`.
    place: usize,
    /// Whether the page is asking if the chosen game should be deleted.
    is_confirming: bool,
    refusal: Option<Box<dyn Say>>,
}

/// Whether each of these words begins a word of a player's name, the game's name or its kind, such as a league.
fn matches_filter(roster: &Roster, game: GameName, kind: Option<impl Say>, words: &[String], ui: Ui) -> bool {
    if words.is_empty() {
        return true;
    }
    let players = roster.participants().iter().map(|player| names::in_records(player).say(ui));
    let names = players
        .chain([game.say(ui), game.to_string()])
        .chain(kind.map(|kind| kind.say(ui)))
        .collect::<Vec<_>>()
        .join(" ")
        .to_lowercase();
    words.iter().all(|word| names.split([' ', '(']).any(|name| name.starts_with(word)))
}

/// Lists the rows that have all of these words. A tournament stands just above the latest of its games.
fn rows_with(history: &History, filter: &str, ui: Ui) -> Vec<Item> {
    let words = &Vec::from_iter(filter.split_whitespace().map(str::to_lowercase));
    let games = history.games.iter().enumerate().filter(|(_, game)| {
        matches_filter(&game.roster, game.kind.game, game.daily.as_ref().map(|_| Way::Daily), words, ui)
    });
    let mut rows: Vec<_> = games.map(|(place, game)| (game.started(), Item::Game(place))).collect();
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
                (last_played, Item::Tournament(place)),
            );
        }
    }
    rows.into_iter().map(|(_, row)| row).collect()
}

impl Games {
    fn new() -> Self {
        Self {
            history: History::default(),
            zone: TimeZone::UTC,
            filter: Prompt::default(),
            filter_ui: None,
            shown: Vec::new(),
            place: 0,
            is_confirming: false,
            refusal: None,
        }
    }

    fn all(&self) -> &[Summary] {
        &self.history.games
    }

    fn chosen(&self) -> Option<&Summary> {
        if let Item::Game(place) = *self.shown.get(self.place)? { self.all().get(place) } else { None }
    }

    fn chosen_tournament(&self) -> Option<&SavedTournament> {
        if let Item::Tournament(place) = *self.shown.get(self.place)? {
            self.history.tournaments.get(place)
        } else {
            None
        }
    }

    fn date_of(&self, saved: &SavedTournament) -> String {
        date(saved.started, &self.zone)
    }

    fn remove_chosen(&mut self) {
        match self.shown[self.place] {
            Item::Game(place) => drop(self.history.games.remove(place)),
            Item::Tournament(place) => drop(self.history.tournaments.remove(place)),
        }
        self.apply_filter();
    }

    fn apply_filter(&mut self) {
        self.shown = rows_with(&self.history, self.filter.text(), self.filter_ui.unwrap_or_default());
        self.place = self.place.min(self.shown.len().saturating_sub(1));
    }

    fn edit(&mut self, input: &Input, ui: Ui) {
        self.refusal = None;
        match input {
            _ if std::mem::take(&mut self.is_confirming) => {}
            Input::Type(_) | Input::Paste(_) | Input::Backspace | Input::Ctrl('u' | 'w') => {
                self.filter.edit(input);
                self.filter_ui = Some(ui);
                self.place = 0;
                self.apply_filter();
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

    fn row(&self, place: usize, is_roomy: bool, look: Look) -> Row<'static> {
        let (date, game, players, result, style) = match self.shown[place] {
            Item::Game(at) => {
                let game = &self.all()[at];
                (
                    game.date(&self.zone),
                    if game.daily.is_some() { look.say(Way::Daily) } else { look.say(game.kind.game) },
                    &game.roster,
                    history::result(&game.outcome, &game.roster, look.ui),
                    PLAIN,
                )
            }
            Item::Tournament(at) => {
                let saved = &self.history.tournaments[at];
                let played = &saved.plan.tournament;
                let result = format!(
                    "{}, {}",
                    look.say(played.format),
                    tournament::progress(played, played.due().len(), look.ui)
                );
                (self.date_of(saved), look.say(saved.plan.setup.name()), &played.entrants, result, look.key())
            }
        };
        let cells = if is_roomy {
            vec![date, game, look.say(players), result]
        } else {
            vec![date.get(5..10).unwrap_or_default().to_owned(), game, result]
        };
        Row::new(cells).style(style)
    }

    fn draw(&self, pen: &mut Pen, area: Rect, is_reading: bool) {
        let look = pen.look;
        let title =
            match (self.shown.iter().filter(|row| matches!(row, Item::Game(_))).count(), self.all().len()) {
                (shown, all) if shown < all => look.say(history::narrowed_title(shown, all)),
                (_, all) => look.say(history::games_title(all)),
            };
        let mut inside = pen.popup(area, area.width, area.height, &title);
        pen.text_at_bottom(&mut inside, self.footnote(look));
        if self.all().is_empty() && self.history.tournaments.is_empty() {
            return pen
                .line(inside, if is_reading { history::READING } else { history::NONE_SAVED }.get(look.ui));
        }
        self.filter.draw(pen, inside.cut_top(1), "> ".into(), history::NARROW_PROMPT.get(look.ui));
        if self.shown.is_empty() {
            return pen.line(inside, history::NONE_MATCH.get(look.ui));
        }
        use Constraint::{Fill, Length};
        let widths: &[_] = if is_roomy(area) {
            &[Length(16), Fill(3), Fill(5), Fill(7)]
        } else {
            &[Length(5), Fill(1), Fill(2)]
        };
        // A click must not confirm a deletion.
        let opens_on_click = !self.is_confirming;
        let list = Table { count: self.shown.len(), chosen: Some(self.place), widths, opens_on_click };
        list.draw(pen, inside, |place| self.row(place, is_roomy(area), look));
    }
}
