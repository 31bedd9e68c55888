//! Makes any JUnit test readable.
