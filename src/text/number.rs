//! Numbers, as each language writes them.

use fluent_bundle::FluentValue;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_decimal::options::GroupingStrategy;
use icu_locale_core::Locale;
use intl_memoizer::Memoizable;
use intl_memoizer::concurrent::IntlLangMemoizer;
use unic_langid::LanguageIdentifier;

/// A number, with how it is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: f64,
    pub decimals: usize,
    /// Whether a gain shows its plus.
    pub signed: bool,
}

impl Number {
    pub fn rounded(value: f64, decimals: usize) -> Self {
        Self { value, decimals, signed: false }
    }

    #[must_use]
    pub fn signed(self) -> Self {
        Self { signed: true, ..self }
    }

    /// Its size in ASCII digits, rounded as it is shown.
    fn digits(self) -> String {
        match self.decimals {
            0 => self.value.abs().round().to_string(),
            decimals => format!("{:.decimals$}", self.value.abs()),
        }
    }

    pub(super) fn format(self, formatters: &IntlLangMemoizer) -> String {
        let digits = self.digits();
        let Ok(size) = digits.parse::<Decimal>() else { return digits };
        let sign = if size.is_zero() {
            ""
        } else if self.value < 0.0 {
            "−"
        } else if self.signed {
            "+"
        } else {
            ""
        };
        let local = formatters.with_try_get((), |Formatter(icu)| icu.format(&size).to_string());
        format!("{sign}{}", local.unwrap_or(digits))
    }
}

macro_rules! whole_numbers {
    ($($type:ty),*) => {$(
        impl From<$type> for Number {
            fn from(number: $type) -> Self {
                Self::rounded(number as f64, 0)
            }
        }
    )*};
}
whole_numbers!(u8, u32, u64, usize, i64);

/// Fluent picks a plural by the number as it is shown, since 1.0 need not count as 1.
impl From<Number> for FluentValue<'_> {
    fn from(number: Number) -> Self {
        let shown = number.digits().parse().unwrap_or(0.0_f64).copysign(number.value);
        let options = FluentNumberOptions {
            minimum_fraction_digits: (number.decimals > 0).then_some(number.decimals),
            ..FluentNumberOptions::default()
        };
        FluentNumber::new(shown, options).into()
    }
}

/// Writes the numbers in a Fluent message, and leaves its other values to Fluent.
pub(super) fn format_value(value: &FluentValue, formatters: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(FluentNumber { value, options }) = value else { return None };
    let least = options.minimum_fraction_digits.unwrap_or(0);
    let decimals = least.min(options.maximum_fraction_digits.unwrap_or(least));
    Some(Number::rounded(*value, decimals).format(formatters))
}

struct Formatter(DecimalFormatter);

impl Memoizable for Formatter {
    type Args = ();
    type Error = anyhow::Error;

    fn construct(language: LanguageIdentifier, (): ()) -> anyhow::Result<Self> {
        let locale: Locale = language.to_string().parse()?;
        // Digits are grouped only from five up, since a Quispe reads best as 1000.
        Ok(Self(DecimalFormatter::try_new(locale.into(), GroupingStrategy::Min2.into())?))
    }
}
