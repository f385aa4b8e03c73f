//! Timestamps in every form that the API sends.

use jiff::civil::DateTime;
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};

/// In seconds.
pub const MINUTE: f64 = 60.0;
pub const HOUR: f64 = 60.0 * MINUTE;
pub const DAY: f64 = 24.0 * HOUR;

/// Reads RFC 3339, Postgres text, or either without a zone, which means UTC.
pub fn parse(text: &str) -> Option<Timestamp> {
    let text = cut_to_nanoseconds(text.trim());
    if let Ok(timestamp) = text.parse() {
        return Some(timestamp);
    }
    // A zone's name in brackets must not be dropped, and we carry no table of them.
    let without_zone: DateTime = text.parse().ok().filter(|_| !text.contains('['))?;
    Offset::UTC.to_timestamp(without_zone).ok()
}

/// Reads the date format of HTTP headers.
pub fn parse_http(text: &str) -> Option<Timestamp> {
    jiff::fmt::rfc2822::DateTimeParser::new()
        .parse_timestamp(text)
        .ok()
}

fn cut_to_nanoseconds(text: &str) -> String {
    let Some((whole, rest)) = text.split_once('.') else {
        return text.to_owned();
    };
    let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
    format!("{whole}.{}{}", &rest[..digits.min(9)], &rest[digits..])
}

/// `at` moved by some seconds, stopping at the ends of the calendar.
pub fn shift(at: Timestamp, seconds: f64) -> Timestamp {
    let moved = at.checked_add(SignedDuration::from_secs(seconds as i64));
    moved.unwrap_or(if seconds < 0.0 {
        Timestamp::MIN
    } else {
        Timestamp::MAX
    })
}

pub fn seconds_between(earlier: Timestamp, later: Timestamp) -> f64 {
    later.duration_since(earlier).as_secs_f64()
}

/// A length of time in its two largest units, as in `3h 20m`.
pub fn length(seconds: f64) -> String {
    let seconds = seconds.abs().round() as u64;
    let (large, large_unit, small, small_unit) = match seconds {
        0..60 => return format!("{seconds}s"),
        60..3600 => return format!("{}m", seconds / 60),
        3600..86_400 => (seconds / 3600, 'h', seconds % 3600 / 60, 'm'),
        _ => (seconds / 86_400, 'd', seconds % 86_400 / 3600, 'h'),
    };
    if small == 0 {
        format!("{large}{large_unit}")
    } else {
        format!("{large}{large_unit} {small}{small_unit}")
    }
}

/// The seconds in a length such as `90m`, `36h`, `7d` or `2w`. A bare number is of hours.
pub fn parse_length(text: &str) -> Option<f64> {
    // To some `1M` is a month, and to others a minute.
    let text = Some(text.trim()).filter(|text| !text.ends_with('M'))?;
    let text = text.to_ascii_lowercase();
    let units = [('m', MINUTE), ('h', HOUR), ('d', DAY), ('w', 7.0 * DAY)];
    let with_unit = |(letter, unit)| Some((text.strip_suffix(letter)?, unit));
    let (number, unit) = units
        .into_iter()
        .find_map(with_unit)
        .unwrap_or((&text, HOUR));

    let seconds = number.trim_end().parse::<f64>().ok()? * unit;
    (seconds.is_finite() && seconds > 0.0).then_some(seconds)
}

/// `at` as seen from `now`: `5m ago` or `in 2h`.
pub fn relative(at: Timestamp, now: Timestamp) -> String {
    match seconds_between(at, now) {
        seconds if seconds.abs() < 5.0 => "just now".to_owned(),
        seconds if seconds < 0.0 => format!("in {}", length(seconds)),
        seconds => format!("{} ago", length(seconds)),
    }
}

pub fn to_minute(at: Timestamp) -> String {
    at.strftime("%Y-%m-%d %H:%M UTC").to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_timestamp_is_read() {
        for (text, expected) in [
            ("2026-07-21T06:53:14.510Z", "2026-07-21T06:53:14.51Z"),
            ("2026-05-07T12:00:00Z", "2026-05-07T12:00:00Z"),
            (
                "2026-03-24 06:00:12.123456+00",
                "2026-03-24T06:00:12.123456Z",
            ),
            (
                "2026-03-24 06:00:12.1234567890123+02",
                "2026-03-24T04:00:12.123456789Z",
            ),
            ("2026-03-24 06:00:12+05:30", "2026-03-24T00:30:12Z"),
            ("2026-03-24T06:00:12.5", "2026-03-24T06:00:12.5Z"),
            ("2026-03-24", "2026-03-24T00:00:00Z"),
        ] {
            assert_eq!(parse(text).unwrap().to_string(), expected);
        }
        assert_eq!(parse("yesterday"), None);
        assert_eq!(parse("2026-12-30T03:19[Asia/Tokyo]"), None);
        assert_eq!([parse_length("1M"), parse_length("1H")], [None, Some(HOUR)]);
        assert_eq!(parse("2026-03-24 06:00:12.é"), None);
    }

    #[test]
    fn lengths_keep_two_units() {
        assert_eq!(
            [59.0, 60.0, 3600.0, 12_000.0, 108_000.0].map(length),
            ["59s", "1m", "1h", "3h 20m", "1d 6h"]
        );
    }
}
