//! What Enter makes of the scorer's line: scores, a correction, or a question first.

use super::Scorer;
use super::command::ScorerCommand;
use super::question::{Question, Refusal, refusal};
use crate::darts::games::Measure;
use crate::darts::matches::Match;
use crate::darts::matches::correction::Change;
use crate::darts::{DARTS_PER_VISIT, Dart, Ending, FULL_HAND, MAX_VISIT, Score, ScoreError};
use crate::game::typed::narrow;
use crate::game::{Entry, Game, Seat};
use crate::text::{corrections, scorer as text, throwing};
use crate::tui::command::Command;
use crate::tui::context::Context;

impl Scorer {
    /// Whether a bare number is a visit's total now. A total cannot follow a dart, so in mid-visit it never is.
    pub(super) fn takes_totals(&self, cx: &Context) -> bool {
        match self.selected().map(|number| self.playing.moves()[number]) {
            _ if !self.game().profile().takes_totals => false,
            _ if self.is_inserting() => cx.enters_totals,
            Some(Score::Total { .. }) => true,
            Some(Score::Dart(_) | Score::Landed(..)) => false,
            Some(Score::Bust { .. } | Score::First(_) | Score::Leg(_) | Score::Retire(_)) => cx.enters_totals,
            None => cx.enters_totals && self.game().current().scores.is_empty(),
        }
    }

    fn number_on_line(&self) -> Option<u32> {
        let digits: String = self.playing.prompt.text().chars().map(narrow).collect();
        if digits.starts_with('+') { None } else { digits.parse().ok() }
    }

    /// Returns the bare number on the line, if it could be meant as the score that is left.
    pub(super) fn typed_number(&self, cx: &Context) -> Option<u32> {
        let may_be_left = self.game().profile().measure == Measure::Remaining && self.takes_totals(cx);
        if may_be_left && self.playing.prompt.has_draft() { self.number_on_line() } else { None }
    }

    /// Takes the number on the line as what is left, and enters the total that leaves it.
    pub(super) fn enter_what_is_left(&mut self, cx: &mut Context) {
        let Some(left) = self.typed_number(cx) else { return };
        let visit = self.shown_visit();
        let before = visit.standing as u32 + visit.points;
        match before.checked_sub(left) {
            Some(points) if points > MAX_VISIT => {
                self.playing.prompt.hand_back(text::too_little_left(left, points))
            }
            Some(points) => self.submit(vec![Score::total(points)], cx),
            None => self.playing.prompt.hand_back(ScoreError::MoreLeftThan(before)),
        }
    }

    pub(super) fn miss_the_rest(&mut self, cx: &mut Context) {
        self.submit(vec![Score::Dart(Dart::MISS); self.game().current().darts_in_hand() as usize], cx);
    }

    pub(super) fn typed_scores(&self, cx: &Context) -> Result<Vec<Score>, ScoreError> {
        if let Some(ruling) = self.ruling_asked()
            && let Some(number) = self.number_on_line()
            && let Some(seat) = Seat::from_number(number as usize)
        {
            return Ok(vec![ruling.about(seat)]);
        }
        let read = |totals| Score::read_typed(self.playing.prompt.text(), totals);
        // When a dart is being corrected, a number that is no dart can only mean the whole visit.
        let may_be_visit = self.selected().is_some() && self.game().profile().takes_totals;
        read(self.takes_totals(cx)).or_else(|error| if may_be_visit { read(true) } else { Err(error) })
    }

    pub(super) fn enter(&mut self, cx: &mut Context) {
        let game = self.game();
        let could_take_totals =
            game.profile().takes_totals && game.current().scores.is_empty() && !cx.enters_totals;
        match self.typed_scores(cx) {
            Ok(scores) if cx.is_burst && self.busts_unasked(&scores) => {
                self.playing.prompt.hand_back(text::PASTED_BUST);
            }
            Ok(scores) if !scores.is_empty() => self.submit(scores, cx),
            Ok(_) if self.selected().is_some() => self.playing.prompt.refuse(corrections::NOTHING_TYPED),
            Ok(_) => {}
            Err(error) => {
                let prompt = &mut self.playing.prompt;
                prompt.hand_back(error);
                if could_take_totals {
                    prompt.add(text::for_totals_press(ScorerCommand::Totals.key_name()));
                }
            }
        }
    }

    /// Whether these scores would bust a visit, though none of them is a typed bust.
    fn busts_unasked(&self, scores: &[Score]) -> bool {
        let busts = |after: Match| after.visits().iter().any(|visit| visit.ending == Some(Ending::Bust));
        self.game().preview(scores).is_ok_and(busts)
            && !scores.iter().any(|score| matches!(score, Score::Bust { .. }))
    }

    pub(super) fn submit(&mut self, scores: Vec<Score>, cx: &mut Context) {
        let outcome = self.record_or_ask(scores, cx);
        self.ask_or_refuse(outcome);
    }

    pub(super) fn ask_or_refuse(&mut self, outcome: Result<Option<Question>, Refusal>) {
        match outcome {
            Ok(None) => {}
            Ok(Some(question)) => {
                self.state.question = Some(question);
                // The line waits for the answer, and is no draft meanwhile.
                let line = self.playing.prompt.text().to_owned();
                self.playing.prompt.set_selected(&line);
            }
            Err(reason) => self.playing.prompt.hand_back(reason),
        }
    }

    fn record_or_ask(&mut self, scores: Vec<Score>, cx: &mut Context) -> Result<Option<Question>, Refusal> {
        if self.is_thrown() && !scores.iter().all(|score| score.is_ruling()) {
            return Err(refusal(throwing::NOT_TYPED));
        }
        match self.try_out(&scores)? {
            // A question with one possible answer is not asked.
            Some(Question::Doubles { mut scores, index, possible }) if possible.start() == possible.end() => {
                scores[index] = scores[index].with_at_double(Some(*possible.end()));
                return self.record_or_ask(scores, cx);
            }
            Some(question) => return Ok(Some(question)),
            None => {}
        }
        match self.selected() {
            Some(_) if self.is_inserting() => self.correct_or_ask(Change::Insert(scores), cx),
            Some(_) => self.correct_or_ask(Change::Replace(scores), cx),
            None => {
                if self.record_line(Entry::Play(scores), cx) {
                    self.state.ruling = None;
                }
                Ok(None)
            }
        }
    }

    /// Finds what the rules refuse, or what must be asked about a total first.
    pub(super) fn try_out(&self, scores: &[Score]) -> Result<Option<Question>, Refusal> {
        let game = match (self.selected(), scores) {
            (None, _) => self.game().preview(&[]),
            (Some(target), [Score::Total { .. }]) => {
                let before = &self.playing.moves()[..self.game().visit_of(target).first_move];
                Match::replay(self.game().settings().clone(), before)
            }
            (Some(_), _) => return Ok(None),
        };
        let mut game = game.map_err(refusal)?;
        for (index, &score) in scores.iter().enumerate() {
            if let Score::Total { points, darts: None, at_double: None } = score
                && let Some(fewest) = game.board().darts_to_finish(game.current().side, points)
                && fewest < FULL_HAND
                && game.preview(&[score]).is_ok()
            {
                return Ok(Some(Question::Darts { scores: scores.to_vec(), index, fewest }));
            }
            if game.board().asks_for_doubles()
                && matches!(score, Score::Total { at_double: None, .. } | Score::Bust { at_double: None })
                && !game.is_in_mid_turn()
                && game.preview(&[score]).is_ok()
                && let Some(possible) = game.board().possible_doubles(game.current(), score)
                && *possible.end() > 0
            {
                return Ok(Some(Question::Doubles { scores: scores.to_vec(), index, possible }));
            }
            if game.to_move().is_some_and(|seat| game.roster().is_computer(seat)) && !score.is_ruling() {
                return Err(refusal(throwing::COMPUTERS_DARTS));
            }
            game.apply(&score).map_err(refusal)?;
            let ended = if game.current().scores.is_empty() { game.visits().last() } else { None };
            let (Some(visit), Score::Dart(_), Some(&next)) = (ended, score, scores.get(index + 1)) else {
                continue;
            };
            // Darts that spill over from a short visit, or from one begun earlier, are not meant for the next player.
            if visit.ending == Some(Ending::Bust) && visit.scores.len() < DARTS_PER_VISIT {
                return Err(refusal(text::busts_before(score)));
            } else if visit.scores.len() < DARTS_PER_VISIT || index + 1 < DARTS_PER_VISIT {
                return Err(refusal(text::last_dart_before(score, next)));
            }
        }
        Ok(None)
    }

    /// Answers the question of how many darts were thrown at a double.
    pub(super) fn count_doubles(&mut self, count: u32, cx: &mut Context) {
        let Some(Question::Doubles { mut scores, index, .. }) = self.state.question.take() else { return };
        scores[index] = scores[index].with_at_double(Some(count));
        self.submit(scores, cx);
    }

    /// Answers the question of how many darts a finish took.
    pub(super) fn finish_in(&mut self, count: u32, cx: &mut Context) {
        let Some(Question::Darts { mut scores, index, .. }) = self.state.question.take() else { return };
        if let Score::Total { darts, .. } = &mut scores[index] {
            *darts = Some(count);
        }
        self.submit(scores, cx);
    }
}
