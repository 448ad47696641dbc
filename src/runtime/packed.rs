//! A part of a message that is only decoded if somebody looks at it.

use std::{
    ops::{Deref, DerefMut},
    sync::OnceLock,
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned};
use serde_bytes::ByteBuf;

use super::host::{decode, encode};

/// It behaves as the value itself.
#[derive(Clone, Debug)]
pub struct Packed<T> {
    value: OnceLock<T>,
    /// As received. They only count until there is a value.
    bytes: ByteBuf,
}

impl<T: Default> Default for Packed<T> {
    fn default() -> Self {
        Self { value: T::default().into(), bytes: ByteBuf::new() }
    }
}

impl<T: DeserializeOwned> Deref for Packed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.value.get_or_init(|| decode(&self.bytes))
    }
}

impl<T: DeserializeOwned> DerefMut for Packed<T> {
    fn deref_mut(&mut self) -> &mut T {
        let _decoded: &T = self;
        self.value.get_mut().expect("it was just decoded")
    }
}

impl<T: DeserializeOwned + PartialEq> PartialEq for Packed<T> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: Serialize + DeserializeOwned> Serialize for Packed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&encode(&**self))
    }
}

impl<'de, T> Deserialize<'de> for Packed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self { value: OnceLock::new(), bytes: ByteBuf::deserialize(deserializer)? })
    }
}
