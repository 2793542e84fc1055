use ninefold::js::{Returned, from_js, to_js};
use ninefold::sudoku::play::{self, Attempt, GameRecord, Hint, Merged, Move, Play, Progress};
use ninefold::sudoku::{Cell, Digits, Game, Status};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// All that the board draws.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Sheet {
    game: Game,
    status: Status,
    corner: Vec<Digits>,
    centre: Vec<Digits>,
    /// 0 for none.
    colours: Vec<u8>,
    done: usize,
    can_redo: bool,
}

#[wasm_bindgen(js_name = Play)]
pub struct OpenPlay(Play);

#[wasm_bindgen(js_class = Play)]
impl OpenPlay {
    /// Throws if the record is damaged.
    #[wasm_bindgen(constructor)]
    pub fn new(record: Ts<GameRecord>) -> Result<Self, JsError> {
        Ok(Self(Play::resume(from_js(&record)?)?))
    }

    pub fn record(&self) -> Returned<GameRecord> {
        to_js(self.0.record())
    }

    pub fn sheet(&self) -> Returned<Sheet> {
        let position = self.0.position();
        let cells = || Cell::all().map(|cell| position.at(cell));
        to_js(&Sheet {
            game: position.game(),
            status: position.game().status(),
            corner: cells().map(|writing| writing.corner).collect(),
            centre: cells().map(|writing| writing.centre).collect(),
            colours: cells().map(|writing| writing.colour.unwrap_or(0)).collect(),
            done: self.0.record().done,
            can_redo: self.0.can_redo(),
        })
    }

    pub fn progress(&self) -> Returned<Progress> {
        to_js(&Progress::of(self.0.position()))
    }

    pub fn attempt(&self) -> Returned<Attempt> {
        to_js(self.0.attempt())
    }

    #[wasm_bindgen(js_name = addTime)]
    pub fn add_time(&mut self, seconds: f64) {
        self.0.attempt_mut().add_time(seconds);
    }

    #[wasm_bindgen(js_name = countHint)]
    pub fn count_hint(&mut self, words: &str) {
        self.0.attempt_mut().count_hint(words);
    }

    #[wasm_bindgen(js_name = noteRevealed)]
    pub fn note_revealed(&mut self) {
        self.0.attempt_mut().revealed = true;
    }

    #[wasm_bindgen(js_name = separateAttempts)]
    pub fn separate_attempts(&mut self) {
        self.0.separate_attempts();
    }

    #[wasm_bindgen(js_name = carryOver)]
    pub fn carry_over(&mut self, mended: Ts<GameRecord>) -> Result<bool, JsError> {
        Ok(self.0.carry_over(&Self::new(mended)?.0))
    }

    pub fn make(&mut self, played: Ts<Move>, tidy: bool) -> Result<bool, JsError> {
        Ok(self.0.make(&from_js(&played)?, tidy))
    }

    pub fn merge(&mut self, other: Ts<GameRecord>) -> Returned<Merged> {
        to_js(&self.0.merge(&Self::new(other)?.0))
    }

    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    pub fn redo(&mut self) -> bool {
        self.0.redo()
    }

    pub fn mistakes(&self, solution: &str) -> Result<Vec<usize>, JsError> {
        let wrong = self.0.position().digits().departures_from(&solution.parse()?);
        Ok(wrong.into_iter().map(Cell::index).collect())
    }

    #[wasm_bindgen(js_name = lostMarks)]
    pub fn lost_marks(&self, solution: &str) -> Result<Vec<usize>, JsError> {
        Ok(self.0.position().lost_marks(&solution.parse()?).iter().map(Cell::index).collect())
    }

    #[wasm_bindgen(js_name = rewindMistakes)]
    pub fn rewind_mistakes(&mut self, solution: &str) -> Result<usize, JsError> {
        Ok(self.0.rewind_mistakes(&solution.parse()?))
    }
}

#[wasm_bindgen(js_name = findHint)]
pub fn find_hint(record: Ts<GameRecord>) -> Result<Option<Ts<Hint>>, JsError> {
    play::hint(&OpenPlay::new(record)?.0).as_ref().map(to_js).transpose()
}

#[wasm_bindgen]
pub fn walkthrough(puzzle: &str) -> Result<Vec<Ts<Hint>>, JsError> {
    play::walkthrough(&puzzle.parse()?).iter().map(to_js).collect()
}
