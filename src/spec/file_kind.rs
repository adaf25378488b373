//! What a file's name says about its text.

/// Whether notes and tasks can be written into it.
pub fn is_prose(path: &str) -> bool {
    ends_in(path, &[".md", ".txt"])
}

pub fn is_yaml(path: &str) -> bool {
    ends_in(path, &[".yaml", ".yml"])
}

pub fn is_json(path: &str) -> bool {
    ends_in(path, &[".json"])
}

/// Whether a program reads it, so that Markdown's marks mean nothing in it.
pub fn is_code(path: &str) -> bool {
    is_yaml(path) || is_json(path) || ends_in(path, &[".proto", ".graphql", ".gql"])
}

fn ends_in(path: &str, endings: &[&str]) -> bool {
    let path = path.to_lowercase();
    endings.iter().any(|ending| path.ends_with(ending))
}
