//! Two contenders of a Rust pack, as something that the timer can race.

use thiserror::Error;

use super::{Draw, Order};

#[derive(Clone, Debug, Error, PartialEq)]
pub enum WorkError {
    #[error("{name} counted {found} where the answer was {expected}, so its timing means nothing.")]
    Miscount { name: String, found: usize, expected: usize },
    #[error("“{0}” gave a wrong answer, so its timing means nothing.")]
    Wrong(&'static str),
    /// A contender broke down, and says how.
    #[error("{0}")]
    Failed(String),
}

pub struct Contender {
    /// The name of its file.
    pub id: &'static str,
    pub name: &'static str,
    /// The text of the file that its function was compiled from.
    pub source: &'static str,
    pub enter: fn(&mut Draw) -> Runner,
}

/// A contender with its input.
pub struct Runner {
    /// Of the function that `run` calls, by which its compiled code is found.
    pub address: usize,
    /// In one run.
    pub operations: usize,
    /// Does the job once. False if the answer is wrong.
    pub run: Box<dyn FnMut() -> bool>,
}

pub struct Duel {
    sides: [&'static Contender; 2],
    order: Order,
    runners: Vec<Runner>,
}

impl Duel {
    pub fn new(sides: [&'static Contender; 2], order: Order) -> Self {
        Self { sides, order, runners: Vec::new() }
    }

    /// Each side gets input of its own, so that neither warms the cache for the other.
    pub fn draw(&mut self, seed: u64) {
        self.runners.clear();
        // Which side lies first in memory changes from draw to draw.
        let is_reversed = seed % 2 == 1;
        let mut sides = self.sides;
        if is_reversed {
            sides.reverse();
        }
        self.runners.extend(sides.map(|side| (side.enter)(&mut Draw::new(seed, self.order))));
        if is_reversed {
            self.runners.reverse();
        }
    }

    /// Returns the operations done.
    pub fn work(&mut self, side: usize, units: u32) -> Result<f64, WorkError> {
        let Runner { run, operations, .. } = &mut self.runners[side];
        if (0..units).all(|_| run()) {
            Ok(f64::from(units) * *operations as f64)
        } else {
            Err(WorkError::Wrong(self.sides[side].name))
        }
    }
}

/// Makes a pack's wasm module from its contenders. Each line is `file "name": job => function;`,
/// with `.arranged(function)` after the job if the file lays its input out first. The one mention
/// of a file both compiles it and embeds its text, so the code on show is the code that runs.
#[doc(hidden)]
#[macro_export]
macro_rules! pack {
    (
        $($id:ident $name:literal: $job:ident $(.arranged($arrange:ident))? => $run:ident;)+
        $([$($helper:literal in $path:literal,)+])?
    ) => {
        $(mod $id {
            #[allow(unused_imports, reason = "most contenders stand alone")]
            use super::*;
            include!(concat!(env!("CARGO_MANIFEST_DIR"), "/../contenders/", stringify!($id), ".rs"));
        })+

        static CONTENDERS: &[$crate::quiz::Contender] = &[$($crate::quiz::Contender {
            id: stringify!($id),
            name: $name,
            source: include_str!(concat!("../contenders/", stringify!($id), ".rs")),
            enter: |draw| jobs::$job(draw)$(.arranged($id::$arrange))?.run_by($id::$run),
        }),+];

        const HELPERS: &[$crate::quiz::Helper] =
            &[$($($crate::quiz::Helper { name: $helper, source: include_str!($path) }),+)?];

        $crate::pack_exports!();
    };
}

/// What the page and the build call. The quiz's own module has the first two for its checkers.
#[doc(hidden)]
#[macro_export]
macro_rules! pack_exports {
    () => {
        mod exports {
            use wasm_bindgen::prelude::*;
            use $crate::quiz::{self, Contender, Draw, Listing, Order};

            fn find(id: &str) -> Result<&'static Contender, JsError> {
                let found = super::CONTENDERS.iter().find(|contender| contender.id == id);
                found.ok_or_else(|| JsError::new(&format!("there is no contender named {id}")))
            }

            #[wasm_bindgen(js_name = sourceListing)]
            pub fn source_listing(id: &str) -> Result<JsValue, JsError> {
                let Contender { id, name, source, .. } = find(id)?;
                Ok($crate::js::to_js(&Listing::new(id, name, source, super::HELPERS))?.js_value())
            }

            #[wasm_bindgen(js_name = loopAddress)]
            pub fn loop_address(id: &str) -> Result<usize, JsError> {
                Ok((find(id)?.enter)(&mut Draw::new(0, Order::Random)).address)
            }

            #[wasm_bindgen]
            pub struct Duel(quiz::Duel);

            #[wasm_bindgen]
            impl Duel {
                #[wasm_bindgen(constructor)]
                pub fn new(left: &str, right: &str, is_in_order: bool) -> Result<Self, JsError> {
                    let order = if is_in_order { Order::InOrder } else { Order::Random };
                    Ok(Self(quiz::Duel::new([find(left)?, find(right)?], order)))
                }

                #[wasm_bindgen(getter)]
                pub fn contenders(&self) -> usize {
                    2
                }

                pub fn draw(&mut self, seed: u32) {
                    self.0.draw(seed.into());
                }

                pub fn work(&mut self, side: usize, units: u32) -> Result<f64, JsError> {
                    Ok(self.0.work(side, units)?)
                }
            }
        }
    };
}
