//! What Enter makes of the scorer's line: scores, a correction, or a question first.

use std::ops::RangeInclusive;

use super::Scorer;
use crate::darts::games::Measure;
use crate::darts::matches::Match;
use crate::darts::matches::bare_score::{is_bare_score, rulings_for};
use crate::darts::matches::correction::{Change, Consequence, correct};
use crate::darts::{DARTS_PER_VISIT, Dart, Ending, FULL_HAND, MAX_VISIT, Score, ScoreError};
use crate::game::{Entry, Game, Seat};
use crate::text::{app, corrections, scorer as text, throwing, tournament};
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::darts::controls::DartsCommand;
use crate::tui::line::Question;
use crate::tui::prompt::{Refusal, number_in};

/// What the scorer may have to answer before a line is recorded.
pub enum Query {
    /// How many darts of the score at `index` are of this kind? The answer must be one of the `possible`.
    Count { kind: Counted, scores: Vec<Score>, index: usize, possible: RangeInclusive<u32> },
    /// Should this correction be made, though it changes more than scores?
    Confirm(Proposal),
}

/// Which darts a question counts.
#[derive(Clone, Copy, PartialEq)]
pub enum Counted {
    /// These are all the darts that a finish took.
    Thrown,
    AtDouble,
}

impl Counted {
    /// Returns the score with this count filled in.
    pub fn fill_in(self, score: Score, count: u32) -> Score {
        match (self, score) {
            (Self::Thrown, Score::Total { points, at_double, .. }) => {
                Score::Total { points, darts: Some(count), at_double }
            }
            (Self::Thrown, _) => score,
            (Self::AtDouble, _) => score.with_at_double(Some(count)),
        }
    }
}

pub fn spelled(possible: &RangeInclusive<u32>) -> Vec<String> {
    possible.clone().map(|count| count.to_string()).collect()
}

/// A correction that waits to be confirmed.
pub struct Proposal {
    pub change: Change,
    pub moves: Vec<Score>,
    pub consequences: Vec<Consequence>,
    /// Other moves with which the leg keeps its winner, if `moves` would overturn it.
    pub keeping_result: Option<Vec<Score>>,
}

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

    /// Whether the line is a bare number that could be meant as the score that is left.
    pub(super) fn may_be_what_is_left(&self, cx: &Context) -> bool {
        let prompt = &self.playing.prompt;
        self.game().profile().measure == Measure::Remaining
            && self.takes_totals(cx)
            && prompt.has_draft()
            && number_in(prompt.text()).is_some()
    }

    /// Takes the number on the line as what is left, and enters the total that leaves it.
    pub(super) fn play_what_is_left(&mut self, line: &str, cx: &mut Context) -> Result<(), Refusal> {
        let left = number_in(line).unwrap_or_default();
        let visit = self.shown_visit();
        let before = visit.standing as u32 + visit.points;
        match before.checked_sub(left).ok_or(ScoreError::MoreLeftThan(before))? {
            points if points > MAX_VISIT => Err(text::too_little_left(left, points).into()),
            points => self.submit(vec![Score::total(points)], &points.to_string(), cx),
        }
    }

    pub(super) fn miss_the_rest(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        self.submit(vec![Score::Dart(Dart::MISS); self.game().current().darts_in_hand() as usize], "", cx)
    }

    pub(super) fn read_scores(&self, line: &str, cx: &Context) -> Result<Vec<Score>, ScoreError> {
        if let Some(ruling) = self.ruling_asked()
            && let Some(number) = number_in(line)
            && let Some(seat) = Seat::from_number(number as usize)
        {
            return Ok(vec![ruling.about(seat)]);
        }
        let read = |totals| Score::read_typed(line, totals);
        // When a dart is being corrected, a number that is no dart can only mean the whole visit.
        let may_be_visit = self.selected().is_some() && self.game().profile().takes_totals;
        read(self.takes_totals(cx)).or_else(|error| if may_be_visit { read(true) } else { Err(error) })
    }

    pub(super) fn play_scores(&mut self, line: &str, cx: &mut Context) -> Result<(), Refusal> {
        let game = self.game();
        if self.takes_bare_score() && is_bare_score(line) {
            let rulings =
                rulings_for(line, game.settings()).ok_or(tournament::no_final_score(game.settings().legs))?;
            return self.submit(rulings, line, cx);
        }
        let could_take_totals =
            game.profile().takes_totals && game.current().scores.is_empty() && !cx.enters_totals;
        let advice = could_take_totals.then(|| text::for_totals_press(DartsCommand::Totals.key_name()));
        let scores = self.read_scores(line, cx).map_err(|error| Refusal::from(error).and(advice))?;
        if scores.is_empty() {
            Err(text::NO_SCORE.into())
        } else if self.ruling_asked().is_some() && !scores[0].is_ruling() {
            Err(app::ANSWER_FIRST.into())
        } else if cx.is_pasted && self.busts_unasked(&scores) {
            Err(text::PASTED_BUST.into())
        } else {
            self.submit(scores, line, cx)
        }
    }

    /// Takes the line as the answer to the open question.
    pub(super) fn answer(&mut self, answer: &str, cx: &mut Context) -> Result<(), Refusal> {
        let Some(Question { about: Query::Count { kind, scores, index, possible }, line, .. }) =
            &self.state.question
        else {
            return Err(app::ANSWER_FIRST.into());
        };
        let count = number_in(answer).filter(|count| possible.contains(count));
        let count = count.ok_or_else(|| app::answer_with(spelled(possible)))?;
        let (mut scores, line) = (scores.clone(), line.clone());
        scores[*index] = kind.fill_in(scores[*index], count);
        // The question stays open if the scores are refused, so that they are not lost.
        let question = self.state.question.take();
        self.submit(scores, &line, cx).inspect_err(|_| self.state.question = question)
    }

    /// Whether these scores would bust a visit, though none of them is a typed bust.
    fn busts_unasked(&self, scores: &[Score]) -> bool {
        let busts = |after: Match| after.visits().iter().any(|visit| visit.ending == Some(Ending::Bust));
        self.game().preview(scores).is_ok_and(busts)
            && !scores.iter().any(|score| matches!(score, Score::Bust { .. }))
    }

    /// Records the scores, or asks about them first. `line` is what was typed for them.
    pub(super) fn submit(&mut self, scores: Vec<Score>, line: &str, cx: &mut Context) -> Result<(), Refusal> {
        if self.is_thrown() && !scores.iter().all(|score| score.is_ruling()) {
            return Err(throwing::NOT_TYPED.into());
        }
        match self.try_out(&scores)? {
            // A question with one possible answer is not asked.
            Some(Query::Count { kind, mut scores, index, possible })
                if possible.start() == possible.end() =>
            {
                scores[index] = kind.fill_in(scores[index], *possible.end());
                return self.submit(scores, line, cx);
            }
            Some(query) => self.state.question = Some(Question::new(query, line, cx)),
            None if self.is_inserting() => self.correct(Change::Insert(scores), line, cx)?,
            None if self.selected().is_some() => self.correct(Change::Replace(scores), line, cx)?,
            None => {
                self.record(Entry::Play(scores), cx)?;
                self.state.ruling = None;
            }
        }
        Ok(())
    }

    /// Finds what the rules refuse, or what must be asked about a total first.
    pub(super) fn try_out(&self, scores: &[Score]) -> Result<Option<Query>, Refusal> {
        let mut game = match (self.selected(), scores) {
            (None, _) => self.game().preview(&[]),
            (Some(target), [Score::Total { .. }]) => {
                let before = &self.playing.moves()[..self.game().visit_of(target).first_move];
                Match::replay(self.game().settings().clone(), before)
            }
            (Some(_), _) => return Ok(None),
        }?;
        for (index, &score) in scores.iter().enumerate() {
            let ask =
                |kind, possible| Ok(Some(Query::Count { kind, scores: scores.to_vec(), index, possible }));
            if let Score::Total { points, darts: None, at_double: None } = score
                && let Some(fewest) = game.board().darts_to_finish(game.current().side, points)
                && fewest < FULL_HAND
                && game.preview(&[score]).is_ok()
            {
                return ask(Counted::Thrown, fewest..=FULL_HAND);
            }
            if game.board().asks_for_doubles()
                && matches!(score, Score::Total { at_double: None, .. } | Score::Bust { at_double: None })
                && !game.is_in_mid_turn()
                && game.preview(&[score]).is_ok()
                && let Some(possible) = game.board().possible_doubles(game.current(), score)
                && *possible.end() > 0
            {
                return ask(Counted::AtDouble, possible);
            }
            if game.to_move().is_some_and(|seat| game.roster().is_computer(seat)) && !score.is_ruling() {
                return Err(throwing::COMPUTERS_DARTS.into());
            }
            game.apply(&score)?;
            let ended = if game.current().scores.is_empty() { game.visits().last() } else { None };
            let (Some(visit), Score::Dart(_), Some(&next)) = (ended, score, scores.get(index + 1)) else {
                continue;
            };
            // Darts that spill over from a short visit, or from one begun earlier, are not meant for the next player.
            if visit.ending == Some(Ending::Bust) && visit.scores.len() < DARTS_PER_VISIT {
                return Err(text::busts_before(score).into());
            } else if visit.scores.len() < DARTS_PER_VISIT || index + 1 < DARTS_PER_VISIT {
                return Err(text::last_dart_before(score, next).into());
            }
        }
        Ok(None)
    }
}

/// Replacing, inserting and deleting a visit.
impl Scorer {
    /// Makes the correction that was asked about. With `keeps_result`, the leg keeps its winner.
    pub(super) fn confirm_correction(&mut self, keeps_result: bool, cx: &mut Context) -> Result<(), Refusal> {
        let question = self.state.question.take_if(|question| question.may_confirm(cx));
        let Some(Question { about: Query::Confirm(proposal), .. }) = question else { return Ok(()) };
        let moves = proposal.keeping_result.filter(|_| keeps_result).unwrap_or(proposal.moves);
        self.record_correction(&proposal.change, &moves, cx)
    }

    /// Corrects the selected move, or asks first if that would change more than scores.
    pub(super) fn correct(&mut self, change: Change, line: &str, cx: &mut Context) -> Result<(), Refusal> {
        let Some(target) = self.selected() else { return Ok(()) };
        let game = self.game();
        let correction = correct(game, target, &change, false)?;
        if correction.consequences.is_empty() {
            return self.record_correction(&change, &correction.moves, cx);
        }
        let keeping =
            if correction.overturns_a_leg(game) { correct(game, target, &change, true).ok() } else { None };
        let proposal = Proposal {
            change,
            moves: correction.moves,
            consequences: correction.consequences,
            keeping_result: keeping.map(|keeping| keeping.moves),
        };
        self.state.question = Some(Question::new(Query::Confirm(proposal), line, cx));
        Ok(())
    }

    fn record_correction(
        &mut self,
        change: &Change,
        moves: &[Score],
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let Some(target) = self.selected() else { return Ok(()) };
        let old = self.game().visit_of(target).clone();
        if moves == self.playing.moves() {
            self.end_selection();
            return Ok(());
        }
        self.record(Entry::correction(self.playing.moves(), moves), cx)?;
        let who = self.game().roster()[old.seat].clone();
        let new = text::scores_of(self.game().visit_of(old.first_move));
        let undo_key = DartsCommand::Undo.key_name();
        let prompt = &mut self.playing.prompt;
        match change {
            Change::Replace(_) => {
                prompt.show_message(corrections::corrected(who, text::scores_of(&old), new, undo_key))
            }
            Change::Insert(_) => prompt.show_message(corrections::inserted(who, new, undo_key)),
            Change::Delete => prompt.show_message(corrections::deleted(who, text::scores_of(&old), undo_key)),
        }
        Ok(())
    }
}
