use crate::api::Reply;
use crate::api::hub::Skill;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::skills::Name;
use crate::ui::{Page, View, cell};

/// Show one of the hub's skills
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl skills show careful-git", "trajrl skills show careful-git --raw --table"))]
pub struct Args {
    /// Its slug, as `skills list` shows it
    slug: Name,
    /// Print only its SKILL.md, as it is
    #[arg(long)]
    raw: bool,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let reply = context.api()?.hub_skill(&args.slug.to_string()).await?;
    match &reply.content {
        Some(content) if args.raw && !context.ui.is_json() => {
            context.ui.print_literal(content)?;
            Ok(Exit::Done)
        }
        _ => context.show(&reply),
    }
}

impl View for Reply<Skill> {
    fn render(&self, page: &mut Page) {
        page.heading(self.name.as_ref().unwrap_or(&self.slug));
        page.fields([
            ("Version", (&self.version).into()),
            ("About", (&self.description).into()),
            ("Tags", self.tags.join(", ").into()),
            ("Agents", self.compatible_agents.join(", ").into()),
            ("Updated", cell::moment(self.updated_at, page.now)),
        ]);
        page.gap();
        for line in self
            .content
            .iter()
            .flat_map(|content| content.lines())
            .map(|line| line.replace('\t', "    "))
        {
            match line.trim_start() {
                "" => page.gap(),
                heading if line.starts_with('#') => page.line(cell::styled(heading, cell::BOLD)),
                text => page.indented(line.len() - text.len(), text),
            }
        }
    }
}
