//! One argument of a call: its first value, and how it gives way when the library refuses it.

use super::library::Library;
use super::table::{Item, Parameter, Shape};
use super::values::{self, INCREMENTS, SIZES};
use crate::Input;
use crate::input::{noise, pick};

const LEAST_HOSTILE_MOOD: u8 = 228;

/// What an integer is for, to judge by its name. It only makes good values more likely.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Size,
    Members,
    Device,
    Increment,
    Leading,
    Stride,
    Workspace,
    Pivots,
    None,
}

impl Purpose {
    fn of(Parameter { name, item, shape, .. }: &Parameter) -> Self {
        let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
        match item {
            Item::Integer { .. } if name == "batch_count" => Self::Members,
            Item::Integer { .. } if name == "device" => Self::Device,
            Item::Integer { .. } if has(&["stride"]) => Self::Stride,
            Item::Integer { .. } if has(&["piv", "pvt"]) && *shape != Shape::Scalar => Self::Pivots,
            Item::Integer { .. } if name.starts_with('l') && has(&["work"]) => Self::Workspace,
            Item::Integer { .. } if has(&["_lwork", "length"]) => Self::Workspace,
            Item::Integer { .. } if name.starts_with("inc") || has(&["ldx", "ldy"]) => {
                Self::Increment
            }
            Item::Integer { .. } if name.starts_with("ld") => Self::Leading,
            Item::Integer { .. } if !has(&["info", "line", "work"]) => Self::Size,
            _ => Self::None,
        }
    }
}

/// The input that makes a size as large as can be, and a workspace's size a query.
pub fn largest(parameter: &Parameter) -> [u8; 2] {
    let hostile = |value| {
        let choice = (0..).find(|&choice| values::hostile_integer(choice, 4) == value);
        [LEAST_HOSTILE_MOOD, choice.unwrap()]
    };
    match Purpose::of(parameter) {
        Purpose::Size if parameter.shape == Shape::Scalar => hostile(i32::MAX.into()),
        Purpose::Workspace => hostile(-1),
        _ => [0, 0],
    }
}

/// What is wrong with a pointer.
#[derive(Clone, Copy, PartialEq)]
pub enum Flaw {
    Null,
    Misaligned,
    Unmapped,
    OneShort,
}

#[derive(Clone)]
pub struct Argument<'a> {
    pub parameter: &'a Parameter,
    pub purpose: Purpose,
    /// A scalar's value, or the one from which an array of integers or handles is made.
    pub value: i64,
    /// Whether the value stays when it is refused.
    pub is_hostile: bool,
    pub flaw: Option<Flaw>,
    /// An array's length.
    pub bytes: usize,
    choice: u8,
}

impl<'a> Argument<'a> {
    /// Takes two bytes of the input. Zeros give a good argument.
    pub fn new(parameter: &'a Parameter, input: &mut Input, library: &Library) -> Self {
        let (mood, choice) = (input.byte(), input.byte());
        let flaws = [Flaw::Null, Flaw::Misaligned, Flaw::Unmapped, Flaw::OneShort];
        let is_flawed = parameter.shape != Shape::Scalar && mood >= 248;
        // The library must be able to write `info` and to read the caller's name.
        let is_vouched = ["info", "func", "file"].contains(&parameter.name.as_str());
        let mut argument = Self {
            parameter,
            purpose: Purpose::of(parameter),
            value: 0,
            is_hostile: mood >= LEAST_HOSTILE_MOOD && !is_flawed,
            flaw: is_flawed.then(|| pick(mood, &flaws[..if is_vouched { 2 } else { 4 }])),
            bytes: 0,
            choice,
        };
        argument.bytes = argument.entry_bytes();
        argument.value = match (parameter.item, argument.is_hostile) {
            (Item::Integer { bytes }, true) => values::hostile_integer(choice, bytes),
            (Item::Keyword { first, count }, true) => pick(
                choice,
                &[
                    first - 1,
                    first + count,
                    0,
                    -1,
                    111,
                    121,
                    123,
                    301,
                    i32::MIN.into(),
                    i32::MAX.into(),
                ],
            ),
            (Item::Letter, true) => choice.into(),
            (Item::Handle(kind), true) => pick(choice, &library.hostile_handles(kind)) as i64,
            (Item::Handle(kind), false) => library.live(kind) as i64,
            _ => argument.ordinary_value(),
        };
        argument
    }

    fn ordinary_value(&self) -> i64 {
        match (self.parameter.item, self.purpose) {
            (Item::Keyword { first, count }, _) => first + i64::from(self.choice) % count,
            (Item::Letter, _) => pick(self.choice, b"NTCntcULRBFVAIQ1").into(),
            (_, Purpose::Size) => pick(self.choice, &SIZES),
            (_, Purpose::Members) => pick(self.choice, &[2, 1, 3, 4, 0]),
            (_, Purpose::Device) => pick(self.choice, &[0, 1, 0, 3, 4]),
            (_, Purpose::Increment) => pick(self.choice, &INCREMENTS),
            (_, Purpose::Stride) => pick(self.choice, &[20, 1, 0, 300, 5000, 7, -20, -1]),
            (_, Purpose::Workspace) => pick(self.choice, &[0, 0, 0, 0, 0, 0, 1, -1]),
            _ => 0,
        }
    }

    pub fn entry_bytes(&self) -> usize {
        if self.parameter.shape == Shape::List { 8 } else { self.parameter.item.bytes() }
    }

    /// Takes another value after a refusal, which may have said what the `least` is.
    pub fn give_way(&mut self, least: Option<i64>) -> bool {
        let slack = pick(self.choice / 8, &[0, 0, 1, 3]);
        let former = self.value;
        let most = if self.parameter.item.bytes() == 4 { i32::MAX.into() } else { i64::MAX };
        match (self.parameter.item, self.purpose, least) {
            _ if self.is_hostile || self.flaw.is_some() => return false,
            (Item::Integer { .. }, _, Some(least)) => {
                self.value = least.saturating_add(slack).min(most)
            }
            (_, Purpose::Leading | Purpose::Workspace, None) => {
                self.value = (former.max(0).saturating_mul(4) | 1).min(most)
            }
            (Item::Integer { .. } | Item::Keyword { .. } | Item::Letter, ..) => {
                self.choice = self.choice.wrapping_add(1);
                self.value = self.ordinary_value();
                return true;
            }
            _ => {}
        }
        self.value != former
    }

    /// `count` items. `ld` places the diagonal of a matrix, and `rows` bounds good pivots.
    pub fn items(&self, count: usize, ld: usize, rows: i64) -> Vec<u8> {
        let item = self.parameter.item;
        let entry = |(at, random): (i64, u8)| match self.purpose {
            Purpose::Pivots if self.is_hostile && random < 100 => self.value,
            Purpose::Pivots => values::pivot(self.choice, at, rows, random),
            // Members differ in size, and only some are hostile.
            Purpose::Size if at > 0 && self.value > 0 => {
                i64::from(random) % self.value.saturating_add(1)
            }
            Purpose::Size if at > 0 => 1,
            _ => self.value,
        };
        match item {
            Item::Number(number) => values::numbers(number, self.choice, count, ld + 1),
            Item::Untyped => noise(0).take(count * item.bytes()).collect(),
            Item::Letter => (0..count).map(|_| self.value as u8).chain([0]).collect(),
            _ => {
                let entries = (0..).zip(noise(self.choice.into())).take(count).map(entry);
                entries
                    .flat_map(|entry| entry.to_le_bytes().into_iter().take(item.bytes()))
                    .collect()
            }
        }
    }
}
