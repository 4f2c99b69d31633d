//! Two scripted players, each of which drives one well-known tactic as far as it pays. Expert is measured against
//! them, and never trained on them. In all else they play as Hard does.

mod dumper;
mod rusher;

pub use self::dumper::decide as dumper;
pub use self::rusher::decide as rusher;
