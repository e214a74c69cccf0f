//! Files that released versions wrote.
