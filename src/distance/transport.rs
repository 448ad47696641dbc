//! The cheapest way to move equal shares of one cell's variants onto another's.
//!
//! - Method: the transportation problem, solved exactly by successive shortest paths with potentials. Shares are whole
//!   units, so no flow is rounded.
//! - Source: Edmonds & Karp (1972).
//! - Invariant: no reduced cost is negative, and each edge that carries flow has a reduced cost of 0.

/// A solver, whose buffers serve many problems.
#[derive(Default)]
pub struct Transport {
    /// In whole units, row by row.
    flows: Vec<u32>,
    rows: Vec<Node>,
    columns: Vec<Node>,
    reached_rows: Vec<usize>,
    /// The columns whose distance is not yet final.
    open: Vec<usize>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// What it has yet to send or to receive.
    left: u32,
    potential: f64,
    distance: f64,
    /// The node on the other side that the shortest path comes from.
    from: usize,
}

/// Each distinct variant of a sorted cell, and how often it stands there.
#[derive(Default)]
pub(crate) struct Repeats {
    /// Each once.
    pub words: Vec<u32>,
    /// One for each word.
    pub counts: Vec<u32>,
    /// The sum of the counts.
    pub total: u32,
}

impl Repeats {
    /// Describes this cell in place of the last.
    pub(crate) fn set(&mut self, cell: &[u32]) {
        self.words.clear();
        self.counts.clear();
        self.total = cell.len() as u32;
        for same in cell.chunk_by(|a, b| a == b) {
            self.words.push(same[0]);
            self.counts.push(same.len() as u32);
        }
    }
}

impl Transport {
    /// The least mean cost between distinct variants that occur this often. `costs` are finite, and stand row by row.
    pub fn solve(&mut self, costs: &[f64], row_counts: &[u32], column_counts: &[u32]) -> f64 {
        let height = row_counts.len();
        let width = column_counts.len();
        let fill = |nodes: &mut Vec<Node>, counts: &[u32], others: &[u32]| {
            let units: u32 = others.iter().sum();
            nodes.clear();
            nodes.extend(counts.iter().map(|count| Node { left: count * units, ..Node::default() }));
        };
        fill(&mut self.rows, row_counts, column_counts);
        fill(&mut self.columns, column_counts, row_counts);
        self.flows.clear();
        self.flows.resize(costs.len(), 0);

        // Each column first takes what it can from its cheapest row.
        for (j, column) in self.columns.iter_mut().enumerate() {
            let cost = |i: usize| costs[i * width + j];
            let i = (1..height).fold(0, |best, i| if cost(i) < cost(best) { i } else { best });
            let amount = column.left.min(self.rows[i].left);
            column.potential = cost(i);
            self.flows[i * width + j] = amount;
            column.left -= amount;
            self.rows[i].left -= amount;
        }
        for source in 0..height {
            while self.rows[source].left > 0 {
                let sink = self.shortest_path(costs, source);
                self.augment(source, sink);
            }
        }
        self.shares().zip(costs).map(|(share, cost)| share * cost).sum()
    }

    /// The last solution: the share of the whole that each row sends to each column.
    pub fn shares(&self) -> impl Iterator<Item = f64> {
        let unit = 1.0 / f64::from(self.flows.iter().sum::<u32>());
        self.flows.iter().map(move |&flow| f64::from(flow) * unit)
    }

    /// Dijkstra's search, on reduced costs, for the nearest column that still has room.
    fn shortest_path(&mut self, costs: &[f64], source: usize) -> usize {
        let width = self.columns.len();
        self.rows.iter_mut().chain(&mut self.columns).for_each(|node| node.distance = f64::INFINITY);
        self.open.clear();
        self.open.extend(0..width);
        self.reached_rows.clear();
        self.reached_rows.push(source);
        self.rows[source].distance = 0.0;
        let mut scanned = 0;
        let sink = loop {
            for &i in &self.reached_rows[scanned..] {
                let start = self.rows[i].distance - self.rows[i].potential;
                let costs = &costs[i * width..][..width];
                for &j in &self.open {
                    let column = &mut self.columns[j];
                    let distance = start + costs[j] - column.potential;
                    let is_nearer = distance < column.distance;
                    column.from = std::hint::select_unpredictable(is_nearer, i, column.from);
                    column.distance = if is_nearer { distance } else { column.distance };
                }
            }
            scanned = self.reached_rows.len();
            let mut nearest = 0;
            let mut distance = f64::INFINITY;
            for (place, &j) in self.open.iter().enumerate() {
                let other = self.columns[j].distance;
                nearest = std::hint::select_unpredictable(other < distance, place, nearest);
                distance = if other < distance { other } else { distance };
            }
            let j = self.open.swap_remove(nearest);
            if self.columns[j].left > 0 {
                break j;
            }
            for (i, row) in self.rows.iter_mut().enumerate() {
                if self.flows[i * width + j] > 0 && row.distance == f64::INFINITY {
                    row.distance = distance;
                    row.from = j;
                    self.reached_rows.push(i);
                }
            }
        };
        let end = self.columns[sink].distance;
        self.rows.iter_mut().for_each(|row| row.potential += (end - row.distance).max(0.0));
        self.columns.iter_mut().for_each(|column| column.potential -= (end - column.distance).max(0.0));
        sink
    }

    fn augment(&mut self, source: usize, sink: usize) {
        let width = self.columns.len();
        let mut amount = self.rows[source].left.min(self.columns[sink].left);
        let mut i = self.columns[sink].from;
        while i != source {
            let j = self.rows[i].from;
            amount = amount.min(self.flows[i * width + j]);
            i = self.columns[j].from;
        }
        self.rows[source].left -= amount;
        self.columns[sink].left -= amount;
        let mut j = sink;
        loop {
            let i = self.columns[j].from;
            self.flows[i * width + j] += amount;
            if i == source {
                break;
            }
            j = self.rows[i].from;
            self.flows[i * width + j] -= amount;
        }
    }
}
