//! The two current games: opening each when it is first looked at, and remembering which they are.

use super::context::Context;
use super::screen::{self, Screen};
use crate::game::text::counted;
use crate::store::{AnyLog, Current, GameFile, Problem, Repair, Setup, Slot, Store, Tab, Unreadable};

/// What a screen should open on.
pub enum Wish {
    /// Its game as it stood, even a finished one.
    AsItStood,
    /// Its unfinished game, or else the classic one.
    Unfinished,
    /// Its unfinished game if that has these settings, or else a new one.
    This(Setup),
}

pub struct Tables {
    pub tab: Tab,
    screens: [Option<Box<dyn Screen>>; 2],
    /// What the store is known to hold, and what it should hold.
    stored: Current,
    current: Current,
    /// A new game that only stands in. It displaces the remembered one with its first move, and no sooner.
    stand_ins: [bool; 2],
    /// The folder has been changed from outside, so the small file may be gone too.
    must_rewrite: bool,
}

impl Tables {
    pub fn new(store: &Store) -> Self {
        let current = store.current();
        Self {
            tab: current.tab,
            screens: [None, None],
            stored: current.clone(),
            current,
            stand_ins: [false; 2],
            must_rewrite: false,
        }
    }

    pub fn totals(&self) -> bool {
        self.current.totals
    }

    /// The settings last used on this screen.
    pub fn remembered(&self, tab: Tab) -> &Setup {
        &self.current.slots[tab as usize].setup
    }

    pub fn shown(&self) -> Option<&dyn Screen> {
        self.screens[self.tab as usize].as_deref()
    }

    pub fn opened(&mut self) -> impl Iterator<Item = (Tab, &mut Box<dyn Screen>)> {
        Tab::BOTH.into_iter().zip(&mut self.screens).filter_map(|(tab, screen)| Some((tab, screen.as_mut()?)))
    }

    /// The screen in front, opened if this is the first look at it.
    pub fn front(&mut self, wish: Wish, cx: &Context) -> &mut dyn Screen {
        let at = self.tab as usize;
        let screen = self.screens[at].take().unwrap_or_else(|| self.open(wish, cx));
        self.screens[at].insert(screen).as_mut()
    }

    fn open(&mut self, wish: Wish, cx: &Context) -> Box<dyn Screen> {
        let slot = self.current.slots[self.tab as usize].clone();
        let is_wished = |log: &AnyLog| match &wish {
            Wish::AsItStood => true,
            Wish::Unfinished => !log.is_over(),
            Wish::This(setup) => !log.is_over() && setup.is_same_table(&log.setup()),
        };
        let (trouble, is_set_aside) = match slot.id.map_or(Ok(None), |id| cx.store.resume(&id)) {
            Ok(Some((log, file))) if is_wished(&log) => return resumed(log, file, cx),
            Ok(found) => (None, found.is_some_and(|(log, _)| !log.is_over())),
            Err(unreadable) => (Some(unreadable), false),
        };
        self.stand_ins[self.tab as usize] = trouble.is_some() || !matches!(wish, Wish::This(_));
        let setup = match wish {
            Wish::AsItStood => slot.setup,
            Wish::Unfinished => self.tab.default_setup(),
            Wish::This(setup) => setup,
        };
        let mut screen = fresh(setup, cx);
        match trouble {
            Some(Unreadable { problem: Problem::Busy, .. }) => {
                screen.prompt().tell("your game is open elsewhere, so this is a new one")
            }
            Some(unreadable) => {
                screen.prompt().refuse(format!("{unreadable}. It is left as it is, and this is a new game"))
            }
            None if is_set_aside => {
                screen.prompt().tell("a new game; your unfinished one had other options, and waits under F3")
            }
            None => {}
        }
        screen
    }

    fn put(&mut self, screen: Box<dyn Screen>) -> &mut dyn Screen {
        self.tab = screen.setup().tab();
        self.stand_ins[self.tab as usize] = false;
        self.screens[self.tab as usize].insert(screen).as_mut()
    }

    pub fn start(&mut self, setup: Setup, cx: &Context) -> &mut dyn Screen {
        self.put(fresh(setup, cx))
    }

    fn holding(&mut self, id: &str) -> Option<(Tab, &mut Box<dyn Screen>)> {
        self.opened().find(|(_, screen)| screen.file().and_then(GameFile::id) == Some(id))
    }

    pub fn carry_on(&mut self, id: &str, cx: &Context) -> Result<(), String> {
        if let Some((tab, _)) = self.holding(id) {
            self.tab = tab;
            return Ok(());
        }
        let (log, file) =
            cx.store.resume(id).map_err(|error| error.to_string())?.ok_or("that game is no longer there")?;
        self.put(resumed(log, file, cx));
        Ok(())
    }

    pub fn delete(&mut self, id: &str, cx: &Context) -> Result<(), Unreadable> {
        if let Some((_, screen)) = self.holding(id) {
            *screen = fresh(screen.setup(), cx);
        }
        cx.store.delete(id)
    }

    /// Why any game, open or not, is not being saved.
    pub fn trouble(&self, store: &Store) -> Option<String> {
        let open = self.screens.iter().flatten().find_map(|screen| screen.file()?.trouble());
        open.map(String::from).or_else(|| store.trouble())
    }

    /// Tries again to save all that is owed.
    pub fn catch_up(&mut self, store: &Store) {
        store.catch_up();
        self.opened().filter_map(|(_, screen)| screen.file_mut()).for_each(GameFile::catch_up);
    }

    /// Tells the players of a file that had to be written again. Returns whether there was one.
    pub fn tell_repairs(&mut self) -> bool {
        let mut is_told = false;
        for (_, screen) in self.opened() {
            let Some(repair) = screen.file_mut().and_then(GameFile::take_repair) else { continue };
            screen.prompt().add(match repair {
                Repair::Rewritten => {
                    "this game's file was removed or changed, so the whole game was saved again"
                }
                Repair::Moved => {
                    "this game's file was changed elsewhere. That is kept, and this game is saved apart"
                }
            });
            is_told = true;
        }
        self.must_rewrite |= is_told;
        is_told
    }

    /// Writes down which games are current, if that has changed.
    pub fn remember(&mut self, store: &Store, totals: bool) {
        (self.current.tab, self.current.totals) = (self.tab, totals);
        for (at, screen) in self.screens.iter().enumerate() {
            let Some(screen) = screen else { continue };
            let id = screen.file().and_then(GameFile::id).map(String::from);
            self.stand_ins[at] &= id.is_none();
            if !self.stand_ins[at] {
                self.current.slots[at] = Slot { id, setup: screen.setup() };
            }
        }
        if std::mem::take(&mut self.must_rewrite) {
            self.stored = Current::default();
        }
        // A disk that refuses this refuses the game too, and the screen says so there.
        let is_stale = self.current != self.stored;
        if is_stale && store.update_current(&self.stored, &self.current).is_ok() {
            self.stored = self.current.clone();
        }
    }
}

fn fresh(setup: Setup, cx: &Context) -> Box<dyn Screen> {
    screen::open(AnyLog::new(setup.clone()), Some(cx.store.new_game(setup)), cx)
}

fn resumed(log: AnyLog, file: GameFile, cx: &Context) -> Box<dyn Screen> {
    let news = (!log.is_over()).then(|| {
        format!("carrying on your game after {}; ^N starts a new one", counted(log.move_count(), "move"))
    });
    let mut screen = screen::open(log, Some(file), cx);
    if let Some(news) = news.filter(|_| screen.prompt().notice.is_none()) {
        screen.prompt().tell(news);
    }
    screen
}
