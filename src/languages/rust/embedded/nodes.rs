//! Building and flattening nodes. A list is treated as a tree with one link.

use crate::give::{Give, Given, Reply};
use crate::take::{Request, Take};
use std::cell::RefCell;
use std::ptr;
use std::rc::Rc;

/// The adapter implements this with `node!`.
pub trait Node: Sized + 'static {
    const LINKS: usize;
    fn read(request: &mut Request) -> Option<Self>;
    fn value(&self) -> &dyn Give;
    fn link(&self, side: usize) -> &dyn Link<Self>;
    fn link_mut(&mut self, side: usize) -> &mut dyn Link<Self>;
}

/// Takes the type, and the names of its value, its links and its other fields.
#[macro_export]
macro_rules! node {
    ($type:ty, $value:ident, [$($link:ident)+], [$($other:ident)*]) => {
        impl $crate::Node for $type {
            const LINKS: usize = [$(stringify!($link)),+].len();
            fn read(request: &mut $crate::Request) -> Option<Self> {
                let $value = $crate::Take::take(request)?;
                Some(Self { $value, $($link: None,)+ $($other: Default::default(),)* })
            }
            fn value(&self) -> &dyn $crate::Give {
                &self.$value
            }
            fn link(&self, side: usize) -> &dyn $crate::Link<Self> {
                [$(&self.$link),+][side]
            }
            fn link_mut(&mut self, side: usize) -> &mut dyn $crate::Link<Self> {
                [$(&mut self.$link),+].into_iter().nth(side).unwrap()
            }
        }
    };
}

pub trait Link<N> {
    fn get(&self) -> Option<&N>;
    /// The node stays at that address when the link is moved.
    fn set(&mut self, node: N) -> *mut N;
}

impl<N> Link<N> for Option<Box<N>> {
    fn get(&self) -> Option<&N> {
        self.as_deref()
    }
    fn set(&mut self, node: N) -> *mut N {
        &mut **self.insert(Box::new(node))
    }
}

impl<N> Link<N> for Option<Rc<RefCell<N>>> {
    fn get(&self) -> Option<&N> {
        self.as_ref().map(|cell| unsafe { &*cell.as_ptr() })
    }
    fn set(&mut self, node: N) -> *mut N {
        self.insert(Rc::new(RefCell::new(node))).as_ptr()
    }
}

fn build<N: Node, L: Link<N> + Default>(request: &mut Request) -> Option<L> {
    let (mut root, mut nodes, mut count) = (L::default(), Vec::<*mut N>::new(), 0);
    request.pass_bracket();
    while request.peek() != b']' {
        if request.peek() == b'n' {
            request.word::<String>();
        } else if count == 0 {
            nodes.push(root.set(N::read(request)?));
        } else {
            let parent = unsafe { &mut *nodes[(count - 1) / N::LINKS] };
            nodes.push(parent.link_mut((count - 1) % N::LINKS).set(N::read(request)?));
        }
        count += 1;
    }
    request.pass_bracket();
    Some(root)
}

/// Brent's method, on each path: a node is compared with its ancestor at the last power of two.
fn has_cycle<N: Node>(root: &N) -> bool {
    let mut pending = vec![(root, 1usize, ptr::null())];
    while let Some((node, depth, mark)) = pending.pop() {
        if ptr::eq(node, mark) {
            return true;
        }
        let mark: *const N = if depth.is_power_of_two() { node } else { mark };
        let children = (0..N::LINKS).filter_map(|side| node.link(side).get());
        pending.extend(children.map(|child| (child, depth + 1, mark)));
    }
    false
}

fn flatten<N: Node>(root: &N, reply: &mut Reply) -> Given {
    if has_cycle(root) {
        return Err(format!("a {} with a cycle", if N::LINKS == 1 { "list" } else { "tree" }));
    }
    let (mut row, mut at, mut end) = (vec![Some(root)], 0, 0);
    while let Some(&place) = row.get(at) {
        reply.line.push(if at == 0 { b'[' } else { b',' });
        if let Some(node) = place {
            node.value().give(reply)?;
            end = reply.line.len();
            row.extend((0..N::LINKS).map(|side| node.link(side).get()));
        } else {
            reply.line.extend_from_slice(b"null");
        }
        at += 1;
    }
    reply.line.truncate(end);
    reply.line.push(b']');
    Ok(())
}

/// Each line gives a type that holds a node, and how to reach the node.
macro_rules! held_by {
    ($($type:ty, |$it:ident| $node:expr;)+) => {$(
        impl<N: Node> Take for Option<$type> {
            fn take(request: &mut Request) -> Option<Self> {
                build::<N, Self>(request)
            }
        }
        impl<N: Node> Give for $type {
            fn give(&self, reply: &mut Reply) -> Given {
                let $it = self;
                flatten::<N>($node, reply)
            }
            fn give_none(reply: &mut Reply) -> Given {
                Ok(reply.line.extend_from_slice(b"[]"))
            }
        }
    )+};
}

held_by! {
    Box<N>, |it| it;
    Rc<RefCell<N>>, |it| unsafe { &*it.as_ptr() };
}
