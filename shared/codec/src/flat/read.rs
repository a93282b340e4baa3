//! The serde deserializer that turns words back into a value.

use serde::de::{self, DeserializeSeed, Error, IntoDeserializer, Visitor};

use crate::Malformed;

pub(super) struct Reader<'a>(pub &'a [i32]);

type Read<T> = Result<T, Malformed>;
type Text = &'static str;

impl Reader<'_> {
    fn word(&mut self) -> Read<i32> {
        self.0.split_off_first().copied().ok_or(Malformed::CutOff)
    }

    fn wide(&mut self) -> Read<u64> {
        Ok(u64::from(self.word()? as u32) | (self.word()? as u64) << 32)
    }

    fn flag(&mut self) -> Read<bool> {
        match self.word()? {
            word @ (0 | 1) => Ok(word == 1),
            word => Err(Malformed::custom(format_args!("{word} for yes or no"))),
        }
    }

    /// A length, which cannot be more than the words that are left.
    fn length(&mut self) -> Read<usize> {
        let length = self.word()? as u32 as usize;
        if length <= self.0.len() { Ok(length) } else { Err(Malformed::CutOff) }
    }
}

impl<'de> de::Deserializer<'de> for &mut Reader<'_> {
    type Error = Malformed;

    // Narrow integers come as an i32, and serde checks that they fit.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_i32(self.word()?)
    }
    serde::forward_to_deserialize_any! { i8 i16 i32 u8 u16 f32 f64 map identifier ignored_any }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_bool(self.flag()?)
    }
    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_u32(self.word()? as u32)
    }
    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_u64(self.wide()?)
    }
    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_i64(self.wide()? as i64)
    }
    fn deserialize_char<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_char(char::try_from(self.word()? as u32).map_err(Malformed::custom)?)
    }
    fn deserialize_byte_buf<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        let bytes = (0..self.length()?).map(|_| u8::try_from(self.word()?).map_err(Error::custom));
        visitor.visit_byte_buf(bytes.collect::<Read<_>>()?)
    }
    fn deserialize_bytes<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        self.deserialize_byte_buf(visitor)
    }
    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        self.deserialize_byte_buf(visitor)
    }
    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        self.deserialize_byte_buf(visitor)
    }
    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if self.flag()? { visitor.visit_some(self) } else { visitor.visit_none() }
    }
    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_unit()
    }
    fn deserialize_unit_struct<V: Visitor<'de>>(self, _: Text, visitor: V) -> Read<V::Value> {
        visitor.visit_unit()
    }
    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: Text, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }
    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        let length = self.length()?;
        self.deserialize_tuple(length, visitor)
    }
    fn deserialize_tuple<V: Visitor<'de>>(self, left: usize, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(Items { reader: self, left })
    }
    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: Text,
        length: usize,
        visitor: V,
    ) -> Read<V::Value> {
        self.deserialize_tuple(length, visitor)
    }
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: Text,
        fields: &[Text],
        visitor: V,
    ) -> Read<V::Value> {
        self.deserialize_tuple(fields.len(), visitor)
    }
    fn deserialize_enum<V: Visitor<'de>>(self, _: Text, _: &[Text], visitor: V) -> Read<V::Value> {
        visitor.visit_enum(self)
    }
    fn is_human_readable(&self) -> bool {
        false
    }
}

struct Items<'a, 'w> {
    reader: &'a mut Reader<'w>,
    left: usize,
}

impl<'de> de::SeqAccess<'de> for Items<'_, '_> {
    type Error = Malformed;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        let Some(left) = self.left.checked_sub(1) else { return Ok(None) };
        self.left = left;
        seed.deserialize(&mut *self.reader).map(Some)
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.left)
    }
}

impl<'de> de::EnumAccess<'de> for &mut Reader<'_> {
    type Error = Malformed;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Read<(S::Value, Self)> {
        let variant = IntoDeserializer::<Malformed>::into_deserializer(self.word()? as u32);
        Ok((seed.deserialize(variant)?, self))
    }
}

impl<'de> de::VariantAccess<'de> for &mut Reader<'_> {
    type Error = Malformed;

    fn unit_variant(self) -> Read<()> {
        Ok(())
    }
    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Read<S::Value> {
        seed.deserialize(self)
    }
    fn tuple_variant<V: Visitor<'de>>(self, left: usize, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(Items { reader: self, left })
    }
    fn struct_variant<V: Visitor<'de>>(self, fields: &[Text], visitor: V) -> Read<V::Value> {
        self.tuple_variant(fields.len(), visitor)
    }
}
