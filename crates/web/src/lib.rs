#![doc = include_str!("../README.md")]

mod deal;
mod floor;
mod game;
mod placing;
mod rescue;
mod wire;

use serde::de::DeserializeOwned;

use crate::wire::{Refusal, Reply};

/// Runs the call `name` on a JSON request, and gives its JSON reply. `page/calls.js` has the types.
///
/// # Errors
/// A sentence for the person at the page, if the request makes no sense.
#[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen)]
pub fn call(name: &str, request: &str) -> Result<String, String> {
    let reply = match name {
        "read" => run(request, game::read),
        "paste" => run(request, game::paste),
        "deal" => run(request, deal::deal),
        "position" => run(request, game::position),
        "check" => run(request, game::check),
        "solve" => run(request, game::solve),
        "explain" => run(request, game::explain),
        "complete" => run(request, placing::complete),
        "count" => run(request, placing::count),
        "trace" => run(request, placing::trace),
        "traceStep" => run(request, placing::trace_step),
        "fit" => run(request, floor::fit),
        "cover" => run(request, floor::cover),
        "rescue" => run(request, rescue::rescue),
        "resize" => run(request, floor::resize),
        "countCovers" => run(request, floor::count),
        "recursion" => run(request, floor::recursion),
        _ => Err(format!("there is no call named {name}").into()),
    };
    reply.map_err(Refusal::into_sentence)
}

fn run<R: DeserializeOwned>(request: &str, answer: fn(R) -> Reply) -> Reply {
    answer(serde_json::from_str(request)?)
}
