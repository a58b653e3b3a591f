use std::collections::VecDeque;

/// A queue that allocates only for a second item, so that reading one grid allocates nothing.
#[derive(Default)]
pub struct Queue<T> {
    front: Option<T>,
    rest: VecDeque<T>,
}

impl<T> Queue<T> {
    pub fn of(front: Option<T>) -> Self {
        Queue { front, rest: VecDeque::new() }
    }

    pub fn len(&self) -> usize {
        usize::from(self.front.is_some()) + self.rest.len()
    }

    pub fn push(&mut self, item: T) {
        match self.front {
            None => self.front = Some(item),
            Some(_) => self.rest.push_back(item),
        }
    }

    pub fn pop(&mut self) -> Option<T> {
        let item = self.front.take()?;
        self.front = self.rest.pop_front();
        Some(item)
    }
}
