//! Eigenvalues of the adjacency matrix, by Householder reflections and bisection.
//!
//! Only exactly rounded operations are used, so every platform gives the same digits.

use super::IncompatibilityGraph;

/// Eigenvalues closer than this count as one.
const TOLERANCE: f64 = 1e-8;
/// What rounding leaves of a zero. Dividing by less would only magnify noise.
const NOISE: f64 = 1e-13;

/// The distinct eigenvalues, descending and to nine decimals, each with its multiplicity.
///
/// For `n` vertices this takes time in `n³` and memory in `n²`.
pub(crate) fn spectrum(graph: &IncompatibilityGraph) -> Vec<(f64, usize)> {
    let matrix = Tridiagonal::similar_to(graph);
    let bound = graph.max_degree() as f64 + 1.0;
    let mut spectrum = Vec::new();
    let mut left = graph.vertex_count();
    while left > 0 {
        let value = matrix.eigenvalue(left - 1, bound);
        let below = matrix.count_below(value - TOLERANCE).min(left - 1);
        // Adding zero turns -0 into 0.
        spectrum.push(((value * 1e9).round() / 1e9 + 0.0, left - below));
        left = below;
    }
    spectrum
}

/// For each row of a symmetric matrix: its diagonal entry, and the square of the one left of that.
struct Tridiagonal(Vec<(f64, f64)>);

impl Tridiagonal {
    fn similar_to(graph: &IncompatibilityGraph) -> Self {
        // The lower triangle, diagonal included.
        let mut rows: Vec<_> = (0..graph.vertex_count()).map(|v| vec![0.0; v + 1]).collect();
        graph.edges().for_each(|(low, high)| rows[high][low] = 1.0);

        let mut reduced = Vec::new();
        while let Some(mut row) = rows.pop() {
            let diagonal = row.pop().unwrap_or(0.0);
            let square = dot(&row, &row);
            reduced.push((diagonal, square));
            if square.sqrt() > NOISE {
                reflect(&mut rows, &mirror_onto_last_axis(row));
            }
        }
        reduced.reverse();
        Self(reduced)
    }

    /// By Sylvester's law of inertia, the negative pivots of the matrix less `shift`.
    fn count_below(&self, shift: f64) -> usize {
        let mut pivot = 1.0;
        let negative = self.0.iter().filter(|(diagonal, square)| {
            pivot = diagonal - shift - square / pivot;
            if pivot.abs() < NOISE {
                pivot = -NOISE;
            }
            pivot < 0.0
        });
        negative.count()
    }

    /// The eigenvalue that has `rank` others below it. All lie within `bound` of zero.
    fn eigenvalue(&self, rank: usize, bound: f64) -> f64 {
        let (mut low, mut high) = (-bound, bound);
        for _ in 0..f64::MANTISSA_DIGITS {
            let middle = (low + high) / 2.0;
            *(if self.count_below(middle) > rank { &mut high } else { &mut low }) = middle;
        }
        low
    }
}

/// The normal, of length √2, of the mirror that sends `vector` onto the last axis.
fn mirror_onto_last_axis(mut vector: Vec<f64>) -> Vec<f64> {
    let (length, last) = (dot(&vector, &vector).sqrt(), vector.len() - 1);
    vector[last] += length.copysign(vector[last]);
    let scale = (dot(&vector, &vector) / 2.0).sqrt();
    vector.iter().map(|entry| entry / scale).collect()
}

/// Replaces the matrix `A` by `HAH`, where `H = I - normal·normalᵀ`.
fn reflect(rows: &mut [Vec<f64>], normal: &[f64]) {
    let mut image = vec![0.0; normal.len()];
    for (index, row) in rows.iter().enumerate() {
        image[index] = dot(row, normal);
        add_multiple(&mut image[..index], normal[index], row);
    }
    let overlap = dot(&image, normal) / 2.0;
    add_multiple(&mut image, -overlap, normal);
    for (index, row) in rows.iter_mut().enumerate() {
        add_multiple(row, -normal[index], &image);
        add_multiple(row, -image[index], normal);
    }
}

fn dot(first: &[f64], second: &[f64]) -> f64 {
    first.iter().zip(second).map(|(a, b)| a * b).sum()
}

fn add_multiple(target: &mut [f64], factor: f64, source: &[f64]) {
    target.iter_mut().zip(source).for_each(|(entry, other)| *entry += factor * other);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graph::generate::Generator;
    use crate::rng::Random;

    #[test]
    fn the_sudoku_graph_has_its_known_spectrum() {
        let found = spectrum(crate::Layout::standard(9).unwrap().graph());
        assert_eq!(found, [(20., 1), (11., 4), (5., 12), (2., 4), (-1., 36), (-4., 24)]);
    }

    #[test]
    fn graphs_without_edges_have_only_zeros() {
        assert_eq!(spectrum(&IncompatibilityGraph::from_edges(0, [])), []);
        assert_eq!(spectrum(&IncompatibilityGraph::from_edges(3, [])), [(0.0, 3)]);
    }

    #[test]
    fn power_sums_count_vertices_loops_and_edges() {
        for density in [0.02, 0.3, 0.9] {
            let generator = Generator::Gnp { vertices: 70, density };
            let graph = generator.build(&mut Random::new(1)).unwrap();
            let found = spectrum(&graph);
            for (power, expected) in (0..).zip([70, 0, 2 * graph.edge_count()]) {
                let sum: f64 = found.iter().map(|&(x, times)| x.powi(power) * times as f64).sum();
                assert!((sum - expected as f64).abs() < 1e-6, "{generator}, power {power}");
            }
        }
    }
}
