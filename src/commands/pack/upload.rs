use schemars::JsonSchema;
use serde::Serialize;

use crate::chain::commitments::PackCommitment;
use crate::commands::dangers::{AllowArg, Dangers};
use crate::commands::options::PolicyArg;
use crate::commands::{Context, Exit, examples};
use crate::error::{Error, Result};
use crate::files::UserPath;
use crate::ids::PackHash;
use crate::schema::{Effect, Prints};
use crate::settings::{self, parse_http_url};
use crate::submit::bucket::Host;
use crate::submit::hosted;
use crate::ui::{Page, View};

/// Host a pack in an S3-compatible bucket
///
/// The credentials come from AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY. The bucket must let
/// anyone read it.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl pack upload SKILL.md --bucket my-packs",
    "trajrl pack upload pack.json --bucket packs --endpoint-url https://s3.example.com \
     --public-url https://p.example.com",
))]
#[command(add = Prints::json::<Uploaded>().and(Effect::Writes))]
pub struct Args {
    /// A SKILL.md, a folder that holds one, or a pack.json
    pack: UserPath,
    #[command(flatten)]
    policy: PolicyArg,
    /// Run the checks and show the address, but send nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    allow: AllowArg,
    #[command(flatten)]
    bucket: BucketArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Bucket")]
pub struct BucketArgs {
    /// The bucket's name
    #[arg(long, value_name = "NAME")]
    bucket: Option<String>,
    /// The storage service [default: Amazon S3]
    #[arg(long, value_name = "URL")]
    endpoint_url: Option<String>,
    /// The bucket's region [default: us-east-1]
    #[arg(long, value_name = "NAME")]
    region: Option<String>,
    /// The address at which anyone can read the bucket, such as a short domain
    #[arg(long, value_name = "URL")]
    public_url: Option<String>,
}

impl BucketArgs {
    pub fn host(&self, context: &Context) -> Result<Host> {
        let given = &context.settings;
        let Some(name) = given.lookup(&settings::S3_BUCKET, self.bucket.as_deref())? else {
            let hint = "give --bucket NAME, or set S3_BUCKET";
            return Err(Error::usage("no bucket was named").hint(hint));
        };

        let any_text = |text: &str| Ok(text.to_owned());
        let region = given.get(&settings::S3_REGION, self.region.as_deref(), any_text)?;

        let url = |key, flag: &Option<String>| -> Result<_> {
            let url = given.optional(key, flag.as_deref(), parse_http_url)?;
            Ok(url.map(|url| url.value))
        };
        let endpoint = url(&settings::S3_ENDPOINT_URL, &self.endpoint_url)?;
        let public = url(&settings::S3_PUBLIC_URL, &self.public_url)?;
        Host::new(&name.value, endpoint, &region.value, public)
    }
}

#[derive(Serialize, JsonSchema)]
struct Uploaded {
    /// Whether this was a dry run, which sends nothing.
    dry_run: bool,
    /// The pack's hash: the SHA-256 of its canonical JSON, in hex.
    pack_hash: PackHash,
    /// The size of the pack's canonical JSON, in bytes.
    size: usize,
    /// The public address of the pack. In a dry run, the address that it would have.
    url: String,
    /// The dangers that were found. A real run goes ahead only if each is accepted.
    dangers: Dangers,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    context.require_live("a bucket")?;
    let source = args.policy.read(&args.pack, context)?;
    let pack = source.pack()?;
    let host = args.bucket.host(context)?;
    let url = host.url_of(pack);

    let mut dangers = Vec::from_iter(hosted::danger_in(&url));
    for problem in source.require_valid()? {
        match problem.danger {
            Some(danger) => dangers.push(danger),
            None => context.ui.warn(problem),
        }
    }
    let mut gate = args.allow.gate(context.ui, args.dry_run);
    gate.pass(dangers)?;
    // An address too long for a commitment would be of no use, so nothing is stored at one.
    PackCommitment::new(pack.hash().as_str(), &url)?;

    if !args.dry_run {
        let _busy = context.ui.busy("Uploading");
        host.publish(context.http()?, pack).await?;
    }
    context.show(&Uploaded {
        dry_run: args.dry_run,
        pack_hash: pack.hash(),
        size: pack.size(),
        url: hosted::shown(&url),
        dangers: gate.met,
    })
}

impl View for Uploaded {
    fn render(&self, page: &mut Page) {
        let hash = ("Hash", (&self.pack_hash).into());
        if self.dry_run {
            page.heading("Dry run: nothing was sent");
            page.fields([hash, ("Address", (&self.url).into())]);
            return self.dangers.render(page);
        }

        page.fields([hash, ("Hosted at", (&self.url).into())]);
        page.note(
            "Anyone can fetch it. To commit it on chain, give that address to `trajrl submit`.",
        );
    }
}
