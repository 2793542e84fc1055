//! The wasm module of the logic view and command.

#![cfg(target_arch = "wasm32")]

use js_sys::{Array, Function, Object, Reflect};
use ninefold::js::{Returned, to_js};
use ninefold::logic::{
    Derivation, Hypotheses, LogicError, LogicHint, LogicMark, LogicOverview, LogicReading,
    LogicSheet, LogicSolved, LogicVerdict, SetterAdvice, Study, limits,
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Function, typescript_type = "(share: number) => void")]
    pub type OnShare;

    #[wasm_bindgen(extends = Function, typescript_type = "(text: string) => void")]
    pub type OnText;
}

/// The verdict and the solutions. It throws as `LogicStudy` does.
#[wasm_bindgen(js_name = solveLogic)]
pub fn solve_logic(text: &str) -> Result<Ts<LogicSolved>, JsValue> {
    with_plain_values(&ninefold::logic::solve(text).map_err(thrown)?)
}

fn with_plain_values(solved: &LogicSolved) -> Result<Ts<LogicSolved>, JsValue> {
    let solved = to_js(solved)?;
    // They cross as maps. `fromEntries` keeps even a name such as "__proto__".
    for solution in Array::from(&Reflect::get(&solved.js_value(), &"solutions".into())?) {
        let values = Object::from_entries(&Reflect::get(&solution, &"values".into())?)?;
        Reflect::set(&solution, &"values".into(), &values)?;
    }
    Ok(solved)
}

#[wasm_bindgen(js_name = mostCharacters)]
pub fn most_characters() -> usize {
    limits::CHARACTERS
}

#[wasm_bindgen(js_name = mostLines)]
pub fn most_lines() -> usize {
    limits::LINES
}

/// Any of its calls may take seconds, so it belongs in a worker.
#[wasm_bindgen]
pub struct LogicStudy(Study);

#[wasm_bindgen]
impl LogicStudy {
    /// Throws an `Error` with `line` and `column`, whose `cause` is a `LogicError`.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, on_share: &OnShare) -> Result<Self, JsValue> {
        Study::new(text, &listener(on_share)).map(Self).map_err(thrown)
    }

    pub fn overview(&self) -> Returned<LogicOverview> {
        to_js(&self.0.overview())
    }

    pub fn solved(&self) -> Result<Ts<LogicSolved>, JsValue> {
        with_plain_values(&self.0.solved())
    }

    pub fn reading(&self) -> Returned<LogicReading> {
        to_js(&self.0.reading())
    }

    pub fn sheet(&self) -> Returned<LogicSheet> {
        to_js(&self.0.sheet())
    }

    /// It takes cells, and not marks, since reading objects would add 10 kB to the module.
    pub fn hint(&self, ticked: &[usize], crossed: &[usize]) -> Returned<LogicHint> {
        let marks = |cells: &[usize], is_tick| {
            Vec::from_iter(cells.iter().map(|&cell| LogicMark { cell, is_tick }))
        };
        to_js(&self.0.hint(&[marks(ticked, true), marks(crossed, false)].concat()))
    }

    pub fn verdict(&self) -> Returned<LogicVerdict> {
        to_js(&self.0.verdict())
    }

    pub fn derivation(&self, on_share: &OnShare) -> Returned<Derivation> {
        to_js(&self.0.derivation(&listener(on_share)))
    }

    pub fn hypotheses(&self, on_share: &OnShare) -> Result<Option<Ts<Hypotheses>>, JsError> {
        self.0.hypotheses(&listener(on_share)).as_ref().map(to_js).transpose()
    }

    pub fn advice(&self, on_share: &OnShare) -> Returned<SetterAdvice> {
        to_js(self.0.advice(&listener(on_share)))
    }

    /// Hands over each part of the plain text as soon as it is worked out.
    pub fn transcribe(&self, on_text: &OnText) -> Result<(), JsValue> {
        self.0
            .transcript()
            .try_for_each(|part| on_text.call1(&JsValue::NULL, &part.into()).map(drop))
    }
}

fn listener(on_share: &OnShare) -> impl Fn(f64) {
    // A listener that throws is no reason to stop the work.
    |share| drop(on_share.call1(&JsValue::NULL, &share.into()))
}

fn thrown(fault: LogicError) -> JsValue {
    let error = js_sys::Error::new(&fault.to_string());
    error.set_name("LogicError");
    if let Ok(cause) = to_js(&fault) {
        error.set_cause(&cause.js_value());
    }
    for (key, number) in [("line", fault.line), ("column", fault.column)] {
        _ = Reflect::set(&error, &key.into(), &number.into());
    }
    error.into()
}
