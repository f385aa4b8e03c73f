//! Hosting a pack in an S3-compatible bucket.

use std::time::Duration;

use rusty_s3::{Bucket, Credentials, S3Action, UrlStyle};
use url::Url;

use super::hosted;
use crate::error::{Error, Result};
use crate::http::Http;
use crate::pack::Pack;
use crate::settings::variable;

pub struct Host {
    bucket: Bucket,
    credentials: Credentials,
    /// Where anyone can read the bucket.
    public_base: String,
}

impl Host {
    /// Without an `endpoint`, the bucket is Amazon's.
    pub fn new(
        name: &str,
        endpoint: Option<Url>,
        region: &str,
        public_url: Option<Url>,
    ) -> Result<Self> {
        let is_name = |text: &str| {
            text.starts_with(|c: char| c.is_ascii_alphanumeric())
                && text
                    .chars()
                    .all(|c| c.is_ascii_alphanumeric() || "-._".contains(c))
        };
        if let Some(odd) = [name, region].into_iter().find(|text| !is_name(text)) {
            return Err(
                Error::usage(format!("`{odd}` cannot be the name of a bucket or region"))
                    .hint("give the bare name, with no s3:// or /"),
            );
        }
        let Some((key, secret)) =
            variable("AWS_ACCESS_KEY_ID").zip(variable("AWS_SECRET_ACCESS_KEY"))
        else {
            return Err(Error::usage("there are no credentials for the bucket")
                .hint("set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY; `aws configure export-credentials --format env` prints a profile's"));
        };
        let credentials = match variable("AWS_SESSION_TOKEN") {
            Some(token) => Credentials::new_with_token(key, secret, token),
            None => Credentials::new(key, secret),
        };
        let trimmed = |url: &Url| url.as_str().trim_end_matches('/').to_owned();
        let (address, style, own_base) = match endpoint.as_ref().map(trimmed) {
            Some(base) => (format!("{base}/"), UrlStyle::Path, format!("{base}/{name}")),
            // A certificate for *.s3.amazonaws.com does not cover a name with dots.
            None if name.contains('.') => (
                format!("https://s3.{region}.amazonaws.com/"),
                UrlStyle::Path,
                format!("https://s3.{region}.amazonaws.com/{name}"),
            ),
            None => (
                format!("https://s3.{region}.amazonaws.com/"),
                UrlStyle::VirtualHost,
                format!("https://{name}.s3.amazonaws.com"),
            ),
        };
        let unusable = |cause: &dyn std::fmt::Display| {
            Error::usage("that bucket has no usable address").cause(cause)
        };
        let address = address.parse().map_err(|error| unusable(&error))?;
        let bucket = Bucket::new(address, style, name.to_owned(), region.to_owned())
            .map_err(|error| unusable(&error))?;
        Ok(Self {
            bucket,
            credentials,
            public_base: public_url.as_ref().map_or(own_base, trimmed),
        })
    }

    /// Short, as a commitment has little room for a URL.
    fn key(pack: &Pack) -> String {
        format!("{:.8}.json", pack.hash())
    }

    pub fn url_of(&self, pack: &Pack) -> String {
        format!("{}/{}", self.public_base, Self::key(pack))
    }

    /// Stores the canonical bytes, and confirms that a validator could fetch them.
    pub async fn publish(&self, http: &Http, pack: &Pack) -> Result<()> {
        let signed = self
            .bucket
            .put_object(Some(&self.credentials), &Self::key(pack))
            .sign(Duration::from_secs(300));
        let mut response = http.put(&signed, pack.canonical()).await?;
        if !response.status.is_success() {
            // The rest of an error's XML can quote the access key and the signature.
            let body = String::from_utf8_lossy(&response.bytes()?).into_owned();
            let code = body
                .split_once("<Code>")
                .and_then(|(_, rest)| rest.split_once("</Code>"))
                .map_or("", |(code, _)| code);
            let message = format!(
                "the bucket did not take the pack: {} {code:.60}",
                response.status
            )
            .trim_end()
            .to_owned();
            return Err(match response.status.is_server_error() {
                true => Error::unavailable(message).hint("try again later"),
                false => Error::refused(message).hint(
                    "check the bucket's name, --region, the credentials and this machine's clock",
                ),
            });
        }
        hosted::verify(http, &self.url_of(pack), pack).await.map_err(|error| {
            let hint = "let anyone read the bucket, or give the address at which they can as --public-url";
            error.context("the pack is stored, but a validator could not fetch it").hint(hint)
        })
    }
}
