use wasm_bindgen::prelude::*;

use super::entrant::Entrant;
use ninefold::magic::{self, Findings};
use ninefold::wasm::{Returned, to_js};

#[wasm_bindgen]
pub struct Audit {
    audit: magic::Audit,
    entrant: Entrant,
}

#[wasm_bindgen]
impl Audit {
    #[wasm_bindgen(constructor)]
    pub fn new(entrant: Entrant, full: bool) -> Audit {
        Self { audit: if full { magic::Audit::full() } else { magic::Audit::quick() }, entrant }
    }

    /// Checks one batch. True when the audit is over.
    pub fn step(&mut self) -> Result<bool, JsError> {
        self.audit.step(|squares| self.entrant.0.count(squares))?;
        Ok(self.audit.findings.finished)
    }

    pub fn findings(&self) -> Returned<Findings> {
        to_js(&self.audit.findings)
    }
}
