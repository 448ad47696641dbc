//! The files that add a speaker's words to a set of recordings.
//!
//! A file's site and item follow from all names together and from the user's choices, so a name that suits one
//! collection garbles another. Each layout is therefore tried, and the first that adds just the speaker is taken.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::text;
use crate::{
    Analysis, Result,
    analysis::{Query, words::atlas_of},
    error::NotComputable,
    input::SourceFile,
    sound::Clip,
};

/// What a file's name has between its site and its item, and after them.
const LAYOUTS: [[&str; 2]; 5] = [["_", ".wav"], ["-", ".wav"], [" ", ".wav"], ["/", ".wav"], ["/", "/1.wav"]];

/// Asks for the [`VoiceFiles`] of these items, each with what was said for it.
#[derive(Serialize, Deserialize)]
pub struct NameVoice(pub Vec<(String, Clip)>);

/// A speaker's words as files.
#[derive(Debug, Serialize, Deserialize)]
pub struct VoiceFiles {
    /// The site that they add.
    pub site: String,
    /// The name and the bytes of each.
    pub files: Vec<(String, ByteBuf)>,
}

#[derive(PartialEq)]
struct Names {
    sites: BTreeSet<String>,
    items: BTreeSet<String>,
}

async fn names_in(analysis: &Analysis) -> Result<Names> {
    let dataset = analysis.dataset().await?;
    let atlas = atlas_of(&dataset)?;
    let sites = atlas.sites.iter().cloned().collect();
    let items = atlas.items.iter().map(|item| item.name.clone()).collect();
    Ok(Names { sites, items })
}

impl Query for NameVoice {
    type Answer = VoiceFiles;

    async fn answer(mut self, analysis: &Analysis) -> Result<VoiceFiles> {
        let mut wanted = names_in(analysis).await?;
        let mut site = text::own_site(analysis.language());
        while !wanted.sites.insert(site.clone()) {
            site.push('+');
        }
        self.0.retain(|(item, _)| wanted.items.contains(item));
        let layouts = LAYOUTS.into_iter().flat_map(|layout| [(layout, true), (layout, false)]);
        for ([between, after], is_site_first) in layouts {
            let name = |item: &str| match is_site_first {
                true => format!("{site}{between}{item}{after}"),
                false => format!("{item}{between}{site}{after}"),
            };
            let files: Vec<_> = self.0.iter().map(|(item, clip)| (name(item), ByteBuf::from(clip.wav()))).collect();
            let sources = files.iter().map(|(name, bytes)| SourceFile::new(name, bytes.to_vec()));
            let extended = analysis.variation(|document| document.files.extend(sources));
            if names_in(&extended).await.is_ok_and(|names| names == wanted) {
                return Ok(VoiceFiles { site, files });
            }
        }
        Err(NotComputable(text::voice_not_kept).into())
    }
}
