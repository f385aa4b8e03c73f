//! Hosting a pack in an S3-compatible bucket.

use std::fmt::Display;
use std::time::Duration;

use rusty_s3::{Bucket, Credentials, S3Action, UrlStyle};
use url::Url;

use super::hosted;
use crate::error::{Error, Result};
use crate::http::{Http, Response};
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
        require_name(name)?;
        require_name(region)?;
        let credentials = credentials()?;

        let amazon = format!("https://s3.{region}.amazonaws.com");
        let service = endpoint.as_ref().map_or(amazon, without_last_slash);
        // A certificate for *.s3.amazonaws.com does not cover a name with dots.
        let (style, own_base) = if endpoint.is_none() && !name.contains('.') {
            (
                UrlStyle::VirtualHost,
                format!("https://{name}.s3.amazonaws.com"),
            )
        } else {
            (UrlStyle::Path, format!("{service}/{name}"))
        };

        let address = format!("{service}/").parse().map_err(unusable)?;
        let bucket = Bucket::new(address, style, name.to_owned(), region.to_owned());
        Ok(Self {
            bucket: bucket.map_err(unusable)?,
            credentials,
            public_base: public_url.as_ref().map_or(own_base, without_last_slash),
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
            return Err(refusal(&mut response)?);
        }

        let served = hosted::verify(http, &self.url_of(pack), pack).await;
        served.map_err(|error| {
            error
                .context("the pack is stored, but a validator could not fetch it")
                .hint(
                    "let anyone read the bucket, or give the address at which they can as \
                     --public-url",
                )
        })
    }
}

fn require_name(text: &str) -> Result<()> {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-._".contains(c);
    if text.starts_with(|c: char| c.is_ascii_alphanumeric()) && text.chars().all(is_allowed) {
        return Ok(());
    }

    let message = format!("`{text}` cannot be the name of a bucket or region");
    Err(Error::usage(message).hint("give the bare name, with no s3:// or /"))
}

fn credentials() -> Result<Credentials> {
    let Some((key, secret)) = variable("AWS_ACCESS_KEY_ID").zip(variable("AWS_SECRET_ACCESS_KEY"))
    else {
        return Err(Error::usage("there are no credentials for the bucket").hint(
            "set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY; `aws configure export-credentials \
             --format env` prints a profile's",
        ));
    };

    Ok(match variable("AWS_SESSION_TOKEN") {
        Some(token) => Credentials::new_with_token(key, secret, token),
        None => Credentials::new(key, secret),
    })
}

fn without_last_slash(url: &Url) -> String {
    url.as_str().trim_end_matches('/').to_owned()
}

fn unusable(cause: impl Display) -> Error {
    Error::usage("that bucket has no usable address").cause(cause)
}

/// It names only the error's code: the rest of its XML can quote the access key and the signature.
fn refusal(response: &mut Response) -> Result<Error> {
    let mut message = format!("the bucket did not take the pack: {}", response.status);
    if let Some((_, rest)) = String::from_utf8_lossy(&response.bytes()?).split_once("<Code>")
        && let Some((code, _)) = rest.split_once("</Code>")
    {
        message = format!("{message} {code:.60}");
    }

    if response.status.is_server_error() {
        return Ok(Error::unavailable(message).hint("try again later"));
    }
    Ok(Error::refused(message)
        .hint("check the bucket's name, --region, the credentials and this machine's clock"))
}
