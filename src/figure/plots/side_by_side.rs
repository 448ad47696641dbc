//! The groups of two results on two maps. A group of the second takes the paint of its match in the first.

use crate::{
    Analysis, Result,
    cluster::{self, Cut, Linkage},
    distance::Method,
    figure::{
        Anchor, Frame, Rect, Scene,
        groups::{Group, Groups, Paint},
        maps::group_map,
        wrapping::Paragraph,
    },
    language::{common, decimal},
    settings::Choice,
    stats::text,
};

pub(in crate::figure) async fn draw(analysis: Analysis, frame: Frame) -> Result<Scene> {
    let own = Groups::of(&analysis).await?;
    let versus = analysis.versus().await?;
    let language = analysis.language();
    let document = &analysis.document;
    let count = own.list.len();
    let other = matched_groups(&analysis, &own, versus.cut, &versus.is_matched);
    let has_methods = analysis.capabilities().await?.methods;
    let name = |method: Method, linkage: Linkage| match has_methods {
        true => format!("{} · {}", method.name(), cluster::text::linkage(language, linkage)),
        false => cluster::text::linkage(language, linkage),
    };
    let names =
        [name(analysis.measure().await?.method, document.clustering.linkage), name(versus.method, versus.linkage)];
    let description = text::side_by_side_description(language, &names[0], &names[1], count);
    TwoMaps { names, groups: [own, other], adjusted_rand: versus.adjusted_rand, description }
        .draw(&analysis, frame)
        .await
}

/// The groups of another cut, each with the paint of its match among `own` if it has one.
pub(super) fn matched_groups(analysis: &Analysis, own: &Groups, cut: Cut, is_matched: &[bool]) -> Groups {
    let language = analysis.language();
    let count = own.list.len();
    let categories = (0..3 * count).map(|index| Paint::category(index, analysis.document.style.monochrome));
    let mut spare = categories.filter(|&paint| own.list.iter().all(|group| group.paint != paint));
    let group = |(index, &is_matched): (usize, &bool)| Group {
        name: common::numbered_group(language, index + 1),
        paint: if is_matched { None } else { spare.next() }.unwrap_or(own.list[index].paint),
        sites: Vec::new(),
    };
    let mut list: Vec<Group> = is_matched.iter().enumerate().map(group).collect();
    // A site with a higher number is in none of the groups.
    cut.group_of_site
        .iter()
        .enumerate()
        .filter(|own| *own.1 < count)
        .for_each(|(site, &group)| list[group].sites.push(site));
    for (group, first) in list.iter_mut().zip(&own.list) {
        if group.sites.len() == first.sites.len()
            && first.sites.iter().all(|site| group.sites.binary_search(site).is_ok())
        {
            group.name.clone_from(&first.name);
        }
    }
    Groups { cut, list }
}

/// Two divisions of the sites, each under its name.
pub(super) struct TwoMaps {
    pub names: [String; 2],
    pub groups: [Groups; 2],
    pub adjusted_rand: Option<f64>,
    pub description: String,
}

impl TwoMaps {
    pub(super) async fn draw(self, analysis: &Analysis, frame: Frame) -> Result<Scene> {
        let language = analysis.language();
        let mut scene = Scene::new(&frame, self.description);
        let size = frame.type_size;
        let theme = frame.theme;
        let caption = self.adjusted_rand.map(|index| text::ari_is(language, &decimal(language, index, 2)));
        let caption = Paragraph::new(&caption.unwrap_or_default(), size, frame.area.width() - size);
        let maps = Rect { bottom: frame.area.bottom - 2.2 * size - caption.extra_height(), ..frame.area };
        let halves = halves(maps);
        let headings = self.names.map(|name| Paragraph::new(&name, 1.1 * size, halves[0].width()));
        let heading_height = 2.0 * size + headings[0].extra_height().max(headings[1].extra_height());
        for ((heading, groups), half) in headings.iter().zip(self.groups).zip(halves) {
            let area = Rect { top: half.top + heading_height, ..half };
            append(&mut scene, group_map(analysis, Frame { area, ..frame }, &groups, None).await?);
            scene.texts(heading.texts([half.centre()[0], half.top + size], Anchor::Middle, theme.ink()));
        }
        scene.texts(caption.texts([maps.centre()[0], maps.bottom + 1.1 * size], Anchor::Middle, theme.muted()));
        Ok(scene)
    }
}

fn append(scene: &mut Scene, map: Scene) {
    scene.primitives.extend(map.primitives);
    scene.hits.panes.extend(map.hits.panes);
    for target in map.hits.targets.iter().cloned() {
        let sites = &map.hits.sites[target.sites.start as usize..target.sites.end as usize];
        scene.target(target.mark, sites.iter().map(|&site| site as usize)).note = target.note;
    }
    scene.hits.clips.resize_with(map.hits.clips.len(), Default::default);
    scene.hits.clips.iter_mut().zip(map.hits.clips).for_each(|(both, own)| both.0.extend(own.0));
}

/// Beside each other, or under each other in an upright frame.
fn halves(area: Rect) -> [Rect; 2] {
    const GAP: f32 = 4.0;
    let [x, y] = area.centre();
    match area.width() >= area.height() {
        true => [Rect { right: x - GAP, ..area }, Rect { left: x + GAP, ..area }],
        false => [Rect { bottom: y - GAP, ..area }, Rect { top: y + GAP, ..area }],
    }
}
