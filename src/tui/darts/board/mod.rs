//! The scorer for a real board: what the keys do.

mod cricket_view;
mod dartboard;
mod help;
mod result_view;
mod view;
mod x01_view;

use std::time::Duration;

use ratatui::layout::Rect;

use self::dartboard::Dartboard;
use crate::darts::DARTS_IN_HAND;
use crate::darts::board::correction::{Correction, correct};
use crate::darts::board::{Board, Ending, FULL_HAND, Match, Score, Settings};
use crate::game::text::listed;
use crate::game::{Entry, Game, Illegal};
use crate::store::history::Outcome;
use crate::store::{GameFile, Session, Setup};
use crate::tui::context::Context;
use crate::tui::keys::{Action, Hint};
use crate::tui::prompt::Prompt;
use crate::tui::screen::{Help, Screen};
use crate::tui::table::{REPEAT_GAP, Table, Tabled};
use crate::tui::widgets::Pen;

/// After deleting, a `-` on the empty line is one too many, not an undo.
const DELETING_LASTS: Duration = Duration::from_secs(1);

impl Tabled for Match {
    fn setup_of(settings: Settings) -> Setup {
        Setup::Board(settings)
    }

    fn outcome(&self) -> Outcome {
        Outcome::of_board(self)
    }

    fn spell(score: &Score) -> String {
        score.to_string().replace('=', "")
    }

    fn player_of(&self, number: usize) -> &str {
        &self.settings().players[self.visit_of(number).seat]
    }
}

enum Question {
    /// How many darts did the finishing total at `index` take?
    Darts { scores: Vec<Score>, index: usize, fewest: u32 },
    /// Should this correction be made, though some darts would no longer count?
    Confirm { entry: Entry<Score>, warnings: Vec<String>, asked_at: Duration },
}

impl Question {
    fn text(&self) -> String {
        match self {
            Self::Darts { fewest, .. } => {
                let counts: Vec<String> = (*fewest..=FULL_HAND).map(|count| count.to_string()).collect();
                format!("Game shot! How many darts did it take? Press {}.", listed(&counts, "or"))
            }
            Self::Confirm { warnings, .. } => {
                format!("With this correction, {}. Make it?", listed(warnings, "and"))
            }
        }
    }
}

pub struct BoardScreen {
    table: Table<Match>,
    question: Option<Question>,
    dartboard: Dartboard,
    deleting_until: Duration,
}

impl BoardScreen {
    pub fn new(session: Session<Match>) -> Self {
        Self {
            table: Table::new(session),
            question: None,
            dartboard: Dartboard::default(),
            deleting_until: Duration::ZERO,
        }
    }

    fn game(&self) -> &Match {
        self.table.game()
    }

    fn is_x01(&self) -> bool {
        matches!(self.game().board(), Board::X01(_))
    }

    /// A total cannot follow a dart, so in mid-visit a bare number is a dart in either mode.
    fn takes_totals(&self, cx: &Context) -> bool {
        match self.table.selected().map(|number| self.table.moves()[number]) {
            _ if !self.is_x01() => false,
            Some(Score::Total { .. }) => true,
            Some(Score::Dart(_)) => false,
            Some(Score::Bust) => cx.totals,
            None => cx.totals && self.game().current().scores.is_empty(),
        }
    }

    fn typed(&self, cx: &Context) -> Result<Vec<Score>, Illegal> {
        let read = |totals| Score::read_typed(self.table.prompt.text(), totals);
        // Over one dart, a number that is no dart can only mean the whole visit.
        read(self.takes_totals(cx)).or_else(|error| {
            if self.table.selected().is_some() && self.is_x01() { read(true) } else { Err(error) }
        })
    }

    fn enter(&mut self, cx: &Context) {
        match self.typed(cx) {
            Ok(scores) if cx.is_burst && self.busts_unasked(&scores) => {
                self.table.prompt.hand_back("that would bust; press Enter if it is right")
            }
            Ok(scores) if !scores.is_empty() => self.submit(scores, cx),
            Ok(_) if self.table.selected().is_some() => {
                self.table.prompt.refuse("type what it should have been, or Esc to leave it")
            }
            Ok(_) if self.game().is_over() && self.table.means_rematch(cx) => self.table.rematch(cx),
            Ok(_) => {}
            Err(illegal) if self.is_x01() && self.game().current().scores.is_empty() && !cx.totals => {
                self.table.prompt.hand_back(format!("{illegal}. For totals, press /"));
            }
            Err(illegal) => self.table.prompt.hand_back(illegal),
        }
    }

    fn busts_unasked(&self, scores: &[Score]) -> bool {
        let busts = self.game().preview(scores).is_some_and(|visit| visit.ending == Some(Ending::Bust));
        busts && !scores.contains(&Score::Bust)
    }

    /// The number pad has no other key to delete, cancel or undo with.
    fn meaning_of_minus(&mut self, now: Duration) -> Option<Action> {
        if !self.table.prompt.text().is_empty() {
            Some(Action::Backspace)
        } else if self.table.selected().is_some() {
            Some(Action::Cancel)
        } else if now < self.deleting_until {
            self.deleting_until = self.deleting_until.max(now + REPEAT_GAP);
            None
        } else {
            Some(Action::Undo)
        }
    }

    fn submit(&mut self, scores: Vec<Score>, cx: &Context) {
        if let Err(illegal) = self.record_or_ask(scores, cx) {
            self.table.prompt.hand_back(illegal);
        }
    }

    fn record_or_ask(&mut self, scores: Vec<Score>, cx: &Context) -> Result<(), Illegal> {
        match (self.open_question(&scores)?, self.table.selected()) {
            (Some(question), _) => self.question = Some(question),
            (None, None) => self.record(Entry::Play(scores), cx),
            (None, Some(target)) => {
                let Correction { moves, warnings } = correct(self.game(), target, &scores)?;
                let entry = Entry::correction(self.table.moves(), &moves);
                if warnings.is_empty() {
                    self.record(entry, cx);
                } else {
                    self.question = Some(Question::Confirm { entry, warnings, asked_at: cx.now });
                }
            }
        }
        Ok(())
    }

    fn record(&mut self, entry: Entry<Score>, cx: &Context) {
        let Some(target) = self.table.selected() else {
            self.table.record_line(entry, cx);
            return;
        };
        let old = self.game().visit_of(target).clone();
        if matches!(&entry, Entry::Correct { remove: 0, moves, .. } if moves.is_empty()) {
            self.table.cancel_selection();
        } else if self.table.record_line(entry, cx) {
            let (new, name) =
                (self.game().visit_of(old.first_move), &self.game().settings().players[old.seat]);
            let news = format!(
                "corrected for {name}: {} → {}. ^Z takes it back",
                view::spoken(&old),
                view::spoken(new)
            );
            self.table.prompt.tell(news);
        }
    }

    /// Tries the scores out, and finds a finishing total that could have taken more than one number of darts.
    fn open_question(&self, scores: &[Score]) -> Result<Option<Question>, Illegal> {
        let mut game = match (self.table.selected(), scores) {
            (None, _) => self.game().clone(),
            (Some(target), [Score::Total { .. }]) => Match::replay(
                self.game().settings().clone(),
                &self.table.moves()[..self.game().visit_of(target).first_move],
            )?,
            (Some(_), _) => return Ok(None),
        };
        for (index, score) in scores.iter().enumerate() {
            let seat = game.current().seat;
            if let (Board::X01(x01), &Score::Total { points, darts: None }) = (game.board(), score)
                && let Some(fewest) = x01
                    .darts_to_finish(seat)
                    .filter(|&fewest| points == x01.remaining[seat] && fewest < FULL_HAND)
            {
                return Ok(Some(Question::Darts { scores: scores.to_vec(), index, fewest }));
            }
            game.apply(score)?;
            let ended = game.visits().last().filter(|_| game.current().scores.is_empty());
            let (Some(visit), Score::Dart(_), Some(next)) = (ended, score, scores.get(index + 1)) else {
                continue;
            };
            // Darts that spill over from a short visit, or from one begun earlier, are not meant for the next player.
            if visit.ending == Some(Ending::Bust) && visit.scores.len() < DARTS_IN_HAND {
                return Err(Illegal(format!("{score} busts and ends the visit, so leave out {next}")));
            } else if visit.scores.len() < DARTS_IN_HAND || index + 1 < DARTS_IN_HAND {
                return Err(Illegal(format!("{score} is the last dart of this visit, so leave out {next}")));
            }
        }
        Ok(None)
    }

    fn answer(&mut self, question: Question, action: &Action, cx: &Context) {
        match (question, action) {
            (_, Action::Cancel | Action::Backspace | Action::Undo | Action::Type('-')) => {}
            // The Enter that raised the question must not bounce and answer it.
            (Question::Confirm { entry, asked_at, .. }, Action::Enter) if cx.now >= asked_at + REPEAT_GAP => {
                self.record(entry, cx)
            }
            (Question::Darts { mut scores, index, fewest }, Action::Type(key))
                if count_of(*key).is_some_and(|count| count >= fewest) =>
            {
                if let Score::Total { darts, .. } = &mut scores[index] {
                    *darts = count_of(*key);
                }
                self.submit(scores, cx);
            }
            (question, _) => self.question = Some(question),
        }
    }
}

fn count_of(key: char) -> Option<u32> {
    crate::game::text::narrow(key).to_digit(10).filter(|&count| count <= FULL_HAND)
}

impl Screen for BoardScreen {
    fn act(&mut self, action: Action, cx: &mut Context) {
        let action = if matches!(action, Action::Type('－')) { Action::Type('-') } else { action };
        if let Some(question) = self.question.take() {
            if action == Action::Type('-') {
                self.deleting_until = cx.now + DELETING_LASTS;
            }
            return self.answer(question, &action, cx);
        }
        let action = if action == Action::Type('-') { self.meaning_of_minus(cx.now) } else { Some(action) };
        let Some(action) = action else { return };
        if action.deletes() {
            self.deleting_until = cx.now + DELETING_LASTS;
        }
        match action {
            Action::Enter => self.enter(cx),
            Action::Undo | Action::Redo => {
                self.table.undo_or_redo(&action, cx);
            }
            Action::Type('/') if self.is_x01() => cx.totals = !cx.totals,
            _ => self.table.edit_or_select(&action),
        }
    }

    fn update(&mut self, cx: &mut Context, _: bool) -> bool {
        self.table.update_tally(cx)
    }

    fn draw(&self, pen: &mut Pen, area: Rect, cx: &Context) {
        view::draw(self, pen, area, cx);
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        help::hints(self, cx)
    }

    fn status(&self) -> String {
        help::status(self.game())
    }

    fn help(&self) -> Help {
        help::page(self.game().settings().rules)
    }

    fn setup(&self) -> Setup {
        self.table.setup()
    }

    fn file(&self) -> Option<&GameFile> {
        self.table.session.file()
    }

    fn file_mut(&mut self) -> Option<&mut GameFile> {
        self.table.session.file_mut()
    }

    fn prompt(&mut self) -> &mut Prompt {
        &mut self.table.prompt
    }
}
