//! Uniform 9×9 grids, and their number.
//!
//! Once it is settled which three digits each band has in each column, the bands can be filled
//! independently. So such a plan is drawn in proportion to the product of its bands' numbers of
//! fillings, and then each band uniformly.
//!
//! Up to symmetry the top band has 44 plans, and each stack goes on below it in 56 ways. That is
//! few enough to add up all the weights, so no draw is ever rejected, and their sum is the number
//! of grids.

mod band;
mod class;
mod split;

use std::array::from_fn;
use std::sync::LazyLock;

use crate::rng::Random;
use band::Bands;
use split::{KINDS, SEQUELS, Sequel, Split, Splits};

/// The two lower bands can be swapped, so half the sequels of the first stack stand for all.
const FIRST_SEQUELS: usize = SEQUELS / 2;

/// The grids that one counted plan and filling stand for: 1,680 splits of the first box, the order
/// of the columns in the other two stacks, of the rows in each band, and of the lower bands.
const SYMMETRIES: u128 = 1680 * 6u128.pow(2) * 6u128.pow(3) * 2;

pub(crate) struct Nine {
    splits: Splits,
    bands: Bands,
    /// The number of bands whose first box is plain, by the kinds of the other two.
    band_counts: Vec<[u16; KINDS]>,
    tops: Vec<Top>,
    /// For each top, first stack and second stack in turn, the weight of all plans before it.
    /// The last entry is the weight of all.
    weights_before: Vec<u64>,
}

/// The columns of a top band that stands for its class, and how each stack may go on.
struct Top {
    columns: [Split; 3],
    /// The size of the class times the number of fillings.
    weight: u64,
    sequels: [Vec<Sequel>; 3],
    /// The kinds of `sequels`.
    kinds: [Vec<[usize; 2]>; 3],
}

impl Nine {
    /// The tables, computed on first need.
    pub fn get() -> &'static Self {
        static TABLES: LazyLock<Nine> = LazyLock::new(Nine::new);
        &TABLES
    }

    pub fn grid_count(&self) -> u128 {
        u128::from(self.total_weight()) * SYMMETRIES
    }

    /// A grid of the digits 0 to 8 that is uniform once they are relabelled at random.
    pub(super) fn draw(&self, random: &mut Random) -> [u8; 81] {
        let plan = self.draw_plan(random);
        let stack_order = random_order(random);
        let places = stack_order.map(|stack| random_order(random).map(|column| 3 * stack + column));
        let band_order = if random.below(2) == 0 { [0, 1, 2] } else { [0, 2, 1] };
        let mut cells = [0; 81];
        for (columns, band) in plan.into_iter().zip(band_order) {
            let starts = random_order(random).map(|row| 27 * band + 9 * row);
            for (stack, rows) in self.draw_rows(columns, random).into_iter().enumerate() {
                for (digit, (row, column)) in (0..).zip(rows.0.into_iter().zip(columns[stack].0)) {
                    cells[starts[usize::from(row)] + places[stack][usize::from(column)]] = digit;
                }
            }
        }
        cells
    }

    fn new() -> Self {
        let splits = Splits::new();
        let bands = Bands::new(&splits);
        let (classes, band_counts) = class::classify(&splits, &bands);
        let top = |class: &class::Class| {
            let [second, third] = class.kinds;
            let weight = class.members * u64::from(band_counts[second][third]);
            Top::new([0, second, third].map(|kind| splits.examples[kind]), weight, &splits)
        };
        let tops = classes.iter().map(top).collect();
        let mut nine = Self { splits, bands, band_counts, tops, weights_before: Vec::new() };
        nine.weights_before = nine.add_up_weights();
        nine
    }

    fn add_up_weights(&self) -> Vec<u64> {
        let mut total = 0;
        let mut weights_before = vec![total];
        for top in &self.tops {
            for first in 0..FIRST_SEQUELS {
                let thirds: Vec<_> = self.relative_kinds(top, first, 2).collect();
                for second in self.relative_kinds(top, first, 1) {
                    let fillings = thirds.iter().map(|&third| self.lower_fillings(second, third));
                    total += top.weight * fillings.sum::<u64>();
                    weights_before.push(total);
                }
            }
        }
        weights_before
    }

    fn total_weight(&self) -> u64 {
        self.weights_before[self.weights_before.len() - 1]
    }

    /// For each sequel of `stack`, its kinds in the two lower bands once their first boxes, which
    /// sequel `first` of the first stack gives, are renamed to be plain.
    fn relative_kinds(
        &self,
        top: &Top,
        first: usize,
        stack: usize,
    ) -> impl Iterator<Item = [usize; 2]> {
        let bases = top.kinds[0][first];
        let relative =
            move |kinds: &[usize; 2]| from_fn(|b| self.splits.relative(bases[b], kinds[b]));
        top.kinds[stack].iter().map(relative)
    }

    /// The ways to fill both lower bands, from the relative kinds of the second and third stack.
    #[inline]
    fn lower_fillings(&self, second: [usize; 2], third: [usize; 2]) -> u64 {
        let count = |band: usize| u64::from(self.band_counts[second[band]][third[band]]);
        count(0) * count(1)
    }

    /// The columns of each box, by band and stack.
    fn draw_plan(&self, random: &mut Random) -> [[Split; 3]; 3] {
        let ticket = random.below_u64(self.total_weight());
        let entry = self.weights_before.partition_point(|&before| before <= ticket) - 1;
        let top = &self.tops[entry / SEQUELS / FIRST_SEQUELS];
        let (first, second) = (entry / SEQUELS % FIRST_SEQUELS, entry % SEQUELS);

        let ticket = (ticket - self.weights_before[entry]) / top.weight;
        let second_kinds = self.relative_kinds(top, first, 1).nth(second);
        let second_kinds = second_kinds.expect("a stack has all sequels");
        let mut passed = 0;
        let third = self.relative_kinds(top, first, 2).position(|third_kinds| {
            passed += self.lower_fillings(second_kinds, third_kinds);
            passed > ticket
        });
        let chosen = [first, second, third.expect("the entry's weight is the sum of these")];
        let lower = |band: usize| from_fn(|stack| top.sequels[stack][chosen[stack]][band]);
        [top.columns, lower(0), lower(1)]
    }

    /// The rows of each box in a uniform band with these columns.
    fn draw_rows(&self, columns: [Split; 3], random: &mut Random) -> [Split; 3] {
        let renaming = columns[0].to_plain();
        let kinds = [1, 2].map(|stack| self.splits.kind(columns[stack].renamed(&renaming)));
        let count = self.band_counts[kinds[0]][kinds[1]];
        self.bands.draw(kinds, count, random).map(|rows| rows.before(&renaming))
    }
}

impl Top {
    fn new(columns: [Split; 3], weight: u64, splits: &Splits) -> Self {
        let mut sequels = columns.map(|split| splits.sequels(split).to_vec());
        sequels[0].retain(|[second, third]| second < third);
        let kinds_of = |sequel: &Sequel| sequel.map(|split| splits.kind(split));
        let kinds = sequels.each_ref().map(|stack| stack.iter().map(kinds_of).collect());
        Self { columns, weight, sequels, kinds }
    }
}

fn random_order(random: &mut Random) -> [usize; 3] {
    const ORDERS: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    ORDERS[random.below(ORDERS.len())]
}
