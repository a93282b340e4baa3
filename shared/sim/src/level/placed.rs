//! Objects sorted along the level, so that finding those nearby costs the same in a longer one.

use std::ops::Deref;

use crate::{Rect, Sub};

/// Something that stays within fixed bounds.
pub trait Located {
    /// All the space that it can take up.
    fn bounds(&self) -> Rect;
}

/// A level's objects of one kind. The world refers to them by index.
#[derive(Clone, Debug)]
pub struct Placed<T> {
    items: Vec<T>,
    bounds: Vec<Rect>,
    /// For each item, the furthest right that it or any before it reaches.
    reach: Vec<Sub>,
}

impl<T: Located> Placed<T> {
    /// Sorts `items` by their left edges.
    pub fn new(mut items: Vec<T>) -> Self {
        items.sort_by_key(|item| item.bounds().left);
        let bounds: Vec<Rect> = items.iter().map(T::bounds).collect();
        let furthest = |reach: &mut Sub, bounds: &Rect| {
            *reach = bounds.right.max(*reach);
            Some(*reach)
        };
        let reach = bounds.iter().scan(Sub(i32::MIN), furthest).collect();
        Placed { items, bounds, reach }
    }

    /// The items whose bounds overlap `area`, with their indices.
    pub fn within(&self, area: Rect) -> impl Iterator<Item = (u16, &T)> {
        let first = self.reach.partition_point(|&reach| reach <= area.left);
        (first..self.items.len())
            .take_while(move |&index| self.bounds[index].left < area.right)
            .filter(move |&index| self.bounds[index].overlaps(area))
            .map(|index| (index as u16, &self.items[index]))
    }

    /// The item that the world calls `index`.
    pub fn item(&self, index: u16) -> &T {
        &self.items[usize::from(index)]
    }
}

impl<T> Deref for Placed<T> {
    type Target = [T];
    fn deref(&self) -> &[T] {
        &self.items
    }
}
