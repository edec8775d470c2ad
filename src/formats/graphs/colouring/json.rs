//! Colourings in JSON: an array of colours or an object by vertex, bare or in a result.

use serde_json::Value;

use super::rows::COLOURING_NAMES;
use super::{Content, Entry};
use crate::formats::graphs::table::MAX_LINE_BYTES;
use crate::formats::{Input, ReadError};

pub(super) fn starts(input: &Input) -> Result<bool, ReadError> {
    let mut lines = input.peek_lines()?;
    while let Some(line) = lines.next_line()? {
        if let Some(first) = line.text.trim_start().chars().next() {
            return Ok(first == '{' || first == '[');
        }
    }
    Ok(false)
}

pub(super) fn read(input: &Input) -> Result<Content<'static>, ReadError> {
    let (mut lines, mut text) = (input.lines()?.with_line_limit(MAX_LINE_BYTES), String::new());
    while let Some(line) = lines.next_line()? {
        text.extend([line.text, "\n"]);
        if text.len() > MAX_LINE_BYTES {
            return Err(input.error(format_args!("it is over the limit of {MAX_LINE_BYTES} bytes")));
        }
    }
    match serde_json::from_str(&text) {
        Ok(value) => content(&value).map_err(|cause| input.error(cause)),
        Err(error) => printed_by_python(&text)
            .map(Content::Entries)
            .ok_or_else(|| input.error(format_args!("this is not one JSON value: {error}"))),
    }
}

fn content(value: &Value) -> Result<Content<'static>, &'static str> {
    let is_list = |value: &&Value| value.is_array() || value.is_object();
    let inner = COLOURING_NAMES.iter().find_map(|&key| value.get(key).filter(is_list));
    let status = value.get("status").and_then(Value::as_str);
    if let Some(status) = status.filter(|status| super::is_failure(status)) {
        return Ok(Content::Status(status.into()));
    }
    let entries: Option<_> = match inner.unwrap_or(value) {
        Value::Array(items) => items.iter().map(item).collect(),
        Value::Object(map) => {
            map.iter().map(|(name, colour)| Some(entry(Some(name), &text(colour)?))).collect()
        }
        _ => None,
    };
    entries.map(Content::Entries).ok_or("expected a colour for each vertex, perhaps as `colouring`")
}

fn item(value: &Value) -> Option<Entry<'static>> {
    match value.as_array().map(Vec::as_slice) {
        Some([vertex, colour]) => Some(entry(Some(&text(vertex)?), &text(colour)?)),
        _ => Some(entry(None, &text(value)?)),
    }
}

fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(_) | Value::Null => Some(value.to_string()),
        _ => None,
    }
}

fn entry(vertex: Option<&str>, colour: &str) -> Entry<'static> {
    let vertex = vertex.map(|name| name.to_owned().into());
    Entry { vertex, colour: colour.to_owned().into(), row: None }
}

/// A dictionary as NetworkX returns it, `{0: 1, 'a': 2}`, or a NumPy array, `[1 2]`.
fn printed_by_python(text: &str) -> Option<Vec<Entry<'static>>> {
    let within = |open, close| text.trim().strip_prefix(open)?.strip_suffix(close);
    if let Some(array) = within('[', ']') {
        let colour = |word: &str| word.parse::<i64>().is_ok().then(|| entry(None, word));
        return array.split_whitespace().map(colour).collect();
    }
    let pair = |item: &str| {
        let (vertex, colour) = item.rsplit_once(':')?;
        colour.trim().parse::<i64>().ok()?;
        Some(entry(Some(vertex.trim().trim_matches(['\'', '"'])), colour.trim()))
    };
    within('{', '}')?.split(',').map(pair).collect()
}
