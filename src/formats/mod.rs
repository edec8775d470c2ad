//! Bytes to text, text to boards and graphs, and back.
