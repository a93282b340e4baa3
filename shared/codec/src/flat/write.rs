//! The serde serializer that fills a [`Flat`].

use serde::ser::{self, Error, Impossible, Serialize};

use super::Flat;
use crate::Malformed;

type Done = Result<(), Malformed>;

pub(super) struct Writer<'a> {
    flat: &'a mut Flat,
    section: u32,
    depth: u32,
}

impl<'a> Writer<'a> {
    pub fn new(flat: &'a mut Flat) -> Self {
        flat.open_record(0);
        Writer { flat, section: 0, depth: 0 }
    }

    #[inline]
    fn word(&mut self, word: i32) -> Done {
        self.flat.words.push(word);
        Ok(())
    }
}

macro_rules! words {
    ($($method:ident $type:ty),+) => {$(
        #[inline]
        fn $method(self, value: $type) -> Done { self.word(value as i32) }
    )+};
}

type Text = &'static str;

impl ser::Serializer for &mut Writer<'_> {
    type Ok = ();
    type Error = Malformed;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;
    type SerializeMap = Impossible<(), Malformed>;

    words!(serialize_bool bool, serialize_char char, serialize_i8 i8, serialize_i16 i16);
    words!(serialize_i32 i32, serialize_u8 u8, serialize_u16 u16, serialize_u32 u32);

    fn serialize_u64(self, value: u64) -> Done {
        self.word(value as i32)?;
        self.word((value >> 32) as i32)
    }
    fn serialize_i64(self, value: i64) -> Done {
        self.serialize_u64(value as u64)
    }
    fn serialize_f32(self, value: f32) -> Done {
        self.serialize_f64(value.into())
    }
    fn serialize_f64(self, _: f64) -> Done {
        Err(Malformed::custom("a float"))
    }
    fn serialize_map(self, _: Option<usize>) -> Result<Self::SerializeMap, Malformed> {
        Err(Malformed::custom("a map"))
    }
    fn serialize_str(self, text: &str) -> Done {
        self.serialize_bytes(text.as_bytes())
    }
    fn serialize_bytes(self, bytes: &[u8]) -> Done {
        self.word(bytes.len() as i32)?;
        bytes.iter().try_for_each(|&byte| self.word(byte.into()))
    }
    fn serialize_none(self) -> Done {
        self.word(0)
    }
    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Done {
        self.word(1)?;
        value.serialize(self)
    }
    fn serialize_unit(self) -> Done {
        Ok(())
    }
    fn serialize_unit_struct(self, _: Text) -> Done {
        Ok(())
    }
    fn serialize_unit_variant(self, _: Text, variant: u32, _: Text) -> Done {
        self.serialize_u32(variant)
    }
    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Text, value: &T) -> Done {
        value.serialize(self)
    }
    fn serialize_newtype_variant<T>(self, _: Text, variant: u32, _: Text, value: &T) -> Done
    where
        T: Serialize + ?Sized,
    {
        self.serialize_u32(variant)?;
        value.serialize(self)
    }
    fn serialize_seq(self, length: Option<usize>) -> Result<Self, Malformed> {
        self.word(length.ok_or_else(|| Malformed::custom("a list of unknown length"))? as i32)?;
        self.section += u32::from(self.depth == 0);
        self.depth += 1;
        Ok(self)
    }
    fn serialize_tuple(self, _: usize) -> Result<Self, Malformed> {
        Ok(self)
    }
    fn serialize_tuple_struct(self, _: Text, _: usize) -> Result<Self, Malformed> {
        Ok(self)
    }
    fn serialize_struct(self, _: Text, _: usize) -> Result<Self, Malformed> {
        Ok(self)
    }
    fn serialize_tuple_variant(
        self,
        _: Text,
        variant: u32,
        _: Text,
        _: usize,
    ) -> Result<Self, Malformed> {
        self.serialize_u32(variant).map(|()| self)
    }
    fn serialize_struct_variant(
        self,
        _: Text,
        variant: u32,
        _: Text,
        _: usize,
    ) -> Result<Self, Malformed> {
        self.serialize_u32(variant).map(|()| self)
    }
    fn is_human_readable(&self) -> bool {
        false
    }
}

impl ser::SerializeSeq for &mut Writer<'_> {
    type Ok = ();
    type Error = Malformed;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Done {
        if self.depth == 1 {
            self.flat.open_record(self.section);
        }
        item.serialize(&mut **self)
    }

    fn end(self) -> Done {
        self.depth -= 1;
        if self.depth == 0 {
            self.section += 1;
            self.flat.open_record(self.section);
        }
        Ok(())
    }
}

macro_rules! fields {
    ($($trait:ident $method:ident($($name:ty)?)),+) => {$(
        impl ser::$trait for &mut Writer<'_> {
            type Ok = ();
            type Error = Malformed;
            #[inline]
            fn $method<T: Serialize + ?Sized>(&mut self, $(_: $name,)? value: &T) -> Done {
                value.serialize(&mut **self)
            }
            fn end(self) -> Done { Ok(()) }
        }
    )+};
}

fields! {
    SerializeTuple serialize_element(),
    SerializeTupleStruct serialize_field(),
    SerializeTupleVariant serialize_field(),
    SerializeStruct serialize_field(Text),
    SerializeStructVariant serialize_field(Text)
}
