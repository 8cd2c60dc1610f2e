//! Choosing a format, and writing the ones that are pictures.

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use queentile_render::{Error, Picture};

use crate::common::Common;
use crate::failure::Failure;
use crate::output::Output;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// Plain text
    Text,
    /// Tile numbers from 1, the hole 0, right-aligned
    Grid,
    /// As the classic program prints: each number in width 3, then a space
    Classic,
    /// A letter a square; tiles that share an edge differ; the hole is *
    Letters,
    /// A line a tile: ID R,C R,C R,C
    Tiles,
    /// One JSON object a line
    Json,
    /// A picture for a terminal
    Picture,
    /// An SVG image
    Svg,
    /// A PNG image
    Png,
    /// One self-contained page that steps through the answer
    Html,
}

use Format::{Classic, Grid, Html, Json, Letters, Png, Svg, Text, Tiles};

/// The formats that a command takes, its default first.
#[derive(Clone, Copy)]
pub struct Formats(&'static [Format]);

impl Formats {
    pub const PLAIN: Self = Self(&[Text, Json]);
    pub const QUEENS: Self = Self(&[Text, Json, Format::Picture, Svg, Png, Html]);
    pub const COVER: Self =
        Self(&[Grid, Classic, Letters, Tiles, Json, Format::Picture, Svg, Png, Html]);

    pub fn parser(self) -> impl TypedValueParser<Value = Format> {
        let names = PossibleValuesParser::new(self.0.iter().filter_map(Format::to_possible_value));
        names.try_map(|name| Format::from_str(&name, false))
    }

    /// The flag, or else what the output's extension says, or else the default.
    pub fn choose(self, flag: Option<Format>, common: &Common) -> Result<Format, Failure> {
        let extension = common.output.as_ref().and_then(|path| path.extension()?.to_str());
        let format = match (flag, extension) {
            (Some(format), _) => format,
            (None, Some(extension)) => implied_by(extension)?.unwrap_or(self.0[0]),
            (None, None) => self.0[0],
        };
        if self.0.contains(&format) {
            Ok(format)
        } else {
            Err(Failure::bad("this answer has no picture; write it as text or JSON"))
        }
    }

    /// As [`Self::choose`], for the flag `job`, which gives only pictures.
    pub fn picture_for(
        job: &str,
        flag: Option<Format>,
        common: &Common,
    ) -> Result<Format, Failure> {
        let all =
            Self(&[Format::Picture, Svg, Png, Html, Text, Json, Grid, Classic, Letters, Tiles]);
        Some(all.choose(flag, common)?).filter(|format| format.is_picture()).ok_or_else(|| {
            Failure::bad(format!("`{job}` gives a picture"))
                .help("the picture formats are picture, svg, png and html")
        })
    }
}

/// Text under one of these names would be a file that no viewer opens.
const PICTURES_WE_LACK: [&str; 17] = [
    "apng", "avif", "bmp", "emf", "eps", "gif", "heic", "ico", "jpeg", "jpg", "jxl", "pdf", "ps",
    "svgz", "tif", "tiff", "webp",
];

fn implied_by(extension: &str) -> Result<Option<Format>, Failure> {
    Ok(Some(match extension.to_ascii_lowercase().as_str() {
        "svg" => Svg,
        "png" => Png,
        "html" | "htm" => Html,
        "json" => Json,
        lacking if PICTURES_WE_LACK.contains(&lacking) => {
            return Err(Failure::bad(format!("cannot write a picture as .{extension}"))
                .help("the picture formats are .svg, .png and .html"));
        }
        _ => return Ok(None),
    }))
}

impl Format {
    pub fn is_picture(self) -> bool {
        matches!(self, Self::Picture | Svg | Png | Html)
    }

    /// Whether one picture must hold every item, where a terminal takes each as it comes.
    pub fn is_document(self) -> bool {
        self.is_picture() && self != Self::Picture
    }

    /// Writes `picture` in this format, which is one of the pictures.
    pub fn draw(
        self,
        picture: Picture<'_>,
        title: Option<&str>,
        out: &mut Output,
    ) -> Result<(), Failure> {
        let picture = title.map_or(picture, |title| picture.title(title));
        let written = match self {
            Svg => picture.write_svg(out),
            Html => picture.write_html(out),
            Png if out.is_terminal() => {
                return Err(Failure::bad("a PNG would garble the terminal")
                    .help("add `--output picture.png`"));
            }
            Png => picture.write_png(out),
            _ => picture.write_terminal(out.screen(), out),
        };
        written.map_err(|error| match error {
            Error::Io(error) => error.into(),
            Error::Cases { .. } => Failure::bad(error)
                .help("choose fewer, with `--case N` for `moves` or else `--limit M`"),
            _ => Failure::bad(error).help(
                "draw a part with `--window ROW,COL,ROWS,COLS`, such as `--window 0,0,16,16`",
            ),
        })
    }
}
