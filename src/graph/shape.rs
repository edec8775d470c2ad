//! How a graph hangs together.

use super::IncompatibilityGraph;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub components: usize,
    pub largest_component: usize,
    pub is_bipartite: bool,
}

impl Shape {
    /// One walk over the graph, which puts the vertices on alternate sides.
    pub fn of(graph: &IncompatibilityGraph) -> Self {
        let mut shape = Self { components: 0, largest_component: 0, is_bipartite: true };
        let mut sides = vec![None; graph.vertex_count()];
        let mut waiting = std::collections::VecDeque::new();
        for start in 0..graph.vertex_count() {
            if sides[start].is_some() {
                continue;
            }
            sides[start] = Some(false);
            waiting.push_back((start, false));
            let mut size = 0;
            while let Some((vertex, side)) = waiting.pop_front() {
                size += 1;
                for next in graph.neighbours(vertex).iter().map(|&next| next as usize) {
                    shape.is_bipartite &= sides[next] != Some(side);
                    if sides[next].is_none() {
                        sides[next] = Some(!side);
                        waiting.push_back((next, !side));
                    }
                }
            }
            shape.components += 1;
            shape.largest_component = shape.largest_component.max(size);
        }
        shape
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_odd_cycle_in_any_component_is_found() {
        let square = [(0, 1), (1, 2), (2, 3), (3, 0)];
        let shape = Shape::of(&IncompatibilityGraph::from_edges(5, square));
        assert_eq!(shape, Shape { components: 2, largest_component: 4, is_bipartite: true });
        let with_triangle = square.into_iter().chain([(5, 6), (6, 7), (7, 5)]);
        let shape = Shape::of(&IncompatibilityGraph::from_edges(0, with_triangle));
        assert_eq!(shape, Shape { components: 3, largest_component: 4, is_bipartite: false });
    }
}
