//! The wasm module of the logic view and command.

#![cfg(target_arch = "wasm32")]

use ninefold as _;
