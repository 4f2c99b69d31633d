//! How places are saved: as a list of numbers, or as text such as `"3,4"` when one is the key of a map.

use std::fmt;

use serde::de::{self, SeqAccess, Visitor};
use serde::ser::SerializeTuple;
use serde::{Deserializer, Serializer};

pub fn write<S: Serializer>(numbers: &[i32], output: S) -> Result<S::Ok, S::Error> {
    // JSON's keys must be text. Where a list cannot go, the type for writing one is `Impossible`, which has no size.
    let takes_no_list = size_of::<S::SerializeTuple>() == 0;
    if takes_no_list && output.is_human_readable() {
        let words: Vec<String> = numbers.iter().map(i32::to_string).collect();
        return output.serialize_str(&words.join(","));
    }
    let mut list = output.serialize_tuple(numbers.len())?;
    for number in numbers {
        list.serialize_element(number)?;
    }
    list.end()
}

pub fn read<'de, D: Deserializer<'de>, const N: usize>(input: D) -> Result<[i32; N], D::Error> {
    if input.is_human_readable() {
        input.deserialize_any(Numbers)
    } else {
        input.deserialize_tuple(N, Numbers)
    }
}

struct Numbers<const N: usize>;

impl<'de, const N: usize> Visitor<'de> for Numbers<N> {
    type Value = [i32; N];

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{N} whole numbers")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<[i32; N], A::Error> {
        let mut numbers = [0; N];
        for (place, number) in numbers.iter_mut().enumerate() {
            *number = list
                .next_element()?
                .ok_or_else(|| de::Error::invalid_length(place, &self))?;
        }
        Ok(numbers)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<[i32; N], E> {
        let numbers: Option<Vec<i32>> = text.split(',').map(|word| word.parse().ok()).collect();
        let numbers = numbers.and_then(|numbers| numbers.try_into().ok());
        numbers.ok_or_else(|| E::invalid_value(de::Unexpected::Str(text), &self))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use serde_json::{from_str, from_value, json, to_string, to_value};

    use crate::grid::{Cell, Edge, Hex, Vertex};

    #[test]
    fn places_are_saved_as_values_and_as_keys() {
        type Board = (
            BTreeMap<Cell, Hex>,
            BTreeMap<Hex, Vertex>,
            BTreeMap<Vertex, Edge>,
            BTreeMap<Edge, Cell>,
        );
        let cell = Cell::new(3, -4);
        let hex = Hex::new([6, 0, -6]).unwrap();
        let vertex = Vertex::new([2, 2, -4]).unwrap();
        let edge = Edge::new([3, -3, 0]).unwrap();
        let board: Board = (
            [(cell, hex)].into(),
            [(hex, vertex)].into(),
            [(vertex, edge)].into(),
            [(edge, cell)].into(),
        );
        let saved = json!([{"3,-4": [6, 0, -6]}, {"6,0,-6": [2, 2, -4]}, {"2,2,-4": [3, -3, 0]}, {"3,-3,0": [3, -4]}]);

        assert_eq!(to_string(&board).unwrap(), saved.to_string());
        assert_eq!(to_value(&board).unwrap(), saved);
        assert_eq!(from_str::<Board>(&saved.to_string()).unwrap(), board);
        assert_eq!(from_value::<Board>(saved).unwrap(), board);
    }

    #[test]
    fn what_is_no_place_is_refused() {
        assert!(from_str::<Hex>("[2, 2, -4]").is_err() && from_str::<Vertex>("[2, 2]").is_err());
        assert!(from_str::<Cell>("[1, 2, 3]").is_err() && from_str::<Cell>("\"1,x\"").is_err());
    }
}
