//! Reads the attempts of a store straight from its pages, for when SQLite will not.
//!
//! SQLite reaches rows through a tree, so one bad page can hide all the rest. Here every page is tried by itself, and
//! only the rows that the damage touched are lost. The layout is that of <https://www.sqlite.org/fileformat.html>.

use itertools::Itertools;
use rusqlite::types::ValueRef;

use super::schema;
use crate::progress::Record;

const SIGNATURE: &[u8] = b"SQLite format 3\0";
/// Every release has made its stores with SQLite's default.
const USUAL_PAGE_SIZE: usize = 4_096;
/// The first byte of a page that holds a table's rows.
const TABLE_LEAF: u8 = 13;
const LEAF_HEADER_BYTES: usize = 8;

pub fn is_store(file: &[u8]) -> bool {
    file.starts_with(SIGNATURE)
}

/// The format's version, if the header is there to give it.
pub fn version(file: &[u8]) -> Option<u64> {
    file.get(60..64).filter(|_| is_store(file)).map(big_endian)
}

/// Every attempt whose own bytes are whole, once each.
pub fn attempts(file: &[u8]) -> Vec<Record> {
    let pages = Pages { file, size: page_size(file) };
    let leaves = file.chunks(pages.size).filter(|page| page[0] == TABLE_LEAF);
    let rows = leaves.flat_map(|leaf| row_offsets(leaf).filter_map(|offset| pages.row(leaf.get(offset..)?)));
    rows.filter_map(|row| attempt(&row)).unique_by(|record| record.id.clone()).collect()
}

fn page_size(file: &[u8]) -> usize {
    match file.get(16..18).filter(|_| is_store(file)).map(big_endian) {
        Some(1) => 65_536,
        Some(size) if size >= 512 && size.is_power_of_two() => size as usize,
        _ => USUAL_PAGE_SIZE,
    }
}

fn row_offsets(leaf: &[u8]) -> impl Iterator<Item = usize> {
    let count = leaf.get(3..5).map_or(0, big_endian) as usize;
    let offsets = leaf.get(LEAF_HEADER_BYTES..).unwrap_or_default().chunks_exact(2);
    offsets.take(count).map(|offset| big_endian(offset) as usize)
}

struct Pages<'a> {
    file: &'a [u8],
    size: usize,
}

impl Pages<'_> {
    /// The bytes of the row that starts `cell`. A long one goes on in a chain of overflow pages.
    fn row(&self, mut cell: &[u8]) -> Option<Vec<u8>> {
        let length = usize::try_from(varint(&mut cell)?).ok().filter(|&length| length <= self.file.len())?;
        let _row_number = varint(&mut cell)?;
        let mut row = cell.split_off(..self.bytes_kept_in_leaf(length))?.to_vec();

        let mut link = cell;
        while row.len() < length {
            let page_number = big_endian(link.get(..4)?) as usize;
            link = self.file.chunks(self.size).nth(page_number.checked_sub(1)?)?;
            let wanted = (length - row.len()).min(self.size - 4);
            row.extend(link.get(4..4 + wanted)?);
        }
        Some(row)
    }

    /// The formula is the file format's.
    fn bytes_kept_in_leaf(&self, length: usize) -> usize {
        let (least, most) = ((self.size - 12) * 32 / 255 - 23, self.size - 35);
        if length <= most {
            return length;
        }
        let kept = least + (length - least) % (self.size - 4);
        if kept <= most { kept } else { least }
    }
}

/// A row is the length of its header, a type for each column, and then the values.
fn attempt(row: &[u8]) -> Option<Record> {
    let mut rest = row;
    let header_length = usize::try_from(varint(&mut rest)?).ok()?;
    let mut types = row.get(row.len() - rest.len()..header_length)?;
    let mut values = &row[header_length..];

    let mut columns = Vec::new();
    while !types.is_empty() {
        columns.push(column(varint(&mut types)?, &mut values)?);
    }
    // The first column is the row's number. The rows of other tables have other columns, and fail here.
    schema::record(columns.get(1..)?).ok()
}

/// Takes one value off the front.
fn column<'a>(serial_type: u64, values: &mut &'a [u8]) -> Option<ValueRef<'a>> {
    Some(match serial_type {
        0 => ValueRef::Null,
        1..=6 => {
            let width = [1, 2, 3, 4, 6, 8][serial_type as usize - 1];
            let unused_bits = 64 - 8 * width;
            let signed = (big_endian(values.split_off(..width)?) << unused_bits) as i64 >> unused_bits;
            ValueRef::Integer(signed)
        }
        8 => ValueRef::Integer(0),
        9 => ValueRef::Integer(1),
        13.. if serial_type % 2 == 1 => ValueRef::Text(values.split_off(..usize::try_from(serial_type / 2 - 6).ok()?)?),
        _ => return None,
    })
}

/// Takes a number off the front: seven bits from each byte while its top bit is set, and all eight from a ninth.
fn varint(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        number = number << 7 | u64::from(byte & 0x7F);
        if byte < 0x80 {
            return Some(number);
        }
    }
    Some(number << 8 | u64::from(*bytes.split_off_first()?))
}

fn big_endian(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}
