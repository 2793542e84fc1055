//! The `wasm-bindgen` command, for machines that cannot download its makers' build of it.
//!
//! Their library does all the work. Their own front also compiles a test runner, with a web server
//! and TLS, which takes minutes. This one takes only the arguments that wasm-pack passes.

use anyhow::bail;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--version"] => println!("wasm-bindgen {}", wasm_bindgen_shared::version()),
        [wasm, "--out-dir", dir, "--typescript", "--target", "web", "--out-name", name] => {
            Bindgen::new()
                .input_path(wasm)
                .web(true)?
                .typescript(true)
                .omit_default_module_path(false)
                .out_name(name)
                .generate(dir)?;
        }
        _ => bail!("this build of wasm-bindgen does not take {arguments:?}"),
    }
    Ok(())
}
