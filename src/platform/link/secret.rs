//! Secrets and tokens: 128 bits from the system, in a form that fits in an address.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use subtle::ConstantTimeEq;

const BYTES: usize = 16;

pub fn fresh() -> String {
    URL_SAFE_NO_PAD.encode(bits())
}

/// # Panics
/// If the system has no randomness, without which the standard library does not work either.
pub fn bits() -> [u8; BYTES] {
    let mut bits = [0; BYTES];
    getrandom::fill(&mut bits).expect("the system gives random numbers");
    bits
}

pub fn is_well_formed(text: &str) -> bool {
    URL_SAFE_NO_PAD
        .decode(text)
        .is_ok_and(|bits| bits.len() == BYTES)
}

/// How long this takes says nothing of how near a guess was.
pub fn matches(guess: &str, secret: &str) -> bool {
    guess.as_bytes().ct_eq(secret.as_bytes()).into()
}
