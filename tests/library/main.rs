//! The library and the command against real atlases, independent results and plain oracles.
#![cfg(not(target_arch = "wasm32"))]

#[macro_use]
mod support;

mod cache;
mod catalogue;
mod categories;
mod cluster;
mod command;
mod distance;
mod export;
mod figures;
mod geo;
mod helpers;
mod input;
mod layers;
mod lessons;
mod listening;
mod numbers;
mod oracle;
mod phonetics;
mod print;
mod recordings;
mod speakers;
mod state;
mod stats;
mod transcribers;
mod worked_examples;
