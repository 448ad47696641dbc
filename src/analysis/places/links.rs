//! Pairs of sites that a map joins or divides.

use std::rc::Rc;

use crate::{
    Analysis, Result,
    analysis::Depends,
    error::NotComputable,
    geo::{Links, text},
};

/// More lines than this are a blot, so the threshold is lowered to fit.
const MOST_LINKS: usize = 20_000;

/// A pair of sites with their linguistic distance.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Link {
    /// In analysis order.
    pub sites: [usize; 2],
    /// From the matrix.
    pub distance: f32,
}

fn sort(links: &mut [Link]) {
    links.sort_by(|a, b| a.distance.total_cmp(&b.distance));
}

impl Analysis {
    /// The pairs of neighbours on the map, the closest first. There is at least one.
    pub(crate) async fn neighbour_links(&self) -> Result<Rc<Vec<Link>>> {
        self.cached(Depends::Measure, &self.document.placing, async |analysis| {
            let map_geometry = analysis.map_geometry_with_sites().await?;
            let matrix = analysis.matrix().await?;
            let link = |&sites: &[usize; 2]| Link { sites, distance: matrix.get(sites[0], sites[1]) };
            let mut links: Vec<Link> = map_geometry.neighbours.iter().map(link).collect();
            sort(&mut links);
            if links.is_empty() { Err(NotComputable(text::no_neighbours).into()) } else { Ok(links) }
        })
        .await
    }

    /// The lines of the network, the closest first. There is at least one.
    pub async fn network(&self) -> Result<Rc<Vec<Link>>> {
        match self.document.mapping.links {
            Links::Neighbours => self.neighbour_links().await,
            Links::Close => self.close_links().await,
        }
    }

    /// The pairs of placed sites up to the threshold. Without one, the closest: ten for each site, or a third of all.
    async fn close_links(&self) -> Result<Rc<Vec<Link>>> {
        let settings = (&self.document.placing, self.document.mapping.threshold);
        self.cached(Depends::Measure, settings, async |analysis| {
            let map_geometry = analysis.map_geometry_with_sites().await?;
            let matrix = analysis.matrix().await?;
            let threshold = analysis.document.mapping.threshold;
            let placed = map_geometry.map_sites.len();
            let usual = (10 * placed).min(crate::collections::matrix::pair_count(placed) / 3).max(placed);
            let most = if threshold.is_some() { MOST_LINKS } else { usual.min(MOST_LINKS) };
            let mut links = Vec::new();
            let mut limit = threshold.map_or(f32::INFINITY, |limit| (limit as f32).next_up());
            for a in (0..matrix.size()).filter(|&a| map_geometry.map_site(a).is_some()) {
                let row = (a + 1..)
                    .zip(matrix.after(a))
                    .filter(|&(b, &own)| own < limit && map_geometry.map_site(b).is_some());
                links.extend(row.map(|(b, &distance)| Link { sites: [a, b], distance }));
                if links.len() > 2 * most {
                    sort(&mut links);
                    links.truncate(most);
                    limit = links[most - 1].distance;
                }
                if a % 256 == 255 {
                    analysis.host.step(text::finding_close_pairs, a, matrix.size()).await;
                }
            }
            sort(&mut links);
            links.truncate(most);
            if links.is_empty() { Err(NotComputable(text::no_close_pairs).into()) } else { Ok(links) }
        })
        .await
    }
}
