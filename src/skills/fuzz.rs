//! Fuzz targets for what is private to skills. See [`crate::fuzz`].

use std::path::Path;

use super::front_matter::{self, Author};
use super::record::InstallRecord;
use super::shell_marks;
use crate::yaml;

/// The input is a YAML file, a SKILL.md, and the front matter of one.
pub fn yaml_and_front_matter(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    if let Ok(file) = yaml::read(&text) {
        let again = yaml::read(&yaml::write(&file.mapping)).unwrap();
        assert!(again.is_ordinary);
        assert_eq!(again.mapping, file.mapping);
    }

    if text.contains("---") {
        install(&text);
    } else {
        install(&format!("---\n{text}\n---\nBody\n"));
    }
}

/// What is installed has its folder's name, needs no more mending, and holds no stranger's power.
fn install(text: &str) {
    let name = "a-skill".parse().unwrap();
    let complete = |text: &str, author| front_matter::complete(text, &name, "Helps", author);

    for author in [Author::Stranger, Author::User] {
        let Ok(installed) = complete(text, author) else {
            continue;
        };
        let content = installed.content;
        assert!(front_matter::own_name(&content).as_ref() == Some(&name));
        assert!(author == Author::User || front_matter::powers(&content).is_empty());
        assert!(author == Author::User || shell_marks::count(&content) == 0);
        assert_eq!(complete(&content, Author::User).unwrap().content, content);
    }
}

pub fn install_record(path: &Path) {
    assert!(InstallRecord::read(path).is_none_or(|record| !record.slug.is_empty()));
}
