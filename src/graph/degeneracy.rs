//! The order in which vertices go when one of least degree is taken away, again and again.

use super::IncompatibilityGraph;

/// Sorts `order`, which holds every vertex once and decides ties. Linear in the edges.
///
/// The vertices that are left stay sorted by their degree among themselves, so losing a neighbour
/// is one swap to the front of a vertex's group.
pub(crate) fn removal_order(graph: &IncompatibilityGraph, mut order: Vec<u32>) -> Vec<u32> {
    #[derive(Clone, Copy, Default)]
    struct Standing {
        place: u32,
        degree: u32,
    }

    order.sort_by_key(|&vertex| graph.degree(vertex as usize));
    let mut standings = vec![Standing::default(); order.len()];
    let mut group_starts = Vec::new();
    for (place, &vertex) in (0..).zip(&order) {
        let degree = graph.degree(vertex as usize);
        standings[vertex as usize] = Standing { place, degree: degree as u32 };
        group_starts.resize(degree + 1, place);
    }
    for removed in 0..order.len() as u32 {
        for &neighbour in graph.neighbours(order[removed as usize] as usize) {
            let Standing { place, degree } = standings[neighbour as usize];
            if place > removed {
                let front = group_starts[degree as usize].max(removed + 1);
                group_starts[degree as usize] = front + 1;
                standings[order[front as usize] as usize].place = place;
                standings[neighbour as usize] = Standing { place: front, degree: degree - 1 };
                order.swap(front as usize, place as usize);
            }
        }
    }
    order
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graph::generate::Generator;
    use crate::rng::Random;

    #[test]
    fn each_vertex_has_the_least_degree_among_those_left() {
        for seed in 0..50 {
            let generator = Generator::Gnp { vertices: 30, density: 0.02 * seed as f64 };
            let graph = generator.build(&mut Random::new(seed)).unwrap();
            let order = removal_order(&graph, (0..30).collect());
            for left in (0..30).map(|removed| &order[removed..]) {
                let degree = |&vertex: &u32| {
                    graph.neighbours(vertex as usize).iter().filter(|u| left.contains(u)).count()
                };
                assert_eq!(Some(degree(&left[0])), left.iter().map(degree).min());
            }
        }
    }
}
