//! Which instruction set the 9x9 engines use.

use fearless_simd::Level;
use std::fmt;
use std::sync::LazyLock;

const VARIABLE: &str = "VALIDOKU_SIMD";
const NAMES: [&str; 6] = ["avx512", "avx2", "sse4.2", "neon", "simd128", "portable"];

/// An instruction set that this CPU runs. It prints as `avx512`, `avx2`, `sse4.2`, `neon`, `simd128` or `portable`.
///
/// The best one is chosen at the first use, unless the environment variable `VALIDOKU_SIMD` names another. Every level
/// gives the same answers.
#[derive(Clone, Copy, Debug)]
pub struct SimdLevel {
    name: &'static str,
    pub(crate) level: Level,
}

/// `VALIDOKU_SIMD` names no level that this CPU runs.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{VARIABLE} is {asked:?}, but the levels that this CPU runs are: {available}")]
pub struct SimdLevelError {
    asked: String,
    available: String,
}

static CHOICE: LazyLock<Result<SimdLevel, SimdLevelError>> = LazyLock::new(|| {
    SimdLevel::choose(
        &std::env::var_os(VARIABLE)
            .unwrap_or_default()
            .to_string_lossy(),
    )
});

impl SimdLevel {
    /// The level in use, or what is wrong with `VALIDOKU_SIMD`. In that case the engines use the best level.
    ///
    /// ```
    /// println!("running on {}", validoku::SimdLevel::active()?);
    /// # Ok::<(), validoku::SimdLevelError>(())
    /// ```
    pub fn active() -> Result<Self, SimdLevelError> {
        CHOICE.clone()
    }

    #[inline]
    pub(crate) fn in_use() -> Self {
        static IN_USE: LazyLock<SimdLevel> =
            LazyLock::new(|| SimdLevel::active().unwrap_or_else(|_| SimdLevel::available()[0]));
        *IN_USE
    }

    /// The levels that this CPU runs, best first.
    pub(crate) fn available() -> Vec<Self> {
        NAMES.into_iter().filter_map(Self::named).collect()
    }

    fn choose(asked: &str) -> Result<Self, SimdLevelError> {
        let levels = Self::available();
        let found = levels
            .iter()
            .find(|level| asked.is_empty() || level.name.eq_ignore_ascii_case(asked));
        found.copied().ok_or_else(|| SimdLevelError {
            asked: asked.to_owned(),
            available: levels
                .iter()
                .map(|level| level.name)
                .collect::<Vec<_>>()
                .join(", "),
        })
    }

    fn named(name: &'static str) -> Option<Self> {
        let level = match name {
            #[cfg(target_arch = "x86_64")]
            "avx512" => Level::Avx512(Level::new().as_avx512()?),
            #[cfg(target_arch = "x86_64")]
            "avx2" => Level::Avx2(Level::new().as_avx2()?),
            #[cfg(target_arch = "x86_64")]
            "sse4.2" => Level::Sse4_2(Level::new().as_sse4_2()?),
            #[cfg(target_arch = "aarch64")]
            "neon" => Level::Neon(Level::new().as_neon()?),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            "simd128" => Level::WasmSimd128(Level::new().as_wasm_simd128()?),
            #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
            "portable" => Level::fallback(),
            _ => return None,
        };
        Some(Self { name, level })
    }
}

impl fmt::Display for SimdLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Write;

    #[test]
    fn the_variable_picks_a_level_that_runs() {
        let levels = SimdLevel::available();
        assert_eq!(SimdLevel::choose("").unwrap().name, levels[0].name);
        assert_eq!(SimdLevel::choose("Portable").unwrap().name, "portable");
        assert!(
            SimdLevel::choose("avx3")
                .unwrap_err()
                .to_string()
                .ends_with("portable")
        );
        for name in NAMES {
            let runs = levels.iter().any(|level| level.name == name);
            assert_eq!(SimdLevel::choose(name).is_ok(), runs);
            let word = if runs {
                "tested"
            } else {
                "skipped, as this CPU lacks it"
            };
            writeln!(std::io::stderr(), "vector level {name}: {word}").unwrap();
        }
    }
}
