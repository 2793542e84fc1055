use wasm_bindgen::prelude::*;

use super::checker::RunnableChecker;
use ninefold::js::{Returned, to_js};
use ninefold::magic::{self, Findings};

#[wasm_bindgen]
pub struct Audit {
    audit: magic::Audit,
    checker: RunnableChecker,
}

#[wasm_bindgen]
impl Audit {
    #[wasm_bindgen(constructor)]
    pub fn new(checker: RunnableChecker, full: bool) -> Audit {
        Self { audit: if full { magic::Audit::full() } else { magic::Audit::quick() }, checker }
    }

    /// Checks one batch. True when the audit is over.
    pub fn step(&mut self) -> Result<bool, JsError> {
        self.audit.step(|squares| self.checker.0.count(squares))?;
        Ok(self.audit.findings.finished)
    }

    pub fn findings(&self) -> Returned<Findings> {
        to_js(&self.audit.findings)
    }
}
