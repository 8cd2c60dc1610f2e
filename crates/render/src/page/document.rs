//! Joins markup, styles, scripts and data into one file that needs no network.

use itertools::Itertools;

use crate::palette::TILES;
use crate::scene::{CROWN, CROWN_TIPS};
use crate::svg::escape;

/// Only what is in the file may run, and nothing may be fetched. The playground's workers are made
/// from its own text.
const POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; \
    script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

/// A page under construction.
#[derive(Clone, Debug)]
pub struct Document {
    title: String,
    style: String,
    markup: String,
    data: String,
    script: String,
}

impl Document {
    /// A page with the shared styles, and the scripts that every view needs.
    pub fn new(title: &str) -> Self {
        let [style, markup, data, script] = Default::default();
        Self { title: escape(title), style, markup, data, script }
            .style(include_str!("../../page/styles/page.css"))
            .style(include_str!("../../page/styles/boards.css"))
            .script(include_str!("../../page/dom.js"))
            .script(include_str!("../../page/address.js"))
            .script(include_str!("../../page/player.js"))
    }

    /// Adds the views of a case: its plans, its targets and the subset DP.
    #[must_use]
    pub fn case_views(self) -> Self {
        self.markup(include_str!("../../page/case.html"))
            .style(include_str!("../../page/styles/working.css"))
            .script(include_str!("../../page/tabs.js"))
            .script(include_str!("../../page/chessboard.js"))
            .script(include_str!("../../page/plan.js"))
            .script(include_str!("../../page/matrix.js"))
            .script(include_str!("../../page/targets.js"))
            .script(include_str!("../../page/subsets.js"))
            .script(include_str!("../../page/case.js"))
    }

    /// Adds the view that steps through a cover.
    #[must_use]
    pub fn cover_view(self) -> Self {
        self.markup(include_str!("../../page/cover.html"))
            .script(include_str!("../../page/floor.js"))
            .script(include_str!("../../page/cover.js"))
    }

    /// Adds HTML after what is there.
    #[must_use]
    pub fn markup(mut self, html: &str) -> Self {
        self.markup += html;
        self
    }

    /// Adds CSS after what is there.
    #[must_use]
    pub fn style(mut self, css: &str) -> Self {
        self.style += css;
        self
    }

    /// Adds a JavaScript module. All of them become one, so their imports are dropped, and no two
    /// modules may declare the same name.
    #[must_use]
    pub fn script(mut self, module: &str) -> Self {
        let mut is_in_import = false;
        for line in module.lines() {
            if is_in_import || line.starts_with("import ") {
                is_in_import = !line.ends_with(';');
            } else {
                self.script.extend([line, "\n"]);
            }
        }
        self
    }

    /// Adds JSON that a script can find by `id`. Its strings may hold any text.
    #[must_use]
    pub fn data(mut self, id: &str, json: &str) -> Self {
        // In JSON a `<` can only be in a string, where the escape means the same and ends no element.
        let json = json.replace('<', r"\u003c");
        self.data += &format!("<script type=\"application/json\" id=\"{id}\">{json}</script>\n");
        self
    }

    /// The whole file.
    pub fn finish(self) -> String {
        let Self { title, style, markup, data, script } = self;
        let tiles = (0..).zip(TILES).map(|(index, colour)| format!("--tile-{index}: {colour};"));
        let tip = |index: usize| {
            let [x, y] = CROWN[index];
            format!(r#"<circle cx="{x}" cy="{y}" r="0.05"/>"#)
        };
        format!(
            include_str!("../../page/document.html"),
            policy = POLICY,
            title = title,
            tiles = tiles.format(" "),
            style = style,
            crown = CROWN.iter().flatten().format(" "),
            tips = CROWN_TIPS.map(tip).concat(),
            markup = markup,
            data = data,
            script = script,
        )
    }
}
