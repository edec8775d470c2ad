//! Hidden singles: a colour with one place left in a full clique must go there.

use super::Deduction;
use super::candidates::{Candidates, FewPlaces};

pub(super) fn find(candidates: &Candidates, lead: FewPlaces, found: &mut Deduction) -> bool {
    let (clique, colour) = (lead.clique(), lead.colour());
    for vertex in candidates.vertices(clique, candidates.places(clique, colour)) {
        found.strike(vertex, candidates.list(vertex) & !(1 << colour));
        found.vertices.push(vertex);
    }
    found.cliques.push(clique);
    found.add_colours(1 << colour);
    true
}
