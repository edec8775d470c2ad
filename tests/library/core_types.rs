//! Graphs, layouts and the verifier.

use std::collections::BTreeSet;

use kempe::petgraph::graph::DiGraph;
use kempe::petgraph::stable_graph::StableUnGraph;
use kempe::{Fault, IncompatibilityGraph, Layout, Problem, Rules, Variant};

fn adjacency(graph: &IncompatibilityGraph) -> Vec<&[u32]> {
    (0..graph.vertex_count()).map(|vertex| graph.neighbours(vertex)).collect()
}

#[test]
fn directions_loops_and_repeated_edges_are_dropped() {
    let directed = DiGraph::<(), ()>::from_edges([(2, 0), (0, 2), (1, 1), (1, 0), (1, 0), (3, 3)]);
    let graph = IncompatibilityGraph::from_petgraph(&directed);
    assert_eq!(adjacency(&graph), [&[1, 2][..], &[0], &[0], &[]]);
    assert_eq!(graph.as_petgraph().edge_count(), 2);
}

#[test]
fn the_holes_of_a_stable_graph_are_closed() {
    let mut stable = StableUnGraph::<(), ()>::from_edges([(0, 1), (1, 2), (2, 3), (3, 0)]);
    stable.remove_node(1.into());
    assert_eq!(adjacency(&IncompatibilityGraph::from_petgraph(&stable)), [&[2][..], &[2], &[0, 1]]);
}

/// Whether two cells of a 9×9 board must differ, straight from the rule of `variant`.
fn must_differ(variant: Variant, (r, c): (usize, usize), (s, d): (usize, usize)) -> bool {
    let apart = (r.abs_diff(s), c.abs_diff(d));
    let window = |line: usize| (!line.is_multiple_of(4)).then_some(line / 4);
    let same_window = window(r).zip(window(c)).is_some_and(|w| Some(w) == window(s).zip(window(d)));
    let same_box = (r / 3, c / 3) == (s / 3, d / 3);
    let by_variant = match variant {
        Variant::Latin => false,
        Variant::Jigsaw => (r + c) % 9 == (s + d) % 9,
        Variant::Diagonal => same_box || (r == c && s == d) || (r + c == 8 && s + d == 8),
        Variant::Windoku => same_box || same_window,
        Variant::AntiKnight => same_box || apart.0 * apart.1 == 2,
        Variant::AntiKing => same_box || apart == (1, 1),
        _ => same_box,
    };
    apart != (0, 0) && (r == s || c == d || by_variant)
}

#[test]
fn each_variant_has_the_neighbours_that_its_rule_names() {
    let place = |cell: usize| (cell / 9, cell % 9);
    for (variant, least, most) in [
        (Variant::Standard, 20, 20),
        (Variant::Latin, 16, 16),
        (Variant::Jigsaw, 24, 24),
        (Variant::Diagonal, 20, 32),
        (Variant::Windoku, 20, 24),
        (Variant::AntiKnight, 20, 28),
        (Variant::AntiKing, 20, 23),
    ] {
        let rules = match variant {
            Variant::Jigsaw => Rules::default().regions((0..81).map(|c| (c / 9 + c) % 9).collect()),
            _ => Rules::default().variant(variant),
        };
        let graph = Layout::new(9, &rules).unwrap().graph().clone();
        for cell in 0..81 {
            let expected =
                (0..81).filter(|&u| must_differ(variant, place(cell), place(u as usize)));
            assert_eq!(graph.neighbours(cell), expected.collect::<Vec<u32>>(), "{variant}");
        }
        let degrees: BTreeSet<usize> = (0..81).map(|cell| graph.degree(cell)).collect();
        assert_eq!((degrees.first(), degrees.last()), (Some(&least), Some(&most)), "{variant}");
    }
}

#[test]
fn the_verifier_names_each_kind_of_fault() {
    let path = IncompatibilityGraph::from_edges(3, [(0, 1), (1, 2)]);
    let mut problem = Problem::new(path).with_cap(4).unwrap();
    problem.precolour(0, 1).unwrap();
    problem.set_list(2, [2, 3]).unwrap();
    assert_eq!(problem.verify(&[1, 4, 3]), Ok(()));
    for (colouring, fault) in [
        (&[1, 2][..], Fault::WrongLength { expected: 3, found: 2 }),
        (&[1, 0, 3], Fault::Uncoloured { vertex: 1 }),
        (&[3, 2, 3], Fault::GivenChanged { vertex: 0, given: 1, colour: 3 }),
        (&[1, 5, 3], Fault::NotAllowed { vertex: 1, colour: 5 }),
        (&[1, 2, 4], Fault::NotAllowed { vertex: 2, colour: 4 }),
        (&[1, 3, 3], Fault::Conflict { first: 1, second: 2, colour: 3 }),
    ] {
        assert_eq!(problem.verify(colouring), Err(fault));
    }
}
