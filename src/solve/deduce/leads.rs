//! Sends each technique only to the sets that have shrunk since it last looked.

use super::candidates::{Candidates, FewColours, FewPlaces};
use super::{Deduction, Technique, fish, hidden_single, hidden_subset, intersection, naked_subset};

/// Tries `technique` on the leads that it has not yet seen, until it strikes something.
pub(super) fn follow_leads(
    technique: Technique,
    candidates: &Candidates,
    followed: &mut usize,
    found: &mut Deduction,
) -> bool {
    let mut leads = Leads { candidates, followed, found };
    match technique {
        Technique::HiddenSingle => leads.one_place(),
        Technique::Intersection => leads.few_places(64, |c, _, l, f| intersection::find(c, l, f)),
        Technique::NakedPair => leads.few_colours(2),
        Technique::NakedTriple => leads.few_colours(3),
        Technique::NakedQuad => leads.few_colours(4),
        Technique::HiddenPair => leads.few_places(2, hidden_subset::find),
        Technique::HiddenTriple => leads.few_places(3, hidden_subset::find),
        Technique::HiddenQuad => leads.few_places(4, hidden_subset::find),
        Technique::XWing => leads.few_places(2, fish::find),
        Technique::Swordfish => leads.few_places(3, fish::find),
        Technique::Jellyfish => leads.few_places(4, fish::find),
    }
}

/// A lead whose set has shrunk since is passed over: it was logged again, or is settled.
struct Leads<'a> {
    candidates: &'a Candidates<'a>,
    followed: &'a mut usize,
    found: &'a mut Deduction,
}

impl Leads<'_> {
    fn one_place(&mut self) -> bool {
        let candidates = self.candidates;
        follow(&candidates.one_place, self.followed, |lead: FewPlaces| {
            candidates.count(lead.clique(), lead.colour()) == 1
                && hidden_single::find(candidates, lead, self.found)
        })
    }

    fn few_places(
        &mut self,
        size: u8,
        find: impl Fn(&Candidates, u8, FewPlaces, &mut Deduction) -> bool,
    ) -> bool {
        let candidates = self.candidates;
        follow(&candidates.few_places, self.followed, |lead: FewPlaces| {
            let is_current = candidates.count(lead.clique(), lead.colour()) == lead.count;
            is_current & (lead.count <= size) && find(candidates, size, lead, self.found)
        })
    }

    fn few_colours(&mut self, size: u8) -> bool {
        let candidates = self.candidates;
        follow(&candidates.few_colours, self.followed, |lead: FewColours| {
            let is_current = candidates.length(lead.vertex) == lead.count;
            is_current & (lead.count <= size)
                && naked_subset::find(candidates, size, lead, self.found)
        })
    }
}

/// A lead that yields stays next in line, since it may yield again.
#[inline]
fn follow<L: Copy>(log: &[L], followed: &mut usize, yields: impl FnMut(L) -> bool) -> bool {
    let place = log[*followed..].iter().copied().position(yields);
    *followed = place.map_or(log.len(), |place| *followed + place);
    place.is_some()
}
