//! Adds to the cells of a vertex's neighbours, which is most of the work of a move.

use super::cell::{Cell, LANES};
use super::simd::vectorised;
use crate::graph::IncompatibilityGraph;

/// From one edge in so many pairs, a pass over a whole column beats a visit to each neighbour.
const DENSE: usize = 12;

pub(super) enum Adjacency {
    Sparse(IncompatibilityGraph),
    /// For each vertex, `width` blocks with a 1 at each neighbour.
    Dense {
        matrix: Vec<[i8; LANES]>,
        width: usize,
    },
}

impl Adjacency {
    pub fn new(graph: &IncompatibilityGraph) -> Self {
        let (vertices, width) = (graph.vertex_count(), graph.vertex_count().div_ceil(LANES));
        if vertices.saturating_mul(vertices) > DENSE * 2 * graph.edge_count() {
            return Self::Sparse(graph.clone());
        }
        let mut matrix = vec![[0; LANES]; vertices * width];
        for vertex in 0..vertices {
            let row = matrix[vertex * width..][..width].as_flattened_mut();
            graph.neighbours(vertex).iter().for_each(|&neighbour| row[neighbour as usize] = 1);
        }
        Self::Dense { matrix, width }
    }

    /// Adds `STEP` to each neighbour's cell of `column`, and reports those that become `ALARM`.
    /// Only the cells of givens can wrap round, and nothing depends on those.
    #[inline]
    pub fn add<const STEP: Cell, const ALARM: Cell>(
        &self,
        vertex: usize,
        column: &mut [Cell],
        mut report: impl FnMut(usize),
    ) {
        match self {
            Self::Sparse(graph) => {
                for &neighbour in graph.neighbours(vertex) {
                    let cell = &mut column[neighbour as usize];
                    *cell = cell.wrapping_add(STEP);
                    if *cell == ALARM {
                        std::hint::cold_path();
                        report(neighbour as usize);
                    }
                }
            }
            Self::Dense { matrix, width } => vectorised(
                #[inline(always)]
                || {
                    let blocks = column
                        .as_chunks_mut()
                        .0
                        .iter_mut()
                        .zip(&matrix[vertex * width..][..*width]);
                    for (block, (cells, &edges)) in blocks.enumerate() {
                        let mut alarms = add_block::<STEP, ALARM>(cells, edges);
                        while alarms != 0 {
                            report(block * LANES + alarms.trailing_zeros() as usize);
                            alarms &= alarms - 1;
                        }
                    }
                },
            ),
        }
    }
}

/// Returns a bit for each neighbour whose cell became `ALARM`.
#[inline(always)]
fn add_block<const STEP: Cell, const ALARM: Cell>(
    cells: &mut [Cell; LANES],
    edges: [i8; LANES],
) -> u32 {
    let mut is_alarmed = false;
    for lane in 0..LANES {
        let before = cells[lane] & -Cell::from(edges[lane]);
        is_alarmed |= before == ALARM - STEP;
        cells[lane] = cells[lane].wrapping_add(STEP * Cell::from(edges[lane]));
    }
    if !is_alarmed {
        return 0;
    }
    let mut alarms = 0;
    for lane in 0..LANES {
        alarms |= u32::from((cells[lane] == ALARM) & (edges[lane] != 0)) << lane;
    }
    alarms
}
