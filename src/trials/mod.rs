//! Hard use, for the project's own tests and benchmarks.

#[cfg(feature = "internals")]
pub mod fuzz;
mod monkey;
pub mod soak;
#[cfg(feature = "internals")]
pub mod ticks;
