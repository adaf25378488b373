//! What a field is resolved against.

use crate::sandbox::token::Token;
use crate::sandbox::world::World;

/// The world, as one token may read it.
pub struct Reader<'a> {
    pub world: &'a World,
    pub token: &'a Token,
}
