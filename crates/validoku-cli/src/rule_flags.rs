//! `--rules` and `--regions`.

use crate::cli::usage_error;
use clap::builder::{OsStringValueParser, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use validoku::Shape;
use validoku::variant::{NamedRule, Regions, Rule, Rules};
use validoku_formats::internal::{combined_rules, decode, read_regions};

const CLASSIC: &str = "classic";
/// No map comes near it, and a device may have no end.
const MOST_MAP_BYTES: u64 = 1 << 16;

#[derive(Args)]
#[command(next_help_heading = "Variant rules")]
pub struct RuleFlags {
    /// Rules for every board, with commas between them; classic drops a record's own
    #[arg(long, value_name = "NAMES", value_delimiter = ',', ignore_case = true, value_parser = name())]
    rules: Vec<Name>,

    /// A jigsaw map in place of the boxes: a symbol a cell, as text or in a file
    #[arg(long, value_name = "MAP", value_hint = ValueHint::FilePath)]
    #[arg(value_parser = OsStringValueParser::new().try_map(map))]
    regions: Option<Map>,
}

/// `None` is `classic`.
#[derive(Clone, Copy)]
struct Name(Option<NamedRule>);

#[derive(Clone)]
struct Map {
    regions: Regions,
    file: Option<PathBuf>,
}

impl RuleFlags {
    /// The names if any were given, where an empty list is `classic`.
    pub fn names(&self) -> Result<Option<Vec<NamedRule>>, clap::Error> {
        let names = Vec::from_iter(self.rules.iter().filter_map(|name| name.0));
        if !names.is_empty() && names.len() < self.rules.len() {
            return Err(usage_error("--rules classic stands alone"));
        }
        Ok((!self.rules.is_empty()).then_some(names))
    }

    pub fn regions(&self) -> Option<&Regions> {
        self.regions.as_ref().map(|map| &map.regions)
    }

    /// All that the flags say, on a grid of this shape, unless that is classic.
    pub fn rules_on(&self, shape: Shape) -> Result<Option<Rules>, clap::Error> {
        let names = self.names()?.into_iter().flatten().map(Rule::Named);
        let rules =
            combined_rules(&Rules::classic(shape), self.regions(), names).map_err(usage_error)?;
        Ok(Some(rules).filter(|rules| !rules.is_classic() || !shape.has_boxes()))
    }

    /// The file that the map is from.
    pub fn file(&self) -> Option<&Path> {
        self.regions.as_ref()?.file.as_deref()
    }

    /// The shape that `--size`, `--box` and the map agree on, if any of them is given.
    pub fn shape(
        &self,
        size: Option<usize>,
        boxes: Option<Shape>,
    ) -> Result<Option<Shape>, clap::Error> {
        if let (Some(size), Some(boxes)) = (size, boxes)
            && size != boxes.size()
        {
            let (rows, columns) = (boxes.box_rows(), boxes.box_columns());
            return Err(usage_error(format_args!(
                "--box {rows}x{columns} makes boards of size {}, not of --size {size}",
                boxes.size()
            )));
        }
        match (
            self.regions().map(Regions::shape),
            size.or(boxes.map(Shape::size)),
        ) {
            (Some(mapped), Some(size)) if mapped.size() != size => Err(usage_error(format_args!(
                "the map of --regions is {mapped}, but the boards are to be {size}x{size}"
            ))),
            (None, Some(size)) if boxes.is_none() => {
                Shape::of_size(size).map(Some).map_err(|error| {
                    usage_error(format_args!("--size: {error}; a jigsaw needs --regions"))
                })
            }
            (mapped, _) => Ok(boxes.or(mapped)),
        }
    }
}

fn name() -> impl TypedValueParser<Value = Name> {
    let names = NamedRule::ALL
        .iter()
        .map(|rule| rule.name())
        .chain([CLASSIC]);
    PossibleValuesParser::new(names).map(|name| Name(name.parse().ok()))
}

fn map(argument: OsString) -> Result<Map, String> {
    let text = argument.to_string_lossy();
    let unread = match read_file(argument.as_ref()) {
        Ok(bytes) => {
            let regions = read_regions(decode(&bytes).trim_start_matches('\u{FEFF}'));
            return Ok(Map {
                regions: regions.map_err(|error| error.to_string())?,
                file: Some(argument.into()),
            });
        }
        Err(error) => error,
    };
    match read_regions(&text) {
        Ok(regions) => Ok(Map {
            regions,
            file: None,
        }),
        Err(_) if Path::new(&argument).exists() => Err(unread.to_string()),
        Err(error) => Err(format!("there is no such file, and as text, {error}")),
    }
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(MOST_MAP_BYTES + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_MAP_BYTES {
        return Err(io::Error::other("the file is too large for a map"));
    }
    Ok(bytes)
}
