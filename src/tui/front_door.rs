//! What a game shows before its first move: the ways to play in a row, what the chosen one means, and the players.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};

use super::app_command::AppCommand;
use super::command::Command;
use super::context::Context;
use super::keys::Click;
use super::look::{PLAIN, badge};
use super::playing::OpenGame;
use super::targets::Target;
use super::widgets::{Cut, Pen, big, cells, is_roomy, scale, shorten, wrapped_height};
use crate::catalog::{Request, Setup, Way};
use crate::text::form;
use crate::tui::look::Look;

/// The row has this many ways, and then "More", which leads to the next ones.
const WAYS_IN_A_ROW: usize = 5;
/// In fewer rows, the rules need the room.
const LEAST_ROWS_FOR_SENTENCES: u16 = 9;

/// A look through the ways to play. It keeps the game that it began from, so that going round loses nothing.
pub struct Browsing {
    origin: (Way, Request),
    /// The setup that was chosen last, with its number of moves. The look is over once the game in front differs.
    pub chosen: (Setup, usize),
}

impl Browsing {
    pub fn from(setup: &Setup) -> Self {
        Self { origin: (Way::of(setup), Request::after(setup)), chosen: (setup.clone(), 0) }
    }

    /// Makes the setup of this way, unless it does not suit the players.
    pub fn setup_of(&self, way: Way, cx: &Context) -> Option<Setup> {
        let (first_way, first) = &self.origin;
        let mut request =
            if way == *first_way { first.clone() } else { way.request_for(first.people.clone()) };
        cx.store.seat_daily_players(&mut request);
        cx.deal(&request.resolve(cx.fresh_seed()).ok()?).ok()
    }

    /// Makes the setup of the same way again. A daily game would open on its result, so that gives way to the classic.
    pub fn again(&self, cx: &Context) -> Option<Setup> {
        self.setup_of(if self.origin.0 == Way::Daily { Way::Classic } else { self.origin.0 }, cx)
    }

    /// Makes the setup of the next way that suits the players, or of the one before.
    pub fn step(&self, is_forward: bool, cx: &Context) -> Option<Setup> {
        let mut ways = Way::all(self.chosen.0.tab());
        if !is_forward {
            ways.reverse();
        }
        let place = ways.iter().position(|&way| way == Way::of(&self.chosen.0))?;
        ways.rotate_left(place + 1);
        ways.into_iter().find_map(|way| self.setup_of(way, cx))
    }
}

/// Cuts the front door off the foot of the area, if the game is at it. `whole` is the screen's own area.
pub fn draw(game: &dyn OpenGame, pen: &mut Pen, area: &mut Rect, whole: Rect) {
    if !game.is_at_front_door() {
        return;
    }
    let (setup, way) = (game.setup(), Way::of(game.setup()));
    let (gap, margin) = (scale(whole) - 1, u16::from(is_roomy(whole)));
    if area.height >= LEAST_ROWS_FOR_SENTENCES {
        area.cut_bottom(margin + gap);
        draw_players(setup, pen, area.cut_bottom(1));
        area.cut_bottom(gap);
        pen.centred(area.cut_bottom(1), shorten(&explanation(setup, way, pen.look), area.width));
    }
    draw_ways(setup, way, pen, area.cut_bottom(1 + 2 * gap));
    area.cut_bottom(margin);
}

/// Options of the players' own may make the way's sentence untrue, so those are listed in its place.
fn explanation(setup: &Setup, way: Way, look: Look) -> String {
    let request = Request::after(setup);
    let offered = way.request_for(request.people.clone());
    let is_as_offered = request.game == offered.game
        && request.explicit().iter().all(|(key, value)| offered.value(*key).as_ref() == Some(value));
    if is_as_offered { look.say(form::explanation(way)) } else { look.say(request) }
}

/// In three rows, each way has a frame.
fn draw_ways(setup: &Setup, chosen: Way, pen: &mut Pen, area: Rect) {
    let (look, ways) = (pen.look, Way::all(setup.tab()));
    let place = ways.iter().position(|&way| way == chosen).unwrap_or(0);
    let padding = if area.height > 1 { 8 } else { 4 };
    let buttons = |count: usize| {
        let page = place - place % count..ways.len().min(place - place % count + count);
        let more = (look.say(form::MORE), ways[page.end % ways.len()]);
        Vec::from_iter(ways[page].iter().map(|&way| (look.say(way), way)).chain([more]))
    };
    let width =
        |buttons: &Vec<(String, Way)>| buttons.iter().map(|(name, _)| cells(name) + padding).sum::<u16>();
    let fitting = (1..=WAYS_IN_A_ROW).rev().map(buttons).find(|buttons| width(buttons) <= area.width);
    let buttons = fitting.unwrap_or_default();
    let mut row = area.middle(width(&buttons), area.height);
    for (name, way) in buttons {
        let room = row.cut_left(cells(&name) + padding);
        pen.on_click(room, Click::Way(way));
        let (sign, style) = if way == chosen { ("▶", badge(look.key())) } else { ("", look.key()) };
        let border = if way == chosen { look.key() } else { look.faint() };
        let inside = if area.height > 1 { pen.frame(room.inset(), "", border, way == chosen) } else { room };
        pen.centred(inside, Span::styled(format!("{sign} {name} "), style));
    }
}

fn draw_players(setup: &Setup, pen: &mut Pen, row: Rect) {
    let (look, roster) = (pen.look, setup.roster());
    let offer = if roster.are_guests() { form::NAMES_AND_MORE } else { form::OTHER_NAMES };
    let offer = Line::from(vec![
        Span::styled(AppCommand::NewGame.key_name(), look.key()),
        format!(" {}", look.say(offer)).into(),
    ]);
    let names = roster.seats().flat_map(|seat| {
        let colour = look.strong_player(roster.side_of(seat).first_seat());
        [Span::styled(" · ", look.faint()), Span::styled(look.say(&roster[seat]), colour)]
    });
    let mut line = Line::from_iter(names.skip(1).chain([Span::styled("     ", PLAIN)]));
    if line.width() + offer.width() > row.width.into() {
        line = Line::from(format!("{}  ", look.say(form::player_count(roster.count()))));
    }
    line.extend(offer);
    pen.centred(row, line);
    pen.on_click(row, Target::Run(AppCommand::NewGame.wording()));
}

/// Draws the rules under an example, which is large if there is room.
pub fn draw_example(example: &[Span], rules: Text, pen: &mut Pen, area: Rect) {
    let rows = wrapped_height(rules.clone(), area.width);
    let room = Rect { height: area.height.saturating_sub(rows + 1), ..area }.inset();
    let size = big::Size::fitting(&[big::text_of(example)], room, pen.look).filter(|_| !example.is_empty());
    let example_rows = size.map_or(u16::from(!example.is_empty()), |size| size.height + 1);
    let mut area = area.middle(area.width, example_rows + rows);
    big::draw_in(size, pen, area.cut_top(example_rows.min(size.map_or(1, |size| size.height))), example);
    area.cut_top(size.is_some().into());
    pen.text(area.middle(rules.width() as u16, area.height), rules);
}
