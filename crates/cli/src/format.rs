//! Chooses the format of the answer, and writes it if it is a picture.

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
    /// The number of each square's tile, with 0 for the hole
    Grid,
    /// As the classic program prints: each number is 3 characters wide, then a space
    Classic,
    /// A letter for each square, with * for the hole. Tiles that share an edge have different letters
    Letters,
    /// One line for each tile: its number, then ROW,COL of its three squares
    Tiles,
    /// One JSON object on each line
    Json,
    /// A picture for a terminal
    Picture,
    /// An SVG image
    Svg,
    /// A PNG image
    Png,
    /// A web page, in one file, that shows the answer step by step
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
        Self(&[Grid, Text, Classic, Letters, Tiles, Json, Format::Picture, Svg, Png, Html]);

    pub fn parser(self) -> impl TypedValueParser<Value = Format> {
        let names = PossibleValuesParser::new(self.0.iter().filter_map(Format::to_possible_value));
        names.try_map(|name| Format::from_str(&name, false))
    }

    /// The flag, or else what the output's extension says, or else the default.
    pub fn choose(self, flag: Option<Format>, common: &Common) -> Result<Format, Failure> {
        let format = match (flag, extension(common)) {
            (Some(format), _) => format,
            (None, Some(extension)) => implied_by(extension)?.unwrap_or(self.0[0]),
            (None, None) => self.0[0],
        };
        if self.0.contains(&format) {
            Ok(format)
        } else {
            Err(Failure::bad("this answer has no picture").help("write it as text or JSON"))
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

/// Opens the output of a command that has no `--format`, and writes only text.
pub fn text_output(common: &Common) -> Result<Output, Failure> {
    let is_picture = |name: &&str| !matches!(implied_by(name), Ok(None | Some(Json)));
    match extension(common).filter(is_picture) {
        Some(name) => {
            Err(Failure::bad(format!("this command writes only text, not a .{name} file"))
                .help("give `--output` another name, such as one that ends in .txt"))
        }
        None => Output::open(common),
    }
}

fn extension(common: &Common) -> Option<&str> {
    common.output.as_ref()?.extension()?.to_str()
}

/// Image formats that we cannot write. A file of text with such a name would open in no viewer.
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

    /// Whether all the items go in one picture. A terminal gets them one by one.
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
        let fewer = "choose one board with `moves --case N`, or fewer answers with `--limit M`";
        self.draw_or_advise(picture, title, fewer, out)
    }

    /// As [`Self::draw`]. `fewer` is the advice for a sheet with too many boards.
    pub fn draw_or_advise(
        self,
        picture: Picture<'_>,
        title: Option<&str>,
        fewer: &str,
        out: &mut Output,
    ) -> Result<(), Failure> {
        let picture = title.map_or(picture, |title| picture.title(title));
        let written = match self {
            Svg => picture.write_svg(out),
            Html => picture.write_html(out),
            Png if out.is_terminal() => {
                return Err(Failure::bad("a PNG cannot be written to a terminal")
                    .help("add `--output picture.png`"));
            }
            Png => picture.write_png(out),
            _ => picture.write_terminal(out.screen(), out),
        };
        written.map_err(|error| match error {
            Error::Io(error) => error.into(),
            Error::Cases { .. } => Failure::bad(error).help(fewer),
            _ => Failure::bad(error).help(
                "draw a part with `--window ROW,COL,ROWS,COLS`, such as `--window 0,0,16,16`",
            ),
        })
    }
}
