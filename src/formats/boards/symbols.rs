//! Which symbol stands for which number.

use std::str::FromStr;

use super::draft::Draft;
use super::mark::Mark;
use super::row::Row;
use crate::formats::ReadError;
use crate::sudoku::SIZES;

const DIGITS_THEN_LETTERS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The symbols of a board in order, as the user gives them: `0-F`, `A-P`, `WORDGAMES`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Symbols(Vec<Mark>);

impl Symbols {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Whether `row` has nothing but these symbols and blanks, even if they make words.
    pub(super) fn spell(&self, row: &Row) -> bool {
        let is_cell = |mark| matches!(mark, Mark::Blank(_)) || self.0.contains(&mark);
        row.width() >= self.count() && row.marks().all(is_cell)
    }
}

impl FromStr for Symbols {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let place = |symbol: char| DIGITS_THEN_LETTERS.find(symbol.to_ascii_uppercase());
        let mut places = Vec::new();
        let mut characters = text.chars();
        while let Some(character) = characters.next() {
            let range = match character {
                '-' | '–' => places.pop().zip(characters.next().and_then(place)),
                _ => place(character).map(|only| (only, only)),
            };
            let (first, last) = range.ok_or("expected digits and letters, such as 0-F or A-P")?;
            places.extend(first..=last);
        }
        if places.len() < *SIZES.start()
            || (1..places.len()).any(|n| places[..n].contains(&places[n]))
        {
            return Err("expected four or more different symbols, such as 0-F or A-P");
        }
        let mark = |place: usize| Mark::of_character(DIGITS_THEN_LETTERS.as_bytes()[place].into());
        Ok(Self(places.into_iter().map(mark).collect()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Alphabet {
    /// `1`–`9` and then `A`…, or numbers from 1.
    FromOne,
    /// `0`–`9` and then `A`…, or numbers from 0.
    FromZero,
    FromA,
    Given(Symbols),
}

impl Alphabet {
    /// The alphabet that a board shows. Where it shows none, that of the board `before` holds.
    pub fn of(draft: &Draft, size: usize, before: &Self) -> Result<Self, ReadError> {
        let count = |wanted: &dyn Fn(Mark) -> bool| draft.marks().filter(|&m| wanted(m)).count();
        let letters = count(&Mark::is_letter);
        let digits = count(&|mark| matches!(mark, Mark::Number(1..)));
        if letters > 0 && digits == 0 {
            let needs_own_alphabet = count(&|mark| mark.rank() > size) > 0 && size <= 26;
            if needs_own_alphabet || *before == Self::FromA {
                return Ok(Self::FromA);
            }
        }
        if size <= 9 {
            return Ok(Self::FromOne);
        }

        let zeros = count(&|mark| mark == Mark::Number(0));
        let has_blank_sign = count(&|mark| matches!(mark, Mark::Blank(_) | Mark::Empty)) > 0;
        let has_highest = count(&|mark| mark.rank() == size) > 0;
        let zero_may_be_symbol = (1..=size).contains(&zeros) && has_blank_sign
            || zeros == size && letters > 0 && !has_highest;
        match (zero_may_be_symbol, has_highest) {
            (true, false) => Ok(Self::FromZero),
            (true, true) => Err(draft.error(format!(
                "this board has blanks, a 0 and a symbol for {size}, so 0 may be a blank or a \
                 symbol; list the symbols with --symbols, or write all blanks alike"
            ))),
            (false, false) if zeros == 0 && *before == Self::FromZero => Ok(Self::FromZero),
            (false, _) => Ok(Self::FromOne),
        }
    }

    /// The cells of `draft` as numbers, 0 for a blank.
    pub fn read(&self, draft: &Draft, size: usize) -> Result<Vec<u8>, ReadError> {
        // Among numbers of two digits, a letter is a slip of the hand.
        let is_numeric = draft.marks().any(|mark| matches!(mark, Mark::Number(10..)));
        let number = |(cell, mark): (usize, Mark)| match (self.value(mark), mark) {
            (Some(_), Mark::Letter(b'X')) if is_numeric => Ok(0),
            (Some(value), _) if value <= size && !(is_numeric && mark.is_letter()) => {
                Ok(value as u8)
            }
            (_, Mark::Empty | Mark::Blank(_) | Mark::Number(0) | Mark::Letter(b'X')) => Ok(0),
            _ => Err(draft.error_at(cell, |text| self.fault(mark, text, size, is_numeric))),
        };
        draft.marks().enumerate().map(number).collect()
    }

    fn value(&self, mark: Mark) -> Option<usize> {
        let from_zero = match mark {
            Mark::Number(number) => usize::from(number),
            Mark::Letter(letter) => usize::from(letter - b'A') + 10,
            _ => return None,
        };
        match self {
            Self::FromOne => Some(from_zero),
            Self::FromZero => Some(from_zero + 1),
            Self::FromA => from_zero.checked_sub(9).filter(|_| matches!(mark, Mark::Letter(_))),
            Self::Given(symbols) => symbols.0.iter().position(|&s| s == mark).map(|at| at + 1),
        }
    }

    fn fault(&self, mark: Mark, text: &str, size: usize, is_numeric: bool) -> String {
        let text: String = text.chars().take(20).collect();
        match (self, mark) {
            (Self::Given(_), _) => {
                format!("`{text}` is neither one of the given symbols nor a blank")
            }
            (_, Mark::Number(_)) => format!("{text} is too high for a {size}×{size} board"),
            (Self::FromOne, Mark::Letter(_)) if size <= 9 || is_numeric => {
                format!("the letter {text} is neither a digit nor a blank")
            }
            (_, Mark::Letter(_)) => format!(
                "the letter {text} is not a symbol of a {size}×{size} board; if it is meant, list \
                 the symbols with --symbols"
            ),
            _ => format!("`{text}` is neither a cell's value nor a blank"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn symbols_are_ranges_or_lists() {
        assert_eq!("0-f".parse::<Symbols>(), "0-9ABCDEF".parse());
        assert_eq!("WORDGAMES".parse::<Symbols>().unwrap().count(), 9);
        for wrong in ["", "1-", "-9", "9-1", "1123", "1.34"] {
            assert!(wrong.parse::<Symbols>().is_err(), "{wrong}");
        }
    }
}
