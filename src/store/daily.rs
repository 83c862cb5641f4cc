//! Finds daily games among the saved ones, by their headers alone.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};

use super::{Kind, Saved, Store, disk};
use crate::catalog::{Request, Setup};
use crate::game::Participant;

/// No header is longer than this.
const HEADER_BYTES: u64 = 1 << 16;

fn setup_in(header: &str) -> Option<Setup> {
    Some(Saved::parse(header.as_bytes()).ok()??.setup)
}

impl Store {
    fn first_line(&self, id: &str) -> Option<String> {
        let file = File::open(Some(self.path(Kind::Game, id)).filter(|path| path.is_file())?).ok()?;
        let mut lines = BufReader::new(file.take(HEADER_BYTES)).lines().map_while(Result::ok);
        lines.find(|line| !disk::without_mark(line.as_bytes()).trim_ascii().is_empty())
    }

    pub(super) fn header(&self, id: &str) -> Option<Setup> {
        setup_in(&self.first_line(id)?)
    }

    /// Seats whoever played the daily game last, if this asks for one and for nobody.
    pub fn seat_daily_players(&self, request: &mut Request) {
        if request.is_daily() && request.people.is_none() {
            let ids = self.ids(Kind::Game).unwrap_or_default();
            // A key waits for this, so only the headers that mention a day are parsed.
            let headers =
                ids.iter().filter_map(|id| self.first_line(id)).filter(|line| line.contains("\"day\""));
            let last = headers.filter_map(|line| setup_in(&line)).find(|setup| setup.day().is_some());
            request.people = last.and_then(|setup| Request::of(&setup).people);
        }
    }

    /// Returns the id of the try that counts for this daily game: the first that was finished, or else the latest.
    pub fn daily_try(&self, wanted: &Setup) -> Option<String> {
        let day = wanted.day()?;
        let table = |setup: &Setup| {
            let players = Vec::from_iter(setup.roster().participants().iter().map(Participant::identity));
            (setup.deal().map(|deal| (deal.day, deal.lang)), players)
        };
        // An id begins with its date in UTC, which is at most a day behind the local one.
        let earliest = day.yesterday().ok()?.to_string().replace('-', "");
        let mut tries = self.ids(Kind::Game).ok()?;
        tries.retain(|id| {
            *id >= earliest && self.header(id).is_some_and(|setup| table(&setup) == table(wanted))
        });
        let is_finished = |id: &&String| matches!(self.load(id), Ok(Some(game)) if game.log.is_over());
        tries.iter().rfind(is_finished).or(tries.first()).cloned()
    }
}
