//! Fuzzes the parser that `PARSER` names: script, board, config, mines, island, quest or rails.
//!
//! `PARSER=rails cargo +nightly fuzz run parse FOLDER_OF_SAMPLES`

#![no_main]

use std::sync::LazyLock;

static PARSER: LazyLock<String> =
    LazyLock::new(|| std::env::var("PARSER").expect("PARSER names one"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| tiledeck::internals::parse(&PARSER, bytes));
